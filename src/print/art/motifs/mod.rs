//! Every drawing that `[art]` can replace. A page asks for one by its job, and gets ours or the design's.

mod backdrops;
mod figures;
mod ornaments;
mod symbols;

pub use backdrops::{background, cover, has_background};
pub use figures::{ghost_of_worker, medal, worker, worker_of};
pub use ornaments::{banner_ornaments, behind_logo, heap, ornament, stud, trim};
pub use symbols::{Inking, symbol};
