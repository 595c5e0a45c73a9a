//! The `GET` routes: the index, the probes, the metrics, the spec, its docs page and the editor.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT;
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
use axum::routing::get;
use bytes::Bytes;

use super::app::App;
use super::metrics::MetricsFormat;
use super::{files, reply};
use crate::api::index::{self, HEALTHY, Index, Offer, Page};
use crate::api::spec::Spec;
use crate::api::{Failure, Kind, ROUTE_PATHS, to_json};
use crate::editor;

type PageRouter = Router<&'static App>;

pub(super) fn routes(offer: &Offer) -> PageRouter {
    let spec = Spec::of(offer);
    Router::new()
        .route(index::INDEX.path, get(about))
        .route(index::HEALTH.path, get(async || healthy()))
        .route(index::READY.path, get(readiness))
        .route(index::METRICS.path, get(metrics))
        .merge(fixed(index::SPEC_YAML, spec.yaml()))
        .merge(fixed(index::SPEC_JSON, spec.json()))
        .merge(docs())
        .merge(editor(offer))
}

fn fixed(page: Page, text: impl Into<Bytes>) -> PageRouter {
    Router::new().route(page.path, files::serve(page.media_type, text))
}

/// Serves a page, and below its path the files that it loads. Its links are relative, so that it
/// works behind a gateway's path prefix. A final slash would break them, so that address redirects.
fn site<'a>(
    page: Page,
    html: &'static str,
    files: impl Iterator<Item = (&'a str, Bytes)>,
) -> PageRouter {
    let path = page.path;
    let redirect = get(async move || Redirect::temporary(&format!("..{path}")));
    files.fold(fixed(page, html).route(&format!("{path}/"), redirect), |routes, (name, bytes)| {
        routes.route(&format!("{path}/{name}"), files::serve(files::media_type(name), bytes))
    })
}

/// Swagger UI is compiled in, so that the page works offline.
fn docs() -> PageRouter {
    let vendored = ["swagger-ui.css", "swagger-ui-bundle.js"].map(|name| {
        let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
        match file.expect("the crate embeds this file").bytes {
            Cow::Borrowed(bytes) => (name, bytes.into()),
            Cow::Owned(bytes) => (name, bytes.into()),
        }
    });
    // The bundle's first line refers to this file of licences, which the crate does not include.
    let notices = include_str!("docs/swagger-ui-bundle.js.LICENSE.txt");
    let files = vendored.into_iter().chain([("swagger-ui-bundle.js.LICENSE.txt", notices.into())]);
    site(index::DOCS, include_str!("docs/index.html"), files)
}

fn editor(offer: &Offer) -> PageRouter {
    if !offer.has(index::EDITOR.path) {
        return Router::new();
    }
    let missing = Vec::from_iter(ROUTE_PATHS.into_iter().filter(|path| !offer.has(path)));
    if !missing.is_empty() {
        tracing::warn!(
            missing = missing.join(" "),
            "the editor calls routes that --routes leaves out, so parts of it will not work"
        );
    }
    let files = editor::FILES.iter().map(|&(name, text)| (name, text.into()));
    site(index::EDITOR, editor::PAGE, files)
        .route_layer(map_response(async |response: Response| (editor::HEADERS, response)))
}

fn healthy() -> Response {
    reply::ok(index::HEALTH.media_type, to_json(&HEALTHY))
}

async fn about(State(app): State<&'static App>) -> Response {
    let about = Index::new(
        &app.config.routes,
        [
            ("body_bytes", app.config.max_body as u64),
            ("request_timeout_ms", app.config.request_timeout.as_millis() as u64),
        ],
    );
    reply::ok(index::INDEX.media_type, to_json(&about))
}

async fn readiness(State(app): State<&'static App>) -> Result<Response, Failure> {
    if app.connections.is_draining() {
        let detail = "This replica is shutting down. Use another.";
        return Err(Failure::new(Kind::Draining, detail));
    }
    Ok(healthy())
}

async fn metrics(State(app): State<&'static App>, headers: HeaderMap) -> Response {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let accepted = headers.get(ACCEPT).and_then(|types| types.to_str().ok()).unwrap_or_default();
    let (format, media_type) = if accepted.contains("application/openmetrics-text") {
        (MetricsFormat::OpenMetrics, OPEN_METRICS)
    } else {
        (MetricsFormat::Prometheus, index::METRICS.media_type)
    };
    app.metrics.read(&app.pool, &app.budget, &app.connections);
    reply::ok(media_type, app.metrics.encode(format))
}
