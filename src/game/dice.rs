//! Which rolls are possible, and how likely each is.

use super::{Cause, Flaw, Flaws, Rules};
use crate::fault::Code;
use crate::limits;
use crate::meter::Meter;

pub(crate) const MAX_DICE: u64 = 8;
const DEFAULT_FACES: u64 = 6;
/// A shade under 1e-9, so that a weight right on the bound is not lost to rounding.
const SMALLEST_WEIGHT: f64 = 1e-9 - 1e-21;

#[derive(Debug, Clone)]
pub(crate) struct Dice {
    pub count: u64,
    /// The highest face that can be thrown.
    pub faces: u64,
    /// One weight a face, the largest being 1. Empty for fair dice.
    pub weights: Vec<f64>,
    /// The chance of each roll from 0 up. Empty for one fair die, which may have 10^15 faces.
    chances: Vec<f64>,
}

impl Dice {
    /// The dice, or `None` if it added a flaw.
    pub(super) fn new(
        rules: &Rules,
        flaws: &mut Flaws,
        meter: &Meter,
    ) -> Result<Option<Self>, Cause> {
        let flaws_before = flaws.listed.len();
        if rules.faces == Some(0) {
            flaws.add(Flaw::NoFaces)?;
        }
        if !(1..=MAX_DICE).contains(&rules.dice) {
            flaws.add(Flaw::BadDiceCount(rules.dice))?;
        }
        let weights = match &rules.weights {
            Some(weights) => relative_weights(weights, rules.faces, flaws)?,
            None => Vec::new(),
        };
        if flaws.listed.len() > flaws_before {
            return Ok(None);
        }

        let faces = match weights.len() {
            0 => rules.faces.unwrap_or(DEFAULT_FACES),
            count => count as u64,
        };
        limits::FACES.check(faces)?;
        let mut dice = Self { count: rules.dice, faces, weights, chances: Vec::new() };
        if dice.count > 1 || !dice.weights.is_empty() {
            limits::HIGHEST_ROLL.check(dice.highest())?;
            meter.spend(((dice.highest() - faces) * dice.highest()) as usize)?;
            dice.chances = dice.chances_of_sums();
        }
        Ok(Some(dice))
    }

    pub fn highest(&self) -> u64 {
        self.count * self.faces
    }

    /// Whether every roll from 1 to the highest is possible.
    pub fn is_plain(&self) -> bool {
        self.chances.iter().skip(1).all(|&chance| chance > 0.0)
    }

    pub fn chance(&self, roll: u64) -> f64 {
        if roll == 0 || roll > self.highest() {
            return 0.0;
        }
        self.chances.get(roll as usize).copied().unwrap_or(1.0 / self.faces as f64)
    }

    pub fn can_roll(&self, roll: u64) -> bool {
        self.chance(roll) > 0.0
    }

    /// The possible rolls, ascending.
    pub fn rolls(&self) -> impl Iterator<Item = u64> {
        (1..=self.highest()).filter(|&roll| self.can_roll(roll))
    }

    fn chances_of_sums(&self) -> Vec<f64> {
        let mut die = self.weights.clone();
        die.resize(self.faces as usize, 1.0);
        let total: f64 = die.iter().sum();
        (0..self.count).fold(vec![1.0], |before, _| {
            let mut after = vec![0.0; before.len() + die.len()];
            for (sum, chance) in before.iter().enumerate() {
                for (next, weight) in after[sum + 1..].iter_mut().zip(&die) {
                    *next += chance / total * weight;
                }
            }
            after
        })
    }
}

/// Scales the weights so that their sum cannot overflow, and drops top faces that never show.
fn relative_weights(
    weights: &[f64],
    faces: Option<u64>,
    flaws: &mut Flaws,
) -> Result<Vec<f64>, Cause> {
    if let Some(faces) = faces.filter(|&faces| faces != weights.len() as u64) {
        flaws.add(Flaw::WeightCount { weights: weights.len(), faces })?;
    }
    let largest = weights.iter().copied().filter(|w| w.is_finite()).fold(0.0, f64::max);
    for (index, &weight) in weights.iter().enumerate() {
        if weight != 0.0 && !(SMALLEST_WEIGHT..=1.0).contains(&(weight / largest)) {
            flaws.add_in_list("weight", Code::BadWeights, || Flaw::BadWeight { index, weight })?;
        }
    }
    let Some(top) = weights.iter().rposition(|&weight| weight != 0.0) else {
        return flaws.add(Flaw::NoWeight).map(|()| Vec::new());
    };
    Ok(weights[..=top].iter().map(|weight| weight / largest).collect())
}
