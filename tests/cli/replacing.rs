//! What an output may replace, and what goes into a gradebook.

use std::fs;

use bstr::ByteSlice;

use crate::archives::zip;
use crate::support::*;

const ROSTER: &str = "id,name,score\n007,Ada,\n8,Bo,\n";
const GRADE: &str = "grade c -p p.txt --roster r.csv";

fn class() -> Folder {
    Folder::with(&[("c/Ada.txt", GOOD), ("c/Bo.txt", BAD), ("p.txt", PUZZLE), ("r.csv", ROSTER)])
}

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path(name)).unwrap()
}

fn workbook(rows: &str) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, rows.lines().map(|it| it.split(','))).unwrap();
    book.save_to_buffer().unwrap()
}

/// The run stops with these words, and leaves the folder as it was.
#[track_caller]
fn refuses(folder: &Folder, args: &str, name: &str, words: &str) {
    let before = (folder.list(""), bytes(folder, name));
    folder.run(&format!("{args} {name}")).exits(2).tells(words);
    assert!((folder.list(""), bytes(folder, name)) == before, "{args} {name}");
}

#[test]
fn every_output_replaces_its_own_earlier_self_or_an_empty_file() {
    let folder = class();
    folder.write("c/Cy.txt", "?");
    let outputs = "-o a.csv -o a.txt -o a.html -o a.jsonl -o a.xml -o a.summary --gradebook g.csv \
        --corrections-template t.csv";
    ["a.csv", "g.csv", "t.csv", "f.zip", "f.pdf"].iter().for_each(|name| folder.write(name, ""));
    for args in [
        &format!("{GRADE} {outputs} --feedback f.zip"),
        &format!("{GRADE} {outputs} --feedback f.pdf --delimiter ; --wording plain"),
        "grade c/Ada.txt -o a.json",
        "c --explain --hint --grids -o a.csv -o a.txt -o a.html -o a.jsonl",
    ] {
        for _ in 0..2 {
            assert_ne!(folder.run(args).code, Some(2), "{args}");
        }
    }
    assert!(!folder.list("").iter().any(|name| name.ends_with(".bak")));
}

#[test]
fn a_report_is_ours_whatever_numbers_its_students_are_called() {
    let folder = Folder::new();
    for number in 1..=90 {
        folder.write(format!("c/{number}.txt"), BAD);
        folder.write(format!("c/x {number} 1 2 3 4 5 6 7 8.txt"), "1,2,3");
    }
    for _ in 0..2 {
        folder.run("grade c -o a.txt -o a.summary").exits(0).prints("Needs a look (90)");
        folder.run("c -o b.txt").exits(1);
    }
}

#[test]
fn any_other_file_needs_force() {
    let folder = class();
    folder.run("assign --into w --copies 1").exits(0);
    folder.run(&format!("{GRADE} -o own.csv -o own.txt --feedback own.pdf")).exits(0);
    folder.run(&format!("{GRADE} --feedback own.zip")).exits(0);
    let with_a_change = bytes(&folder, "own.zip").replace("Ada.txt", "Eve.txt");
    let with_a_column = folder.read("own.csv").replacen('\n', ",my notes\n", 1);
    let with_notes = [bytes(&folder, "own.pdf"), b"\n1 0 obj\nendobj\nstartxref\n0\n%%EOF".into()];
    for (option, name, content) in [
        ("--feedback", "x.zip", zip(&[("Ada.txt", GOOD)])),
        ("--feedback", "x.zip", with_a_change),
        ("--feedback", "x.pdf", bytes(&folder, "w/key.pdf")),
        ("--feedback", "x.pdf", bytes(&folder, "w/worksheets.pdf")),
        ("--feedback", "x.pdf", with_notes.concat()),
        ("-o", "x.txt", "1,2,3\nThat is as far as I got.".into()),
        ("-o", "x.txt", (folder.read("own.txt") + GOOD).into()),
        ("-o", "x.csv", ROSTER.into()),
        ("-o", "x.csv", with_a_column.into()),
        ("-o", "x.csv", bytes(&folder, "w/puzzles.csv")),
        ("-o", "x.html", "<!DOCTYPE html><p>My answer".into()),
        ("--gradebook", "x.xlsx", workbook(ROSTER)),
        ("--gradebook", "x.csv", "id,name,score\n007,Ada,5\n9,Cy,6\n".into()),
        ("--gradebook", "x.csv", "id,name,score,week 2\n007,Ada,5,6\n".into()),
        ("--corrections-template", "x.csv", ROSTER.into()),
    ] {
        folder.write(name, &content);
        refuses(&folder, &format!("{GRADE} -o new.csv {option}"), name, "--force");
        folder.run(&format!("{GRADE} --force {option} {name}")).exits(0);
        assert_ne!(bytes(&folder, name), content);
    }
    folder.write("x.csv", ROSTER);
    refuses(&folder, "c -o", "x.csv", "--force");
}

