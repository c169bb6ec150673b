//! What file systems, pipes and signals do to a run.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::support::*;

fn spawn(folder: &Folder, args: &str) -> Child {
    let mut command = folder.command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_pipe_in_a_folder_is_skipped_and_a_named_one_is_read() {
    let folder = Folder::with(&[("t/a.txt", GOOD)]);
    folder
        .shell("mkfifo t/x.txt; sudoku-check t > out; cat out")
        .exits(0)
        .prints("1 file skipped: 1 .txt");
    folder.shell("sudoku-check <(head -4 t/a.txt; sleep 0.1; tail -5 t/a.txt)").exits(0);
}

#[test]
fn links_are_skipped_unless_followed_and_a_loop_costs_one_row() {
    let folder = Folder::with(&[("t/a/1.txt", GOOD), ("t/b/2.txt", GOOD)]);
    for (target, link) in
        [("../b", "t/a/to-b"), ("../a", "t/b/to-a"), ("..", "t/up"), ("gone", "t/x.txt")]
    {
        symlink(target, folder.path(link)).unwrap();
    }
    folder.run("t").exits(0).prints("2 checked").prints("4 files skipped");
    let run = folder.run("t -L -f csv --progress always").exits(2).prints("loop");
    let failed = Vec::from_iter(
        run.columns("status file").into_iter().filter(|row| !row.starts_with("VALID")),
    );
    assert_eq!(
        failed,
        ["t/a/to-b/to-a", "t/b/to-a/to-b", "t/up", "t/x.txt"]
            .map(|name| format!("UNREADABLE|{name}"))
    );
}

#[test]
fn what_vanishes_during_a_run_gets_a_row() {
    let folder = Folder::with(&[("t/b.txt", GOOD), ("t/c/a.txt", GOOD), ("t/d.txt", GOOD)]);
    folder.write("t/a.txt", format!("{}\n", good_line()).repeat(30_000));
    let mut child = spawn(&folder, "t -f csv -j1");
    // The folder has been listed once a row arrives, and the full pipe holds the run there.
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap).skip(1);
    assert!(rows.next().unwrap().starts_with("t/a.txt"));
    fs::remove_file(folder.path("t/b.txt")).unwrap();
    fs::remove_dir_all(folder.path("t/c")).unwrap();
    let last =
        Vec::from_iter(rows.skip(29_999).map(|row| row.split(",,,").next().unwrap().to_owned()));
    assert_eq!(last, ["t/b.txt,,UNREADABLE", "t/c,,UNREADABLE", "t/d.txt,1,VALID"]);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn what_cannot_be_opened_gets_a_row() {
    let folder = Folder::with(&[("t/a.txt", GOOD), ("t/b/a.txt", GOOD), ("t/c.txt", GOOD)]);
    let set_mode = |name, mode| {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap()
    };
    ["t/a.txt", "t/b"].into_iter().for_each(|name| set_mode(name, 0o000));
    // Root opens anything, until it gives up the right to.
    let as_anyone = "[ $UID = 0 ] && drop='setpriv --bounding-set -dac_override,-dac_read_search'";
    let run = folder.shell(&format!("{as_anyone}; $drop sudoku-check t -f csv"));
    set_mode("t/b", 0o700);
    assert_eq!(
        run.exits(2).prints("Permission denied").columns("status"),
        ["UNREADABLE", "UNREADABLE", "VALID"]
    );
}

#[test]
fn a_deep_tree_needs_few_descriptors() {
    let folder = Folder::new();
    (0..200).for_each(|depth| folder.write(format!("t/{}z.txt", "d/".repeat(depth)), GOOD));
    folder.shell("ulimit -n 64; sudoku-check t -j8 --progress always").exits(0).prints("200 valid");
}

#[test]
#[cfg(target_os = "linux")]
fn any_file_name_stays_text() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    for name in [&b"=1+1.txt"[..], b"a\nb.txt", b"e\x1b[2J.txt", b"\xfe.txt", b"\xff.txt"] {
        folder.write(std::ffi::OsStr::from_bytes(name), BAD);
    }
    let names = folder.shell("LC_ALL=C; sudoku-check * -f csv").exits(1).columns("file");
    assert_eq!(names, ["'=1+1.txt", "a\nb.txt", "e\x1b[2J.txt", "\\xFE.txt", "\\xFF.txt"]);
    let text = folder.run(".").prints("./a\\nb.txt:1:").prints("./e\\u{1b}[2J.txt:1:").stdout;
    assert_eq!(text.lines().count(), 6);
    let json = folder.run(". -f jsonl").stdout;
    assert_eq!(json.lines().filter(|line| line.parse::<serde_json::Value>().is_ok()).count(), 5);
}

