//! The `snakes-ladders` command.

/// The system's allocator keeps much of what a burst of requests has freed, in each thread's heap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    snakes_ladders::run_cli()
}
