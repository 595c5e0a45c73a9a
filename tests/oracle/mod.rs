//! The rules written out in the slowest, plainest way, sharing no code with the product.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

#[derive(Debug, Clone)]
pub struct Model {
    pub size: u64,
    pub jumps: BTreeMap<u64, u64>,
    pub start: u64,
    pub weights: Vec<u64>,
    pub dice: u64,
    pub overshoot: &'static str,
    pub chain: bool,
    pub extra_turn: bool,
}

impl Model {
    /// A legal board under any rules, from empty to a jump on every cell.
    pub fn random(rng: &mut Rng, max_size: u64) -> Self {
        let size = rng.u64(2..=max_size);
        let most_faces = if rng.u8(..8) == 0 { 2 * max_size.min(70) } else { 7 };
        let mut weights = vec![1; rng.u64(1..=most_faces) as usize];
        if rng.u8(..4) == 0 {
            weights.fill_with(|| rng.u64(0..4));
            let face = rng.usize(..weights.len());
            weights[face] += 1;
        }
        let mut model = Self {
            size,
            jumps: BTreeMap::new(),
            start: if rng.bool() { rng.u64(0..=1) } else { rng.u64(0..size) },
            weights,
            dice: if rng.u8(..5) == 0 { rng.u64(2..=3) } else { 1 },
            overshoot: ["stay", "win", "bounce"][rng.usize(..3)],
            chain: rng.bool(),
            extra_turn: rng.bool(),
        };
        let (density, reach, upward) = (rng.f64().powi(2), rng.u64(1..=size), rng.f64());
        for from in 1..size {
            let length = rng.u64(1..=reach);
            let to = if rng.f64() < upward { from + length } else { from.saturating_sub(length) };
            let closes_cycle = model.chain && model.chain_from(to).any(|cell| cell == from);
            if rng.f64() < density && (1..=size).contains(&to) && !closes_cycle {
                model.jumps.insert(from, to);
            }
        }
        model
    }

    fn chain_from(&self, cell: u64) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(cell), |cell| self.jumps.get(cell).copied())
    }

    /// Each possible roll, with its weight.
    pub fn rolls(&self) -> BTreeMap<u64, u64> {
        let mut rolls = BTreeMap::from([(0, 1)]);
        for _ in 0..self.dice {
            let mut next = BTreeMap::new();
            for (sum, ways) in rolls {
                for (face, &weight) in (1..).zip(&self.weights).filter(|(_, weight)| **weight > 0) {
                    *next.entry(sum + face).or_default() += ways * weight;
                }
            }
            rolls = next;
        }
        rolls
    }

    /// Walks the roll out pip by pip. `None` if the token must stay.
    pub fn landing(&self, from: u64, roll: u64) -> Option<u64> {
        let (mut cell, mut is_returning) = (from, false);
        for _ in 0..roll {
            match self.overshoot {
                _ if cell < self.size && !is_returning => cell += 1,
                "stay" => return None,
                "win" => break,
                _ => (cell, is_returning) = ((cell - 1).max(1), true),
            }
        }
        Some(cell)
    }

    /// Where the token lands, and where it rests.
    pub fn throw(&self, from: u64, roll: u64) -> (u64, u64) {
        let Some(landed) = self.landing(from, roll) else { return (from, from) };
        let links = if self.chain { usize::MAX } else { 2 };
        (landed, self.chain_from(landed).take(links).last().unwrap())
    }

    /// The fewest throws from `origin` to each cell on which a token can rest.
    pub fn distances(&self, origin: u64) -> BTreeMap<u64, u64> {
        let rolls = self.rolls();
        let mut distances = BTreeMap::from([(origin, 0)]);
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            let throws = distances[&cell] + 1;
            for &roll in rolls.keys().filter(|_| cell != self.size) {
                let (_, to) = self.throw(cell, roll);
                distances.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    throws
                });
            }
        }
        distances
    }

    pub fn min_throws(&self) -> Option<u64> {
        self.distances(self.start).get(&self.size).copied()
    }

    /// Replays `[roll, from, landed, to]` steps from the start, and returns the cell they end on.
    pub fn replay(&self, steps: impl IntoIterator<Item = [u64; 4]>) -> u64 {
        let rolls = self.rolls();
        steps.into_iter().fold(self.start, |cell, [roll, from, landed, to]| {
            assert!(from == cell && cell != self.size && rolls.contains_key(&roll), "{self:?}");
            assert_eq!((landed, to), self.throw(from, roll), "{self:?}");
            to
        })
    }
}
