use fastrand::Rng;

use super::Reader;
use crate::fuzzing::{read_in_blocks, read_plainly};
use crate::sudoku::generate::{base_form, line_form, samples, solved_grid};
use crate::sudoku::{Grid, Shape, Status};
use crate::{Answer, read};

/// One way to write a grid.
struct Layout {
    separator: &'static str,
    cell: fn(u8) -> String,
    blank: &'static str,
    row_ends: (&'static str, &'static str),
    bar: &'static str,
    band_gap: Option<&'static str>,
    line_end: &'static str,
    title: Option<&'static str>,
    is_one_line: bool,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Layout {
    fn random(rng: &mut Rng, shape: Shape) -> Layout {
        let is_packed = shape.side() <= 9 && rng.u8(..4) == 0;
        let spellings: [fn(u8) -> String; 6] = [
            |n| n.to_string(),
            |n| format!("{n:02}"),
            |n| format!("{n}.0"),
            |n| format!("{n}.00"),
            |n| format!("\"{n}\""),
            |n| format!("{n}.000000000000000000e+00"),
        ];
        let separators = [",", ", ", ";", "\t", " ", "  ", "\u{A0}", "，", " | "];
        Layout {
            separator: if is_packed { "" } else { pick(rng, &separators) },
            cell: if is_packed { spellings[0] } else { pick(rng, &spellings) },
            blank: pick(rng, &["0", ".", "_", "x", "*", "?"]),
            row_ends: pick(rng, &[("", ""), ("[", "],"), ("│ ", " │"), (",,", ","), ("  ", " ")]),
            bar: pick(rng, &["", "", "|", " ! "]),
            band_gap: pick(
                rng,
                &[None, Some(""), Some("------+------"), Some("- - - - -"), Some(",,,,,,,,,")],
            ),
            line_end: pick(rng, &["\n", "\r\n", "\r"]),
            title: pick(
                rng,
                &[None, Some("Grid 01"), Some("# 1 2 3 4"), Some("Lösung:"), Some("5.10.2026")],
            ),
            is_one_line: rng.u8(..5) == 0,
        }
    }

    fn write(&self, rows: &[Vec<u8>], shape: Shape) -> String {
        let mut lines = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            if number > 0 && number % shape.box_rows() == 0 && !self.is_one_line {
                lines.extend(self.band_gap.map(String::from));
            }
            let cell = |&n: &u8| if n == 0 { self.blank.to_owned() } else { (self.cell)(n) };
            let stacks = row.chunks(shape.box_columns());
            let stacks =
                stacks.map(|stack| Vec::from_iter(stack.iter().map(cell)).join(self.separator));
            let cells = Vec::from_iter(stacks).join(&format!("{}{}", self.separator, self.bar));
            lines.push(format!("{}{cells}{}", self.row_ends.0, self.row_ends.1));
        }
        let body = lines.join(if self.is_one_line { " " } else { self.line_end });
        let title = self.title.map(|title| format!("{title}{}", self.line_end)).unwrap_or_default();
        format!("{title}{body}{0}{0}", self.line_end)
    }
}

fn rows_of(grid: &Grid) -> Vec<Vec<u8>> {
    grid.values().chunks(grid.shape().side()).map(Vec::from).collect()
}

fn any_shape(rng: &mut Rng) -> Shape {
    pick(rng, &["9", "9", "9", "4", "6", "8", "2x6", "16"]).parse().unwrap()
}

