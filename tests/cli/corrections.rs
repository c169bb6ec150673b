//! The teacher's last word.

use crate::support::*;

const GRADE: &str = "grade c -p p.txt --roster r.csv --points 10";

/// Ada has one wrong cell, Bo sent a photo, Cy nothing, and one file has no name on it.
fn class() -> Folder {
    let roster = "name,id,email,score,feedback\nAda Amber,007,a@x,,\nBo Birch,8,b@x,,\nCy Çedar,123456789012345678,c@x,,\n";
    let folder = Folder::with(&[
        ("p.txt", PUZZLE),
        ("r.csv", roster),
        ("c/Ada Amber.txt", &one_wrong()),
        ("c/mine.txt", GOOD),
    ]);
    folder.write("c/Bo Birch.jpg", PHOTO);
    folder
}

fn corrected(folder: &Folder, corrections: &str) -> Run {
    folder.write("fix.csv", corrections);
    folder.run(&format!("{GRADE} --corrections fix.csv -f csv"))
}

#[test]
fn cells_grids_files_and_scores_are_corrected_and_the_report_says_so() {
    let grid = GOOD.replace(',', "").replace('\n', " ");
    let text = format!("ID;Answer;File;Score\n7;R1C2 = 1;;\nb@x;{grid};;\ncedar cy;;mine.txt;\n");
    let wanted = ["10.00||r1c2=1", "10.00||the whole grid", "10.00||file mine.txt"];
    assert_eq!(corrected(&class(), &text).exits(0).columns("score review corrected"), wanted);
    let text = "id,answer,score\nAda Amber,[0][1]=1 [0][2]=.,\nBo Birch,,\"7,5\"\nc@x,,11\n";
    let wanted = [
        "INCOMPLETE|0.00|",
        "UNREADABLE|7.50|",
        "MISSING|11.00|the corrected score is above full marks",
    ];
    assert_eq!(corrected(&class(), text).columns("status score review")[..3], wanted);
}

#[test]
fn a_row_that_is_not_clear_stops_the_run_and_is_named() {
    let folder = class();
    for (row, cause) in [
        ("No Body,,,1", "row 3: no student has the id or name \"No Body\""),
        (",,,1", "it has no id"),
        ("1.23457E+17,,,1", "has rounded"),
        ("8,2.15647E+80,,", "spreadsheet"),
        ("8,r1c2=1,,", "write the whole grid"),
        ("7,r0c2=1,,", "not a cell of a 9x9"),
        ("7,r1c2=10,,", "not a cell"),
        ("7,123456789,,", "not a grid"),
        ("7,,,7/10", "not a score"),
        ("7,,,-1", "not a score"),
        ("7,,,7,5", "more cells than the header"),
        ("7,,,1\nAda Amber,,,2", "row 4: an earlier row"),
        ("7,,gone.txt,", "has no file"),
        ("7,\"r1c2=1,,\n8,,,1", "never closed"),
        ("7,,\"a,1\n8,,\"b,1", "never closed"),
    ] {
        corrected(&folder, &format!("id,answer,file,score\r\n\r\n{row}\r\n")).exits(2).tells(cause);
    }
    corrected(&folder, "id,mark\n7,1\n")
        .exits(0)
        .tells("the column \"mark\" of the corrections is not used");
    folder.write("r.csv", "name,id\nAda Amber,007\nBo Birch,7\n");
    corrected(&folder, "id,score\n7,1\n").exits(2).tells("2 students");
    assert_eq!(corrected(&folder, "id,score\n007,1\n").columns("score")[0], "1.00");
}

/// These digests are of format 1. They must never change.
const FORMAT_1: &str = include_str!("../../fixtures/class/corrections.csv");

#[test]
fn corrections_of_format_1_hold_until_the_work_changes() {
    let folder = Folder::with_fixtures();
    folder.write("fix.csv", FORMAT_1);
    let hugo = |download: &str| {
        let run = folder.run(&format!(
            "grade {download} -p fixtures/class/week3.txt --corrections fix.csv -f csv"
        ));
        run.exits(0)
            .columns("id score review")
            .into_iter()
            .find(|row| row.starts_with("108"))
            .unwrap()
    };
    assert_eq!(hugo("fixtures/class/submissions"), "108|100.00|");
    let name = "heathhugo_108_9108_sudoku.txt";
    let work = folder.read(&format!("fixtures/class/submissions/{name}"));
    folder.write("same.zip", crate::archives::zip(&[(format!("w/{name}"), &work)]));
    assert_eq!(hugo("same.zip"), "108|100.00|");
    folder.write("new.zip", crate::archives::zip(&[(name, work + "\n")]));
    assert!(hugo("new.zip").contains("row 2 of the corrections was not applied"));
}

