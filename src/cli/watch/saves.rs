//! Notices saves by looking at each path in turn. Unlike a system's notifications, that works the
//! same for renames, links, missing folders and network drives.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crate::design::project::fingerprint;

const PAUSE: Duration = Duration::from_millis(25);
/// How long the files must be still before a save counts as finished.
const STILL: Duration = Duration::from_millis(10);
/// The same for a file that has gone or is empty, as in the middle of a save.
const STILL_IF_HOLLOW: Duration = Duration::from_millis(300);
const LONGEST_SAVE: Duration = Duration::from_secs(1);
/// The coarsest timestamps, FAT's, are two seconds apart. Within that, only the contents show a save.
const TICK: Duration = Duration::from_secs(3);
const RARELY: Duration = Duration::from_secs(1);
const SMALL_FILE: u64 = 1 << 20;
/// No larger file can be part of a design.
const LARGEST_FILE: u64 = 32 << 20;

pub struct Saves {
    files: Vec<Watched>,
}

impl Saves {
    pub fn new(design: &Path) -> Saves {
        Saves { files: vec![Watched::new(design)] }
    }

    /// From now on, watches these files alone. Returns whether any of them is new.
    pub fn follow(&mut self, paths: &[PathBuf]) -> bool {
        self.files.retain(|file| paths.contains(&file.path));
        let known = self.files.len();
        for path in paths {
            if !self.files.iter().any(|file| file.path == *path) {
                self.files.push(Watched::new(path));
            }
        }
        self.files.len() > known
    }

    /// Returns when a file has been saved, created or removed.
    pub fn wait(&mut self) {
        while !self.look() {
            thread::sleep(PAUSE);
        }
        let began = Instant::now();
        loop {
            thread::sleep(STILL);
            let is_busy = self.look() || self.files.iter().any(Watched::is_newly_hollow);
            if !is_busy || began.elapsed() > LONGEST_SAVE {
                return;
            }
        }
    }

    /// Whether anything has changed. It looks at every file, so that saving them all is one save.
    fn look(&mut self) -> bool {
        self.files.iter_mut().map(Watched::look).filter(|&changed| changed).count() > 0
    }
}

struct Watched {
    path: PathBuf,
    stamp: Option<Stamp>,
    contents: Option<String>,
    changed: Instant,
    read: Instant,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Watched {
    fn new(path: &Path) -> Watched {
        let now = Instant::now();
        let mut file = Watched { path: path.into(), stamp: None, contents: None, changed: now, read: now };
        file.look();
        file
    }

    fn look(&mut self) -> bool {
        let metadata = fs::metadata(&self.path).ok().filter(fs::Metadata::is_file);
        let stamp = metadata.map(|metadata| Stamp { length: metadata.len(), modified: metadata.modified().ok() });
        if stamp == self.stamp && !self.is_due_a_reading() {
            return false;
        }
        let contents = stamp.filter(|stamp| stamp.length <= LARGEST_FILE).and_then(|_| fs::read(&self.path).ok());
        let contents = contents.map(|bytes| fingerprint(&bytes));
        let has_changed = stamp != self.stamp || contents != self.contents;
        (self.stamp, self.contents, self.read) = (stamp, contents, Instant::now());
        if has_changed {
            self.changed = self.read;
        }
        has_changed
    }

    /// A stamp can stay the same through a save. Reading is what costs, so an idle watch does little.
    fn is_due_a_reading(&self) -> bool {
        let (is_small, is_fresh) =
            (self.stamp.is_some_and(|stamp| stamp.length <= SMALL_FILE), self.changed.elapsed() < TICK);
        (is_small && is_fresh) || ((is_small || is_fresh) && self.read.elapsed() >= RARELY)
    }

    fn is_newly_hollow(&self) -> bool {
        let is_hollow = self.contents.is_none() || self.stamp.is_none_or(|stamp| stamp.length == 0);
        is_hollow && self.changed.elapsed() < STILL_IF_HOLLOW
    }
}
