//! Faint pencil, spilling digits, a second pen, and how well the model reads them.

use super::drawing::*;
use super::photos::{givens, with_cell};
use crate::support::*;

const FAINT: Pen = Pen { grey: 215, ..PENCIL };

fn written_with(pen: Pen, cells: &str) -> Sheet {
    Sheet::of(&".".repeat(81)).with_pen(pen).filled(cells)
}

/// Each sheet's score, and the cells that are asked about.
fn graded(sheets: &[Vec<u8>]) -> Vec<String> {
    let folder = Folder::with(&[("p.txt", PUZZLE)]);
    for (number, sheet) in sheets.iter().enumerate() {
        folder.write(format!("in/{number}.jpg"), sheet);
    }
    let rows = folder.run("grade in -p p.txt -f csv").exits(0).columns("score review");
    let brief = |row: &String| {
        let (score, review) = row.split_once('|').unwrap();
        let cells = review.split_whitespace().filter(|word| word.starts_with('['));
        Vec::from_iter([score].into_iter().chain(cells)).join(" ").trim().to_owned()
    };
    rows.iter().map(brief).collect()
}

/// The limits are just above what the model does now, with a hand that it was not trained on.
#[test]
fn the_model_is_no_less_accurate_than_it_was() {
    let shaky = Pen { unsteadiness: 5.0, ..PENCIL };
    let kinds = [
        ("shaky", shaky, 0, 3),
        ("faint", Pen { grey: 220, ..shaky }, 1, 28),
        ("spilling", Pen { height: 1.0, ..shaky }, 5, 21),
        ("small", Pen { height: 0.4, unsteadiness: 3.0, ..PENCIL }, 0, 2),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for (kind, pen, most_wrong, most_unsure) in kinds {
        let mut digit = |_| if rng.u8(..8) == 0 { '.' } else { rng.char('1'..='9') };
        let written = [(); 3].map(|()| String::from_iter((0..81).map(&mut digit)));
        let folder = Folder::new();
        for (number, cells) in written.iter().enumerate() {
            folder
                .write(format!("{number}.jpg"), jpeg(&written_with(pen, cells).photographed(4.0)));
        }
        let run = folder.run(". --grids -f csv");
        let (read, written) = (run.columns("grid").concat(), written.concat());
        assert_eq!(read.len(), written.len(), "{kind}");
        let wrong = read.chars().zip(written.chars()).filter(|(a, b)| a != b).count();
        let unsure = run.columns("unsure").concat().matches("][").count();
        assert!(wrong <= most_wrong, "{kind}: {wrong} wrong");
        assert!(unsure <= most_unsure, "{kind}: {unsure} unsure");
    }
}

#[test]
fn faint_pencil_is_read_but_no_mark_rests_on_a_blank_among_it() {
    let open = |cells: &str| {
        let pairs = cells.chars().zip(Vec::from_iter(givens().chars()));
        String::from_iter(pairs.map(|(it, given)| if given == '.' { it } else { '.' }))
    };
    let sheet = |pen, cells: &str| {
        jpeg(&Sheet::of(&givens()).with_pen(pen).filled(&open(cells)).photographed(3.0))
    };
    let (gap, fainter) = (with_cell(&good_line(), 2, "."), Pen { grey: 225, ..FAINT });
    let slip = with_cell(&good_line(), 2, "4");
    let sheets = [
        sheet(FAINT, &good_line()),
        sheet(FAINT, &slip),
        sheet(fainter, &gap),
        sheet(PENCIL, &gap),
    ];
    assert_eq!(graded(&sheets), ["100.00", "0.00", "[0][2]", "0.00"]);
}

#[test]
fn a_red_tick_or_ring_changes_nothing_but_a_red_digit_is_not_the_pupils() {
    let ticked = |mut red: Sheet| {
        let ring = (0..=30).map(|it| (it as f32 * 0.22).sin_cos());
        red.stroke(&Vec::from_iter(ring.map(|(y, x)| (2.5 + 0.5 * x, 0.5 + 0.5 * y))), 0.05, 30);
        red.stroke(&[(3.2, 5.1), (4.4, 6.6), (7.3, 2.8)], 0.06, 30);
        red
    };
    let five = |red: Sheet| red.filled("..5");
    let sheets = [
        Sheet::of(&good_line()).marked_in_red(ticked),
        Sheet::of(&with_cell(&good_line(), 2, "4")).marked_in_red(ticked),
        Sheet::of(&with_cell(&good_line(), 2, ".")).marked_in_red(five),
        Sheet::of(&with_cell(&good_line(), 2, "4")).marked_in_red(five),
    ];
    assert_eq!(graded(&sheets), ["100.00", "0.00", "[0][2]", "[0][2]"]);
}

#[test]
fn a_small_digit_beside_a_large_one_may_be_a_correction() {
    let corrected = |large: &str, small: usize| {
        let mut sheet = Sheet::of(&with_cell(&good_line(), 2, large));
        sheet.write(small, (2.82, 0.24), 0.32, &mut fastrand::Rng::with_seed(1));
        jpeg(&sheet.photographed(3.0))
    };
    assert_eq!(graded(&[corrected("5", 3), corrected("3", 5)]), ["[0][2]"; 2]);
}
