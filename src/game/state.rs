//! Where a game stands, and which such states are possible.

use super::{Board, Cell};

pub(crate) const MAX_PLAYERS: usize = 16;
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

#[derive(Debug, thiserror::Error)]
pub(crate) enum StateFault {
    #[error("A game needs 1 to {MAX_PLAYERS} players. List that many.")]
    PlayerCount,
    #[error("The name of player {} is empty or too long. Use 1 to {MAX_PLAYER_NAME} characters.", seat + 1)]
    BadName { seat: usize },
    #[error("Player {} has the name of an earlier player. Give each a name of their own.", seat + 1)]
    RepeatedName { seat: usize },
    #[error(
        "Cell {cell} is off this board of {size} cells. Send the board that the game began on."
    )]
    OffBoard { seat: usize, cell: Cell, size: u64 },
    #[error(
        "Two players are on the last cell, but a game has one winner. Send the state unchanged."
    )]
    TwoWinners { seat: usize },
    #[error("The next player is not one of the players. Send the state unchanged.")]
    UnknownNext,
    #[error("The game is won, so the next player must be the winner. Send the state unchanged.")]
    NextIsNotWinner,
    #[error("The count of throws can go no higher. Start a new game.")]
    OutOfThrows,
}

impl State {
    pub(crate) fn at_start(board: &Board, names: impl IntoIterator<Item = String>) -> Self {
        let players = names.into_iter().map(|name| Player { name, cell: board.start() }).collect();
        Self { players, next: 0, throws: 0 }
    }

    pub(crate) fn check(&self, board: &Board) -> Result<(), StateFault> {
        if !(1..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(StateFault::PlayerCount);
        }
        let size = board.size();
        let mut winner = None;
        for (seat, Player { name, cell }) in self.players.iter().enumerate() {
            if !(1..=MAX_PLAYER_NAME).contains(&name.chars().count()) {
                return Err(StateFault::BadName { seat });
            }
            if self.players[..seat].iter().any(|earlier| earlier.name == *name) {
                return Err(StateFault::RepeatedName { seat });
            }
            if !(board.start().min(1)..=size).contains(cell) {
                return Err(StateFault::OffBoard { seat, cell: *cell, size });
            }
            if *cell == size && winner.replace(seat).is_some() {
                return Err(StateFault::TwoWinners { seat });
            }
        }
        match winner {
            _ if self.next >= self.players.len() => Err(StateFault::UnknownNext),
            Some(seat) if seat != self.next => Err(StateFault::NextIsNotWinner),
            None if self.throws == MAX_THROWS => Err(StateFault::OutOfThrows),
            _ => Ok(()),
        }
    }
}
