//! The W3C `traceparent` header, which names the caller's trace.

use axum::http::HeaderMap;

/// The header is a version, a trace id, a parent id and flags, in lower-case hex. One that is
/// repeated or invalid is ignored.
pub(super) fn trace_id(headers: &HeaderMap) -> Option<&str> {
    let mut values = headers.get_all("traceparent").iter();
    let mut parts = values.next()?.to_str().ok()?.split('-');
    let is_hex = |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let mut next = |length| parts.next().filter(|part| part.len() == length && is_hex(part));
    let (version, trace_id, parent_id, _flags) = (next(2)?, next(32)?, next(16)?, next(2)?);
    let fits_version = match version {
        "00" => parts.next().is_none(),
        "ff" => false,
        // Later versions may add fields.
        _ => true,
    };
    let has_ids = [trace_id, parent_id].iter().all(|id| id.contains(|digit| digit != '0'));
    (fits_version && has_ids && values.next().is_none()).then_some(trace_id)
}
