//! The commands, and the exit code.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};

use super::config::Config;
use super::{lifecycle, logging};
use crate::api::index::HEALTH;
use crate::api::spec;

const EXAMPLE: &str = r#"Try it:
  curl localhost:8080/solve -d '{"size": 30, "ladders": [[3, 22]]}'
or open http://localhost:8080/docs"#;

/// Solves, plays, analyzes, draws and generates Snakes and Ladders boards over HTTP.
#[derive(Parser)]
#[command(version, after_help = EXAMPLE)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API (the default)
    Serve,
    /// Exit 0 if the server at --listen is healthy, else 1
    Healthcheck,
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
    let Cli { command, config } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Serve) {
        Command::Serve => serve(config),
        Command::Healthcheck => healthcheck(config.listen),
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

fn serve(config: Config) -> io::Result<()> {
    let log = logging::start(config.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(lifecycle::serve(config));
    drop(runtime);
    log.flush();
    outcome
}

fn healthcheck(mut address: SocketAddr) -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(2);
    if address.ip().is_unspecified() {
        let is_v4 = address.is_ipv4();
        address.set_ip(if is_v4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let status_line = || {
        let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.write_all(format!("GET {} HTTP/1.0\r\n\r\n", HEALTH.path).as_bytes())?;
        BufReader::new(stream).lines().next().unwrap_or_else(|| Ok(String::new()))
    };
    let complaint = match status_line() {
        Ok(line) if line.split(' ').nth(1) == Some("200") => return Ok(()),
        Ok(line) => format!("it answered {line:?}"),
        Err(error) => error.to_string(),
    };
    Err(io::Error::other(format!("no healthy server at {address}: {complaint}")))
}
