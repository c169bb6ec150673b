use crate::archives::{unzip, zip};
use crate::packages::docx;
use crate::support::*;

/// Grades the entries both zipped and unpacked, and returns these columns.
#[track_caller]
fn graded<B: AsRef<[u8]>>(entries: &[(&str, B)], args: &str, columns: &str) -> Vec<String> {
    let folder = Folder::with_fixtures();
    folder.write("p.txt", PUZZLE);
    folder.write("class.zip", zip(entries));
    entries.iter().for_each(|(name, bytes)| folder.write(format!("class/{name}"), bytes));
    let [zipped, unpacked] = ["class.zip", "class"]
        .map(|class| folder.run(&format!("grade {class} -f csv {args}")).exits(0));
    assert_eq!(zipped.stdout, unpacked.stdout);
    zipped.columns(columns)
}

#[test]
fn each_layout_gives_one_row_a_student_from_the_latest_attempt() {
    let wrong = &*one_wrong();
    let typed =
        &*format!("<html><h1>Week 3</h1><div><p>{}</p></div></html>", GOOD.replace('\n', "<br>"));
    let receipt = &*format!(
        "Name: Bo Birch (b_b)\nAssignment: HW_3\n\nSubmission Field:\n{GOOD}\nComments:\nnone\n"
    );
    let cases: [(&[_], _); 6] = [
        (
            &[("w/amber_LATE_1_9_a_2.md", wrong), ("w/birch_2_text.html", typed)],
            ["amber|1|0.00|yes", "birch|2|100.00|no"],
        ),
        (
            &[
                ("Ada_1_assignsubmission_file_a.txt", wrong),
                ("Bo_2_assignsubmission_onlinetext/onlinetext.html", typed),
            ],
            ["Ada|1|0.00|", "Bo|2|100.00|"],
        ),
        (
            &[
                ("HW_3_Aa_attempt_2026-10-04-23-00-00_a.txt", GOOD),
                ("HW_3_Aa_attempt_2026-10-05-09-00-00_a.txt", wrong),
                ("HW_3_b_b_attempt_2026-10-05-09-00-00.txt", receipt),
            ],
            ["Aa|Aa|0.00|", "Bo Birch|b_b|100.00|"],
        ),
        (
            &[
                ("index.html", "list"),
                ("1-8 - Ada - Oct 5, 2026 926 PM/a.txt", GOOD),
                ("1-8 - Ada - Oct 5, 2026 1104 PM - a.txt", wrong),
                ("2-8 - Bo - Oct 5, 2026 926 PM/a.txt", GOOD),
            ],
            ["Ada|1|0.00|", "Bo|2|100.00|"],
        ),
        (
            &[("x/y/a.1/hw_3_4_a.txt", wrong), ("x/y/b/z/hw_3_4_a.txt", GOOD), ("x/.DS_Store", "")],
            ["a.1|a.1|0.00|", "b|b|100.00|"],
        ),
        (
            &[("a_2026_10_5.txt", wrong), ("b_2026_10_5.txt", GOOD)],
            ["a_2026_10_5|a_2026_10_5|0.00|", "b_2026_10_5|b_2026_10_5|100.00|"],
        ),
    ];
    for (entries, wanted) in cases {
        assert_eq!(graded(entries, "-p p.txt", "student id score late"), wanted);
    }
}

