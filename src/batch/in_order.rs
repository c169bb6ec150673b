//! Independent jobs on every core.

use std::num::NonZeroUsize;

use rayon::prelude::*;

/// The results are in the order of their inputs.
pub(crate) fn on_every_core<I: Sync, T: Send>(
    inputs: &[I],
    job: impl Fn(&I) -> T + Sync + Send,
) -> Vec<T> {
    inputs.par_iter().map(job).collect()
}

/// The same for jobs that mostly wait, each of which is told its number. `None` is every core.
pub(crate) fn on_threads<I: Sync, T: Send>(
    threads: Option<NonZeroUsize>,
    inputs: &[I],
    job: impl Fn(usize, &I) -> T + Sync + Send,
) -> Vec<T> {
    let work = || inputs.par_iter().with_max_len(1).enumerate().map(|(n, it)| job(n, it)).collect();
    match rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZeroUsize::get)).build()
    {
        Ok(pool) => pool.install(work),
        Err(_) => inputs.iter().enumerate().map(|(number, input)| job(number, input)).collect(),
    }
}
