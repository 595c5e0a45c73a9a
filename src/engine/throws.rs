//! Seeded dice. Saved games depend on every detail here, so none of it may change.
//!
//! The key is the seed as 8 little-endian bytes, then 24 zeros. Throw `i`, from 0, reads block `i`
//! of the ChaCha20 stream with a zero nonce, and die `d` takes its `d`th little-endian 64-bit word.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::game::Dice;

const WORDS_PER_BLOCK: u128 = 16;

/// What each die shows.
pub(super) fn seeded_faces(dice: &Dice, seed: u64, throw: u64) -> Vec<u64> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut stream = ChaCha20Rng::from_seed(key);
    stream.set_word_pos(u128::from(throw) * WORDS_PER_BLOCK);
    (0..dice.count).map(|_| face(dice, stream.next_u64())).collect()
}

fn face(dice: &Dice, word: u64) -> u64 {
    if dice.weights.is_empty() {
        return 1 + ((u128::from(word) * u128::from(dice.faces)) >> 64) as u64;
    }
    let fraction = (word >> 11) as f64 / (1_u64 << 53) as f64;
    let mark = fraction * dice.weights.iter().sum::<f64>();
    let mut running = 0.0;
    let index = dice.weights.iter().position(|weight| {
        running += weight;
        running > mark
    });
    index.map_or(dice.faces, |index| index as u64 + 1)
}
