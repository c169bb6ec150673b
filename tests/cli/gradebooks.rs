use crate::support::*;

/// Grades files that all hold `GOOD`, unless their name says `wrong`. Returns the gradebook too.
fn with_roster(names: &[&str], roster: impl AsRef<[u8]>, args: &str) -> (Run, Vec<u8>) {
    let folder = Folder::with(&[("p.txt", PUZZLE.as_bytes()), ("r.csv", roster.as_ref())]);
    for name in names {
        folder.write(
            format!("c/{name}"),
            if name.contains("wrong") { one_wrong() } else { GOOD.into() },
        );
    }
    let args =
        format!("grade c -p p.txt --scoring cells --roster r.csv --gradebook g.csv -f csv {args}");
    (folder.run(args.trim()), std::fs::read(folder.path("g.csv")).unwrap_or_default())
}

#[track_caller]
fn gradebook(names: &[&str], roster: impl AsRef<[u8]>, args: &str) -> String {
    let (run, bytes) = with_roster(names, roster, args);
    run.exits(0);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_teachers_marks_are_kept_unless_overwritten_and_text_always_is() {
    let names = ["s1_1_7_x.txt", "s2_2_8_x.txt", "s3_3_9_x.txt"];
    let roster = |marks: [&str; 4]| {
        let rows = marks.iter().zip(1..).map(|(mark, id)| format!("S{id},{id},A,{mark}\n"));
        let rows = rows.filter(|row| !row.contains("left out"));
        format!("Student,ID,Section,Sudoku (5)\nPoints Possible,,,10\n{}", String::from_iter(rows))
    };
    let before = roster(["8", "EX", "", ""]);
    assert_eq!(
        gradebook(&names, &before, ""),
        roster(["left out", "left out", "10.00", "left out"])
    );
    assert_eq!(
        gradebook(&names, &before, "--overwrite --zero-missing"),
        roster(["10.00", "left out", "10.00", "0.00"])
    );
    let rows = with_roster(&names, &before, "").0.columns("status review");
    assert_eq!(
        [&rows[0], &rows[3]],
        ["VALID|the gradebook's mark, 8, differs and is kept", "MISSING|"]
    );
}

#[test]
fn an_export_comes_back_in_its_own_dialect_without_other_assignments() {
    let export = b"Student;ID;Section;Week 1 (4);Week 10 (5);Final Score\r\n\
        Points Possible;;;10,00;5,00;(read only)\r\n=M\xFCller;1;\"A;B\";;3,00;60,00\r\n";
    let wanted = b"Student;ID;Section;Week 1 (4)\r\nPoints Possible;;;10,00\r\n'=M\xFCller;1;\"A;B\";9,80\r\n";
    let (run, bytes) = with_roster(&["m_1_2_wrong.txt"], export, "--column (4)");
    assert_eq!(bytes.escape_ascii().to_string(), wanted.escape_ascii().to_string());
    assert_eq!(run.columns("student"), ["'=Müller"]);
    with_roster(&["m_1_2_a.txt"], export, "").0.exits(2).tells("\"Week 1 (4)\", \"Week 10 (5)\"");
}

#[test]
fn an_export_that_was_rearranged_is_still_understood() {
    let export = "Total,S (5),ID,Student\n(read only),4,,Points Possible\n9,,1.0,Ada\n";
    assert_eq!(
        gradebook(&["a_1_2_a.txt"], export, ""),
        "S (5),ID,Student\n4,,Points Possible\n4.00,1.0,Ada\n"
    );
}

#[test]
fn blackboards_utf16_export_comes_back_as_utf8_with_feedback() {
    let export = "\u{FEFF}\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 20 Score] |1\"\t\
        \"HW [Total Pts: 20 Score] |2\"\t\"Feedback to Learner\"\n\"Ámber\"\t\"ada\"\t\"0\"\t\"Needs Grading\"\t\"\"\n";
    let bytes = Vec::from_iter(export.encode_utf16().flat_map(u16::to_le_bytes));
    let wanted = "\u{FEFF}\"Last Name\"\t\"Username\"\t\"HW [Total Pts: 20 Score] |2\"\t\"Feedback to Learner\"\n\
        \"Ámber\"\t\"ada\"\t\"19.60\"\t\"ROW 0 COL 1 BLK 0\"\n";
    assert_eq!(gradebook(&["HW_ada_attempt_2026-10-05-09-07-31_wrong.txt"], bytes, ""), wanted);
}

#[test]
fn moodle_matches_the_name_as_well_as_the_number_and_groups_by_their_column() {
    let sheet = |marks: [&str; 3]| {
        let [a, b, c] = marks;
        format!(
            "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ada Amber,Blue,{a},10.00,Well done\n\
             Participant 2,Bo Birch,Red,{b},10.00,\nParticipant 3,Cy Cedar,Red,{c},10.00,\n"
        )
    };
    let empty = sheet(["", "", ""]);
    assert_eq!(
        gradebook(&["Red_1_assignsubmission_file/a.txt"], &empty, ""),
        sheet(["", "10.00", "10.00"])
    );
    assert_eq!(
        gradebook(&["Participant_1_assignsubmission_file/wrong.txt"], &empty, ""),
        sheet(["9.80", "", ""])
    );

    let german = |mark| {
        format!(
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Ada Amber,x,{mark},\"20,00\"\n"
        )
    };
    assert_eq!(
        gradebook(&["Ada Amber_1_assignsubmission_file/a.txt"], german(""), "--column Bewertung"),
        german("\"20,00\"")
    );
}

#[test]
fn brightspace_matches_by_username_number_or_name_and_never_between_equal_names() {
    let export = |marks: [&str; 6]| {
        let people = [
            "#01,#aa,Ámber,Ada",
            "#02,#bb,Birch,Bo",
            "#03,#cc,Cedar,Cy",
            "#04,#h1,Heath,Hal",
            "#05,#h2,Heath,Hal",
            "#06,#z,Zed,Zo",
        ];
        let rows = people.iter().zip(marks).map(|(person, mark)| format!("{person},{mark},#\n"));
        let header = "OrgDefinedId,Username,Last Name,First Name,S Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\n";
        header.to_owned() + &String::from_iter(rows)
    };
    let senders =
        ["1-9 - ada A\u{301}mber", "2-9 - bb Bo Birch", "3-9 - Cedar Cy 03", "4-9 - Hal Heath"];
    let names = senders.map(|sender| format!("{sender} - Oct 5, 2026 926 PM/a.txt"));
    let (run, bytes) =
        with_roster(&names.each_ref().map(String::as_str), export([""; 6]), "--zero-missing");
    assert_eq!(String::from_utf8(bytes).unwrap(), export(["5.00", "5.00", "5.00", "", "", "0.00"]));
    run.prints("matches 2 roster lines").prints("a submission with this name may be theirs");
}

#[test]
fn any_list_of_names_or_ids_is_a_roster() {
    let roster = "Class 7b\nname,email\n\"Amber, Ada\",a@x\nBo Birch,b@x\n";
    let (run, bytes) = with_roster(&["ada_amber.txt", "zed.txt"], roster, "");
    assert_eq!(
        run.columns("student status review"),
        ["Amber, Ada|VALID|", "Bo Birch|MISSING|", "zed|VALID|matches no roster line"]
    );
    assert_eq!(bytes, b"Class 7b\nname,email,score\n\"Amber, Ada\",a@x,100.00\nBo Birch,b@x\n");
    with_roster(&["a.txt"], "1,2\n2,1\n", "").0.exits(2).tells("--name-column");
}

#[test]
fn the_wrong_puzzle_writes_no_gradebook() {
    let folder = Folder::with_fixtures();
    let args = "grade fixtures/class/submissions -p fixtures/killer/puzzle.toml --roster fixtures/class/export.csv";
    folder
        .run(&format!("{args} --column Sudoku --gradebook g.csv --feedback f"))
        .exits(2)
        .tells("wrong puzzle");
    assert_eq!(folder.list(""), ["fixtures"]);
    folder
        .run(&format!("{args} --gradebook fixtures/class/export.csv"))
        .exits(2)
        .tells("both an input and an output");
}

#[test]
fn marks_are_never_written_out_of_other_points_than_the_column_has() {
    let canvas = |points, args| {
        with_roster(
            &["ada_1_2_a.txt"],
            format!(
                "Student,ID,Notes,S (5)\nPoints Possible,,,\"{points}\"\nAda,1,old,\n\"Student, Test\",2,,\n"
            ),
            args,
        )
    };
    let (run, bytes) = canvas("1,000.00", "--zero-missing");
    assert_eq!(
        (run.columns("score"), bytes),
        (
            vec!["1000.00".to_owned()],
            b"Student,ID,S (5)\nPoints Possible,,\"1,000.00\"\nAda,1,1000.00\n".to_vec()
        )
    );
    for points in ["1,000", "0.00", "", "ten"] {
        canvas(points, "").0.exits(2).tells("--points");
        canvas(points, "--points 5").0.exits(0);
    }
    canvas("10", "--points 1,000").0.exits(2).tells("ambiguous");
    canvas("10", "--points 5").0.exits(0).tells("the gradebook's column is out of 10.00");

    let moodle = |header: &str, cell, args| {
        with_roster(
            &["Ada_1_assignsubmission_file/a.txt"],
            format!("{header}\nParticipant 1,Ada,,{cell}\n"),
            args,
        )
        .0
    };
    moodle("Identifier,Full name,Grade,Scale", "Good", "--points 5").exits(2).tells("scale");
    moodle("ID,Name,Bewertung,Skala", "Gut", "--column Bewertung").exits(2).tells("scale");
    moodle("Identifier,Full name,Grade,Maximum grade", "10.00", "--points 11")
        .exits(2)
        .tells("maximum");
}

#[test]
fn a_column_is_filled_only_out_of_what_the_teacher_or_her_list_has_said() {
    for (roster, args) in [
        ("name,Mark\nOut of,20\nAda,\nMax,\n", ""),
        ("name,email,Mark\n,Out of,20\nAda,a@b.org,\nMax,m@b.org,\n", ""),
        ("name,Mark,Out of\nAda,,20\nMax,,20.0\n", ""),
        ("name,Sudoku (out of 20)\nAda,\nMax,\n", ""),
        ("name,Sudoku 3 /20\nAda,\nMax,\n", ""),
        ("name,Note/20\nAda,\nMax,\n", ""),
        ("name,Sudoku (20 pts)\nAda,\nMax,\n", "--points 20"),
        ("name,Week 1\nAda,3\nMax,\n", "--new-column Sudoku/20"),
    ] {
        let (run, _) = with_roster(&["Ada.txt"], roster, args);
        assert_eq!(run.columns("student score"), ["Ada|20.00", "Max|"], "{roster}");
    }
    for roster in [
        "name,Mark\nAda,\n",
        "name,score\nAda,\nMax,7\n",
        "Out of,20\nname,score\nAda,\n",
        "name,Sudoku (20 pts)\nAda,\n",
        "Nombre,Calificación (0-10)\nAda,\n",
        "ID,Student,Sudoku (20)\n1,Ada,\n",
        "name,Mark,Out of\nMax,,20\nAda,,15\n",
        "name,Week 3 out of 12\nAda,\n",
        "name,Mark\nAda,\nFull marks,3\n",
        "name,Quiz,Out of,Mark\nAda,3,10,\n",
        "name,Sudoku 3/10\nAda,\n",
        "name,Sudoku / 12 March\nAda,\n",
        "name,Homework 2026 / 27\nAda,\n",
    ] {
        let (run, gradebook) = with_roster(&["Ada.txt"], roster, "");
        run.exits(2).tells("--points");
        assert!(gradebook.is_empty(), "{roster}");
    }

    let sorted = "Student,ID,Section,S (5)\nAda,1,,\nPoints Possible,,,20\nZoe,2,,\n";
    assert!(gradebook(&["ada_1_2_a.txt"], sorted, "").ends_with("Ada,1,,20.00\n"));
}

#[test]
fn a_groups_other_members_are_never_given_zero() {
    let export = "Student,ID,Section,S (5)\nPoints Possible,,,10\nAda,1,,\nBo,2,,\n";
    let (run, bytes) = with_roster(&["team1_1_9_a.txt"], export, "--zero-missing");
    assert!(bytes.ends_with(b"10\nAda,1,,10.00\n"));
    run.tells("names of groups").prints("their group may have handed in");
}

#[test]
fn moodles_drafts_are_reviewed_and_its_lateness_is_shown() {
    let sheet = "Identifier,Full name,Status,Grade\nParticipant 1,A,Draft (not submitted),\n\
        Participant 2,B,Submitted for grading - 2 days late,\nParticipant 3,C,Submitted for grading,\n";
    let names = ["A_1", "B_2", "C_3"].map(|who| format!("{who}_assignsubmission_file/a.txt"));
    let (run, _) = with_roster(&names.each_ref().map(String::as_str), sheet, "--points 10");
    assert_eq!(
        run.columns("late review"),
        ["|this is a draft, which was not handed in", "yes|", "no|"]
    );
}

#[test]
fn blackboards_words_for_a_new_attempt_are_no_mark_but_the_number_after_them_is() {
    let export = |mark| format!("Username,HW [Total Pts: 10 Score] |2\nada,{mark}\n");
    let names = ["HW_ada_attempt_2026-10-05-09-07-31_a.txt"];
    assert_eq!(gradebook(&names, export("Needs Marking"), ""), export("10.00"));
    assert_eq!(gradebook(&names, export("Needs Grading(8.00)"), ""), export("Needs Grading(8.00)"));
    assert_eq!(gradebook(&names, export("Needs Grading(8.00)"), "--overwrite"), export("10.00"));
}

#[test]
fn nobody_is_given_0_in_silence_while_their_work_may_be_under_another_name() {
    let rows = |names: &[&str], roster| {
        with_roster(names, roster, "--zero-missing").0.columns("student score review")
    };
    let silvas = "name\nAna Silva\nAna Silva Costa\n";
    assert_eq!(
        rows(&["Ana Silva C.txt"], silvas),
        [
            "Ana Silva|100.00|matched by a part of the name \"Ana Silva C\"",
            "Ana Silva Costa|0.00|given 0, but an unmatched submission may be theirs"
        ]
    );
    assert_eq!(
        rows(&["Ana Silva - HW.txt"], silvas),
        ["Ana Silva|100.00|", "Ana Silva Costa|0.00|"]
    );
    for dragged in ["Ada/Ben Birch/a.txt", "Ada/Ben Birch.txt"] {
        assert_eq!(
            rows(&["Ada/a.txt", dragged, "Cy/a.txt"], "name\nAda\nBen Birch\nCy\n")[1],
            "Ben Birch||a submission with this name may be theirs"
        );
    }
}

#[test]
fn a_match_or_a_zero_that_the_roster_speaks_against_is_reviewed() {
    let swapped = "id,name\n102,Ada M. Amber\n101,Benjamin Birch\n";
    let (run, _) = with_roster(&["amberada_101_9_a.txt", "birchben_102_8_wrong.txt"], swapped, "");
    assert!(run.columns("review").iter().all(|review| review.starts_with("matched by id alone")));
    let (run, _) = with_roster(&["Mary Ann Lee - Sudoku.txt"], "name\nAnn Lee\nMary Lee\n", "");
    run.prints("matched by a part of the name");
    let class = "name\nBen Birch\nFinn Fern\nIvy Iris\n";
    let (run, _) = with_roster(&["Ben Birch and Ivy.txt"], class, "--zero-missing");
    assert_eq!(run.columns("score"), ["100.00", "0.00", ""]);

    let moodle = "Identifier,Full name,Status,Grade\nParticipant 1,A,,\nParticipant 2,B,Submitted for grading,\n";
    let blackboard = "Username,HW [Total Pts: 10 Score] |2\na,\nb,Needs Grading\n";
    for (name, roster) in [
        ("A_1_assignsubmission_file/a.txt", moodle),
        ("HW_a_attempt_2026-10-05-09-07-31_a.txt", blackboard),
    ] {
        with_roster(&[name], roster, "--zero-missing --points 10")
            .0
            .prints("the roster says that they handed in");
    }
    let extended =
        moodle.replace("Submitted for grading", "No submission - Extension granted until");
    let (run, _) =
        with_roster(&["A_1_assignsubmission_file/a.txt"], extended, "--zero-missing --points 10");
    run.prints("they have an extension");
}

#[test]
fn marks_go_into_no_column_that_is_about_the_student() {
    assert_eq!(
        gradebook(&["a.txt"], "name,email,notes,age\na,,,\n", ""),
        "name,email,notes,age,score\na,,,,100.00\n"
    );
    with_roster(&["a.txt"], "name,Week 3\na,\n", "--points 10")
        .0
        .tells("the marks go into the column \"Week 3\"");
    let classroom = "Last Name,First Name,Email Address,S\nPoints,,,20\nB,A,a@x,\n";
    assert!(gradebook(&["A B.txt"], classroom, "").ends_with("a@x,20.00\n"));
    let rearranged = "S,Email Address,First Name,Last Name\n5 Oct,,,Date\n20,,,Points\n,a@x,A,B\n";
    assert!(gradebook(&["A B.txt"], rearranged, "").ends_with("20.00,a@x,A,B\n"));
}

#[test]
fn groups_whose_names_differ_only_in_their_marks_stay_apart() {
    let sheet = |mark| {
        format!(
            "Identifier,Full name,Group,Grade\nParticipant 1,A,C++,{mark}\nParticipant 2,B,C#,\n"
        )
    };
    assert_eq!(
        gradebook(&["C++_7_assignsubmission_file/a.txt"], sheet(""), "--points 9"),
        sheet("9.00")
    );
}

#[test]
fn a_number_in_the_columns_title_that_is_not_the_full_marks_is_warned_of_in_any_language() {
    let folder = Folder::with(&[("c/Ada.txt", GOOD), ("r.csv", "Nom;Note sur 20\nAda;\n")]);
    let warns = |points| {
        let run = folder
            .run(&format!("grade c --roster r.csv --points {points} --gradebook {points}.csv"));
        run.exits(0).stderr.contains("check that the column \"Note sur 20\" is too")
    };
    assert!(warns(8) && !warns(20));
}
