//! What differs between two designs, by meaning.
