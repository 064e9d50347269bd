//! Runs someone's program once, within a time limit and an output limit, and leaves nothing of it running.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use crate::system::cleanup;

/// How long to wait for the pipes to close once everything that we know of has been killed.
const GRACE: Duration = Duration::from_millis(500);

pub struct Limits {
    pub time: Duration,
    /// For each of stdout and stderr.
    pub output_bytes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

enum Event {
    Exited(io::Result<ExitStatus>),
    /// All that came from stdout (0) or stderr (1), or one byte more than the limit.
    Output(usize, Vec<u8>),
}

/// Runs a program and its arguments, without a shell. It is an error only if it cannot be started.
pub fn run(program: &OsString, arguments: &[OsString], input: Vec<u8>, limits: &Limits) -> io::Result<Run> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    isolate(&mut command);
    let (mut child, _registered) = cleanup::guarded(
        || command.spawn(),
        |child| {
            let leader = child.id();
            move || kill_all(leader)
        },
    )?;
    let (leader, deadline) = (child.id(), Instant::now() + limits.time);

    let (sender, events) = mpsc::channel();
    let stdin = child.stdin.take();
    // A program is free to ignore its input, so this may block or fail.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    collect(child.stdout.take(), 0, limits.output_bytes, sender.clone());
    collect(child.stderr.take(), 1, limits.output_bytes, sender.clone());
    thread::spawn(move || drop(sender.send(Event::Exited(child.wait()))));

    let (mut ending, mut outputs) = (None, [Vec::new(), Vec::new()]);
    let mut is_flooded = false;
    let mut take = |event| match event {
        Event::Exited(status) => Some(status.map(Ending::Exited)),
        Event::Output(stream, bytes) => {
            is_flooded |= bytes.len() > limits.output_bytes;
            outputs[stream] = bytes;
            is_flooded.then_some(Ok(Ending::Flooded))
        }
    };
    while ending.is_none() {
        let event = events.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        ending = event.map_or(Some(Ok(Ending::TimedOut)), &mut take);
    }
    // Children that it left behind hold the pipes open until they are gone.
    kill_all(leader);
    while let Ok(event) = events.recv_timeout(GRACE) {
        take(event);
    }
    let ending = if is_flooded { Ending::Flooded } else { ending.transpose()?.unwrap_or(Ending::TimedOut) };
    let [stdout, stderr] = outputs;
    Ok(Run { ending, stdout, stderr })
}

fn collect(pipe: Option<impl Read + Send + 'static>, stream: usize, limit: usize, sender: Sender<Event>) {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        _ = pipe.map(|pipe| pipe.take(limit as u64 + 1).read_to_end(&mut bytes));
        _ = sender.send(Event::Output(stream, bytes));
    });
}

/// Children that this process had before it ran anything, such as the shell's for `> >(tee log)`.
#[cfg(unix)]
static INHERITED: std::sync::LazyLock<Vec<i32>> = std::sync::LazyLock::new(own_children);

/// Gives the program a process group of its own. On Linux, whatever leaves the group still falls to us when
/// its parent dies.
#[cfg(unix)]
fn isolate(command: &mut Command) {
    std::sync::LazyLock::force(&INHERITED);
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Kills a program and all that it started.
#[cfg(unix)]
pub fn kill_all(leader: u32) {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

    let Some(leader) = Pid::from_raw(leader as i32) else { return };
    // Whatever left the group falls to us only once the program is dead.
    if kill_process_group(leader, Signal::KILL).is_ok() {
        _ = waitpid(Some(leader), WaitOptions::empty());
    }
    // Each child that dies hands its own children to us, so go on until there are none.
    while let children =
        own_children().into_iter().filter(|child| !INHERITED.contains(child)).collect::<Vec<_>>()
        && !children.is_empty()
    {
        for child in children.into_iter().filter_map(Pid::from_raw) {
            if kill_process(child, Signal::KILL) == Err(rustix::io::Errno::PERM) {
                return;
            }
            _ = waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// The main thread's children, where the system lists them. Orphans are among them, and the programs that other
/// threads are running are not.
#[cfg(unix)]
fn own_children() -> Vec<i32> {
    let id = std::process::id();
    let list = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

#[cfg(not(unix))]
fn isolate(_: &mut Command) {}

#[cfg(not(unix))]
pub fn kill_all(leader: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
