//! A shortcut for most rules: carries the chance of being on each cell forward, a throw or a turn
//! at a time, as a convolution with the dice.

use super::{Graph, NEGLIGIBLE, add_scaled};
use crate::game::{Cell, Position, Rules};
use crate::meter::{Meter, Stop};

/// The cost of a step besides its loops, in the meter's units.
const STEP_COST: usize = 50;
/// This many cells stay in the processor's first cache while every roll passes over them.
const BLOCK: usize = 1024;

/// A throw is a convolution with the dice, which vectorises, then a few corrections.
pub(crate) struct Convolution {
    /// The chance of being on each cell below the last.
    pub chances: Vec<f64>,
    /// The chance of each `cell + roll`.
    aims: Vec<f64>,
    rolls: Vec<(usize, f64)>,
    /// Aims that come to rest elsewhere, by a jump or an overshoot: `(aim, rest)`.
    detours: Vec<(usize, usize)>,
    /// Cells with a chance of having to stay.
    stays: Vec<(usize, f64)>,
    /// Where a token on cell 0 goes, since rules of entry may apply there.
    entries: Vec<(usize, f64)>,
    extra_throws: Option<ExtraThrows>,
}

impl Convolution {
    /// `None` if the rules do not allow the shortcut, here and below.
    pub fn by_throws(graph: &Graph<'_>) -> Option<Self> {
        // A new rule does not compile until it is placed here.
        let Rules {
            three_sixes,
            // A throw honours these.
            start: _,
            faces: _,
            dice: _,
            weights: _,
            overshoot: _,
            chain: _,
            lenient: _,
            entry_rolls: _,
            entry_move: _,
            // These do not change where a lone token goes.
            extra_turn: _,
            doubles: _,
            bump: _,
            play_on: _,
            duplicates: _,
            strict: _,
        } = graph.board().rules();
        three_sixes.is_none().then(|| Self::new(graph, graph.turns.throws.len(), None))
    }

    /// The only throw that may earn another is the highest.
    pub fn by_turns(graph: &Graph<'_>) -> Option<Self> {
        let (board, throws) = (graph.board(), &graph.turns.throws);
        match throws.iter().position(|&(throw, _)| board.earns_another(throw)) {
            None => Self::by_throws(graph),
            Some(top) if top + 1 == throws.len() && board.rules().three_sixes.is_none() => {
                Some(Self::new(graph, top, Some(ExtraThrows::new(graph))))
            }
            Some(_) => None,
        }
    }

    fn new(graph: &Graph<'_>, throw_count: usize, extra_throws: Option<ExtraThrows>) -> Self {
        let (board, last) = (graph.board(), graph.last);
        let mut rolls: Vec<(usize, f64)> = Vec::new();
        for &(throw, chance) in &graph.turns.throws[..throw_count] {
            // Rolls of twice the board and more all end alike.
            match (rolls.last_mut(), (throw.roll as usize).min(2 * last)) {
                (Some((previous, sum)), roll) if *previous == roll => *sum += chance,
                (_, roll) => rolls.push((roll, chance)),
            }
        }
        let aims = vec![0.0; last + 1 + rolls.last().map_or(0, |&(roll, _)| roll)];
        let rest =
            |aim| Some(graph.turns.track.follow_jump(board.landing_toward(aim as Cell)?) as usize);
        let detours = (1..aims.len()).filter_map(|aim| Some((aim, rest(aim)?)));
        let staying = |cell| rolls.iter().filter(move |r| rest(cell + r.0).is_none()).map(|r| r.1);
        let stays = (0..last).map(|cell| (cell, staying(cell).sum()));
        let mut entries: Vec<_> = graph.moves(0).take(throw_count).collect();
        entries.sort_by_key(|&(to, _)| to);
        super::turns::merge(&mut entries, |entry| (entry.0, &mut entry.1));
        Self {
            chances: (0..last).map(|cell| f64::from(cell == graph.start)).collect(),
            detours: detours.filter(|(aim, rest)| aim != rest).collect(),
            stays: stays.filter(|&(_, chance)| chance > 0.0).collect(),
            entries,
            aims,
            rolls,
            extra_throws,
        }
    }

