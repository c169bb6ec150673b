//! Downloads that say whose work is whose by other means than an LMS's file names.

use crate::archives::zip;
use crate::support::*;

fn graded(files: &[(&str, &str)], args: &str) -> Run {
    let folder = Folder::with(&[("c.zip", zip(files)), ("p.txt", PUZZLE.into())]);
    folder.run(format!("grade c.zip -p p.txt -f csv {args}").trim())
}

fn form(table: impl AsRef<[u8]>, args: &str) -> Run {
    let folder = Folder::with(&[("form.csv", table.as_ref()), ("p.txt", PUZZLE.as_bytes())]);
    folder.run(format!("grade form.csv -p p.txt -f csv {args}").trim())
}

#[test]
fn teams_counts_the_latest_version_of_one_assignment_and_never_a_draft() {
    let wrong = &*one_wrong();
    let files = [
        ("w/Entregados/Ada/S3/Bản 1/a.txt", GOOD),
        ("w/Entregados/Ada/S3/Bản 10/a.txt", wrong),
        ("w/Entregados/Bo/S3/Bản 1/a.txt", GOOD),
        ("w/Entregados/Bo/S3/b.txt", wrong),
        ("w/Entregados/Di/Maths/Bản 1/a.txt", GOOD),
        ("w/Borradores/Ada/S3/a.txt", GOOD),
        ("w/Borradores/Cy/S3/a.txt", GOOD),
    ];
    graded(&files, "").exits(2).tells("--task: \"Maths\", \"S3\"");
    graded(&files, "--task S").exits(2).tells("is not one of its assignments");
    let rows = graded(&files, "--task s3").exits(0).columns("id status review");
    assert_eq!([&rows[0], &rows[3]], ["Ada|INVALID|", "Di|MISSING|"]);
    assert!(rows[1].starts_with("Bo|VALID|") && rows[1].contains("order of the attempts"));
    assert_eq!(rows[2], "Cy|MISSING|there is only a draft, which was not marked");

    let unnamed = [("X/Ada/S3/a.txt", wrong), ("Y/Ada/S3/a.txt", GOOD)];
    graded(&unnamed, "--layout teams").exits(2).tells("drafts cannot be told");
    let named = [("Submitted files/Ada/S3/a.txt", wrong), ("Working files/Ada/S3/a.txt", GOOD)];
    assert_eq!(graded(&named, "--layout teams").columns("id status"), ["Ada|INVALID"]);
}

#[test]
fn work_in_a_second_folder_for_a_teams_assignment_holds_back_a_zero() {
    let files =
        ["Ada/S1", "Bo/S1 (1)", "Cy/S10"].map(|it| format!("Submitted files/{it}/Version 1/a.txt"));
    let run = graded(&files.each_ref().map(|it| (&**it, GOOD)), "--task S1 --zero-missing");
    assert_eq!(run.columns("id score"), ["Ada|100.00", "Bo|", "Cy|0.00"]);
}

#[test]
fn an_email_beside_a_wrong_answer_holds_back_the_score() {
    let (wrong, email) =
        (one_wrong(), "Subject: Sudoku\nContent-Transfer-Encoding: base64\n\nMiwxLDU=\n");
    let run = graded(&[("Ada/a.txt", &wrong), ("Ada/final.eml", email), ("Bo/a.txt", GOOD)], "");
    assert_eq!(run.prints("it is an email").columns("id score"), ["Ada|", "Bo|100.00"]);
}

#[test]
fn one_students_numbered_folders_do_not_make_a_class_a_teams_download() {
    for own in ["Ada/x/Version 1/a.txt", "Ada/x/y/Version 1/a.txt", "Ada/x/Week 1/a.txt"] {
        let run = graded(&[(own, GOOD), ("Bo/a.txt", GOOD), ("Cy/x/y/a.txt", GOOD)], "");
        assert_eq!(
            run.tells("a folder per student").columns("id score"),
            ["Ada", "Bo", "Cy"].map(|id| format!("{id}|100.00"))
        );
    }
}

