//! Past a few hundred files, Linux reads them through io_uring. The report must never show it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::support::*;

const SWITCH: &str = "SUDOKU_CHECK_NO_IO_URING";
const ORDINARY_FILES: usize = 1_000;

/// Ordinary files, of which enough come first for a ring to be in use by `t/0600`.
fn crowd() -> Folder {
    let folder = Folder::new();
    for number in 0..ORDINARY_FILES {
        folder.write(format!("t/{number:04}.txt"), [GOOD, BAD, GOOD][number % 3]);
    }
    folder
}

/// Runs a script without a ring, and checks that it does the same with one, on one thread or more.
#[track_caller]
fn either_way(folder: &Folder, script: &str) -> Run {
    let run = |switch, threads| {
        folder.shell(&format!("export {SWITCH}={switch}; J=-j{threads}; {script}"))
    };
    let plain = run("1", 1);
    for threads in [1, 3] {
        let Run { code, stdout, stderr } = run("", threads);
        assert_eq!((code, &stdout, &stderr), (plain.code, &plain.stdout, &plain.stderr));
    }
    plain
}

/// The rows of all but the ordinary files.
fn unusual(run: &Run) -> Vec<String> {
    let rows = run.columns("file status").into_iter();
    let (unusual, ordinary): (Vec<_>, Vec<_>) = rows.partition(|row| row.contains('-'));
    assert_eq!(ordinary.len(), ORDINARY_FILES);
    unusual
}

#[test]
fn a_file_of_any_size_is_read_to_its_end_whether_cached_or_not() {
    let folder = crowd();
    let sizes = [511, 512, 513, 1024, 4031, 4032, 4033, 4096, 4097, 8192, 65_536, 200_000];
    let mut wanted = Vec::new();
    for (size, number) in sizes.into_iter().zip((600..).step_by(30)) {
        let name = format!("t/{number:04}-{size}.txt");
        let gap = "\n".repeat(size - 2 * GOOD.len());
        folder.write(&name, [GOOD, &gap, &one_wrong()].concat());
        wanted.extend([format!("{name}|VALID"), format!("{name}|INVALID")]);
    }
    // Where `dd` cannot drop a file from the cache, this only repeats the first run.
    let evict = "for f in t/*-*; do dd of=$f oflag=nocache conv=notrunc,fdatasync count=0; done";
    for before in ["true", evict] {
        let script = format!("{before} 2> /dev/null; sudoku-check t -f csv $J");
        assert_eq!(unusual(&either_way(&folder, &script).exits(1)), wanted);
    }
}

#[test]
fn filters_links_pipes_and_folders_are_treated_alike() {
    let folder = crowd();
    folder.write("t/0610-empty.txt", "");
    folder.write("t/0620-other.md", GOOD);
    folder.write("t/0630-in/.hidden.txt", GOOD);
    folder.write("t/0630-in/a/b/c/d.txt", BAD);
    folder.write("t/0630-in/e.txt", GOOD);
    folder.write("t/0640-packed.zip", crate::archives::zip(&[("a.txt", GOOD)]));
    folder.write("t/0650-packed.txt", crate::tarballs::gzip(BAD));
    fs::create_dir(folder.path("t/0660-nothing")).unwrap();
    symlink("0000.txt", folder.path("t/0670-link.txt")).unwrap();
    folder.shell("mkfifo t/0680-pipe.txt").exits(0);
    assert_eq!(
        unusual(&either_way(&folder, "sudoku-check t -f csv $J")),
        [
            "t/0610-empty.txt|MALFORMED",
            "t/0630-in/a/b/c/d.txt|INVALID",
            "t/0630-in/e.txt|VALID",
            "t/0640-packed.zip/a.txt|VALID",
            "t/0650-packed.txt|INVALID",
        ]
    );
    for flags in ["", "-L --hidden", "-g '!*7.txt' -g '!0630-in/a'", "-g '*.md' -g '*.txt'"] {
        either_way(&folder, &format!("sudoku-check t {flags} $J")).prints(" checked in ");
    }
}

#[test]
fn small_and_large_folders_keep_their_order() {
    let folder = Folder::new();
    for number in 0..500 {
        let files = if number % 200 == 199 { 150 } else { 1 + number % 3 };
        for file in 0..files {
            let name = format!("t/{number:03}/{}{file:03}.txt", "d/".repeat(number % 4));
            folder.write(name, [GOOD, BAD][(number + file) % 2]);
        }
    }
    for paths in ["t", "t/*"] {
        let run = either_way(&folder, &format!("sudoku-check {paths} -f csv $J")).exits(1);
        let files = run.columns("file");
        assert!(files.len() == 1_296 && files.is_sorted_by(|a, b| a < b), "{}", files.len());
    }
}

