//! Data sets in which no two grids need have the same text round them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use fastrand::Rng;
use serde_json::json;
use sudoku_check::{Grid, Shape, check};

use crate::data::{drawn, puzzle_of, rewritten_lines, rows_of};
use crate::support::{cached, killer_answers, lines};

const WORDS: &str = "the of and to in is that it for with this we can see row column box cell must be \
    so then only digit check next since because therefore place value let me try again wait";

/// About one word in ten is a digit.
fn sentence(rng: &mut Rng) -> String {
    let (words, mut sentence) = (Vec::from_iter(WORDS.split(' ')), String::from("Now"));
    for at in 0..rng.usize(4..18) {
        let digit = (at % 2 == 1 && rng.u8(..5) == 0).then(|| rng.u8(1..=9).to_string());
        sentence.extend([" ", digit.as_deref().unwrap_or(rng.choice(&words).unwrap())]);
    }
    sentence + rng.choice([".", ".", ", so it fits.", ":"]).unwrap()
}

fn in_rows(digits: &str, separator: &str) -> String {
    rows_of(digits, separator).join("\n") + "\n"
}

pub fn with_notes(count: usize) -> PathBuf {
    rewritten_lines("notes.txt", count, "", |_, digits| {
        let values = Vec::from_iter(digits.bytes().map(|digit| digit - b'0'));
        let verdict = check(&Grid::new(Shape::default(), &values).unwrap()).to_string();
        let note = verdict.replace("ROW", "ROW:").replace("COL", "COL:").replace("BLK", "BLK:");
        format!("{}{note}\n\n", in_rows(digits, ","))
    })
}

/// `separators` stand after a cell, and after a row.
pub fn of_size(count: usize, height: usize, width: usize, separators: [&str; 2]) -> PathBuf {
    let (side, mut rng) = (height * width, Rng::with_seed(1));
    cached(&format!("{count}-of-{side}.txt"), |path| {
        let mut out = BufWriter::new(File::create(path).unwrap());
        let mut numbers = Vec::from_iter(1..=side);
        for index in 0..count {
            rng.shuffle(&mut numbers);
            let wrong = (index % 10 < 3).then(|| rng.usize(..side * side));
            let cell = |row: usize, column: usize| {
                let slip = usize::from(wrong == Some(row * side + column));
                numbers[(width * (row % height) + row / height + column + slip) % side].to_string()
            };
            let row =
                |row| Vec::from_iter((0..side).map(|column| cell(row, column))).join(separators[0]);
            writeln!(out, "{}", String::from_iter((0..side).map(|at| row(at) + separators[1])))
                .unwrap();
        }
        out.flush().unwrap();
    })
}

pub fn mixed(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("mixed.txt", count, "", |_, digits| {
        let grid = match rng.usize(..6) {
            kind @ 0..3 => in_rows(digits, ["", " ", ","][kind]),
            3 => String::from_iter(rows_of(digits, ", ").map(|row| format!("[{row}]\n"))),
            4 => drawn(digits),
            _ => format!("{digits}\n"),
        };
        grid + "\n"
    })
}

pub fn among_prose(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("prose.txt", count, "", |_, digits| {
        let prose = String::from_iter((0..rng.usize(1..5)).map(|_| sentence(&mut rng) + "\n"));
        format!("{prose}\n{}\n", in_rows(digits, " "))
    })
}

pub fn replies(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("replies.jsonl", count, "", |id, digits| {
        let mut reply = String::new();
        for _ in 0..rng.usize(10..40) {
            reply.extend([&sentence(&mut rng), rng.choice([" ", " ", "\n"]).unwrap()]);
        }
        reply.extend(["\n\n", &in_rows(digits, " ")]);
        format!("{}\n", json!({"id": id, "puzzle": puzzle_of(digits, &mut rng), "answer": reply}))
    })
}

pub fn shuffled(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("shuffled.jsonl", count, "", |id, digits| {
        let tags = Vec::from_iter(WORDS.split(' ').skip(rng.usize(..30)).take(rng.usize(..6)));
        let scores = Vec::from_iter((0..rng.usize(..7)).map(|_| f64::from(rng.u16(..1000)) / 1e3));
        let mut members = [
            format!("\"id\": {id}"),
            format!("\"puzzle\": \"{}\"", puzzle_of(digits, &mut rng)),
            format!("\"answer\": \"{digits}\""),
            format!("\"model\": \"{}\"", rng.choice(["small", "large-2"]).unwrap()),
            format!("\"tags\": {tags:?}"),
            format!("\"scores\": {scores:?}"),
        ];
        rng.shuffle(&mut members);
        format!("{{{}}}\n", members.join(", "))
    })
}

pub fn nested(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    let arrays =
        |digits: &str| format!("[[{}]]", rows_of(digits, ", ").join("], [")).replace('0', "null");
    rewritten_lines("nested.jsonl", count, "", |id, digits| {
        let (puzzle, answer) = (arrays(&puzzle_of(digits, &mut rng)), arrays(digits));
        format!("{{\"id\": {id}, \"puzzle\": {puzzle}, \"answer\": {answer}}}\n")
    })
}

pub fn killer_lines(count: usize) -> PathBuf {
    cached(&format!("{count}-killer.txt"), |path| {
        let line = |text: Vec<u8>| text.into_iter().filter(u8::is_ascii_digit).chain([b'\n']);
        fs::write(path, Vec::from_iter(killer_answers().take(count).flat_map(line))).unwrap();
    })
}

pub fn named_drawings(count: usize) -> PathBuf {
    cached(&format!("{count}-drawings"), |root| {
        for (index, digits) in fs::read_to_string(lines(count)).unwrap().lines().enumerate() {
            let folder = root.join(format!("{:04}", index / 100));
            fs::create_dir_all(&folder).unwrap();
            let text = format!("Name: Student {index}\n\n{}", drawn(digits));
            fs::write(folder.join(format!("{index:06}.txt")), text).unwrap();
        }
    })
}
