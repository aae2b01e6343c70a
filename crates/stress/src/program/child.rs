//! Running one process to its end, within limits.
//!
//! One `poll` waits for output and for the exit together. So a quick program costs no sleep, and a
//! child of the program that keeps the pipes open holds nothing up.

use std::io::{self, PipeReader, Read};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionread, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::{Ending, Run};

const MOST_OUTPUT: usize = 1 << 20;
const ERROR_TAIL: usize = 4 << 10;
/// How often a silent program's time limit, and whether it is still wanted, are looked at.
const GLANCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

/// Why we stopped watching.
enum Reason {
    Exited,
    Stopped(Ending),
    Moot,
}

/// Runs `command` as the leader of a new process group, and ends the whole group.
pub(super) fn run(
    command: &mut Command,
    timeout: Duration,
    is_moot: &dyn Fn() -> bool,
) -> io::Result<Option<Run>> {
    // The command keeps the write ends open, so these two never report an end of file.
    let (stdout, stderr) = (io::pipe()?, io::pipe()?);
    let mut streams =
        Streams { pipes: [stdout.0, stderr.0], output: Vec::new(), errors: Vec::new() };
    let (exit, exit_sender) = io::pipe()?;
    let mut child = command.process_group(0).stdout(stdout.1).stderr(stderr.1).spawn()?;
    let (pid, start) = (Pid::from_child(&child), Instant::now());

    let (reason, time) = thread::scope(|scope| {
        let waiter = thread::Builder::new().spawn_scoped(scope, move || {
            // Until the child is reaped, no other process can take its number.
            let unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let _ = retry_on_intr(|| waitid(WaitId::Pid(pid), unreaped));
            drop(exit_sender);
        });
        let reason = waiter.and_then(|_| streams.watch(&exit, start, timeout, is_moot));
        // These fail only where there is nothing left that we may kill.
        let _ = (kill_process_group(pid, Signal::KILL), child.kill());
        (reason, start.elapsed())
    });
    let status = child.wait()?;

    let ending = match reason? {
        Reason::Exited => Ending::Exited(status),
        Reason::Stopped(ending) => ending,
        Reason::Moot => return Ok(None),
    };
    let [stdout, stderr] =
        [streams.output, streams.errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Some(Run { ending, stdout, stderr, time }))
}

/// A program's standard output and standard error, and what has come through them.
struct Streams {
    pipes: [PipeReader; 2],
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Streams {
    fn watch(
        &mut self,
        exit: &PipeReader,
        start: Instant,
        timeout: Duration,
        is_moot: &dyn Fn() -> bool,
    ) -> io::Result<Reason> {
        loop {
            let mut events =
                [exit, &self.pipes[0], &self.pipes[1]].map(|pipe| PollFd::new(pipe, PollFlags::IN));
            retry_on_intr(|| poll(&mut events, Some(&GLANCE)))?;
            let has_exited = !events[0].revents().is_empty();
            self.read()?;
            if self.output.len() > MOST_OUTPUT {
                return Ok(Reason::Stopped(Ending::Flooded));
            } else if has_exited {
                return Ok(Reason::Exited);
            } else if start.elapsed() >= timeout {
                return Ok(Reason::Stopped(Ending::TimedOut(timeout)));
            } else if is_moot() {
                return Ok(Reason::Moot);
            }
        }
    }

    /// Takes all that is in the pipes now, and waits for no more.
    fn read(&mut self) -> io::Result<()> {
        for (pipe, bytes) in self.pipes.iter().zip([&mut self.output, &mut self.errors]) {
            pipe.take(ioctl_fionread(pipe)?).read_to_end(bytes)?;
        }
        self.errors.drain(..self.errors.len().saturating_sub(ERROR_TAIL));
        Ok(())
    }
}
