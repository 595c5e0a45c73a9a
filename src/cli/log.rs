//! Sets up the log on standard output.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use super::log_buffer::LogBuffer;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

pub(super) fn start(format: Option<LogFormat>) -> io::Result<Arc<LogBuffer>> {
    let buffer = LogBuffer::start(io::stdout())?;
    let is_terminal = io::stdout().is_terminal();
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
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
