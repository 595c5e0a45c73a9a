//! Makes a chain's transitions from the turn rule.
//!
//! A transition runs until the rules remember nothing but the token's cell. That is one throw, or
//! a whole turn under `three_sixes`. So the chain has one state a cell under every rule.

use crate::game::{Board, LONGEST_TURN, Move, Position, Throw, Track};
use crate::meter::{Meter, Stop};

/// The cost of a throw, and of merging it with those that end alike, in the meter's units.
const THROW_COST: usize = 5;
const MERGE_COST: usize = 25;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Transition {
    pub chance: f64,
    pub to: u32,
    pub throws: u8,
    pub ends_turn: bool,
}

#[derive(Clone)]
pub(crate) struct Turns<'a> {
    pub track: Track<'a>,
    /// Ascending, with their chances.
    pub throws: Vec<(Throw, f64)>,
}

impl<'a> Turns<'a> {
    pub fn new(board: &'a Board, meter: &Meter) -> Result<Self, Stop> {
        Ok(Self { track: Track::new(board, meter)?, throws: board.dice().throws().collect() })
    }

    /// Shows `visit` each throw of each transition from a position: how many throws that makes,
    /// the chance of getting that far and throwing it, and what it does.
    #[inline]
    pub fn unfold(
        &self,
        from: Position,
        meter: &Meter,
        mut visit: impl FnMut(u8, f64, &Move),
    ) -> Result<(), Stop> {
        let mut throw_from = |count: u8, level: &[(Position, f64)]| {
            let mut next_level = Vec::new();
            for &(position, so_far) in level {
                meter.spend(THROW_COST * self.throws.len())?;
                for &(throw, chance) in &self.throws {
                    let made = self.track.throw(position, throw);
                    visit(count, so_far * chance, &made);
                    if made.next.streak > 0 {
                        next_level.push((made.next, so_far * chance));
                    }
                }
            }
            Ok(next_level)
        };
        let (mut count, mut level) = (1, throw_from(1, &[(from, 1.0)])?);
        while !level.is_empty() {
            meter.spend(MERGE_COST * level.len())?;
            level.sort_by_key(|&(position, _)| position);
            merge(&mut level, |entry| (entry.0, &mut entry.1));
            count += 1;
            level = throw_from(count, &level)?;
        }
        Ok(())
    }

    #[inline]
    pub fn add_transitions(
        &self,
        from: Position,
        list: &mut Vec<Transition>,
        meter: &Meter,
    ) -> Result<(), Stop> {
        // Many turns of several throws end alike. This is the place in `list`, counted from 1, of
        // the one for each cell and number of throws.
        let is_long = self.track.board.rules().three_sixes.is_some();
        let cells = if is_long { self.track.board.size() as usize + 1 } else { 0 };
        let mut places = vec![[0_u32; LONGEST_TURN as usize]; cells];
        self.unfold(from, meter, |throws, chance, made| {
            let to = made.next.cell as u32;
            match places.get_mut(to as usize).map(|places| &mut places[usize::from(throws) - 1]) {
                _ if made.next.streak > 0 => {}
                Some(place) if *place > 0 => list[*place as usize - 1].chance += chance,
                place => {
                    list.push(Transition { chance, to, throws, ends_turn: !made.again });
                    place.into_iter().for_each(|place| *place = list.len() as u32);
                }
            }
        })?;
        meter.spend(cells)
    }
}

/// Joins neighbours that have the same key, adding up their chances.
pub(super) fn merge<T, K: PartialEq>(sorted: &mut Vec<T>, parts: impl Fn(&mut T) -> (K, &mut f64)) {
    sorted.dedup_by(|later, earlier| {
        let ((key, chance), (earlier_key, sum)) = (parts(later), parts(earlier));
        if key == earlier_key {
            *sum += *chance;
        }
        key == earlier_key
    });
}
