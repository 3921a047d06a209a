//! The keys of `[targets]`.

use super::key::{Key, Kind, optional};
use crate::design::{Aim, AimKey, Limit};

pub const TARGETS: &[Key] = &{
    let (mut keys, mut index) = ([const { key(Aim::Rounds) }; Aim::ALL.len()], 0);
    while index < keys.len() {
        keys[index] = key(Aim::ALL[index]);
        index += 1;
    }
    keys
};

const fn key(aim: Aim) -> Key {
    let AimKey { name, kind, label, example, about } = aim.key();
    let kind = match kind {
        Limit::Amounts(_) => Kind::List(const { &Kind::Number(0.0..=10_000.0) }),
        Limit::Shares(_) => Kind::List(const { &Kind::Number(0.0..=1.0) }),
        Limit::Share(_) => Kind::Number(0.0..=1.0),
        Limit::Switch(_) => Kind::Bool,
    };
    optional(name, label, kind, example, about)
}
