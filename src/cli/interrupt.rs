//! The program's one handler for Ctrl-C and for a request to terminate.
//!
//! It waits for any write that is under way, removes what is staged, and exits. A command that
//! would rather stop by itself calls `catch`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{fs, process};

/// What shells give for a program that Ctrl-C ended.
pub const EXIT_CODE: u8 = 130;

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static STOP: AtomicBool = AtomicBool::new(false);
/// The folders to remove. Whoever holds the lock cannot be interrupted.
static STAGED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The handler needs a thread, so it is not installed until there is something to clean up.
/// A command that starts threads before it writes must call this first.
pub fn install() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        // This fails if a signal was being ignored, as `nohup` ignores a hang-up. It must stay so.
        if ctrlc::try_set_handler(handle).is_err() {
            #[cfg(unix)]
            block(nix::sys::signal::SIGHUP);
            // With no handler, an interrupt is a kill, and the next run clears up.
            let _ = ctrlc::set_handler(handle);
        }
    });
}

/// Makes a write past `ulimit -f` an error to report, where it would have been a kill.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    block(nix::sys::signal::SIGXFSZ);
}

/// For this thread, and those that it starts.
#[cfg(unix)]
fn block(signal: nix::sys::signal::Signal) {
    let _ = nix::sys::signal::SigSet::from(signal).thread_block();
}

fn handle() {
    if IS_CAUGHT.load(Ordering::Relaxed) && !STOP.swap(true, Ordering::Relaxed) {
        return;
    }
    let staged = defer();
    staged.0.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
    process::exit(EXIT_CODE.into());
}

/// While it lives, the first interrupt only sets its flag.
pub struct Caught(());

pub fn catch() -> Caught {
    install();
    IS_CAUGHT.store(true, Ordering::Relaxed);
    Caught(())
}

impl Caught {
    pub fn flag(&self) -> &'static AtomicBool {
        &STOP
    }
}

impl Drop for Caught {
    fn drop(&mut self) {
        IS_CAUGHT.store(false, Ordering::Relaxed);
    }
}

/// While it lives, an interrupt waits. A thread must not hold two.
pub struct Deferred(MutexGuard<'static, Vec<PathBuf>>);

pub fn defer() -> Deferred {
    install();
    Deferred(STAGED.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Deferred {
    /// Has a later interrupt remove this folder, if it is still there.
    pub fn remove_on_interrupt(&mut self, folder: &Path) {
        self.0.retain(|earlier| earlier.exists());
        self.0.push(folder.into());
    }
}
