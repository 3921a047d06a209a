//! The bots' hands on their way to the pool.

use crate::game::{Die, MAX_PLAYERS};

/// The times are milliseconds since the draft began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grasp {
    pub die: Die,
    pub since: u32,
    pub arrival: u32,
}

#[derive(Clone)]
pub struct Hands {
    grasps: [Option<Grasp>; MAX_PLAYERS],
    /// The millisecond and the seat in one number, so that the least of them names both.
    arrivals: [i32; MAX_PLAYERS],
}

impl Hands {
    pub const IDLE: Hands = Hands { grasps: [None; MAX_PLAYERS], arrivals: [i32::MAX; MAX_PLAYERS] };
    /// About three days. No draft's clock runs past it.
    pub const LATEST: u32 = i32::MAX as u32 / MAX_PLAYERS as u32 - 1;

    pub fn of(&self, seat: usize) -> Option<Grasp> {
        *self.grasps.get(seat)?
    }

    #[inline(always)]
    pub fn reach(&mut self, seat: usize, die: Die, since: u32, delay: u32) {
        let arrival = (since + delay).min(Self::LATEST);
        self.grasps[seat] = Some(Grasp { die, since, arrival });
        self.arrivals[seat] = (arrival as usize * MAX_PLAYERS + seat) as i32;
    }

    #[inline(always)]
    pub fn first_to_arrive(&self) -> Option<(usize, Grasp)> {
        let seat = self.arrivals.into_iter().fold(i32::MAX, i32::min) as usize % MAX_PLAYERS;
        Some((seat, self.grasps[seat]?))
    }
}
