//! The `rules` object.

use serde::Serialize;

use super::hints;
use crate::api::json::{Deferred, Filled, Flag, ListOf, Object, Real, Whole, object, word, words};
use crate::game::{Duplicates, MAX_DICE, Overshoot, Rules};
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
                Self { $($rule: wire.$rule.map_or(classic.$rule, Into::into),)* ..Self::default() }
            }
        }
    };
}

rules! {
    /// The first cell, from 0 (off the board) to `size - 1`. If absent, 1.
    start: u64 = Whole::ANY,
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

impl Object for WireRules {
    const EXPECTED: &str = r#"rules, as in {"faces": 6}"#;

    fn hint(name: &str) -> Option<&'static str> {
        hints::for_rule(name)
    }
}
