//! What must be undone even if the program is interrupted or runs out of memory, when no destructor runs.
//!
//! The list is global because a signal belongs to the whole process.

use std::{
    fs, io,
    sync::{
        Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use tempfile::{NamedTempFile, TempDir};

/// Something to undo, and the number by which its [`Guard`] knows it.
type Undo = (u64, Box<dyn Fn() + Send>);

static PENDING: Mutex<Vec<Undo>> = Mutex::new(Vec::new());

fn pending() -> MutexGuard<'static, Vec<Undo>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps something on the list to undo. Its owner undoes it in the ordinary way, and then drops this.
pub struct Guard(u64);

impl Drop for Guard {
    fn drop(&mut self) {
        pending().retain(|(number, _)| *number != self.0);
    }
}

/// Does something and lists how to undo it, with no moment between the two at which a signal could act.
pub fn guarded<T, U: Fn() + Send + 'static>(
    act: impl FnOnce() -> io::Result<T>,
    undo: impl FnOnce(&T) -> U,
) -> io::Result<(T, Guard)> {
    static WATCH: Once = Once::new();
    static COUNT: AtomicU64 = AtomicU64::new(0);
    WATCH.call_once(watch_for_signals);
    let mut pending = pending();
    let (done, number) = (act()?, COUNT.fetch_add(1, Ordering::Relaxed));
    pending.push((number, Box::new(undo(&done))));
    Ok((done, Guard(number)))
}

pub fn temporary_file(
    create: impl FnOnce() -> io::Result<NamedTempFile>,
) -> io::Result<(NamedTempFile, Guard)> {
    guarded(create, |file| {
        let path = file.path().to_owned();
        move || drop(fs::remove_file(&path))
    })
}

pub fn temporary_folder() -> io::Result<(TempDir, Guard)> {
    guarded(
        || TempDir::with_prefix("maze-cli-"),
        |folder| {
            let path = folder.path().to_owned();
            move || drop(fs::remove_dir_all(&path))
        },
    )
}

/// The latest first, so that a program is dead before its files go.
fn undo_all(pending: &[Undo]) {
    for (_, undo) in pending.iter().rev() {
        undo();
    }
}

/// Undoes everything, unless this thread may be holding the list already.
pub fn undo_if_possible() {
    if let Ok(pending) = PENDING.try_lock() {
        undo_all(&pending);
    }
}

/// Ends the program as Ctrl-C does. A terminal in raw mode sends a key in place of the signal.
pub fn interrupt() -> ! {
    const SIGINT: i32 = 2;
    die_of(SIGINT)
}

fn die_of(signal: i32) -> ! {
    // The list stays locked, so that no other thread can start anything new.
    let pending = pending();
    undo_all(&pending);
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

#[cfg(unix)]
fn watch_for_signals() {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    /// `nohup` and a shell's background jobs ignore some signals, and must go on doing so.
    #[expect(unsafe_code, reason = "no safe call tells how a signal is handled")]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with a null new action the call only fills in the old.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }

    let watched =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    if let Ok(mut signals) = Signals::new(watched) {
        // A file past the size limit also fails its write, which is then reported like a full disk.
        _ = std::thread::Builder::new()
            .spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(die_of));
    }
}

#[cfg(not(unix))]
fn watch_for_signals() {}
