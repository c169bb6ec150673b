use crate::read::TextReader;
use crate::sudoku::{Grid, Shape, Status};
use crate::{Answer, read};

const GOOD: &str = include_str!("../../../../fixtures/Suduko-good.txt");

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
        (GOOD.replace(',', "\n") + "5\n", "line 1: 82 values, expected 81"),
        (
            GOOD.replacen("2,", "", 1).replace(',', "\n"),
            "line 1: the text up to line 80 looks like a grid",
        ),
        (labelled.replace("4,1,4,2", "4,1,4"), "line 5: 8 values, expected 9"),
        (format!("1,2,3,4,5,6,7,8,9\n{GOOD}"), "line 1: 10 rows"),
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
        TextReader::new(Shape::CLASSIC).read_all(format!("{GOOD}{note}").as_bytes()).0[0]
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

#[test]
fn packed_rows_with_odd_blanks_are_not_lost_beside_a_good_grid() {
    let rows = "--71---9-\n--1-9----\n-627-38--\n-2543---9\n------2--\n8--------\n1-------8\n7-8-1-5--\n----74---\n";
    for (mark, wanted) in [("-", "INCOMPLETE"), ("o", "line")] {
        let found = results(&format!("{GOOD}\n\n{}\n{GOOD}", rows.replace('-', mark)));
        assert!(found.len() == 3 && found[1].starts_with(wanted), "{found:?}");
    }
    for gap in [" ", "|", " | "] {
        let in_groups = |row: &str| [&row[..3], &row[3..6], &row[6..]].join(gap) + "\n";
        let grouped = String::from_iter(rows.lines().map(in_groups));
        assert_eq!(results(&format!("{GOOD}\n\n{grouped}")), ["VALID", "INCOMPLETE"]);
    }
    let packed = GOOD.replace(',', "");
    assert_eq!(results(&format!("----1----\n{packed}\n----2----\n{packed}")), ["VALID"; 2]);
}
