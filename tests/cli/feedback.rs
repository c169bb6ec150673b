//! What a letter marks, and what the class page says to teach.

use crate::support::*;

/// Its one solution is `1234 3412 2143 4321`.
const SMALL: &str = "1 . . 4\n. 4 1 .\n2 . . 3\n. . 2 .";

fn class(answers: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("p.txt", SMALL)]);
    for (name, rows) in answers {
        folder.write(format!("c/{name}.txt"), rows.replace(' ', "\n"));
    }
    folder
}

/// The numbers in brackets, in reading order.
fn marked(letter: &str) -> String {
    let rows = letter.lines().filter(|line| line.contains('|'));
    rows.flat_map(|row| row.split('[').skip(1)).map(|rest| &rest[..1]).collect()
}

#[test]
fn a_letter_marks_only_a_students_own_wrong_numbers() {
    let folder = class(&[
        ("slip", "1134 3412 2143 4321"),
        ("hidden", "13.4 .41. 2..3 ..2."),
        ("given", "2234 3412 2143 4321"),
    ]);
    folder.run("grade c -p p.txt --feedback f --wording plain").exits(0);
    let letters = ["slip", "hidden", "given"].map(|it| folder.read(&format!("f/{it}.txt")));
    assert_eq!(letters.each_ref().map(|it| marked(it)), ["1", "3", ""]);
    assert!(letters[0].contains("| 1 [1]|") && letters[0].contains("[ ] marks a wrong number."));
    assert!(letters[2].contains("The puzzle has 1 in row 1, column 1, but this grid has 2."));

    // With no puzzle, there is no telling which of two equal numbers is wrong.
    folder.run("grade c --size 4 --feedback g").exits(0);
    assert_eq!(marked(&folder.read("g/slip.txt")), "111");
}

#[test]
fn the_class_page_leads_with_what_to_teach_and_to_whom() {
    let folder = class(&[
        ("Zoe", "1234 3412 2143 342."),
        ("Émile", "1234 3412 2143 4..."),
        ("Ben", "2234 3412 2143 4321"),
        ("Ana", "1234 3412 2143 4321"),
        ("Dev", "1234 3412 2341 4123"),
    ]);
    let page = folder.run("grade c -p p.txt -f html").exits(0).stdout;
    let lessons = page.split_once("<main>").unwrap().1.split_once("</section>").unwrap().0;
    for (finding, names) in [
        ("2 students did not finish.", "Émile; Zoe"),
        ("2 students changed a number that the puzzle gave.", "Ben; Dev"),
        ("1 student broke only columns.", "Zoe"),
        ("in a row, column or box (hidden single).", "Zoe"),
    ] {
        assert!(
            lessons.contains(&format!("{finding} <span class=\"quiet\">{names}<")),
            "{lessons}"
        );
    }
    assert!(!lessons.contains("Ana"));
}

#[test]
fn a_student_who_skipped_a_puzzle_did_not_finish() {
    let folder = Folder::with(&[("r.csv", "name\nAda\n")]);
    folder.run("assign --into w --roster r.csv --size 6 --count 2").exits(0);
    folder.write("in/Ada.txt", &folder.table("w/puzzles.csv")[0]["solution"]);
    folder.run("grade in --assignment w -f html").prints("1 student did not finish.");
}

#[test]
fn a_heat_map_is_only_of_a_grid_that_the_class_saw() {
    let folder = Folder::with_fixtures();
    let has_one = |args| folder.run(args).stdout.contains("Cells most often wrong");
    assert!(has_one("grade fixtures/class/submissions -p fixtures/class/week3.txt -f html"));
    assert!(!has_one("grade fixtures/homework/answers --assignment fixtures/homework -f html"));
}

#[test]
fn a_language_changes_letters_comments_and_pages_but_no_column() {
    let folder = class(&[("ada", "1134 3412 2143 4321")]);
    folder.write("r.csv", "name,score,feedback\nada,,\n");
    let grade = "grade c -p p.txt --roster r.csv --scoring cells --points 7.5 -f csv";
    let run =
        folder.run(&format!("{grade} --language de --gradebook g.csv --feedback f -o p.html"));
    assert_eq!(run.stdout, folder.run(grade).stdout);
    for name in ["g.csv", "f/ada.txt", "p.html"] {
        let text = folder.read(name);
        assert!(text.contains("Zeile 1") && !text.contains("Row 1"), "{name}");
    }
    assert!(folder.read("f/ada.txt").contains("6,66 von 7,50"));
    assert!(folder.read("g.csv").contains("ada,6.66,"));
    folder.run("c --language it").exits(2).tells("en, de, es, fr, pt");
}
