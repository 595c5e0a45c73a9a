//! One budget of bytes over all bodies and unsent answers. It refuses; it never waits.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use bytes::Bytes;
use prometheus_client::metrics::gauge::Gauge;

use crate::server::reply::Shortage;

/// Buffers up to this size may use the last eighth of the budget, which larger ones must leave.
pub(crate) const SMALL: usize = 64 << 10;
/// A buffer that outgrows this reserves [`OWN_MAPPING`].
const LARGE: usize = 1 << 20;
/// From this size up, glibc always maps memory afresh: untouched pages cost nothing, and freed ones
/// go back to the system. Smaller buffers linger in each thread's heap, outside the budget.
const OWN_MAPPING: usize = 32 << 20;

pub(crate) struct Budget {
    capacity: usize,
    used: Gauge,
}

impl Budget {
    pub fn new(capacity: usize, used: Gauge) -> Arc<Self> {
        Arc::new(Self { capacity, used })
    }

    /// Whether a buffer of `size` would fit now.
    pub fn has_room(&self, size: usize) -> bool {
        self.fits(self.used.get() as usize, size)
    }

    fn fits(&self, others: usize, size: usize) -> bool {
        let ceiling = if size <= SMALL { self.capacity } else { self.capacity / 8 * 7 };
        // A buffer that is alone always fits, or a small budget would refuse it for ever.
        others == 0 || others + size <= ceiling
    }

    pub fn buffer(self: &Arc<Self>) -> Buffer {
        Buffer { bytes: Vec::new(), charged: 0, budget: Arc::clone(self) }
    }

    /// Charges for a finished answer until the last of it has been written.
    pub fn hold(self: &Arc<Self>, mut bytes: Vec<u8>) -> Result<Bytes, Shortage> {
        if bytes.capacity() > SMALL {
            bytes.shrink_to_fit();
        }
        let mut buffer = self.buffer();
        buffer.charge(bytes.capacity())?;
        buffer.bytes = bytes;
        Ok(buffer.into_bytes())
    }
}

/// Bytes whose room is charged to the budget until they are dropped.
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    charged: usize,
    budget: Arc<Budget>,
}

impl Buffer {
    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    /// Room doubles as bytes arrive, up to `expected`: a length that is only claimed costs nothing.
    pub fn extend(&mut self, chunk: &[u8], expected: usize) -> Result<(), Shortage> {
        let needed = self.bytes.len() + chunk.len();
        if needed > self.charged {
            self.charge((2 * self.charged).min(expected).max(needed))?;
            let room = if needed > LARGE { self.charged.max(OWN_MAPPING) } else { self.charged };
            self.bytes.reserve_exact(room - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }

    pub fn into_bytes(self) -> Bytes {
        Bytes::from_owner(self)
    }

    fn charge(&mut self, size: usize) -> Result<(), Shortage> {
        let grown = |used: i64| {
            let others = used as usize - self.charged;
            self.budget.fits(others, size).then_some((others + size) as i64)
        };
        self.budget.used.inner().fetch_update(Relaxed, Relaxed, grown).or(Err(Shortage::Memory))?;
        self.charged = size;
        Ok(())
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.budget.used.dec_by(self.charged as i64);
    }
}
