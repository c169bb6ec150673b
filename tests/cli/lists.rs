//! Class lists as teachers keep them, in any language and shape.

use crate::support::*;

fn class(list: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with(&[("c/Ada Amber.txt", GOOD), ("c/Ben Birch - Sudoku.txt", BAD)]);
    folder.write("r.csv", list);
    folder
}

#[test]
fn the_names_are_found_by_what_the_cells_hold() {
    for list in [
        "Ada Amber\nBen Birch\nSid James\n",
        "1. Ada Amber\n2. Ben Birch\n3. Sid James\n---\n",
        "Nom\nAda Amber\nBen Birch\nSid James\n",
        "Nom;Prénom;Classe\nAmber;Ada;5e\nBirch;Ben;5e\nJames;Sid;5e\n",
        "Klasse 7b\n\nNr.;Kind;Geboren\n1;Ada Amber;1.2.2014\n2;Ben Birch;3.4.2014\n3;Sid James;5.6.2014\n",
        "Etunimi,Sukunimi,Sähköposti\nAda,Amber,a@x\nBen,Birch,b@x\nSid,James,s@x\n",
        "Oppilas,Sudoku\nAda Amber,\nBen Birch,\nSid James,\n",
        "Ada\tAmber\t7B\nBen\tBirch\t7B\nSid\tJames\t7B\n",
        "Ada Amber,absent\nBen Birch,7\nSid James,9\n",
        "Huoltaja,Oppilas,Numero\nPat Amber,Ada Amber,10001\nKim Birch,Ben Birch,10002\nJo James,Sid James,10003\n",
        "Ms Teal,Ada Amber,F\nMs Teal,Ben Birch,M\nMs Teal,Sid James,M\n",
        "Student First Name,Student Last Name,Sudoku\nAda,Amber,\nBen,Birch,\nSid,James,\n",
        "First,Last,Score\nAda,Amber,\nBen,Birch,\nSid,James,\n",
        "Student,Role\nAda Amber,Student\nBen Birch,Student\nSid James,Student\n",
        "Vorname,Nachname,Mutter,Familie\nAda,Amber,Pat,Amber\nBen,Birch,Kim,Birch\nSid,James,Jo,Oak\n",
        "SID,Name\n101,Ada Amber\n102,Ben Birch\nSID,Name\n103,Sid James\n",
    ] {
        let run = class(list).run("grade c --roster r.csv -f csv").exits(0);
        let wanted = ["Ada Amber|100.00|", "Ben Birch|0.00|", "Sid James||"];
        assert_eq!(run.columns("student score review"), wanted, "{list}");
        run.tells("r.csv: 3 students, from \"Ada Amber\" to \"Sid James\"; names in ");
    }
}

#[test]
fn nobody_on_a_pasted_list_is_lost_and_any_other_row_is_named() {
    let names = |list: &str| {
        let folder = class(list);
        let run = folder.run("assign --into w --size 4 --roster r.csv").exits(0);
        (
            Vec::from_iter(folder.table("w/puzzles.csv").iter().map(|row| row["student"].clone())),
            run,
        )
    };
    for list in [
        "Ada\nSid\nBen",
        "Sid\nAda Amber\nBen Birch",
        "Ada\nBen\nNome\nCy",
        "Amber, Ada\nBen Birch\nCedar, Cy",
    ] {
        assert_eq!(names(list).0, Vec::from_iter(list.lines()));
    }
    let (taken, run) = names("Year Seven\nName\nAda\nBen\n");
    assert_eq!(taken, ["Ada", "Ben"]);
    run.tells("not taken for a student: row 1, \"Year Seven\"");
}

#[test]
fn two_columns_that_could_each_be_the_name_are_asked_about() {
    let folder = class("Kind,Nachbar\nAda Amber,Ben Birch\nBen Birch,Ada Amber\n");
    folder.run("grade c --roster r.csv").exits(2).tells("--name-column");
    folder.run("grade c --roster r.csv --name-column Kinder").exits(2).tells("none of its columns");
    let run = folder.run("grade c --roster r.csv --name-column kind -f csv");
    assert_eq!(run.columns("student score"), ["Ada Amber|100.00", "Ben Birch|0.00"]);
    folder.write("r.csv", "Amber,Red,Ada\nBirch,Blue,Ben\n");
    let run = folder.run("grade c --roster r.csv --name-column 3 --name-column 1 -f csv");
    assert_eq!(run.columns("student score"), ["Ada Amber|100.00", "Ben Birch|0.00"]);
}

