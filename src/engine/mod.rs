//! What can be done with a legal board. Everything here is synchronous.

pub(crate) mod analyze;
pub(crate) mod generate;
mod markov;
pub(crate) mod odds;
#[cfg(test)]
mod oracle;
pub(crate) mod play;
pub(crate) mod render;
pub(crate) mod solve;
mod throws;
