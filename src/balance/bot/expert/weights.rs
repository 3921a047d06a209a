//! How much the expert makes of each consideration. `fit.rs` found the numbers.

macro_rules! weights {
    ($($(#[$about:meta])* $name:ident = $value:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Weights { $($(#[$about])* pub $name: f32,)* }

        pub const FITTED: Weights = Weights { $($name: $value,)* };

        #[cfg(test)]
        impl Weights {
            pub fn each_mut(&mut self) -> Vec<&mut f32> {
                vec![$(&mut self.$name,)*]
            }
        }
    };
}

weights! {
    /// The extra dice that a slot for one face costs, if scrap were no way round it.
    rarity = 1.43,
    /// The scrap rate at which buying the face halves that.
    rarity_cap = 1.95,
    /// A wild slot's cost beside a colored one's.
    wild = 0.64,
    /// A bonus die's worth beside a die scrapped for a purpose.
    bonus = 0.83,
    /// How much of a lead a track needs before the others are given up.
    doubt = 0.61,
    /// The worth of a track that can only break a tie, and how that fades with distance.
    tie_break = 0.06,
    tie_break_fade = 0.04,
    /// The worth of a better rate: for the work ahead, for the scrap in hand, and at most.
    better_rate = 0.41,
    better_rate_now = 0.59,
    better_rate_cap = 1.06,
    /// How much dearer a color is when little of it is rolled, and when rivals want it.
    scarce = 1.01,
    fought_over = 0.48,
    scarce_face = 1.21,
    /// How quickly a rival's lead makes it dangerous, and how dangerous an equal is.
    lead = 0.39,
    lead_bias = 0.14,
    /// How much more a rival matters just before it wins.
    endgame = 5.98,
    /// How much less each rival matters among several.
    crowd = 4.26,
    /// A die that a rival needs exactly, beside one of a color that it needs.
    their_face = 5.27,
    /// How little it helps to deny a color of which many are left.
    their_plenty = 0.19,
    /// The worth of keeping a die from the rivals.
    denial = 0.55,
    /// How much sooner to take a die that rivals want too.
    contest = 0.30,
    /// The chance of losing the reach for such a die.
    beaten = 0.10,
    /// How much less it hurries for a slot that many dice fit.
    plenty = 0.17,
    /// The worth of a linked die whose partner is in the pool.
    partner = 0.66,
    /// The worth of filling a box, which opens the next.
    finish = 0.30,
    /// The worth of scrap in general, for rare faces, and as a payment nears.
    scrap = 0.47,
    scrap_for_faces = 0.38,
    scrap_nearly = 0.22,
    /// How much less it hurries for scrap than for a slot.
    scrap_hurry = 1.20,
    /// How much a slot must be worth beside the scrap that it costs, and how that changes near the end.
    thrift = 0.85,
    thrift_fade = 5.30,
    /// How much readier it is to put a die in a slot than to scrap it.
    placing = 1.98,
}