#[test]
fn gradescope_gives_each_submitter_the_groups_result() {
    let list = "---\nsubmission_1:\n  :submitters: &1\n  - :name: Ada\n    :sid: '007'\n  - :name: \"Bo\"\n    \
        :sid:\n    :email: bo@x.org\n  :created_at: !ruby/object:Time\n    utc: 2026-10-05\n  :output: |\n    \
        :name: Nobody\n  :history:\n  - :submitters:\n    - :name: Earlier\n2.pdf:\n  :submitters:\n  - :name: Cy\n\
        submission_3:\n  :submitters:\n  - :name: Di\n";
    let files = |list| {
        [
            ("e/submission_metadata.yml", list),
            ("e/submission_1/a.txt", BAD),
            ("e/submission_1/submission_metadata.yml", "2.pdf: {':submitters': [{':name': Ada}]}"),
            ("e/2.pdf", "%PDF-1.7"),
            ("e/submission_9/a.txt", GOOD),
        ]
    };
    let wanted = [
        "Ada|007|INVALID|",
        "Bo|bo@x.org|INVALID|",
        "Cy|Cy|UNREADABLE|",
        "Di|Di|MISSING|",
        "e/submission_9/a.txt||VALID|",
    ];
    assert_eq!(graded(&files(list), "").columns("student id status same_mistakes"), wanted);
    graded(&files("a: [\n"), "").exits(2).tells("submission_metadata.yml: line 2");
}

#[test]
fn a_forms_last_response_counts_and_one_that_was_rounded_is_never_scored() {
    let (good, wrong) = (good_line(), one_wrong());
    let zeros = format!("{:0<81}", &good[..15]);
    let table = format!(
        "Zeitstempel;Mail;Gitter\n1.10. 9:00;a@x;{good}\n1.10. 9:01;b@x;2,15647E+80\n\n1.10. 9:02;A@x;\"{wrong}\"\n\
         1.10. 9:03;c@x;{zeros}\n1.10. 9:04;d@x;\"{wrong}\"\n1.10. 9:05;d@x;sorry\n1.10. 9:06;;{good}\n"
    );
    let run = form(&table, "").tells("a form's responses").prints("spreadsheet");
    let wanted = [
        "A@x|0.00|form.csv#5",
        "b@x||form.csv#3",
        "c@x||form.csv#6",
        "d@x||form.csv#7",
        "|100.00|form.csv#9",
    ];
    assert_eq!(run.columns("id score file"), wanted);
    assert_eq!(graded(&[("form.csv", &table)], "").stdout, run.stdout);
}

#[test]
fn a_forms_columns_are_named_where_they_are_in_doubt() {
    let (good, wrong) = (good_line(), one_wrong().replace([',', '\n'], ""));
    let table =
        format!("ID,Start time,Email,Name,Desk,Try,Final\n1,9:00,anonymous,,7,{good},{wrong}\n");
    form(&table, "--answer-field final").exits(2).tells("--id-field");
    form(&table, "--id-field desk").exits(2).tells("--answer-field");
    form(&table, "--id-field desk --answer-field last").exits(2).tells("\"Try\", \"Final\"");
    assert_eq!(
        form(&table, "--id-field desk --answer-field final").columns("id status"),
        ["7|INVALID"]
    );
    form(&table, "--id-field desk --layout files").exits(2).tells("only for a form");

    let titles = String::from_iter((1..=9).map(|row| format!(",Row {row}")));
    let rows = String::from_iter(GOOD.lines().map(|row| format!(",{}", row.replace(',', ""))));
    assert_eq!(
        form(format!("Your name{titles}\nAda{rows}\n"), "").columns("id status"),
        ["Ada|VALID"]
    );
    form(format!("Email,Name,Grid\na@x,Ada,{good}\na@x,Bo,{wrong}\n"), "").prints("two students");
}

