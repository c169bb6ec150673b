use crate::support::*;

const NAMES: &str = "Ada Amber\nBen Birch\nCy Cedar\n";

/// A folder with homework in `w`, and its puzzles.
fn assigned(options: &str) -> (Folder, Vec<Record>) {
    let folder = Folder::with_fixtures();
    folder.write("names.txt", NAMES);
    folder.run(&format!("assign --into w --seed 1 {options}")).exits(0);
    let puzzles = folder.table("w/puzzles.csv");
    (folder, puzzles)
}

fn graded(folder: &Folder, options: &str, columns: &str) -> Vec<String> {
    folder.run(format!("grade in --assignment w -f csv {options}").trim()).exits(0).columns(columns)
}

/// With its first open cell wrong.
fn with_a_slip(puzzle: &Record) -> String {
    let (mut cells, at) =
        (puzzle["solution"].clone().into_bytes(), puzzle["givens"].find('.').unwrap());
    cells[at] = if cells[at] == b'1' { b'2' } else { b'1' };
    String::from_utf8(cells).unwrap()
}

#[test]
fn one_seed_gives_the_same_bytes_and_nothing_is_overwritten() {
    let (folder, puzzles) = assigned("--roster names.txt --count 2");
    assert_eq!(
        folder.list("w"),
        ["assignment.toml", "forms", "key.pdf", "puzzles.csv", "sheets", "worksheets.pdf"]
    );
    assert_eq!(puzzles.len(), 6);
    folder.run("assign --into again --seed 1 --roster names.txt --count 2").exits(0);
    for name in [
        "assignment.toml",
        "key.pdf",
        "worksheets.pdf",
        "sheets/Cy Cedar.xlsx",
        "forms/Cy Cedar.pdf",
    ] {
        let [first, second] =
            ["w", "again"].map(|it| std::fs::read(folder.path(it).join(name)).unwrap());
        assert!(first == second, "{name}");
    }
    folder.run("assign --into w --seed 1 --copies 2").exits(2).tells("never overwrites");
    assert_eq!(folder.table("w/puzzles.csv"), puzzles);
}

#[test]
fn what_cannot_be_set_is_refused_before_anything_is_written() {
    let folder = Folder::with(&[
        ("odd.csv", "Ann Ash,Pat Ash\nBo Beech,Kim Beech\n"),
        ("empty.csv", "name\n"),
        ("font.ttf", "text"),
    ]);
    for (options, cause) in [
        ("--copies 3 --size 4 --difficulty fiendish", "no harder than hard"),
        ("--copies 5001 --count 2", "10000 puzzles"),
        ("--roster odd.csv", "--name-column"),
        ("--roster empty.csv", "no students"),
        ("--copies 1 --font font.ttf", "not a TrueType"),
    ] {
        folder.run(&format!("assign --into w --seed 1 {options}")).exits(2).tells(cause);
    }
    assert_eq!(folder.list("").len(), 3);
}

#[test]
fn a_list_of_names_is_read_as_people_type_it() {
    let folder =
        Folder::with(&[("names.txt", b"Pupils\r\n1. Sid\r\n\r\nLee, Ann\r\nZo\xEB\r\nSid\r\n")]);
    folder.run("assign --into w --seed 1 --roster names.txt --size 4").exits(0);
    let rows = folder
        .table("w/puzzles.csv")
        .into_iter()
        .map(|it| format!("{}|{}", it["student"], it["id"]));
    assert!(rows.eq(["Sid|sheet 1", "Lee, Ann|", "Zoë|", "Sid|sheet 4"]));
    let untouched =
        folder.run("grade w/sheets --assignment w -f csv").exits(0).columns("status copy");
    assert_eq!(untouched, ["INCOMPLETE|2", "INCOMPLETE|1", "INCOMPLETE|4", "INCOMPLETE|3"]);
}

