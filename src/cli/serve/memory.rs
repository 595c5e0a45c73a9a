//! Has the allocator return freed memory to the system.

use std::time::Duration;

use mimalloc::{option_set, sys};

pub(super) async fn give_back() {
    // The delay is 100 ms. At the default of 4 s, what one flood frees adds to the next one's peak.
    option_set(sys::mi_option_purge_delay, 100);
    option_set(sys::mi_option_arena_purge_mult, 1);
    // Blocks from 4 MiB up go back at once, and grow without being copied. At the default of
    // 32 MiB, a flood of large boards peaks half as high again.
    option_set(sys::mi_option_arena_purge_immediate_size, 4 << 10);
    option_set(sys::mi_option_remap_threshold, 4 << 10);
    // The delay is looked at only while the allocator is in use, and an idle server's is not.
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        mimalloc::collect(false);
    }
}
