//! A design and the files that it uses, as one value.
