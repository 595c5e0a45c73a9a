//! Gives each request a span, and logs one line when it ends.

use std::time::Instant;

use axum::extract::Request;
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use tracing::{Instrument, Level};

use super::request_id::RequestId;
use super::{CALLER_LEFT, matched_route};
use crate::api::index::is_probe;
use crate::server::reply::ProblemCode;

pub(crate) async fn log(request: Request, next: Next) -> Response {
    let mut line = LogLine {
        started: Instant::now(),
        id: RequestId::of(&request),
        traceparent: request.headers().get("traceparent").cloned(),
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
    traceparent: Option<HeaderValue>,
    method: Method,
    route: String,
    status: u16,
    code: Option<&'static str>,
}

impl LogLine {
    /// From a W3C `traceparent`: version, trace id, parent id and flags, in lower-case hex.
    fn trace_id(&self) -> Option<&str> {
        let mut parts = self.traceparent.as_ref()?.to_str().ok()?.split('-');
        let is_hex =
            |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        let mut next = |length| parts.next().filter(|part| part.len() == length && is_hex(part));
        let (version, trace_id, _, _) = (next(2)?, next(32)?, next(16)?, next(2)?);
        (version != "ff" && trace_id.contains(|digit| digit != '0')).then_some(trace_id)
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
