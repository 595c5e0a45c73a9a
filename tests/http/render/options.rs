//! The parameters of a drawing.

use serde_json::json;

use super::assert_plain;
use super::picture::*;
use crate::support::*;

#[test]
fn tokens_stand_on_their_cells_and_clear_of_each_other() {
    let (server, board) = (Server::start(), board_of(&milton_bradley()));
    let crowds = (1..=16).map(|count| vec![40; count]);
    for cells in crowds.chain([vec![80, 40], vec![0, 100, 0, 7, 100, 0]]) {
        let list = Vec::from_iter(cells.iter().map(u64::to_string)).join(",");
        let picture = Picture::of(&server, &format!("tokens={list}"), &board);
        assert_plain(&picture);
        let mut placed: Vec<Point> = Vec::new();
        for (seat, token) in picture.with("data-seat").into_iter().enumerate() {
            let [x, y] = numbers(token.attribute("transform").unwrap())[..] else { panic!() };
            let radius = number(token.first_element_child().unwrap(), "r");
            for corner in [[x - radius, y - radius], [x + radius, y + radius]] {
                assert_eq!(picture.cell_at(corner), Some(cells[seat]));
            }
            assert!(placed.iter().all(|&other| distance(other, [x, y]) > 1.98 * radius));
            assert_eq!(number(token, "data-seat"), seat as f64 + 1.0);
            assert_eq!(content(token.last_element_child().unwrap()), (seat + 1).to_string());
            placed.push([x, y]);
        }
        assert_eq!(placed.len(), cells.len());
    }
}

#[test]
fn tokens_that_do_not_fit_the_board_are_refused() {
    let server = Server::start();
    for (tokens, advice) in [
        ("3,31", "Token 2 is on cell 31, which is off this board. Use cells 1 to 30."),
        ("0", "Use cells 1 to 30."),
        (&"1,".repeat(17), "There are 17 tokens. Give at most 16."),
        ("red", "a whole number"),
    ] {
        let reply = server.post(&format!("/render?tokens={tokens}"), json!({"size": 30}));
        assert!(text(&reply.problem(400, "invalid_query")["detail"]).contains(advice), "{tokens}");
    }
}
