//! The `rules` object.

use serde::Serialize;

use super::hints;
use crate::api::json::{
    At, Deferred, Filled, Flag, ListOf, Object, Quotable, Real, Whole, object, word, words,
};
use crate::game::{Duplicates, EntryMove, MAX_DICE, Overshoot, Penalty, Rules};
use crate::limits;

/// A rule's one line here reads it, writes it, describes it and hands it to the game. A field of
/// `Rules` that has no line does not compile.
macro_rules! rules {
    ($($(#[doc = $doc:literal])* $rule:ident: $type:ty = $shape:expr,)*) => {
        object! {
            /// How the game is played. A rule that is left out is as in the classic game.
            #[derive(Debug, Clone, Default, Serialize)]
            pub(crate) struct WireRules as "Rules" {
                $($(#[doc = $doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                $rule: Option<$type> = $shape,)*
            }
        }

        impl From<WireRules> for Rules {
            fn from(wire: WireRules) -> Self {
                let classic = Self::default();
                Self { $($rule: wire.$rule.map_or(classic.$rule, Into::into),)* }
            }
        }

        impl From<&Rules> for WireRules {
            /// Leaves out the rules that are as in the classic game.
            fn from(rules: &Rules) -> Self {
                let classic = Rules::default();
                Self { $($rule: Option::from(rules.$rule.clone()).filter(|_: &$type| rules.$rule != classic.$rule),)* }
            }
        }
    };
}

rules! {
    /// The first cell, from 0 (off the board) to `size - 1`. If absent, 1.
    start: u64 = Quotable(Whole::ANY),
    /// A die shows 1 to `faces`. If absent, the number of `weights`, or else 6.
    faces: u64 = Deferred(1, limits::FACES.max),
    /// How many dice are summed. If absent, 1.
    dice: u64 = Deferred(1, MAX_DICE),
    /// One number a face: 0 (never thrown), or at least 1e-9 of the largest. If absent, all equal.
    weights: Vec<f64> = Filled(ListOf(Real { min: None }, &limits::HIGHEST_ROLL)),
    overshoot: Overshoot = word::<Overshoot>(),
    /// Whether a jump that ends on another jump's start goes on. A cycle is then an error.
    chain: bool = Flag,
    /// Whether the highest possible roll gives the same player another throw.
    extra_turn: bool = Flag,
    duplicates: Duplicates = word::<Duplicates>(),
    /// Also demand that each jump joins different rows, that no cell is an end of two jumps, and
    /// that no jump starts on `start`.
    strict: bool = Flag,
    /// A token on cell 0 stays there unless its roll is one of these. `start` is then 0.
    entry_rolls: Vec<u64> = Filled(ListOf(Deferred(1, limits::FACES.max), &limits::ENTRY_ROLLS)),
    entry_move: EntryMove = word::<EntryMove>(),
    /// Whether a throw in which all dice show the same face earns another. Needs two dice or more.
    doubles: bool = Flag,
    three_sixes: Penalty = word::<Penalty>(),
    /// Whether other tokens on the cell where the thrower rests go back to `start`.
    bump: bool = Flag,
    /// Whether the game goes on after the first finisher, until every place is settled.
    play_on: bool = Flag,
    /// Drop a jump to its own cell, and allow a snake on the last cell. Not with `strict`.
    lenient: bool = Flag,
}

words! {
    /// A roll past the last cell: `stay` (the default) moves nothing, `win` lands on the last cell,
    /// and `bounce` counts the rest backwards.
    Overshoot { Stay = "stay", Win = "win", Bounce = "bounce" }
}

words! {
    /// Two different jumps from one cell: `reject` the board (the default), or keep the `first` or
    /// the `last` with a warning, in the order `jumps`, `ladders`, `snakes`.
    Duplicates { Reject = "reject", First = "first", Last = "last" }
}

words! {
    /// What an entry roll does: `roll` (the default) moves by it, and `one` lands on cell 1.
    EntryMove { Roll = "roll", One = "one" }
}

words! {
    /// For a turn's third throw, if it too would earn another: it is not moved, and the token
    /// stays (`void`), goes back to where the turn began (`undo`), or goes back to `start`
    /// (`restart`). As a rule, it needs `extra_turn` or `doubles`.
    Penalty { Void = "void", Undo = "undo", Restart = "restart" }
}

impl Object for WireRules {
    const EXPECTED: &str = r#"rules, as in {"faces": 6}"#;

    fn hint(name: &str) -> Option<&'static str> {
        hints::for_rule(name)
    }

    fn finish(self, _: &At<'_>) -> Self {
        Self { start: self.start.or(self.entry_rolls.is_some().then_some(0)), ..self }
    }
}
