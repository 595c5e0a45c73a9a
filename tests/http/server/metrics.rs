//! What `/metrics` reports.

use crate::support::*;

const BOARD: &[u8] = br#"{"size": 30}"#;

#[test]
fn metrics_count_by_matched_route_and_status() {
    let server = Server::start();
    for path in ["/solve", "/solve?detail=count", "/a", "/b"] {
        server.send("POST", path, &[], BOARD);
    }
    for labels in [r#"{route="/solve",status="200"}"#, r#"{route="unmatched",status="404"}"#] {
        assert_eq!(server.metric(&format!("snl_http_requests_total{labels}")), 2.0);
        assert_eq!(server.metric(&format!("snl_http_request_duration_seconds_count{labels}")), 2.0);
    }
    server.get("/editor/icon.svg");
    assert_eq!(
        server.metric(r#"snl_http_requests_total{route="/editor/{file}",status="200"}"#),
        1.0
    );
    assert_eq!(server.metric(r#"snl_queue_wait_seconds_count{lane="quick"}"#), 2.0);
}

#[test]
fn a_fresh_server_has_its_version_and_its_error_series_at_zero() {
    let server = Server::start();
    let page = server.get("/metrics").text;
    let has = |wanted: &str| assert!(page.lines().any(|line| line == wanted), "{wanted}");
    has(concat!(r#"snl_build_info{version=""#, env!("CARGO_PKG_VERSION"), r#""} 1"#));
    has(r#"snl_refusals_total{reason="connections"} 0"#);
    let index = server.get("/").json();
    for route in list(&index["routes"]).iter().filter_map(|route| text(route).strip_prefix("POST "))
    {
        for status in [422, 500, 503, 504] {
            has(&format!(r#"snl_http_requests_total{{route="{route}",status="{status}"}} 0"#));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn process_metrics_agree_with_the_system() {
    let server = Server::start();
    let open = server.metric("process_open_fds");
    let listed = std::fs::read_dir(format!("/proc/{}/fd", server.process.id())).unwrap().count();
    assert!((open - listed as f64).abs() <= 3.0, "{open} and {listed}");
    assert!(server.metric("process_resident_memory_bytes") > 1e6);
    assert!(server.get("/metrics").text.contains("\nprocess_cpu_seconds_total "));
}

#[test]
fn the_format_is_openmetrics_only_for_a_scraper_that_asks() {
    let server = Server::start();
    let prometheus = "application/openmetrics-text;version=1.0.0;q=0.5,text/plain;q=0.3";
    for (accept, media_type) in [("*/*", "text/plain;"), (prometheus, "application/openmetrics")] {
        let reply = server.send("GET", "/metrics", &[("accept", accept)], &[]);
        assert!(reply.header("content-type").starts_with(media_type));
        assert_eq!(reply.text.ends_with("# EOF\n"), accept == prometheus);
    }
}

#[test]
fn the_operations_page_has_every_metric() {
    let (page, manual) =
        (Server::start().get("/metrics").text, crate::docs::read("docs/operations.md"));
    let names = page.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    let missing = Vec::from_iter(names.filter(|name| !manual.contains(&format!("`{name}`"))));
    assert!(missing.is_empty(), "{missing:?}");
}
