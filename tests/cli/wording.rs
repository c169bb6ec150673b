//! `--wording plain`.

use crate::support::*;

#[test]
fn a_child_is_told_in_sentences_that_count_from_one() {
    let folder = Folder::with_fixtures();
    let run = folder.run("fixtures/Suduko-bad-1.txt --explain --wording plain").exits(1);
    assert!(run.stdout.starts_with("INVALID\n\n     1  2  3 ") && !run.stdout.contains("BLK"));
    run.prints(" 5 | 1  4  2 | 5 [8]")
        .prints("Box 5 has two 8s and no 9.\nRow 5, column 5 is 8 and should be 9.\n");

    folder.write("p.toml", "size = 4\ndiagonals = ['rising']\ngivens = '1... .... .... ....'\ncages = '..AA .... .... BBB.'\nsums = { A = 7, B = 6 }");
    folder.write("a.txt", "2 2 2 5\n3 4 1 2\n. 1 4 3\n4 3 . 1");
    let run = folder.run("a.txt -p p.toml --explain --wording plain");
    for sentence in [
        "Row 1 has three 2s, a number that is not from 1 to 4 and no 1, 3 or 4.",
        "The diagonal from the bottom left has two 1s,",
        "Cage B, which starts in row 4, column 1, adds up to 7 before it is full, but must make 6.",
        "The puzzle has 1 in row 1, column 1, but this grid has 2.",
        "2 cells are still blank.",
    ] {
        assert!(run.stdout.contains(sentence), "{run:?}");
    }
}

#[test]
fn feedback_pages_and_comments_are_plain_but_columns_are_not() {
    let folder = Folder::with(&[
        ("c/ada.txt", BAD),
        ("c/bo.txt", &GOOD.replacen('2', "1", 1)),
        ("r.csv", "name,score,feedback\nada,,\n"),
        ("p.txt", PUZZLE),
    ]);
    let grade = "grade c -p p.txt --roster r.csv -f csv";
    let run =
        folder.run(&format!("{grade} --wording plain --gradebook g.csv --feedback f -o page.html"));
    assert_eq!(run.stdout, folder.run(grade).stdout);
    for name in ["g.csv", "f/ada.txt", "page.html"] {
        let text = folder.read(name);
        assert!(text.contains("Row 5 has two 8s and no 9.") && !text.contains("BLK 4"), "{name}");
    }
    assert!(folder.read("f/ada.txt").contains("Result: Not right yet\n"));

    // A letter is no answer, until its student has worked on it.
    folder.write("f/again.txt", folder.read("f/bo.txt").replacen("| 1  1 ", "| 2  1 ", 1));
    assert_eq!(folder.run("f -f csv").columns("file"), ["f/again.txt"]);
}
