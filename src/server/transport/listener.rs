//! Binds, accepts connections, and drains on a signal.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::connection::Connection;
use crate::server::app::App;
use crate::server::reply::Shortage;

const BACKLOG: u32 = 4096;
/// Connections past the cap that are still told 503. Any more are closed at once.
const OVERFLOW: usize = 512;
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// How long the last answers get to be read, after the last deadline.
const LAST_WRITES: Duration = Duration::from_secs(2);

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "the port is already in use. Stop what holds it, or".to_owned(),
            _ => format!("{error}. Please"),
        };
        io::Error::other(format!(
            "cannot listen on {address}: {cause} choose another with --listen."
        ))
    })
}

/// Serves until `stop`, then drains, for at most the drain delay, one deadline and a little more.
pub(crate) async fn run(
    listener: TcpListener,
    app: &'static App,
    router: Router,
    stop: impl Future,
) {
    let (closing, _) = watch::channel(());
    let delay = async {
        stop.await;
        app.draining.store(true, Ordering::Relaxed);
        tracing::info!(delay_ms = app.config.drain_delay.as_millis() as u64, "draining");
        sleep(app.config.drain_delay).await;
    };
    tokio::select! {
        biased;
        () = accept(listener, app, router, &closing) => {}
        () = delay => {}
    }
    closing.send_replace(());
    if timeout(app.config.request_timeout + LAST_WRITES, closing.closed()).await.is_err() {
        tracing::warn!(connections = closing.receiver_count(), "gave up on stalled clients");
    }
    tracing::info!("stopped");
}

async fn accept(
    listener: TcpListener,
    app: &'static App,
    router: Router,
    closing: &watch::Sender<()>,
) {
    let places = Arc::new(Semaphore::new(app.config.max_connections));
    let overflow = Arc::new(Semaphore::new(OVERFLOW));
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            // Out of file descriptors, most likely. Some will be freed.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        let place = Arc::clone(&places).try_acquire_owned();
        let is_over_cap = place.is_err();
        let Ok(place) = place.or_else(|_| Arc::clone(&overflow).try_acquire_owned()) else {
            app.metrics.refusals_for(Shortage::Connections).inc();
            continue;
        };
        let connection = Connection::new(app, router.clone(), is_over_cap);
        let (closing, open) = (closing.subscribe(), app.metrics.connections.clone());
        tokio::spawn(async move {
            open.inc();
            connection.serve(stream, closing).await;
            drop(place);
            open.dec();
        });
    }
}
