//! Which item of a list was which: this box was that.

use crate::design::edit::{Value, goes_by_level};
use crate::design::load::format::Kind;

/// Two items that share less than this of their values are different things, unless they have one name.
const LEAST_LIKENESS: f64 = 0.5;

/// For each item of the old list, the one that it became.
pub struct Pairing(pub Vec<Option<Partner>>);

#[derive(Clone, Copy)]
pub struct Partner {
    pub index: usize,
    /// If not, it is only the best guess.
    pub is_sure: bool,
}

/// The kind of its items, if it is a list of things that have keys.
pub fn item_kind(kind: &Kind) -> Option<&'static Kind> {
    if let Kind::List(item @ (Kind::Table(_) | Kind::Shorthand(_))) = *kind { Some(item) } else { None }
}

/// The keys that tell an item from the others of its list.
const IDENTITY: [&str; 3] = ["name", "color", "label"];

fn name(item: &Value) -> Option<&Value> {
    item.get("name")
}

impl Pairing {
    pub fn new(old: &[Value], new: &[Value], item: &Kind) -> Pairing {
        if matches!(item, Kind::Shorthand(_)) { Pairing::of_boxes(old, new) } else { Pairing::by_likeness(old, new) }
    }

    /// Boxes, and other shorthands, are also known by their places.
    pub fn of_boxes(old: &[Value], new: &[Value]) -> Pairing {
        let mut pairing = Pairing::by_likeness(old, new);
        pairing.fill_gaps(old, new);
        let in_place = Pairing((0..old.len()).map(|index| Some(Partner { index, is_sure: true })).collect());
        // A name that has gone elsewhere settles a tie.
        let takes_its_name_along = |index: usize| {
            name(&old[index])
                .is_some_and(|own| pairing.partner(index).is_some_and(|to| to != index && name(&new[to]) == Some(own)))
        };
        let doubt = usize::from((0..old.len()).any(takes_its_name_along));
        if old.len() != new.len() || in_place.cost(old, new) + doubt > pairing.cost(old, new) {
            return pairing;
        }
        let keeps_its_name = |(old, new): (&Value, &Value)| {
            name(old).is_none() || name(old) == name(new) || likeness(old, new) >= LEAST_LIKENESS
        };
        let agrees = |index| pairing.partner(index) == Some(index);
        let partner = |(index, items)| Some(Partner { index, is_sure: agrees(index) && keeps_its_name(items) });
        Pairing(old.iter().zip(new).enumerate().map(partner).collect())
    }

    pub fn by_likeness(old: &[Value], new: &[Value]) -> Pairing {
        let same = |(old, new): &(&Value, &Value)| old == new;
        let below = old.iter().zip(new).take_while(same).count();
        let above = old[below..].iter().rev().zip(new[below..].iter().rev()).take_while(same).count();
        let mut pairs: Vec<(usize, usize)> = (0..below).map(|index| (index, index)).collect();
        pairs.extend((1..=above).map(|from_top| (old.len() - from_top, new.len() - from_top)));

        let score = |from: usize, to: usize| {
            let is_shared = |key: &&&str| old[from].get(key).is_some_and(|value| new[to].get(key) == Some(value));
            IDENTITY.iter().filter(is_shared).count() as f64 + likeness(&old[from], &new[to])
        };
        let between = |length: usize| below..length - above;
        let candidates = between(old.len()).flat_map(|from| between(new.len()).map(move |to| (from, to)));
        let mut scored: Vec<_> = candidates.map(|(from, to)| (score(from, to), from, to)).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, from, to) in scored.into_iter().filter(|&(score, ..)| score >= LEAST_LIKENESS) {
            if !pairs.iter().any(|&(taken, given)| taken == from || given == to) {
                pairs.push((from, to));
            }
        }

