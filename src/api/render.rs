//! `POST /render`.

use super::board::{self, Given, WireBoard};
use super::json::words;
use super::query::{Between, query};
use super::spec::reference;
use super::{Failure, Manual, Request, Route};
use crate::engine::render::{Paper, RenderOptions, Shade, render_metered};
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

words! { Shade { Visits = "visits", Mean = "mean", MinThrows = "min_throws" } }
words! { Paper { A4 = "a4", Letter = "letter" } }

query! {
    struct RenderQuery {
        /// Whether to draw the optimal path, with its throws numbered.
        path: bool = true,
        /// The cell of each seat's token, for up to 16 seats.
        tokens: Vec<Between<0, { limits::RENDER_CELLS.max }>> = Vec::new(),
        /// Colours the cells by this figure, with a legend. The limits of `/analyze` then apply too.
        shade: Option<Shade> = None,
        /// Makes the drawing one page of this size, with margins and the rules in words.
        paper: Option<Paper> = None,
    }
}

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let RenderQuery { path, tokens, shade, paper } = RenderQuery::read(request.query)?;
    let tokens = tokens.iter().map(|cell| cell.0).collect();
    let options = RenderOptions { path, tokens, shade, paper };
    let Given { board, source } = board::read(request.body, request.meter)?;
    let drawing = render_metered(&board, &options, request.meter);
    Ok(drawing.map_err(|cause| source.explain(cause))?.into_bytes())
}
