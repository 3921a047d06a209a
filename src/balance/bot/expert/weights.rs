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
    rarity = 2.5,
    /// The scrap rate at which buying the face halves that.
    rarity_cap = 3.0,
    /// A wild slot's cost beside a colored one's.
    wild = 0.7,
    /// A bonus die's worth beside a die scrapped for a purpose.
    bonus = 1.0,
    /// How much of a lead a track needs before the others are given up.
    doubt = 0.8,
    /// The worth of a track that can only break a tie, and how that fades with distance.
    tie_break = 0.3,
    tie_break_fade = 0.1,
    /// The worth of a better rate: for the work ahead, for the scrap in hand, and at most.
    better_rate = 0.7,
    better_rate_now = 0.7,
    better_rate_cap = 0.7,
    /// How much dearer a color is when little of it is rolled, and when rivals want it.
    scarce = 0.3,
    fought_over = 0.3,
    scarce_face = 1.0,
    /// How quickly a rival's lead makes it dangerous, and how dangerous an equal is.
    lead = 0.7,
    lead_bias = 0.2,
    /// How much more a rival matters just before it wins.
    endgame = 2.0,
    /// How much less each rival matters among several.
    crowd = 1.0,
    /// A die that a rival needs exactly, beside one of a color that it needs.
    their_face = 2.0,
    /// How little it helps to deny a color of which many are left.
    their_plenty = 0.7,
    /// The worth of keeping a die from the rivals.
    denial = 0.3,
    /// How much sooner to take a die that rivals want too.
    contest = 0.2,
    /// The chance of losing the reach for such a die.
    beaten = 0.1,
    /// How much less it hurries for a slot that many dice fit.
    plenty = 0.3,
    /// The worth of a linked die whose partner is in the pool.
    partner = 0.6,
    /// The worth of filling a box, which opens the next.
    finish = 0.15,
    /// The worth of scrap in general, for rare faces, and as a payment nears.
    scrap = 0.7,
    scrap_for_faces = 0.7,
    scrap_nearly = 0.3,
    /// How much less it hurries for scrap than for a slot.
    scrap_hurry = 0.6,
    /// How much a slot must be worth beside the scrap that it costs, and how that changes near the end.
    thrift = 0.7,
    thrift_fade = 3.0,
    /// How much readier it is to put a die in a slot than to scrap it.
    placing = 1.0,
}
