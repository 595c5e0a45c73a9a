//! Sends spans to a collector over OTLP/HTTP, as the standard `OTEL_*` variables say.
//!
//! Spans gather in a bounded queue, and a thread of their own sends them. So a dead collector costs
//! spans, and never a request.

use std::error::Error;
use std::time::Duration;

use opentelemetry::KeyValue;
use opentelemetry::trace::TracerProvider;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkResult;
use opentelemetry_sdk::trace::{SdkTracerProvider, SpanData, SpanExporter};
use tokio::runtime::Runtime;
use tracing::Subscriber;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::registry::LookupSpan;

use crate::cli::serve::values::variable;

const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Traces(SdkTracerProvider);

impl Traces {
    pub fn start(collector: &str) -> Result<Self, Box<dyn Error>> {
        let is =
            |name, value: &str| variable(name).is_some_and(|set| set.eq_ignore_ascii_case(value));
        if is("OTEL_SDK_DISABLED", "true") || is("OTEL_TRACES_EXPORTER", "none") {
            return Err("OTEL_SDK_DISABLED or OTEL_TRACES_EXPORTER turns them off".into());
        }
        let protocol = variable("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL")
            .or_else(|| variable("OTEL_EXPORTER_OTLP_PROTOCOL"));
        if !collector.starts_with("http://") || protocol.is_some_and(|name| name != "http/protobuf")
        {
            return Err(
                "only http/protobuf without TLS is spoken. Name a collector nearby, as in \
                OTEL_EXPORTER_OTLP_ENDPOINT=http://localhost:4318"
                    .into(),
            );
        }
        let exporter = Exporter {
            otlp: opentelemetry_otlp::SpanExporter::builder().with_http().build()?,
            runtime: tokio::runtime::Builder::new_current_thread().enable_all().build()?,
        };
        let provider = SdkTracerProvider::builder().with_batch_exporter(exporter);
        Ok(Self(provider.with_resource(resource()).build()))
    }

    pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        tracing_opentelemetry::layer()
            .with_tracer(self.0.tracer(env!("CARGO_PKG_NAME")))
            .with_location(false)
            .with_target(false)
            .with_threads(false)
            .with_tracked_inactivity(false)
            .with_filter(filter_fn(|what| {
                what.is_span() && what.target().starts_with(env!("CARGO_CRATE_NAME"))
            }))
    }

    pub fn flush(&self) {
        if let Err(error) = self.0.shutdown_with_timeout(FLUSH_PATIENCE) {
            tracing::warn!(%error, "the last spans were not sent");
        }
    }
}

/// What the variables say about this service, with its own name if they give none.
fn resource() -> Resource {
    let name = Resource::builder().build().get(&"service.name".into());
    let mut resource = Resource::builder();
    if name.is_none_or(|name| name.as_str().starts_with("unknown_service")) {
        resource = resource.with_service_name(env!("CARGO_PKG_NAME"));
    }
    resource.with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION"))).build()
}

/// The HTTP client needs a tokio runtime, and the thread that sends the spans has none.
#[derive(Debug)]
struct Exporter {
    otlp: opentelemetry_otlp::SpanExporter,
    runtime: Runtime,
}

impl SpanExporter for Exporter {
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        let spans = batch.len();
        let outcome = self.runtime.block_on(self.otlp.export(batch));
        outcome.inspect_err(|error| tracing::warn!(spans, %error, "the collector took no spans"))
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.otlp.set_resource(resource);
    }
}
