//! What the core needs to know of the machine.

use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, thread};

use crate::print::Host;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub fn host() -> Host {
    Host { threads: cores(), unix_time: unix_time() }
}

/// `SOURCE_DATE_EPOCH` is the convention for a build that gives the same bytes on every run.
pub fn unix_time() -> i64 {
    let fixed = env::var("SOURCE_DATE_EPOCH").ok().and_then(|seconds| seconds.trim().parse().ok());
    fixed.unwrap_or_else(|| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64))
}
