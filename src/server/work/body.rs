//! Reads a request's body within the size limit and the byte budget.

use std::borrow::Cow;
use std::io::{self, Read};
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName};
use bytes::Bytes;
use flate2::read::MultiGzDecoder;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::budget::{Budget, SMALL};
use crate::api::{Kind, quote};
use crate::meter::Meter;
use crate::server::config::Config;
use crate::server::reply::Refusal;

/// What gzip costs on the meter, for each byte that it reads and each that it writes.
const COST_OF_PACKED_BYTE: usize = 100;
const COST_OF_UNPACKED_BYTE: usize = 4;

/// An upload keeps pace if it fills each such fraction of its claim within the same fraction of
/// the request timeout. One that does not gives way as soon as its room is wanted.
const PACE: u32 = 10;
/// How often an upload that has fallen behind looks whether its room is wanted.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

/// A body as it arrived.
#[derive(Clone)]
pub(crate) struct Upload {
    bytes: Bytes,
    is_gzipped: bool,
}

impl Upload {
    pub async fn receive(
        headers: &HeaderMap,
        body: Body,
        config: &Config,
        budget: &'static Budget,
        deadline: Instant,
    ) -> Result<Self, Refusal> {
        check_media_type(&header(headers, &CONTENT_TYPE))?;
        let is_gzipped = is_gzipped(&header(headers, &CONTENT_ENCODING))?;
        Ok(Self { bytes: read(body, config, budget, deadline).await?, is_gzipped })
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    /// The plain body. This is work for the pool, since gzip can expand a thousandfold. It
    /// counts as the worker's own memory, like the board that is read from it.
    pub fn unpack(self, max: usize, meter: &Meter) -> Result<Bytes, Refusal> {
        if !self.is_gzipped {
            return Ok(self.bytes);
        }
        let mut decoder = MultiGzDecoder::new(Metered { bytes: &self.bytes, meter });
        let (mut plain, mut chunk) = (Vec::new(), [0; 16 << 10]);
        loop {
            let outcome = decoder.read(&mut chunk);
            meter.spend(COST_OF_UNPACKED_BYTE * outcome.as_ref().unwrap_or(&0))?;
            let length = outcome.map_err(|error| {
                let detail = format!(
                    "The body is bad gzip: {error}. Compress it again, or drop Content-Encoding."
                );
                Refusal::new(Kind::MalformedJson, detail)
            })?;
            match length {
                0 => return Ok(plain.into()),
                _ if plain.len() + length > max => return Err(too_large(max)),
                _ => plain.extend_from_slice(&chunk[..length]),
            }
        }
    }
}

async fn read(
    mut body: Body,
    config: &Config,
    budget: &'static Budget,
    deadline: Instant,
) -> Result<Bytes, Refusal> {
    let (max, time_allowed) = (config.max_body, config.request_timeout);
    let declared = body.size_hint().exact().map(|size| size.try_into().unwrap_or(usize::MAX));
    // A body of unknown length starts as a small one, and its room doubles as it arrives.
    let mut room = declared.unwrap_or(SMALL.min(max));
    if room > max {
        return Err(too_large(max));
    }
    let mut claim = budget.claim(room, deadline).await?;
    let mut bytes = Vec::with_capacity(declared.unwrap_or(0));
    let (mut milestone, mut due) = (0, deadline);
    loop {
        if bytes.len() >= milestone {
            milestone = bytes.len() + 1 + room / PACE as usize;
            due = Instant::now() + time_allowed / PACE;
        }
        let chunk = match timeout_at(due.min(deadline), body.frame()).await {
            Ok(None) => break,
            Ok(Some(Ok(frame))) => frame.into_data().unwrap_or_default(),
            Ok(Some(Err(_))) => {
                let detail = "The body broke off or is badly framed. Send it again.";
                return Err(Refusal::new(Kind::MalformedJson, detail));
            }
            Err(_) if due >= deadline => {
                return Err(too_slow(&format!("did not arrive within {time_allowed:?}")));
            }
            Err(_) if claim.is_wanted() => {
                return Err(too_slow("came too slowly while other requests waited for memory"));
            }
            Err(_) => {
                due = Instant::now() + LOOK_AGAIN;
                continue;
            }
        };
        let needed = bytes.len() + chunk.len();
        if needed > max {
            return Err(too_large(max));
        }
        if needed > room {
            let was_small = room <= SMALL;
            room = (2 * room).clamp(needed, max);
            if was_small {
                claim = budget.claim(room, deadline).await?;
                milestone = 0;
            } else {
                claim.resize(room)?;
            }
            bytes.reserve_exact(room - bytes.len());
        }
        bytes.extend_from_slice(&chunk);
    }
    if declared.is_none() {
        bytes.shrink_to_fit();
        claim.resize(bytes.len())?;
    }
    Ok(claim.attach_to(bytes))
}

/// Empty gzip members take time and give no output, so the input is metered too.
struct Metered<'a> {
    bytes: &'a [u8],
    meter: &'a Meter,
}

impl Read for Metered<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = into.len().min(self.bytes.len()).min(1 << 10);
        self.meter.spend(COST_OF_PACKED_BYTE * length).map_err(io::Error::other)?;
        self.bytes.read(&mut into[..length])
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Cow<'a, str> {
    String::from_utf8_lossy(headers.get(name).map_or(b"", |value| value.as_bytes()))
}

fn check_media_type(content_type: &str) -> Result<(), Refusal> {
    // The last is what `curl -d` sends.
    const READ_AS_JSON: [&str; 5] =
        ["application/json", "", "text/json", "text/plain", "application/x-www-form-urlencoded"];
    let essence = content_type.split(';').next().unwrap_or_default().trim();
    if READ_AS_JSON.iter().any(|known| known.eq_ignore_ascii_case(essence))
        || essence.to_ascii_lowercase().ends_with("+json")
    {
        return Ok(());
    }
    let detail = format!("The content type {} is not read. Send application/json.", quote(essence));
    Err(Refusal::new(Kind::UnsupportedMediaType, detail))
}

fn is_gzipped(encoding: &str) -> Result<bool, Refusal> {
    match encoding.trim().to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(false),
        "gzip" | "x-gzip" => Ok(true),
        _ => Err(Refusal::Encoding(encoding.to_owned())),
    }
}

fn too_large(max: usize) -> Refusal {
    let detail = format!(
        "The body is over the limit of {max} bytes, counted after decompression. Send less, or \
         ask the operator to raise --max-body."
    );
    Refusal::new(Kind::PayloadTooLarge, detail)
}

fn too_slow(how: &str) -> Refusal {
    Refusal::new(Kind::RequestTimeout, format!("The body {how}. Send it faster, or gzip it."))
}
