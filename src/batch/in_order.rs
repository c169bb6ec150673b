//! Independent jobs on every core.

use rayon::prelude::*;

/// The results are in the order of their inputs.
pub(crate) fn on_every_core<I: Sync, T: Send>(
    inputs: &[I],
    job: impl Fn(&I) -> T + Sync + Send,
) -> Vec<T> {
    inputs.par_iter().map(job).collect()
}
