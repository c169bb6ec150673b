//! Homework for a real class: its levels, spare copies, namesakes and language.

use crate::support::*;

const LIST: &str = "Name,Level\nAda Amber,beginner\nBen Birch,\nCy Cedar,Hard\nDee Dale,hard\n";
const LANGUAGES: [&str; 5] = ["en", "de", "es", "fr", "pt"];

/// A folder with homework in `w` for this list, and its puzzles.
fn assigned(list: &str, options: &str) -> (Folder, Vec<Record>) {
    let folder = Folder::with(&[("r.csv", list)]);
    folder.run(format!("assign --into w --seed 1 --roster r.csv {options}").trim()).exits(0);
    let puzzles = folder.table("w/puzzles.csv");
    (folder, puzzles)
}

fn graded(folder: &Folder, options: &str, columns: &str) -> Vec<String> {
    folder.run(format!("grade in --assignment w -f csv {options}").trim()).exits(0).columns(columns)
}

fn hand_in<'a>(folder: &Folder, name: &str, grids: impl IntoIterator<Item = &'a String>) {
    let text = String::from_iter(grids.into_iter().map(|grid| format!("{grid}\n\n")));
    folder.write(format!("in/{name}.txt"), text);
}

fn solutions(puzzles: &[Record]) -> impl Iterator<Item = &String> {
    puzzles.iter().map(|puzzle| &puzzle["solution"])
}

/// With its first open cell wrong.
fn with_a_slip(puzzle: &Record) -> String {
    let (solution, at) = (&puzzle["solution"], puzzle["givens"].find('.').unwrap());
    let wrong = if solution[at..].starts_with('1') { "2" } else { "1" };
    [&solution[..at], wrong, &solution[at + 1..]].concat()
}

fn levels(puzzles: &[Record]) -> Vec<String> {
    puzzles.iter().map(|it| format!("{}|{}", it["student"], it["difficulty"])).collect()
}

#[test]
fn each_student_gets_their_own_level_and_copying_across_levels_is_traced() {
    let (folder, puzzles) = assigned(LIST, "--size 6 --difficulty medium");
    let wanted = ["Ada Amber|beginner", "Ben Birch|medium", "Cy Cedar|hard", "Dee Dale|hard"];
    assert_eq!(levels(&puzzles), wanted);
    hand_in(&folder, "Ada Amber", solutions(&puzzles[..1]));
    hand_in(&folder, "Ben Birch", [&with_a_slip(&puzzles[1])]);
    hand_in(&folder, "Cy Cedar", solutions(&puzzles[..1]));
    hand_in(&folder, "Dee Dale", solutions(&puzzles[3..]));
    for options in ["-o class.html", "--roster r.csv"] {
        let rows = graded(&folder, options, "score review");
        assert_eq!([&rows[0], &rows[1], &rows[3]], ["100.00|", "0.00|", "100.00|"]);
        assert!(rows[2].starts_with("|a grid solves the puzzle of Ada Amber"), "{rows:?}");
    }
}

#[test]
fn a_column_of_levels_is_found_and_is_never_a_name() {
    for (list, options) in [
        ("Kind;Difficulty\nAda;beginner\nBen;Medium\n", ""),
        ("Name;Niveau\nAda;Anfänger\nBen;MITTEL\n", ""),
        ("Nombre;nivel\nAda;principiante\nBen;MEDIO\n", ""),
        ("Nom;niveau\nAda;débutant\nBen;MOYEN\n", ""),
        ("Nome;nível\nAda;iniciante\nBen;MÉDIO\n", ""),
        ("Ada, beginner\nBen, medium\n", ""),
        ("Level,Name,Difficulty\n7,Ada,beginner\n7,Ben,medium\n", ""),
        ("Set,Kind\nBeginner,Ada\nMedium,Ben\n", "--level-column set"),
        ("Name,Set\nAda,beginner\nBen,medium\n", "--level-column 2"),
    ] {
        let (_, puzzles) = assigned(list, &format!("--size 6 {options}"));
        assert_eq!(levels(&puzzles), ["Ada|beginner", "Ben|medium"], "{list}");
    }
    let (_, puzzles) = assigned("Ada\nBen, medium\nCy\n", "--size 6");
    assert_eq!(levels(&puzzles), ["Ada|easy", "Ben|medium", "Cy|easy"]);
    let (_, puzzles) = assigned("Ada\nBen, Hard\n", "--size 6");
    assert_eq!(levels(&puzzles), ["Ada|easy", "Ben, Hard|easy"]);
}

