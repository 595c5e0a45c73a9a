//! Sockets and connections, below the router.

mod activity;
pub(super) mod connection;
pub(super) mod listener;
mod socket;
