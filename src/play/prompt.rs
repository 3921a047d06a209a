//! Tells the person what has happened since their last move, and asks for the next.

use minijinja::context;

use super::sitting::Sitting;
use super::story::Step;
use super::view::Whereabouts;
use super::voice::Voice;
use super::wire::{FreePlace, Offer, PlayStep, Prompt, Update, Words};
use super::words::{Narrator, plain};
use super::{YOU, result};
use crate::game::{DiceSet, Die, Phase, Spot};

pub fn update(sitting: &mut Sitting, voice: &Voice) -> Update {
    let steps = std::mem::take(&mut sitting.story.steps);
    let position = sitting.position();
    let told = |Step { cue, seat, remark, view }| PlayStep {
        cue,
        seat,
        heading: voice.heading(position.table(), view.round),
        words: remark.map(|remark| Narrator { voice, position, round: view.round }.remark(remark)),
        view,
    };
    let (prompt, words) = prompt(sitting, &Narrator { voice, position, round: position.round() });
    let round = position.round() + u32::from(matches!(prompt, Prompt::Roll));
    Update {
        steps: steps.into_iter().map(told).collect(),
        round,
        heading: voice.heading(position.table(), round),
        words,
        prompt,
        reaches: sitting.reaches(),
    }
}

fn prompt(sitting: &Sitting, narrator: &Narrator) -> (Prompt, Words) {
    let (position, you, voice) = (sitting.position(), sitting.you(), narrator.voice);
    if let Some(ending) = position.ending() {
        return (Prompt::Over { result: result::result(sitting, ending, voice) }, plain(voice.word("say.over")));
    }
    let wanted = (0..position.side().tracks().len()).fold(DiceSet::EMPTY, |all, track| all | you.wants(track));
    match (position.phase(), sitting.view().at(Whereabouts::Hand { seat: YOU }).next()) {
        (Phase::Draft, Some(held)) => (
            Prompt::Place { piece: held.id, places: places(sitting, held.die, narrator) },
            narrator.place(held.die, wanted.contains(held.die)),
        ),
        (Phase::Draft, None) => {
            let pool = sitting.view().at(Whereabouts::Pool);
            let fitting: Vec<u32> = pool.filter(|piece| wanted.contains(piece.die)).map(|piece| piece.id).collect();
            let words = narrator.take(!fitting.is_empty());
            (Prompt::Take { fitting }, words)
        }
        (Phase::Convert, _) => {
            let offer = |(spot, dice): (Spot, Vec<Die>)| Offer {
                spot: spot.into(),
                label: voice.fill("name.offer", context! { slot => narrator.slot(spot) }),
                dice: dice.into_iter().map(Die::into).collect(),
            };
            let offers = sitting.offers().into_iter().map(offer).collect();
            (Prompt::Convert { offers }, narrator.convert(you.scrap_rate(), true))
        }
        _ => (Prompt::Roll, narrator.before_roll()),
    }
}

fn places(sitting: &Sitting, die: Die, narrator: &Narrator) -> Vec<FreePlace> {
    let slot = |spot: Spot| FreePlace {
        spot: Some(spot.into()),
        track: spot.track,
        label: narrator.slot(spot),
        is_legal: sitting.you().accepts(spot).contains(die),
    };
    let colors = sitting.position().side().tracks().iter().map(|track| track.color());
    let scrapyards = colors.enumerate().map(|(track, color)| FreePlace {
        spot: None,
        track,
        label: narrator.voice.fill("name.scrapyard", context! { color => narrator.voice.color(color) }),
        is_legal: color == die.color,
    });
    sitting.free_spots().map(slot).chain(scrapyards).collect()
}
