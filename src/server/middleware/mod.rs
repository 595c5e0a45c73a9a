//! What happens around every request.

pub(super) mod trace;
