//! Running several inputs at once, with the results of running them one by one.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, panic, thread};

/// After this many inputs for each job, all runs are left to end. Only then can stray processes be
/// told from those that are still in use.
const ROUND: usize = 16;

/// Gives `accept` the result of `work` for each item in order, until it breaks.
///
/// Up to `jobs` items are worked on at once, each on a thread, which costs far less than the process
/// that it waits for. Work that is no longer wanted finds its flag set, and has ended on return.
pub(super) fn in_order<T: Send, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T, &AtomicBool) -> io::Result<R> + Sync,
    mut accept: impl FnMut(R) -> ControlFlow<()>,
) -> io::Result<()> {
    let (mut items, cancel) = (items.peekable(), AtomicBool::new(false));
    while !cancel.load(Relaxed) && items.peek().is_some() {
        let mut round = items.by_ref().take(ROUND * jobs);
        thread::scope(|scope| {
            let mut running = VecDeque::new();
            let mut run_round = || loop {
                for item in round.by_ref().take(jobs - running.len()) {
                    let task = || work(item, &cancel);
                    running.push_back(thread::Builder::new().spawn_scoped(scope, task)?);
                }
                let Some(oldest) = running.pop_front() else { return Ok(Continue(())) };
                let result = oldest.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                if accept(result).is_break() {
                    return io::Result::Ok(Break(()));
                }
            };
            let flow = run_round();
            cancel.store(!matches!(flow, Ok(Continue(()))), Relaxed);
            flow.map(drop)
        })?;
    }
    Ok(())
}
