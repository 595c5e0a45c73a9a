//! The linear system `x = b + Q x` over a chain's live cells.
//!
//! Only a few cells, the *hubs*, are ever entered from above. Between hubs a token only moves up,
//! so one sweep down the board settles every other cell, and only the hubs need elimination.

use super::elimination::Elimination;
use super::{Graph, add_scaled, check_finite};
use crate::game::Cause;
use crate::meter::{Meter, Stop};

/// How many columns of the hubs' matrix one sweep finds.
const LANES: usize = 8;

pub(crate) struct System<'a> {
    sweep: Sweep<'a>,
    elimination: Elimination,
}

impl<'a> System<'a> {
    /// The chain's start must be live.
    pub fn new(graph: &'a Graph<'a>, meter: &Meter) -> Result<Self, Cause> {
        let sweep = Sweep::new(graph);
        let count = sweep.hubs.len();
        let mut moves = vec![0.0; count * count];
        for (block, hubs) in sweep.hubs.chunks(LANES).enumerate() {
            // A token above the highest cell that leads to these hubs meets another hub first.
            let top = hubs.iter().map(|&hub| sweep.highest_into[hub]).max().unwrap_or_default();
            meter.spend(
                sweep.cost(LANES) * (top + 1) / graph.last + LANES * (graph.last + count) / 4,
            )?;
            let mut values = vec![[0.0; LANES]; graph.last + 1];
            hubs.iter().enumerate().for_each(|(lane, &hub)| values[hub][lane] = 1.0);
            let chances = sweep.until_next_hub(&mut values, top, |_| [0.0; LANES]);
            for (row, chances) in moves.chunks_exact_mut(count).zip(chances) {
                row[block * LANES..][..hubs.len()].copy_from_slice(&chances[..hubs.len()]);
            }
        }
        meter.spend(3 * sweep.cost(1))?;
        let mut has_ended: Vec<_> =
            (0..=graph.last).map(|cell| [f64::from(!graph.is_live(cell))]).collect();
        let exits = sweep.until_next_hub(&mut has_ended, graph.last, |_| [0.0]).into_flattened();
        Ok(Self { elimination: Elimination::new(moves, exits, meter)?, sweep })
    }

    /// From each cell, the expected sum of `reward` over the cells that transitions are made from,
    /// for `N` rewards at once.
    pub fn totals<const N: usize>(
        &self,
        reward: impl Fn(usize) -> [f64; N] + Copy,
        meter: &Meter,
    ) -> Result<Vec<[f64; N]>, Stop> {
        let Self { sweep, elimination } = self;
        meter.spend(2 * sweep.cost(N) + sweep.hubs.len().pow(2) * (1 + N / 4))?;
        let mut values = vec![[0.0; N]; sweep.graph.last + 1];
        let mut at_hubs = sweep.until_next_hub(&mut values, sweep.graph.last, reward);
        elimination.solve(&mut at_hubs);
        sweep.hubs.iter().zip(at_hubs).for_each(|(&hub, value)| values[hub] = value);
        sweep.settle(&mut values, sweep.graph.last, reward);
        Ok(values)
    }

    /// [`totals`](Self::totals) for one reward.
    pub fn total(&self, reward: impl Fn(usize) -> f64, meter: &Meter) -> Result<Vec<f64>, Stop> {
        Ok(self.totals(|cell| [reward(cell)], meter)?.into_flattened())
    }

    /// From each safe cell, the mean number of throws to finish.
    pub fn means(&self, meter: &Meter) -> Result<Vec<f64>, Stop> {
        let graph = self.sweep.graph;
        if graph.board().rules().three_sixes.is_none() {
            return self.total(|_| 1.0, meter);
        }
        let throws = |cell| {
            graph.transitions(cell).iter().map(|next| next.chance * f64::from(next.throws)).sum()
        };
        self.total(throws, meter)
    }

