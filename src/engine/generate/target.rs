//! The figures to search toward, and how far a board is from them.

use super::candidate::Candidate;
use crate::fault::Code;
use crate::game::Cause;

/// A move may worsen the mean by this share, so that the search keeps meeting new boards.
const SLACK: f64 = 0.002;

/// The figures that a new board should have. The default asks for none.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The fewest throws that win, exactly.
    pub min_throws: Option<u64>,
    /// The mean number of throws to finish.
    pub mean: Option<f64>,
    /// How far the mean may be from `mean`, in throws. The default is 0.5.
    pub mean_tolerance: f64,
}

impl Default for Target {
    fn default() -> Self {
        Self { min_throws: None, mean: None, mean_tolerance: 0.5 }
    }
}

impl Target {
    pub(super) fn check(&self) -> Result<(), Cause> {
        let Self { min_throws, mean, mean_tolerance } = *self;
        for (name, figure, least) in [
            ("min_throws", min_throws.map(|throws| throws as f64), 1.0),
            ("mean", mean, 1.0),
            ("mean_tolerance", Some(mean_tolerance), 0.0),
        ] {
            if figure.is_some_and(|figure| !(least..f64::INFINITY).contains(&figure)) {
                let detail = format!("Make {name} a finite number, {least} or more.");
                return Err(Cause::invalid(format!("/target/{name}"), Code::BadValue, detail));
            }
        }
        Ok(())
    }

    pub(super) fn gap(&self, candidate: &Candidate) -> Gap {
        self.aim().gap(candidate.min_throws, candidate.mean)
    }

    /// What to ask of the next jump to be placed on `current`. From afar, it is asked to move the
    /// mean only part of the way and only roughly. Then no jump has to be extreme, and there is a
    /// choice of places.
    pub(super) fn waypoint(&self, current: &Candidate) -> Aim {
        let (aim, mean) = (self.aim(), current.mean);
        let is_near = |wanted: f64| wanted < 10.0 * mean && mean < 10.0 * wanted;
        match aim.mean {
            Some(wanted) if is_near(wanted) && (wanted - mean).abs() > 0.04 * mean => {
                let wanted = wanted.clamp(0.75 * mean, 1.25 * mean);
                Aim { mean: Some(wanted), tolerance: 0.015 * mean, ..aim }
            }
            _ => aim,
        }
    }

    fn aim(&self) -> Aim {
        Aim { min_throws: self.min_throws, mean: self.mean, tolerance: self.mean_tolerance }
    }
}

/// A target in the two figures that can be foreseen before a jump is placed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Aim {
    min_throws: Option<u64>,
    mean: Option<f64>,
    tolerance: f64,
}

impl Aim {
    #[inline]
    pub fn gap(&self, min_throws: u64, mean: f64) -> Gap {
        Gap {
            throws: self.min_throws.map_or(0, |wanted| wanted.abs_diff(min_throws)),
            share: self.mean.map_or(0.0, |wanted| share_off(mean, wanted, self.tolerance)),
        }
    }
}

/// How far a board is from a target. The fewest throws count first.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Gap {
    throws: u64,
    /// By what share the other figures are off.
    share: f64,
}

impl Gap {
    pub const WIDEST: Self = Self { throws: u64::MAX, share: f64::INFINITY };

    pub fn is_closed(self) -> bool {
        self.throws == 0 && self.share == 0.0
    }

    /// While the fewest throws are wrong, a level move is progress: several ladders may have to go.
    pub fn is_progress_from(self, before: Self) -> bool {
        let is_no_worse = before.throws > 0 || self.share <= before.share + SLACK;
        self.throws < before.throws || self.throws == before.throws && is_no_worse
    }
}

/// The distance between two figures as a share of the smaller, or 0 if it is within `tolerance`.
#[inline]
fn share_off(figure: f64, wanted: f64, tolerance: f64) -> f64 {
    let distance = (figure - wanted).abs();
    if distance <= tolerance { 0.0 } else { distance / figure.min(wanted) }
}
