//! The fewest throws that win a board, by breadth-first search.

mod array;
mod sparse;
mod stretches;

use crate::game::{Board, Cause, Cell, Error, Position, Step, Throw};
use crate::limits;
use crate::meter::Meter;

/// Finds the fewest throws that win `board`, and one way to make them.
///
/// With one die that can show every face, this takes O(J log J) time and O(J) memory for J jumps,
/// whatever the size of the board and the die. Other dice take O(cells x highest roll / 64).
///
/// ```
/// use snakes_ladders::{Setup, solve};
///
/// let board = Setup::new(1_000_000_000_000_000).ladders([(3, 999_999_999_999_994)]).validate()?;
/// let solution = solve(&board)?;
/// assert_eq!(solution.min_throws(), Some(2));
/// assert_eq!(solution.steps().map(|step| step.roll).collect::<Vec<_>>(), [2, 6]);
/// # Ok::<(), snakes_ladders::Error>(())
/// ```
///
/// # Errors
///
/// Only with other dice: the board has over 1,000,000 cells, or cells x highest roll is over
/// 200,000,000. A board that cannot be won is not an error.
pub fn solve(board: &Board) -> Result<Solution<'_>, Error> {
    Ok(solve_metered(board, &Meter::unlimited())?)
}

pub(crate) fn solve_metered<'a>(board: &'a Board, meter: &Meter) -> Result<Solution<'a>, Cause> {
    let outcome = if !board.dice().is_plain() {
        limits::SOLVE_CELLS.check(board.size())?;
        limits::SOLVE_WORK.check(board.move_count())?;
        array::search(board, meter)?
    } else if is_crowded(board) {
        array::search(board, meter)?
    } else {
        sparse::search(board, meter)?
    };
    Ok(Solution { board, outcome })
}

/// Whether two throws pass a jump, on average. The caps keep the array O(J) in time and memory.
fn is_crowded(board: &Board) -> bool {
    let faces = board.dice().highest();
    faces <= 64 && board.size() <= (2 * faces).min(10) * board.jumps().len() as u64
}

/// What [`solve`] found.
#[derive(Debug, Clone)]
pub struct Solution<'a> {
    board: &'a Board,
    outcome: Outcome,
}

#[derive(Debug, Clone)]
enum Outcome {
    Won(Path),
    Stuck { furthest: Cell },
}

impl Solution<'_> {
    /// The fewest throws that win, or `None` if the board cannot be won.
    pub fn min_throws(&self) -> Option<u64> {
        match &self.outcome {
            Outcome::Won(path) => Some(path.runs.iter().map(|run| run.times).sum()),
            Outcome::Stuck { .. } => None,
        }
    }

    /// The highest cell on which a token can rest: the last one, if the board can be won.
    pub fn furthest_cell(&self) -> u64 {
        match self.outcome {
            Outcome::Won(_) => self.board.size(),
            Outcome::Stuck { furthest } => furthest,
        }
    }

    /// The throws of one shortest game, made as they are asked for. Empty if there is none.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let runs = match &self.outcome {
            Outcome::Won(path) => path.runs.as_slice(),
            Outcome::Stuck { .. } => &[],
        };
        let rolls = runs.iter().rev().flat_map(|run| (0..run.times).map(|_| run.roll));
        rolls.scan(self.board.start(), |cell, roll| {
            let step = self.board.throw(Position::at(*cell), Throw::of(roll)).step;
            *cell = step.to;
            Some(step)
        })
    }
}

/// Rolls from the last back to the first, as runs: 10^14 sixes in a row take one entry.
#[derive(Debug, Clone, Default)]
struct Path {
    runs: Vec<Run>,
}

#[derive(Debug, Clone)]
struct Run {
    roll: u64,
    times: u64,
}

impl Path {
    fn prepend(&mut self, roll: u64, times: u64) {
        match self.runs.last_mut() {
            _ if times == 0 => {}
            Some(run) if run.roll == roll => run.times += times,
            _ => self.runs.push(Run { roll, times }),
        }
    }
}

#[cfg(test)]
mod tests;