#[test]
fn level_words_under_another_title_are_asked_about() {
    let list = "Name,Sudoku level\nAda,Beginner\nBen,Medium\n";
    let folder = Folder::with(&[("r.csv", list)]);
    folder.run("assign --into w --roster r.csv").exits(2).tells("--no-levels: \"Sudoku level\"");
    assert_eq!(levels(&assigned(list, "--size 6 --no-levels").1), ["Ada|easy", "Ben|easy"]);
}

#[test]
fn a_member_of_a_group_that_has_handed_in_gets_no_zero() {
    let row = |name, group| format!("Participant {group}{},{name},{group},,10\n", str::len(name));
    let rows = [row("Ada", 1), row("Cleo", 1), row("Benno", 2)].concat();
    let (folder, puzzles) =
        assigned(&format!("Identifier,Full name,Group,Grade,Maximum Grade\n{rows}"), "--size 6");
    folder.write("in/Ada.txt", &puzzles[0]["solution"]);
    let run = folder.run("grade in --assignment w --zero-missing -f csv");
    assert_eq!(run.columns("student score"), ["Ada|100.00", "Benno|0.00", "Cleo|"]);
    assert!(run.columns("review")[2].contains("their group may have handed in"));
}

#[test]
fn a_year_group_is_no_difficulty_and_the_refusal_says_how_to_go_on() {
    let folder = Folder::with_fixtures();
    folder.write("years.csv", "Name,Level\nAda,\nBen,Year 7\n");
    folder.write("two.csv", "Name,Level,Difficulty\nAda,easy,hard\n");
    folder.write("r.csv", LIST);
    let assign = |options: &str| folder.run(&format!("assign --into w --roster {options}"));
    let run = assign("years.csv").exits(2).tells("row 3").tells("Year 7");
    run.tells("beginner, easy, medium, hard, fiendish").tells("--no-levels");
    assign("two.csv").exits(2).tells("--level-column");
    assign("r.csv --level-column Set").exits(2).tells("none of the roster's columns");
    assign("r.csv -p fixtures/class/week3.txt").exits(2).tells("--no-levels");
    assign("years.csv --no-levels --size 4").exits(0);
    assert_eq!(levels(&folder.table("w/puzzles.csv")), ["Ada|easy", "Ben|easy"]);
}

#[test]
fn a_level_that_a_size_lacks_becomes_its_hardest_with_a_warning() {
    let folder = Folder::with(&[("r.csv", LIST.replace("Hard", "fiendish"))]);
    let run = folder.run("assign --into w --roster r.csv --size 4").exits(0);
    run.tells("no harder than hard, so 1 student").tells("beginner for 1, easy for 1, hard for 2");
}

#[test]
fn a_group_shares_its_puzzle_only_within_a_level() {
    let roster = "Identifier,Status,Group,Grade,Maximum grade,Level\nParticipant 11,,A,,100,easy\n\
        Participant 12,,A,,100,beginner\nParticipant 13,,A,,100,easy\n";
    let folder = Folder::with(&[("r.csv", roster)]);
    folder.run("assign --into w --roster r.csv").exits(0).tells("at different levels");
    let puzzles = folder.table("w/puzzles.csv");
    assert!(puzzles[0]["givens"] == puzzles[2]["givens"]);
    assert!(puzzles[0]["givens"] != puzzles[1]["givens"]);
}

#[test]
fn nobody_in_a_large_class_of_small_puzzles_is_doubted_on_their_own_copy_or_on_a_spare() {
    for (count, each, seed) in [(28, 4, 1), (28, 1, 2), (60, 4, 3)] {
        let row = |number: usize| {
            format!("Pupil {number:02},{}\n", ["beginner", "easy", "medium", "hard"][number % 4])
        };
        let list = "Name,Level\n".to_owned() + &String::from_iter((0..count).map(row));
        let folder = Folder::with(&[("r.csv", list)]);
        let options = format!("--size 4 --count {each} --spare 6 --seed {seed}");
        folder.run(&format!("assign --into w --roster r.csv {options}")).exits(0);
        let puzzles = folder.table("w/puzzles.csv");
        let copies = Vec::from_iter(puzzles.chunks(each));
        let mut wanted = Vec::new();
        for number in 0..count {
            let copy = if number < 6 { count + number } else { number };
            let is_right = number % 3 > 0;
            let answer =
                |it: &Record| if is_right { it["solution"].clone() } else { with_a_slip(it) };
            let answers = Vec::from_iter(copies[copy].iter().map(answer));
            hand_in(&folder, &format!("Pupil {number:02}"), &answers);
            wanted.push(format!("{}|{}|", if is_right { "100.00" } else { "0.00" }, copy + 1));
        }
        assert_eq!(graded(&folder, "", "score copy review"), wanted);
    }
}