#[test]
fn random_grids_in_random_layouts_are_read_back() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..2_000 {
        let shape = any_shape(&mut rng);
        let (mut grids, mut text) = (Vec::new(), String::new());
        for _ in 0..rng.usize(1..=3) {
            let mut grid = solved_grid(&mut rng, shape);
            for _ in 0..pick(&mut rng, &[0, 1, 5]) {
                grid.values_mut()[rng.usize(..shape.area())] = rng.u8(..=shape.side() as u8);
            }
            text += &Layout::random(&mut rng, shape).write(&rows_of(&grid), shape);
            grids.push(Ok(grid));
        }
        let bytes = match rng.u8(..4) {
            0 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => format!("\u{FEFF}{text}").into_bytes(),
            _ => text.clone().into_bytes(),
        };
        let found = Vec::from_iter(
            read(&bytes, shape)
                .into_iter()
                .map(|answer| answer.grid().cloned().map_err(Clone::clone)),
        );
        assert_eq!(found, grids, "{shape}\n{text}");
    }
}

#[test]
fn dropping_or_adding_a_value_never_leaves_a_file_wholly_valid() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..4_000 {
        let shape = any_shape(&mut rng);
        let mut rows = rows_of(&solved_grid(&mut rng, shape));
        let (row, column) = (rng.usize(..shape.side()), rng.usize(..shape.side()));
        let layout = Layout::random(&mut rng, shape);
        // A number after a packed one-line grid is text beside it, as a rating would be.
        let may_add =
            !(layout.is_one_line && layout.separator.is_empty() && row + 1 == shape.side());
        if may_add && rng.bool() {
            rows[row].insert(column, rng.u8(1..=shape.side() as u8));
        } else {
            rows[row].remove(column);
        }
        let text = layout.write(&rows, shape);
        let is_valid = |answer: &Answer| answer.check().is_ok_and(|v| v.status() == Status::Valid);
        assert!(!read(text.as_bytes(), shape).iter().all(is_valid), "{shape}\n{text}");
    }
}

#[test]
fn fast_paths_and_blocks_give_what_the_grammar_gives() {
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
                pick(&mut rng, &["", "", "\n", "no solution\n", "VALID\n", "1 2 3 4 5 6 7 8 9\n"])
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
                read_in_blocks(&text, Shape::CLASSIC, block),
                plain,
                "{}",
                text.escape_ascii()
            );
        }
        assert_eq!(Reader::new(Shape::CLASSIC).read_all(&text), plain);
    }
}

const GOOD: &str = include_str!("../../../fixtures/Suduko-good.txt");

fn results(text: &str) -> Vec<String> {
    let result =
        |answer: &Answer| answer.check().map_or_else(ToString::to_string, |v| v.to_string());
    read(text.as_bytes(), Shape::CLASSIC).iter().map(result).collect()
}

