//! `diceworks tabletop`
