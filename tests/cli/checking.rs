use crate::support::*;

#[test]
fn one_file_prints_its_status_and_a_place_a_line() {
    let folder = Folder::with_fixtures();
    for (name, code, wanted) in [
        ("good", 0, "VALID\n"),
        ("bad-1", 1, "INVALID\nROW 4\nCOL 4\nBLK 4\n"),
        ("bad-2", 1, "INVALID\nCOL 3\nCOL 4\n"),
        ("bad-3", 1, "INVALID\nBLK 1\nBLK 2\nBLK 4\nBLK 5\nBLK 7\nBLK 8\n"),
        ("bad-4", 1, "INVALID\nROW 7\nROW 8\nCOL 3\nCOL 5\n"),
    ] {
        let run = folder.run(&format!("fixtures/Suduko-{name}.txt")).exits(code);
        assert_eq!((&*run.stdout, &*run.stderr), (wanted, ""));
        folder.run(&format!("fixtures/Suduko-{name}.txt --expect-notes")).exits(0);
    }
}

#[test]
fn one_files_cause_goes_to_standard_error() {
    let folder = Folder::with(&[
        ("short.txt", GOOD.replace("1,4,2,5", "1,4,5")),
        ("two.txt", format!("{BAD}{GOOD}")),
    ]);
    assert_eq!(folder.run("short.txt").exits(1).tells("line 5: 8 values").stdout, "MALFORMED\n");
    assert_eq!(folder.run("absent.txt").exits(2).tells("absent.txt").stdout, "UNREADABLE\n");
    folder
        .run("two.txt")
        .exits(1)
        .prints("two.txt:1: INVALID ROW 4 COL 4 BLK 4\n2 checked in 1 files");
}

fn mixed() -> Folder {
    let differs = format!("{GOOD}\nINVALID ROW 1");
    Folder::with(&[
        ("t/a.txt", BAD),
        ("t/a/z.TXT", GOOD),
        ("t/B.csv", "hello"),
        ("t/c.txt", &differs),
        ("t/d.md", GOOD),
        ("t/.e.txt", BAD),
    ])
}

#[test]
fn every_format_says_the_same_in_the_same_order() {
    let folder = mixed();
    let run = folder.run("t -o r.csv -o r.jsonl -o r.txt").exits(1);
    let summary = "4 checked in 4 files: 2 valid, 1 invalid, 0 incomplete, 1 malformed, 0 unreadable\n\
        1 file skipped: 1 .md\nnotes that differ: 1, at t/c.txt:1\n";
    assert_eq!((&*run.stdout, &*run.stderr), (summary, ""));
    let cause = "no grid found: expected 9 lines of 9 numbers";
    assert_eq!(
        folder.read("r.txt"),
        format!("t/B.csv: MALFORMED {cause}\nt/a.txt:1: INVALID ROW 4 COL 4 BLK 4\n{summary}")
    );
    let csv = format!(
        "file,line,status,rows,cols,blocks,other,fix,note,message\nt/B.csv,,MALFORMED,,,,,,,{cause}\n\
         t/a/z.TXT,1,VALID,,,,,,,\nt/a.txt,1,INVALID,4,4,4,,,agrees,\nt/c.txt,1,VALID,,,,,,differs,\n"
    );
    assert_eq!(folder.read("r.csv"), format!("\u{FEFF}{csv}"));
    assert_eq!(folder.run("t -f csv").tells("1 file skipped").stdout, csv);

    let rows = Vec::from_iter(
        folder.read("r.jsonl").lines().map(|l| l.parse::<serde_json::Value>().unwrap()),
    );
    let wanted = serde_json::json!({"file": "t/a.txt", "line": 1, "status": "INVALID", "rows": [4], "cols": [4],
        "blocks": [4], "other": [], "fix": [], "note": "agrees", "message": null});
    assert_eq!((rows.len(), &rows[2], &rows[0]["line"]), (4, &wanted, &serde_json::Value::Null));
}

#[test]
fn options_choose_files_and_rows() {
    let folder = mixed();
    let files = |args: &str| folder.run(&format!("-f csv {args}")).columns("file").join(" ");
    assert_eq!(files("t --failures"), "t/B.csv t/a.txt");
    assert_eq!(files("t/ --hidden -g *.txt"), "t/.e.txt t/a.txt t/c.txt");
    assert_eq!(files("t -g !a -g !*.csv"), "t/a.txt t/c.txt");
    assert_eq!(files("t/d.md t/a t/.e.txt"), "t/d.md t/a/z.TXT t/.e.txt");
    folder.write("list", "t/c.txt\r\n\nt/a\n");
    folder.write("list0", "t/c.txt\0t/a\0");
    assert_eq!(
        [files("--files-from list"), files("--files-from list0 -0")],
        ["t/c.txt t/a/z.TXT"; 2]
    );
    folder.run("t/a.txt -f csv --delimiter ;").prints("t/a.txt;1;INVALID;4;4;4;;;agrees;");
}

