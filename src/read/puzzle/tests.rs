use super::detect::read;
use crate::sudoku::{Cell, Puzzle, Shape};

const TOML: &str =
    "size = 4\ncages = '''\nB B A .\n. C A .\n. . . .\n. . . .\n'''\nsums = { A = 7, B = 3 }";
const JSON: &str = r#"{"size":4,"title":"Ours","antiking":false,"arrow":[],"killercage":[
    {"cells":["R2C3","R1C3"],"value":"7"},{"cells":["R2C2"]},{"cells":["R1C1","R1C2"],"value":3}]}"#;

fn cages_of(puzzle: &Puzzle) -> Vec<(Vec<Cell>, Option<u32>)> {
    let cages = puzzle.extras().iter().filter(|rule| rule.is_clue());
    cages.filter_map(|rule| rule.group()).map(|cage| (cage.cells.clone(), cage.sum)).collect()
}

#[test]
fn every_format_of_one_puzzle_reads_the_same() {
    let wanted: Puzzle = TOML.parse().unwrap();
    let cages = cages_of(&wanted).into_iter().map(|(cells, sum)| (cells[0], sum));
    assert!(cages.eq([
        (Cell::new(0, 0), Some(3)),
        (Cell::new(0, 2), Some(7)),
        (Cell::new(1, 1), None)
    ]));

    let payload = lz_str::compress_to_base64(JSON);
    let encoded =
        percent_encoding::utf8_percent_encode(&payload, percent_encoding::NON_ALPHANUMERIC);
    for text in [
        format!("\u{FEFF}{}", TOML.replace('\n', "\r\n")),
        "# ours\nBB|A.\n.C|A.\n--+--\n..|..\n..|..\n\nA = 7,B:3".to_owned(),
        "b1,b1,AA,.\n.,c,AA,.\n.,.,.,.\n.,.,.,.\nAA=7\nb1=3\n".to_owned(),
        JSON.to_owned(),
        format!("// ours\nWeek three\n```json\n{JSON}\n```"),
        format!("```toml\n{}\n```", TOML.replace(" =", "\u{A0}=")),
        format!("https://f-puzzles.com/?load={}\n", payload.replace('+', " ")),
        format!("[InternetShortcut]\nURL=https://sudokupad.app/fpuz{encoded}?setting-x=1\n"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&wanted), "{text}");
    }
}

#[test]
fn a_killer_string_keeps_cage_zero_apart_from_cells_in_no_cage() {
    let numbers = [3 * 256, 3 * 256, 0, 9 * 256 + 1].into_iter().chain([0; 77]);
    let puzzle: Puzzle = format!("3x3:d:k:{}:", crate::text::joined(numbers, ":")).parse().unwrap();
    let cages = cages_of(&puzzle).into_iter().map(|(cells, sum)| (cells.len(), sum));
    assert!(cages.eq([(2, Some(3)), (1, Some(9))]));
    assert_eq!(puzzle.extras().iter().filter(|rule| !rule.is_clue()).count(), 2);
}

#[test]
fn a_plain_grid_states_its_own_size() {
    let puzzle: Puzzle = "Week: 3\n1 . . .\n. . . .\n. . . .\n. . 2 .".parse().unwrap();
    assert_eq!((puzzle.shape().side(), puzzle.given_count()), (4, 2));
}

#[test]
fn a_drawing_is_warned_of() {
    let puzzle: Puzzle = r#"{"size":9,"circle":[{"cells":["R1C1"]}]}"#.parse().unwrap();
    assert!(puzzle.warnings()[0].contains("circle"));
}

#[test]
fn a_wrong_puzzle_is_refused_with_its_cause() {
    let good = include_str!("../../../fixtures/Suduko-good.txt");
    for (text, cause) in [
        ("", "empty"),
        ("diagonal = true", "line 1: unknown field `diagonal`"),
        ("thermos = 3", "thermos"),
        ("size = 99", "from 4 to 36"),
        (&TOML.replace("A = 7", "A = 8"), "cage A cannot add up to 8"),
        (&TOML.replace("A = 7", "Z = 7"), "a sum for \"Z\", but no such cage"),
        (&TOML.replace(". C A .", ". C A"), "line 2: 3 labels, expected 4"),
        ("size = 4\ngivens = '.... .... .... 1..1'", "ROW 3: 1 twice"),
        (&format!("{TOML}\ngivens = '3... .... .... ....'"), "CAGE 0"),
        ("size = 4\nregions = 'AAAA ABBB CCCC DDDD'", "region A has 5 cells, expected 4"),
        ("AABB\nAABB\nCCDD\nCCDD\nA=10 A=9", "two sums"),
        ("AABB\nAABB\nCCDD\nCCDD\nA=10\nB=ten", "line 6"),
        (r#"{"size":9,"littlekillersum":[{}]}"#, "littlekillersum"),
        (r#"{"size":9,"killercage":[{"cells":["R1C10"]}]}"#, "R1C10"),
        (r#"{"size":9,"killercage":[{"cells":["R1C1"],"value":"<5"}]}"#, "<5"),
        ("https://f-puzzles.com/?id=abc", "Export"),
        ("https://f-puzzles.com/?load=N4Ig*zgl", "damaged"),
        ("3x3::k:1:2:3:", "3 numbers, expected 81"),
        (&format!("{good}\n{good}"), "paste -d,"),
        (&good.replace("1,4,2", "1,4"), "line 5: 8 values"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} for\n{text}");
    }
    assert!(read(TOML, Some(Shape::CLASSIC)).unwrap_err().to_string().contains("--size"));
}
