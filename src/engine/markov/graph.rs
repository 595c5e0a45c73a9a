//! The graph of moves, and which cells a token can reach and finish from.

use crate::game::{Board, Cell, Position, Throw, Track};
use crate::meter::{Meter, Stop};

/// Cells are indices here, from 0 to `last`.
pub(crate) struct Graph<'a> {
    pub track: Track<'a>,
    pub start: usize,
    pub last: usize,
    /// The possible rolls, ascending.
    pub rolls: Vec<u64>,
    pub chances: Vec<f64>,
    /// Where each roll leads, a row for each cell below the last.
    targets: Vec<u32>,
    /// The fewest throws from the start to rest on each cell.
    pub throws_from_start: Vec<Option<u32>>,
    /// The fewest throws to finish from each cell that a token can reach.
    pub throws_to_finish: Vec<Option<u32>>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board, meter: &Meter) -> Result<Self, Stop> {
        meter.spend(7 * board.move_count() as usize + 30 * board.size() as usize)?;
        let track = Track::new(board, meter)?;
        let (start, last) = (board.start() as usize, board.size() as usize);
        let rolls: Vec<u64> = board.dice().rolls().collect();
        let chances = board.dice().throws().map(|(_, chance)| chance).collect();
        let mut targets = Vec::with_capacity(last * rolls.len());
        for from in 0..board.size() {
            targets.extend(
                rolls
                    .iter()
                    .map(|&roll| track.throw(Position::at(from), Throw::of(roll)).step.to as u32),
            );
        }

        let row = |cell: usize| targets.chunks(rolls.len()).nth(cell).unwrap_or_default();
        let throws_from_start =
            distances(last, start, |cell| row(cell).iter().map(|&to| to as usize));

        // The moves into each cell, as linked lists of (source, next entry).
        let mut first_into = vec![u32::MAX; last + 1];
        let mut moves_into = Vec::with_capacity(targets.len());
        for from in (0..last).filter(|&from| throws_from_start[from].is_some()) {
            for &to in row(from) {
                let next = std::mem::replace(&mut first_into[to as usize], moves_into.len() as u32);
                moves_into.push((from as u32, next));
            }
        }
        let entry = |index: u32| moves_into.get(index as usize);
        let throws_to_finish = distances(last, last, |cell| {
            std::iter::successors(entry(first_into[cell]), |&&(_, next)| entry(next))
                .map(|&(from, _)| from as usize)
        });
        Ok(Self {
            track,
            start,
            last,
            rolls,
            chances,
            targets,
            throws_from_start,
            throws_to_finish,
        })
    }

    /// Where each roll leads from `cell`, with its chance.
    #[inline]
    pub fn moves(&self, cell: usize) -> impl Iterator<Item = (usize, f64)> {
        let row = &self.targets[cell * self.rolls.len()..][..self.rolls.len()];
        row.iter().zip(&self.chances).map(|(&to, &chance)| (to as usize, chance))
    }

    /// Where each roll lands from `cell`, before any jump, with its chance. Stays are left out.
    #[inline]
    pub fn landings(&self, cell: usize) -> impl Iterator<Item = (usize, f64)> {
        self.rolls.iter().zip(&self.chances).filter_map(move |(&roll, &chance)| {
            Some((self.track.board.landing(cell as Cell, roll)? as usize, chance))
        })
    }

    pub fn min_throws(&self) -> Option<u64> {
        self.throws_from_start[self.last].map(u64::from)
    }

    /// Whether a token can rest on `cell`, has not finished, and still can.
    pub fn is_live(&self, cell: usize) -> bool {
        cell != self.last && self.throws_to_finish[cell].is_some()
    }

    /// The cells, ascending, on which a token can rest and from which it can never finish.
    pub fn traps(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.last).filter(|&cell| self.throws_from_start[cell].is_some() && !self.is_live(cell))
    }
}

fn distances<I: Iterator<Item = usize>>(
    last: usize,
    origin: usize,
    neighbours: impl Fn(usize) -> I,
) -> Vec<Option<u32>> {
    let mut distances = vec![None; last + 1];
    distances[origin] = Some(0);
    let mut queue = Vec::with_capacity(last + 1);
    queue.push((origin, 0));
    let mut head = 0;
    while let Some(&(cell, distance)) = queue.get(head) {
        for next in neighbours(cell) {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push((next, distance + 1));
            }
        }
        head += 1;
    }
    distances
}
