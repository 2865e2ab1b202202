//! Spreads work over the cores. Calls may nest: they share one pool of threads.

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::error::{Context, Result};

/// In place of one for each core. Call it before any work.
pub fn use_threads(count: usize) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count);
    pool.build_global().context("cannot start the threads")
}

/// `work` on each item, with the results in the items' order. Items are begun in order.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let numbered = items.iter().enumerate().par_bridge();
    let mut results: Vec<_> = numbered.map(|(at, item)| (at, work(item))).collect();
    results.sort_unstable_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}