#[test]
fn nobody_on_a_list_is_lost_or_mistaken_for_another() {
    let folder = Folder::with(&[("names.txt", "Kim Lee\nLee Kim\nStudent\nZoe\n---\n")]);
    folder.run("assign --into w --seed 1 --roster names.txt --size 4").exits(0);
    assert_eq!(
        folder.list("w/sheets"),
        ["Kim Lee (sheet 1).xlsx", "Lee Kim (sheet 2).xlsx", "Student.xlsx", "Zoe.xlsx"]
    );
}

#[test]
fn a_path_called_assign_is_named_as_any_other_that_is_like_a_command() {
    let folder = Folder::with(&[("assign", GOOD)]);
    folder.run("assign").exits(2).tells("--into");
    assert_eq!(folder.run("./assign").exits(0).stdout, "VALID\n");
}

#[test]
fn swapped_sheets_wait_for_the_teacher_who_can_say_whose_they_were() {
    let (folder, puzzles) = assigned("--roster names.txt --points 10");
    folder.write("in/Ada Amber.txt", &puzzles[1]["solution"]);
    folder.write("in/Ben Birch.txt", with_a_slip(&puzzles[0]));
    folder.write("in/IMG_7.txt", &puzzles[2]["solution"]);
    let rows = graded(&folder, "--zero-missing --feedback out", "student score review");
    assert!(rows[0].starts_with("Ada Amber||a grid solves the puzzle of Ben Birch (copy 2)"));
    assert!(rows[1].starts_with("Ben Birch||a grid fits the puzzle of Ada Amber (copy 1)"));
    assert!(rows[2].starts_with("Cy Cedar||their puzzle was handed in by \"IMG_7\""));
    assert!(
        rows[3].starts_with("IMG_7||a grid solves the puzzle of Cy Cedar (copy 3); is it theirs?")
    );
    let letter = folder.read("out/Ada Amber.txt");
    assert!(letter.contains("not for the puzzle that you were given") && !letter.contains("Ben"));

    folder.write("fix.csv", "id,file,copy\nAda Amber,,2\nBen Birch,,1\nCy Cedar,IMG_7.txt,\n");
    let rows = graded(&folder, "--corrections fix.csv --points 20", "score review copy");
    assert_eq!(rows, ["20.00||2", "0.00||1", "20.00||3"]);
    folder.write("fix.csv", "id,copy\nAda Amber,4\n");
    folder.run("grade in --assignment w --corrections fix.csv").exits(2).tells("from 1 to 3");
}

#[test]
fn only_a_right_answer_stands_beside_anothers() {
    let (folder, puzzles) = assigned("--roster names.txt");
    folder.write(
        "in/Ada Amber.txt",
        format!("{}\n{}", puzzles[2]["solution"], puzzles[0]["solution"]),
    );
    folder.write(
        "in/Ben Birch.txt",
        format!("{}\n{}", with_a_slip(&puzzles[1]), puzzles[2]["solution"]),
    );
    assert_eq!(graded(&folder, "", "score"), ["100.00", "", ""]);
    assert!(graded(&folder, "", "review")[..2].iter().all(|review| review.contains("Cy Cedar")));
}

#[test]
fn numbered_copies_are_told_by_their_givens_and_two_with_one_are_reviewed() {
    let (folder, puzzles) = assigned("--copies 5");
    for (name, answer) in [
        ("a", &puzzles[3]["solution"]),
        ("b", &with_a_slip(&puzzles[3])),
        ("c", &puzzles[1]["solution"]),
        ("d", &good_line()),
    ] {
        folder.write(format!("in/{name}.txt"), answer);
    }
    let wanted = [
        "100.00|4|copy 4 was also handed in by b",
        "0.00|4|copy 4 was also handed in by a",
        "100.00|2|",
        "||not scored, since nothing says which copy is theirs",
    ];
    assert_eq!(graded(&folder, "", "score copy review"), wanted);
}

