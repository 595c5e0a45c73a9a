//! A board that is known to be legal.

use super::{Cell, Dice, Grid, JumpList, Label, Rules};
use crate::fault::Warning;

/// A legal board with its rules, made by [`Setup::validate`](super::Setup::validate).
///
/// Its memory follows the number of jumps, not the number of cells.
#[derive(Debug, Clone)]
pub struct Board {
    pub(super) name: Option<String>,
    pub(super) labels: Vec<Label>,
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    pub(super) dice: Dice,
    pub(super) jumps: JumpList,
    /// The same starts, each leading to the end of its chain. `None` if nothing chains.
    pub(super) chained: Option<JumpList>,
    pub(super) warnings: Vec<Warning>,
}

impl Board {
    /// The number of cells, which is also the number of the last one.
    pub fn size(&self) -> u64 {
        self.grid.size
    }

    /// The name that the board was given, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Each label's cell and text, in the order given.
    pub fn labels(&self) -> impl Iterator<Item = (u64, &str)> {
        self.labels.iter().map(|label| (label.cell, label.text.as_str()))
    }

    /// The rules that the board was given.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn start(&self) -> Cell {
        self.rules.start
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn dice(&self) -> &Dice {
        &self.dice
    }

    /// The jumps as declared, sorted by start.
    pub(crate) fn declared_jumps(&self) -> &JumpList {
        &self.jumps
    }

    /// The jumps as a token takes them, chains followed, sorted by start.
    pub(crate) fn jumps(&self) -> &JumpList {
        self.chained.as_ref().unwrap_or(&self.jumps)
    }

    pub(crate) fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Cells x highest roll: the size of the graph of moves.
    pub(crate) fn move_count(&self) -> u64 {
        self.size().saturating_mul(self.dice.highest())
    }
}
