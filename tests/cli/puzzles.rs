use crate::packages::{cells_at, xlsx};
use crate::support::*;

#[test]
fn a_correct_grid_must_also_solve_the_puzzle() {
    let folder = Folder::with_fixtures();
    let run =
        folder.run("fixtures/killer -p fixtures/killer/puzzle.toml -f csv --explain").exits(1);
    assert_eq!(run.stderr, "");
    let rows = run.columns("status rows other fix");
    assert_eq!(rows[..2], ["INVALID|2|CAGE 10|[2][3]=6", "VALID|||"]);
    assert!(rows[2].starts_with("INVALID||CAGE 0 "), "{rows:?}");
}

#[test]
fn givens_come_from_a_puzzle_in_any_container_or_from_the_same_line() {
    let swapped = GOOD.replace('2', "x").replace('1', "2").replace('x', "1");
    let puzzle_line = PUZZLE.replace([' ', '\n'], "");
    let folder = Folder::with(&[("a.txt", swapped.clone()), ("p.txt", PUZZLE.into())]);
    folder.write("p.xlsx", xlsx(&[cells_at(&PUZZLE.replace('.', "0"), 1, 1)]));
    folder.write("pair.csv", format!("{puzzle_line},{}", swapped.replace([',', '\n'], "")));
    for args in ["a.txt -p p.txt", "a.txt -p p.xlsx", "pair.csv", "pair.csv -p p.txt"] {
        let wanted =
            "GIVEN [0][0] GIVEN [1][6] GIVEN [2][5] GIVEN [3][3] GIVEN [3][8] GIVEN [6][1]";
        assert_eq!(folder.run(&format!("{args} -f csv")).exits(1).columns("other"), [wanted]);
    }
    folder.run("pair.csv --explain").prints("GIVEN [0][0]: the puzzle has 2 here, not 1");
}

#[test]
fn regions_replace_boxes_and_diagonals_add_to_them() {
    let puzzle = "size = 4\ndiagonals = ['rising']\nregions = 'ZZZA ZAAA BBBC BCCC'";
    let folder = Folder::with(&[("a.txt", "1234\n3412\n2143\n4321"), ("p.toml", puzzle)]);
    let run = folder.run("a.txt -p p.toml").exits(1);
    assert_eq!(run.stdout, "INVALID\nBLK 0\nBLK 1\nBLK 2\nBLK 3\nDIAG 1\n");
}

#[test]
fn explain_finds_a_mistake_that_breaks_no_rule_yet_and_gives_no_blank_away() {
    let folder = Folder::with(&[
        ("a.txt", PUZZLE.replacen("2 .", "2 3", 1).replacen("2 3", "2 6", 1)),
        ("p.txt", PUZZLE.into()),
    ]);
    assert_eq!(
        folder.run("a.txt -p p.txt --explain -f csv").columns("status fix"),
        ["INCOMPLETE|[0][1]=1"]
    );
}

#[test]
fn the_solver_speaks_only_when_asked_and_never_changes_a_verdict() {
    let folder = Folder::with(&[("a.txt", GOOD.into()), ("p.txt", format!("2{}", ".".repeat(80)))]);
    assert_eq!(folder.run("a.txt -p p.txt").exits(0).stderr, "");
    folder.run("a.txt -p p.txt --explain").exits(0).tells("several solutions");
    folder.write("none.toml", "size = 4\ncages = 'AABB .... .... ....'\nsums = { A = 3, B = 4 }");
    folder.run("a.txt -p none.toml --explain").tells("no solution");
}

#[test]
fn a_wrong_puzzle_stops_the_run_before_any_answer() {
    let folder = Folder::with(&[("a.txt", GOOD), ("p.json", r#"{"size":9,"zipperline":[{}]}"#)]);
    assert_eq!(folder.run("a.txt -p p.json -f csv").exits(2).tells("zipperline").stdout, "");
}
