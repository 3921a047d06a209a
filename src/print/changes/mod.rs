//! The change sheet: one page that shows a table what is new, with the boards that must be printed again.

mod cards;
mod sheet;

use super::art::Painter;
use super::build::{self, OutputFile, slug};
use super::bundle::Bundle;
use super::export;
use super::impose::{self, Role};
use super::pages::board;
use crate::design::difference::Change;
use crate::design::load::Files;
use crate::design::problem::{Code, Problem};
use crate::design::project::Project;
use crate::design::versions::{self, Versions};
use crate::design::{Design, PrintChoices};
use crate::game::Side;
use crate::graphics::scene::Document;

/// Two versions, and what may be told of their difference.
pub struct Revision<'a> {
    pub old: &'a Design,
    pub new: &'a Design,
    pub changes: &'a [Change],
    /// The newer version's.
    pub note: Option<String>,
}

pub struct ChangeSheet {
    name: String,
    document: Document,
}

impl Revision<'_> {
    /// The sides that would play differently from their earlier printing, or disagree with the new rules sheet.
    pub fn sides_to_reprint(&self) -> Vec<&Side> {
        let is_on = |side: &Side, change: &Change| match change.path().keys()[..] {
            ["rules", ..] | ["dice", "size"] => true,
            _ if change.is_in_theme() => true,
            _ => change.is_in_game() && change.side.as_deref() == Some(side.name()) && !is_a_side_moved_or_gone(change),
        };
        self.new.game.sides().iter().filter(|side| self.changes.iter().any(|change| is_on(side, change))).collect()
    }

    /// `None` if there is an error among the problems. `choices` override the newer design's own.
    pub fn lay_out(&self, choices: &PrintChoices) -> (Option<ChangeSheet>, Vec<Problem>) {
        let for_home = PrintChoices { press: Some(false), calibration: Some(false), ..choices.clone() };
        let options = match for_home.resolve(&self.new.print) {
            Ok(options) => options,
            Err(conflict) => return (None, vec![Problem::new(Code::BadOptions, conflict.reason, conflict.fix)]),
        };
        let (painter, reprints) = (Painter::new(self.new, options.ink), self.sides_to_reprint());
        let boards = board::boards(&painter, &options, options.tile.then(|| impose::tile::window(options.paper)));
        let mut pages = vec![(Role::Changes, sheet::page(&painter, self, impose::text_area(&options)))];
        let boards = boards.into_iter().filter(|board| reprints.iter().any(|side| side.index() == board.side()));
        pages.extend(boards.map(|board| (Role::Board(board.side()), board.page)));
        let document = build::document(self.new, &options, impose::impose(&painter, pages, &options).sheets);
        let name = format!("{}-changes-since-{}.pdf", build::stem(self.new), slug(&self.old.credits.version, "before"));
        let problems = painter.into_problems();
        ((!problems.iter().any(Problem::is_error)).then_some(ChangeSheet { name, document }), problems)
    }
}

fn is_a_side_moved_or_gone(change: &Change) -> bool {
    change.path().keys() == ["side"] && change.before.is_some()
}

impl ChangeSheet {
    pub fn pdf(&self) -> Result<OutputFile, export::ExportError> {
        Ok(OutputFile::new(&self.name, export::pdf::pdf(&self.document)?))
    }
}

/// Puts the change sheet beside a release's zip, if a version was kept before this one, or says why it cannot.
pub fn add_to_release(release: &mut Bundle, project: &Project, design: &Design, files: &dyn Files) {
    match since_the_version_before(project, design, files) {
        Ok(sheet) => release.beside.extend(sheet),
        Err(cause) => release.notes.push(format!("The release has no change sheet, since {cause}.")),
    }
}

fn since_the_version_before(
    project: &Project,
    design: &Design,
    files: &dyn Files,
) -> Result<Option<OutputFile>, String> {
    let (versions, version) = (Versions::new(project.path(), files), &design.credits.version);
    let Some(earlier) = versions.before(version) else { return Ok(None) };
    let kept = versions.open(&earlier).map_err(|error| error.to_string())?;
    let changes = versions::changes(&kept.project, project).map_err(|error| error.to_string())?;
    let revision = Revision { old: kept.design(), new: design, changes: &changes, note: versions.note(version) };
    let (sheet, problems) = revision.lay_out(&PrintChoices { copies: Some(1), ..Default::default() });
    match problems.iter().find(|problem| problem.is_error()) {
        Some(problem) => Err(problem.message.clone()),
        None => sheet.map(|sheet| sheet.pdf()).transpose().map_err(|error| error.to_string()),
    }
}
