//! Sheets as the bytes of a file. Nothing here measures or decides anything.

pub mod pdf;
pub mod png;
pub mod svg;

use std::collections::HashMap;
use std::sync::Arc;

use crate::scene::{Art, Node};

/// How many times each piece of art is placed, so that what recurs is stored once.
#[derive(Default)]
struct Uses(HashMap<*const Art, usize>);

impl Uses {
    fn count(&mut self, art: &Arc<Art>) {
        let uses = self.0.entry(Arc::as_ptr(art)).or_default();
        *uses += 1;
        if *uses == 1 {
            for node in &art.nodes {
                if let Node::Group { art, .. } = node {
                    self.count(art);
                }
            }
        }
    }

    fn recurs(&self, art: &Arc<Art>) -> bool {
        self.0.get(&Arc::as_ptr(art)).is_some_and(|&uses| uses > 1)
    }
}

/// Appends a number, rounded to `decimals` places and as short as it can be, and a space.
fn push_number(text: &mut String, number: f64, decimals: u32) {
    let scaled = (number * f64::from(10u32.pow(decimals))).round() as i64;
    let (mut digits, mut places) = (scaled.unsigned_abs(), decimals as usize);
    while places > 0 && digits % 10 == 0 {
        (digits, places) = (digits / 10, places - 1);
    }
    let (mut buffer, mut length) = ([0u8; 24], 0);
    while digits > 0 || length < places.max(1) {
        (buffer[length], length, digits) = (b'0' + (digits % 10) as u8, length + 1, digits / 10);
    }
    if scaled < 0 {
        text.push('-');
    }
    for index in (0..length).rev() {
        if index + 1 == places {
            text.push('.');
        }
        text.push(buffer[index].into());
    }
    text.push(' ');
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_rounded_and_short() {
        let mut text = String::new();
        for number in [0.0, -0.001, 12.0, 100.0, 0.05, -0.5, 3.14159, 9.999] {
            super::push_number(&mut text, number, 2);
        }
        assert_eq!(text, "0 0 12 100 .05 -.5 3.14 10 ");
    }
}
