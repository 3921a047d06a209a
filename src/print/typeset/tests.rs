use super::*;
use crate::design::problem::Site;
use crate::graphics::font::OwnFaces;
use crate::graphics::scene::{Canvas, Node};

fn styled(text: &Text) -> Paragraph {
    Paragraph::new(&Fonts::new(&OwnFaces::default()), text, Style::new(Weight::Regular, 10.0, Paint::BLACK))
}

fn paragraph(text: &str) -> Paragraph {
    styled(&Text::plain(text, Site::Design))
}

fn lines(block: &TextBlock) -> Vec<String> {
    block.lines.iter().map(|(runs, _)| runs.iter().map(|set| set.run.text()).collect()).collect()
}

#[test]
fn wrapping_keeps_every_word_and_stays_within_the_width() {
    let text = "Everyone grabs at once, with one hand, one die at a time, until the pool is empty.";
    for width in [20.0, 33.0, 60.0, 200.0] {
        let block = paragraph(text).set(10.0, width);
        assert_eq!(lines(&block).join(" "), text);
        assert!(block.width <= width);
    }
}

#[test]
fn a_word_wider_than_the_frame_does_not_fit() {
    assert!(paragraph("Electromagnetism").fit(Size::new(12.0, 50.0), SMALLEST).is_none());
    assert!(paragraph("Electromagnetism").fit(Size::new(22.0, 50.0), SMALLEST).is_some());
}

#[test]
fn a_soft_hyphen_shows_only_where_a_line_ends() {
    let soft = paragraph("Höch\u{ad}druck\u{ad}dampf\u{ad}maschine\u{ad}");
    assert_eq!(soft.width(), paragraph("Höchdruckdampfmaschine").width());
    assert_eq!(lines(&soft.set(10.0, 100.0)), ["Höchdruckdampfmaschine"]);
    assert_eq!(lines(&soft.set(10.0, 30.0)), ["Höchdruckdampf-", "maschine"]);
    let room_for_all_but_the_hyphen = paragraph("Höchdruckdampf").width() + 0.1;
    assert_eq!(lines(&soft.set(10.0, room_for_all_but_the_hyphen)), ["Höchdruck-", "dampfmaschine"]);
    let room_for_a_word = paragraph("taxi").width() + 0.01;
    assert_eq!(lines(&paragraph("t\u{ad}ax\u{ad}i taxi").set(10.0, room_for_a_word)), ["taxi", "taxi"]);
}

#[test]
fn a_line_break_is_kept_unless_the_frame_has_no_room_for_it() {
    assert_eq!(lines(&paragraph("One \n\n†Two\nThree four").set(10.0, 100.0)), ["One", "", "†Two", "Three four"]);
    let fitted = |height| paragraph("Steam\nEngine").fit(Size::new(50.0, height), SMALLEST).unwrap();
    assert_eq!((lines(&fitted(7.0)), fitted(7.0).lost_line_breaks), (vec!["Steam".into(), "Engine".into()], false));
    assert_eq!((lines(&fitted(4.0)), fitted(4.0).lost_line_breaks), (vec!["Steam Engine".into()], true));
}

#[test]
fn italic_leans_to_the_right_from_its_baseline() {
    let drawn = |emphasis| {
        let mut text = Text::figure("l");
        text.runs[0].1 = emphasis;
        let block = styled(&text).set(10.0, 50.0);
        Canvas::draw(|canvas| _ = block.draw_from(canvas, 5.0, 20.0)).nodes[0].clone()
    };
    let (Node::Text(upright), Node::Group { transform, .. }) = (drawn(Emphasis::Plain), drawn(Emphasis::Italic)) else {
        panic!()
    };
    assert_eq!(transform.translation().to_point(), upright.origin);
    assert!((transform * kurbo::Point::new(0.0, -1.0)).x > upright.origin.x + 0.1);
}
