//! How much the expert makes of each consideration. `fit.rs` found the numbers: the first of each pair for
//! games in which unfinished boxes stay, and the second for those in which they are cleared.

use crate::balance::random::Streams;
use crate::game::Rules;

macro_rules! weights {
    ($($(#[$about:meta])* $name:ident = $staying:literal, $clearing:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Weights { $($(#[$about])* pub $name: f32,)* }

        impl Weights {
            pub fn fitted(rules: Rules) -> Weights {
                if rules.clears_boxes() { Weights { $($name: $clearing,)* } } else { Weights { $($name: $staying,)* } }
            }

            pub fn each_mut(&mut self) -> Vec<&mut f32> {
                vec![$(&mut self.$name,)*]
            }
        }
    };
}

impl Weights {
    /// Each is made up to a quarter larger or a fifth smaller.
    pub fn shake(&mut self, seed: u64) {
        let mut random = Streams::new(seed, "", 0).game(0);
        for weight in self.each_mut() {
            let factor = 1.0 + random.below(26) as f32 / 100.0;
            *weight *= if random.below(2) == 0 { factor } else { 1.0 / factor };
        }
    }
}

weights! {
    /// The extra dice that a slot for one face costs, if scrap were no way round it.
    rarity = 0.81, 1.95;
    /// The scrap rate at which buying the face halves that.
    rarity_cap = 2.24, 22.88;
    /// A wild slot's cost beside a colored one's.
    wild = 0.24, 0.42;
    /// A bonus die's worth beside a die scrapped for a purpose.
    bonus = 0.90, 0.92;
    /// The worth of a bonus on the open box, whether or not its track is needed.
    bonus_now = 0.29, 0.10;
    /// How much its taste in colors sways the prices at first.
    whim = 0.17, 0.12;
    /// How much of a lead a track needs before the others are given up.
    doubt = 0.67, 0.63;
    /// The worth of a track that can only break a tie, and how that fades with distance.
    tie_break = 0.03, 0.05;
    tie_break_fade = 0.01, 0.01;
    /// The worth of a better rate: for the work ahead, for its rare faces, for the scrap in hand, and at most.
    better_rate = 0.53, 0.33;
    better_rate_faces = 0.32, 2.18;
    better_rate_now = 0.02, 0.09;
    better_rate_cap = 0.26, 3.78;
    /// How much more that is for each level that all the rivals' workers have reached.
    patience = 0.36, 0.74;
    /// How much dearer a color is when little of it is rolled, and when rivals want it.
    scarce = 0.72, 0.25;
    fought_over = 0.86, 0.53;
    scarce_face = 9.62, 10.54;
    /// How quickly a rival's lead makes it dangerous, and how dangerous an equal is.
    lead = 0.67, 3.43;
    lead_bias = 0.13, 11.20;
    /// How much more a rival matters just before it wins.
    endgame = 10.76, 10.01;
    /// How much less each rival matters among several.
    crowd = 15.97, 16.19;
    /// A die that a rival needs exactly, beside one of a color that it needs.
    their_face = 4.64, 3.07;
    /// How little it helps to deny a color of which many are left.
    their_plenty = 0.15, 0.07;
    /// The worth of keeping a die from the rivals.
    denial = 0.41, 0.04;
    /// How much sooner to take a die that rivals want too.
    contest = 2.49, 1.11;
    /// The chance of losing the reach for such a die.
    beaten = 0.04, 0.01;
    /// How much less it hurries for a slot that many dice fit.
    plenty = 0.07, 0.05;
    /// The worth of a linked die whose partner is in the pool.
    partner = 0.76, 0.63;
    /// The worth of filling a box, which opens the next.
    finish = 0.95, 0.27;
    /// The worth of scrap in general, for rare faces, and as a payment nears.
    scrap = 0.12, 0.65;
    scrap_for_faces = 0.67, 1.20;
    scrap_nearly = 0.59, 0.59;
    /// How much less it hurries for scrap than for a slot.
    scrap_hurry = 1.14, 0.63;
    /// How much a slot must be worth beside the scrap that it costs, and how that changes near the end.
    thrift = 0.24, 0.50;
    thrift_fade = 1.48, 0.17;
    /// How much readier it is to put a die in a slot than to scrap it.
    placing = 3.17, 3.40;
    /// What a box costs beside its slots, since it holds up those above it.
    each_box = 0.31, 0.13;
    /// The worth of saving the dice in a box that would be cleared.
    sunk = 0.0, 1.65;
    /// The worth of such a box if it seems that it cannot be finished in this round.
    long_shot = 0.17, 0.22;
    /// The worth of scrap beyond what a scrapyard may keep.
    spill = 0.30, 1.11;
}