#[test]
fn expecting_notes_lists_only_what_differs() {
    let run = mixed().run("t/a.txt t/a t/c.txt --expect-notes").exits(1);
    assert!(
        run.stdout.starts_with("t/c.txt:1: VALID (its note says INVALID ROW 1)\n3 checked"),
        "{run:?}"
    );
}

#[test]
fn standard_input_is_read_and_text_between_its_grids_is_told_of() {
    let folder = Folder::with(&[(
        "out",
        format!("puzzles\n{0}\nno solution\n{0}\nno solution\n", good_line()),
    )]);
    let input = std::fs::File::open(folder.path("out")).unwrap();
    let run = Run::from(folder.command("- -f csv").stdin(input).output().unwrap());
    assert_eq!(
        run.exits(0).tells("passed over: 3, the first at -:1").columns("file line"),
        ["'-|2", "'-|4"]
    );
}

#[test]
fn a_solvers_empty_list_is_told_of_but_a_rule_is_not() {
    let out = format!("{0}\n-----\n{0}\n[]\n{0}\n{{}}\n", good_line());
    Folder::with(&[("out", out)]).run("out").exits(0).prints("passed over: 2, the first at out:4");
}

#[test]
fn earlier_reports_are_passed_over_but_a_grid_under_a_quoted_one_is_not() {
    let folder = Folder::with(&[("a.txt", BAD)]);
    folder.run(". -o r.csv -o r.txt -o r.jsonl -o r.html --delimiter ;").exits(1);
    folder.write("quote.txt", folder.read("r.txt") + GOOD);
    let run = folder.run(". -g * -f csv");
    assert_eq!(
        (run.columns("file"), &*run.stderr),
        (
            vec!["./a.txt".to_owned(), "./quote.txt".to_owned()],
            "sudoku-check: earlier reports passed over: 4\n\
             sudoku-check: lines of other text passed over: 2, the first at ./quote.txt:1\n"
        )
    );
}

#[test]
fn nothing_to_check_is_an_error_that_keeps_the_earlier_report() {
    let folder = Folder::with(&[("t/photo.jpg", "x"), ("r.csv", "earlier")]);
    let run =
        folder.run("t -f csv -o r.csv --force").exits(2).tells("nothing found").tells("1 .jpg");
    assert_eq!((run.stdout.lines().count(), &*folder.read("r.csv")), (1, "earlier"));
    assert_eq!(folder.list(""), ["r.csv", "t"]);
}

#[test]
fn colour_and_progress_come_only_when_wanted_and_leave_results_alone() {
    let folder = mixed();
    let (plain, with_bar) = (folder.run("t"), folder.run("t --progress always"));
    assert!(!plain.stdout.contains('\x1b') && plain.stderr.is_empty());
    assert_eq!(with_bar.stdout, plain.stdout);
    folder.run("t --color always").prints("\x1b[31m");
}

#[test]
fn help_opens_with_examples_and_each_shell_gets_completions() {
    let folder = Folder::new();
    for command in ["", "grade ", "assign ", "generate "] {
        let [short, long] =
            ["-h", "--help"].map(|flag| folder.run(&format!("{command}{flag}")).exits(0).stdout);
        assert_eq!(short.lines().nth(2), Some("Examples:"));
        assert_eq!(long.lines().nth(2), Some("Examples:"));
        assert!(short.lines().count() <= 45, "{command}-h does not fit a screen");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        folder
            .run(&format!("completions {shell}"))
            .exits(0)
            .prints("expect-notes")
            .prints("zero-missing");
    }
}

/// Every kind of report and feedback, under `t`. Those named `long` are past a file's head.
fn reports_of_every_kind() -> Folder {
    let folder = Folder::with(&[
        ("c/ada.txt", GOOD),
        ("c/ben.txt", BAD),
        ("c/cleo.txt", "1,2,3,4,5,6,7,8"),
        ("c/dev.txt", BAD),
        ("c/eve.txt", &PUZZLE.replacen(['0', '.'], "9", 1)),
        ("c/fay.py", ""),
        ("p.txt", PUZZLE),
        ("q.txt", &PUZZLE.replace('1', "x").replace('2', "1").replace('x', "2")),
        ("many.txt", &format!("{}\n", one_wrong()).repeat(2_500)),
    ]);
    (0..2_000).for_each(|number| folder.write(format!("big/student{number}.txt"), "x"));
    let commands = [
        ("text.txt", "c"),
        ("summary.txt", "c -f summary"),
        ("explained.txt", "c -p p.txt --explain"),
        ("coloured.txt", "c --explain --color always"),
        ("notes.txt", "c --expect-notes"),
        ("plain.txt", "c -p p.txt --explain --hint --wording plain"),
        ("rows.csv", "c -f csv --delimiter tab"),
        ("rows.json", "c -f jsonl"),
        ("page.txt", "c -f html"),
        ("class.txt", "grade c -p p.txt -p q.txt --feedback t/letters"),
        ("class-summary.txt", "grade c -f summary --feedback t/plain-letters"),
        ("class.csv", "grade c -p p.txt -p q.txt -f csv"),
        ("class.json", "grade c -p p.txt -p q.txt -f jsonl"),
        ("long.txt", "many.txt"),
        ("long-explained.txt", "many.txt --explain"),
        ("long.csv", "many.txt -f csv"),
        ("long.json", "many.txt -f jsonl"),
        ("long-class.txt", "grade big"),
    ];
    folder.write("t/.keep", "");
    for (name, args) in commands {
        let report = folder.run(args).stdout;
        assert!(report.len() > if name.starts_with("long") { 64 << 10 } else { 0 }, "{name}");
        folder.write(format!("t/{name}"), report);
    }
    let with_id = folder.run("c -f csv").stdout.replace('\n', ",id\r\n");
    folder.write("t/id.csv", with_id);
    folder.write("t/id.json", folder.read("t/rows.json").replace("}\n", ",\"id\":7}\n"));
    folder
}

