//! `POST /play`.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::oracle::Model;
use crate::support::*;
use crate::table::{NAMES, Table};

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
fn games_follow_the_oracle_under_every_rule_and_a_game_in_pieces_equals_the_game_whole() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(1));
    let mut cuts_in_mid_turn = 0;
    for seed in 0..400 {
        let model = Model::with_any_rules(&mut rng, 30, 8);
        let (board, names) = (board_of(&model), &NAMES[..rng.usize(1..=4)]);
        let play = |mut game: Value| {
            game["board"] = board.clone();
            server.ask("/play?detail=hops", game)
        };
        let whole = play(json!({"players": names, "seed": seed, "max_throws": 60}));

        let (steps, mut table) = (list(&whole["steps"]), Table::new(&model, names.len()));
        for step in steps {
            let faces =
                Vec::from_iter(list(&step["shown"]).iter().map(|face| face.as_u64().unwrap()));
            let throw =
                (faces.iter().sum(), model.doubles && faces.iter().all(|&face| face == faces[0]));
            assert!(
                faces.len() as u64 == model.dice
                    && faces.iter().all(|&face| model.weights[face as usize - 1] > 0)
            );
            assert!(!table.is_over(&model));
            let player = names[table.next];
            let mut wanted = table.play(&model, throw).0;
            (wanted["player"], wanted["shown"]) = (json!(player), json!(faces));
            assert_eq!(*step, wanted, "{model:?}");
        }
        let mut state = table.state(&model);
        (state["throws"], state["seed"]) = (json!(steps.len()), json!(seed));
        assert_eq!(whole["state"], state, "{model:?}");
        assert_eq!(whole["winner"], json!(table.ranking.first().map(|&seat| names[seat])));
        assert_eq!(whole["status"], if table.is_over(&model) { "won" } else { "in_progress" });
        assert!(steps.len() == 60 || table.is_over(&model));

        let shown = Vec::from_iter(steps.iter().map(|step| &step["shown"]));
        assert_eq!(play(json!({"players": names, "shown": shown}))["steps"], whole["steps"]);

        let mut piece = play(json!({"players": names, "seed": seed, "max_throws": 0}));
        let (mut steps, mut left) = (Vec::new(), 60);
        while left > 0 {
            let throws = rng.u64(1..=left);
            cuts_in_mid_turn += piece["state"]["streak"].as_u64().unwrap_or(0).min(1);
            piece = play(json!({"state": piece["state"], "max_throws": throws}));
            steps.extend_from_slice(list(&piece["steps"]));
            left -= throws;
        }
        piece["steps"] = steps.into();
        assert_eq!(piece, whole);
    }
    assert!(cuts_in_mid_turn > 40, "{cuts_in_mid_turn}");
}

#[test]
fn empty_lists_are_absent_except_for_rolls_on_their_own() {
    let server = Server::start();
    let board = json!({"size": 30, "rules": {"weights": [], "entry_rolls": []}});
    let state =
        json!({"players": [{"name": "A", "cell": 1}], "next": "A", "streak": 0, "ranking": []});
    let play = |mut game: Value| {
        (game["board"], game["state"], game["players"]) = (board.clone(), state.clone(), json!([]));
        server.ask("/play", game)
    };
    assert_eq!(rolls(&play(json!({"seed": 0, "rolls": [], "shown": [], "max_throws": 2}))), [4, 3]);
    assert_eq!(rolls(&play(json!({"rolls": [], "shown": [[5]]}))), [5]);
    let idle = play(json!({"rolls": [], "shown": []}));
    assert_eq!((&idle["steps"], &idle["warnings"][0]["code"]), (&json!([]), &json!("no_throws")));
    assert_eq!(
        idle["state"],
        json!({"players": state["players"], "next": "A", "throws": 0, "seed": null})
    );
}