#[test]
fn a_spare_from_two_students_or_beside_an_own_sheet_is_flagged() {
    let (folder, puzzles) = assigned(LIST, "--size 6 --count 2 --spare 3");
    hand_in(&folder, "Ada Amber", solutions(&puzzles[8..10]));
    hand_in(&folder, "Ben Birch", solutions(&puzzles[8..10]));
    hand_in(&folder, "Cy Cedar", [&puzzles[4]["solution"], &puzzles[11]["solution"]]);
    // Her own sheet came back blank.
    let blank = puzzles[6..8].iter().map(|it| &it["givens"]);
    hand_in(
        &folder,
        "Dee Dale",
        blank.chain([&with_a_slip(&puzzles[12]), &puzzles[13]["solution"]]),
    );
    let wanted = [
        "100.00|5|copy 5 was also handed in by Ben Birch",
        "100.00|5|copy 5 was also handed in by Ada Amber",
        "100.00|3 6|the answers are from different copies",
        "50.00|7|",
    ];
    assert_eq!(graded(&folder, "", "score copy review"), wanted);
}

#[test]
fn a_student_with_both_their_sheet_and_a_spare_is_not_said_to_have_copied() {
    let (folder, puzzles) = assigned("Ada\nBen\n", "--size 6 --spare 1");
    hand_in(&folder, "Ada", [&with_a_slip(&puzzles[0]), &puzzles[2]["solution"]]);
    let wanted = "100.00|1 3|the answers are from different copies";
    assert_eq!(graded(&folder, "", "score copy review")[0], wanted);
}

#[test]
fn a_scanned_spare_waits_for_a_name_and_no_zero_is_silent() {
    for options in ["", "--same"] {
        let (folder, _) =
            assigned("Ada Amber\nBen Birch\n", &format!("--size 6 --spare 1 {options}"));
        let spare = std::fs::read(folder.path("w/forms/Sudoku - spare 3.pdf")).unwrap();
        folder.write("in/scan.pdf", &spare);
        let rows = graded(&folder, "--zero-missing", "student review");
        assert!(rows[..2].iter().all(|row| !row.ends_with('|')), "{rows:?}");
        assert!(rows[2].starts_with("copy 3|") && rows[2].contains("spare sheet"), "{rows:?}");

        folder.write("fix.csv", "id,file\nBen Birch,scan.pdf\n");
        let rows = graded(&folder, "--corrections fix.csv --feedback out", "student status copy");
        assert_eq!(folder.list("out"), ["Ben Birch.txt"]);
        assert_eq!(rows, ["Ada Amber|MISSING|1", "Ben Birch|INCOMPLETE|3"]);
    }
}

#[test]
fn namesakes_files_say_who_is_who_and_are_told_apart_without_a_doubt() {
    let list = "Name,Id\nAnn Lee,1\nAnn Lee,2\nBo Oak,s3\nBo Oak,s4\nSid,\nSid,\n";
    let (folder, puzzles) = assigned(list, "--size 6");
    let names = [
        "Ann Lee (id 1)",
        "Ann Lee (id 2)",
        "Bo Oak (s3)",
        "Bo Oak (s4)",
        "Sid (sheet 5)",
        "Sid (sheet 6)",
    ];
    assert_eq!(folder.list("w/forms"), names.map(|name| format!("{name}.pdf")));
    for (name, solution) in names.iter().zip(solutions(&puzzles)) {
        hand_in(&folder, name, [solution]);
    }
    let wanted = [1, 2, 3, 4, 5, 6].map(|copy| format!("{copy}|100.00|"));
    assert_eq!(graded(&folder, "", "copy score review"), wanted);
    std::fs::remove_file(folder.path("in/Bo Oak (s4).txt")).unwrap();
    folder.write("fix.csv", "id,score\ns4,50\n");
    graded(&folder, "--corrections fix.csv --feedback out", "score");
    assert_eq!(folder.list("out"), names.map(|name| format!("{name}.txt")));
    let run = folder.run("grade w/forms --assignment w -f csv").exits(0);
    assert_eq!(run.columns("copy status"), [1, 2, 3, 4, 5, 6].map(|it| format!("{it}|INCOMPLETE")));
}

