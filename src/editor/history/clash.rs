//! A text editor that had an older copy open saves it over the page's edits.

use std::cmp::Ordering;

use serde::Serialize;

use super::log::{Clash, Stored};
use super::{History, text};
use crate::design::difference::{ChangeKind, Meaning, Merge, Offer};
use crate::design::edit;
use crate::design::load::Files;
use crate::design::load::format::{Asset, Kind};
use crate::design::project::{Contents, Project, fingerprint};
use crate::editor::{Notice, Storage};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LostEdit {
    id: String,
    place: String,
    /// What the file has now.
    saved: String,
    /// What it would have again.
    mine: String,
    /// Whether the designer must choose between the two.
    is_in_doubt: bool,
    /// Whether the save surely has a new value of its own in that place.
    #[serde(skip)]
    is_superseded: bool,
}

impl LostEdit {
    fn new(place: String, saved: String, mine: String, is_in_doubt: bool) -> LostEdit {
        LostEdit {
            id: fingerprint(format!("{place}\0{mine}").as_bytes()),
            place,
            saved,
            mine,
            is_in_doubt,
            is_superseded: is_in_doubt,
        }
    }

    fn of(offer: &Offer) -> LostEdit {
        let change = &offer.change;
        let missing = if change.kind == ChangeKind::Changed { "none" } else { "not there" };
        let [saved, mine] = [&change.old, &change.new].map(|value| value.as_deref().unwrap_or(missing).into());
        let is_superseded = offer.is_contested && !offer.is_a_guess;
        LostEdit { is_superseded, ..LostEdit::new(change.whereabouts(), saved, mine, offer.is_in_doubt()) }
    }
}

impl History {
    /// Those that `saved` makes, before it is among the versions.
    pub(super) fn clashes_with(&self, saved: &Project, files: &dyn Files) -> Vec<Clash> {
        let Ok(meaning) = Meaning::of(saved.design()) else { return Vec::new() };
        let in_design = |stored: &Stored, most| Some(self.meaning(stored, files)?.distance_to(&meaning, most));
        let templates =
            meaning.files().into_iter().filter(|(path, _)| matches!(path.kind(), Ok(Kind::File(Asset::Template))));
        let in_templates = templates.filter_map(|(_, written)| {
            let (name, contents) = saved.named(written)?;
            let distance = |stored: &Stored, _| Some(text::lines_apart(&self.contents(stored, files).ok()?, contents));
            self.clashes_in(saved, name, &distance, files)
        });
        self.clashes_in(saved, &saved.design_name(), &in_design, files)
            .into_iter()
            .chain(in_templates)
            .flatten()
            .collect()
    }

    /// The other program started from whichever version its save is most like. Of several the oldest is taken, since a
    /// needless question is better than a lost edit. If it is no less like the last, a new value for what the page
    /// has set is no clash, and only an old value that has come back is.
    fn clashes_in(
        &self,
        saved: &Project,
        name: &str,
        distance: &dyn Fn(&Stored, usize) -> Option<usize>,
        files: &dyn Files,
    ) -> Option<Vec<Clash>> {
        let versions = self.log.versions.iter().rev();
        let mut trail: Vec<(&Stored, bool)> =
            versions.filter_map(|it| Some((it.files.get(name)?, it.is_from_page))).collect();
        // Of a run that has the same file, the oldest tells who made it.
        trail.reverse();
        trail.dedup_by_key(|(stored, _)| *stored);
        trail.reverse();
        let oldest_edit = trail.iter().rposition(|&(_, is_from_page)| is_from_page)?;
        let is_repeat = |index: usize| trail[..index].iter().any(|(newer, _)| *newer == trail[index].0);
        let mut candidates = (0..trail.len().min(oldest_edit + 2)).filter(|&index| !is_repeat(index));
        let measured = |index: usize, most| Some((distance(trail[index].0, most)?, index));
        let (from_last, last) = candidates.find_map(|index| measured(index, usize::MAX)).filter(|&(it, _)| it > 0)?;
        let mut nearest: Option<(usize, usize)> = None;
        for index in candidates {
            let most = nearest.map_or(usize::MAX, |(distance, _)| distance);
            nearest = measured(index, most).filter(|&(distance, _)| distance <= most).or(nearest);
        }
        let (from_base, base) = nearest?;
        let clash = |base: usize| Clash { name: name.into(), base: trail[base].0.clone(), ours: trail[last].0.clone() };
        let lost = |base| self.merge(&clash(base), saved, &|_| false, files).map(|(lost, _)| lost).unwrap_or_default();
        let has_page_edits = trail[last..base].iter().any(|&(_, is_from_page)| is_from_page);
        let since_base = if has_page_edits { lost(base) } else { Vec::new() };
        let is_clash = match from_base.cmp(&from_last) {
            Ordering::Less => has_page_edits,
            Ordering::Equal => since_base.iter().any(|edit| !edit.is_superseded),
            Ordering::Greater => since_base.iter().any(|edit| !edit.is_in_doubt),
        };
        if !is_clash && from_base > from_last {
            return None;
        }
        // Like things that both have added can make a later version seem the nearest, so earlier edits are checked too.
        let (mut bases, mut offered) = if is_clash { (vec![base], since_base) } else { Default::default() };
        let mut from_newer = Some(from_base);
        for older in base + 1..trail.len() {
            let from_older = distance(trail[older].0, usize::MAX);
            let is_taken_back = from_older < std::mem::replace(&mut from_newer, from_older) && trail[older - 1].1;
            let found = if is_taken_back { lost(older) } else { Vec::new() };
            if found.iter().any(|edit| !edit.is_in_doubt && offered.iter().all(|known| known.id != edit.id)) {
                bases.push(older);
                offered.extend(found);
            }
        }
        Some(bases.into_iter().map(clash).collect())
    }

