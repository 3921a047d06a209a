//! `diceworks tabletop`

use super::{DesignFile, Failure, OutputFolder, console, files, host};
use crate::print::tabletop::{self, PictureFolder};

const EXAMPLES: &str = "\
Examples:
  diceworks tabletop my.toml
  diceworks tabletop my.toml --base-url https://example.com/my-game/";

const SAVES: &str = if cfg!(windows) {
    r"Documents\My Games\Tabletop Simulator\Saves"
} else if cfg!(target_os = "macos") {
    "~/Library/Tabletop Simulator/Saves"
} else {
    "~/.local/share/Tabletop Simulator/Saves"
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    #[command(flatten)]
    output: OutputFolder,
    /// The folder on the web where you will put the pictures [default: they stay on this computer]
    #[arg(long, value_name = "URL", value_hint = clap::ValueHint::Url)]
    base_url: Option<PictureFolder>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    let (job, report) = tabletop::prepare(&loaded);
    console::problems(&report);
    let (design, job) = loaded.sound().zip(job).ok_or_else(|| Failure::of(&report))?;
    let output = &args.output.path;
    let folder = match &args.base_url {
        Some(folder) => folder.clone(),
        None => {
            let path = std::path::absolute(output).map_err(|error| {
                Failure::usage(
                    format!("cannot find the folder {}: {error}", console::path(output)),
                    "give its full path",
                )
            })?;
            PictureFolder::on_this_computer(&path.to_string_lossy())
        }
    };
    files::deliver(output, &tabletop::files(design, &job, &folder, host())?, &loaded.files)?;
    console::note(&format!(
        "Copy the .json file into the game's Saves folder, usually {SAVES}. {}",
        folder.next_step("with `--base-url`")
    ));
    Ok(())
}
