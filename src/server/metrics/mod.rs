//! What `/metrics` reports: the service's own series here, and the system's in `process`. Every
//! label has a fixed set of values.

#[cfg(target_os = "linux")]
mod process;

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, prometheus_text, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::{Metric, Registry};

use super::transport::connections::Connections;
use super::work::budget::Budget;
use super::work::lane::Lane;
use super::work::pool::Pool;
use crate::api::Kind;
use crate::api::index::{Offer, is_probe};
use crate::meter::Shortage;

const BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 5.0, 10.0];

type OneLabel = [(&'static str, &'static str); 1];
type Histograms<Labels> = Family<Labels, Histogram, fn() -> Histogram>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct RequestLabels {
    pub route: String,
    pub status: u16,
}

#[derive(Clone, Copy)]
pub(crate) enum MetricsFormat {
    Prometheus,
    OpenMetrics,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    durations: Histograms<RequestLabels>,
    refusals: Family<OneLabel, Counter>,
    waits: Histograms<OneLabel>,
    queue_depth: Family<OneLabel, Gauge>,
    running_jobs: Family<OneLabel, Gauge>,
    budget_used: Gauge,
    budget_waiting: Gauge,
    connections: Gauge,
}

impl Metrics {
    pub fn new(offer: &Offer) -> Self {
        let mut registry = Registry::default();
        #[cfg(target_os = "linux")]
        registry.register_collector(Box::new(process::Process));
        let own = registry.sub_registry_with_prefix("snl");
        let version = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        own.register("build", "The version that is running", version);
        let histogram: fn() -> Histogram = || Histogram::new(BUCKETS);
        let metrics = Self {
            requests: registered(own, "http_requests", "Requests answered", Family::default()),
            durations: registered(
                own,
                "http_request_duration_seconds",
                "Time from a request's headers to its answer",
                Family::new_with_constructor(histogram),
            ),
            refusals: registered(
                own,
                "refusals",
                "Requests refused as overloaded",
                Family::default(),
            ),
            waits: registered(
                own,
                "queue_wait_seconds",
                "Time that jobs waited for a worker",
                Family::new_with_constructor(histogram),
            ),
            queue_depth: registered(
                own,
                "queue_depth",
                "Jobs waiting for a worker",
                Family::default(),
            ),
            running_jobs: registered(own, "running_jobs", "Jobs on a worker", Family::default()),
            budget_used: registered(
                own,
                "budget_used_bytes",
                "Bodies and unsent answers",
                Gauge::default(),
            ),
            budget_waiting: registered(
                own,
                "budget_waiting_requests",
                "Requests waiting for room",
                Gauge::default(),
            ),
            connections: registered(own, "connections", "Open connections", Gauge::default()),
            registry,
        };
        metrics.start_errors_at_zero(offer);
        metrics
    }

    /// Prometheus sees no increase in a series that first appears at 1, so an alert would miss it.
    fn start_errors_at_zero(&self, offer: &Offer) {
        let posts = offer.route_paths().map(|path| (path, Kind::ALL));
        let pages = offer.pages().filter(|page| !is_probe(page.path));
        let pages = pages.map(|page| (page.path, &[Kind::Internal, Kind::Overloaded][..]));
        for (route, kinds) in posts.chain(pages) {
            for status in kinds.iter().map(|kind| kind.status()).chain([200]) {
                self.requests.get_or_create_owned(&RequestLabels { route: route.into(), status });
            }
        }
        Shortage::ALL.into_iter().for_each(|shortage| drop(self.refusals_for(shortage)));
    }

    /// For each lane, where its jobs' waits are recorded.
    pub fn waits(&self) -> [Histogram; 3] {
        Lane::ALL.map(|lane| self.waits.get_or_create_owned(&[("lane", lane.waits_in().name())]))
    }

    pub fn count_request(&self, labels: &RequestLabels, duration: Duration) {
        // A draining replica rightly answers /readyz with 503, which must not count as an error.
        if labels.status != Kind::Draining.status() || !is_probe(&labels.route) {
            self.requests.get_or_create(labels).inc();
            self.durations.get_or_create(labels).observe(duration.as_secs_f64());
        }
    }

    pub fn refusals_for(&self, shortage: Shortage) -> Counter {
        self.refusals.get_or_create_owned(&[("reason", shortage.label())])
    }

    /// Sets the gauges from the state that they report.
    pub fn read(&self, pool: &Pool, budget: &Budget, connections: &Connections) {
        for lane in Lane::ALL {
            let label = [("lane", lane.name())];
            self.running_jobs.get_or_create(&label).set(pool.running(lane) as i64);
            if lane == lane.waits_in() {
                self.queue_depth.get_or_create(&label).set(pool.waiting(lane) as i64);
            }
        }
        self.budget_used.set(budget.used() as i64);
        self.budget_waiting.set(budget.waiting() as i64);
        self.connections.set(connections.open() as i64);
    }

    pub fn encode(&self, format: MetricsFormat) -> String {
        let mut page = String::new();
        let outcome = match format {
            MetricsFormat::Prometheus => prometheus_text::encode(&mut page, &self.registry),
            MetricsFormat::OpenMetrics => text::encode(&mut page, &self.registry),
        };
        outcome.expect("a String takes every write");
        page
    }
}

fn registered<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}