fn lines(range: std::ops::Range<usize>) -> String {
    GOOD.lines()
        .cycle()
        .skip(range.start)
        .take(range.len())
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn what_is_not_a_grid_gets_its_line_and_cause() {
    let packed = GOOD.replace(',', "");
    let labelled: String =
        GOOD.lines().enumerate().map(|(n, line)| format!("{n},{line}\n")).collect();
    for (text, wanted) in [
        (String::new(), "the file is empty"),
        ("Dear teacher".into(), "no grid found: expected 9 lines of 9 numbers"),
        (GOOD.replace("1,4,2,5", "1,4,5"), "line 5: 8 values, expected 9"),
        (GOOD.replace("1,4,2,5,9,3,8", "1"), "line 5: 3 values, expected 9"),
        (GOOD.replace("6,5,9", "6,1.8,9"), "line 8: \"1.8\" is not a digit"),
        (GOOD.replace("6,5,9", "6,\u{1b}c,9"), "line 8: \"\\u{1b}c\" is not a digit"),
        (GOOD.replace('\n', ",\n").replace("1,4,2,5", "1,4,5"), "line 5: 8 values, expected 9"),
        (packed.replace("1425", "145"), "line 5: 8 values, expected 9"),
        (packed.replace("1425", "l425"), "line 5: \"l\" is not a digit"),
        (packed.replace('\n', "")[1..].into(), "line 1: 80 values, expected 81 for a whole grid"),
        (lines(0..8), "line 1: 8 rows, expected 9"),
        (lines(0..10), "line 1: 10 rows, expected 9; remove the extra row"),
        (lines(0..4) + "hmm\n" + &lines(4..9), "line 5: text between the rows"),
        ("1 2 3 4\n".repeat(4), "line 1: looks like a 4x4 grid, not 9x9: pass --size 4"),
        (format!("{}\n", "12 ".repeat(16)).repeat(16), "line 1: looks like a 16x16 grid"),
        (
            GOOD.replace(',', "\n"),
            "line 1: 1 value, expected 9; put each row of the grid on one line",
        ),
        (
            format!(",0,1,2,3,4,5,6,7,8\n{labelled}"),
            "line 2: the first column looks like row numbers",
        ),
    ] {
        let found = results(&text);
        assert!(found.len() == 1 && found[0].starts_with(wanted), "{found:?} for\n{text}");
    }
}

#[test]
fn a_damaged_grid_does_not_shift_the_grids_after_it() {
    let in_bands =
        |first: usize| format!("{}\n{}\n{}\n", lines(0..3), lines(3..3 + first), lines(6..9));
    let packed = GOOD.replace(',', "");
    for text in [
        in_bands(2) + &in_bands(3),
        in_bands(4) + &in_bands(3),
        packed.replace("1425", "145") + &packed,
    ] {
        let found = results(&text);
        assert!(
            found.len() == 2 && found[0].starts_with("line") && found[1] == "VALID",
            "{found:?}"
        );
    }
}

#[test]
fn what_surrounds_a_grid_is_not_taken_for_part_of_it() {
    for text in [
        format!("202648213\n{GOOD}202648213\n"),
        format!("2026482,,,,,,,,\n{GOOD}"),
        format!("Name: {}\n{}\n{GOOD}", "_".repeat(40), "*".repeat(40)),
        format!("grid = [[{}]]", GOOD.trim().replace('\n', "],\n[")),
        format!("{{\"id\": 7, \"grid\": [[{}]]}}", GOOD.trim().replace('\n', "], [")),
        GOOD.replace('\n', "\n,,,,,,,,\n"),
        GOOD.replace('\n', "\r\r\n") + "\u{1a}",
    ] {
        assert_eq!(results(&text), ["VALID"], "{text}");
    }
}

#[test]
fn empty_fields_are_blanks_only_where_every_row_agrees() {
    let blanks =
        |text: &str| read(text.as_bytes(), Shape::CLASSIC)[0].grid().map(Grid::blanks).ok();
    assert_eq!(blanks(&GOOD.replace('5', "")), Some(9));
    assert_eq!(blanks(&GOOD.replace('5', "").replace('\n', ",,\n")), Some(9));
    assert_eq!(blanks(&(lines(0..4) + ",,,,,,,,\n" + &lines(5..9))), Some(9));
    assert_eq!(blanks(&GOOD.replace('5', "").replace(",8\n", ",8,\n")), None);
    assert_eq!(blanks(&("5.0,3.0,7.0,,,,,,\n".to_owned() + &lines(1..9))), Some(6));
}

#[test]
fn a_note_is_the_same_in_any_case_order_and_layout() {
    let note = |note: &str| {
        Reader::new(Shape::CLASSIC).read_all(format!("{GOOD}{note}").as_bytes()).0[0]
            .note
            .expectation()
    };
    let wanted = note("\nINVALID ROW: 4 BLK: 1 GIVEN [0][4]");
    assert_eq!(
        wanted.as_ref().map(|wanted| (wanted.status, wanted.places.len())),
        Some((Status::Invalid, 3))
    );
    for same in ["invalid\nrow 4\nblk 1\ngiven [0][4]\n", "Given:[0][4] Blk:1, Row:\n4\n\nInvalid"]
    {
        assert_eq!(note(same), wanted);
    }
    assert_eq!([note("VALID SOLUTION:"), note("Row 1")], [None, None]);
}