#[test]
fn a_neighbours_numbers_between_ones_own_givens_are_traced() {
    for (options, name) in [("--roster names.txt", "Ben Birch"), ("--copies 3 --size 6", "Copy 2")]
    {
        let (folder, puzzles) = assigned(options);
        let cells = puzzles[0]["givens"].chars().zip(puzzles[1]["solution"].chars());
        let copied =
            String::from_iter(cells.map(|(given, other)| if given == '.' { other } else { given }));
        folder.write(format!("in/{}.txt", puzzles[0]["student"]), copied);
        folder.write(format!("in/{name}.txt"), &puzzles[1]["solution"]);
        let wanted = format!("|what is filled in is from the solution of {name} (copy 2)");
        assert_eq!(graded(&folder, "", "score review")[..2], [&wanted, "100.00|"]);
    }
}

#[test]
fn perfect_work_on_many_small_puzzles_gets_full_marks_and_no_review() {
    let names = String::from_iter((1..=60).map(|number| format!("Copy {number}\n")));
    for options in ["--copies 60", "--roster r.txt", "--copies 60 --same"] {
        let folder = Folder::with(&[("r.txt", &names)]);
        folder.run(&format!("assign --into new/w --size 4 --count 6 --seed 1 {options}")).exits(0);
        for own in folder.table("new/w/puzzles.csv").chunks(6) {
            let answers = String::from_iter(own.iter().map(|it| format!("{}\n\n", it["solution"])));
            folder.write(format!("in/{}.txt", own[0]["student"]), answers);
        }
        let run = folder.run("grade in --assignment new/w -f csv").exits(0);
        assert_eq!(run.columns("score review"), ["100.00|"; 60], "{options}");
    }
}

#[test]
fn a_group_shares_its_puzzle_and_its_number_is_not_taken_for_a_participants() {
    let roster = "Identifier,Status,Group,Grade,Maximum grade\n\
        Participant 11,,Team A,,100\nParticipant 12,,Team A,,100\nParticipant 13,,Team B,,100\n";
    let folder = Folder::with(&[("r.csv", roster)]);
    folder.run("assign --into w --seed 1 --roster r.csv").exits(0).tells("share their puzzles");
    let puzzles = folder.table("w/puzzles.csv");
    folder.write("in/Team A_5_assignsubmission_file/a.txt", &puzzles[1]["solution"]);
    folder.write("in/Team B_11_assignsubmission_file/a.txt", with_a_slip(&puzzles[2]));
    assert_eq!(graded(&folder, "", "id score review"), ["11|100.00|", "12|100.00|", "13|0.00|"]);
}

#[test]
fn a_slip_in_a_given_of_a_small_puzzle_is_not_taken_for_copying() {
    let names = String::from_iter((1..=30).map(|number| format!("Copy {number}\n")));
    for options in ["--copies 30", "--roster r.txt"] {
        let folder = Folder::with(&[("r.txt", &names)]);
        folder.run(&format!("assign --into w --size 4 --count 3 --seed 1 {options}")).exits(0);
        let slipped = |it: &Record| {
            let hidden = it["givens"].replace('.', "0").replace(['1', '2', '3', '4'], ".");
            with_a_slip(&Record::from([
                ("givens".into(), hidden),
                ("solution".into(), it["solution"].clone()),
            ])) + "\n\n"
        };
        for own in folder.table("w/puzzles.csv").chunks(3) {
            folder.write(
                format!("in/{}.txt", own[0]["student"]),
                String::from_iter(own.iter().map(slipped)),
            );
        }
        for row in folder.run("grade in --assignment w -f csv").exits(0).records() {
            assert_eq!(
                [&format!("Copy {}", row["copy"]), &row["score"]],
                [&row["student"], "0.00"]
            );
            assert!(!row["review"].contains("cop"), "{row:?}");
        }
    }
}

#[test]
fn begun_killers_find_their_copy_and_their_puzzle_and_mixed_copies_are_reviewed() {
    let (folder, puzzles) = assigned(
        "--copies 3 -p fixtures/killer/puzzle.toml -p fixtures/class/week3.txt --scoring cells",
    );
    let begun = |at: usize, cells: usize| format!("{:.<81}", &puzzles[at]["solution"][..cells]);
    folder.write("in/a.txt", begun(0, 20));
    folder.write("in/b.txt", format!("{}\n{}", begun(2, 81), begun(5, 81)));
    let wanted = [
        "12.34|1|puzzle 2: the puzzle is not answered",
        "100.00|2 3|the answers are from different copies",
    ];
    assert_eq!(graded(&folder, "", "score copy review"), wanted);
}

