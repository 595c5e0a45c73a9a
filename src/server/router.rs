//! Puts the routes and the middleware together.

use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, Method, Uri};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::post;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::app::App;
use super::middleware::trace;
use super::pages;
use super::reply::Refusal;
use super::work::handler;
use crate::api::{Kind, Route, quote};

pub(super) fn build(app: &'static App, routes: &[&'static Route]) -> Router {
    let mut router = pages::routes();
    for &route in routes {
        let handler = move |State(app), request: Request| handler::handle(app, route, request);
        router = router.route(route.path, post(handler));
    }
    router = router
        .fallback(async |uri: Uri| not_found(&uri))
        .method_not_allowed_fallback(method_not_allowed)
        .layer(CatchPanicLayer::custom(|_| Refusal::internal().into_response()));
    if let Some(cors) = cors(&app.config.cors_origins) {
        router = router.layer(cors);
    }
    router.layer(from_fn_with_state(app, trace::observe)).with_state(app)
}

pub(super) fn not_found(uri: &Uri) -> Refusal {
    let detail = format!("There is no route {}. GET / lists the routes.", quote(uri.path()));
    Refusal::new(Kind::NotFound, detail)
}

async fn method_not_allowed(method: Method) -> Refusal {
    let method = quote(method.as_str());
    let detail = format!("This route does not take {method}. Use a method in the Allow header.");
    Refusal::new(Kind::MethodNotAllowed, detail)
}

fn cors(origins: &[HeaderValue]) -> Option<CorsLayer> {
    let origins: Vec<_> = origins.iter().filter(|origin| !origin.is_empty()).cloned().collect();
    let allowed = match origins.iter().any(|origin| origin == "*") {
        _ if origins.is_empty() => return None,
        true => AllowOrigin::any(),
        false => AllowOrigin::list(origins),
    };
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([trace::REQUEST_ID, RETRY_AFTER])
        .max_age(Duration::from_secs(3600));
    Some(layer)
}
