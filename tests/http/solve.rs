//! `POST /solve` on legal boards.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::oracle::Model;
use crate::support::*;

#[test]
fn answers_equal_the_oracle_and_replay_move_by_move() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(1));
    for _ in 0..1_500 {
        let model = Model::random(&mut rng, 120);
        let answer = server.ask("/solve", board_of(&model));
        assert_eq!(answer["min_throws"], json!(model.min_throws()), "{model:?}");
        assert_eq!(answer["solvable"], model.min_throws().is_some());
        let steps = list(&answer["steps"]);
        let end = model.replay(steps.iter().map(step_numbers));
        let Some(throws) = model.min_throws() else {
            assert_eq!((&answer["path"], steps.len()), (&json!([]), 0));
            assert_eq!(answer["furthest_cell"], json!(model.distances(model.start).keys().max()));
            continue;
        };
        assert_eq!((end, steps.len() as u64), (model.size, throws));
        let rests = steps.iter().map(|step| step["to"].clone());
        assert_eq!(answer["path"], Value::from_iter([json!(model.start)].into_iter().chain(rests)));
        for step in steps {
            let [_, _, landed, to] = step_numbers(step);
            let via = [json!("snake"), Value::Null, json!("ladder")];
            assert_eq!(step["via"], via[(to.cmp(&landed) as i8 + 1) as usize]);
        }
    }
}

#[test]
fn boards_that_trip_up_solvers_get_their_right_answers() {
    let server = Server::start();
    let sixteen_jumps = json!({"size": 100,
        "snakes": [[17, 7], [54, 34], [62, 19], [64, 60], [87, 36], [93, 73], [95, 75], [98, 79]],
        "ladders": [[4, 14], [9, 31], [20, 38], [28, 84], [40, 59], [51, 67], [63, 81], [71, 91]]});
    let none = [-1; 4];
    #[rustfmt::skip]
    let cases = [
        ("rows alternate", json!({"matrix": [none, none, [16, -1, -1, -1], none]}), Some(2)),
        ("an odd side ends top right", json!({"matrix": [[1, -1, -1], [-1, -1, -1], [-1, -1, -1]]}), Some(2)),
        ("no chaining by default", json!({"size": 9, "ladders": [[2, 8], [8, 9]]}), Some(2)),
        ("chaining", json!({"size": 9, "ladders": [[2, 8], [8, 9]], "rules": {"chain": true}}), Some(1)),
        ("a ladder's top can be landed on", json!({"size": 16, "ladders": [[2, 8], [8, 16]]}), Some(2)),
        ("a snake helps", json!({"size": 40, "ladders": [[2, 21], [20, 40]], "snakes": [[22, 19]]}), Some(3)),
        ("sixteen jumps", sixteen_jumps, Some(7)),
        ("a vast board", json!({"size": 1e15, "ladders": [[3, 999_999_999_999_994_u64]]}), Some(2)),
        ("a vast die", json!({"size": 1e15, "rules": {"faces": 1e15}}), Some(1)),
        ("two dice cannot move one cell", json!({"size": 2, "rules": {"dice": 2, "overshoot": "bounce"}}), None),
        ("a lookup table", json!({"squares": [0, 1, 9, 3, 4, 5, 6, 7, 8, 9]}), Some(1)),
        ("Milton Bradley", board_of(&milton_bradley()), Some(7)),
    ];
    for (name, board, throws) in cases {
        assert_eq!(server.ask("/solve", board)["min_throws"], json!(throws), "{name}");
    }
}

#[test]
fn detail_chooses_what_is_listed() {
    let server = Server::start();
    let board = json!({"name": "Short", "size": 30, "ladders": [[2, 30]]});
    let mut wanted = json!({"name": "Short", "solvable": true, "min_throws": 1, "warnings": []});
    assert_eq!(server.ask("/solve?detail=count", &board), wanted);
    wanted["path"] = json!([1, 30]);
    assert_eq!(server.ask("/solve?detail=path", &board), wanted);
    wanted["steps"] = json!([{"roll": 1, "from": 1, "landed": 2, "via": "ladder", "to": 30}]);
    assert_eq!(server.ask("/solve", &board), wanted);
}

#[test]
fn a_wall_of_snakes_is_an_answer_not_an_error() {
    let board = json!({"size": 16, "snakes": Vec::from_iter((9..=14).map(|head| [head, 1]))});
    let wanted = json!({"solvable": false, "min_throws": null, "path": [], "furthest_cell": 8, "warnings": []});
    assert_eq!(Server::start().ask("/solve?detail=path", board), wanted);
}

#[test]
fn a_long_path_is_listed_up_to_the_limit_and_counted_beyond_it() {
    let server = Server::start();
    assert_eq!(
        list(&server.ask("/solve?detail=path", json!({"size": 1_200_001}))["path"]).len(),
        200_001
    );
    for size in [1_200_002, 1_000_000_000] {
        let problem = server.post("/solve", json!({"size": size})).problem(422, "limit_exceeded");
        assert!(text(&problem["detail"]).contains("detail=count"));
    }
    let counted = server.ask("/solve?detail=count", json!({"size": 1e15}));
    assert_eq!(counted["min_throws"], 999_999_999_999_999_u64.div_ceil(6));
}

#[test]
fn likely_mistakes_are_warned_of() {
    let server = Server::start();
    let twice = |keep| json!({"size": 30, "ladders": [[2, 30]], "jumps": [[2, 10]], "rules": {"duplicates": keep}});
    for (board, throws, warnings) in [
        (json!({"size": 100, "ladders": [[1, 100]]}), 17, vec!["jump_on_start"]),
        (twice("last"), 1, vec!["duplicate_dropped"]),
        (twice("first"), 5, vec!["duplicate_dropped"]),
        (json!({"size": 30, "ladders": [[2, 30], [2, 30]]}), 1, vec![]),
        (json!({"size": 30, "rules": {"dice": 2}}), 3, vec!["can_get_stuck"]),
        (json!({"size": 30, "rules": {"dice": 2, "overshoot": "win"}}), 3, vec![]),
        (
            json!({"size": 90, "jumps": Vec::from_iter((3..=90).map(|to| [2, to])), "rules": {"duplicates": "last"}}),
            1,
            vec!["duplicate_dropped"; 20],
        ),
    ] {
        let answer = server.ask("/solve", &board);
        let codes: Vec<_> = list(&answer["warnings"]).iter().map(|w| text(&w["code"])).collect();
        assert_eq!((&answer["min_throws"], codes), (&json!(throws), warnings), "{board}");
    }
}
