//! From a design to named bytes: type, art, pages, imposition, export and bundles.

pub mod art;
pub mod build;
pub mod bundle;
pub mod changes;
mod check;
pub mod example;
pub mod export;
pub mod icons;
pub mod impose;
pub mod pages;
pub mod tabletop;
pub mod typeset;

pub use build::Host;
pub use check::check;

/// Does two things, side by side if there are `threads` for that. The longer should be the first.
fn both<A: Send, B: Send>(threads: usize, first: impl Fn() -> A + Sync, second: impl Fn() -> B + Sync) -> (A, B) {
    let either = |&is_first: &bool| (is_first.then(&first), (!is_first).then(&second));
    let mut done = crate::parallel::map(threads, &[true, false], either);
    done[0].0.take().zip(done[1].1.take()).expect("each was done")
}

/// Checks `bytes` as a design and, if they pass, makes the PDF. Only the fuzzer's build has this.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) {
    use crate::design::load::{Loaded, MemoryFiles};
    let loaded = Loaded::from_bytes("fuzz.toml", bytes.into(), "".as_ref(), &MemoryFiles::default());
    let (job, report) = build::prepare(&loaded, &Default::default());
    assert_eq!(job.is_none(), report.errors() > 0, "a design is refused exactly when it has an error");
    std::hint::black_box((report.render(), report.entries().len()));
    if let Some(job) = job {
        export::pdf::pdf(&job.document).expect("what passes the check must build");
    }
}
