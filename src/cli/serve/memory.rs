//! Has the allocator return freed memory to the system.

use std::time::Duration;

use mimalloc::sys::{mi_option_arena_purge_immediate_size, mi_option_remap_threshold};

/// Blocks of this many KiB go back as soon as they are freed, and grow without being copied. At the
/// allocator's default of 32 MiB, a flood of large boards peaks half as high again.
const LARGE_BLOCK_KIB: std::ffi::c_long = 4 << 10;

/// Smaller blocks go back only while the allocator is in use, so an idle server would keep them.
pub(super) async fn give_back() {
    mimalloc::option_set(mi_option_arena_purge_immediate_size, LARGE_BLOCK_KIB);
    mimalloc::option_set(mi_option_remap_threshold, LARGE_BLOCK_KIB);
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        mimalloc::collect(false);
    }
}
