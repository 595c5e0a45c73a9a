//! The `snakes-ladders` command.

fn main() -> std::process::ExitCode {
    snakes_ladders::run_cli()
}
