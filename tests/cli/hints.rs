use crate::support::*;

/// `PUZZLE` with this in its first open cell, whose number is 1.
fn begun(number: &str) -> String {
    let cells = String::from_iter(PUZZLE.chars().filter(|c| c.is_ascii_digit() || *c == '.'));
    cells.replace('0', ".").replacen('.', number, 1)
}

#[test]
fn only_an_unfinished_grid_gets_a_hint_and_it_is_the_last_column() {
    let folder = Folder::with(&[(
        "a.txt",
        format!("{}\n{}\n{}\n", good_line(), begun("2"), good_line().replacen('1', ".", 1)),
    )]);
    let run = folder.run("a.txt --hint -f csv").exits(1).prints(",message,hint\n");
    assert_eq!(run.columns("hint"), ["", "", "row 0, column 1 is 1: hidden single in BLK 0"]);
    folder.run("a.txt --hint -f jsonl").prints("\"hint\":null}").prints("\"hint\":\"row 0");
    folder.run("a.txt --hint -f html").prints("hint: row 0, column 1 is 1");
    assert!(!folder.run("a.txt --explain").stdout.contains("hint"));

    folder.run("a.txt --hint --explain -o report.txt").exits(1);
    folder.run(". -f summary").prints("3 checked in 1 files");
}

#[test]
fn a_mistake_that_breaks_no_rule_yet_gets_no_next_step() {
    let folder = Folder::with(&[("p.txt", PUZZLE)]);
    (1..=9).for_each(|number| folder.write(format!("in/{number}.txt"), begun(&number.to_string())));
    for options in ["-p p.txt -f csv", "-f csv"] {
        let rows = folder.run(&format!("in --hint {options}")).columns("status hint");
        assert!(rows[0].starts_with("INCOMPLETE|row "));
        let others = Vec::from_iter(rows[1..].iter().filter(|row| *row != "INVALID|"));
        assert!(!others.is_empty() && others.iter().all(|row| row.starts_with("INCOMPLETE|none")));
    }
    folder.run("grade in -p p.txt --feedback out --wording plain").exits(0);
    let letters = Vec::from_iter((1..=9).map(|it| folder.read(&format!("out/{it}.txt"))));
    assert!(
        letters[0].contains("Hint: Look at row")
            && letters[0].contains("One number has no other place")
    );
    assert!(letters[1..].iter().all(|letter| !letter.contains("Hint")));
    folder.run("out").exits(2);
}

#[test]
fn each_step_of_a_hint_follows_from_those_before_it() {
    let grid = "..3..468...23..14...9...3..27493...653..76..469.45..733.5...46..876.3.....61.573.";
    let run = Folder::with(&[("a.txt", grid)]).run("a.txt --hint --wording plain");
    run.prints("rules out 9 in row 7, column 9; 9 in row 8, column 9; 9 in row 9, column 9.")
        .prints("In box 9, 9 can only go in one of these cells: row 8, column 7; row 8, column 8.");
}
