use fastrand::Rng;

use super::matcher::{MARGIN_BYTES, Stencil};
use super::probe::Prober;
use super::{locate, widen};
use crate::fuzzing::same_as_plain;
use crate::read::TextReader;
use crate::read::records::Fields;
use crate::read::text::tests::layout::{Layout, pick};
use crate::sudoku::Shape;
use crate::sudoku::generate::samples;

/// Each is a start, a repeat and an end. In a repeat, `A` is an answer's next cell and `P` its
/// puzzle's, `@` and `%` are all of them, and `$n`, `$w`, `$f` and `$t` vary.
const LAYOUTS: [[&str; 3]; 22] = [
    ["", "@\n", ""],
    ["", "%\r\n", ""],
    ["quizzes,solutions\n", "%,@\n", ""],
    ["", "$n @ $w\n", ""],
    ["", "Puzzle $n\n@\n", ""],
    ["", "<A,A,A,A,A,A,A,A,A\n>\n", ""],
    ["", "<A,A,A,A,A,A,A,A,A \r\n>\r\n", ""],
    ["", "Grid $n\n<AAAAAAAAA\n>", ""],
    ["", "Student: $t\n<A A A A A A A A A\n>Solved in $f seconds\n\n", ""],
    ["", "# $t\n+---+---+---+\n<|AAA|AAA|AAA|\n>+---+---+---+\n", ""],
    ["", "<P P P P P P P P P\n>\n<A A A A A A A A A\n>\n\n", ""],
    ["", "<A A A A A A A A A    A A A A A A A A A\n>\n", ""],
    ["id,puzzle,answer\n", "$n,%,@\n", ""],
    ["id,name,puzzle,answer,level,time\r\n", "$n,\"$t\",%,@,$w,$f\r\n", ""],
    ["id;puzzle;answer;note\n", "s$n;%;@;$t\n", ""],
    ["id,puzzle,solution,answer\n", "$n,%,@,@\n", ""],
    ["", "{\"id\": $n, \"puzzle\": \"%\", \"answer\": \"@\"}\n", ""],
    ["", "{\"id\":\"$w-$n\",\"by\":\"$t\",\"puzzle\":\"%\",\"answer\":\"@\",\"time\":$f}\r\n", ""],
    ["", "{\"id\": $n, \"puzzle\": \"%\", \"answer\": \"<A A A A A A A A A\\n>\"}\n", ""],
    ["", "[[A,A,A,A,A,A,A,A,A]<8, [A,A,A,A,A,A,A,A,A]>]\n", ""],
    ["[{}", ",{\"id\":$n,\"puzzle\":\"%\",\"answer\":\"@\"}", "]"],
    [
        "{\"runs\": [\n {}",
        ",\n {\n \"id\": $n,\n \"puzzle\": \"%\",\n \"answer\": \"@\"\n }",
        "\n]}",
    ],
];

const DAMAGE: [&str; 16] = [
    "",
    "0",
    ".",
    "55",
    ",",
    "\n",
    "\r",
    "x",
    "\"",
    " ",
    "é",
    "\nVALID\n",
    "\n215647398\n",
    "\n2 1 5 6 4 7 3 9 8\n",
    "\nno solution\n",
    "215647398",
];

/// What stands between `<` and `>` comes nine times, or eight after `<8`.
fn unrolled(repeat: &str) -> String {
    let Some((before, rest)) = repeat.split_once('<') else { return repeat.to_owned() };
    let (inside, after) = rest.split_once('>').unwrap();
    let inside = inside.strip_prefix('8').map_or(inside.repeat(9), |it| it.repeat(8));
    [before, &inside, &unrolled(after)].concat()
}

fn written([start, repeat, end]: [&str; 3], count: u64, rng: &mut Rng) -> Vec<u8> {
    let repeat = unrolled(repeat).replace('@', &"A".repeat(81)).replace('%', &"P".repeat(81));
    let (mut text, blank) = (start.to_owned(), pick(rng, &['0', '.']));
    for (index, grid) in samples(count, 0.3, rng.u64(..)).enumerate() {
        let digits = grid.values().iter().map(|&value| char::from(b'0' + value)).cycle();
        let (mut answer, mut puzzle, mut letters) = (digits.clone(), digits, repeat.chars());
        while let Some(letter) = letters.next() {
            let is_cell = !letters.as_str().starts_with(|next: char| next.is_ascii_lowercase());
            match letter {
                'A' => text.extend(answer.next()),
                'P' if is_cell => {
                    text.extend(puzzle.next().map(|it| pick(rng, &[it, blank, blank])))
                }
                '$' => text.push_str(&match letters.next().unwrap() {
                    'n' => index.to_string(),
                    'w' => pick(rng, &["easy", "medium", "hard", "diabolical"]).to_owned(),
                    'f' => format!("{:.3}", rng.f64() * 20.0),
                    _ => pick(rng, &["Bo", "Ann Lee", "Zoë", "O'Neil, Pat", "van der Berg"])
                        .to_owned(),
                }),
                _ => text.push(letter),
            }
        }
    }
    (text + end).into_bytes()
}

