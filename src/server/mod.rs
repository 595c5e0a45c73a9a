//! Everything that knows about HTTP, threads or the process. Async code here only moves bytes.

mod activity;
mod body;
mod budget;
mod cli;
mod compute;
mod config;
mod connection;
mod lifecycle;
mod log_buffer;
mod logging;
mod metrics;
mod pages;
mod pool;
mod reply;
mod router;
mod socket;
mod trace;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use self::budget::Budget;
pub use self::cli::run_cli;
use self::config::Config;
use self::metrics::Metrics;
use self::pool::Pool;

/// How much work a job may do in the quick lane, in the meter's units: about a millisecond.
const QUICK_ALLOWANCE: u64 = 1_000_000;

/// What all requests share.
struct App {
    config: Config,
    metrics: Metrics,
    budget: Arc<Budget>,
    /// Small bodies start here, and move to `main_lane` if their work turns out to be heavy.
    quick_lane: Pool,
    main_lane: Pool,
    draining: AtomicBool,
}

impl App {
    fn new(config: Config) -> io::Result<Self> {
        let metrics = Metrics::new();
        let (workers, queue) = (config.workers(), config.queue);
        let lane = |name, workers, allowance| {
            Pool::start(name, workers, queue, allowance, metrics.lane(name))
        };
        Ok(Self {
            budget: Budget::new(config.memory_budget, metrics.budget_used.clone()),
            quick_lane: lane("quick", workers.div_ceil(2), QUICK_ALLOWANCE)?,
            main_lane: lane("main", workers, u64::MAX)?,
            draining: AtomicBool::new(false),
            metrics,
            config,
        })
    }

    fn is_draining(&self) -> bool {
        self.draining.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests;
