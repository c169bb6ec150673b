//! Each reader on arbitrary bytes. Inputs that once failed are replayed as a test.

use super::{documents, grade};
use crate::read::{PassedOver, Reading, TextReader};
use crate::sudoku::{Explanation, Frames, Puzzle, Shape, Solver, Statement, Status, check};

/// Runs the named reader, and panics if it misbehaves.
pub fn run(reader: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match reader {
        "grids" => grids(bytes),
        "records" => super::records::run(bytes),
        "repeats" => super::repeats::run(bytes),
        "notes" => notes(&text),
        "puzzles" => puzzles(&text),
        "names" => grade::names(&text),
        "rosters" => grade::rosters(bytes),
        "class-tables" => grade::class_tables(bytes),
        "assignments" => grade::assignments(bytes),
        "documents" => documents::documents(bytes, &text),
        "workbooks" => documents::workbooks(bytes),
        "programs" => super::programs::run(&text),
        "archives" => super::archives::archives(bytes),
        _ => panic!("no reader is called {reader}"),
    }
}

/// Reads with no fast path.
pub(crate) fn read_plainly(bytes: &[u8], shape: Shape) -> (Vec<Reading>, PassedOver) {
    TextReader::without_fast_paths(shape).read_all(bytes)
}

/// Reads as bytes arrive.
pub(crate) fn read_in_pieces(
    bytes: &[u8],
    shape: Shape,
    length: usize,
) -> (Vec<Reading>, PassedOver) {
    let (mut reader, mut all) = (TextReader::new(shape), Vec::new());
    for piece in bytes.chunks(length) {
        reader.feed(piece, false);
        all.extend(reader.take_finished());
    }
    let (last, passed_over) = reader.finish();
    ([all, last].concat(), passed_over)
}

fn grids(bytes: &[u8]) {
    for side in [9, [4, 6, 16][bytes.len() % 3]] {
        let shape = Shape::with_side(side).unwrap();
        let plain = read_plainly(bytes, shape);
        assert_eq!(read_in_pieces(bytes, shape, 7 * bytes.len() % 997 + 1), plain);
        for fault in plain.0.iter().filter_map(|reading| reading.grid.as_ref().err()) {
            assert!(!fault.to_string().contains(char::is_control));
        }
    }
}

/// Whatever follows a grid and a gap, the grid's verdict stands.
fn notes(note: &str) {
    let text = format!("{}\n{note}", include_str!("../../fixtures/Suduko-good.txt"));
    let reading = &TextReader::new(Shape::CLASSIC).read_all(text.as_bytes()).0[0];
    assert_eq!(check(reading.grid.as_ref().unwrap()).status(), Status::Valid);
    assert!(reading.note.expectation().is_none_or(|expected| expected.places.is_sorted()));
}

/// A puzzle that is accepted can be checked against, explained, stored and solved.
fn puzzles(text: &str) {
    let Ok(puzzle) = text.parse::<Puzzle>() else { return };
    let grid =
        crate::sudoku::generate::solved_grid(&mut fastrand::Rng::with_seed(0), puzzle.shape());
    let verdict = crate::check_against(&grid, &puzzle);
    let explanation = Explanation::new(&grid, &puzzle, None, &verdict);
    assert!(explanation.reasons().iter().all(|(_, reason)| !reason.to_string().is_empty()));
    assert_eq!(
        explanation.clashes().iter().any(|&count| count > 0),
        verdict.places().next().is_some()
    );
    let (shape, stated) = (puzzle.shape(), puzzle.statements());
    let read = stated.iter().map(|it| Statement::read(&it.to_string(), shape).unwrap());
    let stored = Frames::new(shape).puzzle(read.collect(), puzzle.givens()).unwrap();
    assert_eq!(crate::check_against(&grid, &stored).status(), verdict.status());
    if shape.side() <= 6 {
        let solved = |it| crate::check_against(it, &puzzle).status() == Status::Valid;
        assert!(Solver::new(puzzle.clone()).solution().is_none_or(solved));
    }
}

#[test]
fn kept_inputs_are_read_without_fault() {
    let readers =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz-inputs")).unwrap();
    for reader in readers.map(Result::unwrap) {
        for input in std::fs::read_dir(reader.path()).unwrap().map(Result::unwrap) {
            run(reader.file_name().to_str().unwrap(), &std::fs::read(input.path()).unwrap());
        }
    }
}
