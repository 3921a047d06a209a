//! How much the expert makes of each consideration. `fit.rs` found the numbers: the first of each pair for
//! games in which unfinished boxes stay, and the second for those in which they are cleared.

use crate::game::Rules;

macro_rules! weights {
    ($($(#[$about:meta])* $name:ident = $staying:literal, $clearing:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Weights { $($(#[$about])* pub $name: f32,)* }

        impl Weights {
            pub fn fitted(rules: Rules) -> Weights {
                if rules.clears_boxes() { Weights { $($name: $clearing,)* } } else { Weights { $($name: $staying,)* } }
            }

            #[cfg(test)]
            pub fn each_mut(&mut self) -> Vec<&mut f32> {
                vec![$(&mut self.$name,)*]
            }
        }
    };
}

weights! {
    /// The extra dice that a slot for one face costs, if scrap were no way round it.
    rarity = 0.84, 1.32;
    /// The scrap rate at which buying the face halves that.
    rarity_cap = 2.88, 20.68;
    /// A wild slot's cost beside a colored one's.
    wild = 0.17, 0.72;
    /// A bonus die's worth beside a die scrapped for a purpose.
    bonus = 0.99, 1.05;
    /// The worth of a bonus on the open box, whether or not its track is needed.
    bonus_now = 0.26, 0.07;
    /// How much of a lead a track needs before the others are given up.
    doubt = 0.65, 0.56;
    /// The worth of a track that can only break a tie, and how that fades with distance.
    tie_break = 0.02, 0.08;
    tie_break_fade = 0.02, 0.01;
    /// The worth of a better rate: for the work ahead, for its rare faces, for the scrap in hand, and at most.
    better_rate = 0.50, 0.42;
    better_rate_faces = 0.25, 1.76;
    better_rate_now = 0.05, 0.19;
    better_rate_cap = 0.21, 3.04;
    /// How much more that is for each level that all the rivals' workers have reached.
    patience = 0.50, 0.84;
    /// How much dearer a color is when little of it is rolled, and when rivals want it.
    scarce = 1.32, 0.38;
    fought_over = 0.87, 0.37;
    scarce_face = 10.30, 11.14;
    /// How quickly a rival's lead makes it dangerous, and how dangerous an equal is.
    lead = 0.85, 3.01;
    lead_bias = 0.18, 7.76;
    /// How much more a rival matters just before it wins.
    endgame = 12.81, 13.91;
    /// How much less each rival matters among several.
    crowd = 15.18, 12.31;
    /// A die that a rival needs exactly, beside one of a color that it needs.
    their_face = 5.97, 2.08;
    /// How little it helps to deny a color of which many are left.
    their_plenty = 0.18, 0.06;
    /// The worth of keeping a die from the rivals.
    denial = 0.40, 0.04;
    /// How much sooner to take a die that rivals want too.
    contest = 3.69, 0.79;
    /// The chance of losing the reach for such a die.
    beaten = 0.04, 0.01;
    /// How much less it hurries for a slot that many dice fit.
    plenty = 0.04, 0.07;
    /// The worth of a linked die whose partner is in the pool.
    partner = 0.91, 0.59;
    /// The worth of filling a box, which opens the next.
    finish = 1.20, 0.25;
    /// The worth of scrap in general, for rare faces, and as a payment nears.
    scrap = 0.08, 0.58;
    scrap_for_faces = 0.43, 1.58;
    scrap_nearly = 0.54, 0.48;
    /// How much less it hurries for scrap than for a slot.
    scrap_hurry = 1.72, 0.72;
    /// How much a slot must be worth beside the scrap that it costs, and how that changes near the end.
    thrift = 0.31, 0.55;
    thrift_fade = 1.91, 0.14;
    /// How much readier it is to put a die in a slot than to scrap it.
    placing = 1.53, 2.54;
    /// What a box costs beside its slots, since it holds up those above it.
    each_box = 0.66, 0.16;
    /// The worth of saving the dice in a box that would be cleared.
    sunk = 1.17, 1.01;
    /// The worth of such a box if it seems that it cannot be finished in this round.
    long_shot = 0.15, 0.21;
    /// The worth of scrap beyond what a scrapyard may keep.
    spill = 0.32, 0.84;
}
