//! `diceworks tune`
