//! Running several inputs at once, with the results of running them one by one.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::{io, thread};

/// After this many inputs for each job, all runs are left to end. Only then can stray processes be
/// told from those that are still in use.
const ROUND: usize = 16;

/// Gives `accept` the result of `work` for each item in order, until it breaks.
///
/// Up to `jobs` items are worked on at once, each on a thread, which costs far less than the process
/// that it waits for. A slow item holds up the results after it, but not their work. Work that is no
/// longer wanted finds its flag set, and has ended on return.
pub(super) fn in_order<T: Send, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T, &AtomicBool) -> io::Result<R> + Sync,
    mut accept: impl FnMut(R) -> ControlFlow<()>,
) -> io::Result<()> {
    let (mut items, cancel) = (items.peekable(), &AtomicBool::new(false));
    while !cancel.load(Relaxed) && items.peek().is_some() {
        let mut round = items.by_ref().take(ROUND * jobs).enumerate();
        let ((sender, receiver), work) = (mpsc::channel(), &work);
        thread::scope(|scope| {
            let (mut running, mut finished, mut accepted) = (0, HashMap::new(), 0);
            let mut run_round = || loop {
                for (index, item) in round.by_ref().take(jobs - running) {
                    let (sender, task) = (sender.clone(), AssertUnwindSafe(|| work(item, cancel)));
                    thread::Builder::new().spawn_scoped(scope, move || {
                        drop(sender.send((index, catch_unwind(task))));
                    })?;
                    running += 1;
                }
                if running == 0 {
                    return Ok(Continue(()));
                }
                finished.extend(receiver.recv());
                running -= 1;
                while let Some(result) = finished.remove(&accepted) {
                    accepted += 1;
                    if accept(result.unwrap_or_else(|cause| resume_unwind(cause))?).is_break() {
                        return io::Result::Ok(Break(()));
                    }
                }
            };
            let flow = run_round();
            cancel.store(!matches!(flow, Ok(Continue(()))), Relaxed);
            flow.map(drop)
        })?;
    }
    Ok(())
}
