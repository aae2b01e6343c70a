//! Working on a list in parallel, and handing on the results in order.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread::available_parallelism;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::read::Reader;

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

/// Gives `work(0)`, `work(1)`, … `work(count - 1)` to `sink` in that order, until `sink` fails.
/// Work that gives `None` has nothing to deliver.
///
/// A slow item delays the delivery of later ones, but not the work on them. Whichever thread
/// finishes the item that is due delivers it, so no thread has to be woken for that.
pub(crate) fn in_order<T: Send, E: Send>(
    count: usize,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&mut Reader, usize) -> Option<T> + Sync,
    mut sink: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let Some(pool) = pool(count, jobs) else {
        let mut reader = Reader::new();
        return (0..count).filter_map(|index| work(&mut reader, index)).try_for_each(sink);
    };
    let sink = |item: Option<T>| item.map_or(Ok(()), &mut sink);
    let queue = Mutex::new(ReorderBuffer { due: 0, waiting: BTreeMap::new(), sink });
    pool.install(|| {
        // `par_bridge` hands out the indices in order, so few results wait. `into_par_iter` would
        // give one thread the second half, whose results would all wait for the first.
        (0..count)
            .par_bridge()
            .map_init(Reader::new, |reader, index| (index, work(reader, index)))
            .try_for_each(|(index, item)| {
                // The lock is poisoned if the sink panicked, and rayon passes that panic on.
                queue.lock().map_or(Ok(()), |mut queue| queue.push(index, item))
            })
    })
}

/// A pool, unless the calling thread is enough, or is all that the system allows.
fn pool(count: usize, jobs: Option<NonZeroUsize>) -> Option<rayon::ThreadPool> {
    if count <= 1 {
        return None;
    }
    let jobs = jobs.or_else(|| available_parallelism().ok()).filter(|jobs| jobs.get() > 1)?;
    ThreadPoolBuilder::new().num_threads(jobs.get().min(count).min(MOST_THREADS)).build().ok()
}

/// Holds results that are early until those before them have been delivered.
struct ReorderBuffer<T, S> {
    due: usize,
    waiting: BTreeMap<usize, T>,
    sink: S,
}

impl<T, E, S: FnMut(T) -> Result<(), E>> ReorderBuffer<T, S> {
    /// After a failure the item that is due is gone, so nothing more reaches the sink.
    fn push(&mut self, index: usize, item: T) -> Result<(), E> {
        if index != self.due {
            self.waiting.insert(index, item);
            return Ok(());
        }
        let mut next = Some(item);
        while let Some(item) = next {
            (self.sink)(item)?;
            self.due += 1;
            next = self.waiting.remove(&self.due);
        }
        Ok(())
    }
}

/// Gathers all that `run` gives to its sink.
pub(crate) fn collect<T: Send>(
    run: impl FnOnce(&mut (dyn FnMut(T) -> Result<(), Infallible> + Send)) -> Result<(), Infallible>,
) -> Vec<T> {
    let mut items = Vec::new();
    let Ok(()) = run(&mut |item| {
        items.push(item);
        Ok(())
    });
    items
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    const TWO: Option<NonZeroUsize> = NonZeroUsize::new(2);

    #[test]
    fn a_slow_item_holds_up_neither_the_work_nor_the_order() {
        // The first item cannot finish until the other thread has reached the last.
        let meeting = Barrier::new(2);
        let work = |_: &mut Reader, index| {
            if index == 0 || index == 999 {
                meeting.wait();
            }
            Some(index)
        };
        assert_eq!(collect(|sink| in_order(1000, TWO, work, sink)), (0..1000).collect::<Vec<_>>());
    }

    #[test]
    fn nothing_is_delivered_after_the_sink_fails() {
        let mut seen = Vec::new();
        let sink = |index| {
            seen.push(index);
            if index == 3 { Err("full") } else { Ok(()) }
        };
        assert_eq!(in_order(1000, TWO, |_, index| Some(index), sink), Err("full"));
        assert_eq!(seen, [0, 1, 2, 3]);
    }
}
