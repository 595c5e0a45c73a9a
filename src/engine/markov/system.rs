//! The linear system `x = b + Q x` over a chain's live cells.
//!
//! Only a few cells, the *hubs*, are ever entered from above. Between hubs a token only moves up,
//! so one sweep down the board settles every other cell, and only the hubs need elimination.

use super::elimination::Elimination;
use super::{Graph, add_scaled};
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
            meter.spend(sweep.cost(LANES))?;
            let mut values = vec![[0.0; LANES]; graph.last + 1];
            hubs.iter().enumerate().for_each(|(lane, &hub)| values[hub][lane] = 1.0);
            let chances = sweep.until_next_hub(&mut values, |_| [0.0; LANES]);
            for (row, chances) in moves.chunks_exact_mut(count).zip(chances) {
                row[block * LANES..][..hubs.len()].copy_from_slice(&chances[..hubs.len()]);
            }
        }
        meter.spend(3 * sweep.cost(1))?;
        let mut has_ended: Vec<_> =
            (0..=graph.last).map(|cell| [f64::from(!graph.is_live(cell))]).collect();
        let exits = sweep.until_next_hub(&mut has_ended, |_| [0.0]).into_flattened();
        Ok(Self { elimination: Elimination::new(moves, exits, meter)?, sweep })
    }

    /// From each cell, the expected sum of `reward` over the cells that throws are made from,
    /// for `N` rewards at once.
    pub fn totals<const N: usize>(
        &self,
        reward: impl Fn(usize) -> [f64; N] + Copy,
        meter: &Meter,
    ) -> Result<Vec<[f64; N]>, Stop> {
        let Self { sweep, elimination } = self;
        meter.spend(2 * sweep.cost(N) + sweep.hubs.len().pow(2) * (1 + N / 4))?;
        let mut values = vec![[0.0; N]; sweep.graph.last + 1];
        let mut at_hubs = sweep.until_next_hub(&mut values, reward);
        elimination.solve(&mut at_hubs);
        sweep.hubs.iter().zip(at_hubs).for_each(|(&hub, value)| values[hub] = value);
        sweep.settle(&mut values, reward);
        Ok(values)
    }

    /// [`totals`](Self::totals) for one reward.
    pub fn total(&self, reward: impl Fn(usize) -> f64, meter: &Meter) -> Result<Vec<f64>, Stop> {
        Ok(self.totals(|cell| [reward(cell)], meter)?.into_flattened())
    }

    /// How many throws one game makes from each cell, on average.
    pub fn visits(&self) -> Vec<f64> {
        let Sweep { graph, hubs, others } = &self.sweep;
        let mut at_hubs: Vec<f64> = hubs.iter().map(|&hub| f64::from(hub == graph.start)).collect();
        self.elimination.solve_transposed(&mut at_hubs);

        let mut visits = vec![0.0; graph.last + 1];
        let mut arrivals = visits.clone();
        let mut leave = |cell: usize, times: f64, arrivals: &mut [f64]| {
            visits[cell] = times;
            graph.moves(cell).for_each(|(to, chance)| arrivals[to] += times * chance);
        };
        hubs.iter().zip(at_hubs).for_each(|(&hub, times)| leave(hub, times, &mut arrivals));
        for &(cell, throws_per_stay) in others {
            leave(cell, arrivals[cell] * throws_per_stay, &mut arrivals);
        }
        visits
    }
}

struct Sweep<'a> {
    graph: &'a Graph<'a>,
    /// The start, and the live cells that are entered from above. Ascending.
    hubs: Vec<usize>,
    /// The other live cells, ascending, each with the mean number of throws to get off it.
    others: Vec<(usize, f64)>,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph<'a>) -> Self {
        let mut is_hub = vec![false; graph.last + 1];
        is_hub[graph.start] = true;
        let (mut hubs, mut others) = (Vec::new(), Vec::with_capacity(graph.last));
        for cell in (0..graph.last).rev().filter(|&cell| graph.is_live(cell)) {
            let mut leaving = 0.0;
            for (to, chance) in graph.moves(cell).filter(|&(to, _)| to != cell) {
                is_hub[to] |= to < cell;
                leaving += chance;
            }
            if is_hub[cell] { hubs.push(cell) } else { others.push((cell, 1.0 / leaving)) }
        }
        hubs.reverse();
        others.reverse();
        Self { graph, hubs, others }
    }

    fn cost(&self, lanes: usize) -> usize {
        self.graph.last * (self.graph.rolls.len() + 3) * (4 + lanes) / 5
    }

    /// Finds the other cells' values from those of the hubs, the traps and the last cell.
    fn settle<const N: usize>(&self, values: &mut [[f64; N]], reward: impl Fn(usize) -> [f64; N]) {
        for &(cell, throws_per_stay) in self.others.iter().rev() {
            values[cell] = [0.0; N]; // A throw that stays is counted by `throws_per_stay`.
            values[cell] =
                self.after_throw(cell, values, reward(cell)).map(|x| x * throws_per_stay);
        }
    }

    /// For each hub, the rewards until a token next meets a hub or ends, plus the value there.
    fn until_next_hub<const N: usize>(
        &self,
        values: &mut [[f64; N]],
        reward: impl Fn(usize) -> [f64; N] + Copy,
    ) -> Vec<[f64; N]> {
        self.settle(values, reward);
        self.hubs.iter().map(|&hub| self.after_throw(hub, values, reward(hub))).collect()
    }

    #[inline]
    fn after_throw<const N: usize>(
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
