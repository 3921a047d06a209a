//! Changes to a design, as values, and how they are written into its file.
