use fastrand::Rng;

use super::layout::pick;
use crate::fuzzing::{read_in_pieces, read_plainly};
use crate::read::TextReader;
use crate::sudoku::Shape;
use crate::sudoku::generate::{base_form, line_form, samples};

#[test]
fn fast_paths_and_pieces_give_what_the_grammar_gives() {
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
                    0 => [base_form(&grid), pick(&mut rng, &["", "\n"]).into()].concat(),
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
