//! Counts and times requests.

use std::time::Instant;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use super::{CALLER_LEFT, matched_route};
use crate::server::metrics::{Metrics, RequestLabels};

pub(crate) async fn count(
    State(metrics): State<&'static Metrics>,
    request: Request,
    next: Next,
) -> Response {
    let labels = RequestLabels { route: matched_route(&request).to_owned(), status: CALLER_LEFT };
    let mut tally = Tally { metrics, labels, started: Instant::now() };
    let response = next.run(request).await;
    tally.labels.status = response.status().as_u16();
    if let Some(&shortage) = response.extensions().get() {
        metrics.refusals_for(shortage).inc();
    }
    response
}

/// Counts when dropped, so that a request whose caller left is counted too.
struct Tally {
    metrics: &'static Metrics,
    labels: RequestLabels,
    started: Instant,
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.metrics.count_request(&self.labels, self.started.elapsed());
    }
}
