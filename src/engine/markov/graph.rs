//! The graph of a token's moves, and which cells it can reach and finish from.

use super::turns::{Transition, Turns};
use crate::game::{Board, Position};
use crate::meter::{Meter, Stop};

/// The cost of a cell and of a transition, in the meter's units.
const CELL_COST: usize = 30;
const TRANSITION_COST: usize = 5;

/// The cells that a graph has figures for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    FromStart,
    Everywhere,
}

/// Cells are indices here, from 0 to `last`.
#[derive(Clone)]
pub(crate) struct Graph<'a> {
    pub turns: Turns<'a>,
    pub start: usize,
    pub last: usize,
    transitions: Vec<Transition>,
    /// Where the transitions from each cell begin, and then their number.
    rows: Vec<u32>,
    /// The fewest throws from the start to begin a turn on each cell, or to finish.
    pub throws_from_start: Vec<Option<u32>>,
    /// The fewest throws to finish from each cell in scope.
    pub throws_to_finish: Vec<Option<u32>>,
    can_get_trapped: Vec<bool>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board, meter: &Meter) -> Result<Self, Stop> {
        Self::with_scope(board, Scope::FromStart, meter)
    }

    pub fn with_scope(board: &'a Board, scope: Scope, meter: &Meter) -> Result<Self, Stop> {
        let turns = Turns::new(board, meter)?;
        let (start, last) = (board.start() as usize, board.size() as usize);
        let mut transitions = Vec::with_capacity(last * turns.throws.len());
        let mut rows = Vec::with_capacity(last + 2);
        for cell in 0..board.size() {
            rows.push(transitions.len() as u32);
            turns.add_transitions(Position::at(cell), &mut transitions, meter)?;
        }
        rows.extend([transitions.len() as u32; 2]);
        meter.spend(TRANSITION_COST * transitions.len() + CELL_COST * last)?;

        let row = |cell: usize| &transitions[rows[cell] as usize..rows[cell + 1] as usize];
        let forward = |cell| row(cell).iter().map(|next| (next.to as usize, next.throws));
        let throws_from_start = distances(last, [start], forward);
        let in_scope = (0..last)
            .filter(|&cell| scope == Scope::Everywhere || throws_from_start[cell].is_some());

        // The transitions into each cell, as linked lists of (source, throws, next entry).
        let mut first_into = vec![u32::MAX; last + 1];
        let mut entries = Vec::with_capacity(transitions.len());
        for from in in_scope.clone() {
            for (to, throws) in forward(from) {
                let next = std::mem::replace(&mut first_into[to], entries.len() as u32);
                entries.push((from as u32, throws, next));
            }
        }
        let entry = |index: u32| entries.get(index as usize);
        let backward = |cell: usize| {
            std::iter::successors(entry(first_into[cell]), |&&(.., next)| entry(next))
                .map(|&(from, throws, _)| (from as usize, throws))
        };
        let throws_to_finish = distances(last, [last], backward);
        let dead = in_scope.filter(|&cell| throws_to_finish[cell].is_none());
        let can_get_trapped = distances(last, dead, backward).iter().map(Option::is_some).collect();
        Ok(Self {
            turns,
            start,
            last,
            transitions,
            rows,
            throws_from_start,
            throws_to_finish,
            can_get_trapped,
        })
    }

    /// The same graph for one turn: whatever ends it leads to the last cell. `None` if every
    /// transition ends a turn.
    pub(super) fn within_turn(&self) -> Option<Self> {
        self.transitions.iter().any(|transition| !transition.ends_turn).then(|| {
            let (mut transitions, mut rows) = (Vec::new(), vec![0]);
            for cell in 0..=self.last {
                let row = self.transitions(cell).iter();
                let chance =
                    row.clone().filter(|next| next.ends_turn).map(|next| next.chance).sum();
                transitions.extend(row.filter(|next| !next.ends_turn));
                transitions.push(Transition {
                    chance,
                    to: self.last as u32,
                    throws: 1,
                    ends_turn: true,
                });
                rows.push(transitions.len() as u32);
            }
            Self { transitions, rows, ..self.clone() }
        })
    }

    pub fn board(&self) -> &'a Board {
        self.turns.track.board
    }

    #[inline]
    pub fn transitions(&self, cell: usize) -> &[Transition] {
        &self.transitions[self.rows[cell] as usize..self.rows[cell + 1] as usize]
    }

    pub fn transition_count(&self) -> usize {
        self.transitions.len()
    }

    /// Where each transition leads from `cell`, with its chance.
    #[inline]
    pub fn moves(&self, cell: usize) -> impl Iterator<Item = (usize, f64)> {
        self.transitions(cell).iter().map(|next| (next.to as usize, next.chance))
    }

    pub fn min_throws(&self) -> Option<u64> {
        self.throws_from_start[self.last].map(u64::from)
    }

    /// Whether `cell` is in scope, and a token there has not finished but still can.
    pub fn is_live(&self, cell: usize) -> bool {
        cell != self.last && self.throws_to_finish[cell].is_some()
    }

    /// Whether a token on `cell`, which must be in scope, finishes in the end whatever it throws.
    pub fn is_safe(&self, cell: usize) -> bool {
        !self.can_get_trapped[cell]
    }

    /// The cells, ascending, on which a token from the start can begin a turn and from which it
    /// can never finish.
    pub fn traps(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.last).filter(|&cell| self.throws_from_start[cell].is_some() && !self.is_live(cell))
    }
}

/// Dijkstra's search with a ring of buckets, since an edge is 1, 2 or 3 throws long.
fn distances<I: Iterator<Item = (usize, u8)>>(
    last: usize,
    origins: impl IntoIterator<Item = usize>,
    neighbours: impl Fn(usize) -> I,
) -> Vec<Option<u32>> {
    let mut distances = vec![None; last + 1];
    let mut buckets: [Vec<usize>; 4] = Default::default();
    buckets[0].extend(origins.into_iter().inspect(|&origin| distances[origin] = Some(0)));
    let mut distance = 0;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(cell) = buckets[distance as usize % 4].pop() {
            if distances[cell] != Some(distance) {
                continue;
            }
            for (next, throws) in neighbours(cell) {
                let further = distance + u32::from(throws);
                if distances[next].is_none_or(|known| further < known) {
                    distances[next] = Some(further);
                    buckets[further as usize % 4].push(next);
                }
            }
        }
        distance += 1;
    }
    distances
}
