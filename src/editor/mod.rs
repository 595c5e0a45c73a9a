//! Serves the editor, a page that is a client of the public routes. Its files are in `page`.

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::Redirect;
use axum::routing::{MethodRouter, get};

/// The page may load and call only this service. `drawing` is the one place where its scripts may
/// turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types drawing";

macro_rules! embed {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

/// The name and the text of each file that the page loads.
const FILES: &[(&str, &str)] = embed![
    "board/drawing.js",
    "board/editing.js",
    "board/hops.js",
    "board/inspector.js",
    "board/keys.js",
    "board/marks.js",
    "board/pointer.js",
    "board/table-top.js",
    "dialogs/open.js",
    "dialogs/share.js",
    "dom.js",
    "icon.svg",
    "main.js",
    "model/answers.js",
    "model/draft.js",
    "model/examples.js",
    "model/game.js",
    "model/history.js",
    "model/link.js",
    "model/state.js",
    "panels/chart.js",
    "panels/fields.js",
    "panels/figures.js",
    "panels/generate.js",
    "panels/jumps.js",
    "panels/labels.js",
    "panels/notice.js",
    "panels/play.js",
    "panels/settings.js",
    "panels/summary.js",
    "panels/tabs.js",
    "panels/undo.js",
    "service/answer.js",
    "service/client.js",
    "styles/board.css",
    "styles/controls.css",
    "styles/layout.css",
    "styles/panels.css",
    "words.js",
];

/// Every address in the page is relative, so that it works behind a gateway's path prefix.
pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = Router::new()
        .route("/editor", serve("index.html", include_str!("page/index.html")))
        .route("/editor/", get(async || Redirect::temporary("../editor")));
    FILES.iter().fold(page, |router, (name, text)| {
        router.route(&format!("/editor/{name}"), serve(name, text))
    })
}

fn serve<S: Clone + Send + Sync + 'static>(name: &str, text: &'static str) -> MethodRouter<S> {
    let headers = [
        (CONTENT_TYPE, media_type(name)),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
        // A file keeps its name from release to release, so a cached copy may not fit the others.
        (CACHE_CONTROL, "no-cache"),
    ];
    get(async move || (headers, text))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
