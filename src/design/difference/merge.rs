//! Carries what was changed in one copy of a design over to another copy.

use super::meaning::ROOT;
use super::pairing::{self, Pairing, item_kind};
use super::{Change, ChangeKind, Meaning, items};
use crate::design::edit::{CONTRIBUTE, Edit, KeyPath, Value, goes_by_level, keys_of, rearranging, without_repeats};
use crate::design::load::format::Kind;

/// A change that ours has and theirs lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// From theirs to ours.
    pub change: Change,
    /// Whether theirs changed the same thing.
    pub is_contested: bool,
    /// Whether it is not sure which thing of theirs is meant.
    pub is_a_guess: bool,
}

impl Offer {
    pub fn is_in_doubt(&self) -> bool {
        self.is_contested || self.is_a_guess
    }
}

pub struct Merge<'a> {
    pub offers: Vec<Offer>,
    /// Those that give theirs the offers that were taken.
    pub edits: Vec<Edit>,
    base: &'a Value,
    ours: &'a Value,
    theirs: &'a Value,
    takes: &'a dyn Fn(&Offer) -> bool,
}

/// Where one thing is in each design.
#[derive(Clone)]
struct Paths {
    /// `None` for what both have added.
    base: Option<KeyPath>,
    ours: KeyPath,
    theirs: KeyPath,
    is_sure: bool,
}

/// One item of the merged list, by its index in each design.
#[derive(Clone, Copy, PartialEq)]
struct Row {
    base: Option<usize>,
    ours: Option<usize>,
    theirs: Option<usize>,
    is_sure: bool,
}

impl<'a> Merge<'a> {
    /// Both copies began as `base`. `takes` is asked about each offer.
    pub fn new([base, ours, theirs]: [&'a Meaning; 3], takes: &'a dyn Fn(&Offer) -> bool) -> Merge<'a> {
        let (base, ours, theirs) = (&base.0, &ours.0, &theirs.0);
        let mut merge = Merge { offers: Vec::new(), edits: Vec::new(), base, ours, theirs, takes };
        let root = KeyPath::root();
        merge.merge(&Paths { base: Some(root.clone()), ours: root.clone(), theirs: root, is_sure: true }, ROOT);
        merge
    }

    fn offer(&mut self, change: Change, is_contested: bool, is_sure: bool) -> bool {
        let offer = Offer { change, is_contested, is_a_guess: !is_sure };
        let is_taken = (self.takes)(&offer);
        self.offers.push(offer);
        is_taken
    }

    fn values(&self, at: &Paths) -> [Option<&'a Value>; 3] {
        [at.base.as_ref().and_then(|path| self.base.at(path)), self.ours.at(&at.ours), self.theirs.at(&at.theirs)]
    }

    fn has_news(&self, at: &Paths) -> bool {
        let [base, ours, theirs] = self.values(at);
        ours != base && ours != theirs
    }

    fn takes_value(&mut self, at: &Paths) -> bool {
        let [base, _, theirs] = self.values(at);
        self.has_news(at) && self.offer(self.change(at), base != theirs, at.is_sure)
    }

    fn change(&self, at: &Paths) -> Change {
        Change::new(Some((self.theirs, &at.theirs)), Some((self.ours, &at.ours)))
    }

    fn merge(&mut self, at: &Paths, kind: &Kind) {
        if !self.has_news(at) {
            return;
        }
        let mut boxes = Vec::new();
        for key in keys_of(kind).iter().filter(|key| !goes_by_level(key.name)) {
            match item_kind(&key.kind) {
                Some(item) => boxes = self.merge_items(&at.key(key.name), item),
                None => self.merge(&at.key(key.name), &key.kind),
            }
        }
        for key in keys_of(kind).iter().filter(|key| goes_by_level(key.name)) {
            self.merge_levels(&at.key(key.name), (key.name == CONTRIBUTE).then_some(&boxes));
        }
        if keys_of(kind).is_empty() && self.takes_value(at) {
            let path = at.theirs.clone();
            self.edits.push(match self.ours.at(&at.ours) {
                Some(value) => Edit::Set { path, value: value.clone() },
                None => Edit::Remove { path },
            });
        }
    }

    /// Without `boxes`, the levels are simply numbers.
    fn merge_levels(&mut self, at: &Paths, boxes: Option<&Vec<Row>>) {
        let listed = self.values(at).map(|list| list.map_or(0, |list| list.items().len())).into_iter().max();
        let levels = |index: fn(&Row) -> Option<usize>| match boxes {
            Some(boxes) => pairing::levels(boxes.iter().map(index)),
            None => (0..listed.unwrap_or(0)).map(Some).collect(),
        };
        let (base, ours, theirs) = (levels(|row| row.base), levels(|row| row.ours), levels(|row| row.theirs));
        let mut merged = Vec::new();
        for ((base, ours), theirs) in base.into_iter().zip(ours).zip(theirs) {
            let both = at.item(Row { base, ours, theirs, is_sure: true });
            let value = match theirs.filter(|_| !both.is_some_and(|both| self.takes_value(&both))) {
                Some(level) => self.theirs.at(&at.theirs.index(level)),
                None => ours.and_then(|level| self.ours.at(&at.ours.index(level))),
            };
            merged.extend(value.cloned());
        }
        let value = without_repeats(merged);
        if !value.items().is_empty() && self.theirs.at(&at.theirs) != Some(&value) {
            self.edits.push(Edit::Set { path: at.theirs.clone(), value });
        }
    }

