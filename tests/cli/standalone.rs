//! The page that needs no install.
