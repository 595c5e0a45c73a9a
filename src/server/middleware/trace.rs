//! The tracing middleware: a request's ids, its span, its log line and its metrics.

use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tracing::{Instrument, Level};

use crate::api::ROUTES;
use crate::api::index::{HEALTH, METRICS, PAGES, READY};
use crate::server::app::App;
use crate::server::reply::{Refusal, Shortage};
use crate::server::transport::connection::OverCap;

pub(crate) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID: usize = 128;
/// What nginx logs for a caller that left before its answer.
const CALLER_LEFT: u16 = 499;

/// Visible ASCII only, so it is safe in a log line.
#[derive(Clone)]
pub(crate) struct RequestId(HeaderValue);

impl RequestId {
    fn of(headers: &HeaderMap) -> Self {
        let given = headers.get(REQUEST_ID).filter(|id| {
            (1..=MAX_REQUEST_ID).contains(&id.len())
                && id.as_bytes().iter().all(u8::is_ascii_graphic)
        });
        Self(given.cloned().unwrap_or_else(|| {
            let id = format!("{:032x}", fastrand::u128(..));
            HeaderValue::try_from(id).expect("hex digits are a valid header")
        }))
    }

    pub fn as_str(&self) -> &str {
        self.0.to_str().unwrap_or_default()
    }
}

pub(crate) async fn observe(
    State(app): State<&'static App>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut line = LogLine {
        app,
        started: Instant::now(),
        id: RequestId::of(request.headers()),
        traceparent: request.headers().get("traceparent").cloned(),
        method: request.method().clone(),
        route: matched_route(request.uri().path()),
        status: CALLER_LEFT,
        code: None,
    };
    let span =
        tracing::info_span!("request", request_id = line.id.as_str(), trace_id = line.trace_id());
    request.extensions_mut().insert(line.id.clone());

    // A probe is still answered over the cap: restarting a busy replica would help nobody.
    let mut response = if request.extensions().get::<OverCap>().is_some() && !line.is_probe() {
        Refusal::from(Shortage::Connections).into_response()
    } else {
        next.run(request).instrument(span).await
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        line.code = Some(refusal.write(&mut response, line.id.as_str(), &app.metrics));
    }
    response.headers_mut().insert(REQUEST_ID, line.id.0.clone());
    line.status = response.status().as_u16();
    response
}

/// One of a fixed set, so that callers cannot make up metric labels.
fn matched_route(path: &str) -> &'static str {
    let known = ROUTES.iter().map(|route| route.path).chain(PAGES.iter().map(|page| page.path));
    let other = if path.starts_with("/docs/") { "/docs/{file}" } else { "unmatched" };
    { known }.find(|&known| known == path).unwrap_or(other)
}

/// Logs when dropped, so that a request whose caller left has its line too.
struct LogLine<'a> {
    app: &'a App,
    started: Instant,
    id: RequestId,
    traceparent: Option<HeaderValue>,
    method: Method,
    route: &'static str,
    status: u16,
    code: Option<&'static str>,
}

impl LogLine<'_> {
    fn is_probe(&self) -> bool {
        [HEALTH.path, READY.path, METRICS.path].contains(&self.route)
    }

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

impl Drop for LogLine<'_> {
    fn drop(&mut self) {
        let duration = self.started.elapsed();
        self.app.metrics.count_request(self.route, self.status, duration);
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
            _ if self.is_probe() => log!(Level::DEBUG),
            500 => log!(Level::ERROR),
            501.. => log!(Level::WARN),
            _ => log!(Level::INFO),
        }
    }
}
