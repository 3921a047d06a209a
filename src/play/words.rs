//! What is said during a game. A lesson comes with the words of the first round only.

use minijinja::context;

use super::YOU;
use super::remark::{Objection, Remark};
use super::voice::{Voice, sentences};
use super::wire::{Lesson, Words};
use crate::game::{Die, Player, Position, Spot, Unfinished};

pub struct Narrator<'a> {
    pub voice: &'a Voice<'a>,
    pub position: &'a Position,
    /// The round that is spoken of. By the time that a step is told, the position may be further on.
    pub round: u32,
}

pub fn plain(caption: String) -> Words {
    Words { caption, lesson: None }
}

/// The fewest boxes that would finish enough tracks.
pub fn boxes_to_go(player: &Player) -> usize {
    player.boxes_to_climb()[..player.side().tracks_to_win()].iter().sum()
}

impl Narrator<'_> {
    /// `lesson` is told whether the lights are on.
    fn teaching(&self, caption: String, lesson: impl Fn(bool) -> String) -> Words {
        Words { caption, lesson: (self.round <= 1).then(|| Lesson { lit: lesson(true), unlit: lesson(false) }) }
    }

    fn has_rivals(&self) -> bool {
        self.position.table().players > 1
    }

    pub fn slot(&self, spot: Spot) -> String {
        let track = self.position.side().tracks()[spot.track].label();
        self.voice.fill("name.slot", context! { track, box => spot.stage + 1, slot => spot.slot + 1 })
    }

    pub fn before_roll(&self) -> Words {
        let (voice, position) = (self.voice, self.position);
        let last = position.table().solo_rounds();
        let goal =
            voice.fill("say.goal", context! { count => position.side().tracks_to_win(), last => last.unwrap_or(0) });
        if self.round == 0 {
            return self.teaching(goal.clone(), |_| sentences([goal.clone(), voice.word("lesson.roll")]));
        }
        let players = position.players();
        let near: Vec<usize> = (0..players.len()).filter(|&seat| boxes_to_go(&players[seat]) == 1).collect();
        let caption = match near[..] {
            _ if last == Some(self.round + 1) => voice.word("say.last_round"),
            [] => sentences([goal, voice.fill("say.to_go", context! { count => boxes_to_go(&players[YOU]) })]),
            _ => sentences(near.iter().map(|&seat| voice.about("say.one_more", seat, 1))),
        };
        self.teaching(caption, |_| voice.fill("lesson.for_real", context! { rivals => self.has_rivals() }))
    }

    pub fn take(&self, fits: bool) -> Words {
        let lesson = |lights| self.voice.fill("lesson.take", context! { lights, fits, rivals => self.has_rivals() });
        self.teaching(self.voice.word("say.take"), lesson)
    }

    pub fn place(&self, die: Die, fits: bool) -> Words {
        let voice = self.voice;
        self.teaching(voice.fill("say.place", context! { die => voice.die(die) }), |lights| match fits {
            true => voice.fill("lesson.place", context! { lights }),
            false => voice.fill("lesson.scrap", context! { color => voice.color(die.color) }),
        })
    }

    pub fn convert(&self, rate: u32, can: bool) -> Words {
        let voice = self.voice;
        let deal = voice.fill("say.convert", context! { rate });
        let next = voice.word(if can { "say.pick_slot" } else { "lesson.cannot_convert" });
        let caption = if can { sentences([deal.clone(), next.clone()]) } else { voice.word("say.cannot_convert") };
        self.teaching(caption, |_| sentences([voice.word("lesson.convert"), deal.clone(), next.clone()]))
    }

    pub fn remark(&self, remark: Remark) -> Words {
        let voice = self.voice;
        let each = |key, seats: Vec<(usize, usize)>| {
            sentences(seats.iter().map(|&(seat, count)| voice.about(key, seat, count)))
        };
        match remark {
            Remark::Rolled { dice, is_short } => {
                plain(voice.fill("say.rolled", context! { count => dice, short => is_short }))
            }
            Remark::SnatchedFrom(seat) => plain(voice.about("say.snatched", seat, 1)),
            Remark::TooLate => plain(voice.word("say.too_late")),
            Remark::Objection(objection) => plain(self.objection(objection)),
            Remark::Misplaced(seats) => plain(each("say.misplaced", seats)),
            Remark::Checked { any_misplaced } => {
                let locals = context! { any => any_misplaced };
                self.teaching(voice.fill("say.checked", locals.clone()), |_| voice.fill("lesson.check", locals.clone()))
            }
            Remark::NobodyClimbs => self.climbing(voice.word("say.nobody_climbs"), true),
            Remark::YouClimb { track, stage, is_first } => self.climbing(self.you_climb(track, stage), is_first),
            Remark::BotsClimb { bots, is_first } => self.climbing(each("say.bot_climbs", bots), is_first),
            Remark::Bonuses(seats) => plain(each("say.bonus", seats)),
            Remark::CannotConvert { rate } => self.convert(rate, false),
            Remark::Converts { seat, rate, die } => {
                let locals = context! { you => seat == YOU, name => voice.name(seat), rate, die => voice.die(die) };
                plain(voice.fill("say.converts", locals))
            }
            Remark::Tidied => plain(self.tidied()),
        }
    }

    fn objection(&self, objection: Objection) -> String {
        let voice = self.voice;
        match objection {
            Objection::FillFirst { stage } => voice.fill("say.fill_first", context! { box => stage + 1 }),
            Objection::Climbed => voice.word("say.climbed_already"),
            Objection::Color(color) => voice.fill("say.wrong_color", context! { color => voice.color(color) }),
            Objection::Faces { faces, is_linked } => {
                let faces = voice.list(faces.iter().map(|face| face.pips()), "or");
                voice.fill("say.wrong_face", context! { faces, linked => is_linked })
            }
        }
    }

    fn climbing(&self, caption: String, is_explained: bool) -> Words {
        let lesson = |_| sentences([caption.clone(), self.voice.word("lesson.climb")]);
        if is_explained { self.teaching(caption.clone(), lesson) } else { plain(caption) }
    }

    fn you_climb(&self, track: usize, stage: usize) -> String {
        let track = &self.position.side().tracks()[track];
        let name = track.stages()[stage].name.as_deref().unwrap_or_default();
        let key = if stage + 1 == track.height() { "say.you_finish" } else { "say.you_climb" };
        self.voice.fill(key, context! { track => track.label(), box => stage + 1, name })
    }

    fn tidied(&self) -> String {
        let (voice, rules) = (self.voice, self.position.table().rules);
        let unfinished = match rules.unfinished {
            Unfinished::Stay => None,
            Unfinished::Scrap => Some(voice.word("say.unfinished_scrap")),
            Unfinished::Return => Some(voice.word("say.unfinished_return")),
        };
        let limit = rules.scrap_limit.map(|limit| voice.fill("say.scrap_limit", context! { limit }));
        sentences(unfinished.into_iter().chain(limit))
    }
}
