//! Running one process to its end, within limits.
//!
//! One `poll` waits for output and for the exit together. So a quick program costs no sleep, and a
//! child of the program that keeps the pipes open holds nothing up.

use std::io::{self, PipeReader, Read};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionread, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::clock::Clock;
use crate::{Ending, Execution};

/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 64 << 10;
/// How often a silent program's time limit, and whether it is still wanted, are checked.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };
/// A program that stays stopped for longer than this, while we are not, will never be continued.
const LONGEST_STOP: Duration = Duration::from_mins(1);

/// Why we stopped watching.
enum Reason {
    Exited,
    OverLimit(Ending),
    Cancelled,
}

/// Runs `command` as the leader of a new process group, and then kills the whole group.
///
/// It gives `None` as soon as `is_cancelled` is true.
pub(super) fn run(
    command: &mut Command,
    limit: Duration,
    clock: &Clock,
    is_cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<Execution>> {
    // The command keeps the write ends open, so these two never report an end of file.
    let (stdout, stderr) = (io::pipe()?, io::pipe()?);
    let (exit, exit_sender) = io::pipe()?;
    let mut child = command.process_group(0).stdout(stdout.1).stderr(stderr.1).spawn()?;
    let pid = Pid::from_child(&child);
    let pipes = [stdout.0, stderr.0];
    let mut watcher = Watcher { pid, exit, pipes, bytes: Default::default(), time: Duration::ZERO };

    let reason = thread::scope(|scope| {
        let waiter = thread::Builder::new().spawn_scoped(scope, move || {
            // Until the child is reaped, no other process can take its number.
            let unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let _ = retry_on_intr(|| waitid(WaitId::Pid(pid), unreaped));
            drop(exit_sender);
        });
        let reason = waiter.and_then(|_| watcher.watch(limit, clock, is_cancelled));
        // These fail only where there is nothing left that we may kill.
        let _ = (kill_process_group(pid, Signal::KILL), child.kill());
        reason
    });
    let status = child.wait()?;

    let ending = match (reason?, status.code()) {
        (Reason::Exited, Some(0)) => Ending::Finished,
        (Reason::Exited, Some(code)) => Ending::Crashed(format!("exit code {code}")),
        (Reason::Exited, None) => Ending::Crashed(status.to_string()),
        (Reason::OverLimit(ending), _) => ending,
        (Reason::Cancelled, _) => return Ok(None),
    };
    let [stdout, stderr] = watcher.bytes.map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Some(Execution { ending, stdout, stderr, files: Vec::new(), time: watcher.time }))
}

/// A running child, and what has come through its standard output and standard error.
struct Watcher {
    pid: Pid,
    /// This pipe closes when the child exits.
    exit: PipeReader,
    pipes: [PipeReader; 2],
    bytes: [Vec<u8>; 2],
    time: Duration,
}

impl Watcher {
    fn watch(
        &mut self,
        limit: Duration,
        clock: &Clock,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Reason> {
        let (mut last_tick, mut stopped) = (clock.now(), Duration::ZERO);
        loop {
            let [stdout, stderr] = &self.pipes;
            let mut events = [&self.exit, stdout, stderr].map(|it| PollFd::new(it, PollFlags::IN));
            retry_on_intr(|| poll(&mut events, Some(&TICK)))?;
            let has_exited = !events[0].revents().is_empty();
            self.read()?;

            let now = clock.now();
            let is_excused = stopped < LONGEST_STOP && self.is_suspended();
            *(if is_excused { &mut stopped } else { &mut self.time }) +=
                now.saturating_sub(last_tick);
            last_tick = now;

            if self.bytes[0].len() > Execution::MOST_OUTPUT {
                return Ok(Reason::OverLimit(Ending::TooMuchOutput));
            } else if has_exited {
                return Ok(Reason::Exited);
            } else if self.time >= limit {
                return Ok(Reason::OverLimit(Ending::TimedOut(limit)));
            } else if is_cancelled() {
                return Ok(Reason::Cancelled);
            }
        }
    }

    /// Whether someone has stopped the child. One that is stopped for using the terminal is stuck.
    fn is_suspended(&self) -> bool {
        let peek = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(self.pid), peek).ok().flatten();
        let signal = status.and_then(|status| status.stopping_signal());
        [Signal::STOP, Signal::TSTP].iter().any(|stop| signal == Some(stop.as_raw()))
    }

    /// Takes all that is in the pipes now, and waits for no more.
    fn read(&mut self) -> io::Result<()> {
        for (pipe, bytes) in self.pipes.iter().zip(&mut self.bytes) {
            pipe.take(ioctl_fionread(pipe)?).read_to_end(bytes)?;
        }
        let errors = &mut self.bytes[1];
        errors.drain(..errors.len().saturating_sub(ERROR_TAIL));
        Ok(())
    }
}