#[test]
fn a_roster_may_be_a_workbook_with_one_sheet_of_names() {
    let workbook = |sheets: &[&str]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for title in sheets {
            let sheet = workbook.add_worksheet();
            sheet
                .write_column(2, 1, [title, "Ada Amber", "Bo Birch"])
                .unwrap()
                .set_row_hidden(4)
                .unwrap();
        }
        workbook.save_to_buffer().unwrap()
    };
    let folder = Folder::with(&[
        ("one.xlsx", workbook(&["colour", "Name"])),
        ("two.xlsx", workbook(&["Name", "Name"])),
    ]);
    folder.write("c/Ada Amber - Sudoku.txt", GOOD);
    let run = folder.run("grade c --roster one.xlsx -f csv");
    assert_eq!(run.columns("student status"), ["Ada Amber|VALID", "Bo Birch|MISSING"]);
    folder.run("grade c --roster two.xlsx").exits(2).tells("sheets \"Sheet1\" and \"Sheet2\"");
}

#[test]
fn brightspace_shows_a_grid_typed_as_a_comment_and_attempts_that_it_cannot_order() {
    let entry = |n| {
        format!(
            "<tr><td><b>Amber, Ada {n}</b><tr><td>hw_{n}.txt (162 Bytes)<td><b>Submitted:</b><br>Oct {n}, 2026 9:26 PM"
        )
    };
    let index = format!("<html><table>{}</table>", String::from_iter((1..30).map(entry)));
    let files = |index| {
        [
            ("index.html", index),
            ("1-8 - Ada - 30. marraskuuta 2026 2126/a.txt", GOOD),
            ("1-8 - Ada - 1. joulukuuta 2026 0900/a.txt", BAD),
        ]
    };
    assert_eq!(
        graded(&files(&index), "").prints("order of the attempts is not certain").columns("score"),
        ["100.00"]
    );
    let typed = format!("{index}<p>Comments:<br>{}", good_line());
    assert_eq!(graded(&files(&typed), "").columns("student"), ["Ada", "index.html"]);
}

#[test]
fn only_what_could_be_the_answer_withholds_a_score() {
    let body = String::from_iter(one_wrong().lines().map(|row| format!("<p><t>{row}</t></p>")));
    let logo = ("word/_rels/header1.xml.rels", "<R><Relationship Target='media/a.png'/></R>");
    let word = |body: &str, picture| zip(&[("word/document.xml", body), logo, (picture, "")]);
    let rtf = |place| {
        format!("{{\\rtf1{{{place}{{\\pict 00}}}}{}}}", one_wrong().replace('\n', "\\par "))
            .into_bytes()
    };
    let beside = |name, bytes: &[u8]| zip(&[("a.txt", one_wrong().as_bytes()), (name, bytes)]);
    for (file, is_scored) in [
        (word(&body, "word/media/a.png"), true),
        (word(&format!("{body}<blip/>"), "word/media/a.png"), false),
        (word(&body, "media/b.png"), false),
        (rtf("\\header"), true),
        (rtf(""), false),
        (beside("solve.pyc", b"\xA7\r\r\n\0\0\x01"), true),
        (beside("photo.pyc", PHOTO), false),
        (beside("final.url", b"[InternetShortcut]"), false),
        (beside("b.txt", b"I fixed it: https://docs.google.com/document/d/abc/edit"), false),
        (beside("b.html", b"<p>See <a href='x'>https://1drv.ms/x/abc</a></p>"), false),
        (beside("b.html", b"<p>It is <a href='https://example.org/a'>here</a></p>"), false),
        (
            beside(
                "b.rtf",
                br#"{\rtf1{\field{\*\fldinst HYPERLINK "https://example.org/a"}{\fldrslt here}}}"#,
            ),
            false,
        ),
        (beside("README", b"See answer.txt, and/or src/a.txt"), true),
        (beside("solve.py", b"# The rules are at https://example.org/sudoku"), true),
        (beside("b.txt_Error.txt", b"This file cannot be downloaded."), false),
        (beside("notes.one", b"\xA7\r\r\n\0\0\x01"), false),
    ] {
        let run = Folder::with(&[("c/ada/work", file)]).run("grade c --layout folders -f csv");
        assert_eq!(run.columns("score") == ["0.00"], is_scored, "{run:?}");
    }
}

