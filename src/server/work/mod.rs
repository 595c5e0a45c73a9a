//! Takes a request's body to a worker, within the limits on memory and time.

mod body;
pub(super) mod budget;
pub(super) mod handler;
pub(super) mod pool;
