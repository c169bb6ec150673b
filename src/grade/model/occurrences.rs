//! How often each thing occurs.

use std::collections::HashMap;
use std::hash::Hash;

pub(crate) fn occurrences<T: Eq + Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
