//! A game of several players, throw by throw.

use super::throws::seeded_roll;
use crate::game::{Board, Cause, Error, MAX_THROWS, Player, State, Step, Track};
use crate::limits;
use crate::meter::Meter;

/// A game with seeded dice. Tokens do not interact, and each move is an O(1) lookup.
///
/// One seed gives the same throws on every platform and in every release.
///
/// ```
/// use snakes_ladders::{Game, Setup};
///
/// let board = Setup::new(30).ladders([(3, 22)]).snakes([(27, 1)]).validate()?;
/// let mut game = Game::new(&board, ["Ada", "Bo"], 7)?;
/// while let Some((seat, step)) = game.throw() {
///     println!("{} rolls {} and rests on {}", game.state().players[seat].name, step.roll, step.to);
/// }
/// assert_eq!(game.winner().map(|player| player.cell), Some(30));
/// # Ok::<(), snakes_ladders::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game<'a> {
    track: Track<'a>,
    state: State,
    seed: u64,
}

impl<'a> Game<'a> {
    /// Starts a game between `players`, who throw in that order.
    ///
    /// # Errors
    ///
    /// The players are not 1 to 16 distinct names of 1 to 64 characters, or the board has over
    /// 1,000,000 cells.
    pub fn new(
        board: &'a Board,
        players: impl IntoIterator<Item = impl Into<String>>,
        seed: u64,
    ) -> Result<Self, Error> {
        let state = State::at_start(board, players.into_iter().map(Into::into))?;
        Ok(Self::resume(board, state, seed, &Meter::unlimited())?)
    }

    pub(crate) fn resume(
        board: &'a Board,
        state: State,
        seed: u64,
        meter: &Meter,
    ) -> Result<Self, Cause> {
        limits::PLAY_CELLS.check(board.size())?;
        state.check(board)?;
        Ok(Self { track: Track::new(board, meter)?, state, seed })
    }

    /// Throws for the next player, and returns their index and move. `None` once the game is over.
    ///
    /// On a board where tokens can get stuck, that may be never.
    pub fn throw(&mut self) -> Option<(usize, Step)> {
        self.play(seeded_roll(self.track.board.dice(), self.seed, self.state.throws))
    }

    /// Plays a roll that the caller has checked against the dice.
    pub(crate) fn play(&mut self, roll: u64) -> Option<(usize, Step)> {
        if self.winner().is_some() || self.state.throws == MAX_THROWS {
            return None;
        }
        let (board, seat) = (self.track.board, self.state.next);
        let step = self.track.throw(self.state.players[seat].cell, roll);
        self.state.players[seat].cell = step.to;
        self.state.throws += 1;
        let throws_again = board.rules().extra_turn && roll == board.dice().highest();
        if step.to != board.size() && !throws_again {
            self.state.next = (seat + 1) % self.state.players.len();
        }
        Some((seat, step))
    }

    /// Where the game stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The player who has reached the last cell, if any.
    pub fn winner(&self) -> Option<&Player> {
        let player = &self.state.players[self.state.next];
        (player.cell == self.track.board.size()).then_some(player)
    }
}
