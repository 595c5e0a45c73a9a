//! `GET /`, the list of routes that take no body, and the choice of routes that a server offers.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{JSON, ROUTE_PATHS, ROUTES, Route};
use crate::limits;

pub(crate) struct Page {
    pub path: &'static str,
    pub media_type: &'static str,
    pub operation: &'static str,
    pub summary: &'static str,
    pub schema: Option<&'static str>,
}

macro_rules! pages {
    ($($page:ident: $path:literal, $media:expr, $operation:literal, $schema:expr, $summary:literal;)*) => {
        $(pub(crate) const $page: Page = Page {
            path: $path, media_type: $media, operation: $operation, summary: $summary, schema: $schema,
        };)*
        const PAGES: &[Page] = &[$($page),*];
    };
}

pages! {
    INDEX: "/", JSON, "index", Some("Index"), "Name, version, routes and limits";
    HEALTH: "/healthz", JSON, "health", Some("Health"), "Whether the process is alive";
    READY: "/readyz", JSON, "readiness", Some("Health"), "Whether it wants traffic";
    METRICS: "/metrics", "text/plain; version=0.0.4; charset=utf-8",
        "metrics", None, "Metrics for Prometheus, or as OpenMetrics if `Accept` asks for that";
    SPEC_YAML: "/openapi.yaml", "application/yaml", "openapi_yaml", None, "This spec as YAML";
    SPEC_JSON: "/openapi.json", JSON, "openapi_json", None, "This spec as JSON";
    DOCS: "/docs", "text/html; charset=utf-8", "docs", None, "Interactive documentation";
    EDITOR: "/editor", "text/html; charset=utf-8", "editor", None, "A page for making and playing boards";
}

/// The routes that a server offers. `--routes` picks them by name, and the default is all.
#[derive(Default)]
pub(crate) struct Offer {
    names: Vec<&'static str>,
}

impl Offer {
    /// Every name that can be picked.
    pub fn names() -> Vec<&'static str> {
        let paths = ROUTE_PATHS.into_iter().chain([EDITOR.path]);
        paths.filter(|path| *name_of(path) == path[1..]).map(name_of).collect()
    }

    pub fn of(names: Vec<&'static str>) -> Self {
        Self { names }
    }

    pub fn has(&self, path: &str) -> bool {
        self.names.is_empty() || self.names.contains(&name_of(path))
    }

    pub fn routes(&self) -> impl Iterator<Item = &'static Route> {
        ROUTES.into_iter().filter(|route| self.has(route.path))
    }

    pub fn route_paths(&self) -> impl Iterator<Item = &'static str> {
        ROUTE_PATHS.into_iter().filter(|path| self.has(path))
    }

    /// The editor is the only page that can be left out.
    pub fn pages(&self) -> impl Iterator<Item = &'static Page> {
        PAGES.iter().filter(|page| page.path != EDITOR.path || self.has(page.path))
    }
}

/// A route is named by the first part of its path, so `solve` includes `/solve/batch`.
fn name_of(path: &str) -> &str {
    path.split('/').nth(1).unwrap_or_default()
}

/// What this service is and does.
#[derive(Serialize, ToSchema)]
pub(crate) struct Index {
    name: &'static str,
    version: &'static str,
    /// Each as a method and a path.
    routes: Vec<String>,
    /// The limits in force, by name.
    limits: BTreeMap<&'static str, u64>,
}

impl Index {
    pub fn new(
        offer: &Offer,
        server_limits: impl IntoIterator<Item = (&'static str, u64)>,
    ) -> Self {
        let posts = offer.route_paths().map(|path| format!("POST {path}"));
        let fixed = limits::ALL.iter().map(|limit| (limit.name, limit.max));
        Self {
            name: env!("CARGO_PKG_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            routes: posts.chain(offer.pages().map(|page| format!("GET {}", page.path))).collect(),
            limits: fixed.chain(server_limits).collect(),
        }
    }
}

/// A probe's answer.
#[derive(Serialize, ToSchema)]
pub(crate) struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub(crate) const HEALTHY: Health = Health { status: "ok" };

/// Whether `path` is one that an orchestrator or a scraper polls.
pub(crate) fn is_probe(path: &str) -> bool {
    [HEALTH.path, READY.path, METRICS.path].contains(&path)
}
