//! The flags of `serve`, each with an `SNL_*` variable.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use axum::http::HeaderValue;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::log::LogFormat;
use crate::server::Config;

const DEFAULT_PORT: u16 = 8080;

#[derive(Args)]
pub(super) struct Address {
    /// Where to listen: HOST:PORT, a port, or a host, with the port from $PORT or else 8080
    #[arg(long, env = "SNL_LISTEN", value_name = "ADDRESS")]
    #[arg(default_value = "127.0.0.1", value_parser = address)]
    pub listen: SocketAddr,
}

#[derive(Args)]
pub(super) struct ServeFlags {
    #[command(flatten)]
    address: Address,

    /// Heavy jobs running at once; small ones get half as many threads again [default: the cores]
    #[arg(long, env = "SNL_WORKERS", value_name = "COUNT", value_parser = count(1, 4096))]
    workers: Option<usize>,

    /// Jobs that may wait in each lane before more are refused with 503
    #[arg(long, env = "SNL_QUEUE", value_name = "COUNT")]
    #[arg(default_value_t = 1024, value_parser = count(0, 1 << 30))]
    queue: usize,

    /// The largest body, after decompression: bytes, or with KiB, MiB or GiB
    #[arg(long, env = "SNL_MAX_BODY", value_name = "BYTES")]
    #[arg(default_value = "32MiB", value_parser = bytes)]
    max_body: usize,

    /// The most that all bodies and unsent answers may hold together; one alone may pass it
    #[arg(long, env = "SNL_MEMORY_BUDGET", value_name = "BYTES")]
    #[arg(default_value = "128MiB", value_parser = bytes)]
    memory_budget: usize,

    /// Open connections, past which requests are refused with 503
    #[arg(long, env = "SNL_MAX_CONNECTIONS", value_name = "COUNT")]
    #[arg(default_value_t = 2048, value_parser = count(1, 1 << 24))]
    max_connections: usize,

    /// A request's deadline, for its body and its work together
    #[arg(long, env = "SNL_REQUEST_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value = "10", value_parser = timeout)]
    request_timeout: Duration,

    /// How long a client may take to send its headers, or to read an answer
    #[arg(long, env = "SNL_CLIENT_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value = "10", value_parser = timeout)]
    client_timeout: Duration,

    /// How long an idle connection is kept; set it above the gateway's
    #[arg(long, env = "SNL_IDLE_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value = "120", value_parser = timeout)]
    idle_timeout: Duration,

    /// After SIGTERM, how long to go on serving while /readyz says 503
    #[arg(long, env = "SNL_DRAIN_DELAY", value_name = "SECONDS")]
    #[arg(default_value = "0", value_parser = seconds)]
    drain_delay: Duration,

    /// The form of the log, which $RUST_LOG filters [default: text on a terminal, else json]
    #[arg(long, env = "SNL_LOG_FORMAT", value_name = "FORMAT")]
    pub log_format: Option<LogFormat>,

    /// An origin whose pages may call the service, or *; repeat it, or separate with commas
    #[arg(long, env = "SNL_CORS_ORIGIN", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<HeaderValue>,
}

impl From<ServeFlags> for Config {
    fn from(flags: ServeFlags) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            listen: flags.address.listen,
            workers: flags.workers.unwrap_or_else(cores),
            queue: flags.queue,
            max_body: flags.max_body,
            memory_budget: flags.memory_budget,
            max_connections: flags.max_connections,
            request_timeout: flags.request_timeout,
            client_timeout: flags.client_timeout,
            idle_timeout: flags.idle_timeout,
            drain_delay: flags.drain_delay,
            cors_origins: flags.cors_origin,
        }
    }
}

fn count(min: u64, max: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(min..=max)
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let host = text.trim_start_matches('[').trim_end_matches(']');
    let resolved = if let Ok(port) = text.parse::<u16>() {
        ("127.0.0.1", port).to_socket_addrs()
    } else if text.starts_with(':') && host.parse::<IpAddr>().is_err() {
        format!("0.0.0.0{text}").to_socket_addrs()
    } else if text.contains(':') && host.parse::<IpAddr>().is_err() {
        text.to_socket_addrs()
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("expected a port up to 65535, or an address such as 127.0.0.1:8080".to_owned());
    } else {
        (host, port_from_environment()?).to_socket_addrs()
    };
    let first = resolved.ok().and_then(|mut addresses| addresses.next());
    first.ok_or_else(|| "expected an address such as 127.0.0.1:8080".to_owned())
}

fn port_from_environment() -> Result<u16, String> {
    match std::env::var("PORT").ok().filter(|port| !port.is_empty()) {
        Some(port) => port.parse().map_err(|_| format!("PORT is {port:?}; set it from 0 to 65535")),
        None => Ok(DEFAULT_PORT),
    }
}

fn bytes(text: &str) -> Result<usize, String> {
    let mut units = [("KiB", 1 << 10), ("MiB", 1 << 20), ("GiB", 1 << 30)].into_iter();
    let scaled = units.find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)));
    let (number, unit) = scaled.unwrap_or((text, 1));
    let bytes = number.trim().parse::<usize>().ok().and_then(|number| number.checked_mul(unit));
    let bytes = bytes.filter(|bytes| (1..=usize::MAX / 4).contains(bytes));
    bytes.ok_or_else(|| "expected bytes above 0, such as 1048576 or 32MiB".to_owned())
}

fn seconds(text: &str) -> Result<Duration, String> {
    const A_DAY: f64 = 86_400.0;
    let seconds = match text.strip_suffix("ms") {
        Some(millis) => millis.parse::<f64>().map(|millis| millis / 1000.0),
        None => text.trim_end_matches('s').parse(),
    };
    let seconds = seconds.ok().filter(|seconds| (0.0..=A_DAY).contains(seconds));
    let expected = || "expected seconds from 0 to 86400, such as 10, 0.5 or 500ms".to_owned();
    seconds.map(Duration::from_secs_f64).ok_or_else(expected)
}

fn timeout(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?)
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "it must be above 0".to_owned())
}

/// An empty value is allowed and ignored, since that is how a variable is often unset.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim();
    let is_origin = text.split_once("://").is_some_and(|(_, host)| !host.contains('/'));
    let value = HeaderValue::from_str(text).ok().filter(|_| is_origin || matches!(text, "*" | ""));
    value.ok_or_else(|| {
        "expected * or an origin with no path, such as https://example.com".to_owned()
    })
}
