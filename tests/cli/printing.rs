//! What is printed, as other programs see it.

use crate::support::*;

#[test]
#[ignore = "needs pdftotext and zbarimg"]
fn a_worksheet_has_real_text_and_a_code_but_no_solution() {
    let folder =
        Folder::with(&[("r.csv", "name,id\nZoë Łoś,1\nДмитрий,2\n\u{31350}\u{31351},s3\n")]);
    folder
        .run("assign --into w --seed 1 --roster r.csv --count 2 --paper letter --title Wk")
        .exits(0)
        .tells("no font on this computer can print");
    folder.shell("pdfinfo w/worksheets.pdf").prints("612 x 792").prints("Pages:           6");
    for (page, name) in [(1, "Zoë Łoś"), (4, "Дмитрий"), (5, "s3")] {
        let text = folder
            .shell(&format!("pdftotext -layout -f {page} -l {page} w/worksheets.pdf -"))
            .prints(name)
            .stdout;
        let grid = text.split_once("once.").unwrap().1.split_once("Copy").unwrap().0;
        let givens = folder.table("w/puzzles.csv")[page - 1]["givens"].replace('.', "");
        assert_eq!(String::from_iter(grid.split_whitespace()), givens);
    }
    let file: toml::Table = folder.read("w/assignment.toml").parse().unwrap();
    let code = folder.shell(
        "pdftoppm -f 4 -l 4 -r 100 -singlefile w/worksheets.pdf p && zbarimg -q --raw p.ppm",
    );
    assert_eq!(code.stdout, format!("SUDOKU-CHECK:1:{}:2:2\n", file["id"].as_str().unwrap()));
}

#[test]
#[ignore = "needs pdftotext"]
fn short_letters_share_a_page_and_name_nobody_else() {
    let folder = Folder::with_fixtures();
    folder.write("fix.csv", format!("id,comment\ns01,{}\n", "Well done. ".repeat(600)));
    let grade = "grade fixtures/homework/answers --assignment fixtures/homework --feedback out.pdf";
    folder.run(grade).exits(0);
    let text = folder.shell("pdftotext out.pdf -").stdout;
    assert_eq!(text.matches('\x0C').count(), 1);
    let [_, ada, ben, chloe] = Vec::from_iter(text.split("Feedback: "))[..] else {
        panic!("{text}")
    };
    assert!(ada.contains("Score: 10.00 of 10.00") && chloe.contains("Hint: Look at row 6"));
    assert!(ben.contains("Not scored yet") && !ben.contains("Ada"));

    folder.run(&format!("{grade} --corrections fix.csv")).exits(0);
    assert_eq!(folder.shell("pdftotext out.pdf -").stdout.matches("done").count(), 600);
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_killers_spreadsheet_survives_libreoffice() {
    let folder = Folder::with_fixtures();
    let digits =
        folder.read("fixtures/killer/right.txt").replace(|c: char| !c.is_ascii_digit(), "");
    let begun = format!("givens = '{}{}'\n", &digits[..20], ".".repeat(61));
    folder.write("p.toml", begun + &folder.read("fixtures/killer/puzzle.toml"));
    folder.run("assign --into w --seed 1 --copies 2 -p p.toml").exits(0);
    for (copy, kind) in [(1, "xlsx"), (2, "ods")] {
        let convert = format!(
            "HOME=$PWD localc --headless --convert-to {kind} --outdir in w/sheets/*{copy}.xlsx"
        );
        folder.shell(&convert).exits(0);
    }
    assert_eq!(folder.run("in -f csv").columns("status"), ["INCOMPLETE"; 2]);
}

#[test]
#[ignore = "needs pdftoppm, and fonts for Chinese, Korean, Hindi and emoji"]
fn names_are_printed_in_the_systems_fonts() {
    let names = ["李", "明", "김민준", "प्रिया", "👍🏽", "\u{378}"];
    let pages = names.map(|name| {
        let folder = Folder::with(&[("r.csv", &format!("name\nAnn {name}\n"))]);
        let run = folder.run("assign --into w --seed 1 --roster r.csv --size 4").exits(0);
        assert_eq!(run.stderr.contains("no font"), name == "\u{378}", "{name}");
        folder.shell("pdftoppm -r 72 -gray -W 300 -H 120 w/worksheets.pdf | cksum").stdout
    });
    // A box or a gap would be the same for each.
    assert_eq!(std::collections::HashSet::<_>::from_iter(&pages).len(), names.len());
}
