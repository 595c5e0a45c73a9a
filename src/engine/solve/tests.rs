//! Both searches against the oracle. These are unit tests because callers cannot pick a search.

use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::engine::oracle::Model;
use crate::game::{Overshoot, Rules, Setup};
use crate::meter::Stop;

fn board_of(model: &Model) -> Board {
    let rules = Rules {
        start: model.start,
        dice: model.dice,
        weights: Some(model.weights.iter().map(|&weight| weight as f64).collect()),
        overshoot: match model.overshoot {
            "stay" => Overshoot::Stay,
            "win" => Overshoot::Win,
            _ => Overshoot::Bounce,
        },
        chain: model.chain,
        extra_turn: model.extra_turn,
        ..Rules::default()
    };
    let jumps = model.jumps.iter().rev().map(|(&from, &to)| (from, to));
    Setup::new(model.size).jumps(jumps).rules(rules).validate().unwrap()
}

fn assert_matches_oracle(model: &Model, solution: &Solution<'_>) {
    assert_eq!(solution.min_throws(), model.min_throws(), "{model:?}");
    let furthest = model.distances(model.start).into_keys().max();
    assert_eq!(Some(solution.furthest_cell()), furthest, "{model:?}");
    assert_eq!(solution.steps().count() as u64, solution.min_throws().unwrap_or(0));
    let end = model.replay(solution.steps().map(|s| [s.roll, s.from, s.landed, s.to]));
    assert_eq!(end == model.size, solution.min_throws().is_some(), "{model:?}");
}

#[test]
fn both_searches_equal_the_oracle_under_every_rule() {
    let (mut rng, meter) = (Rng::with_seed(1), Meter::unlimited());
    let (mut unwinnable, mut by_stretch) = (0, 0);
    for max_size in [[12, 40, 40, 40].repeat(5_000), vec![400; 1_500]].concat() {
        let model = Model::random(&mut rng, max_size);
        let board = &board_of(&model);
        let outcome = array::search(board, &meter).unwrap();
        assert_matches_oracle(&model, &Solution { board, outcome });
        if board.dice().is_plain() {
            let outcome = sparse::search(board, &meter).unwrap();
            unwinnable += usize::from(matches!(outcome, Outcome::Stuck { .. }));
            by_stretch += 1;
            assert_matches_oracle(&model, &Solution { board, outcome });
        }
    }
    assert!(by_stretch > 10_000 && unwinnable > 500, "{by_stretch} and {unwinnable}");
}

#[test]
fn a_board_moved_far_up_a_vast_one_keeps_its_answer() {
    const OFFSET: u64 = 999_999_999_000_000;
    let mut rng = Rng::with_seed(2);
    for _ in 0..2_000 {
        let model = Model::random(&mut rng, 200);
        let small = board_of(&model);
        if small.dice().is_plain() {
            let rules = Rules { start: model.start + OFFSET, ..small.rules().clone() };
            let jumps = model.jumps.iter().rev().map(|(from, to)| (from + OFFSET, to + OFFSET));
            let vast =
                Setup::new(model.size + OFFSET).jumps(jumps).rules(rules).validate().unwrap();
            assert_eq!(solve(&vast).unwrap().min_throws(), model.min_throws(), "{model:?}");
        }
    }
}

#[test]
fn the_work_of_a_search_follows_the_jumps_alone() {
    let mut rng = Rng::with_seed(3);
    for faces in [1, 6, 1_000, 1 << 40] {
        let size = limits::CELLS.max;
        let snakes = (0..1_000).map(|_| rng.u64(100..size)).map(|head| (head, head - 50));
        let rules = Rules { faces: Some(faces), ..Rules::default() };
        let board = Setup::new(size).snakes(snakes).rules(rules).validate().unwrap();
        let meter = Meter::unlimited();
        solve_metered(&board, &meter).unwrap();
        assert!(meter.spent() <= 200 * 1_001, "{} for {faces} faces", meter.spent());
    }
}

#[test]
fn both_searches_stop_when_cancelled() {
    let board = Setup::new(1_000).ladders([(5, 50)]).validate().unwrap();
    let meter = Meter::new(Arc::new(true.into()), u64::MAX);
    assert_eq!(array::search(&board, &meter).unwrap_err(), Stop::Cancelled);
    assert_eq!(sparse::search(&board, &meter).unwrap_err(), Stop::Cancelled);
}
