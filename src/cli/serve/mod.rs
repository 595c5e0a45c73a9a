//! The `serve` and `healthcheck` commands. `serve` turns its flags into the server's settings, sets
//! up the log and the signals, and runs the server. Read `flags` first.

mod flags;
mod log;
mod signals;
mod values;

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use tokio::sync::Notify;

pub(super) use self::flags::{Address, ServeFlags};
use crate::api::index::HEALTH;
use crate::server::{self, Config};

pub(super) fn serve(flags: ServeFlags) -> io::Result<()> {
    let log = log::start(flags.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(serve_until_signalled(flags.into()));
    drop(runtime);
    log.flush();
    outcome
}

/// The first signal starts a drain, and a Ctrl-C after that ends it.
async fn serve_until_signalled(config: Config) -> io::Result<()> {
    let (first_signal, drain) = (signals::stop()?, Notify::new());
    let impatience = async {
        first_signal.await;
        let second_signal = signals::ctrl_c()?;
        drain.notify_one();
        second_signal.await;
        tracing::warn!("stopped without waiting for requests in flight");
        Ok(())
    };
    tokio::select! {
        outcome = server::serve(config, drain.notified()) => outcome,
        outcome = impatience => outcome,
    }
}

pub(super) fn healthcheck(address: SocketAddr) -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let address = server::reachable(address);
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
