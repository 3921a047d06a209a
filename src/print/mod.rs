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
