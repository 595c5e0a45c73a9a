//! `POST /render`.

use super::board::{self, Given, WireBoard};
use super::query::{Between, query};
use super::spec::reference;
use super::{Failure, Manual, Request, Route};
use crate::engine::render::{RenderOptions, render_metered};
use crate::limits;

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
        /// The cell of each seat's token, for up to 16 seats.
        tokens: Vec<Between<0, { limits::RENDER_CELLS.max }>> = Vec::new(),
    }
}

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let RenderQuery { path, tokens } = RenderQuery::read(request.query)?;
    let options = RenderOptions { path, tokens: tokens.iter().map(|cell| cell.0).collect() };
    let Given { board, source } = board::read(request.body, request.meter)?;
    let drawing = render_metered(&board, &options, request.meter);
    Ok(drawing.map_err(|cause| source.explain(cause))?.into_bytes())
}
