//! The settings, and the state that all requests share.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::HeaderValue;

use super::metrics::Metrics;
use super::work::budget::Budget;
use super::work::pool::Pool;

/// How much work a job may do in the quick lane, in the meter's units: about a millisecond.
pub(super) const QUICK_ALLOWANCE: u64 = 1_000_000;

/// Each field is explained by the flag of the same name.
pub(crate) struct Config {
    pub listen: SocketAddr,
    pub workers: usize,
    pub queue: usize,
    pub max_body: usize,
    pub memory_budget: usize,
    pub max_connections: usize,
    pub request_timeout: Duration,
    pub client_timeout: Duration,
    pub idle_timeout: Duration,
    pub drain_delay: Duration,
    pub cors_origins: Vec<HeaderValue>,
}

pub(crate) struct App {
    pub config: Config,
    pub metrics: Metrics,
    pub budget: Arc<Budget>,
    /// Small bodies start here, and move to `main_lane` if their work turns out to be heavy.
    pub quick_lane: Pool,
    pub main_lane: Pool,
    pub draining: AtomicBool,
}

impl App {
    /// It lives as long as the process, like its workers, so requests share it without counting.
    pub fn start(config: Config) -> io::Result<&'static Self> {
        let metrics = Metrics::new();
        let lane = |name, workers, allowance| {
            Pool::start(name, workers, config.queue, allowance, metrics.lane(name))
        };
        Ok(Box::leak(Box::new(Self {
            budget: Budget::new(config.memory_budget, metrics.budget_used.clone()),
            quick_lane: lane("quick", config.workers.div_ceil(2), QUICK_ALLOWANCE)?,
            main_lane: lane("main", config.workers, u64::MAX)?,
            draining: AtomicBool::new(false),
            metrics,
            config,
        })))
    }

    pub fn is_draining(&self) -> bool {
        self.draining.load(Ordering::Relaxed)
    }
}
