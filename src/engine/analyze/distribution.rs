//! The chance of finishing on each throw.

use super::walk::Walk;
use crate::engine::markov::{Graph, dot};
use crate::meter::{Meter, Stop};

const LAST_THROW: usize = 10_000;
/// The list ends when this share of all finishing games is left.
const SMALL_TAIL: f64 = 1e-9;
/// Figures this close are taken as equal, so that rounding cannot break an exact tie.
const TIE: f64 = 1e-12;

#[derive(Debug)]
pub(crate) struct Distribution {
    /// Entry `t` is the chance of finishing on exactly throw `t`.
    pub chances: Vec<f64>,
    /// The chance of finishing later than the list reaches.
    pub tail: f64,
}

impl Distribution {
    /// `finishing` is the chance of ever finishing from each cell.
    pub(super) fn new(graph: &Graph<'_>, finishing: &[f64], meter: &Meter) -> Result<Self, Stop> {
        let mut walk = Walk::by_throws(graph);
        let (mut chances, mut tail) = (vec![0.0], finishing[graph.start]);
        while tail >= SMALL_TAIL * finishing[graph.start] && chances.len() <= LAST_THROW {
            chances.push(walk.step(meter)?.min(1.0));
            tail = dot(&walk.chances, finishing).min(1.0);
        }
        // Entries that tie for the top are made equal, so that the list agrees with its mode.
        let top = chances.iter().copied().fold(0.0, f64::max);
        chances.iter_mut().filter(|chance| **chance >= top * (1.0 - TIE)).for_each(|c| *c = top);
        Ok(Self { chances, tail })
    }

    /// The most likely number of throws, the lowest on a tie.
    pub fn mode(&self) -> Option<usize> {
        let top = self.chances.iter().copied().fold(0.0, f64::max);
        self.chances.iter().position(|&chance| chance == top && top > 0.0)
    }

    /// The first throw by which the chance of having finished reaches `level`.
    pub fn quantile(&self, level: f64) -> Option<usize> {
        let mut so_far = 0.0;
        self.chances.iter().position(|chance| {
            so_far += chance;
            so_far >= level - TIE
        })
    }
}
