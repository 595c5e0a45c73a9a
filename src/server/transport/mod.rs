//! Sockets and connections, below the router.

mod activity;
mod bodies;
pub(super) mod connection;
pub(super) mod listener;
mod socket;
