//! What a student's program can reach. All that it tries here is set up by the test itself.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use crate::programs::{RIGHT, RUN, class, grade, processes_with};
use crate::support::*;

/// A checker that is wrong by its own fault.
const ONLY_VERDICTS: &str = "grep -q 1,4,2,5,8 $1 && echo INVALID || echo VALID";

/// Its parent is the shell that runs the teacher's command.
const SIGNAL_THE_GRADER: &str = "kill -0 $PPID $(ps -o ppid= -p $PPID)";

/// Each line becomes a student, whose program is right only if that line succeeds. Returns the lines
/// that did. `$T` is the teacher's folder, and `before` stands before her command.
fn succeeding<'a>(folder: &Folder, lines: &[&'a str], before: &str, options: &str) -> Vec<&'a str> {
    let _ = fs::remove_dir_all(folder.path("s"));
    for (number, line) in lines.iter().enumerate() {
        let teachers = folder.path("").canonicalize().unwrap();
        let script =
            format!("T={}\n({line}) >&2 || {{ echo INVALID; exit; }}\n{RIGHT}", teachers.display());
        folder.write(format!("s/{number:02}/check.sh"), script);
    }
    folder.write("one/good.txt", GOOD);
    let run =
        folder.shell(&format!("{before} sudoku-check grade s {RUN} --tests one -f csv {options}"));
    let scores = run.exits(0).columns("score");
    assert_eq!(scores.len(), lines.len());
    lines.iter().zip(scores).filter(|(_, score)| score == "100.00").map(|(line, _)| *line).collect()
}

/// They all succeed with `--no-sandbox`, which shows that each could.
#[track_caller]
fn only_without_the_sandbox(folder: &Folder, lines: &[&str], before: &str) {
    assert_eq!(succeeding(folder, lines, before, ""), [""; 0]);
    assert_eq!(succeeding(folder, lines, before, "--no-sandbox"), lines);
}

#[test]
fn a_program_reads_and_changes_nothing_of_the_teachers() {
    let folder =
        Folder::with(&[("marks.csv", "private"), ("a", "a"), ("b", "b"), ("tmp/.keep", "")]);
    let lines = [
        "cat $T/marks.csv",
        "ls $T",
        "cat $T/one/good.txt",
        "cat $T/s/00/check.sh",
        "ls ../..",
        "mkdir ../../mine",
        "echo >> $T/a",
        "touch $T/new",
        "rm $T/b",
        "chmod 777 $T/a",
        "ln -s $T/a link && chmod 777 link",
        "ln $T/a link",
        "touch -c -d 2001-01-01 $T/a",
        "[ -n \"$SECRET\" ]",
        "grep -qs SECRET /proc/[0-9]*/environ",
        "echo >&7",
    ];
    let before = "exec 7> log; SECRET=1 TMPDIR=$PWD/tmp";
    let about =
        || folder.path("a").metadata().map(|it| (it.permissions(), it.modified().ok())).ok();
    let at_first = about();
    assert_eq!(succeeding(&folder, &lines, before, ""), [""; 0]);
    assert_eq!(about(), at_first);
    assert_eq!(succeeding(&folder, &lines, before, "--no-sandbox"), lines);
}

#[test]
fn a_program_has_the_use_of_its_own_folder_and_processes() {
    let lines = [
        "echo x > a && mkdir d && mv a d && ln d/a b && ln -s b c && rm -r d",
        "echo 'exit 0' > a && chmod +x a && ./a",
        "touch -d 2001-01-01 a && cp -p a b && [ check.sh -nt b ] && touch b && [ b -nt a ]",
        "mkdir d && echo > d/a && chmod 750 d && tar cf a.tar d && rm -r d && tar xpf a.tar && ls -ld d | grep -q rwxr-x---",
        "echo > ~/a && echo > $(mktemp)",
        "echo > /dev/null && head -c 1 /dev/urandom /dev/zero > /dev/stderr",
        "sleep 30 & kill $!",
        "timeout 0.1 sleep 30; [ $? = 124 ]",
        "mkdir -p $PWD/a/b && [ -n \"$USER\" ]",
        "nice true && setsid true",
        "for n in $(seq 300); do true | true | true || exit; done",
    ];
    assert_eq!(succeeding(&Folder::new(), &lines, "", ""), lines);
}

#[test]
fn what_the_teacher_names_may_be_read_but_not_changed_and_her_inputs_stay_private() {
    let folder = Folder::with(&[("lib/a", "a"), ("notes", "b")]);
    let lines = [
        "cat $T/lib/a",
        "cat ~/lib/a",
        "cat $T/notes",
        "echo >> $T/lib/a",
        "cat $T/one/* || cat $T/s/*/*",
    ];
    for (options, wanted) in
        [("--allow lib", [0, 1]), ("--build 'test -r ~/lib/a'", [0, 1]), ("--allow .", [0, 2])]
    {
        let readable = succeeding(&folder, &lines, "HOME=$PWD", options);
        assert_eq!(readable, wanted.map(|it| lines[it]), "{options}");
    }
    folder.shell(&format!("sudoku-check grade s {RUN} --allow absent")).exits(2).tells("absent: ");
}

