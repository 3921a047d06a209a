//! A game with the faces left out. Whoever chooses the rolls can choose each face after deciding
//! where the die goes, so only colors matter.

use crate::game::{ByColor, Color, MAX_BOXES, Side, Slot, Spot};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Roll,
    Put(usize, Spot),
    /// Misplaces a die on purpose: a plugged box lets dice be stored in the box above.
    Plug(usize, Spot, Color),
    Scrap(usize, Color),
    Resolve,
    Convert(usize, Spot),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    levels: [u8; 4],
    open: [u8; 4],
    /// For each box, a bit for each slot with a well-placed die.
    filled: [[u8; MAX_BOXES]; 4],
    /// The same for the misplaced dice in each open box.
    plugged: [u8; 4],
    scrap: [u8; 4],
}

impl Board {
    pub fn level(&self, track: usize) -> usize {
        self.levels[track].into()
    }

    pub fn open_box(&self, track: usize) -> usize {
        self.open[track].into()
    }

    pub fn scrap(&self, color: Color) -> u32 {
        self.scrap[color as usize].into()
    }

    fn open_next_box(&mut self, side: &Side, track: usize) {
        while let Some(stage) = side.tracks()[track].stages().get(self.open_box(track)) {
            let taken = self.filled[track][self.open_box(track)] | self.plugged[track];
            if (taken.trailing_ones() as usize) < stage.recipe.slots().len() {
                break;
            }
            self.open[track] += 1;
            self.plugged[track] = 0;
        }
    }

    fn climb(&mut self, side: &Side, track: usize, supply: &mut ByColor<u32>) {
        self.plugged[track] = 0;
        self.open[track] = self.levels[track];
        self.open_next_box(side, track);
        for stage in self.level(track)..self.open_box(track) {
            self.filled[track][stage] = 0;
            for slot in side.tracks()[track].stages()[stage].recipe.slots() {
                supply[slot.color] += 1;
            }
        }
        self.levels[track] = self.open[track];
    }
}

#[derive(Clone, Debug)]
pub struct Sketch<'a> {
    pub side: &'a Side,
    pub dice_per_color: u32,
    pub boards: Vec<Board>,
    pub supply: ByColor<u32>,
    pub pool: ByColor<u32>,
}

impl<'a> Sketch<'a> {
    pub fn new(side: &'a Side, players: usize, dice_per_color: u32) -> Self {
        let boards = vec![Board::default(); players];
        Sketch { side, dice_per_color, boards, supply: ByColor([dice_per_color; 4]), pool: ByColor::default() }
    }

    pub fn slot(&self, spot: Spot) -> Slot {
        self.side.tracks()[spot.track].stages()[spot.stage].recipe.slots()[spot.slot]
    }

    /// The free slots of a track's open box, with their colors.
    pub fn openings(&self, player: usize, track: usize) -> impl Iterator<Item = (Spot, Color)> + use<'a> {
        let board = &self.boards[player];
        let stage = board.open_box(track);
        let slots = self.side.tracks()[track].stages().get(stage).map_or(&[][..], |stage| stage.recipe.slots());
        let taken = board.filled[track].get(stage).map_or(0, |filled| filled | board.plugged[track]);
        let free = slots.iter().enumerate().filter(move |(slot, _)| taken & (1 << slot) == 0);
        free.map(move |(slot, wanted)| (Spot { track, stage, slot }, wanted.color))
    }

    pub fn scrap_rate(&self, player: usize) -> u32 {
        let levels = &self.boards[player].levels[..self.side.tracks().len()];
        self.side.scrap_rate(levels.iter().min().map_or(0, |&level| level.into()))
    }

    pub fn is_won(&self) -> bool {
        let finished =
            |board: &Board| board.levels.iter().filter(|&&level| usize::from(level) == self.side.height()).count();
        self.boards.iter().any(|board| finished(board) >= self.side.tracks_to_win())
    }

    pub fn apply(&mut self, step: Move) {
        let side = self.side;
        match step {
            Move::Roll => {
                for (index, track) in side.tracks().iter().enumerate() {
                    let demand: u32 = self.boards.iter().map(|board| track.contribution(board.level(index))).sum();
                    self.pool[track.color()] = demand.min(self.supply[track.color()]);
                    self.supply[track.color()] -= self.pool[track.color()];
                }
            }
            Move::Put(player, spot) => {
                let color = self.slot(spot).color;
                self.pool[color] -= 1;
                self.boards[player].filled[spot.track][spot.stage] |= 1 << spot.slot;
                self.boards[player].open_next_box(side, spot.track);
            }
            Move::Plug(player, spot, color) => {
                self.apply(Move::Scrap(player, color));
                self.boards[player].plugged[spot.track] |= 1 << spot.slot;
                self.boards[player].open_next_box(side, spot.track);
            }
            Move::Scrap(player, color) => {
                self.pool[color] -= 1;
                self.boards[player].scrap[color as usize] += 1;
            }
            Move::Resolve => {
                for board in &mut self.boards {
                    (0..side.tracks().len()).for_each(|track| board.climb(side, track, &mut self.supply));
                }
            }
            Move::Convert(player, spot) => {
                let (color, rate) = (self.slot(spot).color, self.scrap_rate(player));
                let board = &mut self.boards[player];
                board.scrap[color as usize] -= rate as u8;
                self.supply[color] += rate - 1;
                board.filled[spot.track][spot.stage] |= 1 << spot.slot;
                board.climb(side, spot.track, &mut self.supply);
            }
        }
    }
}
