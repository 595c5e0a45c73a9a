//! The state that callers store and pass back. Its fields may never change their meaning.

use serde::Serialize;
use serde::de::{MapAccess, SeqAccess};
use utoipa::ToSchema;

use crate::api::json::{At, Fields, Parsed, Shape, Text, Whole, read_fields};
use crate::api::seed::SEED;
use crate::fault::Code;
use crate::game::{MAX_PLAYER_NAME, MAX_PLAYERS, MAX_THROWS, PLAYER_COUNT, Player, State};

pub(super) const PLAYER_NAME: Text = Text { max_chars: MAX_PLAYER_NAME };

/// Where a game stands. Pass it back, with the same board, to go on.
#[derive(Serialize, ToSchema)]
pub(super) struct GameState {
    /// In turn order.
    players: Vec<Token>,
    /// Who throws next. In a won game, the winner.
    next: String,
    /// How many throws all players have made.
    throws: u64,
    /// Null if the game has only had the caller's own rolls.
    pub seed: Option<u64>,
}

/// A player, and the cell on which their token rests.
#[derive(Serialize, ToSchema)]
struct Token {
    name: String,
    cell: u64,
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
        State { players: players.collect(), next: next.unwrap_or(usize::MAX), throws: self.throws }
    }
}

/// A list with one item a player, of which no more are kept than a game can have.
pub(super) struct Seats<S>(pub S);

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

pub(super) struct StateShape;

impl<'de> Shape<'de> for StateShape {
    type Value = GameState;

    fn expected(&self) -> String {
        "the state from an earlier answer".to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<GameState, A::Error> {
        const FIELDS: Fields = Fields::new(&["players", "next", "throws", "seed"], 3);
        let (mut players, mut next, mut throws, mut seed) = (None, None, None, None);
        read_fields(map, at, &FIELDS, |name, value| {
            match name {
                "players" => players = value.read(Seats(TokenShape))?,
                "next" => next = value.read(PLAYER_NAME)?,
                "throws" => throws = value.read(Whole::up_to(MAX_THROWS))?,
                _ => seed = value.read(SEED)?,
            }
            Ok(())
        })?;
        let required = players.zip(next).zip(throws);
        Ok(required.map(|((players, next), throws)| GameState { players, next, throws, seed }))
    }
}

#[derive(Clone, Copy)]
struct TokenShape;

impl<'de> Shape<'de> for TokenShape {
    type Value = Token;

    fn expected(&self) -> String {
        r#"an object such as {"name": "Ada", "cell": 22}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Token, A::Error> {
        let (mut name, mut cell) = (None, None);
        read_fields(map, at, &Fields::new(&["name", "cell"], 2), |field, value| {
            match field {
                "name" => name = value.read(PLAYER_NAME)?,
                _ => cell = value.read(Whole::ANY)?,
            }
            Ok(())
        })?;
        Ok(name.zip(cell).map(|(name, cell)| Token { name, cell }))
    }
}
