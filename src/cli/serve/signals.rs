//! The signals that stop the server. Each function installs its handlers when it is called, so a
//! signal counts even if it comes before the first poll.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// Ends at SIGTERM or Ctrl-C.
#[cfg(unix)]
pub(super) fn stop() -> io::Result<impl Future> {
    let mut terminate = signal(SignalKind::terminate())?;
    let interrupt = ctrl_c()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt => {}
        }
    })
}

#[cfg(windows)]
pub(super) use self::ctrl_c as stop;

/// Ends at the next Ctrl-C.
pub(super) fn ctrl_c() -> io::Result<impl Future> {
    #[cfg(unix)]
    let mut interrupt = signal(SignalKind::interrupt())?;
    #[cfg(windows)]
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