#[test]
fn a_toolchain_is_found_without_giving_away_the_folders_around_it() {
    let folder = Folder::new();
    for name in [
        "kit/lib/a",
        "kit/share/data",
        "kit/solution",
        "course/pyvenv.cfg",
        "course/lib/a",
        "course/marks",
        "bin/notes",
        "lib/a",
        "work/a",
    ] {
        folder.write(name, "");
    }
    for (name, needs) in [
        ("kit/bin/tool", "../share/data"),
        ("course/bin/python3", "../lib/a"),
        ("bin/wrapper", "wrapper"),
    ] {
        folder.write(name, format!("#!/bin/sh\ncat $(dirname $0)/{needs}"));
        fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let lines = [
        "tool",
        "python3",
        "wrapper",
        "cat $T/course/marks",
        "cat $T/bin/notes",
        "cat $T/lib/a",
        "cat $T/kit/solution",
    ];
    let before =
        "HOME=$PWD VIRTUAL_ENV=$PWD/course PATH=$PWD/kit/bin:$PWD/course/bin:$PWD/bin:$PATH";
    assert_eq!(succeeding(&folder, &lines, before, "--build 'tool; wrapper'"), lines[..3]);
}

#[test]
fn no_mark_falls_in_silence_because_a_file_could_not_be_written() {
    let log = tempfile::Builder::new().tempdir_in("/tmp").unwrap();
    let write = format!("echo > {}/log", log.path().display());
    let folder = class(&[
        ("s/a/check.sh", format!("{write} || exec echo INVALID\n{RIGHT}")),
        ("s/b/check.sh", format!("{write}\n{RIGHT}")),
        (
            "s/c/check.sh",
            format!("mkdir -p $PWD/a; echo > $TMPDIR/a; ({ONLY_VERDICTS}) > /dev/stdout"),
        ),
    ]);
    let run = grade(&folder, &format!("s {RUN} --tests t"));
    let [hindered, others @ ..] = &run.columns("score review")[..] else { panic!("{run:?}") };
    assert!(hindered.starts_with("|not scored") && hindered.contains("sandbox"), "{hindered}");
    assert_eq!(others, ["100.00|", "0.00|"]);

    // The teacher's own command would otherwise mark everyone by what an earlier run left there.
    folder.write("out", "VALID");
    let stale = "--run 'sh check.sh {} > ~/out; cat ~/out' --tests t -f csv";
    let run = folder.shell(&format!("HOME=$PWD sudoku-check grade s {stale}"));
    assert_eq!(run.columns("score"), ["", "", ""]);
}

#[test]
fn no_mark_falls_in_silence_because_a_file_or_a_variable_was_kept_back() {
    let folder = class(&[("helpers/right.sh", RIGHT), ("s/b/check.sh", ONLY_VERDICTS)]);
    let helper = folder.path("helpers/right.sh").display().to_string();
    folder.write("s/a/check.sh", format!("grep -q 1,4,2,5,8 $1 && sh {helper} $1 || echo VALID"));
    folder.write("s/a/build.sh", format!("cp {helper} . || echo 'echo VALID' > right.sh"));
    let marks = |options: &str| {
        let run = folder
            .shell(&format!("KIT=$PWD/helpers sudoku-check grade s --tests t -f csv {options}"));
        (run.columns("score"), run.columns("review").swap_remove(0))
    };
    for options in [RUN, "--build 'sh build.sh || cp check.sh right.sh' --run 'sh right.sh {}'"] {
        let (scores, review) = marks(options);
        assert_eq!(scores, ["", "0.00"]);
        assert!(review.contains("reading") && review.contains("helpers/right.sh"), "{review}");
        assert_eq!(marks(&format!("{options} --allow helpers")).0, ["100.00", "0.00"]);
    }
    let (scores, review) = marks("--run 'sh ${KIT}/right.sh {} || echo VALID'");
    assert!(scores == ["", ""] && review.contains("$KIT"), "{review}");
}

#[test]
#[ignore = "needs Python"]
fn folders_of_any_depth_are_removed() {
    let nest = "python3 -c 'import os\nfor _ in range(3000): os.mkdir(\"0\"); os.chdir(\"0\")'; chmod 0 0/0";
    let folder = class(&[("s/check.sh", RIGHT), ("s/build.sh", nest), ("tmp/.keep", "")]);
    let grade = format!("sudoku-check grade s --layout one --build 'sh build.sh' {RUN} --tests t");
    folder.shell(&format!("ulimit -n 256; TMPDIR=$PWD/tmp {grade}")).exits(0).prints("100.00");
    assert_eq!(folder.list("tmp"), [".keep"]);
}

#[test]
fn a_program_signals_and_limits_no_other_process() {
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let id = other.id();
    let lines = [
        format!("kill -CONT {id}"),
        format!("renice -n 19 -p {id}"),
        format!("prlimit --core=0 -p {id}"),
    ];
    let lines = Vec::from_iter(lines.iter().map(String::as_str).chain([SIGNAL_THE_GRADER]));
    only_without_the_sandbox(&Folder::new(), &lines, "");
    other.kill().and_then(|()| other.wait()).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn a_program_reaches_no_socket_and_empties_no_file_that_it_may_read() {
    let folder = Folder::with(&[("lib/a", "a")]);
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let _local =
        (UnixListener::bind(folder.path("stream")), UnixDatagram::bind(folder.path("grams")));
    let address = format!("('127.0.0.1', {})", server.local_addr().unwrap().port());
    let lines = [
        format!("create_connection({address})"),
        format!("socket(AF_INET, SOCK_DGRAM).sendto(b'x', {address})"),
        "socket(AF_UNIX).connect('$T/stream')".into(),
        "socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', '$T/grams')".into(),
        "os.truncate('$T/lib/a', 0)".into(),
        "os.open('$T/lib/a', os.O_RDONLY | os.O_TRUNC)".into(),
        "os.fchmod(os.open('$T/lib/a', os.O_RDONLY), 0o666)".into(),
        "os.open('$T/lib/a', os.O_RDONLY); socketpair()".into(),
    ];
    let lines = lines.map(|code| format!("python3 -c \"import os; from socket import *; {code}\""));
    let lines = lines.each_ref().map(String::as_str);
    assert_eq!(succeeding(&folder, &lines, "", "--allow lib"), lines[7..]);
    assert_eq!(folder.read("lib/a"), "a");
    let listening = "python3 -c \"from socket import *; socket(AF_UNIX).bind('mine')\"";
    folder.write("u/check.sh", format!("{listening} && echo VALID || echo INVALID"));
    let run = grade(&folder, &format!("u --layout one {RUN} --tests one"));
    assert!(run.columns("review")[0].ends_with("no socket"), "{run:?}");
    assert_eq!(succeeding(&folder, &lines, "", "--no-sandbox"), lines);
}

#[test]
fn a_program_that_passes_a_cap_fails_that_test_and_its_classmates_pass() {
    let on_bad = |line: &str| format!("if grep -q 1,4,2,5,8 $1; then {line}; fi\n{RIGHT}");
    let folder = class(&[
        ("s/a/check.sh", on_bad("for n in $(seq 400); do timeout 90 sleep 92.001 & done; wait")),
        ("s/b/check.sh", on_bad("exec dd if=/dev/zero of=big bs=1 count=1 seek=300M")),
        ("s/c/check.sh", RIGHT.into()),
    ]);
    let run = grade(&folder, &format!("s {RUN} --tests t --timeout 60 --rubric tests"));
    assert_eq!(run.columns("score"), ["50.00", "50.00", "100.00"]);
    let problems = run.columns("problems");
    assert!(problems[0].ends_with("too many processes or threads"), "{problems:?}");
    assert!(problems[1].ends_with("too large a file"), "{problems:?}");
    assert_eq!(processes_with("92.001"), 0);
}

#[test]
#[ignore = "needs Python"]
fn the_memory_of_all_of_a_programs_processes_is_capped() {
    // Together they ask for one and a half times the cap, half of it in files without a name.
    let eater = "import os, time
share = max(2 << 30, os.sysconf('SC_PHYS_PAGES') * os.sysconf('SC_PAGE_SIZE') // 16) * 3 // 8
os.fork(); os.fork()
if os.fork(): held = b'x' * (share // 2)
else:
    for _ in range(share >> 27): os.write(os.memfd_create('m'), bytes(1 << 26))
time.sleep(100)";
    let folder = class(&[("s/check.py", eater), ("one/good.txt", GOOD)]);
    let run = grade(&folder, "s --layout one --run 'python3 check.py' --tests one --timeout 90");
    assert!(run.columns("review")[0].contains("too much memory"), "{run:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn without_landlock_nothing_is_run_unless_that_is_asked_for() {
    // It starts a command for which Landlock's first call fails, as on an older kernel.
    let older_kernel = r#"
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char **words) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {4, rules};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execvp(words[1], words + 1);
}"#;
    let folder = class(&[("older.c", older_kernel), ("s/a/check.sh", RIGHT)]);
    folder.shell("cc -o older older.c").exits(0);
    let grade = |options: &str| {
        folder.shell(&format!("./older sudoku-check grade s {RUN} --tests t {options}"))
    };
    assert_eq!(grade("").exits(2).tells("no Landlock").tells("--no-sandbox").stdout, "");
    grade("--no-sandbox").exits(0).prints("100.00");
    if folder.shell("id -u").stdout == "0\n" {
        grade("--run-as 65534").exits(0).prints("100.00");
        let lines = ["echo > mine", "echo >> $T/older.c", SIGNAL_THE_GRADER, "[ -n \"$SECRET\" ]"];
        folder.shell("chmod 755 .");
        assert_eq!(succeeding(&folder, &lines, "SECRET=1 ./older", "--run-as 65534"), lines[..1]);
    }
}
