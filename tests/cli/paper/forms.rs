//! Forms that were typed into, and written on with a pen.

use bstr::ByteSlice;

use super::class::*;
use crate::support::*;

/// In each browser's own viewer, the first puzzle was typed, and the second drawn with the pen, over a
/// typed space in one cell. The third is half of each, with a typed mistake. The fourth was typed, and
/// a mistake then struck out and put right with the pen.
#[test]
fn what_chromium_and_firefox_save_is_marked_as_it_looks() {
    let folder = Folder::new();
    for (from, to) in [
        ("assignment.toml", "w/assignment.toml"),
        ("chromium.pdf", "in/a.pdf"),
        ("firefox.pdf", "in/b.pdf"),
    ] {
        folder.write(to, std::fs::read(project("tests/saved-forms").join(from)).unwrap());
    }
    let run = folder.run("grade in --assignment w -f csv").exits(0);
    // Chromium has rounded off a drawn 1, so that it may be a 7.
    assert_eq!(marks(&run), ["Ada r?w?", "Ben rrw?"]);
    let problems = run.columns("problems");
    assert!(problems[0].contains("puzzle 3: ROW 0 COL 2 BLK 1") && problems[0].contains("(r1c4)"));
    assert!(problems[1].contains("puzzle 3: ROW 0 COL 1 BLK 0") && problems[1].contains("(r1c3)"));

    folder.write(
        "c.csv",
        "id,answer,puzzle\nAda,r1c1=1,puzzle 2\nAda,r1c4=1,puzzle 4\nBen,r1c3=3,puzzle 4\n",
    );
    let run = folder.run("grade in --assignment w -f csv --corrections c.csv").exits(0);
    assert_eq!(marks(&run), ["Ada rrwr", "Ben rrwr"]);
    assert_eq!(folder.run("in/a.pdf --size 4 -f csv").records().len(), 4);
}

/// One field holds a 3, and a text box with a 2 stands over it.
#[test]
fn a_text_box_over_a_filled_field_is_asked_about() {
    let form = std::fs::read(project("tests/saved-forms/text-box.pdf")).unwrap();
    let run = Folder::with(&[("a.pdf", form)]).run("a.pdf --size 4 -f csv");
    assert!(run.columns("message")[0].ends_with("1 cell cannot be read for sure: [0][3] (r1c4)"));
}

/// Of a grid in `puzzles.csv`, where those of a large one stand apart.
fn cells(line: &str) -> Vec<&str> {
    match line.contains([' ', ',']) {
        true => line.split([' ', ',']).collect(),
        false => line.split_inclusive(|_| true).collect(),
    }
}

/// As a viewer saves it that leaves the drawing of values to the next one. Each value takes the place
/// of its field's flags, so that nothing in the file moves.
fn typed(class: &Class, pupil: &str, value: impl Fn(&Field, &str) -> String) -> Vec<u8> {
    const FLAGS: &str = "/Ff 4194304";
    let mut form = class.form(pupil);
    for field in class.fields(pupil) {
        let solution = cells(&class.puzzle(pupil, field.task)["solution"]);
        let right = solution[field.row * solution.len().isqrt() + field.column];
        let start = form.find(format!("/T({})", field.name)).unwrap();
        let start = start + form[start..].find(FLAGS).unwrap();
        let entry = format!("{:1$}", format!("/V({})", value(&field, right)), FLAGS.len());
        form[start..][..FLAGS.len()].copy_from_slice(entry.as_bytes());
    }
    form
}

#[test]
fn values_that_were_never_drawn_are_read_exactly_and_only_a_space_is_a_blank() {
    let class = Class::new("name\nAda\n", "--size 4 --count 7");
    let (fields, odd) = (class.fields("Ada"), ["", "12", " ", "x", "0", "a", "?"]);
    let form = typed(&class, "Ada", |field, right| {
        let is_first = fields.iter().find(|it| it.task == field.task).unwrap().name == field.name;
        (if is_first && field.task > 0 { odd[field.task] } else { right }).to_owned()
    });
    class.folder.write("in/Ada.pdf", form);
    let run = class.grade("in").prints("is not a digit");
    assert_eq!(marks(&run), ["Ada r?w????"]);
    assert_eq!(run.columns("problems")[0].matches("1 cell cannot be read for sure").count(), 4);
}

#[test]
fn each_empty_cell_has_a_field_that_holds_the_largest_number() {
    for (size, most) in [(9, 1), (12, 2)] {
        let class = Class::new("name\nAda\n", &format!("--size {size}"));
        let (givens, fields) = (cells(&class.puzzle("Ada", 0)["givens"]), class.fields("Ada"));
        let open = Vec::from_iter((0..size * size).filter(|&at| givens[at] == "."));
        assert_eq!(Vec::from_iter(fields.iter().map(|it| it.row * size + it.column)), open);
        assert_eq!(class.form("Ada").find_iter(&format!("/MaxLen {most}/")).count(), open.len());
        class.folder.write("in/Ada.pdf", typed(&class, "Ada", |_, right| right.to_owned()));
        assert_eq!(class.grade("in").columns("status review"), ["VALID|"]);
    }
}
