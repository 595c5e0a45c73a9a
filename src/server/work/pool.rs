//! A blocking pool with a bounded queue, whose jobs stop when their caller does.
//!
//! Tokio's own pool has an unbounded queue and cannot stop a job, and costs more for each hop.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;
use tracing::Span;

use crate::meter::Meter;
use crate::server::metrics::LaneGauges;
use crate::server::reply::{Refusal, Shortage};

/// Its threads live as long as the process.
pub(crate) struct Pool {
    lane: Arc<Lane>,
}

struct Lane {
    queue: Mutex<VecDeque<Queued>>,
    arrived: Condvar,
    /// The most jobs, running and waiting together.
    capacity: usize,
    /// The most work that a job may do here.
    allowance: u64,
    gauges: LaneGauges,
}

struct Queued {
    cancelled: Arc<AtomicBool>,
    work: Box<dyn FnOnce(&Lane) + Send>,
}

impl Pool {
    pub fn start(
        name: &str,
        workers: usize,
        queue: usize,
        allowance: u64,
        gauges: LaneGauges,
    ) -> io::Result<Self> {
        let (capacity, arrived) = (workers + queue, Condvar::new());
        let lane = Arc::new(Lane { queue: Mutex::default(), arrived, capacity, allowance, gauges });
        for _ in 0..workers {
            let lane = Arc::clone(&lane);
            thread::Builder::new().name(format!("{name}-worker")).spawn(move || lane.work())?;
        }
        Ok(Self { lane })
    }

    /// Runs `work` on a worker, in the caller's span. Dropping the future takes a waiting job off
    /// the queue, and tells a running one, through its meter, to stop.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Meter) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let (flag, span) = (Arc::clone(&cancelled), Span::current());
        let work = Box::new(move |lane: &Lane| {
            let meter = Meter::new(flag, lane.allowance);
            let outcome = span.in_scope(|| catch_unwind(AssertUnwindSafe(|| work(&meter))));
            // The slot is free before the caller hears, so that its next request finds it so.
            lane.gauges.running.dec();
            if let Ok(outcome) = outcome {
                _ = reply.send(outcome);
            }
        });
        self.lane.push(Queued { cancelled: Arc::clone(&cancelled), work })?;

        let mut guard = CancelOnDrop { lane: &self.lane, cancelled: Some(cancelled) };
        let outcome = answer.await;
        guard.cancelled = None;
        outcome.unwrap_or_else(|_| Err(Refusal::internal()))
    }
}

impl Lane {
    fn push(&self, job: Queued) -> Result<(), Shortage> {
        let mut queue = self.queue.lock();
        if queue.len() + self.gauges.running.get() as usize >= self.capacity {
            return Err(Shortage::Queue);
        }
        queue.push_back(job);
        self.gauges.waiting.set(queue.len() as i64);
        drop(queue);
        self.arrived.notify_one();
        Ok(())
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        loop {
            let Some(job) = queue.pop_front() else {
                self.arrived.wait(&mut queue);
                continue;
            };
            self.gauges.waiting.set(queue.len() as i64);
            self.gauges.running.inc();
            parking_lot::MutexGuard::unlocked(&mut queue, || (job.work)(self));
        }
    }
}

struct CancelOnDrop<'a> {
    lane: &'a Lane,
    cancelled: Option<Arc<AtomicBool>>,
}

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        let Some(cancelled) = &self.cancelled else { return };
        cancelled.store(true, Ordering::Relaxed);
        let mut queue = self.lane.queue.lock();
        let place = queue.iter().position(|job| Arc::ptr_eq(&job.cancelled, cancelled));
        let job = place.and_then(|place| queue.remove(place));
        self.lane.gauges.waiting.set(queue.len() as i64);
        // Its body may be large, and is freed outside the lock.
        drop(queue);
        drop(job);
    }
}
