//! Turns answers and failures into HTTP responses.

use axum::body::Body;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::api::{Failure, Kind, PROBLEM_JSON, Problem, quote};
use crate::meter::Stop;

/// What the service has run out of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Shortage {
    Queue,
    Memory,
    Connections,
}

impl Shortage {
    pub const ALL: [Self; 3] = [Self::Queue, Self::Memory, Self::Connections];

    pub fn label(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Memory => "memory",
            Self::Connections => "connections",
        }
    }
}

/// Why a request gets no answer.
#[derive(Debug, Clone)]
pub(crate) enum Refusal {
    Problem(Box<Problem>),
    /// A `Content-Encoding` that is not read.
    Encoding(String),
    Overloaded(Shortage),
    Stopped(Stop),
}

impl Refusal {
    pub fn new(kind: Kind, detail: impl Into<String>) -> Self {
        Self::Problem(Box::new(Problem::new(kind, detail)))
    }

    pub fn internal() -> Self {
        Self::new(
            Kind::Internal,
            "The service failed. Its log has the cause, under this request_id.",
        )
    }

    pub fn not_found(uri: &Uri) -> Self {
        let detail = format!("There is no route {}. GET / lists the routes.", quote(uri.path()));
        Self::new(Kind::NotFound, detail)
    }
}

/// Tells the log which problem a response is.
#[derive(Clone)]
pub(crate) struct ProblemCode(pub &'static str);

/// The body is left to the `problems` middleware, which knows the request's id.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = ok(PROBLEM_JSON, ());
        let problem = match self {
            Self::Problem(problem) => *problem,
            Self::Encoding(name) => {
                response.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
                let detail =
                    format!("The encoding {} is not read. Use gzip, or none.", quote(&name));
                Problem::new(Kind::UnsupportedMediaType, detail)
            }
            Self::Overloaded(shortage) => {
                response.extensions_mut().insert(shortage);
                response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
                let what = shortage.label();
                let detail =
                    format!("The service is at its limit of {what}. Try again in a second.");
                Problem::new(Kind::Overloaded, detail)
            }
            // The handler starts a job that is too heavy again, and explains a cancelled one.
            Self::Stopped(_) => return Self::internal().into_response(),
        };
        *response.status_mut() = StatusCode::from_u16(problem.status).unwrap_or_default();
        response.extensions_mut().insert(ProblemCode(problem.code));
        response.extensions_mut().insert(problem);
        response
    }
}

impl From<Shortage> for Refusal {
    fn from(shortage: Shortage) -> Self {
        Self::Overloaded(shortage)
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Problem(problem) => Self::Problem(problem),
            Failure::Stopped(stop) => Self::Stopped(stop),
        }
    }
}

pub(crate) fn ok(media_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}
