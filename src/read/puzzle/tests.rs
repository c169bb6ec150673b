use super::detect::read;
use crate::sudoku::{Cell, Puzzle, Shape};
use crate::text::joined;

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
        format!("{payload}\n"),
        format!("{}\r\n{}", &payload[..40], payload[40..].replace('=', "\\")),
        format!("https://sudokupad.app/?puzzleid=fpuzzles{encoded}&x=1"),
        ".Shape~4x4\n# ours\n.Cage~7~R2C3~R1C3 .AllDifferent~r2c2\n.Cage~3~R1C1~R1C2.".to_owned(),
        "https://example.org/?q=.Cage%7E7~R2C3~R1C3.Cage~0~R2C2.Cage~3~R1C1~R1C2.Shape~4x4&a=b"
            .to_owned(),
        format!("Try https://sudokupad.app/fpuzzles{payload}. Or <a>https://sudokupad.app/fpuz{payload}</a>"),
        "Try [this](https://example.org/?q=.Shape~4x4.Cage~7~R2C3~R1C3.Cage~0~R2C2\n.Cage~3~R1C1~R1\nC2).\nEnjoy it".to_owned(),
        format!("https://f-puzzles.com/?load={}\n", payload.replace('+', " ")),
        format!("[InternetShortcut]\nURL=https://sudokupad.app/fpuz{encoded}?setting-x=1\n"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&wanted), "{text}");
    }
}

#[test]
fn a_killer_string_keeps_cage_zero_apart_from_cells_in_no_cage() {
    let numbers = [3 * 256, 3 * 256, 0, 9 * 256 + 1].into_iter().chain([0; 77]);
    let puzzle: Puzzle = format!("3x3:d:k:{}:", joined(numbers, ":")).parse().unwrap();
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
    let plain: Puzzle = "An anti-king puzzle\n1...\n....\n....\n....".parse().unwrap();
    assert!(plain.warnings()[0].contains("antiking = true"));
    let harmless = r#"{"size":9,"line":[{"fromConstraint":"Renban"}],"cage":[{"value":"FOW"},{"value":"msgcorrect: Yes"}]}"#;
    assert!(harmless.parse::<Puzzle>().unwrap().warnings().is_empty());
}