#[test]
fn a_report_inside_the_checked_folder_is_not_checked() {
    let folder = Folder::with(&[("a.txt", BAD)]);
    let wanted =
        "1 checked in 1 files: 0 valid, 1 invalid, 0 incomplete, 0 malformed, 0 unreadable\n";
    for _ in 0..2 {
        assert_eq!(folder.run(". --hidden -o r.csv -o r.html").stdout, wanted);
    }
    folder.shell("rm r.html r.csv; sudoku-check . -f summary > z.txt 2> z.log").exits(1);
    assert_eq!(folder.read("z.txt"), wanted);
    folder.shell("sudoku-check a.txt >> a.txt").exits(2).tells("both an input and an output");
    assert_eq!(folder.read("a.txt"), BAD);
}

#[test]
fn a_report_gets_ordinary_permissions_and_keeps_those_it_had() {
    let folder = Folder::with(&[("a.txt", GOOD), ("old.csv", "")]);
    folder.shell("umask 022; chmod 600 old.csv; sudoku-check a.txt -o new.csv -o old.csv").exits(0);
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("new.csv"), mode("old.csv")], [0o644, 0o600]);
}

const EARLIER: &str = "file,line,status,rows,cols,blocks,other,fix,note,message\n";

fn many_lines(count: usize) -> Folder {
    Folder::with(&[
        ("a.txt", format!("{}\n", good_line()).repeat(count)),
        ("r.csv", EARLIER.into()),
    ])
}

#[track_caller]
fn assert_nothing_changed(folder: &Folder) {
    assert_eq!(folder.list(""), ["a.txt", "r.csv"]);
    assert_eq!(folder.read("r.csv"), EARLIER);
}

