//! `import` and `export`.

use std::io::{Cursor, Write};

use crate::project::{Project, SMALL, in_repository};

const SHEET: &str = "\
Side,Color,Track,Level,Box name,Dice,Adds
Attic,red,Stove,1,Grate,R R,2
Attic,red,Stove,2,Flue,R=R,2
Attic,red,Stove,3,Café au lait,R R R,3
Attic,green,Kite,1,Spar,G1,1
Attic,green,Kite,2,Tail,G2 G3,R G
Attic,blue,Sled,1,Rope,B,2
Attic,blue,Sled,2,Runner,B=B R,2
";

/// The small design with only this sheet's sides, and what was said.
fn imported(name: &str, sheet: impl AsRef<[u8]>) -> (String, String) {
    let project = Project::with(SMALL);
    project.write(name, sheet);
    let run = project.succeed(&format!("import {name} design.toml --only --write"));
    (project.read("design.toml"), run.out)
}

fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx(sheet: &str) -> Vec<u8> {
    xlsx_merging(sheet, &[])
}

/// Its first cell is B3, and a formula has no saved result.
fn xlsx_merging(sheet: &str, merged: &[&str]) -> Vec<u8> {
    let row = |(line, number): (&str, usize)| {
        let cell = |(text, column): (&str, char)| match text.parse::<f64>() {
            Ok(_) => format!("<c r='{column}{number}'><v>{text}</v></c>"),
            Err(_) if text.starts_with('=') => format!("<c r='{column}{number}'><f>{}</f><v/></c>", &text[1..]),
            Err(_) => format!("<c r='{column}{number}' t='inlineStr'><is><t>{text}</t></is></c>"),
        };
        format!("<row r='{number}'>{}</row>", line.split(',').zip('B'..).map(cell).collect::<String>())
    };
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='r' Type='{kind}' Target='{target}'/></Relationships>")
    };
    let rows: String = sheet.lines().zip(3..).map(row).collect();
    let merged: String = merged.iter().map(|area| format!("<mergeCell ref='{area}'/>")).collect();
    zipped(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='Sheet1' sheetId='1' r:id='r'/></sheets></workbook>".into()),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData><mergeCells>{merged}</mergeCells></worksheet>"),
        ),
    ])
}

fn ods(sheet: &str) -> Vec<u8> {
    let cell =
        |text: &str| format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>");
    let row =
        |line: &str| format!("<table:table-row>{}</table:table-row>", line.split(',').map(cell).collect::<String>());
    let table =
        format!("<table:table table:name='Boards'>{}</table:table>", sheet.lines().map(row).collect::<String>());
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        ("content.xml", format!("<office:document-content>{table}</office:document-content>")),
    ])
}

#[test]
fn a_sheet_goes_to_a_printed_board_with_no_edit() {
    let project = Project::empty();
    project.write("attic.csv", SHEET);
    let shown = project.succeed("import attic.csv").out;
    assert!(shown.contains("Side Attic: added") && shown.contains("the red worker adds 2 dice on Start"), "{shown}");
    assert_eq!(project.list("."), ["attic.csv"]);
    assert!(!project.succeed("import attic.csv --only -o design.toml").err.contains("rate-never-reached"));
    assert!(project.read("design.toml").contains("contribute = [1, 1, \"R G\"]"));
    let board = project.pdf("").pages[1].text();
    assert!(board.contains("Café au lait") && board.contains("Runner"), "{board}");
}

