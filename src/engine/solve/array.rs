//! Breadth-first search over an array of cells, for any dice.
//!
//! A bit set holds the cells that a roll has landed on, so one shift and one mask find the new
//! landings among 64 rolls. It takes O(cells x highest roll / 64) time and O(cells) memory.

use super::{Outcome, Path, Snakes};
use crate::game::{Board, Cell, Dice, Position, Throw, Track};
use crate::meter::{Meter, Stop};

/// How many cells are expanded between two reports to the meter.
const BATCH: usize = 256;
/// The cost of expanding a cell, or of trying one roll by the full rule, in the meter's units.
const CELL_COST: usize = 4;

pub(super) fn search(board: &Board, snakes: Snakes, meter: &Meter) -> Result<Outcome, Stop> {
    let track = Track::new(board, meter)?;
    let (last, dice, is_plain) = (board.size(), board.dice(), board.dice().is_plain());
    // On a small board, allocating is much of the work, so the sets share one block.
    let set_words = last.max(dice.highest()) as usize / 64 + 2;
    let mut block = vec![0; 4 * set_words];
    let mut sets = block.chunks_mut(set_words).map(|words| CellSet { words });
    let [mut rolls, mut starts, mut landed, jumped_to] =
        std::array::from_fn(|_| sets.next().unwrap_or_default());
    dice.rolls().for_each(|roll| _ = rolls.insert(roll - 1));
    let rolls = &rolls.words[..dice.highest().div_ceil(64) as usize];

    board.jumps().iter().for_each(|jump| _ = starts.insert(jump.from));
    let mut search = Search { queue: Vec::with_capacity(last as usize), jumped_to, dice, snakes };
    search.queue.push(Visit { cell: board.start() as u32, parent: 0, roll: 0 });
    let mut head = 0;
    while let Some(visit) = search.queue.get(head) {
        let from = Cell::from(visit.cell);
        if head % BATCH == 0 {
            meter.spend(BATCH.min(last as usize) * (CELL_COST + rolls.len()))?;
        }
        if from + dice.highest() < last {
            for (word, &possible) in rolls.iter().enumerate() {
                let first = from + 1 + 64 * word as u64;
                let mut fresh = landed.insert_from(first, possible);
                // With a plain die, the furthest cell that starts no jump dominates nearer ones.
                let free = if is_plain { fresh & !starts.bits_from(first) } else { 0 };
                fresh ^= free;
                while fresh != 0 {
                    let landing = first + u64::from(fresh.trailing_zeros());
                    let to = track.follow_jump(landing);
                    if to == last {
                        return Ok(search.path_ending_with(head, landing - from));
                    }
                    search.visit(head, landing - from, landing, to);
                    fresh &= fresh - 1;
                }
                if let Some(furthest) = free.checked_ilog2() {
                    let landing = first + u64::from(furthest);
                    search.visit(head, landing - from, landing, landing);
                }
            }
        } else {
            // Near the end a roll may overshoot, so each is tried by the full rule.
            meter.spend(CELL_COST * dice.highest() as usize)?;
            for step in dice.throws().map(|(throw, _)| track.throw(Position::at(from), throw).step)
            {
                if step.to == last {
                    return Ok(search.path_ending_with(head, step.roll));
                }
                if step.to != from && landed.insert(step.landed) {
                    search.visit(head, step.roll, step.landed, step.to);
                }
            }
        }
        head += 1;
    }
    let furthest = search.queue.iter().map(|visit| visit.cell).max().unwrap_or_default();
    Ok(Outcome::Stuck { furthest: furthest.into() })
}

struct Visit {
    cell: u32,
    /// The index in the queue of the visit before.
    parent: u32,
    roll: u32,
}

struct Search<'a> {
    queue: Vec<Visit>,
    /// Many jumps may end on one cell, which must not be expanded for each.
    jumped_to: CellSet<'a>,
    dice: &'a Dice,
    snakes: Snakes,
}

impl Search<'_> {
    #[inline]
    fn visit(&mut self, parent: usize, roll: u64, landed: Cell, to: Cell) {
        let is_dead_end = to < landed && self.snakes == Snakes::Avoided;
        if to == landed || !is_dead_end && self.jumped_to.insert(to) {
            self.queue.push(Visit { cell: to as u32, parent: parent as u32, roll: roll as u32 });
        }
    }

    fn path_ending_with(&self, mut index: usize, last_roll: u64) -> Outcome {
        let mut path = Path::default();
        let mut prepend =
            |roll| path.prepend(self.dice.rolling(roll).unwrap_or(Throw::of(roll)), false);
        prepend(last_roll);
        while index != 0 {
            prepend(self.queue[index].roll.into());
            index = self.queue[index].parent as usize;
        }
        Outcome::Won(path)
    }
}

#[derive(Default)]
struct CellSet<'a> {
    words: &'a mut [u64],
}

impl CellSet<'_> {
    /// Whether `cell` is new.
    #[inline]
    fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = (&mut self.words[cell as usize / 64], 1 << (cell % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Bit `i` is cell `first + i`.
    #[inline]
    fn bits_from(&self, first: Cell) -> u64 {
        let pair = &self.words[first as usize / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (first % 64)) as u64
    }

    /// Inserts cell `first + i` for each bit `i` of `cells`, and returns the bits that were new.
    #[inline]
    fn insert_from(&mut self, first: Cell, cells: u64) -> u64 {
        let fresh = cells & !self.bits_from(first);
        let pair = &mut self.words[first as usize / 64..][..2];
        let shifted = u128::from(fresh) << (first % 64);
        (pair[0], pair[1]) = (pair[0] | shifted as u64, pair[1] | (shifted >> 64) as u64);
        fresh
    }
}
