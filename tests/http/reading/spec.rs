//! The spec says what the service does.

use crate::docs::assert_file_is_current;
use crate::support::*;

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
