//! The spec and the docs say what the service does.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::*;

fn read(file: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file));
    text.unwrap_or_default().replace("\r\n", "\n")
}

/// With `UPDATE_SNAPSHOTS` set, writes the file instead.
pub fn assert_file_is_current(file: &str, wanted: &str) {
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), wanted).unwrap();
    }
    assert!(read(file) == wanted, "{file} is stale: run UPDATE_SNAPSHOTS=1 cargo test");
}

#[test]
fn the_committed_spec_is_what_is_served_and_printed() {
    let served = Server::start().get("/openapi.yaml").text;
    assert_file_is_current("openapi.yaml", &served);
    assert_eq!(command(&["openapi"]).output().unwrap().stdout, served.as_bytes());
}

#[test]
fn every_route_and_example_in_the_spec_works() {
    let server = Server::start();
    let spec = server.get("/openapi.json").json();
    for (path, methods) in spec["paths"].as_object().unwrap() {
        let examples =
            methods["post"]["requestBody"]["content"]["application/json"]["examples"].as_object();
        let replies = match examples {
            Some(examples) => {
                Vec::from_iter(examples.values().map(|e| server.post(path, &e["value"])))
            }
            None => vec![server.get(path)],
        };
        assert!(replies.iter().all(|reply| reply.status == 200), "{path}");
    }
}

#[test]
fn the_specs_board_has_no_unions_and_no_defaults() {
    let spec = Server::start().get("/openapi.json").json();
    for name in ["Board", "Rules"] {
        for (field, schema) in
            spec["components"]["schemas"][name]["properties"].as_object().unwrap()
        {
            let is_plain = schema["type"].is_string() || schema["$ref"].is_string();
            assert!(is_plain && schema.get("default").is_none(), "{field}: {schema}");
        }
    }
}

#[test]
fn the_docs_page_needs_only_relative_files_that_are_served() {
    let server = Server::start();
    let page = server.get("/docs").text;
    let links =
        Vec::from_iter(page.split('"').filter(|part| part.contains('/') && !part.contains('<')));
    assert_eq!(links.len(), 2);
    assert!(links.iter().all(|link| server.get(&format!("/{link}")).status == 200));
    assert_eq!(server.get("/docs/").header("location"), "../docs");
}

#[test]
fn the_readmes_example_prints_what_the_readme_shows() {
    let readme = read("README.md");
    let after =
        |start: &str, end: &str| readme.split(start).nth(1).unwrap().split(end).next().unwrap();
    let form = [("content-type", "application/x-www-form-urlencoded")];
    let reply = Server::start().send(
        "POST",
        "/solve",
        &form,
        after("curl localhost:8080/solve -d '", "'").as_bytes(),
    );
    assert!(reply.text.contains(r#""min_throws": 3"#));
    assert_eq!(reply.json(), serde_json::from_str::<Value>(after("```json", "```")).unwrap());
}

#[test]
fn the_reference_has_every_code_and_limit_and_the_operations_page_every_flag() {
    let (server, reference) = (Server::start(), read("docs/api.md"));
    let spec = server.get("/openapi.json").json();
    for schema in ["Problem", "Fault", "Warning"] {
        let listing =
            text(&spec["components"]["schemas"][schema]["properties"]["code"]["description"]);
        let codes = Vec::from_iter(listing.split('`').skip(1).step_by(2));
        assert!(codes.len() >= 4);
        codes.iter().for_each(|code| assert!(reference.contains(&format!("`{code}`")), "{code}"));
    }
    let plain_numbers = reference.replace(',', "").replace("10^15", "1000000000000000");
    for (name, max) in server.get("/").json()["limits"].as_object().unwrap() {
        let is_fixed = !["body_bytes", "request_timeout_ms"].contains(&name.as_str());
        let row = if is_fixed { format!("| `{name}` | {max} |") } else { format!("| `{name}` |") };
        assert!(plain_numbers.contains(&row), "{row}");
    }
    let help = String::from_utf8(command(&["--help"]).output().unwrap().stdout).unwrap();
    for flag in
        help.split_whitespace().filter(|word| word.starts_with("--") && word.len() > "--help".len())
    {
        assert!(
            flag == "--version" || read("docs/operations.md").contains(&format!("`{flag}`")),
            "{flag}"
        );
    }
}