#[test]
fn a_sheet_as_people_save_it_gives_the_same_design() {
    let clean = imported("attic.csv", SHEET).0;
    let (header, rows) = SHEET.split_once('\n').unwrap();
    let utf16 = format!("\u{feff}{}", SHEET.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let merged = rows
        .lines()
        .map(|row| if row.contains(",1,") { row.into() } else { format!(",,,{}", row.splitn(4, ',').last().unwrap()) });
    let mut downward: Vec<&str> = rows.lines().collect();
    downward.chunk_by_mut(|one, other| one[..9] == other[..9]).for_each(<[&str]>::reverse);
    let saved: [(&str, Vec<u8>); 9] = [
        ("excel.csv", SHEET.replace(',', ";").replace('\n', "\r\n").chars().map(|c| c as u8).collect()),
        ("unicode.txt", utf16),
        ("titled.csv", format!("\u{feff}My boards,,\n\n,,,\n{}\n\n{rows},,,,,,\n", header.to_uppercase()).into()),
        ("merged.csv", format!("{header}\n{}", merged.collect::<Vec<_>>().join("\r")).into()),
        ("downward.csv", format!("{header}\n{}", downward.join("\n")).into()),
        (
            "decimal.tsv",
            SHEET
                .replace(',', "\t")
                .replace("\t2\n", "\t2,00\n")
                .replace("red", " R ")
                .replace("G2 G3", "g2, g3")
                .into(),
        ),
        ("unnumbered.csv", SHEET.replace("Level", "Cost").into()),
        ("book.xlsx", xlsx(SHEET)),
        ("book.ods", ods(SHEET)),
    ];
    for (name, bytes) in saved {
        assert_eq!(imported(name, bytes).0, clean, "{name}");
    }
}

#[test]
fn what_is_assumed_or_ignored_is_said() {
    let (design, said) = imported("my_loft.csv", "Colour,Slots,Cost\nR,R R,3\n,R=R,4\nG,G1,1\nB,B,2");
    assert!(design.contains("name = \"My loft\"") && design.contains("label = \"Green\"") && design.contains("[4, 3]"));
    for words in
        ["named after its file", "green track is named after its color", "own scrap rates", "\"Cost\"", "adds 1 die"]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn an_export_comes_back_as_it_was_and_never_runs() {
    let laboratory = std::fs::read_to_string(in_repository("boards/laboratory.toml")).unwrap();
    let names = ["=1+2", "-x", "@a", "007", "'=a", "a;=b", "TRUE", "3-4", "-", "Two\\nlines", "'tis"];
    let named = names.map(|name| format!("{{ dice = \"r\", name = \"{name}\" }}")).join(", ");
    let odd = SMALL.replacen("boxes = [", &format!("boxes = [{named}, "), 1).replace('\n', "\r\n");
    for design in [laboratory, odd] {
        let project = Project::with(&design);
        project.succeed("export design.toml -o sides.csv");
        let sheet = project.read("sides.csv");
        assert!(
            !sheet.split([',', ';', '\n']).any(|cell| cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']))
        );
        project.succeed("import sides.csv design.toml -o same.toml");
        assert_eq!(project.read("same.toml"), design);
        project.write("other.toml", design.replace("\nname = \"", "\nname = \"Other "));
        project.succeed("import sides.csv other.toml --only --write");
        project.succeed("export other.toml -o again.csv");
        assert_eq!(project.read("again.csv"), sheet);
    }
}

#[test]
fn a_side_keeps_what_the_sheet_has_no_column_for() {
    let project =
        Project::with(&imported("attic.csv", SHEET).0.replace("\"Flue\" },", "\"Flue\", locked = true }, # mine"));
    let before = project.read("design.toml");
    project.write(
        "less.csv",
        "Side,Color,Dice\nattic,red,R6\n,,R R\n,,R=R\n,,R R R\n,green,G1\n,,G2 G3\n,blue,B\n,,B=B G",
    );
    project.succeed("import less.csv design.toml --write");
    let expected = before.replace("  { dice = \"R R\",", "  \"R6\",\n  { dice = \"R R\",").replace("B=B R", "B=B G");
    assert_eq!(project.read("design.toml"), expected);
}

#[test]
fn a_lock_a_comment_and_an_emblem_go_with_what_is_moved_recolored_or_renamed() {
    let own = imported("attic.csv", SHEET).0.replace("\"Flue\" },", "\"Flue\", locked = true }, # mine");
    let project = Project::with(&own.replace("label = \"Stove\"", "label = \"Stove\"\nemblem = \"engine\""));
    let sheet = SHEET.replace("Stove,2", "Stove,4").replace("Stove,3", "Stove,2").replace("Stove,4", "Stove,3");
    let sheet = sheet.replace("red,Stove", "green,Stove").replace("green,Kite", "red,Kite").replace("Attic", "Loft");
    project.write("new.csv", sheet);
    project.succeed("import new.csv design.toml --only --write");
    let design = project.read("design.toml");
    assert!(design.contains("color = \"green\"\nlabel = \"Stove\"\nemblem = \"engine\""), "{design}");
    assert!(design.contains("au lait\" },\n  { dice = \"R=R\", name = \"Flue\", locked = true }, # mine"), "{design}");
    assert!(design.contains("name = \"Loft\"") && !design.contains("Attic"), "{design}");
}

#[test]
fn the_top_row_keeps_its_numbers_when_one_box_goes_and_another_comes() {
    let sheet = |[first, second, third]: [&str; 3]| {
        format!(
            "Side,Color,Name,Dice,Adds,Scrap rate\nAttic,red,{first},1,4\nAttic,red,{second},2,3\nAttic,red,{third},3,2\n\
             Attic,green,Spar,G,1,\nAttic,blue,Rope,B,1,\n"
        )
    };
    let project = Project::with(&imported("old.csv", sheet(["Grate,R", "Flue,R=R", "Pot,R R R"])).0);
    project.write("new.csv", sheet(["Flue,R=R", "Pot,R R R", "Lid,R6 G6"]));
    project.succeed("import new.csv design.toml --write");
    let design = project.read("design.toml");
    assert!(design.contains("scrap_rate = [4, 4, 3, 2]") && design.contains("contribute = [1, 1, 2, 3]"), "{design}");
}

#[test]
fn a_label_outweighs_a_color_and_its_dice() {
    let own = imported("attic.csv", SHEET).0;
    let project = Project::with(&own.replace("label = \"Stove\"", "label = \"Stove\"\nemblem = \"engine\""));
    let sheet = "Side,Color,Track,Dice\nAttic,blue,Stove,B B\n,,,B=B\n,,,B B B\n,green,Kite,G1\n,red,Sled,R\n,,,R=R";
    project.write("new.csv", sheet);
    project.succeed("import new.csv design.toml --write");
    let design = project.read("design.toml");
    assert!(design.contains("color = \"blue\"\nlabel = \"Stove\"\nemblem = \"engine\""), "{design}");
    assert!(design.contains("{ dice = \"B=B\", name = \"Flue\" }"), "{design}");
}

#[test]
fn a_merged_cell_counts_on_each_of_its_rows_and_a_rate_lasts_until_any_track_gives_another() {
    let sheet = |[adds, bonus]: [&str; 2]| {
        format!(
            "Side,Color,Box,Dice,Adds,Bonus,Scrap rate,To win\nAttic,,,,,,,2\n,R,0,,3,,4\n,R,1,R,{adds},G\n\
             ,R,2,R R,{adds},{bonus}\n,R,3,R=R,{adds}\n,G,1,G,{adds},,3\n,G,2,G G,{adds}\n,G,3,G=G,{adds},,2\n,B,1,B,{adds}"
        )
    };
    let full = imported("attic.csv", sheet(["3", "G"])).0;
    assert!(full.contains("tracks_to_win = 2\nscrap_rate = [4, 3, 3, 2]"), "{full}");
    assert_eq!(imported("attic.xlsx", xlsx_merging(&sheet(["", ""]), &["F5:F12", "G6:G7"])).0, full);
}

#[test]
fn what_a_sheet_leaves_out_or_would_spoil_is_named() {
    let own = imported("attic.csv", SHEET).0;
    let project = Project::with(&own);
    project.write("new.csv", "Side,Color,Name,Dice,Adds\nAttic,red,Idea,,2\n,,,R\n,green,,G\n,blue,,B");
    let said = project.succeed("import new.csv design.toml").out;
    assert!(said.contains("row 2, column C (Name) was ignored") && said.contains("green track has no Adds"), "{said}");

    project.write("design.toml", format!("{own}\n[[side.head_start]]\nname = 'Kid'\nlevels = 1\n"));
    let run = project.run("import new.csv design.toml");
    assert!(run.code == Some(1) && run.err.contains("`levels = 1` in a head start would be wrong"), "{run:#?}");
}

#[test]
fn the_built_in_design_is_never_written_over_one_of_the_users() {
    let project = Project::with(SMALL);
    project.write("attic.csv", SHEET);
    for command in ["import attic.csv --only", "compose --name Loft"] {
        let run = project.run(&format!("{command} -o design.toml"));
        assert!(run.code == Some(2) && run.err.contains("`design.toml --write`"), "{run:#?}");
        assert_eq!(project.read("design.toml"), SMALL);
    }
}

#[test]
fn a_bad_cell_is_refused_by_its_row_and_column() {
    let cases = [
        ("G2 G3", "G2 G7", "row 6, column F (Dice): ", "1 to 6"),
        (
            "Attic,blue,Sled,1",
            "\n\nAttic,bleu,Sled,1",
            "row 9, column B (Color): \"bleu\"",
            "red, green, blue or yellow",
        ),
        ("B=B R", "B=B Y", "row 8, column F (Dice): this box asks for a yellow die", "yellow track"),
        ("Sled,2", "Sled,1", "row 8, column D (Box): row 7 is box 1", "another number"),
        ("Sled,2", "Sled,3", "row 8, column F (Dice): the blue track has no box 2", "add a row"),
        ("Kite,2", "Kyte,2", "row 6, column C (Track): this is \"Kyte\"", "the same"),
        ("G1,1", "G1,1.5", "row 5, column G (Adds): \"1.5\"", "such as 2"),
        ("R R,2", "R, R,2", "row 2: it has more cells", "quotes"),
        ("Rope", "שלום", "row 7, column E (Name): ", "help"),
        ("Dice", "Needs", "no row of this spreadsheet has the headings", "Color, Track"),
    ];
    let project = Project::with(SMALL);
    for (good, bad, cause, fix) in cases {
        project.write("bad.csv", SHEET.replacen(good, bad, 1));
        let run = project.run("import bad.csv design.toml --write");
        assert!(
            run.code == Some(1) && run.err.contains(&format!("bad.csv: {cause}")) && run.err.contains(fix),
            "{run:#?}"
        );
    }
    let too_much = [
        ("huge.csv", vec![b','; 6 << 20], "5 MiB"),
        ("long.csv", format!("Color,Dice\n{}", "R,R\n".repeat(30_000)).into(), "20000 rows"),
        ("cut.xlsx", xlsx(SHEET)[..400].into(), "export it again"),
        ("book.xlsx", xlsx(&SHEET.replace("G1,", "G9,")), "row 7, column G (Dice)"),
        ("script.xlsx", xlsx(&SHEET.replace("Spar", "=F4")), "row 7, column F (Name): this cell holds a formula with"),
        ("lone.csv", "Side,Color,Dice,To win\n,,,2\nA,R,R".into(), "row 2, column D (To win): this is for a side"),
        ("start.csv", "Color,Box,Dice,Bonus\nR,Start,,G".into(), "row 2, column D (Bonus): Start has no bonus"),
    ];
    for (name, bytes, words) in too_much {
        project.write(name, bytes);
        let run = project.run(&format!("import {name} design.toml -o new.toml"));
        assert!(run.code == Some(1) && run.err.contains(words), "{run:#?}");
    }
    assert!(project.read("design.toml") == SMALL && !project.path("new.toml").exists());
}

#[test]
fn any_other_command_points_to_import() {
    let project = Project::empty();
    for (name, bytes, command) in
        [("a.csv", SHEET.into(), "build"), ("a.xlsx", xlsx(SHEET), "tune"), ("a.toml", SHEET.into(), "simulate")]
    {
        project.write(name, bytes);
        let run = project.run(&format!("{command} {name}"));
        assert!(run.code == Some(1) && run.err.contains(&format!("diceworks import {name}")), "{run:#?}");
    }
}
