//! Slow, many and unusual clients.

use std::io::{Read, Write};

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http2;
use hyper_util::rt::{TokioExecutor, TokioIo};
use serde_json::json;

use crate::support::*;

/// Its answer is 20 MB: more than socket buffers take.
const LONG_PATH: &str = r#"{"size": 1200000}"#;
const HELD: &str = "snl_budget_used_bytes";

#[test]
fn a_slow_body_gets_408() {
    let server = Server::with(&["--request-timeout", "0.1"]);
    let answer = read_all(server.raw("POST /solve HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"));
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("request_timeout"), "{answer}");
}

#[test]
fn slow_headers_are_cut_off_while_an_idle_connection_is_kept() {
    let server = Server::with(&["--client-timeout", "0.5"]);
    let probe = "GET /healthz HTTP/1.1\r\n\r\n";
    let [mut idle, mut slow] = [(); 2].map(|()| server.raw(probe));
    for stream in [&mut idle, &mut slow] {
        assert!(stream.read(&mut [0; 999]).unwrap() > 0);
    }
    slow.write_all(b"GET /healthz HTTP/1.1\r\nHo").unwrap();
    for stream in [server.raw(""), server.raw("GET / HT"), slow] {
        assert_eq!(read_all(stream), "");
    }
    idle.write_all(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    assert!(read_all(idle).starts_with("HTTP/1.1 200"));

    let impatient = Server::with(&["--idle-timeout", "0.5"]);
    assert!(read_all(impatient.raw(probe)).starts_with("HTTP/1.1 200"));
}

#[test]
fn an_unread_answer_is_charged_until_its_client_is_cut_off() {
    let server = Server::with(&["--client-timeout", "2"]);
    let _never_reads = server.raw(raw_post("/solve", LONG_PATH));
    wait_until(|| server.metric(HELD) > 1e7);
    wait_until(|| server.metric(HELD) == 0.0);
}

#[test]
fn a_spent_budget_refuses_large_requests_and_still_serves_small_ones() {
    let server = Server::with(&["--memory-budget", "1MiB", "--client-timeout", "60"]);
    let large = " ".repeat(900_000) + r#"{"size": 30}"#;
    let stalled = server.raw(&raw_post("/solve", &large)[..890_000]);
    wait_until(|| server.metric(HELD) > 880_000.0);

    let expanding =
        server.send("POST", "/solve", &[("content-encoding", "gzip")], &gzip(large.as_bytes()));
    for refused in [server.post("/solve", &large), expanding, server.post("/solve", LONG_PATH)] {
        refused.problem(503, "overloaded");
        assert_eq!(refused.header("retry-after"), "1");
    }
    assert_eq!(server.metric(r#"snl_refusals_total{reason="memory"}"#), 3.0);
    server.ask("/solve", json!({"size": 30}));

    drop(stalled);
    wait_until(|| server.metric(HELD) == 0.0);
    server.ask("/solve", large);
}

#[test]
fn past_the_connection_cap_work_is_refused_and_probes_are_not() {
    let server = Server::with(&["--max-connections=1", "--client-timeout=60", "--cors-origin=*"]);
    let mut holder = server.raw(raw_post("/solve", LONG_PATH));
    holder.read_exact(&mut [0]).unwrap();
    let refused = server.send("POST", "/solve", &[("origin", "https://a.example")], b"{}");
    refused.problem(503, "overloaded");
    assert_eq!(refused.header("access-control-allow-origin"), "*");
    assert_eq!(server.get("/healthz").status, 200);
    drop(holder);
    wait_until(|| server.post("/solve", json!({"size": 30})).status == 200);
}

#[test]
fn at_most_512_connections_are_open_past_the_cap() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::with(&["--max-connections", "1", "--client-timeout", "60"]);
    // This leaves a connection open, on which the metrics are then read.
    assert_eq!(server.metric("snl_connections"), 1.0);
    let _crowd = Vec::from_iter((0..700).map(|_| server.raw("")));
    let mut was_crowded = false;
    wait_until(|| {
        let open = server.metric("snl_connections");
        assert!(open <= 513.0, "{open}");
        was_crowded |= open > 1.0;
        was_crowded && open == 1.0
    });
}

#[tokio::test]
async fn http2_is_served_and_its_slow_readers_are_cut_off() {
    let server = Server::with(&["--client-timeout", "2"]);
    let stream = TokioIo::new(tokio::net::TcpStream::connect(server.address).await.unwrap());
    let (mut client, connection) = http2::handshake(TokioExecutor::new(), stream).await.unwrap();
    let connection = tokio::spawn(connection);
    let post =
        |body| hyper::Request::post("http://x/solve").body(Full::<Bytes>::from(body)).unwrap();

    let answer =
        client.send_request(post(r#"{"size": 7}"#)).await.unwrap().collect().await.unwrap();
    assert_eq!(answer.to_bytes(), server.post("/solve", r#"{"size": 7}"#).text);
    let unread = client.send_request(post(LONG_PATH)).await.unwrap();
    _ = tokio::time::timeout(PATIENCE, connection).await.unwrap();
    assert!(unread.collect().await.is_err());
    wait_until(|| server.metric(HELD) == 0.0);
}