#[test]
fn a_roster_that_has_changed_since_still_finds_each_students_copy() {
    let folder = Folder::with(&[
        ("then.csv", "name,id\nAda,1\nBen,2\nCy,3\n"),
        ("now.csv", "name,id\nNew,2\nAda,1\nAda,9\nBen,4\nCyril,3\n"),
    ]);
    folder.run("assign --into w --seed 1 --roster then.csv").exits(0);
    for (puzzle, id) in folder.table("w/puzzles.csv").iter().zip([1, 4, 3]) {
        folder.write(format!("in/{id}.txt"), &puzzle["solution"]);
    }
    assert_eq!(
        graded(&folder, "--roster now.csv", "id score copy"),
        ["1|100.00|1", "9||", "4|100.00|2", "3|100.00|3", "2||"]
    );
}

#[test]
fn those_who_must_share_a_puzzle_are_not_accused() {
    let folder = Folder::with_fixtures();
    folder
        .run("assign --into w --seed 1 --copies 18 -p fixtures/killer/puzzle.toml")
        .exits(0)
        .tells("only 16 versions, so 4 of the 18");
    folder.run("assign --into same --seed 1 --copies 3 --same").exits(0);
    for homework in ["w", "same"] {
        for (index, puzzle) in folder.table(&format!("{homework}/puzzles.csv")).iter().enumerate() {
            folder.write(format!("{homework}-in/{index}.txt"), &puzzle["solution"]);
        }
        let run =
            folder.run(&format!("grade {homework}-in --assignment {homework} -f csv")).exits(0);
        assert!(run.columns("score review").iter().all(|row| row == "100.00|"), "{run:?}");
    }
}

#[test]
fn a_wrong_assignment_stops_the_run() {
    for options in ["--roster names.txt", "--copies 9", "--copies 9 --size 4"] {
        let (folder, _) = assigned(options);
        folder.run(&format!("assign --into other --seed 2 {options}")).exits(0);
        for puzzle in folder.table("other/puzzles.csv") {
            folder.write(format!("in/{}.txt", puzzle["student"]), &puzzle["solution"]);
        }
        folder.run("grade in --assignment w -o marks.csv").exits(2).tells("the wrong assignment");
        folder.run("grade in --assignment fixtures/killer/puzzle.toml").exits(2).tells("--puzzle");
        assert!(!folder.path("marks.csv").exists());
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_agrees_on_each_level_and_finds_one_solution() {
    let folder = Folder::new();
    for (level, names) in [
        ("beginner", "Simple Easy"),
        ("easy", "Simple Easy"),
        ("medium", "Intermediate"),
        ("hard", "Expert"),
        ("fiendish", "Expert"),
    ] {
        folder.run(&format!("generate {level} --puzzles --count 40 --difficulty {level}")).exits(0);
        let run = folder
            .shell(&format!(
                "qqwing --solve --stats --count-solutions --csv < {level} | sed 's/,$//'"
            ))
            .exits(0);
        assert_eq!(run.records().len(), 40);
        assert!(
            run.records()
                .iter()
                .all(|it| it["Solution Count"] == "1" && names.contains(&it["Difficulty"])),
            "{run:?}"
        );
    }
}

#[test]
fn a_student_with_an_id_and_no_real_name_gets_a_copy() {
    let folder = Folder::with(&[("r.csv", "name,id\nAnn,1\n-,2\n😀,3\n---,---\n")]);
    folder.run("assign --into w --size 4 --roster r.csv").exits(0);
    assert_eq!(
        Vec::from_iter(folder.table("w/puzzles.csv").iter().map(|it| &it["id"])),
        ["1", "2", "3"]
    );
}
