//! Accepts connections, and drains them at shutdown.

use std::io::ErrorKind;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::connection::Connection;
use crate::server::app::App;
use crate::server::memory;
use crate::server::work::pace::LOOK_AGAIN;

const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// How long the last answers get to be read, after the last deadline.
const LAST_WRITES: Duration = Duration::from_secs(2);

/// Serves until `stop`, then drains, for at most the drain delay, one deadline and a little more.
pub(crate) async fn run(
    listener: TcpListener,
    app: &'static App,
    router: Router,
    stop: impl Future,
) {
    let App { config, connections, budget, .. } = app;
    let (closing, _) = watch::channel(());
    let accept = async {
        loop {
            let stream = next_stream(&listener).await;
            let socket = connections.socket().await;
            let connection = Connection::new(app, router.clone());
            let closing = closing.subscribe();
            tokio::spawn(async move {
                connection.serve(stream, closing).await;
                drop(socket);
                memory::note_release();
            });
        }
    };
    let make_room = async {
        loop {
            budget.until_wanted().await;
            connections.drop_stalled_answers();
            sleep(LOOK_AGAIN).await;
        }
    };
    let delay = async {
        stop.await;
        connections.begin_draining();
        tracing::info!(delay_ms = config.drain_delay.as_millis() as u64, "draining");
        sleep(config.drain_delay).await;
    };
    tokio::select! {
        biased;
        () = accept => {}
        () = make_room => {}
        () = delay => {}
    }
    drop(listener);
    connections.begin_closing();
    closing.send_replace(());
    if timeout(config.request_timeout + LAST_WRITES, closing.closed()).await.is_err() {
        tracing::warn!(connections = closing.receiver_count(), "gave up on stalled clients");
    }
    tracing::info!("stopped");
}

async fn next_stream(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // Out of file descriptors, most likely. Some will be freed.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
