//! Gives each request a span, and logs one line when it ends.

use std::time::Instant;

use axum::extract::Request;
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use tracing::field::Empty;
use tracing::{Instrument, Level, Span};

#[cfg(feature = "otlp")]
use super::otlp;
use super::request_id::RequestId;
use super::{CALLER_LEFT, matched_route, traceparent};
use crate::api::index::is_probe;
use crate::server::reply::ProblemCode;

pub(crate) async fn log(request: Request, next: Next) -> Response {
    let (id, route) = (RequestId::of(&request), matched_route(&request).to_owned());
    let trace_id = traceparent::trace_id(request.headers()).map(str::to_owned);
    let span = if is_probe(&route) {
        Span::none()
    } else {
        let request_id = id.as_str();
        tracing::info_span!("request", request_id, trace_id, otel.name = Empty, otel.kind = Empty)
    };
    #[cfg(feature = "otlp")]
    let trace_id = otlp::describe_request(&span, &request).or(trace_id);
    let mut line = LogLine {
        started: Instant::now(),
        span,
        id,
        trace_id,
        method: request.method().clone(),
        route,
        status: CALLER_LEFT,
        code: None,
    };
    let response = next.run(request).instrument(line.span.clone()).await;
    line.status = response.status().as_u16();
    line.code = response.extensions().get().map(|&ProblemCode(code)| code);
    response
}

/// Logs when dropped, so that a request whose caller left has its line too.
struct LogLine {
    started: Instant,
    span: Span,
    id: RequestId,
    trace_id: Option<String>,
    method: Method,
    route: String,
    status: u16,
    code: Option<&'static str>,
}

impl Drop for LogLine {
    fn drop(&mut self) {
        let duration = self.started.elapsed();
        #[cfg(feature = "otlp")]
        otlp::describe_outcome(&self.span, self.status, self.code);
        macro_rules! log {
            ($level:expr) => {
                tracing::event!(
                    $level,
                    request_id = self.id.as_str(),
                    trace_id = self.trace_id,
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