fn damage(text: &mut Vec<u8>, times: usize, rng: &mut Rng) {
    for _ in 0..times {
        let at = rng.usize(text.len() / 4..text.len());
        if rng.u8(..4) == 0 {
            let line_end = |from| memchr::memchr(b'\n', &text[from..]).map_or(from, |it| from + it);
            text.drain(line_end(at)..line_end(text.len().min(line_end(at) + 1)));
        } else {
            text.splice(at..at + rng.usize(..2), pick(rng, &DAMAGE).bytes());
        }
    }
}

fn named() -> Fields {
    let [answer, puzzle, id] = ["answer", "puzzle", "id"].map(|name| Some(name.to_owned()));
    Fields { answer, puzzle, id }
}

#[test]
fn ordinary_layouts_get_a_stencil_and_read_as_they_do_without() {
    let mut rng = Rng::with_seed(1);
    for layout in LAYOUTS {
        // Records are held until a thousand have shown what their fields are for.
        let has_records = !layout[0].is_empty() || layout[1].starts_with(['{', '[']);
        let count = if has_records { 2_400 } else { 400 };
        let has_ids = layout.concat().contains("id") && layout[1].contains('%');
        for fields in [Some(Fields::default()), has_ids.then(named)].into_iter().flatten() {
            let mut text = written(layout, count, &mut rng);
            let found = same_as_plain(&text, &fields, 20_000);
            assert!(2 * found.repeats > found.readings.len(), "{}: {layout:?}", found.repeats);
            for _ in 0..if has_records { 1 } else { 3 } {
                damage(&mut text, 6, &mut rng);
                same_as_plain(&text, &fields, rng.usize(2_000..40_000));
            }
        }
    }
}

#[test]
fn grids_with_nothing_between_them_wait_for_damage_as_they_do_without_a_stencil() {
    let mut rng = Rng::with_seed(2);
    let bands = "A A A A A A A A A\n".repeat(3) + "\n";
    for repeat in ["<A,A,A,A,A,A,A,A,A\n>", &bands.repeat(3)] {
        let mut text = written(["", repeat, ""], 3_300, &mut rng);
        let repeats = same_as_plain(&text, &Fields::default(), 100_000).repeats;
        assert!(repeats >= 1_800, "{repeats} of {repeat:?}");
        // A row is lost.
        let at = text.len() * rng.usize(70..99) / 100;
        let start = at + memchr::memmem::find(&text[at..], b"\n1").unwrap();
        text.drain(start..start + 18);
        assert!(same_as_plain(&text, &Fields::default(), 70_000).repeats > 0);
    }
}

#[test]
fn any_layout_reads_the_same_with_a_stencil_as_without() {
    let (mut rng, mut with_a_stencil) = (Rng::with_seed(3), 0);
    for _ in 0..150 {
        let layout = Layout::random(&mut rng, Shape::CLASSIC);
        let title = pick(&mut rng, &["\n", "\n\n", "Grid N\n", "\nN\n\n", "== N ==\n", "No. N:\n"]);
        let (share_of_blanks, mut text) = (pick(&mut rng, &[0, 0, 1, 60, 95]), Vec::new());
        for (index, grid) in samples(40, 0.3, rng.u64(..)).enumerate() {
            let mut cell = |&value| if rng.u8(..100) < share_of_blanks { 0 } else { value };
            let rows = Vec::from_iter(
                grid.values().chunks(9).map(|row| row.iter().map(&mut cell).collect()),
            );
            text.extend(title.replace('N', &(index * index).to_string()).bytes());
            for (line, _) in layout.write(&rows, Shape::CLASSIC) {
                text.extend(line.bytes().chain([b'\n']));
            }
        }
        damage(&mut text, rng.usize(..4), &mut rng);
        let found = same_as_plain(&text, &Fields::default(), rng.usize(text.len() / 3..text.len()));
        with_a_stencil += usize::from(found.repeats > 0);
    }
    assert!(with_a_stencil > 60, "{with_a_stencil}");
}

