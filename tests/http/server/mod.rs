//! Connections, HTTP itself, and the process.

mod connections;
mod process;
mod protocol;
