//! Replaced by `watch`.
