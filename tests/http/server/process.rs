//! The command: its flags, its signals and its surroundings.

use std::process::Command;

use serde_json::json;

use crate::support::*;

/// The exit code and standard error of a command that ends by itself.
fn run(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_taken_port_gets_a_clear_message() {
    let server = Server::start();
    let port = server.address.port().to_string();
    let (code, message) = run(command(&["serve"]).env_remove("SNL_LISTEN").env("PORT", &port));
    assert_eq!(code, Some(1));
    assert!(
        message.contains(&format!("127.0.0.1:{port}: the port is already in use")),
        "{message}"
    );
}

#[test]
fn bad_flags_say_what_is_expected() {
    for (flag, value, advice) in [
        ("--workers", "0", "1..=4096"),
        ("--listen", "99999", "65535"),
        ("--routes", "solve,analyse", "solve,analyze,"),
        ("--routes", "solve/batch", "includes its batch"),
        ("--routes", ",", "editor"),
        ("--max-body", "lots", "32MiB"),
        ("--request-timeout", "0", "above 0"),
        ("--drain-delay", "NaN", "seconds"),
        ("--cors-origin", "example.com", "https://example.com"),
    ] {
        let (code, message) = run(&mut command(&[flag, value]));
        assert!(code == Some(2) && message.contains(flag) && message.contains(advice), "{message}");
    }
}

#[test]
fn a_command_reads_only_the_settings_that_it_uses() {
    let server = Server::start();
    let address = server.address.to_string();
    let mut print_spec = command(&["openapi"]);
    assert_eq!(run(print_spec.env_remove("SNL_LISTEN").env("PORT", "abc")).0, Some(0));
    let mut check = command(&["healthcheck", "--listen", &address]);
    assert_eq!(run(check.env("SNL_WORKERS", "abc")).0, Some(0));
    assert_eq!(run(command(&[]).env_remove("SNL_LISTEN").env("PORT", "abc")).0, Some(2));
}

#[test]
fn the_flags_of_serve_may_stand_on_either_side_of_any_command() {
    let server = Server::with(&["--max-body=99", "serve", "--workers", "1"]);
    assert_eq!(server.get("/").json()["limits"]["body_bytes"], 99);
    let address = server.address.to_string();
    for arguments in [
        ["--listen", &address, "--workers=2", "healthcheck"],
        ["healthcheck", "--workers=2", "--listen", &address],
        ["--queue", "1", "openapi", "--listen=80"],
    ] {
        assert_eq!(run(&mut command(&arguments)), (Some(0), String::new()));
    }
    let (code, message) = run(&mut command(&["--workers", "1", "serv"]));
    assert!(code == Some(2) && message.contains("'serve'"), "{message}");
}

#[test]
fn an_empty_variable_is_unset() {
    let help = String::from_utf8(command(&["--help"]).output().unwrap().stdout).unwrap();
    let words = help.split(|letter: char| !letter.is_ascii_uppercase() && letter != '_');
    let names = Vec::from_iter(words.filter(|word| word.starts_with("SNL_")));
    assert!(names.len() > 10);
    for arguments in [&[][..], &["serve"]] {
        let mut serve = command(arguments);
        serve.envs(names.iter().map(|name| (name, ""))).env("RUST_LOG", "").env("PORT", "0");
        assert_eq!(
            Server::spawn(&mut serve, true).get("/").json()["limits"]["body_bytes"],
            1 << 25
        );
    }
}

#[test]
fn an_address_takes_what_it_lacks_from_the_environment() {
    let server = Server::start();
    let port = server.address.port().to_string();
    for (listen, default_host, is_found) in [
        (&*port, "", true),
        (&port, "::1", false),
        ("", "127.0.0.1", true),
        ("", "::1", false),
        ("127.0.0.1", "::1", true),
        (&format!("127.0.0.1:{port}"), "::1", true),
        (&format!(":{port}"), "::1", true),
        (&format!("[::1]:{port}"), "", false),
        ("::1", "", false),
    ] {
        let mut check = command(&["healthcheck"]);
        check.env("SNL_LISTEN", listen).env("SNL_DEFAULT_HOST", default_host).env("PORT", &port);
        let (code, message) = run(&mut check);
        assert_eq!(code == Some(0), is_found, "{listen} {default_host} {message}");
        assert!(is_found || message.contains(&format!("at [::1]:{port}")), "{message}");
    }
}

#[test]
fn healthcheck_tells_a_running_server_from_none() {
    let server = Server::start();
    let mut check = command(&["healthcheck"]);
    check.env("SNL_LISTEN", "0.0.0.0").env("PORT", server.address.port().to_string());
    assert_eq!(run(&mut check).0, Some(0));
    drop(server);
    assert_eq!(run(&mut check).0, Some(1));
}

#[test]
fn the_images_default_host_takes_ipv4_and_any_ipv6_that_there_is() {
    let dockerfile = crate::docs::read("Dockerfile");
    let host = dockerfile.lines().find_map(|line| line.strip_prefix("ENV SNL_DEFAULT_HOST="));
    let in_image = |arguments: &[&str]| {
        let mut command = command(arguments);
        command.env_remove("SNL_LISTEN").env("SNL_DEFAULT_HOST", host.unwrap());
        command
    };
    let has_ipv6 = std::net::TcpListener::bind("[::1]:0").is_ok();
    for flags in [&[][..], &["--listen", ":0"]] {
        let server = Server::spawn(in_image(flags).env("PORT", "0"), true);
        for (listen, is_served) in [("", true), ("127.0.0.1", true), ("::1", has_ipv6)] {
            let mut check = in_image(&["healthcheck", "--listen", listen]);
            let (code, message) = run(check.env("PORT", server.address.port().to_string()));
            assert_eq!(code == Some(0), is_served, "{flags:?} {listen} {message}");
        }
    }
}

#[test]
fn a_stalled_log_reader_does_not_stall_requests() {
    let server = Server::spawn(&mut command(&[]), false);
    // Long ids fill the pipe several times over.
    for _ in 0..1_500 {
        let reply =
            server.send("POST", "/solve", &[("x-request-id", &"x".repeat(128))], br#"{"size": 9}"#);
        assert_eq!(reply.status, 200);
    }
}

#[cfg(unix)]
mod unix {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::process::Stdio;

    use super::*;
    use crate::server::http2::*;

    fn signal(server: &Server, name: &str) {
        signal_process(server.process.id(), name);
    }

    fn signal_process(id: u32, name: &str) {
        let script = format!("kill -{name} {id}");
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn assert_exits_cleanly(server: &mut Server) {
        wait_until(|| server.process.try_wait().unwrap().is_some());
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }

    #[test]
    fn during_the_drain_delay_it_is_not_ready_but_still_serves() {
        let server = Server::with(&["--drain-delay", "600"]);
        assert_eq!(server.get("/readyz").status, 200);
        signal(&server, "TERM");
        server.logged("draining");
        server.get("/readyz").problem(503, "draining");
        assert!(!server.get("/metrics").text.contains(r#"route="/readyz",status="503""#));
        assert_eq!(server.get("/healthz").status, 200);
        let reply = server.post("/solve", json!({"size": 30}));
        assert_eq!((reply.status, reply.header("connection")), (200, "close"));
    }

    #[test]
    fn a_ctrl_c_ends_a_drain() {
        for first in ["INT", "TERM"] {
            let mut server = Server::with(&["--drain-delay", "600"]);
            signal(&server, first);
            server.logged("draining");
            signal(&server, "INT");
            assert_exits_cleanly(&mut server);
        }
    }

    /// The log of a server that is stopped once it has warned of an origin that no browser sends.
    fn log_with(filter: &str) -> String {
        let mut serve = command(&["--cors-origin", "https://*.example.org,https://example.org"]);
        let mut process = serve.env("RUST_LOG", filter).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut log) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut log).unwrap();
        signal_process(process.id(), "TERM");
        stdout.read_to_string(&mut log).unwrap();
        process.wait().unwrap();
        assert!(log.contains("*.example.org") && log.matches("no browser sends").count() == 1);
        log
    }

    #[test]
    fn a_log_filter_silences_only_what_it_names() {
        let log = log_with("other_app=debug,snakes_ladders::server::middleware=warn");
        assert!(log.contains("listening") && log.contains("/editor"), "{log}");
        assert!(!log_with("warn").contains("listening"));
    }

    #[test]
    fn a_request_in_flight_finishes_and_is_logged() {
        for name in ["TERM", "INT"] {
            let mut server = Server::start();
            let mut in_flight =
                server.raw("POST /solve HTTP/1.1\r\nContent-Length: 11\r\n\r\n{\"size\":");
            wait_until(|| server.metric("snl_budget_used_bytes") > 0.0);
            signal(&server, name);
            server.logged("draining");
            in_flight.write_all(b"30}").unwrap();
            assert!(read_all(in_flight).contains(r#""min_throws": 5"#));
            assert_exits_cleanly(&mut server);
            assert!(server.logged("/solve").contains("200"));
            server.logged("stopped");
        }
    }

    #[test]
    fn stalled_clients_do_not_keep_it_from_exiting() {
        let mut server = Server::with(&["--request-timeout", "1", "--client-timeout", "600"]);
        let _stalled = [server.raw("GET / HT"), server.raw(&raw_post("/solve", "{}  ")[..54])];
        wait_until(|| server.metric("snl_connections") == 3.0);
        signal(&server, "TERM");
        assert_exits_cleanly(&mut server);
    }

    #[test]
    fn an_idle_http2_client_does_not_hold_up_the_exit() {
        let mut server = Server::with(&["--request-timeout=600", "--client-timeout=600"]);
        let idle = server.raw(HELLO);
        idle.peek(&mut [0]).unwrap();
        signal(&server, "TERM");
        assert!(frame_types(idle).contains(&GOAWAY));
        assert_exits_cleanly(&mut server);
    }

    #[test]
    fn an_http2_client_may_finish_reading_an_answer_that_has_been_written() {
        const BOARD: &str = r#"{"size": 60000}"#;
        let more_window = frame(WINDOW_UPDATE, 0, 0, &(1_u32 << 21).to_be_bytes());
        let wide_streams = frame(SETTINGS, 0, 0, &[0, 4, 0, 32, 0, 0]);
        let request =
            [HELLO, &wide_streams, &more_window, &post_frames(1, "/solve", BOARD)].concat();
        // After the client's own GOAWAY the server ends the connection without waiting for more.
        for last_words in [Vec::new(), frame(GOAWAY, 0, 0, &[0; 8])] {
            let mut server = Server::with(&["--client-timeout", "60"]);
            let mut client = server.raw([&request[..], &last_words].concat());
            server.logged("/solve");
            let whole = server.post("/solve", BOARD).text;
            signal(&server, "TERM");
            // This is longer than a closing connection waits for an idle client.
            std::thread::sleep(std::time::Duration::from_millis(1300));
            let mut answer = Vec::new();
            while answer.len() < whole.len() {
                client.write_all(&more_window).unwrap();
                let Frame { kind, payload, .. } =
                    next_frame(&mut client).expect("the answer was cut short");
                answer.extend(if kind == DATA { payload } else { Vec::new() });
            }
            assert!(answer == whole.as_bytes());
            drop(client);
            assert_exits_cleanly(&mut server);
        }
    }

    /// Reads on after GOAWAY until the server closes, and returns the streams that were answered
    /// in full or refused.
    fn settled_streams(mut link: TcpStream) -> Vec<u32> {
        let (mut settled, mut was_told) = (Vec::new(), false);
        while let Some(received) = next_frame(&mut link) {
            was_told |= received.kind == GOAWAY;
            if received.kind == PING {
                _ = link.write_all(&frame(PING, 1, 0, &received.payload));
            } else if received.ends_an_answer() || received.is_refusal() {
                settled.push(received.stream);
            }
        }
        assert!(was_told, "the connection was closed without GOAWAY");
        settled.sort();
        settled
    }

    #[test]
    fn every_stream_of_a_busy_gateway_is_answered_before_the_exit() {
        let mut server = Server::with(&["--queue=8", "--client-timeout=60"]);
        let streams = Vec::from_iter((1..256).step_by(2));
        let mut requests = [HELLO, &frame(WINDOW_UPDATE, 0, 0, &[1, 0, 0, 0])].concat();
        requests.extend(streams.iter().flat_map(|&id| post_frames(id, "/render", r#"{"size":4}"#)));
        let links = [(); 30].map(|()| server.raw(&requests));
        wait_until(|| server.metric("snl_connections") == 31.0);
        signal(&server, "TERM");
        for reader in links.map(|link| std::thread::spawn(|| settled_streams(link))) {
            assert_eq!(reader.join().unwrap(), streams);
        }
        assert_exits_cleanly(&mut server);
    }

    #[test]
    fn a_stream_that_begins_during_the_drain_is_answered_before_the_exit() {
        let mut server = Server::spawn(&mut command(&["--request-timeout=4"]), true);
        // Neither stream sends its body, so each lasts until its deadline.
        let mut link = server.raw([HELLO, &post_head(1, "/solve")].concat());
        wait_until(|| server.metric("snl_budget_used_bytes") > 0.0);
        signal(&server, "TERM");
        server.logged("draining");
        // A whole deadline from here would end after the 6 s that the drain may take.
        std::thread::sleep(std::time::Duration::from_millis(2300));
        link.write_all(&post_head(3, "/solve")).unwrap();
        assert_eq!(settled_streams(link), [1, 3]);
        assert_exits_cleanly(&mut server);
    }

    #[test]
    fn a_low_limit_on_open_files_is_raised_or_else_the_cap_is_lowered() {
        for (option, is_raised) in [("-Sn", true), ("-n", false)] {
            let script = format!(r#"ulimit {option} 200 && exec "$0" --listen 0 "$@""#);
            let mut limited = Command::new("sh");
            limited.env_clear().args(["-c", &script, BINARY]);
            limited.args(["--max-connections=300", "--client-timeout=600"]);
            let server = Server::spawn(&mut limited, true);
            assert_eq!(server.start_up_log.contains("lowered --max-connections"), !is_raised);
            let _crowd = Vec::from_iter((0..220).map(|_| server.raw("")));
            assert_eq!(server.get("/healthz").status, 200);
            assert_eq!(server.metric("snl_connections") > 220.0, is_raised);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn running_out_of_file_descriptors_does_not_end_the_accept_loop() {
        let server = Server::start();
        let (id, files) = (server.process.id() as i32, rlimit::Resource::NOFILE);
        rlimit::prlimit(id, files, Some((32, 32)), None).unwrap();
        let crowd = Vec::from_iter((0..40).map(|_| server.raw("")));
        server.logged("cannot accept");
        let mut waiting = server.raw("GET /healthz HTTP/1.1\r\n\r\n");
        drop(crowd);
        let mut status = [0; 12];
        waiting.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_server_sleeps() {
    let server = Server::start();
    server.ask("/solve", json!({"size": 30}));
    let states_and_switches = || -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
        let statuses: String = threads
            .flat_map(|thread| std::fs::read_to_string(thread?.path().join("status")))
            .collect();
        let is_wanted = |line: &&str| line.starts_with("State:") || line.contains("ctxt_switches");
        statuses.lines().filter(is_wanted).map(String::from).collect()
    };
    wait_until(|| {
        let before = states_and_switches();
        std::thread::sleep(std::time::Duration::from_secs(1));
        let is_asleep = !before.is_empty() && !before.iter().any(|line| line.contains("running"));
        is_asleep && before == states_and_switches()
    });
}

#[test]
fn the_operations_page_has_every_flag() {
    let help = String::from_utf8(command(&["--help"]).output().unwrap().stdout).unwrap();
    for flag in
        help.split_whitespace().filter(|word| word.starts_with("--") && word.len() > "--help".len())
    {
        assert!(
            flag == "--version"
                || crate::docs::read("docs/operations.md").contains(&format!("`{flag}`")),
            "{flag}"
        );
    }
}
