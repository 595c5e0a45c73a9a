//! Labels, in their own list and on jumps.

use serde_json::{Value, json};

use crate::support::*;

fn label(cell: i64, text: &str) -> Value {
    json!({"cell": cell, "text": text})
}

#[test]
fn labels_change_no_answer() {
    let server = Server::start();
    let labelled = json!({"size": 30, "labels": [label(30, &"é".repeat(80))],
        "ladders": [{"from": 3, "to": 22, "label": "Up"}, {"from": 5, "to": 8, "label": null}]});
    let plain = json!({"size": 30, "ladders": [[3, 22], [5, 8]], "labels": []});
    assert_eq!(server.ask("/solve", labelled), server.ask("/solve", plain));
}

#[test]
fn a_faulty_label_is_pointed_at_where_it_was_written() {
    let server = Server::start();
    let snake = |text: &str| json!([[20, 2], {"head": 9, "tail": 3, "label": text}]);
    #[rustfmt::skip]
    let cases = [
        (json!({"labels": [label(3, "a"), label(31, "b")], "snakes": snake("c")}), "/labels/1 off_board"),
        (json!({"labels": [label(-1, "a")]}), "/labels/0 off_board"),
        (json!({"labels": [label(3, "a"), label(3, "b")]}), "/labels/1 repeated_field"),
        (json!({"labels": [label(9, "a")], "snakes": snake("b")}), "/labels/0 repeated_field"),
        (json!({"labels": [label(3, "a")], "chutes": snake("")}), "/chutes/1/label bad_value"),
    ];
    for (mut board, fault) in cases {
        board["size"] = json!(30);
        let problem =
            if fault.ends_with("off_board") { "invalid_board" } else { "invalid_request" };
        assert_eq!(server.post("/solve", &board).faults(problem), [fault]);
        let in_play = server.post("/play", json!({"board": board, "players": ["Ada"]}));
        assert_eq!(in_play.faults(problem), [format!("/board{fault}")]);
    }
    let long = "a".repeat(81);
    let board = json!({"size": 30, "labels": [label(3, &long)], "snakes": snake(&long)});
    let mut faults = server.post("/solve", board).faults("invalid_request");
    faults.sort();
    assert_eq!(faults, ["/labels/0/text bad_value", "/snakes/1/label bad_value"]);
}

#[test]
fn the_limit_counts_labels_of_both_kinds() {
    let server = Server::start();
    let labels = |count: i64| Vec::from_iter((2..2 + count).map(|cell| label(cell, "a")));
    let snakes = |count: i64| {
        Vec::from_iter((3_000..3_000 + count).map(|at| json!({"from": at, "to": 1, "label": "a"})))
    };
    let board =
        |own, carried| json!({"size": 9_000, "labels": labels(own), "snakes": snakes(carried)});
    server.ask("/solve", board(2_000, 500));
    for (own, carried, pointer) in [(2_501, 0, "/labels"), (0, 2_501, "/snakes"), (2_000, 501, "")]
    {
        let faults = server.post("/solve", board(own, carried)).faults("limit_exceeded");
        assert_eq!(faults, [format!("{pointer} limit_exceeded")]);
    }
}
