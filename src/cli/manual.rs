//! `diceworks man`

use clap::Command;

/// One page that has every command's options.
pub fn page(cli: &Command, examples: &str) -> String {
    let mut page = Vec::new();
    let mut render = || -> std::io::Result<()> {
        let man = clap_mangen::Man::new(cli.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        for command in cli.get_subcommands() {
            let mut options = Vec::new();
            clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
            let heading =
                format!(".SH \"diceworks {}\"\n{}.", command.get_name(), command.get_about().unwrap_or_default());
            page.extend(String::from_utf8_lossy(&options).replacen(".SH OPTIONS", &heading, 1).bytes());
        }
        Ok(())
    };
    render().expect("writing to memory cannot fail");
    format!(
        "{}.SH EXAMPLES\n.nf\n{}\n.fi\n",
        String::from_utf8_lossy(&page),
        examples.trim_start_matches("Examples:\n").replace('-', "\\-")
    )
}