    /// Makes one throw or turn, and returns the chance of finishing on it.
    pub fn step(&mut self, meter: &Meter) -> Result<f64, Stop> {
        let last = self.chances.len();
        let passes = self.extra_throws.as_ref().map_or(0, |extra| 1 + extra.doublings.len());
        meter.spend(
            STEP_COST
                + 2 * self.detours.len()
                + self.rolls.len() * (4 + last / 4)
                + last * (2 + 2 * passes),
        )?;
        let finished_early = self.extra_throws.as_ref().map(|extra| extra.play(&mut self.chances));

        let off_board = std::mem::take(&mut self.chances[0]);
        self.aims.fill(0.0);
        for (block, chances) in self.chances.chunks(BLOCK).enumerate() {
            for &(roll, chance) in &self.rolls {
                add_scaled(&mut self.aims[block * BLOCK + roll..], chance, chances);
            }
        }
        // All are lifted before any is put down, since a jump may end on another's start.
        let lift = |&(aim, _): &(usize, usize)| std::mem::take(&mut self.aims[aim]);
        let lifted: Vec<f64> = self.detours.iter().map(lift).collect();
        self.detours.iter().zip(lifted).for_each(|(&(_, rest), chance)| self.aims[rest] += chance);
        for &(cell, chance) in &self.stays {
            self.aims[cell] += chance * self.chances[cell];
        }
        self.entries.iter().for_each(|&(to, chance)| self.aims[to] += chance * off_board);
        for (chance, &next) in self.chances.iter_mut().zip(&self.aims) {
            *chance = if next < NEGLIGIBLE { 0.0 } else { next };
        }
        Ok(self.aims[last] + finished_early.unwrap_or_default())
    }
}

/// The run of highest rolls that opens a turn under `extra_turn`.
///
/// With `A` for one such roll, runs of every length sum to `(1 + A)(1 + A^2)(1 + A^4)...`, so a
/// few passes cover them however likely the roll is.
struct ExtraThrows {
    /// The chance of 1, 2, 4, ... highest rolls in a row, and where they lead from each cell.
    doublings: Vec<(f64, Vec<u32>)>,
}

impl ExtraThrows {
    fn new(graph: &Graph<'_>) -> Self {
        let top = graph.turns.throws.len() - 1;
        let (throw, chance) = graph.turns.throws[top];
        let other_rolls: f64 = graph.turns.throws[..top].iter().map(|&(_, chance)| chance).sum();
        // Near 1, the chance is known better by its complement.
        let log_chance = if other_rolls < 0.5 { (-other_rolls).ln_1p() } else { chance.ln() };
        let once = |cell| graph.turns.track.throw(Position::at(cell as Cell), throw).step.to as u32;
        let mut doublings = vec![(log_chance.exp(), (0..graph.last).map(once).collect::<Vec<_>>())];
        for run in std::iter::successors(Some(2.0), |run| Some(run * 2.0)) {
            let chance = (log_chance * run).exp();
            // With one possible roll, a run longer than the board is a loop that never ends.
            if chance < 1e-30 || top == 0 && run > graph.last as f64 {
                break;
            }
            let half = &doublings[doublings.len() - 1].1;
            let ends = half.iter().map(|&end| *half.get(end as usize).unwrap_or(&end)).collect();
            doublings.push((chance, ends));
        }
        Self { doublings }
    }

    /// Turns `chances` into the expected throws from each cell in this turn, and returns the
    /// chance of finishing on a highest roll.
    fn play(&self, chances: &mut [f64]) -> f64 {
        let mut before = Vec::new();
        for (chance, ends) in &self.doublings {
            chances.clone_into(&mut before);
            for (&end, before) in ends.iter().zip(&before) {
                if let Some(after) = chances.get_mut(end as usize) {
                    *after += chance * before;
                }
            }
        }
        let (chance, ends) = &self.doublings[0];
        let finishes = ends.iter().zip(&*chances).filter(|(end, _)| **end as usize == ends.len());
        chance * finishes.map(|(_, throws)| throws).sum::<f64>()
    }
}
