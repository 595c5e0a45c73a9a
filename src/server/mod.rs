//! Everything that knows about HTTP or threads. Async code here only moves bytes.

mod app;
mod metrics;
mod middleware;
mod pages;
mod reply;
mod router;
mod transport;
mod work;

use std::io;

use self::app::App;
pub(crate) use self::app::Config;
use self::transport::listener;
use crate::api::ROUTES;

/// Serves until the process is told to stop, and then drains.
pub(crate) async fn serve(config: Config) -> io::Result<()> {
    let stop = listener::stop_signal()?;
    let socket = listener::bind(config.listen)?;
    let app = App::start(config)?;
    let router = router::with_middleware(router::routes(&ROUTES), app);
    tracing::info!(
        address = %socket.local_addr()?,
        version = env!("CARGO_PKG_VERSION"),
        workers = app.config.workers,
        "listening"
    );
    listener::run(socket, app, router, stop).await;
    Ok(())
}

#[cfg(test)]
mod tests;
