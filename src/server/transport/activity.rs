//! What a connection is waiting for from its client, and when to give up on it.
//!
//! Hyper has one timer for both slow headers and idle connections, and none for slow readers. The
//! limits here are on the whole wait, so a trickle of bytes cannot extend them.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

pub(crate) struct Activity {
    client_timeout: Duration,
    idle_timeout: Duration,
    state: Mutex<State>,
}

struct State {
    /// Requests whose answer has not been written yet.
    open: usize,
    /// When each answer that is ready must have been read, soonest first.
    answers_due: Vec<Instant>,
    /// When to close, if no request is open.
    quiet_until: Instant,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    New,
    /// The next byte starts a request's headers.
    Http1Idle,
    Http1Headers,
    /// Bytes may be mere pings, so they start no clock.
    Http2,
    /// The body of the last HTTP/1 request has not been read to its end.
    BodyUnread,
}

impl Activity {
    pub fn new(client_timeout: Duration, idle_timeout: Duration) -> Arc<Self> {
        let quiet_until = Instant::now() + client_timeout;
        let state = State { open: 0, answers_due: Vec::new(), quiet_until, phase: Phase::New };
        Arc::new(Self { client_timeout, idle_timeout, state: Mutex::new(state) })
    }

    pub fn is_new(&self) -> bool {
        self.state.lock().phase == Phase::New
    }

    pub fn has_unread_body(&self) -> bool {
        self.state.lock().phase == Phase::BodyUnread
    }

    pub fn note_bytes(&self) {
        let mut state = self.state.lock();
        if state.phase == Phase::Http1Idle && state.open == 0 {
            state.phase = Phase::Http1Headers;
            state.quiet_until = Instant::now() + self.client_timeout;
        }
    }

    pub fn note_end_of_body(&self) {
        let mut state = self.state.lock();
        if state.phase == Phase::BodyUnread {
            state.phase = Phase::Http1Idle;
        }
    }

    pub fn begin(self: &Arc<Self>, is_http2: bool, has_body: bool) -> Exchange {
        let mut state = self.state.lock();
        state.open += 1;
        state.phase = match (is_http2, has_body) {
            (true, _) => Phase::Http2,
            (false, true) => Phase::BodyUnread,
            (false, false) => Phase::Http1Idle,
        };
        Exchange { activity: Arc::clone(self), due: None }
    }

    /// Ends when the client has kept the connection waiting for too long.
    pub async fn timed_out(&self) {
        loop {
            let now = Instant::now();
            // No deadline that is set during this sleep can fall before its end.
            let next_look = now + self.client_timeout.min(self.idle_timeout);
            match self.deadline() {
                Some(deadline) if deadline <= now => return,
                deadline => sleep_until(deadline.map_or(next_look, |at| at.min(next_look))).await,
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let state = self.state.lock();
        if state.open == 0 { Some(state.quiet_until) } else { state.answers_due.first().copied() }
    }
}

/// One request, from its headers until the last byte of its answer is written.
pub(crate) struct Exchange {
    activity: Arc<Activity>,
    due: Option<Instant>,
}

impl Exchange {
    pub fn answer(&mut self) {
        let due = *self.due.insert(Instant::now() + self.activity.client_timeout);
        self.activity.state.lock().answers_due.push(due);
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        let Activity { client_timeout, idle_timeout, state } = &*self.activity;
        let mut state = state.lock();
        state.open -= 1;
        if let Some(index) = state.answers_due.iter().position(|&due| Some(due) == self.due) {
            state.answers_due.remove(index);
        }
        let patience = if state.phase == Phase::BodyUnread { client_timeout } else { idle_timeout };
        state.quiet_until = Instant::now() + *patience;
    }
}
