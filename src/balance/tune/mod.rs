//! Finds the fewest edits that meet a design's targets.
