//! The optimal path: a numbered hop for each throw, and a dotted line for each jump it takes.

use svg::Node;
use svg::node::element::{Circle, Group, Text};

use super::jumps::stroke;
use super::page::{CELL, PAPER, Page};
use crate::engine::solve::Solution;
use crate::meter::{Meter, Stop};

/// Darker than every jump, so that it stands apart by lightness as well as by hue.
const BLUE: &str = "#003f88";

pub(super) fn optimal_path(
    solution: &Solution<'_>,
    page: &Page,
    meter: &Meter,
) -> Result<Group, Stop> {
    let scale = page.text_scale.min(2.0);
    let (mut hops, mut rides) = (String::new(), String::new());
    let mut badges =
        Group::new().set("font-size", 14.0 * scale).set("text-anchor", "middle").set("fill", PAPER);
    for (number, step) in (1..).zip(solution.steps()) {
        meter.spend(8_000)?;
        let [from, landed, to] = [step.from, step.landed, step.to].map(|cell| page.anchor(cell));
        // A hop bows upward, or to the left if it is upright.
        let (dx, dy) = (landed.x - from.x, landed.y - from.y);
        let bow = (0.7 * CELL / dx.hypot(dy).max(1.0)).min(0.3) * if dx < 0.0 { -1.0 } else { 1.0 };
        let (x, y) = (from.x + dx / 2.0 + dy * bow, from.y + dy / 2.0 - dx * bow);
        hops += &format!("M{} {}Q{x:.0} {y:.0} {} {}", from.x, from.y, landed.x, landed.y);
        if step.to != step.landed {
            rides += &format!("M{} {}L{} {}", landed.x, landed.y, to.x, to.y);
        }
        let radius = scale * if number < 100 { 12.0 } else { 17.0 };
        let disc = Circle::new().set("cx", landed.x).set("cy", landed.y).set("r", radius);
        badges.append(disc.set("fill", BLUE).set("stroke", PAPER).set("stroke-width", 2));
        badges.append(
            Text::new(number.to_string()).set("x", landed.x).set("y", landed.y + 5.0 * scale),
        );
    }
    let mut path =
        Group::new().set("class", "path").set("fill", "none").set("stroke-linecap", "round");
    if !hops.is_empty() {
        for (colour, width) in [(PAPER, 7.5 * scale), (BLUE, 4.0 * scale)] {
            path.append(
                stroke(&rides, colour, width + 1.0).set("stroke-dasharray", (0.1, 12.0 * scale)),
            );
            path.append(stroke(&hops, colour, width));
        }
    }
    Ok(path.add(badges))
}
