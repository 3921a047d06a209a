use super::*;
use crate::design::PrintChoices;
use crate::design::load::Loaded;
use crate::graphics::geom::Rect;
use crate::graphics::scene::Node;
use crate::print::build::prepare;
use crate::print::pages::Part;

#[test]
fn a_slots_region_follows_it_onto_any_sheet() {
    let loaded = Loaded::built_in();
    let cases = [
        PrintChoices { copies: Some(2), ..Default::default() },
        PrintChoices { layout: Some(Layout::Duplex), back_offset: Some(Vec2::new(3.0, -2.0)), ..Default::default() },
        PrintChoices { press: Some(true), upright: Some(true), ..Default::default() },
        PrintChoices { tile: Some(true), paper: Paper::custom(148.0, 210.0), ..Default::default() },
    ];
    for choices in cases {
        let job = prepare(&loaded, &choices).0.unwrap();
        let board = job.pages.iter().find(|page| page.role == Role::Board(1)).unwrap();
        let is_slot = |part: Part| matches!(part, Part::Slot(_));
        let mut found = 0;
        for placement in &board.placements {
            let leaves = job.document.sheets[placement.sheet].art.leaves();
            let shapes = leaves.iter().filter(|leaf| matches!(leaf.node, Node::Shape { .. }));
            let drawn: Vec<Rect> = shapes.map(|leaf| leaf.transform.transform_rect_bbox(leaf.node.bounds())).collect();
            let slots = board.page.regions.iter().filter(|region| is_slot(region.part));
            let on_sheet = slots.filter(|slot| placement.piece.contains(slot.rect.center()));
            for slot in on_sheet.map(|slot| slot.moved(placement.transform)) {
                let is_it = |shape: &Rect| {
                    shape.center().distance(slot.rect.center()) < 0.01
                        && (shape.width() - slot.rect.width()).abs() < 1.0
                };
                assert!(drawn.iter().any(is_it), "{slot:?} with {choices:?}");
                found += 1;
            }
        }
        assert!(found > 20 && found == board.page.regions.iter().filter(|region| is_slot(region.part)).count());
    }
}

#[test]
fn a_page_that_overflows_is_refused_or_tiled_or_left_out_but_never_clipped() {
    let loaded = Loaded::built_in();
    let outcome = |role: Role, layout: Layout| {
        let options = PrintOptions { layout, ..PrintOptions::default() };
        let painter = Painter::new(loaded.sound().unwrap(), options.ink);
        let page = Page::blank(options.paper.printable() + Size::new(1.0, 0.0));
        let sheets = impose(&painter, vec![(role, page)], &options).sheets.len();
        (sheets, painter.into_problems().first().map(|problem| problem.code))
    };
    assert_eq!(outcome(Role::Board(0), Layout::Single), (0, Some(Code::BoardDoesNotFit)));
    assert_eq!(outcome(Role::Workers, Layout::Single), (2, None));
    assert_eq!(outcome(Role::Workers, Layout::Duplex), (0, Some(Code::TightFit)));
}