#[test]
fn a_template_corrects_nothing_until_it_is_filled_in_and_is_then_never_replaced() {
    let folder = class();
    folder.write("c/Bo Birch.jpg", [PHOTO, &[7; 2 << 20]].concat());
    let with_template = format!("{GRADE} --corrections-template t.csv -f csv");
    let before = folder.run(&with_template).exits(0).columns("id score review");
    let template = folder.read("t.csv");
    assert_eq!(corrected(&folder, &template).columns("id score review"), before);
    folder.run(&with_template).exits(0);

    let filled =
        template.replace("\nBo Birch,,,,", "\nBo Birch,,,,6").replace("\nmine,", "\nCy Çedar,");
    assert_eq!(corrected(&folder, &filled).columns("score review"), ["0.00|", "6.00|", "10.00|"]);
    folder.write("t.csv", &filled);
    folder.run(&with_template).exits(2).tells("may hold your corrections");
    assert_eq!(folder.read("t.csv"), filled);

    folder.write("c/Bo Birch.jpg", [PHOTO, &[7; 2 << 20], b"!"].concat());
    assert!(
        corrected(&folder, &filled).columns("score review")[1]
            .ends_with("the submission has changed")
    );
}

#[test]
fn feedback_states_the_mark_that_will_stand() {
    let folder = class();
    folder.write("r.csv", "name,score,feedback\nAda Amber,4,\nBo Birch,EX,\nCy Cedar,,\n");
    folder.write("fix.csv", "id,score,comment\nCy Cedar,9,=On paper\n");
    folder
        .run(&format!("{GRADE} --corrections fix.csv --gradebook g.csv --feedback f -o f.txt"))
        .exits(0);
    assert!(folder.read("f/Ada Amber.txt").contains("Score: 4 of 10.00"));
    assert!(folder.read("f/Bo Birch.txt").contains("Score: EX\n"));
    assert!(
        folder
            .read("f/Cy Cedar.txt")
            .contains("Score: 9.00 of 10.00\n\nFrom your teacher: =On paper\n\nsudoku-check:")
    );
    assert!(folder.read("g.csv").ends_with("Cy Cedar,9.00, =On paper\n"));
    assert!(folder.read("f.txt").contains("Corrected (1):\n  Cy Cedar: score 9.00; comment\n"));
    folder.run("f -f csv").exits(2).tells("nothing");
}

#[test]
fn two_students_with_one_name_are_told_apart_by_their_files() {
    let roster = "Username,Last Name,First Name,S Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#h1,Heath,Hal,,#\n#h2,Heath,Hal,,#\n";
    let folder = Folder::with(&[("p.txt", PUZZLE), ("r.csv", roster)]);
    let stems = [1, 2].map(|id| format!("{id}-8 - Hal Heath - Oct 5, 2026 926 PM"));
    folder.write(format!("c/{}/a.txt", stems[0]), GOOD);
    folder.write(format!("c/{}/a.txt", stems[1]), one_wrong());
    corrected(&folder, "id,file\nh1,a.txt\n").exits(2).tells("several students have a file");
    let run = corrected(&folder, &format!("id;file\nh2;{}\nh1;{}/a.txt\n", stems[0], stems[1]));
    assert_eq!(run.columns("id score review"), ["h1|0.00|", "h2|10.00|"]);
}

#[test]
fn with_several_puzzles_a_correction_may_be_of_one() {
    let folder = Folder::with_fixtures();
    folder.write(
        "c/ada.txt",
        one_wrong() + "\n" + include_str!("../../fixtures/killer/one-cell-wrong.txt"),
    );
    let run = |text: &str| {
        folder.write("fix.csv", format!("id,puzzle,answer,score\n{text}\n"));
        folder.run("grade c -p fixtures/class/week3.txt -p fixtures/killer/puzzle.toml --corrections fix.csv -f csv")
    };
    run("ada,,r1c2=1,").exits(2).tells("which puzzle");
    run("ada,3,,1").exits(2).tells("\"week3\", \"puzzle\"");
    assert_eq!(
        run("ada,week3,r1c2=1,\nada,2,,20").columns("score score:week3 score:puzzle"),
        ["70.00|50.00|20.00"]
    );
}