#[test]
fn the_vector_matcher_fits_what_the_plain_one_does() {
    let (mut rng, reader) = (Rng::with_seed(4), TextReader::new(Shape::CLASSIC));
    let prober = &mut Prober::new(&reader);
    for repeat in ["$n,%,@,$w\n", "Student: $t\n<P P P | P P P | P P P\n>"] {
        let mut pattern =
            locate::pattern_of(&written(["", repeat, ""], 1, &mut rng), prober).unwrap();
        let mut fitted = 0;
        for round in 0..600 {
            let mut text = written(["", repeat, ""], 2, &mut rng);
            if round < 100 {
                pattern = widen::widened(&pattern, &text, prober).unwrap_or(pattern);
            }
            let at = rng.usize(..text.len());
            text[at] = pick(&mut rng, &[b'0', b'.', b'5', b':', b'/', 0, 255, text[at] + 1]);
            text.extend([b'\n'; MARGIN_BYTES]);
            let length = Stencil::new(pattern.clone()).run(&text, 0, 1).end;
            assert_eq!(length, pattern.fit(&text).unwrap_or(0), "{}", text.escape_ascii());
            fitted += usize::from(length > 0);
        }
        assert!(fitted > 100, "{fitted}");
    }
}

#[test]
fn slots_that_matter_only_together_are_never_passed_over() {
    let mut rng = Rng::with_seed(5);
    let (rows, words) = ("<A A A A A A A A A\n>\n", "(abcdefabc|fedcbafed) ".repeat(9));
    let answer = Fields { answer: Some("answer".to_owned()), ..Fields::default() };
    for (usual, odd) in [
        ("@\n(Solved|Checked) (in|for) (4|12)\n".to_owned(), "@\nINVALID ROW 4\n".to_owned()),
        ("@,(1.23456E+10|3.45678E+12)\n".into(), "@,5.34679E+80\n".into()),
        (format!("{rows}<(a|b) >\n\n"), format!("{rows}1 2 3 4 5 6 7 8 9 \n\n")),
        (format!("@\n{words}\n"), "@\n<111111111 >\n".into()),
        (
            r#"{"grid":"@","(note|remark)":"x"}"#.to_owned() + "\n",
            r#"{"grid":"@","answer":"x"}"#.to_owned() + "\n",
        ),
        (
            r#"{"answer":"@","(note|remark)":"x"}"#.to_owned() + "\n",
            r#"{"answer":"@","answer":"x"}"#.to_owned() + "\n",
        ),
    ] {
        let mut text = Vec::new();
        for index in 0..200 {
            let repeat = unrolled(if index % 60 == 59 { &odd } else { &usual });
            let parts =
                repeat.split(['(', ')']).map(|it| pick(&mut rng, &Vec::from_iter(it.split('|'))));
            let repeat = String::from_iter(parts);
            text.extend(written(["", &repeat, ""], 1, &mut rng));
        }
        for fields in [&Fields::default(), &answer] {
            same_as_plain(&text, fields, 20_000);
        }
    }
}

