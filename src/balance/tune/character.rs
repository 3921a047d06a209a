//! What makes a track itself, and the boxes that would be at home on it.

use std::collections::HashSet;

use crate::game::{Color, Face, FaceSet, Group, Link, Recipe, Slot, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// `None` is wild.
    Color(Option<Color>),
    AnyFace,
    OneFace,
    SomeFaces,
    /// Without a sum's total.
    Linked(Link),
}

/// The colors and the kinds of slot that a box has.
pub fn features(recipe: &Recipe) -> HashSet<Feature> {
    let kind = |group: &Group| match (group.link, recipe.slots()[group.slots.start].faces) {
        (Some(Link::Sum(comparison, _)), _) => Feature::Linked(Link::Sum(comparison, 0)),
        (Some(link), _) => Feature::Linked(link),
        (None, FaceSet::ALL) => Feature::AnyFace,
        (None, faces) if faces.len() == 1 => Feature::OneFace,
        (None, _) => Feature::SomeFaces,
    };
    recipe.groups().iter().map(kind).chain(recipe.slots().iter().map(|slot| Feature::Color(slot.color))).collect()
}

/// An edit may neither add to these nor take the last of one away.
pub fn character(track: &Track) -> HashSet<Feature> {
    track.stages().iter().flat_map(|stage| features(&stage.recipe)).collect()
}

/// A recipe in the making.
type Groups = Vec<(Vec<Slot>, Option<Link>)>;

fn groups(recipe: &Recipe) -> Groups {
    recipe.groups().iter().map(|group| (recipe.slots()[group.slots.clone()].to_vec(), group.link)).collect()
}

/// Recipes near `recipe`, made of what `track` uses. Some come up more than once.
pub fn variations(recipe: &Recipe, track: &Track) -> Vec<Recipe> {
    let (parts, start) = (Parts::of(recipe, track), groups(recipe));
    let mut found = vec![start.clone()];
    for &slot in &parts.slots {
        let once = with_slot(start.clone(), slot);
        found.extend((recipe.slots().contains(&slot) || slot.face().is_some()).then(|| with_slot(once.clone(), slot)));
        found.push(once);
    }
    for (index, (slots, link)) in start.iter().enumerate().rev() {
        let in_its_place = |new: Groups| [&start[..index], &new, &start[index + 1..]].concat();
        found.extend(parts.in_place_of(slots, *link).into_iter().map(in_its_place));
    }
    found.extend(parts.joinings(&start));
    // Faces that were in order stay so.
    let is_in_order = |groups: &Groups| groups.iter().filter_map(|(slots, _)| slots[0].face()).is_sorted();
    found.retain(|groups| is_in_order(groups) || !is_in_order(&start));
    for smaller in without_a_slot(&start) {
        found.extend(without_a_slot(&smaller));
        found.push(smaller);
    }
    found.into_iter().map(gathered).filter_map(Recipe::new).collect()
}

/// With like beside like: `R R *` and not `R * R`.
fn gathered(mut groups: Groups) -> Groups {
    fn gather<T>(items: &mut [T], slot: impl Fn(&T) -> Slot) {
        let order: Vec<Slot> = items.iter().map(&slot).collect();
        items.sort_by_key(|item| order.iter().position(|&first| first == slot(item)));
    }
    for (slots, _) in groups.iter_mut().filter(|(_, link)| !matches!(link, Some(Link::Rising | Link::Run))) {
        gather(slots, |&slot| slot);
    }
    gather(&mut groups, |(slots, _)| slots[0]);
    groups
}

/// How many different slots a reader must tell apart. A color's exact faces count as one.
pub fn variety(recipe: &Recipe) -> usize {
    let kind = |slot: &Slot| (slot.color, slot.face().is_none().then_some(slot.faces));
    recipe.slots().iter().map(kind).collect::<HashSet<_>>().len()
}

/// The box with each run of `color` in place of its exact faces.
pub fn with_runs(recipe: &Recipe, color: Color) -> Vec<Recipe> {
    let rest: Groups = groups(recipe).into_iter().filter(|(slots, _)| slots[0].face().is_none()).collect();
    let runs = (1..=Face::ALL.len()).flat_map(|length| Face::ALL.windows(length));
    let slot = |&face: &Face| (vec![Slot { color: Some(color), faces: FaceSet::of(face) }], None);
    runs.filter_map(|run| Recipe::new(run.iter().map(slot).chain(rest.clone()))).collect()
}

/// The same for `R1 R2` and `R6 R3`, which play alike, but not for `R1 R1`.
pub fn outline(recipe: &Recipe) -> Vec<String> {
    let all = groups(recipe);
    let describe = |group: &(Vec<Slot>, Option<Link>)| {
        let mut slots: Vec<_> = group.0.iter().map(|slot| (slot.color, slot.faces.len())).collect();
        slots.sort();
        format!("{slots:?} {:?} {}", group.1, all.iter().filter(|&other| other == group).count())
    };
    let mut outline: Vec<String> = all.iter().map(describe).collect();
    outline.sort();
    outline
}

