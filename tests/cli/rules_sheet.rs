//! The rules sheet, and the templates behind it.
