//! Markdown in a template is read as people type it, or else gets a warning.

use super::{problems, with_template};
use crate::project::SMALL;

/// Each line of the page between the masthead and the credit, with how far it is indented.
fn lines(template: &str) -> Vec<(String, f64)> {
    let project = with_template(SMALL, "rules", template);
    assert!(problems(&project, "markdown").is_empty(), "{template}");
    let page = project.pdf("").pages.remove(0);
    let body: Vec<_> = page.runs.iter().filter(|run| (32.0..260.0).contains(&run.2.y)).collect();
    let lines = body.chunk_by(|a, b| (a.2.y - b.2.y).abs() < 1.0);
    lines.map(|line| (line.iter().map(|run| run.0.as_str()).collect(), line[0].2.x)).collect()
}

#[test]
fn lists_headings_and_emphasis_print_without_their_marks() {
    let template = "Title\n=====\n### Small ###\nSteps:\n1. *One*\n1. _Two_\n   - Under\n7) [Three](http://a.b/c)\n\n\
                    + Plus\n• Dot\n\n---\n\n>Tight\n\nBroken  \nhere\\\nand `here`";
    let lines = lines(template);
    let text: Vec<&str> = lines.iter().map(|(text, _)| text.as_str()).collect();
    let expected = [
        "Title",
        "Small",
        "Steps:",
        "1.One",
        "2.Two",
        "Under",
        "3.Three (http://a.b/c)",
        "Plus",
        "Dot",
        "Tight",
        "Broken",
        "here",
        "and here",
    ];
    assert_eq!(text, expected);
    assert!(lines[5].1 > lines[7].1 + 3.0, "a nested bullet is indented");
}

#[test]
fn a_sentence_that_wraps_before_a_number_starts_no_list() {
    assert_eq!(lines("Stop at box\n3. Then 2*3*4 is *4.")[0].0, "Stop at box 3. Then 2*3*4 is *4.");
}

#[test]
fn spaces_at_the_end_of_a_line_within_a_tag_break_nothing() {
    assert_eq!(lines("One {% if title  \n and version %}two{% endif %}\nthree")[0].0, "One two three");
}

#[test]
fn what_a_page_cannot_show_is_a_warning_at_its_line() {
    let cases = [
        ("rules", "One\n\na | b\n--|--\nc | d\n", 4),
        ("rules", "One\n\nTwo\n![a die]({{ title }}.png)\n", 4),
        ("rules", "One ~~two~~\n", 1),
        ("rules", "One\n<center>two\n", 2),
        ("rules", "One\n\n```\ntwo\n", 3),
        ("rules", "One[^1]\n\n[^1]: Two\n", 3),
        ("rules", "One\n\n#Two\n", 3),
        ("rules", "{% if has_links %}\n1. One\n{% endif %}\n", 2),
        ("sell_sheet", "@overview One\n- two\n", 2),
        ("words", "[figure]\nbox = \"<u>\"\n", 2),
    ];
    for (key, template, line) in cases {
        let found = problems(&with_template(SMALL, key, template), "markdown");
        assert!(found.len() == 1 && found[0]["line"] == line && found[0]["file"] == "own", "{template}: {found:?}");
    }
}
