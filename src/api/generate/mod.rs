//! `POST /generate`.

mod request;

use serde::Serialize;
use utoipa::ToSchema;

use self::request::WireWishes;
use super::board::{Draft, Given, Source, WireBoard, size_from};
use super::spec::reference;
use super::{Failure, JSON, Kind, Manual, Problem, Request, Route, json, query, seed, to_json};
use crate::engine::generate::{Candidate, Generated, Target, Wish, generate, room_for_jumps};
use crate::fault::Code;
use crate::fault::Warning;
use crate::game::{Board, Setup};
use crate::limits;

pub(super) const ROUTE: Route = Route {
    path: "/generate",
    media_type: JSON,
    answer,
    manual: Manual {
        operation: "generate",
        summary: "Make a new board",
        description: "The board passes `strict` and has no traps. If a fixed budget of work does \
            not reach the target, the answer is `target_not_reached`, with the best try as `closest`.",
        parameters: Vec::new,
        request: reference::<WireWishes>,
        answer: Some(reference::<GeneratedBoard>),
        examples: &[(
            "A target",
            r#"{"size": 100, "ladder_count": 8, "snake_count": 8, "seed": 7, "rules": {"start": 0},
                "target": {"min_throws": 7, "mean": 40, "mean_tolerance": 0.01}}"#,
        )],
    },
};

const DEFAULT_SIZE: u64 = 100;
const DEFAULT_TOLERANCE: f64 = 0.5;
/// Of each kind.
const JUMPS_PER_100_CELLS: u64 = 8;

/// A new board, with its figures.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub(crate) struct GeneratedBoard {
    board: WireBoard,
    /// Send it with the same wishes to get this board again.
    seed: u64,
    /// The fewest throws that win.
    min_throws: u64,
    /// The mean number of throws to finish.
    mean: f64,
    warnings: Vec<Warning>,
}

fn answer(Request { query, body, meter, .. }: Request<'_>) -> Result<Vec<u8>, Failure> {
    query::check_names(query, &[])?;
    let wishes = json::read_body(body, json::object_of::<WireWishes>(), meter)?;
    let Given { board: blank, source } = blank_board(&wishes).validate(meter)?;
    (limits::GENERATE_CELLS.check(blank.size()))
        .and(limits::GENERATE_ROLL.check(blank.dice().highest()))
        .and(limits::ANALYZE_WORK.check(blank.move_count()))
        .map_err(|over| source.explain(over))?;
    let (ladders, snakes) = jump_counts(&wishes, &blank)?;
    let seed = wishes.seed.unwrap_or_else(seed::pick);
    let request::WireTarget { min_throws, mean, mean_tolerance } =
        wishes.target.unwrap_or_default();
    let target =
        Target { min_throws, mean, mean_tolerance: mean_tolerance.unwrap_or(DEFAULT_TOLERANCE) };
    let wish = Wish { blank: &blank, ladders, snakes, seed, target };

    let present = |Candidate { board, min_throws, mean, .. }| GeneratedBoard {
        warnings: board.warnings().to_vec(),
        board: WireBoard::new(&board, wishes.rules.unwrap_or_default()),
        seed,
        min_throws,
        mean,
    };
    match generate(&wish, meter).map_err(|cause| source.explain(cause))? {
        Generated::Hit(candidate) => Ok(to_json(&present(candidate))),
        Generated::Miss(closest) => {
            let detail = match &closest {
                Some(Candidate { min_throws, mean, .. }) => format!(
                    "The closest board has min_throws {min_throws} and a mean of {mean:?}. Ease the \
                     target, change the jump counts, or try another seed."
                ),
                None => "No board without traps was found. Try another seed, other jump counts, \
                         or dice and an overshoot rule that let a token finish from every cell."
                    .to_owned(),
            };
            let mut problem = Problem::new(Kind::TargetNotReached, detail);
            problem.closest = closest.map(present).map(Box::new);
            Err(problem.into())
        }
    }
}

fn blank_board(&WireWishes { ref name, size, rows, cols, ref rules, .. }: &WireWishes) -> Draft {
    let stated = size_from(size, rows, cols);
    let size = stated.map_or(DEFAULT_SIZE, |(size, _)| size);
    let setup = Setup { name: name.clone(), rows, cols, ..Setup::new(size) }
        .rules(rules.clone().unwrap_or_default().into());
    let source = Source::new(String::new(), stated.map(|(_, field)| field));
    Draft { setup, source }
}

fn jump_counts(wishes: &WireWishes, blank: &Board) -> Result<(usize, usize), Failure> {
    let room = room_for_jumps(blank, true, true);
    let usual = ((blank.size() * JUMPS_PER_100_CELLS + 50) / 100).max(1);
    // A default takes only the room that is left. One row and no stated count is refused below.
    let default = |other: Option<u64>| match other {
        None if room == 0 => usual,
        None => usual.min(room / 2),
        Some(other) => usual.min(room.saturating_sub(other)),
    };
    let ladders = wishes.ladder_count.unwrap_or_else(|| default(wishes.snake_count));
    let snakes = wishes.snake_count.unwrap_or_else(|| default(wishes.ladder_count));
    let pointer = match (wishes.ladder_count, wishes.snake_count) {
        (None, None) => "",
        (ladders, snakes) if ladders >= snakes => "/ladder_count",
        _ => "/snake_count",
    };
    let total = ladders.saturating_add(snakes);
    let room = room_for_jumps(blank, ladders > 0, snakes > 0);
    if total > room {
        let detail = match blank.grid().rows() {
            1 => "Each jump must join two rows, and this board has one. Give it more rows."
                .to_owned(),
            _ => format!(
                "Each jump needs two cells of its own in different rows, so this board holds at \
                 most {room}, not {total}. Ask for fewer jumps or more cells."
            ),
        };
        return Err(Problem::invalid(pointer, Code::ImpossibleWish, detail).into());
    }
    limits::ANALYZE_JUMPS.check(total).map_err(|over| Problem::limit(pointer, over))?;
    Ok((ladders as usize, snakes as usize))
}
