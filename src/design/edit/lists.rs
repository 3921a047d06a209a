//! Inserts, copies and moves the items of a list, however it is written.

use super::commas::Commas;
use super::draft::Draft;
use super::outline::{Form, Outline};
use super::{EditError, KeyPath, Value, write};

impl Draft {
    pub fn length(&self, list: &KeyPath) -> usize {
        self.find(list).map_or(0, |found| found.node.items().len())
    }

    pub fn insert(&mut self, path: &KeyPath, value: &Value) -> Result<(), EditError> {
        let (list, index) = path.as_item()?;
        if index > self.length(&list) {
            return Err(EditError::Missing(list.index(index - 1)));
        } else if self.find(&list).is_none() {
            return self.set(path, value);
        }
        self.bracket(&list)?;
        let node = self.existing(&list)?;
        self.splice(match node.form {
            Form::Brackets => Commas::new(&self.lines, node).insert(index, &write::inline(value, path.kind()?)),
            _ => self.sections().insert(node, index, &write::sections(&list.keys().join("."), value, list.kind()?)),
        })
    }

    pub fn duplicate(&mut self, path: &KeyPath) -> Result<(), EditError> {
        let (list, index) = path.as_item()?;
        self.bracket(&list)?;
        let (item, node) = (self.existing(path)?, self.existing(&list)?);
        self.splice(match node.form {
            Form::Brackets => Commas::new(&self.lines, node).duplicate(index),
            _ => self.sections().duplicate(item),
        })
    }

    pub fn move_item(&mut self, path: &KeyPath, to: usize) -> Result<(), EditError> {
        let (list, from) = path.as_item()?;
        self.existing(path)?;
        self.existing(&list.index(to))?;
        if from == to {
            return Ok(());
        }
        let places = from.min(to)..=from.max(to);
        let mut items: Vec<usize> = places.clone().collect();
        if from < to {
            items.rotate_left(1)
        } else {
            items.rotate_right(1)
        }
        let moves: Vec<(usize, usize)> = places.zip(items).collect();
        let node = self.existing(&list)?;
        self.splice(match node.form {
            Form::Brackets => Commas::new(&self.lines, node).reorder(&moves),
            _ => self.sections().reorder(node, &moves),
        })
    }

    fn existing(&self, path: &KeyPath) -> Result<&Outline, EditError> {
        self.find(path).map(|found| found.node).ok_or_else(|| EditError::Missing(path.clone()))
    }

    /// Gives a lone item its brackets, or its heading a second pair.
    fn bracket(&mut self, list: &KeyPath) -> Result<(), EditError> {
        let node = self.existing(list)?;
        match node.form {
            Form::Brackets | Form::SectionList => Ok(()),
            Form::Dotted => Err(EditError::DottedItem(list.clone())),
            _ => self.splice(self.wrapping(node, "[", "]")),
        }
    }
}