#[test]
fn named_and_listed_paths_may_be_pipes_or_missing() {
    let folder = crowd();
    folder.write("good", GOOD);
    let paths = "t/0[0-6]* a-pipe not-there t/0[7-9]*";
    let feed = "rm -f a-pipe; mkfifo a-pipe; cat good > a-pipe &";
    for command in [
        format!("sudoku-check {paths}"),
        format!("printf '%s\\n' {paths} | sudoku-check --files-from -"),
    ] {
        let run = either_way(&folder, &format!("{feed} {command} -f csv $J")).exits(2);
        assert_eq!(unusual(&run), ["a-pipe|VALID", "not-there|UNREADABLE"]);
    }
    folder.write("t/0700.csv", "mine");
    either_way(&folder, "ls t/* | sudoku-check --files-from - -o t/0700.csv --force -f summary $J")
        .exits(2)
        .tells("both an input and an output");
}

#[test]
fn the_runs_own_files_are_not_checked() {
    let folder = crowd();
    folder.write("t/0700-puzzle.txt", PUZZLE);
    let own = "-p t/0700-puzzle.txt -o t/0800-r.csv >> t/0900-out.txt";
    let script = format!(
        "echo earlier > t/0900-out.txt; sudoku-check t -f summary $J {own}; cat t/0900-out.txt"
    );
    either_way(&folder, &script).prints("earlier\n1000 checked in 1000 files");
}

#[test]
#[cfg(target_os = "linux")]
fn what_cannot_be_opened_gets_a_row() {
    let folder = crowd();
    folder.write("t/0700-locked.txt", GOOD);
    folder.write("t/0800-locked/a.txt", GOOD);
    let set_modes = |mode| {
        for name in ["t/0700-locked.txt", "t/0800-locked"] {
            fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(0o000);
    // Root opens anything, until it gives up the right to.
    let as_anyone = "[ $UID = 0 ] && drop='setpriv --bounding-set -dac_override,-dac_read_search'";
    let run = either_way(&folder, &format!("{as_anyone}; $drop sudoku-check t -f csv $J"));
    set_modes(0o700);
    assert_eq!(
        unusual(&run.exits(2).prints("Permission denied")),
        ["t/0700-locked.txt|UNREADABLE", "t/0800-locked|UNREADABLE"]
    );
}

#[test]
fn few_descriptors_are_enough() {
    let folder = crowd();
    for limit in [16, 256] {
        let script = format!("ulimit -n {limit}; sudoku-check t $J");
        either_way(&folder, &script).exits(1).prints("667 valid, 333 invalid");
    }
}

#[test]
fn a_file_that_vanishes_or_becomes_a_pipe_gets_a_row_and_hangs_nothing() {
    let changed = ["t/0910-gone.txt", "t/0930-pipe.txt", "t/0950-held.txt"];
    for switch in ["", "1"] {
        let folder = crowd();
        folder.write("t/0600-long.txt", format!("{}\n", good_line()).repeat(30_000));
        changed.into_iter().for_each(|name| folder.write(name, GOOD));
        let mut command = folder.command("t -f csv -j1");
        let mut child = command.env(SWITCH, switch).stdout(Stdio::piped()).spawn().unwrap();
        // The folder has been listed once a row arrives, and the full pipe holds the run there.
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        rows.find(|row| row.contains("-long")).unwrap();
        folder.shell("rm t/09*-*; mkfifo t/0930-pipe.txt t/0950-held.txt").exits(0);
        // A writer that never writes.
        let _held = fs::File::options().read(true).write(true).open(folder.path(changed[2]));

        let failed = Vec::from_iter(rows.filter(|row| row.contains("UNREADABLE")));
        assert!(failed.iter().map(|row| row.split(',').next().unwrap()).eq(changed), "{failed:?}");
        assert!(failed[1..].iter().all(|row| row.contains("not a file")), "{failed:?}");
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_ring_is_made_for_a_few_files_or_when_switched_off() {
    let folder = crowd();
    folder.write("long.txt", format!("{}\n", good_line()).repeat(30_000));
    for (paths, switch) in [("t/0000.txt t/0001.txt", ""), ("t", "1")] {
        let mut command = folder.command(&format!("{paths} long.txt -f csv -j1"));
        let mut child = command.env(SWITCH, switch).stdout(Stdio::piped()).spawn().unwrap();
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        rows.find(|row| row.starts_with("long")).unwrap();
        let descriptors = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten();
        let mut targets = descriptors.filter_map(|link| fs::read_link(link.path()).ok());
        assert!(!targets.any(|target| target.to_string_lossy().contains("io_uring")));
        drop(rows);
        child.wait().unwrap();
    }
}