#[test]
fn an_own_list_comes_back_whole_with_a_new_column() {
    let folder = class("Nr.;Schüler;Woche 1;Bemerkung\n1;Ada Amber;7,5;\n2;Ben Birch;;krank\n");
    folder.run("grade c --roster r.csv --gradebook g.csv --new-column Sudoku --points 10").exits(0);
    let wanted =
        "Nr.;Schüler;Woche 1;Bemerkung;Sudoku\n1;Ada Amber;7,5;;10,00\n2;Ben Birch;;krank;0,00\n";
    assert_eq!(folder.read("g.csv"), wanted);
    folder
        .run("grade c --roster g.csv --gradebook h.csv --new-column sudoku")
        .exits(2)
        .tells("already");
    folder.write("r.csv", "Ada Amber\nBen Birch\n");
    for _ in 0..2 {
        folder.run("grade c --roster r.csv --gradebook h.csv").exits(0);
    }
    assert_eq!(folder.read("h.csv"), ",score\nAda Amber,100.00\nBen Birch,0.00\n");
}

#[test]
fn a_sheets_cells_keep_the_form_that_it_shows() {
    use rust_xlsxwriter::{Format, Workbook};
    let book = |titles: [&str; 3], cells: [(f64, &str); 2]| {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, titles).unwrap().write(1, 0, "Ben Birch").unwrap();
        for ((number, format), column) in cells.into_iter().zip(1..) {
            sheet
                .write_with_format(1, column, number, &Format::new().set_num_format(format))
                .unwrap();
        }
        book.save_to_buffer().unwrap()
    };
    let folder = class(book(["name", "id", "Born"], [(123.0, "000000"), (41_000.0, "d/m/yyyy")]));
    folder.write("fix.xlsx", book(["id", "score", "read"], [(0.7, "0%"), (0.0, "0")]));
    folder
        .run("grade c --roster r.csv --corrections fix.xlsx --points 20 --gradebook g.csv")
        .exits(0);
    assert!(folder.read("g.csv").ends_with("Ben Birch,000123,2012-04-01,14.00\n"));
}

#[test]
fn an_old_encoding_is_read_and_kept() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251};
    for (encoding, names) in [
        (WINDOWS_1251, ["Иван Петров", "Мария Соколова"]),
        (WINDOWS_1250, ["Łukasz Wiśniewski", "Małgorzata Dąbrowska"]),
        (SHIFT_JIS, ["山田 太郎", "鈴木 さくら"]),
    ] {
        let text =
            |mark: &str, title: &str| format!("name{title}\n{}{mark}\n{}\n", names[0], names[1]);
        let folder = Folder::with(&[("r.csv", encoding.encode(&text("", "")).0)]);
        folder.write(format!("c/{}.txt", names[0]), GOOD);
        folder.run("grade c --roster r.csv --gradebook g.csv").exits(0);
        let written = std::fs::read(folder.path("g.csv")).unwrap();
        assert_eq!(encoding.decode(&written).0, text(",100.00", ",score"));
    }
}

#[test]
fn a_zero_needs_a_look_unless_moodles_status_surely_means_that_nothing_came() {
    let folder = Folder::with(&[("c/Ida Rook_1_assignsubmission_file/a.txt", GOOD)]);
    let review = |status: &str, due: &str, may_change: &str| {
        let titles = "ID,Name,Lage,Termin,Note,Beste Note,Änderbar";
        let others = "Teilnehmer/in1,Ida Rook,Zur Bewertung abgegeben,5.10. 9:00,,10,Ja\nTeilnehmer/in2,Jo Ash,Keine Abgabe,5.10. 9:00,,10,Ja";
        folder.write(
            "r.csv",
            format!(
                "{titles}\n{others}\nTeilnehmer/in3,Sam Kite,{status},{due},,10,{may_change}\n"
            ),
        );
        let run = folder.run(
            "grade c --roster r.csv --column Note --zero-missing --gradebook g.csv --force -f csv",
        );
        (run.columns("review").remove(2), run.stderr.contains("does not get 1 mark: Sam Kite"))
    };
    assert_eq!(review("Keine Abgabe", "5.10. 9:00", "Ja"), (String::new(), false));
    for (status, due, words) in [
        ("Erneut geöffnet", "5.10. 9:00", "says \"Erneut geöffnet\""),
        ("Zur Bewertung abgegeben", "5.10. 9:00", "they handed in"),
        ("Keine Abgabe - Verlängertes Abgabeende bis: 9.10.", "5.10. 9:00", "extension"),
        ("Keine Abgabe", "9.10. 9:00", "extension"),
    ] {
        assert!(review(status, due, "Ja").0.contains(words), "{status}");
    }
    let locked = ("the roster says that their mark cannot be changed".to_owned(), true);
    assert_eq!(review("Keine Abgabe", "5.10. 9:00", "Nein"), locked);
}