#[test]
fn a_closed_pipe_ends_the_run_silently() {
    let folder = many_lines(30_000);
    for args in
        ["a.txt -f csv -o r.csv", "a.txt -f jsonl", "a.txt", "completions bash", "generate --help"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(folder.command(args).stdout(writer).output().unwrap());
        assert_eq!(run.exits(141).stderr, "");
    }
    assert_nothing_changed(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = many_lines(30_000);
    folder.shell("sudoku-check a.txt -f csv > /dev/full").exits(2).tells("No space left");
    folder
        .shell("trap '' XFSZ; ulimit -f 8; sudoku-check a.txt -o r.csv")
        .exits(2)
        .tells("r.csv: cannot write");
    assert_nothing_changed(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn a_slow_reader_holds_the_run_back_instead_of_filling_memory() {
    let folder = many_lines(400_000);
    let mut child = spawn(&folder, "a.txt -f jsonl -j2");
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0; 1]).unwrap();
    let bytes_read = || -> u64 {
        let counts = fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
        counts.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    let mut before = 0;
    wait_until(|| {
        std::thread::sleep(Duration::from_millis(500));
        std::mem::replace(&mut before, bytes_read()) == before
    });
    assert!(before < 8 << 20, "{before} bytes were read ahead");
    drop(stdout);
    assert_eq!(child.wait().unwrap().code(), Some(141));
}

#[test]
fn ctrl_c_leaves_the_earlier_report_and_no_temporary_file() {
    let folder = many_lines(30_000);
    // One waits to read, and the other to write.
    for args in ["- -o r.csv", "a.txt -f csv -o r.csv"] {
        let mut child = spawn(&folder, args);
        child.stdin.as_mut().unwrap().write_all(GOOD.as_bytes()).unwrap();
        wait_until(|| folder.list("").len() == 3);
        folder.shell(&format!("kill -INT {}", child.id())).exits(0);
        wait_until(|| child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_nothing_changed(&folder);
    }
}

#[test]
fn ctrl_c_while_letters_are_written_leaves_none_of_them() {
    let files = Vec::from_iter((0..3_000).map(|number| (format!("s{number}.txt"), GOOD)));
    let folder = Folder::with(&[("c.zip", crate::archives::zip(&files))]);
    let mut interrupted = 0;
    for _ in 0..3 {
        let mut child = spawn(&folder, "grade c.zip -f summary --feedback f");
        let has_letters =
            |name: &String| fs::read_dir(folder.path(name)).is_ok_and(|it| it.count() > 50);
        wait_until(|| folder.list("").iter().any(has_letters));
        folder.shell(&format!("kill -INT {}", child.id()));
        let code = child.wait().unwrap().code();
        // On a busy machine, the run may be done before the signal comes.
        if folder.path("f").exists() {
            assert_eq!(folder.list("f").len(), files.len());
            fs::remove_dir_all(folder.path("f")).unwrap();
        } else {
            assert_eq!(code, Some(130));
            interrupted += 1;
        }
        assert_eq!(folder.list(""), ["c.zip"], "after {interrupted} interruptions");
    }
}

#[test]
fn the_bar_counts_files_or_bytes_and_shows_failures() {
    let folder = many_lines(30_000);
    folder.write("b.txt", BAD);
    let stalled = |paths| {
        folder.shell(&format!("sudoku-check {paths} -f csv --progress always | (sleep 1; cat)"))
    };
    stalled("a.txt").tells("/2.35 MiB").tells("left");
    stalled("b.txt a.txt").tells("1/2 files").tells("1 failed");
}

#[test]
fn a_file_that_shrinks_during_a_run_says_so_and_no_half_grid_is_judged() {
    use std::io::Read;

    let grids = format!("{GOOD}\n").repeat(40_000);
    let mut random = fastrand::Rng::with_seed(1);
    let mut commented = |_| format!("{GOOD}# {:x}{:x}\n\n", random.u128(..), random.u128(..));
    let entry = String::from_iter((0..40_000).map(&mut commented));
    let mut piece = |_| String::from_iter((0..400).map(&mut commented));
    let small = Vec::from_iter((0..100).map(|number| (format!("{number:03}.txt"), piece(number))));
    for bytes in [
        grids.clone().into_bytes(),
        crate::archives::zip(&[("a.txt", &entry)]),
        crate::archives::zip(&small),
        crate::tarballs::gzip(&entry),
        crate::tarballs::tar(&[("a.txt", &grids)]),
    ] {
        let folder = Folder::with(&[("a", &bytes)]);
        let mut command = folder.command("a -f csv -j1");
        let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        // The run has begun, and now waits for its full pipe to be read.
        let mut start = [0; 200];
        child.stdout.as_mut().unwrap().read_exact(&mut start).unwrap();
        let file = std::fs::File::options().write(true).open(folder.path("a")).unwrap();
        file.set_len(bytes.len() as u64 * 3 / 4 + 7).unwrap();
        let mut output = child.wait_with_output().unwrap();
        output.stdout.splice(..0, start);
        let mut rows = Run::from(output).exits(2).columns("status message");
        rows.dedup();
        let cut = "UNREADABLE|the file was cut short while it was being read; \
            try again once nothing is changing it";
        assert_eq!(rows, ["VALID|", cut]);
    }
}
