//! Work stops when its caller leaves.

use std::net::Shutdown;

use serde_json::{Value, json};

use crate::support::*;

const RUNNING: &str = r#"snl_running_jobs{lane="main"}"#;

/// The meter's count for the next job that ends outside the quick lane.
fn work_of_next_heavy_job(server: &Server) -> u64 {
    let lines = std::iter::repeat_with(|| server.logged("job ended"));
    let mut jobs = lines.map(|line| serde_json::from_str::<Value>(&line).unwrap());
    jobs.find(|job| job["lane"] == "main").unwrap()["work"].as_u64().unwrap()
}

#[test]
fn real_work_stops_early_when_its_caller_closes_either_direction() {
    let snakes = Vec::from_iter((1..1000).map(|n| [10 * n + 5, 7 * n % 5000 + 1]));
    for (path, body) in [
        ("/analyze?players=16", json!({"size": 10_000, "snakes": snakes, "rules": {"faces": 20}})),
        ("/generate", json!({"seed": 1, "size": 2000, "target": {"mean": 30, "min_throws": 25}})),
    ] {
        let mut serve = command(&["--request-timeout", "600"]);
        let server = Server::spawn(serve.env("RUST_LOG", "snakes_ladders=debug"), true);
        let request = raw_post(path, &body.to_string());
        let _patient = server.raw(&request);
        let whole = work_of_next_heavy_job(&server);

        wait_until(|| server.metric(RUNNING) == 0.0);
        let caller = server.raw(&request);
        wait_until(|| server.metric(RUNNING) == 1.0);
        caller.shutdown(Shutdown::Write).unwrap();
        let part = work_of_next_heavy_job(&server);
        assert!(part < whole, "{path} did {part} of {whole}");
        assert_eq!(read_all(caller), "");
    }
}
