use fastrand::Rng;

use super::layout::{Layout, any_shape, pick};
use crate::fuzzing::{read_in_pieces, read_plainly};
use crate::read::TextReader;
use crate::sudoku::Shape;
use crate::sudoku::generate::{base_form, line_form, samples, solved_grid};

#[test]
fn fast_paths_and_pieces_give_what_the_plain_path_gives() {
    let mut rng = Rng::with_seed(12);
    let mut grids = samples(1_000_000, 0.3, 1);
    for _ in 0..600 {
        let mut text = Vec::new();
        for _ in 0..rng.usize(1..6) {
            let kind = rng.u8(..5);
            for grid in grids.by_ref().take(rng.usize(1..9)) {
                let blank = pick(&mut rng, b"0.");
                let puzzle = line_form(&grid)[..81]
                    .iter()
                    .map(|&c| if rng.bool() { c } else { blank })
                    .collect();
                text.extend(match kind {
                    0 => [
                        base_form(&grid),
                        pick(&mut rng, &["", "\n", "\nINVALID ROW: 4 COL 2\n"]).into(),
                    ]
                    .concat(),
                    1 => [puzzle, b",".into(), line_form(&grid)].concat(),
                    2 => [puzzle, b"\n".into()].concat(),
                    _ => line_form(&grid),
                });
            }
            text.extend(
                pick(
                    &mut rng,
                    &[
                        "",
                        "",
                        "\n",
                        "no solution\n",
                        "VALID\n",
                        "1 2 3 4 5 6 7 8 9\n",
                        "7\n",
                        "21564739836895217479\n",
                    ],
                )
                .bytes(),
            );
        }
        if rng.bool() {
            text = String::from_utf8(text).unwrap().replace('\n', "\r\n").into_bytes();
        }
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..text.len());
            text.splice(
                at..=at,
                pick(&mut rng, &["", "0", "55", ",", "\n", "\r", "/", ":", "x"]).bytes(),
            );
        }
        let plain = read_plainly(&text, Shape::CLASSIC);
        for block in [rng.usize(1..200), rng.usize(500..3_000), text.len()] {
            assert_eq!(
                read_in_pieces(&text, Shape::CLASSIC, block),
                plain,
                "{}",
                text.escape_ascii()
            );
        }
        assert_eq!(TextReader::new(Shape::CLASSIC).read_all(&text), plain);
    }
}

/// Words, and what may be taken for cells or markup among them.
const WORDS: [&str; 36] = [
    "the",
    "Now",
    "NA",
    "null",
    "www.a.example",
    "row",
    "Row",
    "so",
    "is",
    "must",
    "be",
    "Column",
    "no",
    "None",
    "nan",
    "x",
    "a",
    "5",
    "7,",
    "0",
    "12",
    "3.",
    "-",
    "*4*",
    "(2)",
    "f(3)",
    "|",
    "r1c5",
    "...",
    "VALID",
    "1234",
    "215647398",
    "o5oo3o1oo",
    "0.5",
    "é",
    ",",
];

#[test]
fn any_layout_and_any_prose_read_the_same_with_fast_paths_as_without() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..2_500 {
        let (shape, mut text) = (any_shape(&mut rng), String::new());
        let mut layout = Layout::random(&mut rng, shape);
        for _ in 0..rng.usize(1..5) {
            if rng.u8(..4) == 0 {
                layout = Layout::random(&mut rng, shape);
            }
            let (mut grid, blanks) =
                (solved_grid(&mut rng, shape), pick(&mut rng, &[0, 0, 40, 90]));
            grid.values_mut()
                .iter_mut()
                .for_each(|value| *value *= u8::from(rng.u8(..100) >= blanks));
            let rows = Vec::from_iter(grid.values().chunks(shape.side()).map(Vec::from));
            text.extend(layout.write(&rows, shape).into_iter().map(|(line, _)| line + "\n"));
            for _ in 0..rng.usize(..4) {
                let (count, most) =
                    (pick(&mut rng, &[0, 0, 1, 2, 3, 9, 30]), pick(&mut rng, &[1, 12, 20, 36]));
                let words = Vec::from_iter((0..count).map(|_| pick(&mut rng, &WORDS[..most])));
                text.extend([&words.join(" "), "\n"]);
            }
        }
        let mut text = text.replace('\n', pick(&mut rng, &["\n", "\r\n"])).into_bytes();
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..text.len());
            text[at] = pick(&mut rng, b"0.5,\n x");
        }
        text.truncate(text.len() - rng.usize(..2));
        let (fast, plain) = (TextReader::new(shape).read_all(&text), read_plainly(&text, shape));
        assert!(fast == plain, "{shape}\n{}\n{fast:?}\n{plain:?}", String::from_utf8_lossy(&text));
    }
}
