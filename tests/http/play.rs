//! `POST /play`.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::oracle::Model;
use crate::support::*;

fn rolls(answer: &Value) -> Vec<u64> {
    list(&answer["steps"]).iter().map(|step| step_numbers(step)[0]).collect()
}

/// Worked out from the documented method by a separate implementation of ChaCha20 (RFC 8439).
/// Saved games depend on these: they may never change.
#[test]
fn seeded_throws_are_frozen() {
    let server = Server::start();
    #[rustfmt::skip]
    let vectors = [
        (0, 0, json!({}), [4, 3, 6, 3, 5, 2, 1, 5, 3, 3, 1, 6]),
        (7, 0, json!({}), [2, 2, 2, 2, 4, 3, 3, 3, 1, 1, 3, 6]),
        ((1_u64 << 53) - 1, 1_u64 << 40, json!({}), [1, 5, 6, 4, 1, 4, 6, 4, 6, 5, 5, 2]),
        (7, 0, json!({"faces": 1000}), [268, 274, 332, 183, 581, 492, 491, 468, 21, 28, 473, 898]),
        (7, 0, json!({"weights": [1, 0, 2.5, 0.5]}), [3, 3, 3, 1, 3, 3, 3, 3, 1, 1, 3, 4]),
        (7, 0, json!({"dice": 2}), [3, 8, 8, 4, 7, 8, 8, 5, 7, 3, 5, 8]),
        (7, 0, json!({"dice": 8, "weights": [3, 2, 1]}), [12, 10, 15, 13, 11, 14, 11, 9, 11, 11, 10, 15]),
    ];
    for (seed, throws, rules, wanted) in vectors {
        let state = json!({"players": [{"name": "Ada", "cell": 1}], "next": "Ada", "throws": throws, "seed": seed});
        let game =
            json!({"board": {"size": 100_000, "rules": rules}, "state": state, "max_throws": 12});
        assert_eq!(rolls(&server.ask("/play", game)), wanted);
    }
}

#[test]
fn games_follow_the_oracle_and_a_game_in_pieces_equals_the_game_whole() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(1));
    for seed in 0..300 {
        let model = Model::random(&mut rng, 40);
        let (board, names) = (board_of(&model), &["Ada", "Bo", "Cy"][..rng.usize(1..=3)]);
        let whole = server.ask(
            "/play",
            json!({"board": board, "players": names, "seed": seed, "max_throws": 60}),
        );

        let (mut cells, mut seat) = (vec![model.start; names.len()], 0);
        for step in list(&whole["steps"]) {
            let [roll, from, landed, to] = step_numbers(step);
            assert!(model.rolls().contains_key(&roll) && !cells.contains(&model.size));
            assert_eq!((text(&step["player"]), from), (names[seat], cells[seat]));
            assert_eq!((landed, to), model.throw(from, roll));
            cells[seat] = to;
            let again = model.extra_turn && model.rolls().keys().max() == Some(&roll);
            seat = if again || to == model.size { seat } else { (seat + 1) % names.len() };
        }
        assert_eq!(whole["state"]["next"], names[seat]);
        assert_eq!(whole["winner"], json!((cells[seat] == model.size).then_some(names[seat])));
        assert_eq!(whole["status"], if whole["winner"].is_null() { "in_progress" } else { "won" });

        let mut piece = server
            .ask("/play", json!({"board": board, "players": names, "seed": seed, "max_throws": 0}));
        let (mut steps, mut left) = (Vec::new(), 60);
        while left > 0 {
            let throws = rng.u64(1..=left);
            piece = server.ask(
                "/play",
                json!({"board": board, "state": piece["state"], "max_throws": throws}),
            );
            steps.extend_from_slice(list(&piece["steps"]));
            left -= throws;
        }
        piece["steps"] = steps.into();
        assert_eq!(piece, whole);
    }
}

#[test]
fn the_callers_own_rolls_are_played_and_leftovers_reported() {
    let server = Server::start();
    let board = json!({"size": 100, "rules": {"start": 99}});
    let stayed = server.ask("/play", json!({"board": board, "players": ["Ada"], "rolls": [2]}));
    let step = json!({"player": "Ada", "roll": 2, "from": 99, "landed": 99, "via": null, "to": 99});
    let state =
        json!({"players": [{"name": "Ada", "cell": 99}], "next": "Ada", "throws": 1, "seed": null});
    let wanted = json!({"status": "in_progress", "winner": null, "steps": [step], "state": state, "warnings": []});
    assert_eq!(stayed, wanted);
    let checked = server.ask("/play", json!({"board": board, "state": state, "max_throws": 0}));
    assert_eq!(checked["state"], state);

    let mut state = state;
    state["seed"] = json!(5);
    let won = server.ask("/play", json!({"board": board, "state": state, "rolls": [1, 4]}));
    assert_eq!((&won["winner"], &won["state"]["seed"]), (&json!("Ada"), &json!(5)));
    assert_eq!(won["warnings"][0]["code"], "rolls_unused");
}

#[test]
fn a_picked_seed_is_returned_and_an_unwinnable_game_ends_at_max_throws() {
    let server = Server::start();
    let mut game = json!({"board": {"size": 2, "rules": {"dice": 2}}, "players": ["Ada", "Bo"]});
    let first = server.ask("/play", &game);
    assert_eq!((text(&first["status"]), rolls(&first).len()), ("in_progress", 10_000));
    game["seed"] = first["state"]["seed"].clone();
    assert_eq!(server.ask("/play", &game), first);
}

#[test]
fn impossible_games_are_refused() {
    let server = Server::start();
    let state = |a: u64, b: u64, next: &str| json!({"players": [{"name": "A", "cell": a}, {"name": "B", "cell": b}], "next": next, "throws": 4});
    let mut spent = state(1, 1, "A");
    spent["throws"] = json!((1_u64 << 53) - 1);
    for (mut game, fault) in [
        (json!({}), " missing_field"),
        (json!({"players": []}), "/players bad_player"),
        (json!({"players": Vec::from_iter((0..17).map(|n| n.to_string()))}), "/players bad_player"),
        (json!({"players": ["A", ""]}), "/players/1 bad_player"),
        (json!({"players": ["A", "A"]}), "/players/1 bad_player"),
        (json!({"players": ["A".repeat(65)]}), "/players/0 bad_value"),
        (json!({"players": ["A"], "rolls": [1, 7]}), "/rolls/1 bad_roll"),
        (json!({"players": ["A"], "rolls": [1], "seed": 1}), "/rolls conflicting_fields"),
        (json!({"players": ["A"], "seed": 1_u64 << 53}), "/seed bad_value"),
        (json!({"players": ["A"], "max_throws": 10_001}), "/max_throws bad_value"),
        (json!({"players": ["A"], "state": state(1, 1, "A")}), "/state conflicting_fields"),
        (json!({"state": state(1, 31, "A")}), "/state/players/1/cell bad_state"),
        (json!({"state": state(0, 1, "A")}), "/state/players/0/cell bad_state"),
        (json!({"state": state(30, 30, "A")}), "/state/players/1/cell bad_state"),
        (json!({"state": state(1, 1, "C")}), "/state/next bad_state"),
        (json!({"state": state(1, 30, "A")}), "/state/next bad_state"),
        (json!({"state": spent}), "/state/throws bad_state"),
    ] {
        game["board"] = json!({"size": 30});
        assert_eq!(server.post("/play", &game).faults("invalid_request"), [fault], "{game}");
    }
}
