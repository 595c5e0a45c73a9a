//! The fewest throws that win a board, by breadth-first search.
//!
//! The general search holds under every rule. The array search and the sparse search are
//! shortcuts for most of them.

mod array;
mod blocked;
mod distances;
mod general;
mod path;
mod sparse;
mod states;
mod stretches;

use self::path::Path;
use self::states::States;
use crate::fault::Warning;
use crate::game::{Board, Cause, Cell, Error, Rules, Step};
use crate::limits;
use crate::meter::{Meter, Stop};

/// Finds the fewest throws that win `board`, and one way to make them. That way rides a snake
/// only if every shortest game does.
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
/// With other dice, the board has over 1,000,000 cells, or cells x highest roll is over
/// 200,000,000. Under `entry_rolls`, `three_sixes` or a snake on the last cell, the second limit is
/// 20,000,000, for any dice. A board that cannot be won is not an error.
pub fn solve(board: &Board) -> Result<Solution<'_>, Error> {
    solve_with(board, &SolveOptions::default())
}

/// [`solve`], with options.
///
/// ```
/// use snakes_ladders::{Setup, SolveOptions, solve_with};
///
/// let board = Setup::new(9).validate()?;
/// let mut options = SolveOptions::default();
/// (options.distances, options.games) = (true, true);
/// let solution = solve_with(&board, &options)?;
/// assert_eq!(solution.shortest_games(), Some("5"));
/// assert_eq!(solution.distances().map(|distances| distances[3]), Some(Some(1)));
/// # Ok::<(), snakes_ladders::Error>(())
/// ```
///
/// # Errors
///
/// As for [`solve`]. With any option, the board may have 1,000,000 cells (10,000 for `games`), and
/// cells x highest roll may be 20,000,000.
pub fn solve_with<'a>(board: &'a Board, options: &SolveOptions) -> Result<Solution<'a>, Error> {
    Ok(Solution::find(board, options, true, &mut Usage::default(), &Meter::unlimited())?)
}

pub(crate) fn solve_metered<'a>(board: &'a Board, meter: &Meter) -> Result<Solution<'a>, Cause> {
    Solution::find(board, &SolveOptions::default(), true, &mut Usage::default(), meter)
}

/// What [`solve_with`] should allow, and find out as well.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// A token that lands at the foot of a ladder may stay there.
    pub optional_climb: bool,
    /// Find [`Solution::distances`].
    pub distances: bool,
    /// Find [`Solution::shortest_games`].
    pub games: bool,
}

/// What the boards of one request have used of the limits that they share.
#[derive(Default, Clone, Copy)]
pub(crate) struct Usage {
    other_dice: u64,
    general: u64,
    counted_cells: u64,
}

impl Usage {
    /// Takes a board's part, unless it does not fit.
    fn admit(&mut self, board: &Board, options: &SolveOptions) -> Result<(), Cause> {
        let mut after = *self;
        if needs_general_search(board, options) || options.distances || options.games {
            after.general = after.general.saturating_add(board.move_count());
            limits::GENERAL_CELLS.check(board.size())?;
            limits::GENERAL_WORK.check(after.general)?;
        } else if !board.dice().is_plain() {
            after.other_dice = after.other_dice.saturating_add(board.move_count());
            limits::SOLVE_CELLS.check(board.size())?;
            limits::SOLVE_WORK.check(after.other_dice)?;
        }
        if options.games {
            after.counted_cells += board.size();
            limits::GAMES_CELLS.check(after.counted_cells)?;
        }
        *self = after;
        Ok(())
    }
}

/// The shortcuts assume that where a token rests follows from `cell + roll` alone, and that
/// landing on the last cell wins. A new rule does not compile until it is placed here.
fn needs_general_search(board: &Board, options: &SolveOptions) -> bool {
    let Rules {
        entry_rolls,
        three_sixes,
        // The shortcuts honour these.
        start: _,
        faces: _,
        dice: _,
        weights: _,
        overshoot: _,
        chain: _,
        // These do not change where a lone token can go, or do so only through another rule.
        extra_turn: _,
        doubles: _,
        entry_move: _,
        bump: _,
        play_on: _,
        duplicates: _,
        strict: _,
        lenient: _,
    } = board.rules();
    !entry_rolls.is_empty()
        || three_sixes.is_some()
        || board.has_snake_on_last_cell()
        || options.optional_climb
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Method {
    General { optional_climb: bool },
    Array,
    Sparse,
}

#[derive(Debug, Clone, Copy)]
struct Goal {
    snakes: Snakes,
    wants_path: bool,
}

/// Whether a search may ride snakes, or treats their heads as dead ends.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Snakes {
    Ridden,
    Avoided,
}

impl Method {
    fn choose(board: &Board, options: &SolveOptions) -> Self {
        let (faces, jumps) = (board.dice().highest(), board.jumps().len() as u64);
        // Two throws pass a jump, on average. The caps keep the array O(J) in time and memory.
        let is_crowded =
            faces <= jumps.clamp(64, 1_024) && board.size() <= (2 * faces).min(12) * jumps;
        if needs_general_search(board, options) {
            Self::General { optional_climb: options.optional_climb }
        } else if is_crowded || !board.dice().is_plain() {
            Self::Array
        } else {
            Self::Sparse
        }
    }

