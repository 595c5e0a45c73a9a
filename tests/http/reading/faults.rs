//! Boards that break a rule or a limit: the code, and the pointer into the caller's own form.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn each_broken_rule_has_its_code_and_pointer() {
    let server = Server::start();
    let strict =
        |jumps: Value| json!({"rows": 10, "cols": 10, "jumps": jumps, "rules": {"strict": true}});
    let rules = |rules: Value| json!({"size": 30, "rules": rules});
    #[rustfmt::skip]
    let cases = [
        (json!({"size": 1}), "/size board_too_small"),
        (json!({"matrix": [[-1]]}), "/matrix board_too_small"),
        (json!({"moves": []}), "/moves board_too_small"),
        (json!({"size": 30, "rows": 5, "cols": 5}), "/size bad_grid"),
        (json!({"size": 30, "rows": 4}), "/rows bad_grid"),
        (json!({"size": 30, "rows": 0}), "/rows bad_grid"),
        (json!({"size": 30, "cols": 31}), "/cols bad_grid"),
        (json!({"size": 30, "columns": 31}), "/columns bad_grid"),
        (rules(json!({"start": 30})), "/rules/start bad_start"),
        (rules(json!({"faces": 0})), "/rules/faces bad_dice"),
        (rules(json!({"dice": 9})), "/rules/dice bad_dice"),
        (rules(json!({"weights": [0, 0]})), "/rules/weights bad_weights"),
        (rules(json!({"weights": [1, 1], "faces": 3})), "/rules/weights bad_weights"),
        (rules(json!({"weights": [1, -1]})), "/rules/weights/1 bad_weights"),
        (rules(json!({"weights": [1e-10, 1]})), "/rules/weights/0 bad_weights"),
        (json!({"size": 30, "snakes": [[27, 1], [9, 21]]}), "/snakes/1 snake_goes_up"),
        (json!({"size": 30, "chutes": [{"from": 9, "to": 21}]}), "/chutes/0 snake_goes_up"),
        (json!({"size": 30, "ladders": {"21": 9}}), "/ladders/21 ladder_goes_down"),
        (json!({"size": 30, "snakes": [[30, 1]]}), "/snakes/0 jump_from_last_cell"),
        (json!({"size": 30, "jumps": [[-4, 9]]}), "/jumps/0 off_board"),
        (json!({"size": 30, "jumps": [2, 9, 5, 5]}), "/jumps/2 jump_to_itself"),
        (json!({"arr": [3, 22, 5, 8, 11, 26, 20, 31]}), "/arr/6 off_board"),
        (json!({"matrix": [[-1, -1], [-1, 7], [-1, -1]]}), "/matrix/1/1 off_board"),
        (json!({"board": [[-1, -1], [0, -1]]}), "/board/1/0 off_board"),
        (json!({"moves": [-1, 4, -1, -1]}), "/moves/1 off_board"),
        (json!({"squares": [0, 1, 2, 0, 4]}), "/squares/3 off_board"),
        (json!({"size": 30, "snakes": [[5, 2]], "ladders": [[5, 9]]}), "/snakes/0 duplicate_jump"),
        (json!({"size": 30, "jumps": [[10, 20], [20, 10]], "rules": {"chain": true}}), "/jumps/0 jump_cycle"),
        (strict(json!([[4, 9]])), "/jumps/0 strict_same_row"),
        (strict(json!([[4, 19], [50, 19]])), "/jumps/1 strict_shared_cell"),
        (strict(json!([[19, 50], [4, 19]])), "/jumps/1 strict_shared_cell"),
        (strict(json!([[4, 19], [1, 38]])), "/jumps/1 strict_jump_on_start"),
    ];
    for (board, fault) in cases {
        assert_eq!(server.post("/solve", &board).faults("invalid_board"), [fault], "{board}");
        let in_play = server.post("/play", json!({"board": board, "players": ["Ada"]}));
        assert_eq!(in_play.faults("invalid_board"), [format!("/board{fault}")]);
    }
}

