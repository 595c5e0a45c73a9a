//! Rules that mean nothing together, and the warnings that rules bring.

use serde_json::{Value, json};

use crate::support::*;

fn codes(answer: &Value) -> Vec<&str> {
    list(&answer["warnings"]).iter().map(|warning| text(&warning["code"])).collect()
}

#[test]
fn a_combination_that_means_nothing_is_refused() {
    let server = Server::start();
    for (rules, fault) in [
        (json!({"entry_rolls": [6, 7]}), "/rules/entry_rolls/1 bad_entry"),
        (json!({"entry_rolls": [1], "dice": 2}), "/rules/entry_rolls/0 bad_entry"),
        (json!({"entry_rolls": [6], "start": 1}), "/rules/start bad_entry"),
        (json!({"entry_move": "one", "start": 0}), "/rules/entry_move bad_entry"),
        (json!({"doubles": true}), "/rules/doubles bad_dice"),
        (json!({"three_sixes": "void"}), "/rules/three_sixes bad_penalty"),
    ] {
        assert_eq!(
            server.post("/solve", json!({"size": 30, "rules": rules})).faults("invalid_board"),
            [fault]
        );
    }
    let both = json!({"size": 30, "rules": {"lenient": true, "strict": true}});
    assert_eq!(
        server.post("/solve", both).faults("invalid_request"),
        ["/rules/lenient conflicting_fields"]
    );
}

#[test]
fn lenient_drops_a_jump_to_its_own_cell_before_any_other_check() {
    let server = Server::start();
    let mut board =
        json!({"size": 16, "ladders": [[7, 7], [7, 16], [99, 99]], "snakes": [[16, 5]]});
    assert!(server.post("/solve", &board).text.contains("rules.lenient"));
    board["rules"] = json!({"lenient": true});
    let answer = server.ask("/solve", &board);
    assert_eq!((&answer["path"], codes(&answer)), (&json!([1, 16]), vec!["jump_dropped"]));
}

#[test]
fn an_unwinnable_board_says_what_stops_a_token() {
    let server = Server::start();
    let wall = Vec::from_iter((11..=16).map(|head| [head, 2]));
    for (board, reason) in [
        (json!({"size": 30, "snakes": wall}), "past cell 10, where every throw lands on a snake."),
        (
            json!({"size": 20, "rules": {"weights": [0, 1]}}),
            "past cell 19, where every throw overshoots the last cell.",
        ),
        (
            json!({"size": 20, "rules": {"weights": [0, 1], "overshoot": "bounce"}}),
            "every throw bounces back",
        ),
        (
            json!({"size": 9, "snakes": [[9, 2]], "rules": {"lenient": true}}),
            "meets the snake on the last cell, or overshoots",
        ),
        (
            json!({"size": 9, "rules": {"faces": 1, "extra_turn": true, "three_sixes": "undo"}}),
            "past cell 3, where every throw is the third",
        ),
    ] {
        let answer = server.ask("/solve?detail=count", board);
        let warning = list(&answer["warnings"]).last().unwrap();
        assert!(
            warning["code"] == "blocked" && text(&warning["detail"]).contains(reason),
            "{warning}"
        );
    }
}

#[test]
fn getting_stuck_is_mentioned_only_where_it_can_happen_and_with_advice_that_helps() {
    let server = Server::start();
    let advice = |size: u64, rules: Value| {
        server.ask("/solve", json!({"size": size, "rules": rules}))["warnings"][0]["detail"]
            .to_string()
    };
    let evens = json!({"weights": [0, 1, 0, 1, 0, 1]});
    assert!(advice(20, evens.clone()).contains("win") && !advice(20, evens).contains("bounce"));
    assert!(advice(20, json!({"dice": 2})).contains("bounce"));

    let mut board = json!({"size": 20, "rules": {"dice": 2}});
    let game = |board: &Value| json!({"board": board, "players": ["A", "B"]});
    assert_eq!(codes(&server.ask("/analyze", &board)), ["can_get_stuck", "has_traps"]);
    assert_eq!(codes(&server.ask("/odds", game(&board))), ["can_get_stuck", "has_traps"]);
    board["snakes"] = json!([[19, 3]]);
    assert_eq!(codes(&server.ask("/solve", &board)), ["can_get_stuck"]);
    assert!(
        codes(&server.ask("/analyze", &board)).is_empty()
            && codes(&server.ask("/odds", game(&board))).is_empty()
    );
}

#[test]
fn the_limits_of_three_sixes_leave_room_for_400_cells_and_two_dice() {
    let server = Server::start();
    let rules = json!({"dice": 2, "doubles": true, "three_sixes": "undo", "overshoot": "bounce"});
    let ask = |size: u64, rules: &Value| {
        server.post("/analyze?detail=mean", json!({"size": size, "rules": rules}))
    };
    assert_eq!(ask(400, &rules).status, 200);
    ask(410, &rules).problem(422, "limit_exceeded");
    ask(1_001, &json!({"extra_turn": true, "three_sixes": "void"})).problem(422, "limit_exceeded");
}
