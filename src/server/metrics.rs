//! What `/metrics` reports. Every label has a fixed set of values.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use super::reply::Shortage;

const BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 5.0, 10.0];

type Label = [(&'static str, &'static str); 1];

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct RequestLabels {
    pub route: String,
    pub status: u16,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    durations: Family<RequestLabels, Histogram, fn() -> Histogram>,
    refusals: Family<Label, Counter>,
    queue_depth: Family<Label, Gauge>,
    running_jobs: Family<Label, Gauge>,
    pub budget_used: Gauge,
    pub connections: Gauge,
}

pub(crate) struct LaneGauges {
    pub waiting: Gauge,
    pub running: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("snl");
        macro_rules! register {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        let histogram: fn() -> Histogram = || Histogram::new(BUCKETS);
        let metrics = Self {
            requests: register!("http_requests", "Requests answered", Family::default()),
            durations: register!(
                "http_request_duration_seconds",
                "Time from a request's headers to its answer",
                Family::new_with_constructor(histogram)
            ),
            refusals: register!("refusals", "Requests refused as overloaded", Family::default()),
            queue_depth: register!("queue_depth", "Jobs waiting for a worker", Family::default()),
            running_jobs: register!("running_jobs", "Jobs on a worker", Family::default()),
            budget_used: register!(
                "budget_used_bytes",
                "Bodies and unsent answers",
                Gauge::default()
            ),
            connections: register!("connections", "Open connections", Gauge::default()),
            registry,
        };
        // A series that starts at 0 shows its first increase.
        Shortage::ALL.into_iter().for_each(|shortage| drop(metrics.refusals_for(shortage)));
        metrics
    }

    pub fn lane(&self, name: &'static str) -> LaneGauges {
        LaneGauges {
            waiting: self.queue_depth.get_or_create_owned(&[("lane", name)]),
            running: self.running_jobs.get_or_create_owned(&[("lane", name)]),
        }
    }

    pub fn count_request(&self, labels: &RequestLabels, duration: Duration) {
        self.requests.get_or_create(labels).inc();
        self.durations.get_or_create(labels).observe(duration.as_secs_f64());
    }

    pub fn refusals_for(&self, shortage: Shortage) -> Counter {
        self.refusals.get_or_create_owned(&[("reason", shortage.label())])
    }

    pub fn encode(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes every write");
        text
    }
}
