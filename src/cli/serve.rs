//! The `serve` and `healthcheck` commands.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::flags::ServeFlags;
use super::log;
use crate::api::index::HEALTH;
use crate::server;

pub(super) fn serve(flags: ServeFlags) -> io::Result<()> {
    let log = log::start(flags.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(server::serve(flags.into()));
    drop(runtime);
    log.flush();
    outcome
}

pub(super) fn healthcheck(mut address: SocketAddr) -> io::Result<()> {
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
