//! `POST /solve`.

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, Given, WireBoard};
use super::json::words;
use super::query::query;
use super::spec::reference;
use super::step::WireStep;
use super::{Failure, JSON, Manual, Request, Route, to_json};
use crate::engine::solve::solve_metered;
use crate::fault::Warning;
use crate::limits;
use crate::meter::Meter;

pub(super) const ROUTE: Route = Route {
    path: "/solve",
    media_type: JSON,
    answer,
    manual: Manual {
        operation: "solve",
        summary: "Find the fewest throws and an optimal path",
        description: "A board that cannot be won is an answer, not an error.",
        parameters: SolveQuery::parameters,
        request: reference::<WireBoard>,
        answer: Some(reference::<Solution>),
        examples: &[
            board::EXAMPLE,
            (
                "Other rules",
                r#"{"rows": 10, "cols": 10, "jumps": [[4, 14], [98, 78]],
                "rules": {"start": 0, "dice": 2, "overshoot": "bounce"}}"#,
            ),
            ("Vast", r#"{"size": 1000000000000000, "ladders": [[3, 999999999999994]]}"#),
        ],
    },
};

query! {
    pub(super) struct SolveQuery {
        /// `steps` gives everything, `path` leaves out `steps`, and `count` leaves out both.
        detail: Detail = Detail::Steps,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Steps,
    Path,
    Count,
}

words!(Detail { Steps = "steps", Path = "path", Count = "count" });

/// The fewest throws that win a board, and one way to make them.
#[derive(Serialize, ToSchema)]
pub(super) struct Solution {
    /// The board's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    solvable: bool,
    /// Null if the board cannot be won.
    #[schema(required)]
    min_throws: Option<u64>,
    /// The start, then the cell after each throw. Empty if the board cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<u64>>,
    /// Each throw. Empty if the board cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<WireStep>>,
    /// The highest cell on which a token can rest. Only if the board cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    furthest_cell: Option<u64>,
    warnings: Vec<Warning>,
}

/// What the boards of one request have used of its limits on work and on listing.
#[derive(Default)]
pub(super) struct Usage {
    moves: u64,
    throws: u64,
}

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let SolveQuery { detail } = SolveQuery::read(request.query)?;
    let given = board::read(request.body, request.meter)?;
    Ok(to_json(&solve(given, detail, &mut Usage::default(), request.meter)?))
}

/// Adds to `usage` only if the board is solved, so that one bad board costs the others nothing.
pub(super) fn solve(
    Given { board, source }: Given,
    detail: Detail,
    usage: &mut Usage,
    meter: &Meter,
) -> Result<Solution, Failure> {
    let own_moves = if board.dice().is_plain() { 0 } else { board.move_count() };
    let moves = usage.moves.saturating_add(own_moves);
    if usage.moves > 0 {
        limits::SOLVE_WORK.check(moves).map_err(|over| source.explain(over))?;
    }
    let found = solve_metered(&board, meter).map_err(|cause| source.explain(cause))?;
    let min_throws = found.min_throws();
    let listed = min_throws.filter(|_| detail != Detail::Count).unwrap_or_default();
    let throws = usage.throws + listed;
    limits::LISTED_THROWS.check(throws).map_err(|over| source.explain(over))?;
    meter.spend(300 + 150 * listed as usize)?;
    *usage = Usage { moves, throws };

    let mut steps = Vec::with_capacity(listed as usize);
    steps.extend(found.steps().take(listed as usize));
    let path = steps.first().map(|step| step.from).into_iter().chain(steps.iter().map(|s| s.to));
    Ok(Solution {
        name: board.name().map(str::to_owned),
        solvable: min_throws.is_some(),
        min_throws,
        path: (detail != Detail::Count).then(|| path.collect()),
        steps: (detail == Detail::Steps).then(|| steps.into_iter().map(WireStep::from).collect()),
        furthest_cell: min_throws.is_none().then(|| found.furthest_cell()),
        warnings: board.warnings().to_vec(),
    })
}
