//! A game of several players by the oracle's rules, and the JSON that the service should give.

use serde_json::{Value, json};

use crate::oracle::{Model, Throw, Token, beginning};

pub const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub tokens: Vec<Token>,
    pub next: usize,
    /// Finishers in order, and at the end the one who was left.
    pub ranking: Vec<usize>,
}

impl Table {
    pub fn new(model: &Model, players: usize) -> Self {
        Self { tokens: vec![beginning(model.start); players], next: 0, ranking: Vec::new() }
    }

    pub fn is_over(&self, model: &Model) -> bool {
        self.ranking.len() == if model.play_on { self.tokens.len() } else { 1 }
    }

    /// Returns the step, with its hops, and whether the player throws again.
    pub fn play(&mut self, model: &Model, throw: Throw) -> (Value, bool) {
        let (seat, seats) = (self.next, self.tokens.len());
        let (mut step, made) = (
            step_json(model, self.tokens[seat], throw),
            model.turn(self.tokens[seat], throw, false),
        );
        let cell = made.token.cell;
        self.tokens[seat] = made.token;
        let can_bump = model.bump && cell > model.start && cell < model.size;
        let bumped = Vec::from_iter(
            (0..seats)
                .filter(|&other| can_bump && other != seat && self.tokens[other].cell == cell),
        );
        if !bumped.is_empty() {
            bumped.iter().for_each(|&other| self.tokens[other] = beginning(model.start));
            step["bumped"] = bumped.iter().map(|&other| NAMES[other]).collect();
        }
        if cell == model.size {
            self.ranking.push(seat);
            let left = Vec::from_iter((0..seats).filter(|seat| !self.ranking.contains(seat)));
            self.ranking.extend(left.iter().filter(|_| model.play_on && left.len() == 1));
        }
        if self.is_over(model) {
            self.next = self.ranking[0];
        } else if !made.again {
            self.next = (1..)
                .map(|ahead| (seat + ahead) % seats)
                .find(|seat| !self.ranking.contains(seat))
                .unwrap();
        }
        (step, made.again)
    }

    /// Without `throws` and `seed`.
    pub fn state(&self, model: &Model) -> Value {
        let players = self
            .tokens
            .iter()
            .zip(NAMES)
            .map(|(token, name)| json!({"name": name, "cell": token.cell}));
        let mut state = json!({"players": Vec::from_iter(players), "next": NAMES[self.next]});
        if model.three_sixes.is_some() {
            state["streak"] = json!(self.tokens[self.next].streak);
            state["turn_from"] = json!(self.tokens[self.next].turn_from);
        }
        if model.play_on {
            state["ranking"] = self.ranking.iter().map(|&seat| NAMES[seat]).collect();
        }
        state
    }
}

pub fn step_json(model: &Model, token: Token, throw: Throw) -> Value {
    let made = model.turn(token, throw, false);
    let (landed, to) = (made.landed.unwrap_or(token.cell), made.token.cell);
    let jump = |from: u64, to: u64| if to > from { "ladder" } else { "snake" };
    let mut hops = Vec::new();
    if made.landed.is_some() {
        let pips = if token.cell == 0 && model.enters_on_one { 1 } else { throw.0 };
        hops.push(("roll", model.size.min(token.cell + pips)));
        if model.overshoot == "bounce" && token.cell + pips > model.size {
            hops.push(("bounce", landed));
        }
        let cells =
            Vec::from_iter(model.chain_from(landed).take(if model.chain { usize::MAX } else { 2 }));
        hops.extend(cells.windows(2).map(|link| (jump(link[0], link[1]), link[1])));
    } else if made.penalty.is_some_and(|penalty| penalty != "void") {
        hops.push(("penalty", to));
    }
    let hops = Vec::from_iter(hops.into_iter().map(|(via, to)| json!({"via": via, "to": to})));
    let via = (made.penalty.is_none() && to != landed).then(|| jump(landed, to));
    let mut step = json!({"roll": throw.0, "from": token.cell, "landed": landed, "via": via, "to": to, "hops": hops});
    if model.doubles {
        step["double"] = json!(throw.1);
    }
    if made.penalty.is_some() {
        step["penalty"] = json!(made.penalty);
    }
    step
}

pub fn throw_of(step: &Value) -> Throw {
    (step["roll"].as_u64().unwrap(), step["double"] == true)
}
