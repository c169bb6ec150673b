use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-check");
pub const GOOD: &str = include_str!("../../fixtures/Suduko-good.txt");
/// Breaks row 4, column 4 and block 4, and says so in a note.
pub const BAD: &str = include_str!("../../fixtures/Suduko-bad-1.txt");
/// `GOOD` is its only solution. It has 50 open cells.
pub const PUZZLE: &str = include_str!("../../fixtures/class/week3.txt");
pub const PHOTO: &[u8] = b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01";

pub type Record = HashMap<String, String>;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `GOOD` as 81 digits.
pub fn good_line() -> String {
    GOOD.replace([',', '\n'], "")
}

/// `GOOD` with one open cell of `PUZZLE` wrong: `[0][1]`.
pub fn one_wrong() -> String {
    GOOD.replacen("2,1", "2,3", 1)
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn with<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Folder {
        let folder = Folder::new();
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    pub fn with_fixtures() -> Folder {
        let folder = Folder::new();
        for entry in walkdir::WalkDir::new(project("fixtures")).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(project("")).unwrap();
                folder.write(name, fs::read(entry.path()).unwrap());
            }
        }
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The records of a CSV file.
    pub fn table(&self, name: &str) -> Vec<Record> {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// The names in a folder, hidden ones too.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|e| e.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    /// `args` are separated by spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).current_dir(self.path("")).stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        self.command(args).output().unwrap().into()
    }

    /// Runs a shell script that has the binary on its path.
    pub fn shell(&self, script: &str) -> Run {
        let inherited = std::env::var_os("PATH").unwrap();
        let paths = [Path::new(BINARY).parent().unwrap().into()].into_iter();
        let path = std::env::join_paths(paths.chain(std::env::split_paths(&inherited))).unwrap();
        let mut command = Command::new("bash");
        command
            .args(["-c", script])
            .env("PATH", path)
            .current_dir(self.path(""))
            .stdin(Stdio::null());
        command.output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{self:#?}");
        assert!(!self.stderr.contains("panicked"), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Run {
        assert!(self.stdout.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn tells(self, text: &str) -> Run {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// The CSV on standard output.
    pub fn records(&self) -> Vec<Record> {
        csv::Reader::from_reader(self.stdout.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    /// These columns of that CSV, each row joined by `|`.
    pub fn columns(&self, names: &str) -> Vec<String> {
        let row =
            |record: &Record| Vec::from_iter(names.split(' ').map(|name| &*record[name])).join("|");
        self.records().iter().map(row).collect()
    }
}
