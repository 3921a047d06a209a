//! `diceworks tune`

mod answer;
mod progress;
pub(super) mod search;

use super::simulate::bots::{self, SeatedBot};
use super::simulate::find_side;
use super::{DesignFile, Failure};
use crate::balance::tune::{Handicapping, Subject, find_head_start, tune};
use crate::wording::count;
use search::SearchFlags;

const EXAMPLES: &str = "\
Examples:
  diceworks tune my.toml                 Show the edits, and write nothing
  diceworks tune my.toml --proposals 3 --pick 2 -o tuned.toml
  diceworks tune my.toml --write --side Workshop --max-changes 3
  diceworks tune my.toml --side Workshop --head-start Apprentice --bots expert:2,expert:3

It aims for the design's [targets], and leaves alone any side, track or box that has `locked = true`.
Exit code 3 means that a target is still missed.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// Tune only this side
    #[arg(long, value_name = "NAME")]
    side: Option<String>,
    /// The most edits to make in all [default: 12 on each side, or 15 with the target tidy]
    #[arg(long, value_name = "N")]
    max_changes: Option<u16>,
    /// In place of edits, find a head start of this name that is fair to the last of --bots
    #[arg(long, value_name = "NAME", requires = "bots", conflicts_with = "max_changes")]
    head_start: Option<String>,
    /// For --head-start, one bot for each player, as for `simulate`
    #[arg(long, value_name = "BOT,BOT", value_delimiter = ',', value_parser = bots::parse, requires = "head_start")]
    bots: Vec<SeatedBot>,
    #[command(flatten)]
    flags: SearchFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    args.flags.run(&args.design, "Tuning", |subject, mut options, watch| {
        let game = &subject.design.game;
        let side = args.side.as_deref().map(|name| find_side(game, name)).transpose()?;
        options.side = game.sides().iter().position(|other| Some(other.name()) == side.as_deref());
        options.max_changes = args.max_changes.map(usize::from);
        Ok(match &args.head_start {
            Some(name) => {
                vec![find_head_start(subject, &args.handicapping(subject, options.side, name)?, &options, watch)?]
            }
            None => tune(subject, &options, watch)?,
        })
    })
}

impl Args {
    fn handicapping(
        &self,
        Subject { design, .. }: &Subject,
        side: Option<usize>,
        name: &str,
    ) -> Result<Handicapping, Failure> {
        let (game, seats) = (&design.game, self.bots.len());
        let side = side.or((game.sides().len() == 1).then_some(0));
        let side = side.ok_or_else(|| Failure::usage("a head start belongs to one side", "name it with `--side`"))?;
        if seats < 2 {
            let help = "name the rivals first and the slower player last, as in `--bots expert:2,expert:3`";
            return Err(Failure::usage("a head start is fair only against rivals", help));
        } else if !game.players().contains(&seats) {
            let help = format!("name at most {}", count(game.players().end(), "bot"));
            let help = if seats < *game.players().start() {
                format!("name at least {} bots", game.players().start())
            } else {
                help
            };
            return Err(Failure::usage(format!("this design is not for {seats} players"), help));
        }
        let head_starts = bots::head_starts(&self.bots[..seats - 1], &game.sides()[side])?;
        Ok(Handicapping { side, name: name.into(), bots: self.bots.iter().map(|bot| bot.kind).collect(), head_starts })
    }
}
