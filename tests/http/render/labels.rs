//! Labels in cells.

use serde_json::json;

use super::assert_plain;
use super::picture::*;
use crate::support::*;

/// The lines of the label on `cell`, each of which must lie inside it.
fn label_on(picture: &Picture, cell: u64, narrowest_ems: f64) -> Vec<&str> {
    let mut lines = picture.lines("labels");
    lines.retain(|&line| picture.cell_at(position(line)) == Some(cell));
    for &line in &lines {
        let ([x, y], size) = (position(line), number(line, "font-size"));
        let reach = narrowest_ems * size * content(line).chars().count() as f64 / 2.0;
        for corner in [[x - reach, y - size], [x + reach, y]] {
            assert_eq!(picture.cell_at(corner), Some(cell), "{}", content(line));
        }
    }
    lines.into_iter().map(content).collect()
}

#[test]
fn a_label_wraps_at_spaces_inside_its_cell() {
    let server = Server::start();
    let longest =
        "You remembered to wash your hands with soap and warm water before eating a meal!";
    for words in ["Yes", "Washed hands", "Forgot <soap> & \"water\"", "Extraordinary", longest] {
        let labels = [6, 7, 14].map(|cell| json!({"cell": cell, "text": words}));
        let board = json!({"size": 16, "jumps": [[6, 15], [14, 3]], "labels": labels});
        let picture = Picture::of(&server, "", &board);
        assert_plain(&picture);
        for cell in [6, 7, 14] {
            assert_eq!(label_on(&picture, cell, 0.45).join(" "), words);
        }
    }
}

#[test]
fn a_label_without_spaces_breaks_between_whole_characters() {
    let server = Server::start();
    for (letter, count, ems) in [("W", 80, 0.94), ("手", 80, 1.0), ("e\u{301}", 40, 0.27)] {
        let board = json!({"size": 9, "labels": [{"cell": 5, "text": letter.repeat(count)}]});
        let picture = Picture::of(&server, "", &board);
        let lines = label_on(&picture, 5, ems);
        assert_eq!(lines.concat(), letter.repeat(count));
        assert!(lines.len() > 1 && lines.iter().all(|line| line.starts_with(letter)));
    }
}

#[test]
fn a_label_leaves_the_start_of_its_jump_in_view() {
    let jumps = [(6, 15), (14, 3)]
        .map(|(from, to)| json!({"from": from, "to": to, "label": "Ate some fruit at break"}));
    let picture = Picture::of(&Server::start(), "", &json!({"size": 16, "jumps": jumps}));
    for jump in picture.jumps() {
        let mut lines = picture.lines("labels");
        lines.retain(|&line| picture.cell_at(position(line)) == Some(jump.from));
        assert!(lines.len() > 1);
        let middle = |line| [number(line, "x"), number(line, "y") - 5.0];
        assert!(jump.distance_to(&Vec::from_iter(lines.into_iter().map(middle))) > 15.0);
    }
}

#[test]
fn the_first_and_last_cells_keep_their_names_beside_a_label() {
    let labels = json!([{"cell": 1, "text": "Home"}, {"cell": 9, "text": "School\ngate"}]);
    let picture = Picture::of(&Server::start(), "", &json!({"size": 9, "labels": labels}));
    assert_eq!(picture.words("labels"), "START: Home FINISH: School gate");
}
