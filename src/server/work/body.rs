//! Reads a request's body within the size limit and the byte budget.

use std::borrow::Cow;
use std::io::{self, Read};

use axum::body::{Body, HttpBody};
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName};
use bytes::Bytes;
use flate2::read::MultiGzDecoder;
use http_body_util::BodyExt;

use crate::api::{Kind, quote};
use crate::meter::Meter;
use crate::server::app::App;
use crate::server::reply::{Refusal, Shortage};

/// What gzip costs on the meter, for each byte that it reads and each that it writes.
const COST_OF_PACKED_BYTE: usize = 100;
const COST_OF_UNPACKED_BYTE: usize = 4;

/// A body as it arrived.
#[derive(Clone)]
pub(crate) struct Upload {
    bytes: Bytes,
    is_gzipped: bool,
}

impl Upload {
    pub async fn receive(app: &App, headers: &HeaderMap, mut body: Body) -> Result<Self, Refusal> {
        check_media_type(&header(headers, &CONTENT_TYPE))?;
        let is_gzipped = is_gzipped(&header(headers, &CONTENT_ENCODING))?;
        let max = app.config.max_body;
        let declared = body.size_hint().exact().map(|size| size.try_into().unwrap_or(usize::MAX));
        match declared {
            Some(size) if size > max => return Err(too_large(max)),
            Some(size) if !app.budget.has_room(size) => return Err(Shortage::Memory.into()),
            _ => {}
        }

        let mut buffer = app.budget.buffer();
        while let Some(frame) = body.frame().await {
            let cut_short = "The body broke off or is badly framed. Send it again.";
            let frame = frame.map_err(|_| Refusal::new(Kind::MalformedJson, cut_short))?;
            let chunk = frame.into_data().unwrap_or_default();
            if buffer.len() + chunk.len() > max {
                return Err(too_large(max));
            }
            buffer.extend(&chunk, declared.unwrap_or(max))?;
        }
        Ok(Self { bytes: buffer.into_bytes(), is_gzipped })
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    /// The plain body. This is work for the pool, since gzip can expand a thousandfold.
    pub fn unpack(self, app: &App, meter: &Meter) -> Result<Bytes, Refusal> {
        if !self.is_gzipped {
            return Ok(self.bytes);
        }
        let mut decoder = MultiGzDecoder::new(Metered { bytes: &self.bytes, meter });
        let (mut buffer, mut chunk) = (app.budget.buffer(), [0; 16 << 10]);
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
                0 => return Ok(buffer.into_bytes()),
                _ if buffer.len() + length > app.config.max_body => {
                    return Err(too_large(app.config.max_body));
                }
                _ => buffer.extend(&chunk[..length], app.config.max_body)?,
            }
        }
    }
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
