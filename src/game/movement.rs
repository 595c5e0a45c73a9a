//! The one rule that moves a token. Paths, games and statistics all come from it.

use super::{Board, Cell, Overshoot};
use crate::meter::{Meter, Stop};

/// One throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The sum of the dice.
    pub roll: u64,
    /// The cell that the token left.
    pub from: u64,
    /// Where the roll put it. Equal to `from` if it had to stay.
    pub landed: u64,
    /// Where it came to rest: above `landed` after a ladder, below it after a snake.
    pub to: u64,
}

impl Board {
    /// Moves a token, looking its jump up in O(log J).
    pub(crate) fn throw(&self, from: Cell, roll: u64) -> Step {
        let jumps = self.jumps();
        self.step(from, roll, |cell| jumps.starting_on(cell).map_or(cell, |at| jumps.get(at).to))
    }

    /// The cell on which a roll lands, or `None` if the token must stay.
    #[inline]
    pub(crate) fn landing(&self, from: Cell, roll: u64) -> Option<Cell> {
        let (aim, last) = (from + roll, self.size());
        match self.rules.overshoot {
            _ if aim <= last => Some(aim),
            Overshoot::Stay => None,
            Overshoot::Win => Some(last),
            Overshoot::Bounce => Some(last.saturating_sub(aim - last).max(1)),
        }
    }

    #[inline]
    fn step(&self, from: Cell, roll: u64, follow_jump: impl Fn(Cell) -> Cell) -> Step {
        match self.landing(from, roll) {
            Some(landed) => Step { roll, from, landed, to: follow_jump(landed) },
            None => Step { roll, from, landed: from, to: from },
        }
    }
}

/// A board laid out cell by cell, so that a move costs O(1). Callers bound the size first.
#[derive(Debug, Clone)]
pub(crate) struct Track<'a> {
    pub board: &'a Board,
    /// 0 where no jump starts, so that the allocator's zeroed pages need no filling.
    jump_ends: Vec<u32>,
}

impl<'a> Track<'a> {
    pub fn new(board: &'a Board, meter: &Meter) -> Result<Self, Stop> {
        meter.spend(board.size() as usize)?;
        let mut jump_ends = vec![0; board.size() as usize + 1];
        for jump in board.jumps().iter() {
            jump_ends[jump.from as usize] = jump.to as u32;
        }
        Ok(Self { board, jump_ends })
    }

    #[inline]
    pub fn throw(&self, from: Cell, roll: u64) -> Step {
        self.board.step(from, roll, |cell| self.follow_jump(cell))
    }

    /// Where a token that lands on `cell` comes to rest.
    #[inline]
    pub fn follow_jump(&self, cell: Cell) -> Cell {
        match self.jump_ends[cell as usize] {
            0 => cell,
            end => end.into(),
        }
    }
}
