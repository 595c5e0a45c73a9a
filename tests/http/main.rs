//! Black-box tests: each starts the real binary on port 0 and talks HTTP to it.

mod analyze;
mod batch;
mod connections;
mod docs;
mod exact;
mod faults;
mod forms;
mod generate;
#[path = "../oracle/mod.rs"]
mod oracle;
mod play;
mod process;
mod protocol;
mod render;
mod slips;
mod solve;
mod support;