#[test]
fn nobody_gets_a_low_score_for_what_could_not_be_read() {
    let (wrong, short) = (one_wrong(), GOOD.replace("1,4,2,5", "1,4,5"));
    let entries: [(&str, &[u8]); 14] = [
        ("a/photo.jpg", PHOTO),
        ("b/draft.txt", wrong.as_bytes()),
        ("b/final.txt", short.as_bytes()),
        ("c/answer.docx", &docx(&wrong, true)),
        ("d/answer", GOOD.as_bytes()),
        ("d/working.jpg", PHOTO),
        ("e/README", b"My answer is attached."),
        ("e/answer.txt", wrong.as_bytes()),
        ("e/puzzle.txt", PUZZLE.as_bytes()),
        ("f/puzzle.txt", PUZZLE.as_bytes()),
        ("g/.answer.txt", GOOD.as_bytes()),
        ("h/README", b"Sorry."),
        ("i.zip", b"PK\x03\x04 cut short"),
        ("stray.txt", GOOD.as_bytes()),
    ];
    let rows = graded(&entries, "-p p.txt --scoring cells", "student status score review");
    let wanted = [
        "a|UNREADABLE||not scored",
        "b|INVALID||not scored, because of final.txt: line 5",
        "c|INVALID||not scored, because of answer.docx: it holds a picture",
        "d|VALID|100.00|$",
        "e|INVALID|98.00|$",
        "f|INCOMPLETE|0.00|the puzzle is not answered",
        "g|UNREADABLE||not scored",
        "h|MALFORMED||not scored",
        "i|UNREADABLE||not scored",
        "stray.txt|VALID|100.00|this file belongs to nobody",
    ];
    assert_eq!(rows.len(), wanted.len(), "{rows:#?}");
    rows.iter()
        .zip(wanted)
        .for_each(|(row, start)| assert!(format!("{row}$").starts_with(start), "{row}"));
}

#[test]
fn the_three_ways_of_scoring() {
    let entries = [
        ("blank.txt", GOOD.replacen("2,1", "2,0", 1)),
        ("given.txt", GOOD.replacen('2', "1", 1)),
        ("open.txt", one_wrong()),
    ];
    for (scoring, wanted) in [("pass", "0.00"), ("cells", "6.86"), ("units", "6.22")] {
        assert_eq!(
            graded(&entries, &format!("-p p.txt --points 7 --scoring {scoring}"), "score"),
            [wanted; 3]
        );
    }
    Folder::with(&entries).run("grade . --scoring cells").exits(2).tells("--puzzle");
}

#[test]
fn several_puzzles_are_told_apart_by_content_and_the_total_is_rounded_once() {
    let killer = include_str!("../../fixtures/killer/right.txt");
    let entries =
        [("a/1.txt", killer.to_owned()), ("a/2.txt", GOOD.into()), ("b/1.txt", GOOD.into())];
    let args = "-p p.txt -p fixtures/killer/puzzle.toml --points 0.05";
    let wanted =
        ["VALID|0.05|0.02|0.02|", "INCOMPLETE|0.02|0.02|0.00|puzzle: the puzzle is not answered"];
    assert_eq!(graded(&entries, args, "status score score:p score:puzzle review"), wanted);
    let folder = Folder::with(&[("a/p.txt", PUZZLE), ("b/p.txt", PUZZLE)]);
    folder.run("grade . -p a/p.txt -p b/p.txt").exits(2).tells("same stem");
}

#[test]
fn only_a_shared_wrong_grid_is_a_shared_mistake() {
    let wrong = one_wrong();
    let entries = [
        ("a.txt", GOOD),
        ("b.txt", GOOD),
        ("c.txt", &wrong),
        ("d.txt", BAD),
        ("e.csv", &wrong.replace(',', ";")),
    ];
    assert_eq!(graded(&entries, "-p p.txt", "same_mistakes"), ["", "", "1", "", "1"]);
    let both = [("a/1.txt", GOOD), ("a/2.txt", BAD), ("b/1.txt", GOOD)];
    assert_eq!(
        graded(&both, "-p p.txt", "score review")[0],
        "100.00|several different answers; the best counts"
    );
}

#[test]
fn zips_among_files_are_students_and_a_section_taken_for_one_is_flagged() {
    let zipped = zip(&[("answer.txt", GOOD)]);
    let entries: [(&str, &[u8]); 3] =
        [("a.zip", &zipped), ("b.zip", &zipped), ("c.txt", GOOD.as_bytes())];
    assert_eq!(graded(&entries, "-p p.txt", "id review"), ["a|", "b|", "c|"]);
    let sections = ["A/1/a.txt", "A/2/a.txt", "A/3/a.txt", "B/4/a.txt"].map(|name| (name, GOOD));
    assert!(graded(&sections, "-p p.txt", "review")[0].ends_with("is this one student?"));
}

