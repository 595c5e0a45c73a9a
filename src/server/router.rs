//! Puts the routes and the middleware together.

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, Uri};
use axum::middleware::{from_fn, from_fn_with_state, map_request_with_state};
use axum::response::IntoResponse;
use axum::routing::post;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use super::app::App;
use super::handler;
use super::middleware::{admission, cors, problems, record, request_id, trace};
use super::reply;
use crate::api::index::EDITOR;
use crate::api::{Failure, Kind, ROUTE_PATHS, Route, quote};

/// The routes that take a body.
pub(super) fn posts(routes: impl IntoIterator<Item = &'static Route>) -> Router<&'static App> {
    routes.into_iter().fold(Router::new(), |router, route| {
        let handler = move |State(app), request: Request| handler::handle(app, route, request);
        router.route(route.path, post(handler))
    })
}

pub(super) fn with_middleware(routes: Router<&'static App>, app: &'static App) -> Router {
    // A request passes these from top to bottom, and its response from bottom to top.
    let middleware = ServiceBuilder::new()
        .layer(from_fn(request_id::assign))
        .layer(from_fn_with_state(&app.metrics, record::record))
        .layer(trace::layer())
        .option_layer(cors::layer(&app.config.cors_origins))
        .layer(from_fn(problems::write))
        .layer(map_request_with_state(&app.connections, admission::admit))
        .layer(CatchPanicLayer::custom(|_| reply::internal().into_response()));
    routes
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .layer(middleware)
        .with_state(app)
}

/// Messages and docs point to routes that this server may leave out, so such a 404 says why.
async fn not_found(uri: Uri) -> Failure {
    let path = quote(uri.path());
    let detail = if uri.path() == EDITOR.path || ROUTE_PATHS.contains(&uri.path()) {
        format!("This server leaves {path} out. Ask the operator to add it to --routes.")
    } else {
        format!("There is no route {path}.")
    };
    Failure::new(Kind::NotFound, detail + " GET / lists the routes.")
}

async fn method_not_allowed(method: Method) -> Failure {
    let method = quote(method.as_str());
    let detail = format!("This route does not take {method}. Use a method in the Allow header.");
    Failure::new(Kind::MethodNotAllowed, detail)
}