    /// Gives the list as it ends up.
    fn merge_items(&mut self, at: &Paths, item: &Kind) -> Vec<Row> {
        let base = at.base.as_ref().map(|path| items(self.base, path)).unwrap_or_default();
        let (ours, theirs) = (items(self.ours, &at.ours), items(self.theirs, &at.theirs));
        let to_ours = Pairing::new(base, ours, item);
        let mut rows = their_rows([base, ours, theirs], &to_ours, item);
        rows.iter().filter_map(|&row| at.item(row)).for_each(|both| self.merge(&both, item));
        self.reorder(at, &mut rows);
        for (index, value) in ours.iter().enumerate() {
            let origin = to_ours.origin(index);
            if rows.iter().any(|row| row.ours == Some(index)) || origin.is_some_and(|origin| base[origin] == *value) {
                continue;
            }
            if self.offer(Change::new(None, Some((self.ours, &at.ours.index(index)))), origin.is_some(), at.is_sure) {
                let below = (0..index).rev().find_map(|below| rows.iter().position(|row| row.ours == Some(below)));
                let place = below.map_or(0, |below| below + 1);
                rows.insert(place, Row { base: None, ours: Some(index), theirs: None, is_sure: true });
            }
        }
        for place in (0..rows.len()).rev() {
            let Row { base: Some(origin), ours: None, theirs: Some(index), is_sure } = rows[place] else { continue };
            let removal = Change::new(Some((self.theirs, &at.theirs.index(index))), None);
            if self.offer(removal, base[origin] != theirs[index], is_sure && at.is_sure) {
                rows.remove(place);
            }
        }
        let origins = Vec::from_iter(rows.iter().map(|row| row.theirs));
        let new_item = |place: usize| ours[rows[place].ours.expect("what theirs lacks is from ours")].clone();
        self.edits.extend(rearranging(&at.theirs, theirs.len(), &origins, new_item));
        rows
    }

    /// The items that all three have change places among themselves.
    fn reorder(&mut self, at: &Paths, rows: &mut [Row]) {
        let is_shared = |row: &Row| row.base.is_some() && row.ours.is_some();
        let theirs: Vec<Row> = rows.iter().copied().filter(is_shared).collect();
        let mut ours = theirs.clone();
        ours.sort_by_key(|row| row.ours);
        if ours == theirs || ours.is_sorted_by_key(|row| row.base) {
            return;
        }
        let is_contested = !theirs.is_sorted_by_key(|row| row.base);
        let is_sure = at.is_sure && theirs.iter().all(|row| row.is_sure);
        if !self.offer(Change { kind: ChangeKind::Moved, ..self.change(at) }, is_contested, is_sure) {
            return;
        }
        rows.iter_mut().filter(|row| is_shared(row)).zip(ours).for_each(|(row, wanted)| *row = wanted);
    }
}

/// Each of their items, with what it was and what it is in ours.
fn their_rows([base, ours, theirs]: [&[Value]; 3], to_ours: &Pairing, item: &Kind) -> Vec<Row> {
    let to_theirs = Pairing::new(base, theirs, item);
    let added = |list: &[Value], pairing: &Pairing| -> (Vec<usize>, Vec<Value>) {
        list.iter().cloned().enumerate().filter(|&(index, _)| pairing.origin(index).is_none()).unzip()
    };
    let ((our_places, our_items), (their_places, their_items)) = (added(ours, to_ours), added(theirs, &to_theirs));
    let twins = Pairing::by_likeness(&their_items, &our_items);
    let row = |index: usize| {
        let Some(origin) = to_theirs.origin(index) else {
            let twin = their_places.iter().position(|&place| place == index).and_then(|added| twins.partner(added));
            return Row { base: None, ours: twin.map(|twin| our_places[twin]), theirs: Some(index), is_sure: false };
        };
        let is_sure = |pairing: &Pairing| pairing.0[origin].is_none_or(|partner| partner.is_sure);
        let is_sure = base == theirs || is_sure(&to_theirs) && is_sure(to_ours);
        Row { base: Some(origin), ours: to_ours.partner(origin), theirs: Some(index), is_sure }
    };
    (0..theirs.len()).map(row).collect()
}

impl Paths {
    fn key(&self, name: &str) -> Paths {
        let base = self.base.as_ref().map(|path| path.key(name));
        Paths { base, ours: self.ours.key(name), theirs: self.theirs.key(name), is_sure: self.is_sure }
    }

    /// `None` unless ours and theirs both have it.
    fn item(&self, row: Row) -> Option<Paths> {
        Some(Paths {
            base: self.base.as_ref().zip(row.base).map(|(list, index)| list.index(index)),
            ours: self.ours.index(row.ours?),
            theirs: self.theirs.index(row.theirs?),
            is_sure: self.is_sure && row.is_sure,
        })
    }
}