#[test]
fn spreadsheets_and_lists_of_puzzles_are_read_back_in_every_language() {
    let folder = Folder::with_fixtures();
    folder.write("r.csv", LIST);
    for (language, size) in LANGUAGES.into_iter().flat_map(|it| [(it, 4), (it, 9)]) {
        let into = format!("{language}{size}");
        let options =
            format!("--roster r.csv --spare 1 --size {size} --count 2 --language {language}");
        folder.run(&format!("assign --into {into} --seed 1 {options}")).exits(0);
        assert!(
            folder.read(&format!("{into}/assignment.toml")).contains(&format!("\"{language}\""))
        );

        let sheets = folder.run(&format!("{into}/sheets --size {size} -f csv"));
        assert_eq!(sheets.columns("status"), ["INCOMPLETE"; 10], "{into}");
        let run = folder.run(&format!("grade {into}/sheets --assignment {into} -f csv")).exits(0);
        assert_eq!(run.columns("copy score"), [1, 2, 3, 4, 5].map(|copy| format!("{copy}|0.00")));
        let list = folder.run(&format!("{into}/puzzles.csv --size {size} -f csv")).exits(0);
        assert_eq!(list.columns("status"), ["VALID"; 10], "{into}");
    }
}

#[test]
fn no_number_in_the_teachers_instructions_is_taken_for_an_answer() {
    let folder = Folder::with_fixtures();
    let clues = "white_dots = ['r1c1 r1c2']\nblack_dots = ['r1c1 r1c2']";
    folder.write("dots.toml", format!("{clues}\ngivens = '''\n{PUZZLE}'''\n"));
    let texts =
        ["Page 12, no. 3\nDue 12.03.2027", "1. Use 1, 2, 3, 4.", "So:\n1234\n3412\n2143\n4321"];
    let puzzles = ["--size 4", "--size 9", "-p dots.toml"];
    for (into, (text, puzzle)) in
        texts.iter().flat_map(|it| puzzles.map(|own| (it, own))).enumerate()
    {
        let mut assign =
            folder.command(&format!("assign --into {into} --copies 1 --seed 1 {puzzle}"));
        Run::from(assign.args(["--instructions", text]).output().unwrap()).exits(0);
        for files in ["sheets", "forms"] {
            let run = folder.run(&format!("grade {into}/{files} --assignment {into} -f csv"));
            let wanted = ["0.00|the puzzle is not answered"];
            assert_eq!(run.columns("score review"), wanted, "{text} {puzzle} {files}");
        }
    }
    let long = format!("assign --into w --copies 1 --instructions {}", "x".repeat(1_001));
    folder.run(&long).exits(2).tells("1000 characters");
}

#[test]
fn an_assignment_of_format_1_keeps_its_meaning() {
    let folder = Folder::with_fixtures();
    let released = "fixtures/homework/format-1";
    let run =
        folder.run(&format!("grade {released}/worksheets.pdf --assignment {released} -f csv"));
    let review = "puzzle 1: the puzzle is not answered; puzzle 2: the puzzle is not answered";
    let wanted = ["Sid|sheet 1|1", "Sid|sheet 2|2"].map(|who| format!("{who}|0.00|{review}"));
    assert_eq!(run.exits(0).columns("student id copy score review"), wanted);

    let puzzles = folder.table(&format!("{released}/puzzles.csv"));
    hand_in(&folder, "sheet 1", solutions(&puzzles[..2]));
    hand_in(&folder, "sheet 2", [&puzzles[2]["solution"], &with_a_slip(&puzzles[3])]);
    let run =
        folder.run(&format!("grade in --assignment {released} -f csv --feedback out")).exits(0);
    assert_eq!(run.columns("copy score review"), ["1|100.00|", "2|50.00|"]);
    assert!(folder.read("out/sheet 1.txt").contains("Score: 100.00 of 100.00"));
}

#[test]
fn grade_speaks_the_assignments_language_unless_it_is_told_another() {
    let (folder, _) = assigned("Ada Amber\n", "--size 4 --language de");
    let letter = |options: &str, into: &str| {
        folder.run(&format!("grade w/sheets --assignment w --feedback {into}{options}")).exits(0);
        folder.read(&format!("{into}/{}", folder.list(into)[0]))
    };
    assert_eq!(letter("", "a"), letter(" --language de", "b"));
    assert_ne!(letter("", "c"), letter(" --language en", "d"));
}

#[test]
fn a_full_grid_is_no_homework_and_generate_writes_no_file_under_a_false_name() {
    let folder = Folder::with(&[("full.txt", GOOD)]);
    folder.run("assign --into w --copies 2 -p full.txt").exits(2).tells("no empty cell");
    for (options, advice) in [
        ("a.pdf --puzzles --count 1", ".txt"),
        ("a.txt.gz --lines --count 1", ".txt"),
        ("a.zip --count 1", "folder"),
        ("a.txt --tests", "folder"),
        ("a.tar --autograder --run auto", ".zip"),
    ] {
        folder.run(&format!("generate {options}")).exits(2).tells(advice);
    }
    assert_eq!(folder.list(""), ["full.txt"]);
    folder.run("generate a.v2 --count 1").exits(0);
    folder.run("generate a.TXT --puzzles --count 1").exits(0);
}