#[test]
fn feedback_is_named_for_the_lms() {
    for (name, wanted) in [
        ("amber_1_9_my grid.csv", "amber_1_9_my grid.csv"),
        ("Ada_1_assignsubmission_file/a.txt", "Ada_1_assignsubmission_file_/feedback.txt"),
        ("1-8 - Ada - Oct 5, 2026 926 PM - a.txt", "1-8 - Ada - Oct 5, 2026 926 PM/feedback.txt"),
    ] {
        let folder = Folder::with(&[("c.zip", zip(&[(name, BAD)])), ("p.txt", PUZZLE.into())]);
        folder.run("grade c.zip -p p.txt --feedback f.zip").exits(0);
        folder.run("grade c.zip -p p.txt --feedback f").exits(0);
        let text = folder.read(&format!("f/{wanted}"));
        assert!(text.contains("ROW 4: 8 twice"), "{text}");
        assert_eq!(
            unzip(&std::fs::read(folder.path("f.zip")).unwrap()),
            [(wanted.to_owned(), text)]
        );
        folder.run("grade c.zip -p p.txt --feedback f").exits(2).tells("not empty");
    }
}

/// What a student is told must follow from their own grid and the givens. So it stays the same,
/// byte for byte, when the solution, the rest of the class and the teacher's reports are others.
#[test]
fn feedback_gives_nothing_away() {
    // Two puzzles that differ only in a cage that the answer leaves blank.
    let puzzle = |sum| {
        format!(
            "size = 4\ngivens = '12.. .4.2 2... ...1'\ncages = '..A. .... .... ....'\nsums = {{ A = {sum} }}"
        )
    };
    let letter = |sum, others: &[(&str, &str)], args: &str| {
        let folder = Folder::with(&[
            ("p.toml", puzzle(sum)),
            ("c/ada.txt", "12..\n1412\n2...\n...1".into()),
        ]);
        others.iter().for_each(|(name, text)| folder.write(name, text));
        let run =
            folder.run(&format!("grade c -p p.toml --layout files --feedback f{args}")).exits(0);
        assert!(!run.stderr.contains("warning"), "each puzzle has exactly one solution");
        (folder.read("f/ada.txt"), std::fs::read_to_string(folder.path("r.html")))
    };
    let (alone, _) = letter(3, &[], "");
    let wanted = "Sudoku feedback\n\nResult: INVALID\nScore: 0.00 of 100.00\n\nYour grid:\n\n     \
        0  1   2  3\n   +------+------+\n 0 | 1  2 | .  . |\n 1 |[1] 4 | 1  2 |\n   +------+------+\n \
        2 | 2  . | .  . |\n 3 | .  . | .  1 |\n   +------+------+\n\
        Rows and columns count from 0. [ ] marks a wrong number.\n\
        ROW 1: 1 twice, no 3\nCOL 0: 1 twice\nBLK 0: 1 twice, no 3\n8 cells still blank.\n\
        \nsudoku-check:beb33bf7\n";
    assert_eq!(alone, wanted);

    let class = [("c/bo.txt", "12..\n1412\n2...\n...1"), ("r.csv", "name,score\nAda,\nBo,\nCy,\n")];
    let (in_class, page) = letter(4, &class, " --roster r.csv --zero-missing -o r.html");
    assert!(page.unwrap().contains("row 1, column 0 is 1 and should be 3"));
    assert_eq!(in_class, alone);
}

#[test]
fn feedback_on_a_line_with_its_own_puzzle_names_the_given_that_was_changed() {
    let folder = Folder::with(&[("c/ada.txt", format!("5{},{}", ".".repeat(80), good_line()))]);
    folder.run("grade c --feedback f -o r.html").exits(0);
    let reason = "GIVEN [0][0]: the puzzle has 5 here, not 2";
    folder.run("c/ada.txt --explain").exits(1).prints(reason);
    assert!(folder.read("f/ada.txt").contains(reason) && folder.read("r.html").contains(reason));
    assert!(!folder.read("r.html").contains("so far is right"));
}

