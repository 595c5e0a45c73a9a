//! Carries a token's chances along the graph's transitions, a throw at a time, under any rules.

use crate::engine::markov::{Graph, NEGLIGIBLE};
use crate::game::LONGEST_TURN;
use crate::meter::{Meter, Stop};

/// The cost of a cell in one throw, in the meter's units. A transition costs 1.
const CELL_COST: usize = 5;
/// How often the walk looks whether it has become steady.
const THROWS_BETWEEN_LOOKS: usize = 16;
/// How closely every chance must shrink by one factor, for the walk to count as steady.
const STEADY: f64 = 2e-14;
/// A chance this much smaller than that of finishing on the latest throw has no say in that.
const TINY_SHARE: f64 = 1e-30;

/// For each cell, entry `n` is the chance of coming to it by a transition that ends `n` throws from
/// now.
type Arriving = Vec<[f64; LONGEST_TURN as usize + 1]>;

pub(super) struct Walk<'a> {
    graph: &'a Graph<'a>,
    /// The chance of ever finishing from each cell.
    finishing: &'a [f64],
    arriving: Arriving,
    throws: usize,
    /// The chance of finishing on the latest throw, and that of finishing later.
    latest: (f64, f64),
    /// Once a throw shrinks every chance by one factor, so does each later throw.
    steady_factor: Option<f64>,
}

impl<'a> Walk<'a> {
    pub fn new(graph: &'a Graph<'a>, finishing: &'a [f64]) -> Self {
        let mut arriving: Arriving = vec![Default::default(); graph.last + 1];
        arriving[graph.start][0] = 1.0;
        Self {
            graph,
            finishing,
            arriving,
            throws: 0,
            latest: (0.0, finishing[graph.start]),
            steady_factor: None,
        }
    }

    /// Makes a throw, and returns the chance of finishing on it and that of finishing later.
    pub fn step(&mut self, meter: &Meter) -> Result<(f64, f64), Stop> {
        let (finished, left) = self.latest;
        if let Some(factor) = self.steady_factor {
            self.latest = (finished * factor, left * factor);
            return Ok(self.latest);
        }
        meter.spend(self.graph.transition_count() + CELL_COST * self.graph.last)?;
        self.throws += 1;
        let before =
            self.throws.is_multiple_of(THROWS_BETWEEN_LOOKS).then(|| self.arriving.clone());
        self.throw();
        let factor = self.latest.1 / left;
        self.steady_factor =
            before.filter(|before| self.has_shrunk(before, factor)).map(|_| factor);
        Ok(self.latest)
    }

    fn throw(&mut self) {
        let (graph, arriving) = (self.graph, self.arriving.as_mut_slice());
        for cell in 0..graph.last {
            let chance = arriving[cell][0];
            for next in if chance < NEGLIGIBLE { &[] } else { graph.transitions(cell) } {
                arriving[next.to as usize][usize::from(next.throws)] += chance * next.chance;
            }
        }
        arriving.iter_mut().for_each(|later| *later = [later[1], later[2], later[3], 0.0]);
        let finished = std::mem::take(&mut arriving[graph.last][0]);
        let left = arriving
            .iter()
            .zip(self.finishing)
            .map(|(chances, finishing)| chances.iter().sum::<f64>() * finishing);
        self.latest = (finished, left.sum());
    }

    fn has_shrunk(&self, before: &Arriving, factor: f64) -> bool {
        let no_say = TINY_SHARE * self.latest.0;
        before.iter().zip(&self.arriving).zip(self.finishing).all(|((before, after), finishing)| {
            before.iter().zip(after).all(|(before, after)| {
                (after - before * factor).abs() * finishing <= STEADY * after * finishing + no_say
            })
        })
    }
}
