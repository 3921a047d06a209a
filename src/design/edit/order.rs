//! The edits that give a list a wanted order.

use super::{Edit, KeyPath, Value};

/// `origins` has, for each item of the wanted list, its index among the `length` that are there now. Those are moved,
/// so that they keep their comments, and `new_item` makes each of the others from its wanted index.
pub fn rearranging(
    list: &KeyPath,
    length: usize,
    origins: &[Option<usize>],
    mut new_item: impl FnMut(usize) -> Value,
) -> Vec<Edit> {
    let is_leaving = |item: &Option<usize>| item.is_some() && !origins.contains(item);
    let (mut order, mut edits, mut to) = (Vec::from_iter((0..length).map(Some)), Vec::new(), 0);
    for (index, &origin) in origins.iter().enumerate() {
        to += order[to..].iter().take_while(|item| is_leaving(item)).count();
        if let Some(from) = order.iter().position(|&item| item.is_some() && item == origin) {
            edits.extend((from != to).then(|| Edit::Move { path: list.index(from), to }));
            order.remove(from);
        } else {
            edits.push(Edit::Insert { path: list.index(to), value: new_item(index) });
        }
        order.insert(to, origin);
        to += 1;
    }
    // Removals are last, since a list goes with its last item, and a track that gets shorter loses its top level.
    let leaving = (0..order.len()).rev().filter(|&index| is_leaving(&order[index]));
    edits.extend(leaving.map(|index| Edit::Remove { path: list.index(index) }));
    edits
}
