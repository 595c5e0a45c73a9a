//! The state that callers store and pass back. Its fields may never change their meaning.

use serde::Serialize;
use serde::de::SeqAccess;

use crate::api::json::{At, Object, Parsed, Shape, Text, Whole, object, object_of};
use crate::api::seed::SEED;
use crate::fault::Code;
use crate::game::{MAX_PLAYER_NAME, MAX_PLAYERS, MAX_THROWS, PLAYER_COUNT, Player, State};

pub(super) const PLAYER_NAME: Text = Text { max_chars: MAX_PLAYER_NAME };

object! {
    /// Where a game stands. Pass it back, with the same board, to go on.
    #[derive(Serialize)]
    pub(super) struct GameState as "GameState" {
        /// In turn order.
        players: Vec<Token> = Seats(object_of::<Token>()),
        /// Who throws next. In a won game, the winner.
        next: String = PLAYER_NAME,
        /// How many throws all players have made.
        throws: u64 = Whole::up_to(MAX_THROWS),
        /// Null if the game has only had the caller's own rolls.
        seed: Option<u64> = SEED,
    }
}

impl Object for GameState {
    const EXPECTED: &str = "the state from an earlier answer";
}

object! {
    /// A player, and the cell on which their token rests.
    #[derive(Serialize)]
    pub(super) struct Token as "Token" {
        name: String = PLAYER_NAME,
        cell: u64 = Whole::ANY,
    }
}

impl Object for Token {
    const EXPECTED: &str = r#"an object such as {"name": "Ada", "cell": 22}"#;
}

impl GameState {
    pub fn new(state: &State, seed: Option<u64>) -> Self {
        let token = |player: &Player| Token { name: player.name.clone(), cell: player.cell };
        let players = state.players.iter().map(token).collect();
        Self { players, next: state.players[state.next].name.clone(), throws: state.throws, seed }
    }

    pub fn into_state(self) -> State {
        let next = self.players.iter().position(|token| token.name == self.next);
        let players = self.players.into_iter().map(|Token { name, cell }| Player { name, cell });
        State {
            players: players.collect(),
            next: next.unwrap_or(usize::MAX),
            throws: self.throws,
            streak: 0,
            turn_from: None,
            ranking: Vec::new(),
        }
    }
}

/// A list with one item a player, of which no more are kept than a game can have.
pub(crate) struct Seats<S>(pub S);

impl<'de, S: Shape<'de> + Copy> Shape<'de> for Seats<S> {
    type Value = Vec<S::Value>;

    fn expected(&self) -> String {
        format!("a list of players, each of them {}", self.0.expected())
    }

    fn list<A: SeqAccess<'de>>(self, list: A, at: &At<'_>) -> Parsed<Self::Value, A::Error> {
        let mut seats = Vec::new();
        let count = at.read_items(list, self.0, |index, seat| {
            seats.extend(seat.filter(|_| index < MAX_PLAYERS));
            Ok(())
        })?;
        Ok(if count > MAX_PLAYERS { at.fault(Code::BadPlayer, PLAYER_COUNT) } else { Some(seats) })
    }
}
