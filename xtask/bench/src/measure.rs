//! Times a process, and finds its peak memory.

use std::{
    fmt, fs,
    io::read_to_string,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::ensure;
use wait4::Wait4;

/// A job is run again until it has had three runs and the first of these times, or until it has had the second.
const ENOUGH_TIME: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(10)];

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub peak_bytes: u64,
}

/// One run, from before the process starts until it has ended, and what it printed.
pub fn once(command: &mut Command) -> anyhow::Result<(Cost, String)> {
    _ = fs::remove_file("out");
    let began = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let printed = child.stdout.take().map(read_to_string).transpose()?.unwrap_or_default();
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok((Cost { seconds: began.elapsed().as_secs_f64(), peak_bytes: ended.rusage.maxrss }, printed))
}

/// The run with the median time.
pub fn median(mut run: impl FnMut() -> anyhow::Result<Cost>) -> anyhow::Result<Cost> {
    let (began, mut costs) = (Instant::now(), Vec::new());
    while began.elapsed() < ENOUGH_TIME[usize::from(costs.len() < 3)] {
        costs.push(run()?);
    }
    costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(costs[costs.len() / 2])
}

/// A whole process.
pub fn command(mut command: Command) -> anyhow::Result<Cost> {
    median(|| Ok(once(&mut command)?.0))
}

pub fn machine() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "))
        .map_or("a CPU", |it| it.1);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("{model}, {cores} cores, {} {}", std::env::consts::ARCH, std::env::consts::OS)
}

impl Cost {
    pub fn time(self) -> String {
        match self.seconds * 1e3 {
            millis @ ..0.1 => format!("{:.1} µs", millis * 1e3),
            millis @ ..10.0 => format!("{millis:.1} ms"),
            millis => format!("{millis:.0} ms"),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} MiB", self.time(), self.peak_bytes.div_ceil(1 << 20))
    }
}
