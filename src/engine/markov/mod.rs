//! One token's game as a Markov chain, and the linear system that gives its exact figures.

mod convolution;
mod elimination;
mod graph;
mod outlook;
mod race;
mod system;
mod tally;
mod turns;

pub(super) use convolution::Convolution;
pub(super) use graph::{Graph, Scope};
pub use race::Race;
pub(super) use race::{race_from_start, races};
pub(super) use system::System;
pub(super) use turns::Transition;

use crate::fault::{Warning, WarningCode};
use crate::game::{Board, Cause, LONGEST_TURN};
use crate::limits;

/// Smaller chances are dropped as a game goes on: they change no figure, and subnormal arithmetic
/// is slow.
pub(super) const NEGLIGIBLE: f64 = 1e-290;
/// Figures this close are taken as equal, so that rounding cannot break an exact tie.
pub(super) const TIE: f64 = 1e-12;

/// Refuses a board whose chain would take too long to solve.
pub(super) fn check_limits(board: &Board) -> Result<(), Cause> {
    limits::ANALYZE_CELLS.check(board.size())?;
    limits::ANALYZE_JUMPS.check(board.jumps().len() as u64)?;
    limits::ANALYZE_WORK.check(board.move_count())?;
    if board.rules().three_sixes.is_some() {
        let earning =
            board.dice().throws().filter(|&(throw, _)| board.earns_another(throw)).count() as u64;
        let ways = board.dice().highest() * (1 + earning + earning * earning);
        limits::THREE_SIXES_CELLS.check(board.size())?;
        limits::THREE_SIXES_WORK
            .check(board.size() * ways.min(u64::from(LONGEST_TURN) * board.size()))?;
    }
    Ok(())
}

/// The board's warnings, once it is known what can become of tokens on `cells`. `is_interacting`
/// says that `bump` has cost the answer its figures for several players.
pub(super) fn warnings(graph: &Graph<'_>, cells: &[usize], is_interacting: bool) -> Vec<Warning> {
    let has_traps = cells.iter().any(|&cell| graph.is_live(cell) && !graph.is_safe(cell)).then(|| {
        let detail = "A token can win, but it can also come to a cell from which it never will. \
                      Moving a snake, or another overshoot rule, may remove those traps.";
        Warning::new(WarningCode::HasTraps, detail)
    });
    let interact = is_interacting.then(|| {
        let detail = "Under rules.bump, tokens send each other back, so there are no exact figures \
                      for several players. The other figures are for a token that is alone.";
        Warning::new(WarningCode::TokensInteract, detail)
    });
    let mut warnings = graph.board().warnings_and(has_traps.into_iter().chain(interact));
    if cells.iter().all(|&cell| graph.is_safe(cell)) {
        warnings.retain(|warning| warning.code != WarningCode::CanGetStuck.name());
    }
    warnings
}

pub(super) fn check_finite<'a>(figures: impl IntoIterator<Item = &'a f64>) -> Result<(), Cause> {
    if figures.into_iter().all(|figure| figure.is_finite()) { Ok(()) } else { Err(Cause::Overflow) }
}

/// `sum += factor * values`, in a form that the compiler vectorises.
#[inline]
pub(super) fn add_scaled(sum: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).fold(0.0, |sum, (left, right)| sum + left * right)
}