#[test]
fn an_empty_row_in_one_of_very_many_grids_shifts_no_other() {
    let bands = "| A A A | A A A | A A A |\n".repeat(3) + "+-------+-------+-------+\n";
    for (repeat, row) in [(bands.repeat(3) + "\n", 27), ("<A,A,A,A,A,A,A,A,A\n>".into(), 20)] {
        let text =
            String::from_utf8(written(["", &repeat, ""], 1_300, &mut Rng::with_seed(6))).unwrap();
        let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
        let blank = if row == 20 { "" } else { " " };
        lines[row] = lines[row].replace(|c: char| c.is_ascii_digit(), blank);
        let read =
            |text: &str| same_as_plain(text.as_bytes(), &Fields::default(), 100_000).readings;
        let (before, after) = (read(&text), read(&(lines.join("\n") + "\n")));
        assert_eq!(before.len(), after.len());
        assert_eq!(before.iter().zip(&after).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn numpy_arrays_get_a_stencil_though_they_start_as_json_does() {
    let repeat = "[[A A A A A A A A A]<8\n [A A A A A A A A A]>]\n";
    let text = written(["", repeat, ""], 2_000, &mut Rng::with_seed(7));
    assert!(same_as_plain(&text, &Fields::default(), 100_000).repeats > 0);
}

#[test]
fn a_text_with_no_pattern_is_read_ahead_with_the_same_results() {
    let rows = "<A A A A A A A A A\n>";
    let lines = [
        "@\n",
        "%,@\n",
        "<A,A,A,A,A,A,A,A,A\n>INVALID\nROW $n\n\n",
        "$t said $w\n<AAAAAAAAA\n>\n",
        "No solution\n",
        &format!("{rows}\n\n"),
    ];
    let records = [
        r#"{"id":$n,"puzzle":"%","answer":"@"}"#,
        r#"{"answer":"$t: <A A A A A A A A A\n>","tags":[{"a":$f}],"puzzle":"%"}"#,
        r#"{"puzzle":"%","answer":null,"id":"$w"}"#,
    ];
    let in_csv = ["$n,%,@\n", &format!("$n,%,\"It is\n{rows}$w\"\n"), "$n,%,no\n"];
    let with = |end: &str| Vec::from_iter(records.map(|record| format!("{record}{end}")));
    let mut rng = Rng::with_seed(8);
    for (start, repeats, end) in [
        ("", lines.map(String::from).to_vec(), ""),
        ("", with("\r\n"), ""),
        ("[", with(","), "null]"),
        ("{\"runs\": [\n ", with(",\n "), "{}]}"),
        ("id,puzzle,answer\n", in_csv.map(String::from).to_vec(), ""),
    ] {
        let mut text = Vec::from(start);
        for _ in 0..3_000 {
            text.extend(written(["", &repeats[rng.usize(..repeats.len())], ""], 1, &mut rng));
        }
        text.extend(end.bytes());
        let found = same_as_plain(&text, &Fields::default(), 20_000);
        assert!(found.blocks_ahead > 8, "{} of {repeats:?}", found.blocks_ahead);
        for _ in 0..2 {
            damage(&mut text, 30, &mut rng);
            same_as_plain(&text, &Fields::default(), rng.usize(4_000..30_000));
        }
    }
}

#[test]
fn routine_records_and_odd_ones_among_them_read_as_they_do_when_walked() {
    let nested =
        |cell: &str| unrolled("[[C,C,C,C,C,C,C,C,C]<8, [C,C,C,C,C,C,C,C,C]>]").replace('C', cell);
    let (answer_rows, puzzle_rows) = (nested("A"), nested("P"));
    let reply = r#""$t said $w, so 5 goes here.\n<A A A A A A A A A\n>""#;
    let usual: [(&str, &[&str]); 7] = [
        ("answer", &["\"@\"", &answer_rows, reply]),
        ("puzzle", &["\"%\"", &puzzle_rows, "\"Solve this one: %\""]),
        ("id", &["$n", "\"$w\""]),
        ("tags", &["[]", "[\"$w\", \"$t\"]", "[$f, $f, 1]"]),
        ("meta", &["{\"by\": \"$t\", \"ok\": true}", "{}", "null"]),
        ("solution", &["\"@\""]),
        ("gpt4", &["\"@\"", reply]),
    ];
    let odd = [
        "null",
        "\"no\"",
        "\"@\"",
        "\"%\"",
        "[\"@\", \"@\"]",
        "{\"answer\": \"@\"}",
        "2.1E+80",
        "false",
        "\"% @\"",
    ];
    let mut rng = Rng::with_seed(9);
    for round in 0..20 {
        let keys =
            Vec::from_iter(usual.iter().enumerate().filter(|(at, _)| *at == 0 || rng.u8(..4) > 0));
        let (is_csv, is_a_list) = (round % 4 == 3, round % 4 == 2);
        let titles = Vec::from_iter(keys.iter().map(|(_, key)| key.0)).join(",");
        let mut text = Vec::from(if is_csv { titles + "\n" } else { "[".repeat(is_a_list.into()) });
        for index in 0..1_500 {
            let mut members = Vec::new();
            for (_, (key, values)) in &keys {
                let is_odd = index > 1_100 && rng.u8(..60) == 0;
                let value = pick(&mut rng, if is_odd { &odd } else { values });
                members.push(match is_csv {
                    true => format!("\"{}\"", value.trim_matches('"').replace('"', "\"\"")),
                    false => format!("\"{key}\": {value}"),
                });
            }
            let record = if is_csv {
                members.join(",") + "\n"
            } else {
                rng.shuffle(&mut members);
                members.truncate(members.len() - usize::from(index > 1_100 && rng.u8(..40) == 0));
                format!("{{{}}}{}\n", members.join(", "), ",".repeat(is_a_list.into()))
            };
            text.extend(written(["", &record, ""], 1, &mut rng));
        }
        text.extend("]".repeat(is_a_list.into()).bytes());
        let only_the_answer = Fields { answer: named().answer, ..Fields::default() };
        for fields in [Fields::default(), pick(&mut rng, &[&named(), &only_the_answer]).clone()] {
            same_as_plain(&text, &fields, 100_000);
        }
    }
}
