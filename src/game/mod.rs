//! What a legal board is, and the one rule that moves a token on it.

mod board;
mod chain;
mod dice;
mod error;
mod flaw;
mod flaws;
mod grid;
mod jumps;
mod label;
mod movement;
mod rules;
mod setup;
mod state;
mod validate;

pub use board::Board;
pub use error::Error;
pub use movement::Step;
pub use rules::{Duplicates, Overshoot, Rules};
pub use setup::Setup;
pub use state::{Player, State};

pub(crate) use dice::{Dice, MAX_DICE};
pub(crate) use error::Cause;
pub(crate) use flaw::{Flaw, JumpFlaw, LabelFlaw, List, Origin, Place};
pub(crate) use flaws::{Flaws, Listed};
pub(crate) use grid::Grid;
pub(crate) use jumps::{Jump, JumpList, bisect};
pub(crate) use label::{Label, MAX_LABEL_CHARS};
pub(crate) use movement::Track;
pub(crate) use state::{MAX_PLAYER_NAME, MAX_PLAYERS, MAX_THROWS, PLAYER_COUNT};

/// A cell's number: 1 to the board's size, or 0 for a token that is not on the board yet.
pub(crate) type Cell = u64;