#[test]
fn all_faults_come_at_once_and_a_repeated_one_is_counted() {
    let server = Server::start();
    let board = json!({"size": 30, "ladders": [[9, 3], [4, 8], [4, 12]], "snakes": [[40, 1]], "rules": {"dice": 0}});
    let wanted = [
        "/rules/dice bad_dice",
        "/ladders/0 ladder_goes_down",
        "/snakes/0 off_board",
        "/ladders/2 duplicate_jump",
    ];
    assert_eq!(server.post("/solve", board).faults("invalid_board"), wanted);
    let many = server.post("/solve", json!({"size": 30, "ladders": vec![[9, 3]; 50]}));
    assert_eq!(many.faults("invalid_board"), ["/ladders/0 ladder_goes_down"]);
    assert!(many.text.contains("50 ladders have this fault"), "{}", many.text);
}

#[test]
fn a_repeated_map_key_is_a_duplicate_and_the_message_names_the_rule() {
    let reply = Server::start().post("/solve", r#"{"size": 30, "ladders": {"3": 22, "3": 9}}"#);
    assert_eq!(reply.faults("invalid_board"), ["/ladders/3 duplicate_jump"]);
    assert!(reply.text.contains("rules.duplicates"));
}

#[test]
fn a_long_cycle_names_twenty_of_its_cells() {
    let jumps = Vec::from_iter((0..5_000).map(|index| [100 + index, 100 + (index + 1) % 5_000]));
    let board = json!({"size": 9_000, "jumps": jumps, "rules": {"chain": true}});
    let reply = Server::start().post("/solve", board);
    assert_eq!(reply.faults("invalid_board"), ["/jumps/0 jump_cycle"]);
    assert!(reply.text.contains("118 -> 119 and 4980 more"), "{}", reply.text);
}

#[test]
fn each_limit_names_itself_and_its_place() {
    let server = Server::start();
    let repeated =
        |field, item: &str, count| format!(r#"{{"{field}": [{}]}}"#, vec![item; count].join(","));
    let jumps = Vec::from_iter((2..1_003).map(|from| [from, 1]));
    #[rustfmt::skip]
    let cases = [
        ("/solve", r#"{"size": 1000000000000001}"#.to_owned(), "/size", "1000000000000000"),
        ("/solve", r#"{"size": 1e300}"#.to_owned(), "/size", "1000000000000000 cells on a board, and this request reaches over 1e19."),
        ("/solve", r#"{"rows": 1e10, "cols": 1e10}"#.to_owned(), "/rows", "1000000000000000"),
        ("/solve", r#"{"size": 9, "rules": {"faces": 1e19, "dice": 8}}"#.to_owned(), "/rules", "1000000000000000"),
        ("/solve", r#"{"size": 9, "rules": {"faces": 501, "dice": 2}}"#.to_owned(), "/rules", "1000"),
        ("/solve", r#"{"size": 1000001, "rules": {"dice": 2}}"#.to_owned(), "/size", "1000000"),
        ("/solve", r#"{"size": 1e6, "rules": {"dice": 2, "faces": 101}}"#.to_owned(), "/size", "200000000"),
        ("/solve", repeated("arr", "2,3", 1_000_001), "/arr", "1000000"),
        ("/solve", repeated("moves", "0", 1_000_002), "/moves", "1000000"),
        ("/solve", repeated("moves", "-1", 4_000_001), "/moves", "4000000"),
        ("/solve/batch", repeated("boards", "0", 1_001), "/boards", "1000"),
        ("/analyze", r#"{"size": 10001}"#.to_owned(), "/size", "10000"),
        ("/analyze", r#"{"size": 10000, "rules": {"faces": 21}}"#.to_owned(), "/size", "200000"),
        ("/analyze", json!({"size": 2_000, "snakes": jumps}).to_string(), "", "1000"),
        ("/render", r#"{"size": 2501}"#.to_owned(), "/size", "2500"),
        ("/play", r#"{"board": {"size": 1000001}, "players": ["Ada"]}"#.to_owned(), "/board/size", "1000000"),
        ("/play", repeated("rolls", "1", 10_001), "/rolls", "10000"),
        ("/generate", r#"{"size": 2501}"#.to_owned(), "/size", "2500"),
        ("/generate", r#"{"rules": {"faces": 101}}"#.to_owned(), "/rules", "100"),
    ];
    for (route, body, pointer, limit) in cases {
        let reply = server.post(route, body);
        assert_eq!(reply.faults("limit_exceeded"), [format!("{pointer} limit_exceeded")]);
        assert!(reply.text.contains(&format!("The limit is {limit} ")), "{}", reply.text);
    }
}
