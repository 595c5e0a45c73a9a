//! Serves one connection, in HTTP/1.1 or cleartext HTTP/2.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::HttpBody;
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Request, Response, Version};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Frame, Incoming};
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto::Builder;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::timeout;
use tower::Service;

use super::activity::Activity;
use super::bodies::{Unsent, Watched};
use super::socket::Socket;
use crate::server::app::App;

/// Bounds a connection's own memory, and so the size of a request's headers.
const BUFFER: usize = 64 << 10;
const HTTP2_STREAMS: u32 = 128;
/// How long a connection that is about to be closed gets to make its one request.
const BRIEF: Duration = Duration::from_secs(1);

/// Marks a request that came on a connection past `--max-connections`.
#[derive(Clone)]
pub(crate) struct OverCap;

#[derive(Clone)]
pub(crate) struct Connection {
    app: &'static App,
    router: Router,
    activity: Arc<Activity>,
    is_over_cap: bool,
}

impl Connection {
    pub fn new(app: &'static App, router: Router, is_over_cap: bool) -> Self {
        let activity = if is_over_cap {
            Activity::new(BRIEF, BRIEF)
        } else {
            Activity::new(app.config.client_timeout, app.config.idle_timeout)
        };
        Self { app, router, activity, is_over_cap }
    }

    pub async fn serve(self, stream: TcpStream, mut closing: watch::Receiver<()>) {
        let activity = &self.activity;
        let mut http = Builder::new(TokioExecutor::new());
        http.http1().header_read_timeout(None).max_buf_size(BUFFER);
        http.http2().max_concurrent_streams(HTTP2_STREAMS).max_header_list_size(BUFFER as u32);
        let socket = TokioIo::new(Socket::new(stream, Arc::clone(activity)));
        let service = service_fn(|request| self.clone().exchange(request));
        let mut connection = pin!(http.serve_connection(socket, service));

        // Hyper's errors are all the client's doing: a reset, or bytes that are not HTTP.
        let until_closed = async {
            tokio::select! {
                biased;
                _ = &mut connection => return,
                _ = closing.changed() => {}
            }
            // A client that has only just connected has a request on its way.
            if activity.is_new() && timeout(BRIEF, &mut connection).await.is_ok() {
                return;
            }
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        };
        tokio::select! {
            biased;
            () = until_closed => {}
            () = activity.timed_out() => tracing::debug!("closed a slow or idle connection"),
        }
    }

    async fn exchange(
        mut self,
        request: Request<Incoming>,
    ) -> Result<Response<impl HttpBody<Data = Unsent, Error = axum::Error>>, Infallible> {
        let is_http2 = request.version() == Version::HTTP_2;
        let mut exchange = self.activity.begin(is_http2, !request.body().is_end_stream());
        let mut request =
            request.map(|body| Watched { body, activity: Arc::clone(&self.activity) });
        if self.is_over_cap {
            request.extensions_mut().insert(OverCap);
        }
        let mut response = self.router.call(request).await?;

        let is_last = self.is_over_cap || self.app.is_draining() || self.activity.has_unread_body();
        if is_last && !is_http2 {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        exchange.answer();
        let mut exchange = Some(exchange);
        let unsent =
            move |frame: Frame<Bytes>| frame.map_data(|bytes| Unsent::new(bytes, exchange.take()));
        Ok(response.map(|body| body.map_frame(unsent)))
    }
}
