//! The library's one error type.

use super::Flaws;
use crate::fault::{Code, Fault};
use crate::limits::Exceeded;
use crate::meter::Stop;

/// Why a board, a search or a game was refused. Its message says what to change.
///
/// ```
/// let error = snakes_ladders::Setup::new(30).snakes([(9, 21)]).validate().unwrap_err();
/// assert!(error.to_string().starts_with("The snake from 9 to 21 goes up."));
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] pub(crate) Cause);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Board(#[from] Flaws),
    /// A fault outside the board, whose pointer is into the request.
    #[error("{}", .0.detail)]
    Request(Fault),
    /// An option that does not suit the board. Over HTTP it is a query parameter.
    #[error("{detail}")]
    Option { name: &'static str, detail: String },
    #[error(transparent)]
    Limit(#[from] Exceeded),
    #[error(
        "A game on this board lasts too long for a double to hold its figures (above 1.8e308 \
         throws). Remove some snakes, or make the weights less extreme."
    )]
    Overflow,
    #[error(transparent)]
    Stop(#[from] Stop),
}

impl Cause {
    pub fn invalid(pointer: impl Into<String>, code: Code, detail: impl ToString) -> Self {
        Self::Request(Fault::new(pointer, code, detail))
    }
}
