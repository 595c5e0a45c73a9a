//! The usual `process_*` metrics, which are read from the system at each scrape.

use std::fmt;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

#[derive(Debug)]
pub(super) struct Process;

impl Collector for Process {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let mut encode = |name: &str, help: &str, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        let now = metrics_process::collector::collect();
        if let Some(seconds) = now.cpu_seconds_total {
            encode("process_cpu_seconds", "User and system time.", &ConstCounter::new(seconds))?;
        }
        for (name, help, value) in [
            ("process_resident_memory_bytes", "Memory in use.", now.resident_memory_bytes),
            ("process_virtual_memory_bytes", "Address space in use.", now.virtual_memory_bytes),
            ("process_open_fds", "Open files and sockets.", now.open_fds),
            ("process_max_fds", "The limit on open files and sockets.", now.max_fds),
            ("process_threads", "Threads.", now.threads),
            ("process_start_time_seconds", "The start, in Unix time.", now.start_time_seconds),
        ] {
            if let Some(value) = value {
                encode(name, help, &ConstGauge::new(value as i64))?;
            }
        }
        Ok(())
    }
}
