//! Connections, HTTP itself, and the process.

mod cancelling;
mod connections;
mod process;
mod protocol;
