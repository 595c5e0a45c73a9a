//! `POST /render`.

use fastrand::Rng;
use roxmltree::{Document, Node};
use serde_json::json;

use crate::docs::assert_file_is_current;
use crate::oracle::Model;
use crate::support::*;

fn with_class<'a>(svg: &'a Document, class: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.attribute("class") == Some(class)).collect()
}

#[test]
fn a_small_drawing_matches_its_snapshot() {
    let board = json!({"name": "Small", "size": 11, "ladders": [[2, 7]], "snakes": [[10, 3]], "rules": {"start": 0}});
    let reply = Server::start().post("/render", board);
    assert_eq!(reply.header("content-type"), "image/svg+xml");
    assert_file_is_current("tests/http/small.svg", &reply.text);
}

#[test]
fn the_readmes_picture_is_what_the_service_draws() {
    let mut board = board_of(&milton_bradley());
    board["name"] = json!("The classic board");
    assert_file_is_current("docs/classic.svg", &Server::start().post("/render", board).text);
}

#[test]
fn every_cell_jump_and_throw_is_drawn() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(1));
    for round in 0..150 {
        let (model, with_path) = (Model::random(&mut rng, 60), round % 3 > 0);
        let reply = server.post(&format!("/render?path={with_path}"), board_of(&model));
        assert!(!reply.text.contains("NaN") && !reply.text.contains("inf"));
        let svg = Document::parse(&reply.text).unwrap();
        let ladders = model.jumps.iter().filter(|(from, to)| from < to).count();
        let snakes = model.jumps.len() - ladders;
        assert_eq!(
            ["ladder", "snake", "head"].map(|c| with_class(&svg, c).len()),
            [ladders, snakes, snakes]
        );
        let numbers = |class| {
            let nodes = with_class(&svg, class).into_iter().flat_map(|group| group.descendants());
            Vec::from_iter(
                nodes.filter(Node::is_text).filter_map(|n| n.text()?.trim().parse::<u64>().ok()),
            )
        };
        assert_eq!(numbers("numbers"), Vec::from_iter(1..=model.size));
        let throws = model.min_throws().filter(|_| with_path).unwrap_or(0);
        assert_eq!(numbers("path"), Vec::from_iter(1..=throws));
    }
}

#[test]
fn any_name_stays_text() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(2));
    let scraps = [
        "<script>", "</title>", "]]>", "&amp;", "\"", "'", "<!--", "é", "🐍", "\0", "\u{1b}",
        "\u{ffff}",
    ];
    for _ in 0..200 {
        let name = String::from_iter((0..8).map(|_| scraps[rng.usize(..scraps.len())]));
        let reply = server.post("/render", json!({"size": 4, "name": name}));
        let svg = Document::parse(&reply.text).unwrap();
        let title = svg.descendants().find(|node| node.has_tag_name("title")).unwrap();
        assert_eq!(title.text().unwrap(), name.replace(['\0', '\u{1b}', '\u{ffff}'], ""));
        assert!(!svg.descendants().any(|node| node.has_tag_name("script") || node.is_comment()));
    }
}

#[test]
fn a_long_jump_takes_no_more_than_twice_the_room_of_a_short_one() {
    let server = Server::start();
    let size = |length: u64| {
        let jumps =
            Vec::from_iter((2..52).flat_map(|low| [[low, low + length], [low + length, low]]));
        server
            .post("/render?path=false", json!({"size": 2_500, "cols": 1, "jumps": jumps}))
            .text
            .len()
    };
    let blank = server.post("/render?path=false", json!({"size": 2_500, "cols": 1})).text.len();
    assert!(size(2_400) - blank < 2 * (size(50) - blank));
}
