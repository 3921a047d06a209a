//! `diceworks compose`

use super::tune::search::SearchFlags;
use super::{DesignFile, Failure};
use crate::balance::tune::{Brief, Style, compose};
use crate::design::Named;
use crate::wording::count;

const EXAMPLES: &str = "\
Examples:
  diceworks compose my.toml --name Garage              Show a new side, and write nothing
  diceworks compose my.toml --name Garage --proposals 3 --pick 2 --write
  diceworks compose my.toml --name Harbor --styles faces,runs,equal,mixed --boxes 4,5,5,6 -o more.toml

The styles are quantity (R R R), faces (R6 R6), runs (R2 R3 R4), equal (R=R) and mixed (R=R G).
The side is tidy, and aims for the design's [targets]. Exit code 3 means that one is still missed.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// The new side's name
    #[arg(long, value_name = "NAME")]
    name: String,
    /// Three tracks, of which one wins, or four, of which two do [default: 3, or one for each style]
    #[arg(long, value_name = "3|4", value_parser = clap::value_parser!(u8).range(3..=4))]
    tracks: Option<u8>,
    /// The boxes in every track, or in each
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "5")]
    boxes: Vec<usize>,
    /// A style for each track, left to right [default: quantity,runs,equal,mixed]
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', value_parser = Style::from_name)]
    styles: Vec<Style>,
    #[command(flatten)]
    flags: SearchFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let implied = [args.styles.len(), args.boxes.len()].into_iter().find(|&tracks| tracks > 1);
    let tracks = args.tracks.map(usize::from).or(implied).unwrap_or(3);
    let styles = match args.styles[..] {
        [] => Style::ALL.iter().copied().cycle().take(tracks).collect(),
        [style] => vec![style; tracks],
        _ if args.styles.len() == tracks => args.styles.clone(),
        _ => {
            let message =
                format!("`--tracks` asks for {tracks}, but `--styles` has {}", count(args.styles.len(), "style"));
            return Err(Failure::usage(message, "give a style for each track"));
        }
    };
    let boxes = if let [boxes] = args.boxes[..] { vec![boxes; tracks] } else { args.boxes.clone() };
    let brief = Brief { name: args.name.clone(), styles, boxes };
    args.flags.destination.spare_existing(&args.design)?;
    args.flags.run(&args.design, "Composing", |subject, options, watch| Ok(compose(subject, &brief, &options, watch)?))
}
