//! The schema, as an editor's checker reads it.

use std::process::Command;

use crate::project::{Project, Run, SHIPPED, in_repository};

/// Whether Taplo takes the design, and what it says.
fn taplo(design: &str) -> (bool, String) {
    let project = Project::with(&format!("#:schema ./design.schema.json\n{design}"));
    project.write("design.schema.json", project.succeed("schema").out);
    let mut command = Command::new("taplo");
    let run = Run::of(command.current_dir(project.path("")).args(["lint", "--colors", "never", "design.toml"]));
    (run.code == Some(0), run.err)
}

fn edited(from: &str, to: &str) -> String {
    assert!(SHIPPED.contains(from), "{from}");
    SHIPPED.replacen(from, to, 1)
}

#[test]
#[ignore = "needs Taplo"]
fn taplo_takes_what_the_loader_does() {
    let boards = std::fs::read_dir(in_repository("boards")).unwrap().map(|entry| entry.unwrap().path());
    let boards = boards.filter(|path| path.extension().is_some_and(|kind| kind == "toml"));
    let typed = [
        edited("format = 1", "format = \"1\""),
        edited("color = \"red\"", "colour = \" Red\""),
        edited("dice = \"", "dice = \"*5–6, r + R ≥ 7 "),
        format!("{SHIPPED}\n[palette]\nred = \"C32\"\n[playtest]\nside = \"Workshop\"\nplayers = 3.0\nrounds = 8\n"),
    ];
    for design in &typed {
        Project::with(design).succeed("check design.toml --paper a3");
    }
    for design in boards.map(|path| std::fs::read_to_string(path).unwrap()).chain(typed) {
        let (is_taken, said) = taplo(&design);
        assert!(is_taken, "{said}");
    }
}

#[test]
#[ignore = "needs Taplo"]
fn taplo_names_a_mistake_in_few_words() {
    let mistakes = [
        (edited("\nlabel", "\nlable"), "'lable' was unexpected"),
        (edited("color = \"red\"\n", ""), "\"color\" is a required property"),
        (edited("color = \"red\"", "color = \"rd\""), "\"rd\" is not one of [\"red\","),
        (edited("dice = \"", "dice = \"Q9 "), "something like 'R1 R=R G'"),
        (format!("{SHIPPED}\n[palette]\nred = \"crimson\"\n"), "something like '#c8372d'"),
    ];
    for (design, words) in mistakes {
        let (is_taken, said) = taplo(&design);
        assert!(!is_taken && said.contains(words) && said.len() < 20_000, "{words}: {said}");
    }
}