#[test]
fn a_receipt_of_any_size_is_read_alike_zipped_and_unpacked() {
    for padding in [0, 70_000, 1_100_000] {
        let (typed, remark) =
            (GOOD.replace('\n', "<br>"), "<p>Thank you</p>\n".repeat(padding / 17));
        let text = format!("Name: Bo Birch (bb)\nSubmission Field:\n<p>{typed}</p>\n{remark}");
        let utf16 =
            Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes));
        for receipt in [text.into_bytes(), utf16] {
            let entries = [("HW_bb_attempt_2026-10-05-09-00-00.txt", receipt)];
            assert_eq!(graded(&entries, "-p p.txt", "student status"), ["Bo Birch|VALID"]);
        }
    }
}

#[test]
fn only_grids_count_towards_the_limit_in_a_file() {
    let wrong = one_wrong();
    let names = Vec::from_iter((0..1_100).map(|number| format!("ada/.git/{number}")));
    let (most, more) = (format!("{wrong}\n").repeat(1_000), format!("{wrong}\n").repeat(1_001));
    let mut entries = vec![("ada/a.txt", &*wrong), ("bo/a.txt", &most), ("cy/a.txt", &more)];
    entries.extend(names.iter().map(|name| (&**name, "")));
    let refused = "|not scored, because of a.txt: it is past the limit of 1000 grids";
    assert_eq!(graded(&entries, "-p p.txt", "score review"), ["0.00|", "0.00|", refused]);
}

#[test]
fn names_from_an_archive_never_write_outside_the_feedback_folder() {
    let names = ["../../a.txt", "..\\b/a.txt", "C:/a.txt", "x/a.txt", "X/a.txt", "/etc/a.txt"];
    let folder = Folder::with(&[("in/c.zip", zip(&names.map(|name| (name, GOOD))))]);
    let rows = folder.run("grade in/c.zip --feedback in/f -f csv").exits(0).columns("id");
    assert_eq!(
        (folder.list(""), folder.list("in")),
        (vec!["in".to_owned()], vec!["c.zip".to_owned(), "f".to_owned()])
    );
    assert_eq!(folder.list("in/f").len(), rows.iter().filter(|id| !id.is_empty()).count());
}

#[test]
fn a_download_that_is_absent_damaged_or_empty_is_an_error() {
    let folder =
        Folder::with(&[("cut.zip", &zip(&[("a.txt", GOOD)])[..60]), ("empty/.DS_Store", b"")]);
    for (download, cause) in
        [("absent", "absent"), ("cut.zip", "damaged"), ("empty", "nothing found")]
    {
        folder.run(&format!("grade {download}")).exits(2).tells(cause);
    }
}

#[test]
fn a_page_is_marked_on_what_a_browser_shows() {
    let (wrong, key) = (format!("<pre>{}</pre>", one_wrong()), format!("<pre>{GOOD}</pre>"));
    let cell = |digit: &str| format!("<TD><INPUT TYPE=TEXT VALUE={digit}>");
    let row = |row: &str| format!("<TR>{}", String::from_iter(row.split(',').map(cell)));
    for (page, wanted) in [
        (format!("{wrong}<details><summary>Key</summary>{key}</details>"), "INVALID"),
        (format!("{wrong}<dialog>{key}</dialog><noscript>{}</noscript>", good_line()), "INVALID"),
        (format!("<details open>{key}</details>"), "VALID"),
        (String::from_iter(GOOD.lines().map(|row| format!("<section>{row}</section>"))), "VALID"),
        (format!("<TABLE>{}</TABLE>", String::from_iter(GOOD.lines().map(row))), "VALID"),
    ] {
        let run = Folder::with(&[("c/ada.html", &page)]).run("grade c -f csv");
        assert_eq!(run.columns("status"), [wanted], "{page}");
    }
}

