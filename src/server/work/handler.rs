//! The handler behind every `POST` route: reads the body, and hands it to the blocking pool.

use axum::extract::Request;
use axum::http::Uri;
use axum::response::Response;
use bytes::Bytes;
use tokio::time::{Instant, timeout_at};

use super::body::Upload;
use super::budget::SMALL;
use crate::api::{self, Kind, Route};
use crate::meter::{Meter, Stop};
use crate::server::app::App;
use crate::server::middleware::request_id::RequestId;
use crate::server::reply::{self, Refusal};

pub(crate) async fn handle(
    app: &'static App,
    route: &'static Route,
    request: Request,
) -> Result<Response, Refusal> {
    let time_allowed = app.config.request_timeout;
    let deadline = Instant::now() + time_allowed;
    let id = RequestId::of(&request);
    let (head, body) = request.into_parts();
    let upload = timeout_at(deadline, Upload::receive(app, &head.headers, body)).await;
    let upload = upload.map_err(|_| {
        let detail =
            format!("The body did not arrive within {time_allowed:?}. Send it faster, or gzip it.");
        Refusal::new(Kind::RequestTimeout, detail)
    })??;

    let job = Job { app, route, id, uri: head.uri, upload };
    let answer = timeout_at(deadline, run(app, job)).await.map_err(|_| {
        let detail =
            format!("The work was not done within {time_allowed:?}. Ask for less, or retry.");
        Refusal::new(Kind::DeadlineExceeded, detail)
    })??;
    Ok(reply::ok(route.media_type, answer))
}

/// A small body can still be heavy work. It gets about a millisecond in the quick lane, and then
/// starts again in the main one, so that nothing in the quick lane waits long.
async fn run(app: &App, job: Job) -> Result<Bytes, Refusal> {
    if job.upload.len() <= SMALL {
        let attempt = job.clone();
        match app.quick_lane.run(|meter| attempt.run("quick", meter)).await {
            Err(Refusal::Stopped(Stop::TooHeavy)) => {}
            outcome => return outcome,
        }
    }
    app.main_lane.run(|meter| job.run("main", meter)).await
}

#[derive(Clone)]
struct Job {
    app: &'static App,
    route: &'static Route,
    id: RequestId,
    uri: Uri,
    upload: Upload,
}

impl Job {
    fn run(self, lane: &str, meter: &Meter) -> Result<Bytes, Refusal> {
        let started = Instant::now();
        let body = self.upload.unpack(self.app, meter)?;
        let query = self.uri.query().unwrap_or_default();
        let outcome =
            (self.route.answer)(api::Request { id: self.id.as_str(), query, body, meter });
        let micros = started.elapsed().as_micros() as u64;
        tracing::debug!(lane, work = meter.spent(), micros, "job ended");
        Ok(self.app.budget.hold(outcome?)?)
    }
}
