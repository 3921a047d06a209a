//! What `simulate` says of real games beyond those of the design as it is.

use super::Failure;
use super::disk::Disk;
use super::simulate::sentences::bullet;
use crate::balance::Settings;
use crate::balance::review::{self, Review};
use crate::design::Design;
use crate::design::project::Project;
use crate::design::versions::Versions;

pub fn review(project: &Project, design: &Design, settings: &Settings) -> Result<Review, Failure> {
    let disk = Disk { design: project.path() };
    let kept = |version: &str| Versions::new(project.path(), &disk).open(version).map(|kept| kept.loaded);
    review::review(design, settings, &kept).map_err(|halt| Failure::usage(halt.to_string(), "try another `--seed`"))
}

pub fn render(review: &Review) -> String {
    let earlier = review.games.iter().filter(|game| !game.is_of_this_design || game.outcome.is_none());
    let lines: String =
        earlier.map(|game| bullet(&format!("Version {}, {}. {}", game.version, game.side, game.sentence))).collect();
    let heading = if lines.is_empty() { "" } else { "\nOther playtests, each beside its own version:\n" };
    format!("{heading}{lines}")
}
