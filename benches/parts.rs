//! Criterion groups for each part, and for whole runs. `cargo bench --bench parts`

mod support;

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{Criterion, Throughput};
use sudoku_check::{
    Grid, Puzzle, Shape, Solver, blocks, check, check_against, columns, read, rows,
};

const GRIDS: usize = 1_000;

fn grids_in(text: &[u8]) -> Vec<Grid> {
    read(text, Shape::default()).iter().map(|answer| answer.grid().unwrap().clone()).collect()
}

fn killer() -> Puzzle {
    fs::read_to_string(support::KILLER).unwrap().parse().unwrap()
}

fn killer_grids() -> Vec<Grid> {
    support::killer_answers().take(GRIDS).flat_map(|text| grids_in(&text)).collect()
}

fn each<T, R>(inputs: &[T], work: impl Fn(&T) -> R) {
    inputs.iter().for_each(|input| _ = black_box(work(black_box(input))));
}

fn checker(criterion: &mut Criterion) {
    let grids = grids_in(&fs::read(support::lines(GRIDS)).unwrap());
    let (puzzle, answers) = (killer(), killer_grids());
    criterion
        .benchmark_group("checker")
        .throughput(Throughput::Elements(GRIDS as u64))
        .bench_function("plain", |b| b.iter(|| each(&grids, |g| (rows(g), columns(g), blocks(g)))))
        .bench_function("simd", |b| b.iter(|| each(&grids, check)))
        .bench_function("killer", |b| b.iter(|| each(&answers, |g| check_against(g, &puzzle))));
}

fn parsers(criterion: &mut Criterion) {
    let base = Vec::from_iter(
        support::killer_answers().take(GRIDS).map(|t| String::from_utf8(t).unwrap()),
    );
    let mut group = criterion.benchmark_group("parser");
    group.throughput(Throughput::Elements(GRIDS as u64));
    for (name, texts) in [
        ("base form", base.clone()),
        ("81 digits", base.iter().map(|text| text.replace([',', '\n'], "") + "\n").collect()),
        ("spaces", base.iter().map(|text| text.replace(',', " ")).collect()),
        ("packed rows", base.iter().map(|text| text.replace(',', "")).collect()),
    ] {
        group.bench_function(name, |b| {
            b.iter(|| each(&texts, |t| read(t.as_bytes(), Shape::default())))
        });
    }
}

fn solver(criterion: &mut Criterion) {
    let mut wrong = killer_grids();
    wrong.retain(|grid| check(grid).places().next().is_some());
    let (puzzle, without_puzzle) = (killer(), Solver::new(Puzzle::blank(Shape::default())));
    criterion
        .benchmark_group("solver")
        .throughput(Throughput::Elements(1))
        .bench_function("killer", |b| b.iter(|| Solver::new(puzzle.clone())))
        .throughput(Throughput::Elements(wrong.len() as u64))
        .bench_function("smallest fix", |b| b.iter(|| each(&wrong, |g| without_puzzle.fix(g))));
}

fn run(input: &Path, args: &[&str]) {
    let status = Command::new(support::BINARY)
        .arg(input)
        .args(args)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    assert_eq!(status.unwrap().code(), Some(1));
}

fn reports(criterion: &mut Criterion) {
    let lines = support::lines(200_000);
    let mut group = criterion.benchmark_group("report");
    group.throughput(Throughput::Elements(200_000)).sample_size(10);
    for format in ["summary", "text", "csv", "jsonl", "html"] {
        group.bench_function(format, |b| b.iter(|| run(&lines, &["-j1", "-f", format])));
    }
}

fn whole_runs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("run");
    let inputs = [
        ("tree", support::tree(10_000, 100), 10_000),
        ("lines", support::lines(1_000_000), 1_000_000),
    ];
    for (name, input, count) in inputs {
        group.throughput(Throughput::Elements(count)).sample_size(10);
        for (threads, flag) in [("1 thread", "-j1"), ("all threads", "-j0")] {
            group.bench_function(format!("{name}, {threads}"), |b| {
                b.iter(|| run(&input, &[flag, "-fcsv"]))
            });
        }
    }
}

fn main() {
    let brief = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(2));
    let mut criterion = brief.configure_from_args();
    for group in [checker, parsers, solver, reports, whole_runs] {
        group(&mut criterion);
    }
    criterion.final_summary();
}
