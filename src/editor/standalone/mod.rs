//! The core as the page that needs no install runs it: one project, in memory.