#[test]
fn a_lower_row_is_the_later_response_only_if_the_times_allow() {
    let (good, wrong) = (good_line(), one_wrong().replace([',', '\n'], ""));
    let row = |upper, lower| {
        let table = format!("Timestamp,Name,Grid\n{upper},Ada,{good}\n{lower},Ada,{wrong}\n");
        form(table, "").columns("score review")
    };
    for (earlier, later) in [
        ("2026/10/02 9:00:00 PM GMT+1", "2026/10/12 8:00:00 AM GMT+1"),
        ("2026/10/02 11:04:00 a.m.", "2026/10/02 9:26:00 p.m."),
        ("2026-10-02 12:30 AM", "2026-10-02 1:00 AM"),
        ("10/30/2026 9:00:00", "11/1/2026 8:00:00"),
        ("30.10.2026 09:00", "01.11.2026 08:00"),
        ("12/31/26 9:00", "1/1/27 8:00"),
        ("46300.25", "46300.5"),
    ] {
        assert_eq!(row(earlier, later), ["0.00|"], "{earlier}");
        let reversed = &row(later, earlier)[0];
        assert!(reversed.starts_with("100.00|") && reversed.contains("not certain"), "{reversed}");
    }
}

#[test]
fn a_file_that_is_only_in_icloud_is_not_taken_for_missing() {
    let files =
        [("Ada.txt", GOOD), (".Ben.txt.icloud", "bplist00\0\x01"), ("r.csv", "name\nAda\nBen")];
    let folder = Folder::with(&files);
    let run = folder.run("grade . --roster r.csv --zero-missing -f csv");
    assert_eq!(run.columns("student status score"), ["Ada|VALID|100.00", "Ben|UNREADABLE|"]);
    folder.run(". -f summary").prints("1 .icloud");
}

#[test]
fn two_students_responses_are_never_taken_for_one_in_silence() {
    let (good, wrong) = (good_line(), one_wrong().replace([',', '\n'], ""));
    let run = |titles, [first, second]: [&str; 2]| {
        form(format!("Timestamp,{titles},Grid\n9:00,{first},{good}\n9:05,{second},{wrong}\n"), "")
    };
    for (titles, rows) in [
        ("Name,Surname", ["Sam,Amber", "Sam,Birch"]),
        ("Nom,Prénom", ["Martin,Léa", "Martin,Hugo"]),
        ("ID,First name", ["1001,Sam", "1002,Sam"]),
        ("Your student ID,Name", ["1001,Sam Lee", "1002,Sam Lee"]),
    ] {
        assert_eq!(run(titles, rows).columns("review"), ["", ""], "{titles}");
    }
    run("Name,Class", ["Sam,7A", "Sam,7B"]).prints("may be from two students");
    run("Who?,Tutor email", ["Ada,t@x", "Bo,t@x"]).tells("names in \"Who?\"");
    assert_eq!(run("Name,Class", ["Sam,7A", "sam,7a"]).columns("score review"), ["0.00|"]);
    let upload = run("Name,Photo", ["Sam,", "Sam,https://drive.google.com/open?id=1"]);
    assert_eq!(upload.columns("score"), [""]);
}

#[test]
fn parts_and_weeks_are_no_versions() {
    let files = ["Ada/hw/part1", "Ada/hw/part2", "Bo/hw/part1", "Bo/Verstappen2/x"]
        .map(|it| format!("7b/{it}/a.txt"));
    graded(&files.each_ref().map(|name| (&**name, GOOD)), "").tells("a folder per student");
}
