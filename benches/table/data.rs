//! The data sets that only the table needs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::support::{BINARY, cached, files_under, killer_answers, lines, tree};

/// One file, with each grid's 81 digits and its number written out by `write`.
pub fn rewritten_lines(
    name: &str,
    count: usize,
    header: &str,
    mut write: impl FnMut(usize, &str) -> String,
) -> PathBuf {
    cached(&format!("{count}-{name}"), |path| {
        let mut out = BufWriter::new(File::create(path).unwrap());
        out.write_all(header.as_bytes()).unwrap();
        let grids = BufReader::new(File::open(lines(count)).unwrap()).lines();
        for (number, digits) in (1..).zip(grids) {
            out.write_all(write(number, &digits.unwrap()).as_bytes()).unwrap();
        }
        out.flush().unwrap();
    })
}

/// It gives a third of its answer's cells.
pub fn puzzle_of(digits: &str, rng: &mut Rng) -> String {
    digits.chars().map(|digit| if rng.u8(..3) == 0 { digit } else { '0' }).collect()
}

pub fn rows_of(digits: &str, separator: &str) -> [String; 9] {
    let cell = |at: usize| &digits[at..=at];
    std::array::from_fn(|row| Vec::from_iter((9 * row..9 * row + 9).map(cell)).join(separator))
}

pub fn crlf_lines(count: usize) -> PathBuf {
    rewritten_lines("crlf.txt", count, "", |_, digits| format!("{digits}\r\n"))
}

pub fn pairs(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("pairs.txt", count, "", |_, digits| {
        format!("{},{digits}\n", puzzle_of(digits, &mut rng))
    })
}

pub fn comma_rows(count: usize) -> PathBuf {
    rewritten_lines("rows.txt", count, "", |_, digits| rows_of(digits, ",").join("\n") + "\n")
}

pub fn table(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("table.csv", count, "id,puzzle,answer,model,seconds\n", |id, digits| {
        let (model, seconds) = (["small", "medium", "large-2"][id % 3], 30.0 * rng.f32());
        format!("{id},{},{digits},{model},{seconds:.2}\n", puzzle_of(digits, &mut rng))
    })
}

pub fn json_lines(count: usize) -> PathBuf {
    let mut rng = Rng::with_seed(1);
    rewritten_lines("records.jsonl", count, "", |id, digits| {
        let puzzle = puzzle_of(digits, &mut rng);
        format!("{{\"id\": {id}, \"puzzle\": \"{puzzle}\", \"answer\": \"{digits}\"}}\n")
    })
}

pub fn drawn(digits: &str) -> String {
    const RULE: &str = "+-------+-------+-------+\n";
    let rows = rows_of(digits, " ")
        .map(|row| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]));
    let bands = Vec::from_iter(rows.chunks(3).map(<[String]>::concat)).join(RULE);
    format!("{RULE}{bands}{RULE}")
}

pub fn drawn_boxes(count: usize) -> PathBuf {
    rewritten_lines("boxes.txt", count, "", |number, digits| {
        format!("Puzzle {number}\n{}\n", drawn(digits))
    })
}

pub fn killer_tree(count: usize) -> PathBuf {
    cached(&format!("killer-{count}"), |root| {
        for (index, text) in killer_answers().take(count).enumerate() {
            let folder = root.join(format!("{:04}", index / 100));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(format!("{index:06}.txt")), text).unwrap();
        }
    })
}

/// In shuffled order, as `zip -r` leaves a folder.
pub fn zipped_tree(count: usize) -> PathBuf {
    cached(&format!("tree-{count}.zip"), |path| {
        let mut files = files_under(&tree(count, count));
        Rng::with_seed(1).shuffle(&mut files);
        let entry = |file: &PathBuf| {
            (file.file_name().unwrap().display().to_string(), fs::read(file).unwrap())
        };
        write_zip(path, files.iter().map(entry));
    })
}

/// A Canvas download and its gradebook export. Its flat names make `unzip` as fast as it gets.
pub fn class(count: usize) -> (PathBuf, PathBuf) {
    let download = cached(&format!("class-{count}.zip"), |path| {
        let names = (1..=count).map(|id| format!("student{id}_{id}_9{id}_answer.txt"));
        write_zip(path, names.zip(killer_answers()));
    });
    let export = cached(&format!("class-{count}.csv"), |path| {
        let rows = (1..=count).map(|id| format!("Student {id},{id},A,\n"));
        let header = "Student,ID,Section,Sudoku (1)\nPoints Possible,,,10\n";
        fs::write(path, header.to_owned() + &String::from_iter(rows)).unwrap();
    });
    (download, export)
}