#[test]
fn an_embedded_object_may_be_the_answer_so_nothing_is_scored() {
    let puzzle = String::from_iter(PUZZLE.lines().map(|row| format!("<p><t>{row}</t></p>")));
    let open_puzzle = puzzle.replace("<t>", "").replace("</t>", "");
    for file in [
        crate::packages::docx_of(&format!("{puzzle}<altChunk/>"), ""),
        crate::packages::docx_of(&format!("{puzzle}<p><r><object/></r></p>"), ""),
        crate::packages::open_document(&format!("{open_puzzle}<frame><object/></frame>"), ""),
    ] {
        let folder = Folder::with(&[("c/ada.docx", file), ("p.txt", PUZZLE.into())]);
        for download in ["c", "c/ada.docx"] {
            let run = folder.run(&format!("grade {download} -p p.txt -f csv"));
            assert_eq!(run.columns("status score"), ["UNREADABLE|"]);
        }
    }
}

#[test]
fn a_letter_that_was_corrected_in_place_is_not_passed_over() {
    let unfinished = GOOD.replacen("2,1", "2,0", 1);
    let folder = Folder::with(&[("c/ada.txt", one_wrong()), ("c/ben.txt", unfinished)]);
    folder.run("grade c --feedback f");
    folder.write("again/ada.txt", folder.read("f/ada.txt").replacen("2 [3]", "2 [1]", 1));
    folder.write("again/ben.txt", folder.read("f/ben.txt").replacen("2  .", "2  1", 1));
    assert_eq!(folder.run("f again -f csv").columns("file"), ["again/ada.txt", "again/ben.txt"]);
    assert_eq!(folder.run("grade again -f csv").columns("id"), ["ada", "ben"]);
}

#[test]
fn canvas_feedback_is_a_real_file_of_its_type_or_else_none() {
    let folder =
        Folder::with(&[("c/ada_1_9_a.docx", docx(BAD, false)), ("c/bo_2_8_a.jpg", PHOTO.into())]);
    folder.write("c/cy_3_text.html", format!("<pre>{GOOD}</pre>"));
    folder.run("grade c --feedback f").exits(0).tells("no feedback file for 2 students: bo; cy");
    assert_eq!(folder.list("f"), ["ada_1_9_a.docx"]);
    let parts = unzip(&std::fs::read(folder.path("f/ada_1_9_a.docx")).unwrap());
    assert!(
        parts[2].0 == "word/document.xml" && parts[2].1.contains(">ROW 4: 8 twice, no 9</w:t>")
    );
}

#[test]
fn the_page_names_who_shares_a_mistake_and_counts_all_who_need_a_look() {
    let folder = Folder::with(&[
        ("c/ada.txt", BAD),
        ("c/bo.txt", BAD),
        ("c/cy.txt", "?"),
        ("p.txt", PUZZLE),
    ]);
    folder.run("grade c -p p.txt -o class.html").exits(0);
    let ranked = "row 4, column 4 is 8 and should be 9 (2 answers)";
    for words in ["this same wrong grid: ada; bo", "mean of 2 scored, out of 100.00", ranked] {
        assert!(folder.read("class.html").contains(words), "{words}");
    }
    folder.write("c/many.jsonl", "{\"answer\": null}\n".repeat(2_500));
    let page = folder
        .run("c/ada.txt c/bo.txt c/many.jsonl -f html")
        .prints("Needs a look (2500)")
        .prints(ranked);
    assert_eq!(page.stdout.matches("class=\"hot\"").count(), 1);
}

#[test]
#[ignore = "needs unzip"]
fn unzip_keeps_a_letters_name_outside_ascii() {
    let folder = Folder::with(&[("in/Zoë.txt", GOOD), ("in/Ada.txt", GOOD)]);
    folder.run("grade in --feedback f.zip").exits(0);
    folder.shell("LC_ALL=C.UTF-8 unzip -q f.zip -d out").exits(0);
    assert!(folder.read("out/Zoë.txt").contains("VALID"));
}
