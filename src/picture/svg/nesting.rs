//! How deep a drawing goes, counting what its parts refer to: a mask may have a mask, and so on.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use super::PictureError;

pub fn check(document: &Document, deepest: u32) -> Result<(), PictureError> {
    let with_ids = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut gauge = Gauge { by_id: with_ids.rev().collect(), depths: HashMap::new() };
    gauge.depth(document.root_element(), deepest).map(drop).ok_or(PictureError::TooDeep)
}

struct Gauge<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    depths: HashMap<NodeId, u32>,
}

impl<'a, 'input> Gauge<'a, 'input> {
    /// `None` if it is more than `room`.
    fn depth(&mut self, element: Node<'a, 'input>, room: u32) -> Option<u32> {
        if let Some(&known) = self.depths.get(&element.id()) {
            return (known <= room).then_some(known);
        }
        let room = room.checked_sub(1)?;
        // A part that refers to itself is drawn only once.
        self.depths.insert(element.id(), 0);
        let values = element.attributes().flat_map(|attribute| attribute.value().split('#').skip(1));
        let ids = values.filter_map(|rest| rest.split(['"', '\'', ')']).next());
        let referred: Vec<Node> = ids.filter_map(|id| self.by_id.get(id.trim()).copied()).collect();
        let beside = self.deepest(referred, room)?;
        // Children inherit a paint or a marker, and then it lies below the deepest of them.
        let depth = 1 + beside + self.deepest(element.children().filter(Node::is_element), room - beside)?;
        self.depths.insert(element.id(), depth);
        Some(depth)
    }

    fn deepest(&mut self, elements: impl IntoIterator<Item = Node<'a, 'input>>, room: u32) -> Option<u32> {
        elements.into_iter().try_fold(0, |most, element| Some(self.depth(element, room)?.max(most)))
    }
}
