//! Tracks of different heights and head starts, on the board and in the tabletop save.

use kurbo::Point;

use crate::project::{Project, SMALL};
use crate::readers::Page;

fn places(page: &Page, words: &str) -> Vec<Point> {
    page.runs.iter().filter(|run| run.0 == words).map(|run| run.2).collect()
}

#[test]
fn a_short_track_has_its_finish_right_over_its_top_box() {
    let project = Project::with(&SMALL.replace("[\"G\", \"G2 G3\", \"G G\"]", "[\"G\", \"G2 G3\"]"));
    for ink in ["color", "low", "mono"] {
        let pdf = project.pdf(&format!("--ink {ink}"));
        let (page, slots) = (&pdf.pages[1], pdf.pages[1].slots(16.0));
        let [finish] = places(page, "FINISH")[..] else { panic!("{}", page.text()) };
        let green = slots.iter().filter(|slot| (slot.center().x - finish.x).abs() < 30.0);
        let top = green.clone().map(|slot| slot.y0).fold(f64::MAX, f64::min);
        assert!(green.count() == 3 && (top - 18.0..top).contains(&finish.y), "{finish:?} {top}");
        assert!(slots.len() == 16 && page.text().contains("Box 2 is this track’s last"));
    }
    assert_eq!(places(&Project::with(SMALL).pdf("").pages[1], "FINISH"), []);

    project.succeed("tabletop design.toml");
    let save: serde_json::Value = serde_json::from_str(&project.read("output/cafe-works-tabletop.json")).unwrap();
    assert_eq!(save["ObjectStates"][0]["AttachedSnapPoints"].as_array().unwrap().len(), 16 + 3);
}

#[test]
fn a_head_start_flags_the_boxes_where_its_workers_begin_and_has_a_key() {
    let starts = "[[side.head_start]]\nname = \"Pupil\"\nlevels = { red = 1, blue = 2 }\nscrap = \"G G G G G\"\n\
                  [[side.head_start]]\nname = \"Guest\"\nscrap = \"R\"\n";
    let pdf = Project::with(&format!("{SMALL}{starts}")).pdf("");
    let page = &pdf.pages[1];
    let [key, red, blue] = [2, 0, 1].map(|index| places(page, "A")[index]);
    let is_beside = |flag: Point, number| places(page, number).iter().any(|tab| tab.distance(flag) < 6.0);
    assert!(red.x < 30.0 && is_beside(red, "1") && blue.x > 180.0 && is_beside(blue, "2"));
    assert!((places(page, "Pupil")[0].y - key.y).abs() < 1.0);
    // The second has only scrap, and so no flag.
    assert_eq!((places(page, "A").len(), places(page, "B").len()), (3, 0));
    for words in ["HEAD STARTS", "and take this scrap: 5×", "Begin with this scrap:"] {
        assert!(page.text().contains(words), "{words} is not in {}", page.text());
    }
}