    fn search(self, board: &Board, goal: Goal, meter: &Meter) -> Result<Outcome, Stop> {
        match self {
            Self::General { optional_climb } => {
                general::search(&States::new(board, optional_climb, goal.snakes, meter)?, meter)
            }
            Self::Array => array::search(board, goal, meter),
            Self::Sparse => sparse::search(board, goal, meter),
        }
    }

    /// If the first path rides a snake, searches again for one as short that rides none.
    fn best(self, board: &Board, wants_path: bool, meter: &Meter) -> Result<Outcome, Stop> {
        let first = self.search(board, Goal { snakes: Snakes::Ridden, wants_path }, meter)?;
        if let Outcome::Won { throws, path } = &first
            && wants_path
            && path.rides_a_snake(board, meter)?
            && let second =
                self.search(board, Goal { snakes: Snakes::Avoided, wants_path }, meter)?
            && second.throws() == Some(*throws)
        {
            return Ok(second);
        }
        Ok(first)
    }
}

/// What [`solve`] found.
#[derive(Debug, Clone)]
pub struct Solution<'a> {
    board: &'a Board,
    outcome: Outcome,
    blocked: Option<Warning>,
    distances: Option<Vec<Option<u32>>>,
    shortest_games: Option<String>,
}

#[derive(Debug, Clone)]
enum Outcome {
    /// The path may be empty if it was not wanted.
    Won {
        throws: u64,
        path: Path,
    },
    Stuck {
        furthest: Cell,
    },
}

impl Outcome {
    fn throws(&self) -> Option<u64> {
        if let Self::Won { throws, .. } = *self { Some(throws) } else { None }
    }

    fn steps(&self, board: &Board) -> impl Iterator<Item = Step> {
        let path = if let Self::Won { path, .. } = self { Some(path) } else { None };
        path.into_iter().flat_map(|path| path.steps(board))
    }
}

impl<'a> Solution<'a> {
    /// Unless it `wants_path`, its steps mean nothing.
    pub(crate) fn find(
        board: &'a Board,
        options: &SolveOptions,
        wants_path: bool,
        usage: &mut Usage,
        meter: &Meter,
    ) -> Result<Self, Cause> {
        usage.admit(board, options)?;
        let outcome = Method::choose(board, options).best(board, wants_path, meter)?;
        let blocked = match outcome {
            Outcome::Won { .. } => None,
            Outcome::Stuck { furthest } => Some(blocked::explain(board, furthest, meter)?),
        };
        let (mut distances, mut shortest_games) = (None, None);
        if options.distances || options.games {
            let states = States::new(board, options.optional_climb, Snakes::Ridden, meter)?;
            distances =
                options.distances.then(|| distances::to_finish(&states, meter)).transpose()?;
            shortest_games =
                options.games.then(|| general::count_games(&states, meter)).transpose()?;
        }
        Ok(Self { board, outcome, blocked, distances, shortest_games })
    }

    /// The fewest throws that win, or `None` if the board cannot be won.
    pub fn min_throws(&self) -> Option<u64> {
        self.outcome.throws()
    }

    /// The highest cell on which a token can rest: the last one, if the board can be won.
    pub fn furthest_cell(&self) -> u64 {
        match self.outcome {
            Outcome::Won { .. } => self.board.size(),
            Outcome::Stuck { furthest } => furthest,
        }
    }

    /// The throws of one shortest game, made as they are asked for. Empty if there is none.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.outcome.steps(self.board)
    }

    /// If asked for: for each cell from 0 to the last, the fewest throws to finish from it.
    pub fn distances(&self) -> Option<&[Option<u32>]> {
        self.distances.as_deref()
    }

    /// If asked for: how many different lists of steps are shortest, in decimal digits.
    pub fn shortest_games(&self) -> Option<&str> {
        self.shortest_games.as_deref()
    }

    /// The board's warnings and, if it cannot be won, one that says what stops a token.
    pub fn warnings(&self) -> Vec<Warning> {
        self.board.warnings_and(self.blocked.clone())
    }
}

/// Where a token can go, for a drawing.
pub(crate) struct Reach {
    /// For each cell, whether a token can land on it or rest there.
    pub touched: Vec<bool>,
    /// The cells, ascending, on which a token can begin a turn and from which it can never finish.
    pub traps: Vec<Cell>,
    pub can_win: bool,
}

/// Takes O(cells x min(cells, highest roll)) time, so callers bound the size first.
pub(crate) fn reach(board: &Board, meter: &Meter) -> Result<Reach, Stop> {
    let states = States::new(board, false, Snakes::Ridden, meter)?;
    let (touched, begins_turn) = general::cells_reached(&states, meter)?;
    let distances = distances::to_finish(&states, meter)?;
    let is_trap = |&cell: &Cell| begins_turn[cell as usize] && distances[cell as usize].is_none();
    let traps = (0..board.size()).filter(is_trap).collect();
    Ok(Reach { touched, traps, can_win: distances[board.start() as usize].is_some() })
}

#[cfg(test)]
mod tests;