#[test]
fn each_clue_reads_the_same_from_toml_fpuzzles_and_iss() {
    for (toml, json, iss) in [
        (
            "thermos = 'r1c1-r1c3'",
            r#""thermometer":[{"lines":[["R1C1","R1C2","R1C3"],["R1C1"]]}]"#,
            ".Thermo~R1C1~R1C2~R1C3",
        ),
        (
            "arrows = ['r1c1 r2c2', 'r1c1 = r1c2']",
            r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"],["R1C1","R1C2"]]}]"#,
            ".Arrow~R1C1~R1C2.Arrow~R1C1~R2C2",
        ),
        (
            "arrows = 'r1c1 r1c2 = r2c1-r2c3'",
            r#""arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C1","R2C2","R2C3"]]}]"#,
            ".PillArrow~2~R1C2~R1C1~R2C1~R2C2~R2C3",
        ),
        ("renbans = 'r1c1 r2c2'", r#""renban":[{"lines":[["R1C1","R2C2"]]}]"#, ".Renban~R1C1~R2C2"),
        (
            "whispers = 'r1c1 r2c2 = 5'",
            r#""whispers":[{"lines":[["R1C1","R2C2"]],"value":"5"}]"#,
            ".Whisper~R1C1~R2C2",
        ),
        (
            "palindromes = 'r3c3 r4c4'",
            r#""palindrome":[{"lines":[["R3C3","R4C4"]]}]"#,
            ".Palindrome~R3C3~R4C4",
        ),
        (
            "between_lines = 'r1c1-r3c3'",
            r#""betweenline":[{"lines":[["R1C1","R2C2","R3C3"]]}]"#,
            ".Between~R1C1~R2C2~R3C3",
        ),
        (
            "region_sum_lines = 'r3c3 r4c4'",
            r#""regionsumline":[{"lines":[["R3C3","R4C4"]]}]"#,
            ".RegionSumLine~R3C3~R4C4",
        ),
        (
            "white_dots = ['r1c1 r1c2', 'r1c1 r2c1']",
            r#""difference":[{"cells":["R1C1","R1C2"],"value":""},{"cells":["R1C1","R2C1"]}]"#,
            ".WhiteDot~R1C1~R1C2~R2C1",
        ),
        (
            "black_dots = 'r1c1 r1c2'",
            r#""ratio":[{"cells":["R1C1","R1C2"]}]"#,
            ".BlackDot~R1C1~R1C2",
        ),
        (
            "v_marks = 'r1c1 r1c2'\nall_xv_given = true",
            r#""xv":[{"cells":["R1C1","R1C2"],"value":"v"},{"cells":["R2C1","R2C2"]}],"negative":["xv"]"#,
            ".StrictXV.V~R1C1~R1C2",
        ),
        (
            "antiknight = true\nantiking = true\ndisjoint_groups = true",
            r#""antiknight":true,"antiking":true,"disjointgroups":true"#,
            ".AntiKnight.AntiKing.DisjointSets",
        ),
        (
            "odd = 'r1c1 r1c2'\npencil_marks = 'r2c2 = 1 4'",
            r#""odd":[{"cell":"R1C1"},{"cell":"R1C2"}],"grid":MARKS"#,
            ".~R1C1_1_3_5_7_9~R1C2_9_7_5_3_1~R2C2_4_1",
        ),
        (
            "quads = 'r1c1 = 2 2'",
            r#""quadruple":[{"cells":["R2C2","R1C2","R2C1","R1C1"],"values":[2,2]}]"#,
            ".Quad~R1C1~2~2",
        ),
        (
            "little_killers = ['r1c9 down-left = 40', 'r9c7 up-right = 9']",
            r#""littlekillersum":[{"cell":"R0C10","direction":"DL","value":"40"},{"cell":"R10C6","direction":"UR","value":"9"},{"cell":"R0C1"}]"#,
            ".LittleKiller~40~R1C9.LittleKiller~9~R9C7",
        ),
        (
            "sandwiches = 'c2 = 0'",
            r#""sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0","value":""}]"#,
            ".Sandwich~0~C2",
        ),
        ("x_sums = 'r3 right = 20'", r#""xsum":[{"cell":"R3C10","value":"20"}]"#, ".XSum~R3~~20"),
        (
            "skyscrapers = ['c3 top = 2', 'c3 bottom = 4']",
            r#""skyscraper":[{"cell":"R0C3","value":"2"},{"cell":"R10C3","value":"4"}]"#,
            ".Skyscraper~C3~2~4",
        ),
        ("boxes = false", r#""grid":NOWHERE"#, ".NoBoxes"),
    ] {
        let grid = |cell: &dyn Fn(usize) -> &'static str| {
            let row =
                |row: usize| format!("[{}]", joined((0..9).map(|it| cell(9 * row + it)), ","));
            format!("[{}]", joined((0..9).map(row), ","))
        };
        let json = (json.replace("NOWHERE", &grid(&|_| r#"{"region":null}"#))).replace(
            "MARKS",
            &grid(&|at| if at == 10 { r#"{"givenPencilMarks":[4,1]}"# } else { "{}" }),
        );
        let wanted: Puzzle = toml.parse().unwrap();
        assert!(!wanted.statements().is_empty());
        for text in [&format!(r#"{{"size":9,{json}}}"#), iss] {
            assert_eq!(
                text.parse::<Puzzle>().map(|it| it.statements()),
                Ok(wanted.statements()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_whose_slashes_were_squeezed_is_mended() {
    let packed = |title: u64| {
        let title = fastrand::Rng::with_seed(title).u128(..);
        lz_str::compress_to_base64(&*JSON.replace("Ours", &title.to_string()))
    };
    let payload = (0..).map(packed).find(|it| it.contains("//")).unwrap();
    assert_eq!(
        format!("sudokupad.app/fpuz{}", payload.replace("//", "/")).parse::<Puzzle>(),
        TOML.parse()
    );
}

#[test]
fn a_solo_id_has_givens_regions_cages_and_diagonals() {
    let same =
        |id: &str, toml: &str| assert_eq!(id.parse::<Puzzle>(), toml.parse::<Puzzle>(), "{id}");
    same(
        "2x2xdb:1_2m4",
        "size = 4\ndiagonals = ['falling', 'rising']\ngivens = '12.. .... .... ...4'",
    );
    same("3x2r2:zi6", &format!("size = '3x2'\ngivens = '{}6'", ".".repeat(35)));
    // Each row is a region. Every edge between two rows is a wall, and so is the end.
    let rows = "size = 4\nregions = 'AAAA BBBB CCCC DDDD'";
    same("4j:p,l____________", rows);
    same(
        "2x2jk:p,l____________,l____________,10c10d10b10c",
        &format!(
            "{rows}\ncages = 'AAAA BBBB CCCC DDDD'\nsums = {{ A = 10, B = 10, C = 10, D = 10 }}"
        ),
    );
    // Thirty open edges start with `z`, whichever length it has.
    let six = "size = 6\nregions = 'AAAAAA BBBBBB CCCCCC DDDDDD EEEEEE FFFFFF'";
    ["ze", "zd"].iter().for_each(|open| same(&format!("6j:zj,{open}{}", "_".repeat(30)), six));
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
        (r#"{"size":9,"littlekillersum":[{"value":"9"}]}"#, "littlekillersum"),
        (r#"{"size":9,"zipperline":[{}],"negative":["sum"]}"#, "\"negative sum\", \"zipperline\""),
        (r#"{"size":9,"xv":[{"cells":["R1C1","R1C2"],"value":"XV"}]}"#, "XV"),
        (r#"{"size":9,"antiknight":"yes"}"#, "antiknight"),
        (r#"{"size":12,"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R1C3"]]}]}"#, "pill"),
        ("thermos = ['r1c1 r1c10']", "thermos: \"r1c10\" is no cell"),
        ("thermos = ['r1c1-r2c3']", "r1c1-r2c3"),
        ("thermos = ['r1c1 r1c2 = 3']", "takes no number"),
        (
            "thermos = ['r1']\ngivens = '2................................................................................'",
            "THERMO",
        ),
        ("white_dots = ['r1c1 r2c2']", "share an edge"),
        ("quads = ['r9c1 = 1']", "square of four"),
        ("quads = ['r1c1 = 123']", "from 1 to 9"),
        ("sandwiches = ['r3']", "needs one number"),
        ("x_sums = ['c3 left = 9']", "\"left\""),
        ("little_killers = ['r2c2 down-right = 9']", "edge to edge"),
        ("antiknight = ['r1c1']", "true or false"),
        ("[sums]\nA = 3\nantiknight = true", "line 3"),
        (".Or.Thermo~R1C1~R1C2.End", "\"End\", \"Or\""),
        (".GlobalEntropy", "GlobalEntropy"),
        (".Shape~6x9.AntiKing", "Shape~6x9"),
        (".Shape~9x9~0-8.~R1C1_1", "0-8"),
        (".Shape~6x6.Thermo~R1C1~R1C7", "R1C7"),
        (".WhiteDot~R1C1~R3C3", "WhiteDot"),
        (".Shape~4x4.Whisper~R1C1~R1C2", "no answer could keep WHISPER"),
        ("2...\n....\n....\n....\nRules: https://example.org/?q=.Shape~4x4", "beside it"),
        (
            "https://example.org/?q=.Shape~4x4\nhttps://example.org/?q=.Shape~4x4.AntiKing",
            "beside it",
        ),
        ("https://example.org/?q=.Shape~4x4\n> .Thermo~R1C1~R1C2", "beside it"),
        (
            &joined(
                [JSON, r#"{"size":4}"#]
                    .map(|it| format!("f-puzzles.com/?load={}", lz_str::compress_to_base64(it))),
                "\n",
            ),
            "beside it",
        ),
        ("3x3#12345", "seed"),
        ("3x3:zzzb", "givens"),
        ("3x3k:zzzc", "cages"),
        (&format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(JSON)), "only shapes"),
        (&format!("odd = {:?}", vec!["r1 r2 r3 r4 r5"; 112]), "5000 clues"),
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
