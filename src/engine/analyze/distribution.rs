//! The chance of finishing on each throw.

use super::walk::Walk;
use crate::engine::markov::{Convolution, Graph, TIE, dot};
use crate::meter::{Meter, Stop};

const LAST_THROW: usize = 10_000;
/// The list ends when this share of all finishing games is left.
const SMALL_TAIL: f64 = 1e-9;

/// How many throws one token takes to finish.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// Entry `t` is the chance of finishing on exactly throw `t`. It ends at throw 10,000, or when
    /// under 1e-9 of the games that finish are left.
    pub chances: Vec<f64>,
    /// The chance of finishing later than the list reaches.
    pub tail: f64,
}

impl Distribution {
    /// `finishing` is the chance of ever finishing from each cell.
    pub(super) fn new(graph: &Graph<'_>, finishing: &[f64], meter: &Meter) -> Result<Self, Stop> {
        let ever = finishing[graph.start];
        if let Some(mut shortcut) = Convolution::by_throws(graph) {
            return Self::collect(ever, || {
                Ok((shortcut.step(meter)?, dot(&shortcut.chances, finishing)))
            });
        }
        let mut walk = Walk::new(graph, finishing);
        Self::collect(ever, || walk.step(meter))
    }

    /// `throw` gives the chance of finishing on the next throw, and that of finishing later.
    fn collect(
        ever: f64,
        mut throw: impl FnMut() -> Result<(f64, f64), Stop>,
    ) -> Result<Self, Stop> {
        let (mut chances, mut tail) = (vec![0.0], ever);
        while tail > 0.0 && tail >= SMALL_TAIL * ever && chances.len() <= LAST_THROW {
            let (now, later) = throw()?;
            chances.push(now.min(1.0));
            tail = later.min(1.0);
        }
        // Entries that tie for the top are made equal, so that the list agrees with its mode.
        let top = chances.iter().copied().fold(0.0, f64::max);
        chances.iter_mut().filter(|chance| **chance >= top * (1.0 - TIE)).for_each(|c| *c = top);
        Ok(Self { chances, tail })
    }

    /// The most likely number of throws, the lowest on a tie. `None` if every entry is 0.
    pub fn mode(&self) -> Option<usize> {
        let top = self.chances.iter().copied().fold(0.0, f64::max);
        self.chances.iter().position(|&chance| chance == top && top > 0.0)
    }

    /// The first throw by which the chance of having finished reaches `level`, if the list does.
    pub fn quantile(&self, level: f64) -> Option<usize> {
        let mut so_far = 0.0;
        self.chances.iter().position(|chance| {
            so_far += chance;
            so_far >= level - TIE
        })
    }
}
