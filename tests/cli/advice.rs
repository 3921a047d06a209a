//! A suggested fix, applied, removes its problem.
