//! Bodies that tell their connection's [`Activity`] when they have been read or written.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::{Buf, Bytes};
use hyper::body::{Body, Frame, Incoming, SizeHint};

use super::activity::{Activity, Exchange};

/// A request's body.
pub(super) struct Watched {
    pub body: Incoming,
    pub activity: Arc<Activity>,
}

impl Body for Watched {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        if frame.is_none() {
            self.activity.note_end_of_body();
        }
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// An answer, all in one piece. Hyper drops it when the last byte is written.
pub(super) struct Unsent {
    bytes: Bytes,
    _exchange: Option<Exchange>,
}

impl Unsent {
    pub fn new(bytes: Bytes, exchange: Option<Exchange>) -> Self {
        Self { bytes, _exchange: exchange }
    }
}

impl Buf for Unsent {
    fn remaining(&self) -> usize {
        self.bytes.remaining()
    }

    fn chunk(&self) -> &[u8] {
        self.bytes.chunk()
    }

    fn advance(&mut self, count: usize) {
        self.bytes.advance(count);
    }
}
