//! The built-in line drawings of inventions.

use super::Ornament;
use crate::game::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Locomotive,
    Automaton,
    Airship,
    Lamp,
    Engine,
    Clock,
    Submarine,
    Telescope,
    Rocket,
    Gramophone,
    Gears,
    Flask,
    Magnet,
    Anvil,
}

impl super::Named for Emblem {
    const NAMES: &[&str] = &[
        "locomotive",
        "automaton",
        "airship",
        "lamp",
        "engine",
        "clock",
        "submarine",
        "telescope",
        "rocket",
        "gramophone",
        "gears",
        "flask",
        "magnet",
        "anvil",
    ];
    const ALL: &[Emblem] = &[
        Emblem::Locomotive,
        Emblem::Automaton,
        Emblem::Airship,
        Emblem::Lamp,
        Emblem::Engine,
        Emblem::Clock,
        Emblem::Submarine,
        Emblem::Telescope,
        Emblem::Rocket,
        Emblem::Gramophone,
        Emblem::Gears,
        Emblem::Flask,
        Emblem::Magnet,
        Emblem::Anvil,
    ];
}

impl Emblem {
    /// The one that the track's label names, or else a workshop tool that suits any invention.
    pub(super) fn suited_to(track: &Track, ornament: &Ornament) -> Emblem {
        use super::Named;
        let label = track.label().to_lowercase();
        let named =
            |emblem: &Emblem| label.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(emblem.name()));
        let gears = if matches!(ornament, Ornament::BuiltIn) { Emblem::Gears } else { Emblem::Lamp };
        let tool = [Emblem::Anvil, Emblem::Flask, gears, Emblem::Magnet][track.color() as usize];
        Self::ALL.iter().copied().find(named).unwrap_or(tool)
    }
}
