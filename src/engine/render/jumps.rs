//! Ladders and snakes. Each is drawn along the x axis and turned into place, from a bounded
//! number of points however long it is.

use std::cmp::Reverse;

use svg::Node;
use svg::node::element::{Group, Path};

use super::page::{INK, PAPER, Page, round};
use crate::game::{Board, Jump};

/// From the Okabe-Ito palette, which colour-blind readers can tell apart: `(skin, markings)`.
const SKINS: [(&str, &str); 3] =
    [("#009e73", "#c9f2e0"), ("#cc79a7", "#fbe3f0"), ("#d55e00", "#ffd9b0")];
const WOOD: &str = "#e6b45c";
const WOOD_EDGE: &str = "#6b4410";

const HEAD: &str = "M-15 0C-15-7-4-12 4-12S17-7 17 0 12 12 4 12-15 7-15 0z";
const TONGUE: &str = "M-15 0h-7l-5-4m5 4l-5 4";
/// Two round line caps each.
const EYES: &str = "M-2-5.5h.01M-2 5.5h.01";

/// Ladders can be seen through, so they go over the bodies. Heads go over both, as players must
/// find every one.
pub(super) fn layers(board: &Board, page: &Page) -> Group {
    let mut ladders = Group::new();
    let mut bodies = Group::new().set("stroke-linecap", "round").set("stroke-linejoin", "round");
    let mut heads = bodies.clone();
    let mut snakes = Vec::new();
    for jump in board.declared_jumps().iter() {
        if jump.is_ladder() { ladders.append(ladder(jump, page)) } else { snakes.push(jump) }
    }
    // Long snakes lie underneath. Neighbours in the list tend to cross, so they differ in colour.
    let mut snakes: Vec<_> = snakes.into_iter().zip(SKINS.into_iter().cycle()).collect();
    snakes.sort_by_key(|(jump, _)| Reverse(jump.from - jump.to));
    for (jump, (skin, markings)) in snakes {
        bodies.append(body(jump, skin, markings, page));
        heads.append(head(jump, skin, page));
    }
    Group::new().set("fill", "none").add(bodies).add(ladders).add(heads)
}

fn ladder(jump: Jump, page: &Page) -> Group {
    let (length, mut ladder) = frame(jump, "ladder", page);
    let pitch = length / (length / 20.0).round();
    for (colour, width) in [(WOOD_EDGE, 5.0), (WOOD, 3.0)] {
        // The rungs are the dashes of one wide line.
        let rungs = stroke(format!("M{} 0H{}", -width / 2.0, length + width / 2.0), colour, 22.0);
        ladder.append(rungs.set("stroke-dasharray", format!("{width} {:.3}", pitch - width)));
        let rails = stroke(format!("M-8-11H{0}M-8 11H{0}", length + 8.0), colour, width + 1.0);
        ladder.append(rails.set("stroke-linecap", "round"));
    }
    ladder
}

fn body(jump: Jump, skin: &str, markings: &str, page: &Page) -> Group {
    let (length, body) = frame(jump, "snake", page);
    let spine = spine(length, if jump.from.is_multiple_of(2) { 1.0 } else { -1.0 });
    let edge = |side: f64| spine.iter().map(move |&(x, y, girth)| (x, y + side * girth));
    let outline = format!("M{}L{}z", curve(edge(1.0)), curve(edge(-1.0).rev()));
    let back = format!("M{}", curve(edge(0.0).take(spine.len() - 1)));
    body.add(stroke(outline, INK, 1.5).set("fill", skin))
        .add(stroke(back, markings, 4.0).set("stroke-dasharray", "2 11"))
}

fn head(jump: Jump, skin: &str, page: &Page) -> Group {
    let (_, head) = frame(jump, "head", page);
    head.add(stroke(TONGUE, "#c01818", 2.0))
        .add(stroke(HEAD, INK, 1.5).set("fill", skin))
        .add(stroke(EYES, PAPER, 7.5))
        .add(stroke(EYES, INK, 3.5))
}

/// The jump's length, and a group in which it runs from the origin along the x axis.
fn frame(jump: Jump, class: &str, page: &Page) -> (f64, Group) {
    let (length, transform) = page.anchor(jump.from).frame_toward(page.anchor(jump.to));
    (length, Group::new().set("class", class).set("transform", transform))
}

pub(super) fn stroke(shape: impl Into<String>, colour: &str, width: f64) -> Path {
    Path::new().set("d", shape.into()).set("stroke", colour).set("stroke-width", width)
}

/// The head, each crest and the tail of a snake: `(x, y, half the body's width)`.
fn spine(length: f64, side: f64) -> Vec<(f64, f64, f64)> {
    let bends = (length / 55.0).round().clamp(3.0, 9.0);
    let sway = (length / bends * 0.26).min(40.0) * side;
    let point = |index: u8| {
        let along = f64::from(index) / bends;
        let y = match index {
            0 => 0.0,
            _ if along == 1.0 => 0.0,
            _ if index.is_multiple_of(2) => sway,
            _ => -sway,
        };
        (along * length, y, 8.5 - 7.3 * along.powi(3))
    };
    (0..=bends as u8).map(point).collect()
}

/// A smooth line that is level at each of `points`.
fn curve(points: impl Iterator<Item = (f64, f64)>) -> String {
    let mut shape = String::new();
    let mut previous = None;
    for (x, y) in points.map(|(x, y)| (x.round(), round(y))) {
        shape += &match previous.replace((x, y)) {
            None => format!("{x} {y}"),
            Some((before_x, before_y)) => {
                let pull = ((x - before_x) * 0.45_f64).round();
                format!("C{} {before_y} {} {y} {x} {y}", before_x + pull, x - pull)
            }
        };
    }
    shape
}