    /// The edits that `project` still lacks. A clash that has none left is over.
    pub fn lost_edits(&mut self, project: &Project, storage: &mut dyn Storage) -> Vec<LostEdit> {
        let (mut lost, mut open) = (Vec::<LostEdit>::new(), Vec::new());
        for clash in &self.log.clashes {
            let found = self.merge(clash, project, &|_| false, storage).map(|(found, _)| found);
            open.extend((!found.as_ref().is_ok_and(Vec::is_empty)).then(|| clash.clone()));
            for edit in found.unwrap_or_default() {
                lost.retain(|known| known.id != edit.id);
                lost.push(edit);
            }
        }
        if open.len() < self.log.clashes.len() {
            // If that cannot be written, they are found to be over again.
            let _ = self.keep_clashes(open, storage);
        }
        lost
    }

    /// The project with the lost edits that have these ids.
    pub fn with_edits(&self, project: &Project, ids: &[String], files: &dyn Files) -> Result<Project, Notice> {
        self.log.clashes.iter().try_fold(project.clone(), |project, clash| {
            // One edit may give the next another name, or put it in doubt.
            let (_, merged) =
                self.merge(clash, &project, &|edit| !edit.is_in_doubt || ids.contains(&edit.id), files)?;
            Ok(merged.map_or(project.clone(), |contents| project.with(&clash.name, contents)))
        })
    }

    pub fn end_clashes(&mut self, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.keep_clashes(Vec::new(), storage)
    }

    fn keep_clashes(&mut self, clashes: Vec<Clash>, storage: &mut dyn Storage) -> Result<(), Notice> {
        let log = super::Log { clashes, ..self.log.clone() };
        self.write_log(&log, storage)?;
        self.adopt(log, storage);
        Ok(())
    }

    /// The clash's lost edits, and its file with those that are taken.
    fn merge(
        &self,
        clash: &Clash,
        project: &Project,
        takes: &dyn Fn(&LostEdit) -> bool,
        files: &dyn Files,
    ) -> Result<(Vec<LostEdit>, Option<Contents>), Notice> {
        let (base, ours) = (self.contents(&clash.base, files)?, self.contents(&clash.ours, files)?);
        let theirs = Meaning::of(project.design())?;
        let saved = project.get(&clash.name).filter(|saved| !saved.is_empty());
        let Some(saved) = saved else { return Ok((Vec::new(), None)) };
        if clash.name == project.design_name() {
            let takes = |offer: &Offer| takes(&LostEdit::of(offer));
            let (base, ours) = (Meaning::of(&base)?, Meaning::of(&ours)?);
            let merge = Merge::new([&base, &ours, &theirs], &takes);
            return Ok((
                merge.offers.iter().map(LostEdit::of).collect(),
                Some(edit::apply(saved, &merge.edits)?.into()),
            ));
        }
        let (merged, is_in_doubt) = text::merged(&base, &ours, saved);
        let (old, new) = (text::lines_of_its_own(saved, &merged), text::lines_of_its_own(&merged, saved));
        let lost = (merged != **saved).then(|| LostEdit::new(clash.name.clone(), old, new, is_in_doubt));
        let merged = lost.as_ref().is_some_and(takes).then(|| merged.into());
        Ok((Vec::from_iter(lost), merged))
    }
}