#[test]
fn throws_and_states_that_the_rules_cannot_make_are_refused() {
    let server = Server::start();
    let state = |cells: [u64; 3], mut more: Value| {
        more["players"] = cells
            .iter()
            .zip(NAMES)
            .map(|(cell, name)| json!({"name": name, "cell": cell}))
            .collect();
        more["next"] = more.get("next").cloned().unwrap_or(json!("Cy"));
        json!({"state": more})
    };
    let (sixes, play_on) =
        (json!({"extra_turn": true, "three_sixes": "undo"}), json!({"play_on": true}));
    let (classic, doubles) = (json!({}), json!({"dice": 2, "doubles": true, "weights": [1, 0, 1]}));
    for (rules, mut game, fault) in [
        (&doubles, json!({"players": ["A"], "rolls": [2, 4]}), "/rolls bad_roll"),
        (
            &doubles,
            json!({"players": ["A"], "shown": [[1, 3], [1, 2], [4, 1]]}),
            "/shown/1 bad_roll",
        ),
        (&doubles, json!({"players": ["A"], "shown": [[1]]}), "/shown/0 bad_roll"),
        (&classic, json!({"players": ["A"], "shown": [[0]]}), "/shown/0 bad_roll"),
        (
            &classic,
            json!({"players": ["A"], "shown": [[1]], "seed": 1}),
            "/shown conflicting_fields",
        ),
        (&classic, state([1, 1, 1], json!({"streak": 1})), "/state/streak bad_state"),
        (&classic, state([1, 1, 1], json!({"turn_from": 1})), "/state/turn_from bad_state"),
        (&classic, state([1, 1, 30], json!({"ranking": ["Cy"]})), "/state/ranking bad_state"),
        (&sixes, state([1, 1, 1], json!({"streak": 3})), "/state/streak bad_state"),
        (&sixes, state([1, 1, 1], json!({"streak": 256})), "/state/streak bad_state"),
        (&sixes, state([1, 1, 30], json!({"streak": 1})), "/state/streak bad_state"),
        (
            &sixes,
            state([1, 1, 7], json!({"streak": 1, "turn_from": 30})),
            "/state/turn_from bad_state",
        ),
        (
            &sixes,
            state([1, 1, 7], json!({"streak": 1, "turn_from": 0})),
            "/state/turn_from bad_state",
        ),
        (&play_on, state([30, 30, 1], json!({"next": "Ada"})), "/state/ranking bad_state"),
        (
            &play_on,
            state([30, 30, 1], json!({"ranking": ["Ada", "Ada"]})),
            "/state/ranking bad_state",
        ),
        (
            &play_on,
            state([30, 1, 1], json!({"ranking": ["Ada", "Bo"]})),
            "/state/ranking bad_state",
        ),
        (&play_on, state([1, 1, 1], json!({"ranking": ["Eve"]})), "/state/ranking bad_state"),
        (&play_on, state([30, 1, 1], json!({"next": "Ada"})), "/state/next bad_state"),
        (&play_on, state([30, 30, 1], json!({"ranking": ["Bo", "Ada"]})), "/state/next bad_state"),
    ] {
        game["board"] = json!({"size": 30, "rules": rules});
        assert_eq!(server.post("/play", &game).faults("invalid_request"), [fault], "{game}");
    }
    let mut over = state([30, 30, 1], json!({"ranking": ["Bo", "Ada"], "next": "Bo"}));
    over["board"] = json!({"size": 30, "rules": play_on});
    assert_eq!(server.ask("/play", over)["state"]["ranking"], json!(["Bo", "Ada", "Cy"]));
}

#[test]
fn hops_count_toward_the_limit_on_what_is_listed() {
    // Every throw from cell 1 comes back to it, by a chain of 1,000 snakes.
    let jumps = Vec::from_iter(
        (3..=1_002).map(|cell| [cell, if cell == 3 { 1 } else { cell - 1 }]).chain([[2, 1_002]]),
    );
    let board = json!({"size": 2_000, "jumps": jumps, "rules": {"faces": 1, "chain": true}});
    let game = json!({"board": board, "players": ["A"], "max_throws": 200});
    let server = Server::start();
    assert_eq!(server.post("/play", &game).status, 200);
    server.post("/play?detail=hops", &game).problem(422, "limit_exceeded");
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
