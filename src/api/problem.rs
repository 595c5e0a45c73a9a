//! Failures, as RFC 9457 problem documents.

use serde::Serialize;
use utoipa::ToSchema;

use super::generate::GeneratedBoard;
use crate::fault::{Code, Fault, Kind};
use crate::limits::MAX_LISTED;
use crate::meter::Stop;

pub(crate) const PROBLEM_JSON: &str = "application/problem+json";

/// Why a route gave no answer.
#[derive(Debug)]
pub(crate) enum Failure {
    Problem(Box<Problem>),
    Stopped(Stop),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(Box::new(problem))
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Why a request failed (RFC 9457).
#[derive(Debug, Clone, Serialize, ToSchema)]
pub(crate) struct Problem {
    /// `urn:snakes-ladders:` and the code.
    r#type: String,
    title: &'static str,
    pub status: u16,
    /// A stable name for the kind of problem.
    pub code: &'static str,
    /// What happened, for people.
    pub detail: String,
    /// The same as the `x-request-id` header.
    request_id: String,
    /// Up to 20 faults, in every 422 but `target_not_reached`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<Fault>,
    /// The best try, in `target_not_reached`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = GeneratedBoard, required = false)]
    pub closest: Option<Box<GeneratedBoard>>,
}

impl Problem {
    pub fn new(kind: Kind, detail: impl Into<String>) -> Self {
        Self {
            r#type: format!("urn:snakes-ladders:{}", kind.code()),
            title: kind.title(),
            status: kind.status(),
            code: kind.code(),
            detail: detail.into(),
            request_id: String::new(),
            errors: Vec::new(),
            closest: None,
        }
    }

    /// `more` says that `errors` is only the first of the faults.
    pub(super) fn with_faults(kind: Kind, errors: Vec<Fault>, more: bool) -> Self {
        let subject = if kind == Kind::InvalidBoard { "board" } else { "request" };
        let detail = match errors.len() {
            count if more => format!("The {subject} has more faults than the {count} listed."),
            1 => format!("The {subject} has 1 fault."),
            count => format!("The {subject} has {count} faults."),
        };
        Self { errors, ..Self::new(kind, detail) }
    }

    /// An `invalid_request` that lists the first of `faults`.
    pub(super) fn invalid_request(faults: impl IntoIterator<Item = Fault>) -> Self {
        let mut faults = faults.into_iter();
        let listed = faults.by_ref().take(MAX_LISTED).collect();
        Self::with_faults(Kind::InvalidRequest, listed, faults.next().is_some())
    }

    pub(super) fn invalid(pointer: impl Into<String>, code: Code, detail: impl ToString) -> Self {
        Self::invalid_request([Fault::new(pointer, code, detail)])
    }

    pub(super) fn limit(pointer: impl Into<String>, detail: impl ToString) -> Self {
        let fault = Fault::new(pointer, Code::LimitExceeded, detail);
        Self { errors: vec![fault.clone()], ..Self::new(Kind::LimitExceeded, fault.detail) }
    }

    pub fn for_request(self, id: &str) -> Self {
        Self { request_id: id.to_owned(), ..self }
    }
}
