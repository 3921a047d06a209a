//! The four colors of dice.

use std::fmt;
use std::ops::{AddAssign, Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Color {
    pub const ALL: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];
    /// The colors' names in design files, logs and messages.
    pub const NAMES: [&'static str; 4] = ["red", "green", "blue", "yellow"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn letter(self) -> char {
        ['R', 'G', 'B', 'Y'][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Color> {
        Self::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(name))
    }

    pub fn from_letter(letter: char) -> Option<Color> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>(pub [T; 4]);

impl<T> ByColor<T> {
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::ALL.map(value))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}

/// A handful of dice, whatever their faces.
impl ByColor<u32> {
    pub fn only(color: Color, dice: u32) -> Self {
        ByColor::from_fn(|other| if other == color { dice } else { 0 })
    }

    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// Removes `wanted` as far as it goes, and returns what was removed.
    pub fn take(&mut self, wanted: Self) -> Self {
        let taken = ByColor::from_fn(|color| wanted[color].min(self[color]));
        *self = ByColor::from_fn(|color| self[color] - taken[color]);
        taken
    }

    /// The colors of which there are any, each with how many.
    pub fn present(self) -> impl Iterator<Item = (Color, u32)> + Clone {
        Color::ALL.into_iter().zip(self.0).filter(|&(_, dice)| dice > 0)
    }
}

impl AddAssign for ByColor<u32> {
    fn add_assign(&mut self, more: Self) {
        *self = ByColor::from_fn(|color| self[color] + more[color]);
    }
}

/// As a design writes it: `R R B`.
impl fmt::Display for ByColor<u32> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.present().flat_map(|(color, dice)| (0..dice).map(move |_| color.letter().to_string()));
        f.write_str(&letters.collect::<Vec<_>>().join(" "))
    }
}
