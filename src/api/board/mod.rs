//! Boards as callers write them. Every form becomes one `Setup`, for the one validator.

mod forms;
mod hints;
mod jump_list;
mod rules;
mod source;
mod tables;
mod wire;

use bytes::Bytes;

pub(super) use self::forms::{BoardField, BoardShape, NAME, size_from};
pub(super) use self::rules::WireRules;
pub(super) use self::source::Source;
pub(super) use self::wire::WireBoard;
use super::{Failure, json};
use crate::game::{Board, Setup};
use crate::meter::Meter;

pub(super) const EXAMPLE: (&str, &str) = (
    "A board of 30 cells",
    r#"{"size": 30, "ladders": [[3, 22], [5, 8], [11, 26], [20, 29]],
        "snakes": [[27, 1], [21, 9], [17, 4], [19, 7]]}"#,
);

/// A board that has been read, but not yet checked against the rules.
pub(crate) struct Draft {
    pub setup: Setup,
    pub source: Source,
}

/// A legal board, with what is needed to answer in the caller's terms.
pub(crate) struct Given {
    pub board: Board,
    pub source: Source,
}

impl Draft {
    pub fn validate(self, meter: &Meter) -> Result<Given, Failure> {
        let Self { setup, source } = self;
        let board = setup.validate_metered(meter).map_err(|cause| source.explain(cause))?;
        Ok(Given { board, source })
    }
}

/// Reads a body that is one board.
pub(super) fn read(body: Bytes, meter: &Meter) -> Result<Given, Failure> {
    json::read_body(body, BoardShape { jumps_before: 0 }, meter)?.validate(meter)
}
