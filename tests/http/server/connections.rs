//! Slow, many and unusual clients.

use std::io::{Read, Write};

use serde_json::json;

use super::LONG_PATH;
use crate::support::*;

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

#[test]
fn at_the_cap_an_idle_or_stalled_connection_gives_way() {
    let stalled = "POST /solve HTTP/1.1\r\nContent-Length: 99\r\n\r\n{";
    for first_bytes in ["", "GET /healthz HTTP/1.1\r\n\r\n", stalled] {
        let mut serve = command(&["--max-connections=1", "--client-timeout=600"]);
        let server = Server::spawn(serve.env("SNL_REQUEST_TIMEOUT", "600"), true);
        let holder = server.raw(first_bytes);
        wait_until(|| server.post("/solve", json!({"size": 30})).status == 200);
        assert_eq!(read_all(holder).is_empty(), !first_bytes.contains("healthz"));
    }
}