#[test]
fn a_column_that_its_lms_would_not_take_is_refused() {
    for (list, cause) in [
        (
            "Student,ID,Section,Sudoku Final Score (5)\nPoints Possible,,,10\nAda Amber,1,,\n",
            "for a total",
        ),
        ("Username,HW [Total Pts: 10 Percentage] |2\nada,\n", "percentage"),
    ] {
        class(list).run("grade c --roster r.csv --gradebook g.csv").exits(2).tells(cause);
    }
}

#[test]
fn a_title_that_only_mentions_a_name_does_not_outweigh_the_cells() {
    let folder = class("Child,Buddy name\nAda Amber,Ben Birch\nBen Birch,Ada Amber\n");
    folder.run("grade c --roster r.csv").exits(2).tells("--name-column");
    folder.run("assign --into w --roster r.csv").exits(2).tells("--name-column");
    let folder = class("Child,Mum's name,Sudoku\nAda Amber,Pat Pine\nBen Birch,Kim Kale\n");
    folder.run("grade c --roster r.csv").exits(0).tells("names in \"Child\"");
}

#[test]
fn a_second_table_in_one_sheet_is_taken_only_if_it_is_alike() {
    let grade = "grade c --roster r.csv --gradebook g.csv --column Sudoku --points 10";
    for (first, second) in [
        ("Name,Quiz,Sudoku", "Name,Sudoku,Quiz"),
        ("Klasse 5A,Quiz,Sudoku", "Klasse 5B,Sudoku,Quiz"),
        ("Name,Quiz,Sudoku /10", "Name,Quiz,Sudoku /20"),
        ("Name,Quiz,Sudoku\nOut of,5,10", "Name,Quiz,Sudoku\nOut of,5,20"),
    ] {
        let folder = class(format!("{first}\nAda Amber,4,\nCy Cedar,3,\n{second}\nBen Birch,,\n"));
        folder.run(grade).exits(2).tells("starts another table");
    }
    class("Name,Sudoku,,Name,Sudoku\nAda Amber,,,Ben Birch,\n")
        .run(grade)
        .exits(2)
        .tells("two columns");
    class("Name,Sudoku 12\nAda Amber,\n")
        .shell("sudoku-check grade c --roster r.csv --column 'Sudoku 1'")
        .exits(2);
    let dated = class("Name,Sudoku Oct/26\nAda Amber,\n");
    dated.run("grade c --roster r.csv --gradebook g.csv").exits(2).tells("--points");
}

#[test]
fn a_zero_for_what_may_be_a_heading_or_a_total_needs_a_look() {
    let folder = class("Name\nAda Amber\nBen Birch\nClass 5B\nCy Cedar\nTotal\n");
    let run = folder.run("grade c --roster r.csv --zero-missing -f csv");
    let odd = "given 0, but this row of the list may be no student";
    assert_eq!(run.columns("review"), ["", "", odd, "", odd]);
}

#[test]
fn a_pupil_may_be_called_as_a_column_is() {
    let folder = class("First name,Last name,Mark\nAda,Amber,\nMark,Lee,\nBen,Birch,\n");
    let run = folder.run("grade c --roster r.csv --points 10 -f csv").exits(0);
    assert_eq!(run.columns("student"), ["Ada Amber", "Ben Birch", "Mark Lee"]);
}

#[test]
fn partners_are_asked_about_even_if_only_their_names_are_written_as_on_the_work() {
    let folder = class("Child,Marked by\nAda Jo Amber,Ben Birch\nBen Al Birch,Ada Amber\n");
    folder.run("grade c --roster r.csv").exits(2).tells("--name-column");
}

#[test]
fn a_new_column_whose_title_may_state_its_points_is_not_filled_out_of_100() {
    for (title, code) in
        [("Sudoku (20 pts)", 2), ("Sudoku 2 sur 20", 2), ("Week 20", 0), ("Week 3 /20", 0)]
    {
        let grade =
            format!("sudoku-check grade c --roster r.csv --gradebook g.csv --new-column '{title}'");
        class("Name\nAda Amber\n").shell(&grade).exits(code);
    }
}
