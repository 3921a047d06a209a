//! The bots' hands on their way to the pool.

use crate::game::{Color, Die, Face, MAX_PLAYERS};

/// The times are milliseconds since the draft began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grasp {
    pub die: Die,
    pub since: u32,
    pub arrival: u32,
}

#[derive(Clone)]
pub struct Hands {
    dice: [Die; MAX_PLAYERS],
    since: [u32; MAX_PLAYERS],
    /// The millisecond and the seat in one number, so that the least of them names both.
    arrivals: [u32; MAX_PLAYERS],
    /// Most tables have four seats or fewer, and the rest need not be looked at.
    is_crowded: bool,
}

const AT_REST: u32 = u32::MAX;
const SEATS: u32 = MAX_PLAYERS as u32;

impl Hands {
    /// About six days. No draft's clock runs past it.
    pub const LATEST: u32 = AT_REST / SEATS - 1;

    pub fn new(players: usize) -> Hands {
        let dice = [Die { color: Color::Red, face: Face::ALL[0] }; MAX_PLAYERS];
        Hands { dice, since: [0; MAX_PLAYERS], arrivals: [AT_REST; MAX_PLAYERS], is_crowded: players > 4 }
    }

    pub fn rest(&mut self) {
        self.arrivals = [AT_REST; MAX_PLAYERS];
    }

    pub fn of(&self, seat: usize) -> Option<Grasp> {
        let arrival = self.arrivals.get(seat).filter(|&&arrival| arrival != AT_REST)? / SEATS;
        Some(Grasp { die: self.dice[seat], since: self.since[seat], arrival })
    }

    #[inline(always)]
    pub fn reach(&mut self, seat: usize, die: Die, since: u32, delay: u32) {
        (self.dice[seat], self.since[seat]) = (die, since);
        self.arrivals[seat] = (since + delay).min(Self::LATEST) * SEATS + seat as u32;
    }

    #[inline(always)]
    pub fn first_to_arrive(&self) -> Option<(usize, Grasp)> {
        let [a, b, c, d, others @ ..] = self.arrivals;
        let of_four = a.min(b).min(c.min(d));
        let first = if self.is_crowded { others.into_iter().fold(of_four, u32::min) } else { of_four };
        let seat = (first % SEATS) as usize;
        (first != AT_REST)
            .then(|| (seat, Grasp { die: self.dice[seat], since: self.since[seat], arrival: first / SEATS }))
    }
}
