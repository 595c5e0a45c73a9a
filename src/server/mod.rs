//! The HTTP service. `transport` accepts connections, `router` passes each request through the
//! `middleware`, and `handler` reads its `body` and has the pool in `work` call its route. Async
//! code here only moves bytes. Read `router` first, and then `handler`.

mod app;
mod body;
mod config;
mod files;
mod handler;
mod memory;
mod metrics;
mod middleware;
mod pages;
mod reply;
mod router;
mod transport;
mod work;

use std::io;

use self::app::App;
pub(crate) use self::config::Config;
pub(crate) use self::transport::bind::reachable;
use self::transport::{bind, listener};
use crate::api::index::EDITOR;

/// Serves until `stop` ends, and then drains.
pub(crate) async fn serve(config: Config, stop: impl Future) -> io::Result<()> {
    let socket = bind::bind(config.listen)?;
    tokio::spawn(memory::give_back());
    let app = App::start(config)?;
    let offer = &app.config.routes;
    let routes = pages::routes(offer).merge(router::posts(offer.routes()));
    let router = router::with_middleware(routes, app);
    let address = socket.local_addr()?;
    tracing::info!(
        %address,
        editor = offer.has(EDITOR.path).then(|| format!("http://{}/editor", reachable(address))),
        version = env!("CARGO_PKG_VERSION"),
        workers = app.config.workers,
        "listening"
    );
    listener::run(socket, app, router, stop).await;
    Ok(())
}

#[cfg(test)]
mod tests;