    /// From each cell in scope, the chance of ever finishing.
    pub fn finishing(&self, meter: &Meter) -> Result<Vec<f64>, Cause> {
        let graph = self.sweep.graph;
        let mut chances = vec![0.0; graph.last + 1];
        if (0..graph.last).any(|cell| graph.is_live(cell) && !graph.is_safe(cell)) {
            let wins_now = |cell| {
                graph.moves(cell).filter(|next| next.0 == graph.last).map(|next| next.1).sum()
            };
            chances = self.total(wins_now, meter)?;
            check_finite(&chances)?;
        }
        for (cell, chance) in chances.iter_mut().enumerate() {
            if graph.throws_to_finish[cell].is_some() {
                *chance = if graph.is_safe(cell) { 1.0 } else { uncertain(*chance) };
            }
        }
        Ok(chances)
    }

    /// How many transitions one game makes from each cell, on average.
    pub fn visits(&self) -> Vec<f64> {
        let Sweep { graph, hubs, others, .. } = &self.sweep;
        let mut at_hubs: Vec<f64> = hubs.iter().map(|&hub| f64::from(hub == graph.start)).collect();
        self.elimination.solve_transposed(&mut at_hubs);

        let mut visits = vec![0.0; graph.last + 1];
        let mut arrivals = visits.clone();
        let mut leave = |cell: usize, times: f64, arrivals: &mut [f64]| {
            visits[cell] = times;
            graph.moves(cell).for_each(|(to, chance)| arrivals[to] += times * chance);
        };
        hubs.iter().zip(at_hubs).for_each(|(&hub, times)| leave(hub, times, &mut arrivals));
        for &(cell, tries) in others {
            leave(cell, arrivals[cell] * tries, &mut arrivals);
        }
        visits
    }
}

/// Rounding must not deny the traps, nor the way past them.
fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1_f64.next_down())
}

struct Sweep<'a> {
    graph: &'a Graph<'a>,
    /// The start, and the live cells that are entered from above. Ascending.
    hubs: Vec<usize>,
    /// The other live cells, ascending, each with the mean number of transitions to get off it.
    others: Vec<(usize, f64)>,
    /// For each cell, the highest live one that leads to it.
    highest_into: Vec<usize>,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph<'a>) -> Self {
        let mut highest_into = vec![0; graph.last + 1];
        let (mut hubs, mut others) = (Vec::new(), Vec::with_capacity(graph.last));
        for cell in (0..graph.last).rev().filter(|&cell| graph.is_live(cell)) {
            let mut leaving = 0.0;
            for (to, chance) in graph.moves(cell).filter(|&(to, _)| to != cell) {
                highest_into[to] = highest_into[to].max(cell);
                leaving += chance;
            }
            if highest_into[cell] > cell || cell == graph.start {
                hubs.push(cell)
            } else {
                others.push((cell, 1.0 / leaving))
            }
        }
        hubs.reverse();
        others.reverse();
        Self { graph, hubs, others, highest_into }
    }

    fn cost(&self, lanes: usize) -> usize {
        (self.graph.transition_count() + 3 * self.graph.last) * (4 + lanes) / 5
    }

    /// Finds the values of the other cells up to `top` from those of the hubs, the traps and the last cell.
    fn settle<const N: usize>(
        &self,
        values: &mut [[f64; N]],
        top: usize,
        reward: impl Fn(usize) -> [f64; N],
    ) {
        let count = self.others.partition_point(|&(cell, _)| cell <= top);
        for &(cell, tries) in self.others[..count].iter().rev() {
            values[cell] = [0.0; N]; // A transition that stays is counted by `tries`.
            values[cell] = self.after_transition(cell, values, reward(cell)).map(|x| x * tries);
        }
    }

    /// For each hub, the rewards until a token next meets a hub or ends, plus the value there.
    fn until_next_hub<const N: usize>(
        &self,
        values: &mut [[f64; N]],
        top: usize,
        reward: impl Fn(usize) -> [f64; N] + Copy,
    ) -> Vec<[f64; N]> {
        self.settle(values, top, reward);
        self.hubs.iter().map(|&hub| self.after_transition(hub, values, reward(hub))).collect()
    }

    #[inline]
    fn after_transition<const N: usize>(
        &self,
        cell: usize,
        values: &[[f64; N]],
        mut sum: [f64; N],
    ) -> [f64; N] {
        for (to, chance) in self.graph.moves(cell) {
            add_scaled(&mut sum, chance, &values[to]);
        }
        sum
    }
}
