//! Lets pages on other origins call the service.

use std::time::Duration;

use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, Method};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::request_id;

pub(crate) fn layer(origins: &[HeaderValue]) -> Option<CorsLayer> {
    if origins.is_empty() {
        return None;
    }
    for origin in origins.iter().filter(|&origin| origin != "*" && !is_sent_by_browsers(origin)) {
        tracing::warn!(
            origin = &*String::from_utf8_lossy(origin.as_bytes()),
            "no browser sends this --cors-origin, so it allows nothing. Name each origin in full, \
             in ASCII and without a wildcard, such as https://app.example.com"
        );
    }
    let allowed = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.to_vec())
    };
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([request_id::HEADER, RETRY_AFTER])
        .max_age(Duration::from_secs(3600));
    Some(layer)
}

fn is_sent_by_browsers(origin: &HeaderValue) -> bool {
    let (scheme, host) = origin.to_str().unwrap_or_default().split_once("://").unwrap_or_default();
    let is_plain = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-._:[]".contains(&byte))
            && !part.is_empty()
    };
    is_plain(scheme) && is_plain(host)
}
