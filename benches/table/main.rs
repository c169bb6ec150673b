//! Prints the table in `docs/performance.md`. `cargo bench --bench table [-- WORDS]` runs the rows
//! whose titles hold those words.

mod data;
mod irregular;
mod measure;
mod paper;
#[path = "../support/mod.rs"]
mod support;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Scratch, Work, is_installed};
use support::{BINARY, KILLER, files_under, lines, tree};

const FILES: usize = 100_000;
const LINES: usize = 10_000_000;
/// Of the longer layouts.
const GRIDS: usize = 2_000_000;
const STUDENTS: usize = 10_000;
const PROGRAMMERS: usize = 30;

struct Row {
    ours: Vec<OsString>,
    wanted: Wanted,
    baseline: (&'static str, Work),
    at_most: Option<f64>,
    /// We should take no more than half the time of any.
    peers: Vec<(&'static str, Work)>,
}

/// What the command must come to, before it is timed.
enum Wanted {
    /// So many answers, of which three in ten are reported wrong.
    Answers(usize),
    /// The same on paper, where a wrong answer may be asked about instead.
    Pages(usize),
    /// So many results, all of them valid.
    Valid(usize),
    /// A file with so many lines.
    Lines(&'static str, usize),
}

fn command(program: &str, args: &str, input: &Path) -> Vec<OsString> {
    let args = args.split_whitespace().map(|arg| if arg == "KILLER" { KILLER } else { arg });
    [program].into_iter().chain(args).map(OsString::from).chain([input.into()]).collect()
}

/// `peer` is a program and its arguments.
fn against(peer: &'static str, at_most: f64, args: &str, input: &Path, answers: usize) -> Row {
    let (program, peer_args) = peer.split_once(' ').unwrap_or((peer, ""));
    let baseline = (peer, Work::Command(command(program, peer_args, input)));
    Row {
        ours: command(BINARY, args, input),
        wanted: Wanted::Answers(answers),
        baseline,
        at_most: Some(at_most),
        peers: Vec::new(),
    }
}

fn against_ourselves(name: &'static str, smaller: Vec<OsString>, row: Row) -> Row {
    Row { baseline: (name, Work::Command(smaller)), ..row }
}

/// These are nearly all kernel, and so have no target.
fn tree_row(per_folder: usize) -> Row {
    let root = tree(FILES, per_folder);
    Row {
        ours: command(BINARY, "-f csv", &root),
        wanted: Wanted::Answers(FILES),
        baseline: ("the floor", Work::Floor(files_under(&root))),
        at_most: None,
        peers: Vec::from_iter(
            is_installed("rg")
                .then(|| ("rg -c", Work::Command(command("rg", "--no-ignore-parent -c ,", &root)))),
        ),
    }
}

fn layout_row(make: fn(usize) -> PathBuf, at_most: f64) -> Row {
    against("wc -l", at_most, "-f summary", &make(GRIDS), GRIDS)
}

fn size_row(count: usize, height: usize, width: usize, separators: [&str; 2]) -> Row {
    let (args, file) = (
        format!("-f summary --size {}", height * width),
        irregular::of_size(count, height, width, separators),
    );
    against("wc -l", 12.0, &args, &file, count)
}

fn irregular_row(make: fn(usize) -> PathBuf, count: usize, at_most: f64) -> Row {
    against("wc -l", at_most, "-f summary", &make(count), count)
}

/// The peers need `pip install duckdb numpy orjson`.
fn json_row(make: fn(usize) -> PathBuf, count: usize, at_most: f64) -> Row {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/table/peers.py");
    let peer = |name: &'static str| {
        let import =
            Command::new("python3").args(["-c", &format!("import numpy, {name}")]).output();
        let words = vec!["python3".into(), script.into(), name.into(), make(count).into()];
        import.is_ok_and(|it| it.status.success()).then_some((name, Work::Command(words)))
    };
    let peers = ["duckdb", "orjson"].into_iter().filter_map(peer).collect();
    Row { peers, ..irregular_row(make, count, at_most) }
}

fn drawings_row() -> Row {
    let (count, name) = (20_000, "rg -c");
    let root = irregular::named_drawings(count);
    let ripgrep = Work::Command(command("rg", "--no-ignore-parent -c Name", &root));
    Row { baseline: (name, ripgrep), ..against(name, 0.5, "-f csv", &root, count) }
}

fn explain_row() -> Row {
    let pairs = data::pairs(GRIDS);
    let row = against("", 60.0, "--explain", &pairs, GRIDS);
    against_ourselves("the plain run", command(BINARY, "", &pairs), row)
}

fn killer_row(args: &str, at_most: f64) -> Row {
    let root = data::killer_tree(FILES);
    let row = against("", at_most, &format!("-f csv {args}"), &root, FILES);
    against_ourselves("the plain run", command(BINARY, "-f csv", &root), row)
}

fn scaling_row(large: &Path, small: &Path, answers: usize) -> Row {
    let row = against("", 10.0, "-f csv", large, answers);
    against_ourselves("a tenth of it", command(BINARY, "-f csv", small), row)
}

fn class_row(feedback: &str) -> Row {
    let (download, export) = data::class(STUDENTS);
    let args = format!(
        "grade -p KILLER --scoring cells --gradebook upload.csv -o class.html --feedback {feedback}"
    );
    let mut row = against("unzip -q", 2.0, &args, &download, STUDENTS);
    row.ours.extend(["--roster".into(), export.into()]);
    row
}

/// `make` gives the answers to so many puzzles, and the file that `option` names.
fn grading_growth_row(option: &str, count: usize, make: fn(usize) -> (PathBuf, PathBuf)) -> Row {
    let grading = |count| {
        let (answers, set) = make(count);
        let mut words = command(BINARY, "grade --points 10 -o marks.csv", &answers);
        words.extend([option.into(), set.into()]);
        words
    };
    let students = files_under(&make(count).0).len();
    Row {
        ours: grading(count),
        wanted: Wanted::Lines("marks.csv", students + 1),
        baseline: ("a tenth of it", Work::Command(grading(count / 10))),
        at_most: Some(12.0),
        peers: Vec::new(),
    }
}

fn generating_row(level: &str, peers_level: &str, count: usize) -> Row {
    let ours = format!("generate --puzzles --count {count} --difficulty {level}");
    let peers = format!("--generate {count} --one-line --difficulty");
    Row {
        ours: command(BINARY, &ours, Path::new("puzzles.txt")),
        wanted: Wanted::Lines("puzzles.txt", count),
        baseline: ("qqwing", Work::Command(command("qqwing", &peers, Path::new(peers_level)))),
        at_most: Some(0.05),
        peers: Vec::new(),
    }
}

fn grading_programs(options: &str) -> Vec<OsString> {
    let mut words =
        command(BINARY, &format!("grade {options}-o marks.csv"), &data::programs(PROGRAMMERS).0);
    words.extend(["--run".into(), "./check {}".into()]);
    words
}

/// Both run the same shell commands on the same 40 tests, as many at once as there are cores.
fn programs_row() -> Row {
    beside_xargs(grading_programs("--no-sandbox "), &data::programs(PROGRAMMERS).1)
}

/// Ours is confined, and must also find how each program takes its grid.
fn java_row() -> Row {
    let (class, commands) = data::java_programs(PROGRAMMERS);
    beside_xargs(
        command(BINARY, "grade --run auto --progress always -o marks.csv", &class),
        &commands,
    )
}

fn beside_xargs(ours: Vec<OsString>, commands: &Path) -> Row {
    let cores = std::thread::available_parallelism().unwrap();
    let mut xargs = command("xargs", &format!("-P {cores} -n 1 -d \\n -a"), commands);
    xargs.extend(["/bin/sh".into(), "-c".into()]);
    Row {
        ours,
        wanted: Wanted::Valid(PROGRAMMERS),
        baseline: ("xargs -P", Work::Command(xargs)),
        at_most: Some(1.2),
        peers: Vec::new(),
    }
}

/// The sandbox may add 3 ms to a run. Without it, one of these takes about 1.7 ms.
fn sandbox_row() -> Row {
    Row {
        ours: grading_programs(""),
        wanted: Wanted::Valid(PROGRAMMERS),
        baseline: ("--no-sandbox", Work::Command(grading_programs("--no-sandbox "))),
        at_most: Some(2.75),
        peers: Vec::new(),
    }
}

fn worksheets_row() -> Row {
    let assign = |copies| {
        command(BINARY, &format!("assign --seed 1 --copies {copies} --into"), Path::new("w"))
    };
    Row {
        ours: assign(1_000),
        wanted: Wanted::Lines("w/puzzles.csv", 1_001),
        baseline: ("a tenth of it", Work::Command(assign(100))),
        at_most: Some(10.0),
        peers: Vec::new(),
    }
}

/// Data is made only for the rows that run.
type LazyRow = (&'static str, fn() -> Row);

const ROWS: [LazyRow; 44] = [
    ("100,000 files to CSV, 1,000 folders of 100", || tree_row(100)),
    ("100,000 files to CSV, one folder", || tree_row(FILES)),
    ("100,000 files to CSV, a folder each", || tree_row(1)),
    ("10 million lines, summary", || against("wc -l", 0.7, "-f summary", &lines(LINES), LINES)),
    ("10 million CRLF lines, summary", || {
        against("wc -l", 1.0, "-f summary", &data::crlf_lines(LINES), LINES)
    }),
    ("10 million lines to CSV", || against("wc -l", 3.5, "-f csv", &lines(LINES), LINES)),
    ("10 million `puzzle,solution` lines, summary", || {
        against("wc -l", 1.5, "-f summary", &data::pairs(LINES), LINES)
    }),
    ("2 million grids of nine comma lines, no gaps", || layout_row(data::comma_rows, 3.0)),
    ("2 million CSV records of five columns", || layout_row(data::table, 4.0)),
    ("2 million JSON lines", || layout_row(data::json_lines, 6.0)),
    ("2 million drawn boxes with titles", || layout_row(data::drawn_boxes, 8.0)),
    ("2 million `puzzle,solution` lines with `--explain`", explain_row),
    ("No pattern: nine comma lines and a note", || {
        irregular_row(irregular::with_notes, GRIDS, 5.0)
    }),
    ("No pattern: 16x16 rows", || size_row(GRIDS / 4, 4, 4, [" ", "\n"])),
    ("No pattern: 6x6 lines", || size_row(LINES, 2, 3, ["", ""])),
    ("No pattern: 12x12 comma rows", || size_row(GRIDS / 2, 3, 4, [",", "\n"])),
    ("No pattern: six layouts at random", || irregular_row(irregular::mixed, GRIDS, 20.0)),
    ("No pattern: prose between grids", || irregular_row(irregular::among_prose, GRIDS / 2, 20.0)),
    ("No pattern: JSON lines with a long reply", || json_row(irregular::replies, GRIDS / 10, 10.0)),
    ("No pattern: JSON lines with shuffled keys and ragged lists", || {
        json_row(irregular::shuffled, GRIDS / 4, 8.0)
    }),
    ("No pattern: JSON lines of nested arrays with `null`", || {
        json_row(irregular::nested, GRIDS / 20, 25.0)
    }),
    ("2 million lines with a killer `--puzzle`", || {
        against("wc -l", 8.0, "-f summary -p KILLER", &irregular::killer_lines(GRIDS), GRIDS)
    }),
    ("20,000 files to CSV, each a name and a drawn grid", drawings_row),
    ("A zip of 100,000 files to CSV", || {
        against("unzip -tq", 0.45, "-f csv", &data::zipped_tree(FILES), FILES)
    }),
    ("One file, whole process", || {
        against("cat", 1.5, "", &Path::new(KILLER).with_file_name("right.txt"), 1)
    }),
    ("100,000 files with a killer `--puzzle`", || killer_row("-p KILLER", 1.2)),
    ("100,000 files with `--explain`", || killer_row("--explain", 2.0)),
    ("Grading 10,000 students, feedback in a zip", || class_row("feedback.zip")),
    ("Grading 10,000 students, feedback in a folder", || class_row("feedback")),
    ("Running 30 students' C checkers on 40 tests, with `--no-sandbox`", programs_row),
    ("Running them in the sandbox", sandbox_row),
    ("Building and running 30 students' Java checkers, with `--run auto`", java_row),
    ("Generating 10 beginner puzzles", || generating_row("beginner", "simple", 10)),
    ("Generating 100 easy puzzles", || generating_row("easy", "easy", 100)),
    ("Generating 100 medium puzzles", || generating_row("medium", "intermediate", 100)),
    ("Generating 100 hard puzzles", || generating_row("hard", "expert", 100)),
    ("Generating 100 fiendish puzzles", || generating_row("fiendish", "expert", 100)),
    ("Worksheets, forms, key and spreadsheets for 1,000 students", worksheets_row),
    ("Paper: a 12-megapixel photo", || against("djpeg", 35.0, "", &paper::photo(), 1)),
    ("Paper: 30 scanned pages", || {
        let row = against("pdftoppm -gray -r 190", 7.0, "-f csv", &paper::pile(30), 30);
        Row { wanted: Wanted::Pages(30), ..row }
    }),
    ("Growth: grading 1,000 `--puzzles`", || {
        grading_growth_row("--puzzles", 1_000, data::listed_puzzles)
    }),
    ("Growth: grading 10,000 numbered copies", || {
        grading_growth_row("--assignment", 10_000, data::numbered_copies)
    }),
    ("Growth: a million files", || {
        scaling_row(&tree(10 * FILES, 100), &tree(FILES, 100), 10 * FILES)
    }),
    ("Growth: 100 million lines", || scaling_row(&lines(10 * LINES), &lines(LINES), 10 * LINES)),
];

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    // `cargo test --benches` runs this too, in a debug build.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let words = Vec::from_iter(args.iter().filter(|arg| !arg.starts_with("--")));
    // The growth rows take 12 GB more, so they run only when asked for.
    let is_wanted = |title: &str| match words.is_empty() {
        true => !title.starts_with("Growth"),
        false => words.iter().all(|&word| title.contains(word)),
    };
    println!("| Work | Time | Against | Ratio | Target | Over other peers | Peak memory |");
    println!("|---|--:|---|--:|--:|--:|--:|");
    for (title, row) in ROWS.iter().filter(|(title, _)| is_wanted(title)) {
        println!("| {title} | {} |", measured(row()));
    }
}

fn measured(Row { ours, wanted, baseline: (name, baseline), at_most, peers }: Row) -> String {
    if matches!(&baseline, Work::Command(words) if !is_installed(&words[0].to_string_lossy())) {
        return format!("| {name} is not installed | | | |");
    }
    let scratch = Scratch::new();
    match wanted {
        Wanted::Answers(all) => {
            assert_eq!(scratch.verdicts(&ours), (all - all * 3 / 10, all * 3 / 10), "{ours:?}")
        }
        Wanted::Pages(all) => assert_eq!(scratch.verdicts(&ours).0, all - all * 3 / 10),
        Wanted::Valid(all) => assert_eq!(scratch.verdicts(&ours), (all, 0)),
        Wanted::Lines(file, count) => assert_eq!(scratch.lines_written(&ours, file), count),
    }
    let memory =
        scratch.peak_megabytes(&ours).map_or(String::new(), |peak| format!("{peak:.1} MB"));

    let ours = Work::Command(ours);
    let works =
        Vec::from_iter([&ours, &baseline].into_iter().chain(peers.iter().map(|(_, work)| work)));
    let times = Vec::from_iter(scratch.medians(&works).iter().map(|time| time.as_secs_f64() * 1e3));
    let show = |time: f64| format!("{time:.*} ms", if time < 10.0 { 2 } else { 0 });
    let ratio = times[0] / times[1];
    let digits = if ratio < 0.1 { 3 } else { 2 };
    let missed = |is_missed: bool| if is_missed { " missed" } else { "" };
    let target = at_most.map_or(String::new(), |it| format!("{it:?}x{}", missed(ratio > it)));
    let over = |((name, _), time): (&(&str, Work), &f64)| {
        format!("{name} {:.2}x{}", times[0] / time, missed(times[0] / time > 0.5))
    };
    let peers = Vec::from_iter(peers.iter().zip(&times[2..]).map(over)).join(", ");
    format!(
        "{} | {name}, {} | {ratio:.digits$}x | {target} | {peers} | {memory}",
        show(times[0]),
        show(times[1])
    )
}
