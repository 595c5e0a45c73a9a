//! One token's game as a Markov chain, and the linear system that gives its exact figures.

mod elimination;
mod graph;
mod system;

pub(super) use graph::Graph;
pub(super) use system::System;

/// `sum += factor * values`, in a form that the compiler vectorises.
#[inline]
pub(super) fn add_scaled(sum: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).fold(0.0, |sum, (left, right)| sum + left * right)
}