/// A homework of so many copies, and each one's solution. Three in ten have one cell changed.
fn answered_copies(count: usize) -> (PathBuf, Vec<[String; 2]>) {
    let homework = cached(&format!("copies-{count}"), |path| {
        let mut assign = Command::new(BINARY);
        assign.args(["assign", "--seed", "1", "--copies", &count.to_string(), "--into"]).arg(path);
        assert!(assign.output().unwrap().status.success());
    });
    let (mut rng, mut table) =
        (Rng::with_seed(1), csv::Reader::from_path(homework.join("puzzles.csv")).unwrap());
    let answered = |mut row: std::collections::HashMap<String, String>| {
        let [givens, mut answer] = ["givens", "solution"].map(|title| row.remove(title).unwrap());
        if rng.u8(..10) < 3 {
            let cell = rng.usize(..81);
            let other = (answer.as_bytes()[cell] - b'0') % 9 + 1;
            answer.replace_range(cell..=cell, &other.to_string());
        }
        [givens, answer]
    };
    (homework, table.deserialize().map(Result::unwrap).map(answered).collect())
}

/// A file for each student, and their assignment.
pub fn numbered_copies(count: usize) -> (PathBuf, PathBuf) {
    let (homework, answers) = answered_copies(count);
    let folder = cached(&format!("copies-{count}-answers"), |folder| {
        fs::create_dir(folder).unwrap();
        for (student, [_, answer]) in answers.iter().enumerate() {
            fs::write(folder.join(format!("s{student}.txt")), answer).unwrap();
        }
    });
    (folder, homework)
}

/// Thirty students who each answer so many puzzles, and the list of those.
pub fn listed_puzzles(count: usize) -> (PathBuf, PathBuf) {
    let (_, all) = answered_copies(count);
    let lines = |part: usize| String::from_iter(all.iter().map(|pair| pair[part].clone() + "\n"));
    let list = cached(&format!("listed-{count}.txt"), |path| fs::write(path, lines(0)).unwrap());
    let folder = cached(&format!("listed-{count}-answers"), |folder| {
        fs::create_dir(folder).unwrap();
        (0..30).for_each(|student| {
            fs::write(folder.join(format!("s{student}.txt")), lines(1)).unwrap()
        });
    });
    (folder, list)
}

fn write_zip(path: &Path, entries: impl Iterator<Item = (String, Vec<u8>)>) {
    let mut zip = ZipArchiveWriter::new(BufWriter::new(File::create(path).unwrap()));
    for (name, bytes) in entries {
        let file = zip.new_file(&name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(&bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}

/// A class whose students all have a Java checker from `fixtures`; and for each, a line that builds
/// it as `--run auto` does and runs it on the built-in tests.
pub fn java_programs(count: usize) -> (PathBuf, PathBuf) {
    let tests = programs(1).1.with_file_name("tests");
    let root = cached(&format!("java-{count}"), |root| {
        let source =
            concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/programs/checkers/jon/hw3.java");
        let source = fs::read_to_string(source).unwrap();
        let source = source.replace("check(\"Suduko-good.txt\");", "check(args[0]); if (false)");
        for student in ["class", "by-hand"]
            .map(|it| (0..count).map(move |n| format!("{it}/{n}")))
            .into_iter()
            .flatten()
        {
            fs::create_dir_all(root.join(&student)).unwrap();
            fs::write(root.join(student).join("Checker.java"), &source).unwrap();
        }
    });
    let build =
        "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn -proc:none Checker.java";
    let run = "java -XX:+UseSerialGC -XX:-UsePerfData -cp . Checker";
    let (list, by_hand, tests) = (root.join("commands"), root.join("by-hand"), tests.display());
    let line = |student| {
        format!(
            "cd '{}/{student}' && {build} && for test in '{tests}'/*; do {run} \"$test\"; done\n",
            by_hand.display()
        )
    };
    fs::write(&list, String::from_iter((0..count).map(line))).unwrap();
    (root.join("class"), list)
}

/// A class whose students all have the C checker in `fixtures`, compiled; and a list of the commands
/// that run each on the built-in tests.
pub fn programs(count: usize) -> (PathBuf, PathBuf) {
    let root = cached(&format!("programs-{count}"), |root| {
        let succeeds = |command: &mut Command| assert!(command.status().unwrap().success());
        succeeds(Command::new(BINARY).args(["generate", "--tests"]).arg(root.join("tests")));
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/programs/checkers/ben/check.c");
        for student in (0..count).map(|number| root.join(format!("class/{number}"))) {
            fs::create_dir_all(&student).unwrap();
            succeeds(Command::new("cc").args(["-O2", source, "-o"]).arg(student.join("check")));
        }
    });
    let (tests, list) = (files_under(&root.join("tests")), root.join("commands"));
    let commands = files_under(&root.join("class")).into_iter().flat_map(|checker| {
        tests.iter().map(move |test| format!("'{}' '{}'\n", checker.display(), test.display()))
    });
    fs::write(&list, String::from_iter(commands)).unwrap();
    (root.join("class"), list)
}
