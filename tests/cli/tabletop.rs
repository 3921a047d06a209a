//! `diceworks tabletop`

use std::collections::HashSet;

use serde_json::Value;

use crate::project::{Project, SHIPPED, SMALL};
use crate::readers::Picture;

const TWO_SIDES: &str = include_str!("../fixtures/two-sides.toml");

fn save(project: &Project, flags: &str) -> Value {
    let run = project.succeed(&format!("tabletop design.toml {flags}"));
    serde_json::from_str(&project.read(run.out.split_whitespace().nth(1).unwrap())).unwrap()
}

fn all<'a>(objects: &'a Value, kind: &str) -> Vec<&'a Value> {
    objects.as_array().unwrap().iter().filter(|object| object["Name"] == kind).collect()
}

fn boards(save: &Value) -> Vec<&Value> {
    all(&save["ObjectStates"], "Custom_Tile").into_iter().filter(|tile| !snap_points(tile).is_empty()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn snap_points(tile: &Value) -> Vec<[f64; 2]> {
    let points = tile["AttachedSnapPoints"].as_array().unwrap();
    points.iter().map(|point| ["x", "z"].map(|axis| number(&point["Position"][axis]))).collect()
}

fn position(object: &Value) -> [f64; 2] {
    ["posX", "posZ"].map(|axis| number(&object["Transform"][axis]))
}

fn picture(project: &Project, tile: &Value) -> Picture {
    let name = tile["CustomImage"]["ImageURL"].as_str().unwrap().rsplit('/').next().unwrap();
    Picture::from_png(&project.bytes(&format!("output/{name}"))).0
}

#[test]
fn the_table_has_pieces_for_the_largest_side_and_workers_on_start() {
    let project = Project::with(TWO_SIDES);
    let save = save(&project, "");
    let (objects, boards) = (&save["ObjectStates"], boards(&save));
    assert_eq!((boards.len(), all(objects, "Custom_Tile").len()), (4, 5));
    assert!(
        boards.iter().all(|board| board["Nickname"] == "Workshop" && board["States"]["2"]["Nickname"] == "Factory")
    );
    let dice = all(objects, "Bag").into_iter().map(|bag| all(&bag["ContainedObjects"], "Die_6").len());
    assert_eq!(dice.collect::<Vec<_>>(), [20; 4]);

    let pawns = all(objects, "PlayerPawn");
    assert_eq!(
        pawns.iter().map(|pawn| number(&pawn["MaterialIndex"])).collect::<Vec<_>>(),
        [1.0, 4.0, 5.0, 3.0].repeat(4)
    );
    for (board, pawns) in boards.iter().zip(pawns.chunks(4)) {
        let scale = number(&board["Transform"]["scaleX"]) * number(&board["Transform"]["rotY"]).to_radians().cos();
        let (points, [x, z]) = (snap_points(board), position(board));
        let lowest = points.iter().map(|point| point[1]).fold(f64::MIN, f64::max);
        let stands_on = |pawn: &Value, point: &[f64; 2]| {
            (position(pawn)[0] - x - scale * point[0]).hypot(position(pawn)[1] - z - scale * point[1]) < 0.01
        };
        let on_start = |pawn: &&Value| points.iter().any(|point| point[1] == lowest && stands_on(pawn, point));
        assert_eq!(pawns.iter().map(on_start).collect::<Vec<_>>(), [true, true, true, false]);
    }
    let text = save.to_string();
    let ids: Vec<&str> = text.split("\"GUID\":").skip(1).map(|rest| &rest[..8]).collect();
    assert_eq!([ids.len(), ids.iter().collect::<HashSet<_>>().len()], [8 + 1 + 16 + 4 + 80; 2]);
}

#[test]
fn snap_points_lie_on_the_slots_of_the_picture() {
    let board = |design: &str| {
        let project = Project::with(design);
        let save = save(&project, "");
        (snap_points(boards(&save)[0]), picture(&project, boards(&save)[0]))
    };
    let ((points, before), (_, after)) = (board(SMALL), board(&SMALL.replace("R1 R6 G", "R4 R6 G")));
    assert_eq!(points.len(), 18 + 3);
    // Only one slot differs, at the top left, so a mirrored or shifted point would miss it.
    let changed = (0..before.pixels.len()).filter(|&index| before.pixels[index] != after.pixels[index]);
    let (xs, ys): (Vec<usize>, Vec<usize>) = changed.map(|index| (index % before.width, index / before.width)).unzip();
    let [x, y] = [xs, ys].map(|mut all| {
        all.sort_unstable();
        all[all.len() / 2] as f64
    });
    let half = before.height() as f64 / 2.0;
    let expected = [(before.width as f64 / 2.0 - x) / half, (y - half) / half];
    let near = points.iter().filter(|point| (point[0] - expected[0]).hypot(point[1] - expected[1]) < 0.03);
    assert_eq!(near.count(), 1, "{expected:?} {points:?}");
}

#[test]
fn eight_huge_boards_stay_on_the_table_and_apart() {
    let project = Project::with(
        &include_str!("../fixtures/format-1/boards/giant.toml").replace("max_players = 3", "max_players = 8"),
    );
    let save = save(&project, "");
    let boards = boards(&save);
    let picture = picture(&project, boards[0]);
    assert!(boards.len() == 8 && picture.width < 4096 && picture.width >= picture.height());
    let depth = 2.0 * number(&boards[0]["Transform"]["scaleZ"]);
    let width = depth * picture.width as f64 / picture.height() as f64;
    for (index, [x, z]) in boards.iter().map(|board| position(board)).enumerate() {
        assert!(x.abs() + width / 2.0 < 27.5 && z.abs() + depth / 2.0 < 17.5);
        assert!(boards[..index].iter().all(|other| (position(other)[0] - x).abs() > width || position(other)[1] != z));
    }
}

#[test]
fn addresses_name_the_pictures_and_change_with_them() {
    let project = Project::with(&SMALL.replace("Café Works", "Кости [b]"));
    let address = |flags| boards(&save(&project, flags))[0]["CustomImage"]["ImageURL"].as_str().unwrap().to_owned();
    let hosted = address("--base-url https://example.com/my%20game");
    assert!(hosted.starts_with("https://example.com/my%20game/%D0%BA") && hosted.is_ascii(), "{hosted}");
    let local = address("-o no#1");
    assert!(local.starts_with("file:///") && local.contains("/no%231/%D0%BA"), "{local}");
    assert_eq!(save(&project, "")["SaveName"], "Кости (b)");
    project.edit("design.toml", "\"R R\"", "\"R R6\"");
    assert_ne!(address("--base-url https://example.com/my%20game/"), hosted);
}

#[test]
fn a_bad_address_or_design_writes_nothing() {
    let project = Project::with(SHIPPED);
    for address in ["example.com/game", "https://", "https://example.com/?dl=1", "https://example.com/index.html"] {
        let run = project.run(&format!("tabletop design.toml --base-url {address}"));
        assert!(run.code == Some(2) && run.err.contains("address of a folder"), "{run:?}");
    }
    for (page, fix) in [
        ("https://drive.google.com/drive/folders/1aB", "Google Drive opens a page"),
        ("https://WWW.Dropbox.com/scl/fo/a/b?rlkey=c", "Cloud Manager"),
        ("https://github.com/me/game/tree/main/art", "https://raw.githubusercontent.com/me/game/main/art/"),
    ] {
        let run = project.run(&format!("tabletop design.toml --base-url {page}"));
        assert!(run.code == Some(2) && run.err.contains(fix), "{run:?}");
    }
    project.write("design.toml", SMALL.replace("R=R", "R7"));
    assert_eq!((project.run("tabletop design.toml").code, project.list("").len()), (Some(1), 1));
}
