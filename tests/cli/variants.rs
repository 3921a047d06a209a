//! The variants, from the design file to the games.