#[test]
fn reports_and_feedback_of_any_length_are_passed_over_unless_a_grid_stands_by_them() {
    let folder = reports_of_every_kind();
    let mut reports = Vec::new();
    for inner in ["t", "t/letters", "t/plain-letters"] {
        let names = folder.list(inner).into_iter().filter(|name| name.find('.') > Some(0));
        reports.extend(
            names.map(|name| format!("{inner}/{name}")).map(|name| (folder.read(&name), name)),
        );
    }
    let mut files = vec![("a.txt".to_owned(), GOOD.as_bytes().to_vec())];
    for (text, name) in &reports {
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        files.push((name.clone(), text.clone().into()));
        files.push((format!("{name}.utf16.txt"), utf16));
        files.push((format!("{name}.gz.txt"), crate::tarballs::gzip(text)));
    }
    files.push(("huge.txt".to_owned(), folder.read("t/long.txt").repeat(12).into()));
    files.iter().for_each(|(name, bytes)| folder.write(format!("u/{name}"), bytes));
    folder.write("u.zip", crate::archives::zip(&files));
    let mut read = folder.run("u u.zip -f csv").columns("file");
    read.dedup();
    assert_eq!(read, ["u/a.txt", "u.zip/a.txt"]);

    let row_by_row = |label: fn(usize) -> String| {
        String::from_iter(
            GOOD.lines().enumerate().map(|(row, line)| format!("{}{line}\n", label(row))),
        )
    };
    let grids = [
        GOOD.to_owned(),
        good_line(),
        format!("Result: {}\n", good_line()),
        row_by_row(|row| format!("ROW {row}: ")),
        row_by_row(|row| format!("  row {row}: ")),
        row_by_row(|row| format!(" {row} |")),
    ];
    let mut count = 0;
    for (text, _) in reports.iter().filter(|(_, name)| !name.contains("long")) {
        for quoting in
            grids.iter().flat_map(|grid| [format!("{text}{grid}"), format!("{grid}\n{text}")])
        {
            count += 1;
            folder.write(format!("quoting/{count}.txt"), quoting);
        }
    }
    folder.run("quoting -f summary").prints(&format!(" checked in {count} files"));
    folder.run("many.txt -o t/long.csv -o t/long.txt -o t/long-explained.txt").exits(1);
}

#[test]
fn a_unicode_path_names_an_entry_unless_it_is_stale() {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, made_for, unicode) in [("?.txt", "?.txt", "李.txt"), ("new.txt", "old.txt", "ö.txt")]
    {
        let mut checksum = flate2::Crc::new();
        checksum.update(made_for.as_bytes());
        let field = [&[1], &checksum.sum().to_le_bytes()[..], unicode.as_bytes()].concat();
        let id = rawzip::extra_fields::ExtraFieldId::INFO_ZIP_UNICODE_PATH;
        let file = zip.new_file(name).extra_field(id, &field, rawzip::Header::CENTRAL).unwrap();
        let (mut entry, config) = file.start().unwrap();
        let descriptor = config.wrap(&mut entry).finish().unwrap().1;
        entry.finish(descriptor).unwrap();
    }
    let folder = Folder::with(&[("a.zip", zip.finish().unwrap())]);
    assert_eq!(folder.run("a.zip -f csv").columns("file"), ["a.zip/new.txt", "a.zip/李.txt"]);
}

#[test]
fn plain_text_at_the_end_of_a_utf16_file_is_not_passed_over() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let start = utf16(&format!("\u{FEFF}{GOOD}\n{}\n", "これは私の答えです。".repeat(20)));
    for added in [BAD.to_owned(), good_line() + "\r\n", (good_line() + "\n").repeat(1000)] {
        let folder = Folder::with(&[("a.txt", [&start, added.as_bytes()].concat())]);
        let run = folder.run("a.txt -f csv").exits(1).prints("write it all in one encoding");
        assert_eq!(run.columns("status"), ["VALID", "MALFORMED"]);
    }
}
