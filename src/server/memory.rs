//! Makes the allocator return freed memory to the system.

use std::time::Duration;

use mimalloc::{option_set, sys};
use tokio::sync::Notify;

/// At the allocator's default of 4 s, what one flood has freed adds to the peak of the next.
const DELAY: Duration = Duration::from_millis(100);
/// How many collections follow the last release. One is not enough: it skips the blocks that were
/// freed less than `DELAY` ago, and may stop after a quarter of the allocator's arenas.
const COLLECTIONS: u32 = 10;

static RELEASED: Notify = Notify::const_new();

/// Tells [`give_back`] that a body, an answer or a connection has been dropped.
pub(super) fn note_release() {
    RELEASED.notify_one();
}

/// Sets the allocator's options, and then collects after each release. Spawn it as a task: each
/// thread has its own heap, and only the async workers can collect what connections leave in theirs.
pub(super) async fn give_back() {
    option_set(sys::mi_option_purge_delay, DELAY.as_millis() as _);
    option_set(sys::mi_option_arena_purge_mult, 1);
    // Blocks from 16 MiB up go back at once, and those from 4 MiB grow without being copied. At the
    // default of 32 MiB for both, a flood of large boards peaks 1.5 times as high.
    option_set(sys::mi_option_arena_purge_immediate_size, 16 << 10);
    option_set(sys::mi_option_remap_threshold, 4 << 10);
    // The allocator has no thread of its own to notice that the delay has passed.
    loop {
        RELEASED.notified().await;
        for _ in 0..COLLECTIONS {
            tokio::time::sleep(DELAY).await;
            mimalloc::collect(false);
        }
    }
}
