//! `POST /render`.

use super::board::{self, Given, WireBoard};
use super::query::query;
use super::spec::reference;
use super::{Failure, Manual, Request, Route};
use crate::engine::render::render;

pub(super) const ROUTE: Route = Route {
    path: "/render",
    media_type: "image/svg+xml",
    answer,
    manual: Manual {
        operation: "render",
        summary: "Draw a board",
        description: "A self-contained SVG, with no script and no outside resource.",
        parameters: RenderQuery::parameters,
        request: reference::<WireBoard>,
        answer: None,
        examples: &[board::EXAMPLE],
    },
};

query! {
    struct RenderQuery {
        /// Whether to draw the optimal path, with its throws numbered.
        path: bool = true,
    }
}

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let with_path = RenderQuery::read(request.query)?.path;
    let Given { board, source } = board::read(request.body, request.meter)?;
    let drawing = render(&board, board.name(), with_path, request.meter);
    Ok(drawing.map_err(|cause| source.explain(cause))?.into_bytes())
}
