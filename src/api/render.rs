//! `POST /render`.

use super::board::{self, Given};
use super::query::{Parameter, Values};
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
        parameter: Some(&PATH),
        request_schema: "Board",
        answer_schema: None,
        examples: &[board::EXAMPLE],
    },
};

const PATH: Parameter = Parameter {
    name: "path",
    description: "Whether to draw the optimal path, with its throws numbered.",
    values: Values::Flag,
};

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let with_path = PATH.read(request.query)? == 1;
    let Given { name, board, source } = board::read(request.body, request.meter)?;
    let drawing = render(&board, name.as_deref(), with_path, request.meter);
    Ok(drawing.map_err(|cause| source.explain(cause))?.into_bytes())
}
