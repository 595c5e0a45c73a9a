//! The commands, and the exit code.

mod parse;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use self::serve::{Address, ServeFlags};
use crate::api::spec;

const EXAMPLE: &str = r#"Try it:
  curl localhost:8080/solve -d '{"size": 30, "ladders": [[3, 22]]}'
or open http://localhost:8080/editor to make a board, or /docs for the API"#;

/// Solves, plays, analyzes, draws and generates Snakes and Ladders boards over HTTP.
#[derive(Parser)]
#[command(name = "snakes-ladders", version, after_help = EXAMPLE)]
enum Command {
    /// Serve the API (the default)
    Serve(ServeFlags),
    /// Exit 0 if the server at --listen is healthy, else 1
    Healthcheck(Address),
    /// Print the OpenAPI spec as YAML
    Openapi,
}

/// Runs the `snakes-ladders` command with this process's arguments and environment.
///
/// It installs a global tracing subscriber, a panic hook and signal handlers, so call it only
/// from `main`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     snakes_ladders::run_cli()
/// }
/// ```
pub fn run_cli() -> ExitCode {
    let outcome = match parse::command_line(Command::Serve) {
        Command::Serve(flags) => serve::serve(flags),
        Command::Healthcheck(address) => serve::healthcheck(address.listen),
        Command::Openapi => io::stdout().write_all(spec::yaml().as_bytes()),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
