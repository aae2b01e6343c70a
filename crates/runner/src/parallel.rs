//! Working on a list in parallel, and handing on the results in order.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::available_parallelism;

use rayon::ThreadPoolBuilder;

use crate::read::Reader;

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

/// Gives `work(0)`, `work(1)`, … `work(count - 1)` to `sink` in that order, until `sink` fails.
///
/// Each thread takes the next index as soon as it is free, so a slow item holds up the delivery of
/// later ones but not the work on them. Whichever thread finishes the item that is due delivers it,
/// which spares waking another thread for each. A slow sink holds up every thread.
pub(crate) fn in_order<T: Send, E: Send>(
    count: usize,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&mut Reader, usize) -> T + Sync,
    mut sink: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let Some(pool) = pool(count, jobs) else {
        let mut reader = Reader::new();
        return (0..count).try_for_each(|index| sink(work(&mut reader, index)));
    };
    let next = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { due: 0, waiting: BTreeMap::new(), sink });
    let results = pool.broadcast(|_| {
        let mut reader = Reader::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                return Ok(());
            }
            let item = work(&mut reader, index);
            // The lock is poisoned if the sink panicked, and rayon passes that panic on.
            let Ok(mut queue) = queue.lock() else { return Ok(()) };
            queue.push(index, item).inspect_err(|_| next.store(count, Relaxed))?;
        }
    });
    results.into_iter().collect()
}

/// A pool, unless the calling thread is enough, or is all that the system allows.
fn pool(count: usize, jobs: Option<NonZeroUsize>) -> Option<rayon::ThreadPool> {
    if count <= 1 {
        return None;
    }
    let jobs = jobs.or_else(|| available_parallelism().ok()).filter(|jobs| jobs.get() > 1)?;
    ThreadPoolBuilder::new().num_threads(jobs.get().min(count).min(MOST_THREADS)).build().ok()
}

struct Queue<T, S> {
    due: usize,
    waiting: BTreeMap<usize, T>,
    sink: S,
}

impl<T, E, S: FnMut(T) -> Result<(), E>> Queue<T, S> {
    /// After a failure the item that is due is gone, so nothing more reaches the sink.
    fn push(&mut self, index: usize, item: T) -> Result<(), E> {
        self.waiting.insert(index, item);
        while let Some(item) = self.waiting.remove(&self.due) {
            (self.sink)(item)?;
            self.due += 1;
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
            index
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
        assert_eq!(in_order(1000, TWO, |_, index| index, sink), Err("full"));
        assert_eq!(seen, [0, 1, 2, 3]);
    }
}