#[test]
#[ignore = "needs LibreOffice"]
fn corrections_still_work_after_libreoffice_has_saved_them() {
    let folder = class();
    std::fs::rename(folder.path("c/Ada Amber.txt"), folder.path("c/007.txt")).unwrap();
    folder.write("c/Ada Amber (photo).jpg", [PHOTO, b"1"].concat());
    folder.write("c/123456789012345678.jpg", [PHOTO, b"2"].concat());
    folder.run(&format!("{GRADE} --corrections-template t.csv")).exits(0);
    let template = folder.read("t.csv");
    let read = template.lines().nth(1).unwrap().split(',').nth(7).unwrap().replacen("23", "21", 1);
    let filled = (template.replace("\n007,", &format!("\n007,{read}")))
        .replace("\nBo Birch,,,,,", "\nBo Birch,,,,7.5,\"Très bien; almost\"")
        .replace("\nCy Çedar,,,,", "\nCy Çedar,,,,3");
    folder.write("t.csv", filled);
    for (filter, extension) in [
        ("csv:Text - txt - csv (StarCalc):44,34,76", "csv"),
        ("csv:Text - txt - csv (StarCalc):59,34,76", "csv"),
        ("ods", "ods"),
        ("xlsx", "xlsx"),
    ] {
        let office =
            "soffice --headless -env:UserInstallation=file://$PWD/profile --infilter=CSV:44,34,76";
        folder
            .shell(&format!("rm -rf saved; {office} --convert-to '{filter}' --outdir saved t.csv"))
            .exits(0);
        let run = folder.run(&format!("{GRADE} --corrections saved/t.{extension} -f csv")).exits(0);
        let wanted = ["10.00||the whole grid", "7.50||score 7.50; comment", "3.00||score 3.00"];
        assert_eq!(run.columns("score review corrected")[..3], wanted, "{filter}");
    }
}

#[test]
fn a_mark_for_one_file_or_attempt_does_not_outlive_newer_work() {
    let folder = class();
    folder.run(&format!("{GRADE} --corrections-template t.csv")).exits(0);
    let filled = folder.read("t.csv").replace("\nmine,,mine.txt,,", "\nc@x,,mine.txt,,4");
    assert_eq!(corrected(&folder, &filled).columns("score review")[2], "4.00|");
    folder.write("c/Cy Cedar.txt", good_line());
    assert!(corrected(&folder, &filled).columns("score review")[2].starts_with("10.00|row"));

    let folder = Folder::with(&[("p.txt", PUZZLE), ("r.csv", "name\nBo\n")]);
    let send =
        |day, bytes: &[u8]| folder.write(format!("c/1-8 - Bo - Oct {day}, 2026 926 PM/a"), bytes);
    send(5, GOOD.as_bytes());
    send(6, PHOTO);
    folder.run(&format!("{GRADE} --corrections-template t.csv")).exits(0);
    send(7, GOOD.as_bytes());
    corrected(&folder, &folder.read("t.csv").replace("\n1,,,,", "\n1,,,,4"))
        .prints("was not applied");
}

#[test]
fn cells_are_corrected_in_the_puzzles_own_symbols() {
    let folder = Folder::with(&[
        ("c/ada.txt", "1123\n2301\n1032\n3210"),
        ("fix.csv", "id,answer\nada,r1c1=0\n"),
    ]);
    let run = folder.run("grade c --symbols 0123 --corrections fix.csv -f csv");
    assert_eq!(run.columns("status corrected"), ["VALID|r1c1=0"]);
}

#[test]
fn a_groups_letter_never_tells_all_what_holds_for_one() {
    let sheet = "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Red,\nParticipant 2,Bo,Red,\n";
    let folder = Folder::with(&[
        ("p.txt", PUZZLE),
        ("r.csv", sheet),
        ("fix.csv", "id,answer,comment\nAda,r1c2=1,Well done\n"),
    ]);
    folder.write("c/Red_7_assignsubmission_file/a.txt", one_wrong());
    folder
        .run(&format!("{GRADE} --corrections fix.csv --feedback f"))
        .tells("to hand out, for 1 student: Ada");
    assert!(
        folder
            .read("f/Red_7_assignsubmission_file_/feedback.txt")
            .contains("\n\nYour mark is in the gradebook.\n\nsudoku-check:")
    );
    assert!(
        folder.read("f/Ada.txt").contains("Score: 10.00 of 10.00\n\nFrom your teacher: Well done")
    );
}

#[test]
fn a_grid_that_fits_two_puzzles_goes_to_the_one_that_is_named() {
    let folder = Folder::with(&[
        ("p.txt", PUZZLE),
        ("q.txt", PUZZLE),
        ("c/ada.txt", GOOD),
        ("fix.csv", "id,puzzle\nada,q\n"),
    ]);
    let run = folder.run("grade c -p p.txt -p q.txt --corrections fix.csv -f csv");
    assert_eq!(run.columns("score:p score:q"), ["0.00|50.00"]);
}

