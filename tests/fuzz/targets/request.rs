//! Any query and body, on any route: no panic, and a well-formed answer.
//!
//! An input is a path with its query, a space, and the body.

#![no_main]

use serde_json::Value;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(space) = input.iter().position(|&byte| byte == b' ') else { return };
    let (Ok(target), body) = (str::from_utf8(&input[..space]), &input[space + 1..]) else { return };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let Some((media_type, answer)) = snakes_ladders::fuzz::answer(path, query, body) else {
        return;
    };
    let answer = String::from_utf8(answer).unwrap();
    if media_type.ends_with("xml") {
        roxmltree::Document::parse(&answer).unwrap();
        return;
    }
    assert_eq!(answer.lines().count(), 1);
    let answer: Value = serde_json::from_str(&answer).unwrap();
    let sent = serde_json::from_slice::<Value>(body);
    assert!(sent.is_err() || answer["code"] != "malformed_json", "{answer}");
    assert!(
        answer["status"] != 422
            || answer["errors"] != Value::Null
            || answer["code"] == "target_not_reached"
    );
});