/// Beside its like, in the order of their faces, or else last.
fn with_slot(mut groups: Groups, slot: Slot) -> Groups {
    let alike = |(slots, link): &(Vec<Slot>, Option<Link>)| {
        link.is_none() && slots[0].color == slot.color && slots[0].faces.len() == slot.faces.len()
    };
    let above = groups.iter().position(|group| alike(group) && group.0[0].face() > slot.face());
    let at = above.or(groups.iter().rposition(alike).map(|last| last + 1)).unwrap_or(groups.len());
    groups.insert(at, (vec![slot], None));
    groups
}

fn without_a_slot(groups: &Groups) -> Vec<Groups> {
    let mut found = Vec::new();
    for (index, (slots, link)) in groups.iter().enumerate().rev() {
        for gone in (0..slots.len()).rev() {
            let rest = [&slots[..gone], &slots[gone + 1..]].concat();
            let rest = if rest.is_empty() { Vec::new() } else { vec![resized(*link, slots.len(), rest)] };
            found.push([&groups[..index], &rest, &groups[index + 1..]].concat());
        }
    }
    found
}

/// A link that joined `before` slots, on `slots`. A total keeps its mean face.
fn resized(link: Option<Link>, before: usize, slots: Vec<Slot>) -> (Vec<Slot>, Option<Link>) {
    let link = link.filter(|_| slots.len() > 1).map(|link| match link {
        Link::Sum(comparison, total) => {
            Link::Sum(comparison, ((usize::from(total) * slots.len() + before / 2) / before) as u8)
        }
        link => link,
    });
    (slots, link)
}

/// What a track's boxes are made of.
struct Parts {
    /// Those nearest to the box's own come first.
    slots: Vec<Slot>,
    /// Each with the number of slots that it joins.
    links: Vec<(Link, usize)>,
}

impl Parts {
    fn of(near: &Recipe, track: &Track) -> Parts {
        let recipes = || [near].into_iter().chain(track.stages().iter().map(|stage| &stage.recipe));
        let mut slots: Vec<Slot> = recipes().flat_map(Recipe::slots).copied().collect();
        let pips = |slot: &Slot| slot.face().map_or(0, Face::pips);
        slots.sort_by_key(|slot| near.slots().iter().map(|own| pips(own).abs_diff(pips(slot))).min());
        let links = recipes().flat_map(Recipe::groups).filter_map(|group| Some((group.link?, group.slots.len())));
        Parts { slots, links: links.collect() }
    }

    fn in_place_of(&self, slots: &[Slot], link: Option<Link>) -> Vec<Groups> {
        let alone = |slot: Slot| (vec![slot], None);
        let (last, rest) = (slots[slots.len() - 1], &slots[..slots.len() - 1]);
        let Some(link) = link else {
            let toggled = |face: Face| {
                let faces = Face::ALL.into_iter().filter(|&other| last.faces.contains(other) != (other == face));
                Slot { faces: faces.collect(), ..last }
            };
            // A range of faces stays a range.
            let is_like = |slot: &Slot| slot.faces.as_range().is_some() == last.faces.as_range().is_some();
            let has_some = last.faces != FaceSet::ALL && last.face().is_none();
            let near = Face::ALL.into_iter().map(toggled).filter(|slot| has_some && is_like(slot));
            return near.chain(self.slots.iter().copied()).map(|slot| vec![alone(slot)]).collect();
        };
        let regrouped = |new: Vec<Slot>| resized(Some(link), slots.len(), new);
        let mut found =
            vec![vec![regrouped(rest.into()), alone(last)], vec![regrouped([slots, &[last, last]].concat())]];
        for color in self.slots.iter().map(|slot| slot.color) {
            let slot = [Slot { color, faces: FaceSet::ALL }];
            found.extend([slots, rest].map(|kept| vec![regrouped([kept, &slot].concat())]));
        }
        found.extend(self.links.iter().map(|&(other, joined)| vec![resized(Some(other), joined, slots.into())]));
        if let Link::Sum(comparison, total) = link {
            let totals = [-2, -1, 1, 2].into_iter().filter_map(|step| total.checked_add_signed(step));
            // A total that every roll meets would be a link in name only.
            let asks_something =
                |link: &Link| link.completions(&vec![None; slots.len()]) < 6_u32.pow(slots.len() as u32);
            let links = totals.map(|total| Link::Sum(comparison, total)).filter(asks_something);
            found.extend(links.map(|link| vec![(slots.into(), Some(link))]));
        }
        found
    }

    /// Two neighboring groups as one, or a lone slot linked to a new twin.
    fn joinings(&self, groups: &Groups) -> Vec<Groups> {
        let mut found = Vec::new();
        for (index, (slots, _)) in groups.iter().enumerate() {
            let with_next = groups.get(index + 1).map(|(next, _)| ([&slots[..], next].concat(), index + 2));
            let with_twin = (slots.len() == 1).then(|| (slots.repeat(2), index + 1));
            for (joined, rest) in with_next.into_iter().chain(with_twin) {
                let group = |&(link, before): &(Link, usize)| [resized(Some(link), before, joined.clone())];
                found.extend(self.links.iter().map(|link| [&groups[..index], &group(link), &groups[rest..]].concat()));
            }
        }
        found
    }
}