#[test]
fn not_even_force_replaces_an_input_corrections_or_an_assignment() {
    let folder = class();
    folder.write("t/good.txt", GOOD);
    folder.write("t/notes.txt", "Use these.");
    folder.write("list", "r.csv");
    folder.write("c/Cy.html", "<p>soon");
    folder.write("c.zip", zip(&[("Ada.txt", GOOD)]));
    for (args, name) in [
        ("r.csv -o", "c/../r.csv"),
        ("c -p p.txt -o", "p.txt"),
        ("--files-from list -o", "r.csv"),
        ("c -o", "c/Ada.txt"),
        (". -o", "r.csv"),
        ("grade c -o", "c/Cy.html"),
        ("grade c.zip --feedback", "c.zip"),
        ("grade c --roster r.csv --gradebook", "r.csv"),
        ("grade c --roster r.csv --gradebook", "c/Bo.txt"),
        ("grade c.zip --run true --tests t -o", "t/notes.txt"),
    ] {
        let (start, option) = args.rsplit_once(' ').unwrap();
        refuses(&folder, &format!("{start} --force {option}"), name, "both an input and an output");
    }
    folder.run("c -o a.csv -o ./a.csv").exits(2).tells("twice");
    folder.run("c -o a.pdf").exits(2).tells("must end in");

    folder.run("assign --into w --copies 1").exits(0);
    let template = "id,answer,file,puzzle,score,comment,digest,read,student,review";
    for (content, words) in [
        (bytes(&folder, "w/assignment.toml"), "it is an assignment"),
        ("id,comment\n8,Well tried\n".into(), "your corrections"),
        (format!("{template},mine\n8,,,,5,,,,,,\n").into(), "your corrections"),
        (workbook(&format!("{template}\n8,r1c1=2")), "your corrections"),
    ] {
        for option in ["-o", "--gradebook", "--corrections-template", "--feedback"] {
            let name = if option == "--feedback" { "x.zip" } else { "x.csv" };
            folder.write(name, &content);
            refuses(&folder, &format!("{GRADE} --force {option}"), name, words);
        }
    }
}

#[test]
fn a_gradebook_that_would_lose_a_mark_is_kept_as_a_copy() {
    let folder = class();
    let grade = |earlier: &str| {
        folder.write("g.csv", earlier);
        let run = folder.run(&format!("{GRADE} --gradebook g.csv")).exits(0);
        assert_eq!(folder.read("g.csv"), "id,name,score\n007,Ada,100.00\n8,Bo,0.00\n");
        run
    };
    // As a spreadsheet saves it, and as it was before Bo handed in.
    grade("\u{FEFF}id;name;score\r\n8;Bo;0\r\n7;Ada;100\r\n;;\r\n");
    grade("id,name,score\n007,Ada,100.00\n8,Bo,\n");
    assert_eq!(folder.list(""), ["c", "g.csv", "p.txt", "r.csv"]);

    let edits = ["id,name,score\n8,Bo,50\n", "id,name,score\n8,Bo,0,was ill\n"];
    grade(edits[0]).tells("kept as g.csv.bak");
    grade(edits[1]).tells("kept as g.csv.2.bak");
    assert_eq!([folder.read("g.csv.bak"), folder.read("g.csv.2.bak")], edits);
}

#[test]
fn no_cell_of_a_roster_is_a_formula_in_the_gradebook() {
    let folder = class();
    folder.write(
        "r.csv",
        "=1+1\nid,name,=A1,score\n007,Ada,\"=HYPERLINK(\"\"x\"\")\",\n8,Bo,-,\n9,@Cy,-2.5,\n10,+Di,-2+3,\n11,\tEd,,\n",
    );
    for _ in 0..2 {
        folder.run(&format!("{GRADE} --gradebook g.csv --points 100")).exits(0);
    }
    assert_eq!(
        folder.read("g.csv"),
        "'=1+1\nid,name,'=A1,score\n007,Ada,\"'=HYPERLINK(\"\"x\"\")\",100.00\n8,Bo,-,0.00\n9,'@Cy,-2.5,\n10,'+Di,'-2+3,\n11,'\tEd,,\n"
    );
    assert!(!folder.path("g.csv.bak").exists());
}

#[test]
fn a_change_of_direction_is_in_no_file_name_and_the_sheet_is_still_its_students() {
    let folder = Folder::with(&[("r.csv", "name\nAda\u{202E}exe\nBo\n")]);
    folder.run("assign --into w --roster r.csv").exits(0);
    assert_eq!(folder.list("w/sheets"), ["Ada_exe.xlsx", "Bo.xlsx"]);
    let run = folder.run("grade w/sheets --assignment w -f csv --feedback f").exits(0);
    assert_eq!(run.columns("status"), ["INCOMPLETE", "INCOMPLETE"]);
    assert!(folder.list("f").iter().all(|name| name.is_ascii()));
}

#[test]
fn a_pdf_is_known_by_its_keyword_or_as_the_first_release_wrote_it() {
    let folder = class();
    let mut assign = folder.command("assign --into w --copies 1 --title");
    assert!(assign.arg("Key: stage 2").output().unwrap().status.success());
    folder.run("grade c --feedback w/letters.pdf").exits(0);
    for name in ["key", "letters"] {
        // Spaces keep every offset in the file.
        let mut file = bytes(&folder, &format!("w/{name}.pdf"));
        let start = file.windows(9).position(|it| it == b"/Keywords").unwrap();
        let length = file[start..].iter().position(|&it| it == b')').unwrap() + 1;
        file[start..start + length].fill(b' ');
        folder.write(format!("w/{name}-released.pdf"), file);
    }
    let read = folder.run("w -g *.pdf -f csv").columns("file");
    assert_eq!(read, ["w/forms/Key_ stage 2 - copy 1.pdf", "w/worksheets.pdf"]);

    // A student may have written on it.
    folder.write(
        "again/Bo.pdf",
        [bytes(&folder, "w/letters.pdf"), b"\n% saved again".into()].concat(),
    );
    assert_eq!(folder.run("again -g *.pdf -f csv").columns("status")[0], "INVALID");
}
