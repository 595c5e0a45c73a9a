//! Gives each request a span, and logs one line when it ends.

use std::time::Instant;

use axum::extract::Request;
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use tracing::{Instrument, Level};

use super::request_id::RequestId;
use super::traceparent::TraceParent;
use super::{CALLER_LEFT, matched_route};
use crate::api::index::is_probe;
use crate::server::reply::ProblemCode;

pub(crate) async fn log(request: Request, next: Next) -> Response {
    let mut line = LogLine {
        started: Instant::now(),
        id: RequestId::of(&request),
        parent: TraceParent::of(request.headers()),
        method: request.method().clone(),
        route: matched_route(&request).to_owned(),
        status: CALLER_LEFT,
        code: None,
    };
    let span =
        tracing::info_span!("request", request_id = line.id.as_str(), trace_id = line.trace_id());
    let response = next.run(request).instrument(span).await;
    line.status = response.status().as_u16();
    line.code = response.extensions().get().map(|&ProblemCode(code)| code);
    response
}

/// Logs when dropped, so that a request whose caller left has its line too.
struct LogLine {
    started: Instant,
    id: RequestId,
    parent: Option<TraceParent>,
    method: Method,
    route: String,
    status: u16,
    code: Option<&'static str>,
}

impl LogLine {
    fn trace_id(&self) -> Option<&str> {
        self.parent.as_ref().map(|parent| &*parent.trace_id)
    }
}

impl Drop for LogLine {
    fn drop(&mut self) {
        let duration = self.started.elapsed();
        macro_rules! log {
            ($level:expr) => {
                tracing::event!(
                    $level,
                    request_id = self.id.as_str(),
                    trace_id = self.trace_id(),
                    method = self.method.as_str(),
                    route = self.route,
                    status = self.status,
                    code = self.code,
                    duration_ms = duration.as_micros() as f64 / 1000.0,
                    "request"
                )
            };
        }
        match self.status {
            _ if is_probe(&self.route) => log!(Level::DEBUG),
            500 => log!(Level::ERROR),
            501.. => log!(Level::WARN),
            _ => log!(Level::INFO),
        }
    }
}
