//! The graph that the general search walks: every position of a lone token, and every move.

use super::Snakes;
use crate::game::{Board, Cell, LONGEST_TURN, Leg, Move, Penalty, Position, Throw, Track};
use crate::meter::{Meter, Stop};

/// The cost of trying one throw, and of keeping track of one state, in the meter's units.
const THROW_COST: usize = 5;
const STATE_COST: usize = 6;

/// A state is a cell and a streak, numbered so that arrays can hold them.
///
/// Where a turn began is not kept. Only `"undo"` asks for it, and that leads back to a state that
/// the token has been in, so it is left out.
pub(super) struct States<'a> {
    pub board: &'a Board,
    /// Ascending, each with the number of throws that it stands for.
    pub throws: Vec<(Throw, u64)>,
    /// How many states each cell has.
    pub streaks: u8,
    track: Track<'a>,
    /// For each cell, whether a token may stay there rather than climb. Empty if none may.
    may_decline: Vec<bool>,
    snakes: Snakes,
}

impl<'a> States<'a> {
    pub fn new(
        board: &'a Board,
        optional_climb: bool,
        snakes: Snakes,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let streaks = if board.rules().three_sixes.is_some() { LONGEST_TURN } else { 1 };
        meter.spend(STATE_COST * board.size() as usize * usize::from(streaks))?;
        let mut may_decline = Vec::new();
        if optional_climb {
            may_decline.resize(board.size() as usize + 1, false);
            board
                .declared_jumps()
                .iter()
                .for_each(|jump| may_decline[jump.from as usize] = jump.is_ladder());
        }
        let throws = board.kinds_of_throw().collect();
        Ok(Self { board, throws, streaks, track: Track::new(board, meter)?, may_decline, snakes })
    }

    pub fn count(&self) -> usize {
        self.beginning(self.board.size()) + 1
    }

    /// The state of a token that is about to begin a turn on `cell`.
    #[inline]
    pub fn beginning(&self, cell: Cell) -> usize {
        cell as usize * usize::from(self.streaks)
    }

    #[inline]
    pub fn number(&self, position: Position) -> usize {
        self.beginning(position.cell) + usize::from(position.streak)
    }

    #[inline]
    pub fn position(&self, state: usize) -> Position {
        let streaks = usize::from(self.streaks);
        Position { streak: (state % streaks) as u8, ..Position::at((state / streaks) as Cell) }
    }

    /// Reports the work of trying every throw once.
    pub fn spend_on_throws(&self, meter: &Meter) -> Result<(), Stop> {
        meter.spend(STATE_COST + THROW_COST * self.throws.len())
    }

    /// Calls `each` with what a throw can do: at most two moves.
    #[inline(always)]
    pub fn moves(&self, from: Position, throw: Throw, mut each: impl FnMut(&Move)) {
        let made = self.track.throw(from, throw);
        let is_dead_end = self.snakes == Snakes::Avoided && made.step.via() == Some(Leg::Snake);
        if !is_dead_end && made.step.penalty != Some(Penalty::Undo) {
            each(&made);
        }
        if self.may_decline.get(made.step.landed as usize) == Some(&true) && made.has_landed {
            each(&self.board.decline(from, throw));
        }
    }
}
