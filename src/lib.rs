//! Solves and plays Snakes and Ladders boards.
//!
//! This is the synchronous core of the `snakes-ladders` HTTP service. A [`Setup`] is checked into
//! a [`Board`], which [`solve`] searches and a [`Game`] is played on.
//!
//! ```
//! use snakes_ladders::{Setup, solve};
//!
//! let board = Setup::new(30)
//!     .ladders([(3, 22), (5, 8), (11, 26), (20, 29)])
//!     .snakes([(27, 1), (21, 9), (17, 4), (19, 7)])
//!     .validate()?;
//! let solution = solve(&board)?;
//! assert_eq!(solution.min_throws(), Some(3));
//! for step in solution.steps() {
//!     println!("roll {}: {} to {}", step.roll, step.from, step.to);
//! }
//! # Ok::<(), snakes_ladders::Error>(())
//! ```

// Imports point down this list, and every layer may use `fault`, `limits` and `meter`.
mod cli;

mod server;

mod editor;

mod api;

mod engine;

mod game;

mod fault;
mod limits;
mod meter;

#[cfg(fuzzing)]
pub use cli::fuzz;
pub use cli::run_cli;
pub use engine::analyze::{
    Analysis, AnalyzeOptions, CellFigures, Distribution, JumpFigures, Race, analyze,
};
pub use engine::generate::*;
pub use engine::odds::{NextThrow, Odds, Prospects, odds};
pub use engine::play::Game;
pub use engine::render::*;
pub use engine::solve::{Solution, SolveOptions, solve, solve_with};
pub use fault::Warning;
pub use game::{
    Board, Duplicates, EntryMove, Error, Hop, Leg, Overshoot, Penalty, Player, Rules, Setup, State,
    Step,
};