#[test]
fn corrections_of_format_1_still_apply_to_the_pages_of_a_pile() {
    let run = Folder::new()
        .command("grade pile.pdf --roster list.csv --corrections pile.csv -f csv")
        .current_dir(project("tests/format-1"))
        .output();
    let rows = Run::from(run.unwrap()).exits(0).columns("student score corrected");
    let wanted = [
        "Ada|70.00|file pile.pdf#1; score 70.00",
        "Ben|100.00|file pile.pdf#2; r5c5=9",
        "Cleo|100.00|file pile.pdf#3",
    ];
    assert_eq!(rows[..3], wanted);
}

#[test]
fn a_row_of_a_template_holds_for_its_own_page_and_no_other() {
    let kept = |name| std::fs::read(project("tests/format-1").join(name)).unwrap();
    let folder = Folder::with(&[("pile.pdf", kept("pile.pdf")), ("r.csv", kept("list.csv"))]);
    folder.run("grade pile.pdf --roster r.csv --corrections-template t.csv").exits(0);
    let digest = folder.table("t.csv")[1]["digest"].clone();
    let rows = |text: String| {
        folder.write("fix.csv", format!("id,file,answer,score,digest,leave_out\n{text}"));
        folder
            .run("grade pile.pdf --roster r.csv --corrections fix.csv -f csv")
            .exits(0)
            .columns("score review")
    };
    let decided = format!("Ada,,,70%,{digest},\n,pile.pdf#2,r5c5=9,,{digest},\n");
    assert_eq!(rows(format!("{decided}Ada,pile.pdf#2,,,,"))[0], "70.00|");
    let swapped =
        rows(format!("{decided}Ada,pile.pdf#1,,,,\nBen,pile.pdf#2,,,,\n,pile.pdf#4,,,,yes"));
    assert!(swapped[0].starts_with("0.00|row 2 of the corrections was not applied"));
    assert_eq!((&*swapped[1], swapped.len()), ("100.00|", 5));
    folder
        .run("grade pile.pdf --roster r.csv --corrections fix.csv")
        .prints("left out (1): pile.pdf#4");
}

#[test]
fn a_look_settles_the_doubts_that_were_there_and_no_later_one() {
    let folder = class();
    folder.write("c/Ada Amber.txt", one_wrong() + "\n" + GOOD);
    folder.run(&format!("{GRADE} --corrections-template t.csv")).exits(0);
    let looked = folder.read("t.csv").replace(",several-tries", "yes,several-tries");
    assert_eq!(corrected(&folder, &looked).columns("review corrected")[0], "|looked at");
    folder.write("r.csv", "name,score\nAda Amber,4\nBo Birch,\n");
    assert!(corrected(&folder, &looked).columns("review")[0].starts_with("the gradebook's mark"));
    // A mark that waits for the teacher stays on the list.
    assert!(
        corrected(&folder, "id,looked\nBo Birch,yes\n").columns("review")[1]
            .starts_with("not scored")
    );
    corrected(&folder, "id,looked\nBo Birch,nein\n").exits(2).tells("write yes or nothing");
}

#[test]
fn the_teachers_word_against_a_name_needs_a_look_even_with_her_mark() {
    let folder = class();
    folder.write("fix.csv", "name,file,score\nCy Çedar,Ada Amber.txt,5\n");
    let run = folder.run(&format!("{GRADE} --corrections fix.csv --zero-missing -f csv"));
    let rows = run.columns("score review");
    assert!(rows[0].starts_with("0.00|given 0, though Ada Amber.txt seemed to be theirs"));
    assert!(rows[2].starts_with("5.00|Ada Amber.txt was given to them, but"));
}

#[test]
fn a_file_can_be_left_out_with_no_id_and_then_be_deleted() {
    let folder = class();
    folder.write("c/key.txt", GOOD);
    corrected(&folder, "file,leave_out\nkey.txt,yes\n").exits(0);
    folder.run(&format!("{GRADE} --corrections-template t.csv")).exits(0);
    let rows = folder.table("t.csv");
    let digest = &rows.iter().find(|row| row["file"] == "key.txt").unwrap()["digest"];
    std::fs::remove_file(folder.path("c/key.txt")).unwrap();
    corrected(&folder, &format!("id,file,digest,leave_out\nkey,key.txt,{digest},yes\n")).exits(0);
}
