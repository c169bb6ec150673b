//! Benchmark data, made once by `sudoku-check generate` and kept under `target/tmp`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-check");
pub const KILLER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/killer/puzzle.toml");

/// The path of a data set, which `make` fills in if it is not there yet.
pub fn cached(name: &str, make: impl FnOnce(&Path)) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-data");
    let (path, unfinished) = (folder.join(name), folder.join(format!("unfinished-{name}")));
    if !path.exists() {
        eprintln!("making {name}");
        fs::create_dir_all(&folder).unwrap();
        let _ = fs::remove_dir_all(&unfinished).or_else(|_| fs::remove_file(&unfinished));
        make(&unfinished);
        fs::rename(&unfinished, &path).unwrap();
    }
    path
}

fn generate(target: &Path, count: usize, more: &[&str]) {
    let mut command = Command::new(BINARY);
    command.arg("generate").arg(target).args(["--count", &count.to_string()]).args(more);
    assert!(command.stderr(Stdio::null()).status().unwrap().success());
}

/// One file with a grid a line. Three in ten are wrong, as in every set here.
pub fn lines(count: usize) -> PathBuf {
    cached(&format!("lines-{count}.txt"), |path| generate(path, count, &["--lines"]))
}

/// Answer files, this many to a folder.
pub fn tree(count: usize, per_folder: usize) -> PathBuf {
    cached(&format!("tree-{count}-by-{per_folder}"), |root| {
        generate(root, count, &[]);
        if per_folder < count {
            for (index, files) in files_under(root).chunks(per_folder).enumerate() {
                let folder = root.join(format!("{index:06}"));
                fs::create_dir(&folder).unwrap();
                for file in files {
                    fs::rename(file, folder.join(file.file_name().unwrap())).unwrap();
                }
            }
        }
    })
}

pub fn files_under(root: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            files.extend(files_under(&entry.path()));
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    files
}

/// Answers to the killer in `fixtures`; three in ten have one or two wrong cells.
pub fn killer_answers() -> impl Iterator<Item = Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..).map(move |index| {
        let mut text = include_bytes!("../../fixtures/killer/right.txt").to_vec();
        let wrong_cells = if index % 10 < 3 { rng.usize(1..=2) } else { 0 };
        for cell in rng.choose_multiple(0..81, wrong_cells) {
            text[2 * cell] = b'1' + (text[2 * cell] - b'1' + rng.u8(1..9)) % 9;
        }
        text
    })
}
