//! Where a game stands, and which such states are possible.

use super::{Board, Cause};
use crate::fault::Code;

pub(crate) const MAX_PLAYERS: usize = 16;
pub(crate) const PLAYER_COUNT: &str = "A game needs 1 to 16 players. List that many.";
pub(crate) const MAX_PLAYER_NAME: usize = 64;
/// The largest whole number that every JSON reader holds exactly.
pub(crate) const MAX_THROWS: u64 = (1 << 53) - 1;

/// A player and their token.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Distinct within a game.
    pub name: String,
    /// Where the token rests.
    pub cell: u64,
}

/// Where a game stands.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// In turn order.
    pub players: Vec<Player>,
    /// The index of the player who throws next. In a won game it stays on the winner.
    pub next: usize,
    /// How many throws all players have made.
    pub throws: u64,
}

impl State {
    pub(crate) fn at_start(
        board: &Board,
        names: impl IntoIterator<Item = String>,
    ) -> Result<Self, Cause> {
        let players = names.into_iter().map(|name| Player { name, cell: board.start() }).collect();
        let state = Self { players, next: 0, throws: 0 };
        state.check_names("/players", "").map(|()| state)
    }

    pub(crate) fn check(&self, board: &Board) -> Result<(), Cause> {
        let bad = |path: &str, detail: &str| {
            Err(Cause::invalid(format!("/state/{path}"), Code::BadState, detail))
        };
        self.check_names("/state/players", "/name")?;
        let (size, mut winner) = (board.size(), None);
        for (seat, &Player { cell, .. }) in self.players.iter().enumerate() {
            let path = format!("players/{seat}/cell");
            if !(board.start().min(1)..=size).contains(&cell) {
                return bad(
                    &path,
                    &format!(
                        "Cell {cell} is off this board of {size} cells. Send the board that the game began on."
                    ),
                );
            }
            if cell == size && winner.replace(seat).is_some() {
                return bad(
                    &path,
                    "Two players are on the last cell, but a game has one winner. Send the state unchanged.",
                );
            }
        }
        match winner {
            _ if self.next >= self.players.len() => {
                bad("next", "The next player is not one of the players. Send the state unchanged.")
            }
            Some(seat) if seat != self.next => bad(
                "next",
                "The game is won, so the next player must be the winner. Send the state unchanged.",
            ),
            None if self.throws == MAX_THROWS => {
                bad("throws", "The count of throws can go no higher. Start a new game.")
            }
            _ => Ok(()),
        }
    }

    /// The players are at `list` in the request, and each name is at `field` of its item.
    fn check_names(&self, list: &str, field: &str) -> Result<(), Cause> {
        if !(1..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(Cause::invalid(list, Code::BadPlayer, PLAYER_COUNT));
        }
        for (seat, Player { name, .. }) in self.players.iter().enumerate() {
            let detail = if !(1..=MAX_PLAYER_NAME).contains(&name.chars().count()) {
                format!("This name is empty or too long. Use 1 to {MAX_PLAYER_NAME} characters.")
            } else if self.players[..seat].iter().any(|earlier| earlier.name == *name) {
                "An earlier player has this name. Give each a name of their own.".to_owned()
            } else {
                continue;
            };
            return Err(Cause::invalid(
                format!("{list}/{seat}{field}"),
                Code::BadPlayer,
                format!("Player {}: {detail}", seat + 1),
            ));
        }
        Ok(())
    }
}
