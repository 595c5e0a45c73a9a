//! The routes that take a body, with a file or a folder for each.
//!
//! Read `route.rs` first, and then `solve.rs` as a typical route. `query.rs` reads query strings,
//! `step.rs` writes the throws that several routes list, and `problem.rs` writes errors. `index.rs`
//! has the `GET` routes.

mod analyze;
mod batch;
mod generate;
mod import;
pub(crate) mod index;
mod odds;
mod play;
mod problem;
mod query;
mod render;
mod route;
mod solve;
mod step;

pub(super) use self::play::Faces;
pub(crate) use self::problem::{PROBLEM_JSON, Problem};
pub(crate) use self::query::{Parameter, Values};
pub(crate) use self::route::{JSON, Manual, Request, Route};

/// Every route that takes a body. The router, `GET /` and the spec are all made from this list.
pub(crate) const ROUTES: [&Route; 8] = [
    &solve::ROUTE,
    &batch::ROUTE,
    &analyze::ROUTE,
    &odds::ROUTE,
    &play::ROUTE,
    &render::ROUTE,
    &generate::ROUTE,
    &import::ROUTE,
];

/// Code that needs only the paths reads this, so that the unit tests need not build every route.
pub(crate) const ROUTE_PATHS: [&str; ROUTES.len()] = {
    let (mut paths, mut index) = ([""; _], 0);
    while index < ROUTES.len() {
        paths[index] = ROUTES[index].path;
        index += 1;
    }
    paths
};

impl Route {
    /// Whether its body is any text, where the others take JSON.
    pub fn takes_text(&self) -> bool {
        self.path == import::ROUTE.path
    }

    /// Whether it can answer `target_not_reached`.
    pub fn has_target(&self) -> bool {
        self.path == generate::ROUTE.path
    }
}
