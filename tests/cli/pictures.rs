//! A design's own pictures.
