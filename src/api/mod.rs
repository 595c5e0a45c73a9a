//! Turns a request's query and body into an answer, synchronously. The server and the commands
//! both call it.
//!
//! `routes` has the routes, and `spec` describes them. `json` and `board` read the bodies, and
//! `import` reads boards from other text. `failure.rs` is what a route gives when it fails.

mod board;
mod failure;
pub(crate) mod import;
mod json;
#[cfg(feature = "server")]
mod routes;
mod seed;
#[cfg(feature = "server")]
pub(crate) mod spec;
mod state;
mod stored;

pub(crate) use self::failure::Failure;
pub(crate) use self::json::{Keyword, quote, to_json};
#[cfg(feature = "server")]
pub(crate) use self::routes::{
    JSON, PROBLEM_JSON, Parameter, Problem, ROUTE_PATHS, ROUTES, Request, Route, Values, index,
};
pub(crate) use crate::fault::Kind;
