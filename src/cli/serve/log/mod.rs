//! Sets up the log on standard output.

mod buffer;

use std::io::{self, IsTerminal};
use std::sync::Arc;

use tracing_subscriber::EnvFilter;

use self::buffer::LogBuffer;
use super::values::variable;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

pub(super) fn start(format: Option<LogFormat>) -> io::Result<Arc<LogBuffer>> {
    let buffer = LogBuffer::start(io::stdout())?;
    let is_terminal = io::stdout().is_terminal();
    // RUST_LOG adds to the default, since it may have been set with another program in mind.
    let filter = format!("info,{}", variable("RUST_LOG").unwrap_or_default());
    let log = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter))
        .with_target(false)
        .with_writer(Arc::clone(&buffer));
    match format.unwrap_or(if is_terminal { LogFormat::Text } else { LogFormat::Json }) {
        LogFormat::Text => {
            log.with_ansi(is_terminal && std::env::var_os("NO_COLOR").is_none()).init()
        }
        LogFormat::Json => log.json().flatten_event(true).with_span_list(false).init(),
    }
    // In the log, a panic has its request's span. On standard error it could block a worker.
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
    Ok(buffer)
}