        let mut partners = vec![None; old.len()];
        let is_undisturbed = old.len() == new.len() && pairs.iter().all(|(from, to)| from == to);
        for (from, to) in pairs {
            let has_a_rival = || {
                let own = score(from, to);
                (0..old.len()).any(|other| other != from && score(other, to) >= own)
                    || (0..new.len()).any(|other| other != to && score(from, other) >= own)
            };
            partners[from] = Some(Partner { index: to, is_sure: is_undisturbed || !has_a_rival() });
        }
        Pairing(partners)
    }

    pub fn partner(&self, old: usize) -> Option<usize> {
        Some((*self.0.get(old)?)?.index)
    }

    pub fn origin(&self, new: usize) -> Option<usize> {
        (0..self.0.len()).find(|&old| self.partner(old) == Some(new))
    }

    /// That of each item of a new list of this length.
    pub fn origins(&self, length: usize) -> Vec<Option<usize>> {
        (0..length).map(|new| self.origin(new)).collect()
    }

    /// The fewest old items whose moving explains the new order. Of several ways, it spares those that kept their places.
    pub fn moved(&self) -> Vec<usize> {
        let paired: Vec<usize> = (0..self.0.len()).filter(|&old| self.partner(old).is_some()).collect();
        let worth = |run: &&Vec<usize>| (run.len(), run.iter().filter(|&&old| self.partner(old) == Some(old)).count());
        let mut in_order: Vec<Vec<usize>> = Vec::new();
        for &old in &paired {
            let before = in_order.iter().filter(|run| self.partner(run[run.len() - 1]) < self.partner(old));
            let longest = before.max_by_key(worth).cloned().unwrap_or_default();
            in_order.push([longest, vec![old]].concat());
        }
        let stayed = in_order.iter().max_by_key(worth).cloned().unwrap_or_default();
        paired.into_iter().filter(|old| !stayed.contains(old)).collect()
    }

    /// What is left over on both sides, right after the same item, is taken for one thing.
    fn fill_gaps(&mut self, old: &[Value], new: &[Value]) {
        for from in 0..old.len() {
            let to = from.checked_sub(1).map_or(Some(0), |below| Some(self.partner(below)? + 1));
            if let Some(to) = to.filter(|&to| self.0[from].is_none() && to < new.len() && self.origin(to).is_none()) {
                self.0[from] = Some(Partner { index: to, is_sure: false });
            }
        }
    }

    /// How many changes it takes to tell the story this way.
    fn cost(&self, old: &[Value], new: &[Value]) -> usize {
        let told = |from| self.partner(from).map_or(1, |to| keys_apart(&old[from], &new[to]));
        let added = (0..new.len()).filter(|&to| self.origin(to).is_none()).count();
        (0..old.len()).map(told).sum::<usize>() + added + self.moved().len()
    }
}

/// Contributions stay on their levels when boxes change places, and shift when one comes or goes. Given where each box
/// was, this gives where each level was, from Start.
pub fn levels(boxes: impl Iterator<Item = Option<usize>> + Clone) -> Vec<Option<usize>> {
    let mut kept: Vec<usize> = boxes.clone().flatten().collect();
    kept.sort_unstable();
    let mut kept = kept.into_iter();
    [Some(0)].into_iter().chain(boxes.map(|was| Some(was.and_then(|_| kept.next())? + 1))).collect()
}

fn keys_apart(one: &Value, other: &Value) -> usize {
    let (Value::Table(one), Value::Table(other)) = (one, other) else { return usize::from(one != other) };
    let changed = one.iter().filter(|&(key, value)| other.get(key) != Some(value)).count();
    changed + other.keys().filter(|&key| !one.contains_key(key)).count()
}

/// The share of their values, at any depth, that two things have in common.
fn likeness(one: &Value, other: &Value) -> f64 {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    leaves("", one, &mut own);
    leaves("", other, &mut others);
    let all = (own.len() + others.len()).max(1);
    let mut take = |leaf| others.iter().position(|other| *other == leaf).map(|found| others.swap_remove(found));
    2.0 * own.into_iter().filter_map(&mut take).count() as f64 / all as f64
}

/// How many values a thing holds, at any depth.
pub fn size(value: &Value) -> usize {
    let mut found = Vec::new();
    leaves("", value, &mut found);
    found.len()
}

fn leaves<'a>(key: &'a str, value: &'a Value, found: &mut Vec<(&'a str, &'a Value)>) {
    match value {
        Value::Table(entries) => entries.iter().for_each(|(key, value)| leaves(key, value, found)),
        Value::List(items) if !goes_by_level(key) => items.iter().for_each(|item| leaves(key, item, found)),
        _ => found.push((key, value)),
    }
}
