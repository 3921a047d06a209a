//! The old names of `crate::browser`, for the tests that still use them.

pub use crate::browser::{Browser as Chromium, keys};
