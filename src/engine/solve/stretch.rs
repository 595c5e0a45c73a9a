//! Breadth-first search over the stretches between jump starts, for one die with faces 1 to k.
//!
//! Inside a stretch only the furthest token counts, and a division says when it comes within reach
//! of the next jump. It takes O(J log J) time and O(J) memory for J jumps, whatever the size of
//! the board and the die. `docs/algorithms.md` has the proof.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::{Outcome, Path};
use crate::game::{Board, Cell, JumpList, bisect};
use crate::meter::{Meter, Stop};

/// Most jumps are short, so a search looks this many jumps around before it looks everywhere.
const NEARBY: usize = 16;

pub(super) fn search(board: &Board, meter: &Meter) -> Result<Outcome, Stop> {
    let (jumps, last, faces) = (board.jumps(), board.size(), board.dice().highest());
    let mut search = Search {
        jumps,
        last,
        faces,
        arrivals: BinaryHeap::new(),
        handled: vec![Handled::Never; jumps.len() + 1],
        unclaimed: Unclaimed::new(jumps.len()),
        legs: Vec::with_capacity(jumps.len() + 1),
    };
    let start = Leg { throws: 0, roll: 0, parent: 0 };
    search.launch(board.start(), search.stretch_of(board.start(), 0), start);

    let mut furthest = 0;
    while let Some(Arrival { cell, stretch, leg }) = search.arrivals.pop() {
        let stretch = stretch as usize;
        let Some(handled) = search.admit(cell, stretch) else { continue };
        meter.spend(60)?;
        search.handled[stretch] = handled;
        furthest = furthest.max(search.end_of(stretch) - 1);
        let parent = search.legs.len() as u32;
        let throw_to = |landing: Cell| Leg { throws: leg.throws + 1, roll: landing - cell, parent };
        search.legs.push(leg);

        let reach = cell + faces;
        if reach >= last {
            return Ok(search.path_ending_with(throw_to(last)));
        }
        let beyond = search.stretch_of(reach, stretch);
        while let Some(index) = search.unclaimed.claim(stretch, beyond) {
            meter.spend(60)?;
            let jump = jumps.get(index);
            if jump.to == last {
                return Ok(search.path_ending_with(throw_to(jump.from)));
            }
            search.launch(jump.to, search.stretch_of(jump.to, index), throw_to(jump.from));
        }
        let (free_cell, its_stretch) = search.furthest_free(reach, stretch, beyond);
        if free_cell > cell {
            search.launch(free_cell, its_stretch, throw_to(free_cell));
        }
    }
    Ok(Outcome::Stuck { furthest })
}

/// One throw of `roll` after leg `parent`, then highest rolls until `throws` have been made.
#[derive(Clone, Copy)]
struct Leg {
    throws: u64,
    roll: u64,
    parent: u32,
}

/// A token that has come within one throw of the end of its stretch.
struct Arrival {
    cell: Cell,
    stretch: u32,
    leg: Leg,
}

/// The heap gives the earliest arrival first, and of those the furthest.
impl Ord for Arrival {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.leg.throws, self.cell).cmp(&(self.leg.throws, other.cell))
    }
}

impl PartialOrd for Arrival {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Arrival {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Arrival {}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Handled {
    Never,
    Once,
    FromItsLastCell,
}

/// Stretch `i` runs from the start of jump `i - 1` to just before the start of jump `i`, so a
/// token that rests on a start has that jump behind it.
struct Search<'a> {
    jumps: &'a JumpList,
    last: Cell,
    faces: u64,
    arrivals: BinaryHeap<Arrival>,
    handled: Vec<Handled>,
    unclaimed: Unclaimed,
    legs: Vec<Leg>,
}

impl Search<'_> {
    /// The first cell past a stretch: a jump's start, or the last cell.
    #[inline]
    fn end_of(&self, stretch: usize) -> Cell {
        if stretch < self.jumps.len() { self.jumps.get(stretch).from } else { self.last }
    }

    #[inline]
    fn stretch_of(&self, cell: Cell, near: usize) -> usize {
        let is_behind = |index| self.jumps.get(index).from <= cell;
        let count = self.jumps.len();
        let (low, high) = (near.saturating_sub(NEARBY), count.min(near + NEARBY));
        let is_nearby = (low == 0 || is_behind(low - 1)) && (high == count || !is_behind(high));
        bisect(if is_nearby { low..high } else { 0..count }, is_behind)
    }

    /// What handling an arrival would make of its stretch, unless an earlier token dominates it.
    /// Only a token on the stretch's last cell can get further than the first to arrive.
    #[inline]
    fn admit(&self, cell: Cell, stretch: usize) -> Option<Handled> {
        let on_last_cell = cell + 1 == self.end_of(stretch);
        let after = if on_last_cell { Handled::FromItsLastCell } else { Handled::Once };
        (after > self.handled[stretch]).then_some(after)
    }

    /// Sends a token on from `cell` by highest rolls until the end of its stretch is within reach.
    #[inline]
    fn launch(&mut self, cell: Cell, stretch: usize, leg: Leg) {
        let strides = (self.end_of(stretch) - cell - 1) / self.faces;
        let cell = cell + strides * self.faces;
        if self.admit(cell, stretch).is_some() {
            let leg = Leg { throws: leg.throws + strides, ..leg };
            self.arrivals.push(Arrival { cell, stretch: stretch as u32, leg });
        }
    }

    /// The highest cell up to `reach` that starts none of the jumps `first..beyond`, and its stretch.
    #[inline]
    fn furthest_free(&self, reach: Cell, first: usize, beyond: usize) -> (Cell, usize) {
        if self.end_of(beyond - 1) < reach {
            return (reach, beyond);
        }
        let is_before_wall = |index| self.end_of(index) + ((beyond - 1 - index) as u64) < reach;
        let wall = bisect(first..beyond, is_before_wall);
        (self.end_of(wall) - 1, wall)
    }

    fn path_ending_with(&self, mut leg: Leg) -> Outcome {
        let mut path = Path::default();
        while leg.roll != 0 {
            let parent = self.legs[leg.parent as usize];
            path.prepend(self.faces, leg.throws - parent.throws - 1);
            path.prepend(leg.roll, 1);
            leg = parent;
        }
        path.prepend(self.faces, leg.throws);
        Outcome::Won(path)
    }
}

/// The jumps that no token has taken yet, as a union-find that skips the others.
struct Unclaimed {
    next: Vec<u32>,
}

impl Unclaimed {
    fn new(count: usize) -> Self {
        Self { next: (0..=count as u32).collect() }
    }

    /// Takes the first unclaimed jump in `from..end`.
    #[inline]
    fn claim(&mut self, from: usize, end: usize) -> Option<usize> {
        let mut index = from;
        while self.next[index] as usize != index {
            self.next[index] = self.next[self.next[index] as usize];
            index = self.next[index] as usize;
        }
        (index < end).then(|| {
            self.next[index] += 1;
            index
        })
    }
}
