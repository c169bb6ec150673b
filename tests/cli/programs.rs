//! `grade --run`, `--puzzles`, and the formats for autograders.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::archives::zip;
use crate::support::*;

/// A right checker that needs only a shell.
pub const RIGHT: &str = r#"awk -F, '
{ for (c = 1; c <= 9; c++) {
    r = NR - 1; split("ROW " r ",COL " c - 1 ",BLK " int(r / 3) * 3 + int((c - 1) / 3), at)
    for (k in at) if (seen[at[k], $c + 0]++) bad[at[k]] } }
END { for (p in bad) { n++; print p }; print n ? "INVALID" : "VALID" }' "$@"
"#;
pub const RUN: &str = "--run 'sh check.sh {}'";

/// With two tests in `t`: a valid grid, and one that breaks row, column and block 4.
pub fn class<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Folder {
    let folder = Folder::with(files);
    folder.write("t/bad.txt", BAD);
    folder.write("t/good.txt", GOOD);
    folder
}

pub fn grade(folder: &Folder, args: &str) -> Run {
    folder.shell(&format!("sudoku-check grade {args} -f csv")).exits(0)
}

fn after(line: &str) -> String {
    format!("{RIGHT}{line}\n")
}

/// Those that have it among their arguments.
pub fn processes_with(word: &str) -> usize {
    let all = std::process::Command::new("ps").args(["-A", "-o", "args"]).output().unwrap();
    String::from_utf8_lossy(&all.stdout)
        .lines()
        .filter(|it| it.split(' ').any(|it| it == word))
        .count()
}

#[test]
fn rows_and_columns_alone_can_be_read_off() {
    let without_blocks = RIGHT.replace("for (k in at)", "for (k = 1; k < 3; k++)");
    let folder = Folder::with(&[("s/a/check.sh", RIGHT), ("s/b/check.sh", &without_blocks)]);
    let run = grade(&folder, &format!("s {RUN} --points 40"));
    let marks = run.columns("status score score:rows score:cols score:blocks");
    assert_eq!(marks, ["VALID|40.00|40.00|40.00|40.00", "INVALID|32.00|40.00|40.00|0.00"]);
    for (rubric, score) in
        [("tests", "22.50"), ("rows=1,blocks=3", "25.00"), ("verdict=1", "91.17")]
    {
        assert_eq!(
            grade(&folder, &format!("s {RUN} --rubric {rubric}")).columns("score")[1],
            score
        );
    }
    for rubric in ["rows", "rows=0", "rows=-1", "boxes=1", "rows=1,rows=2"] {
        folder.run(&format!("grade s --run true --rubric {rubric}")).exits(2);
    }
    assert!(run.records()[1]["problems"].starts_with("never finds a broken block"));
}

#[test]
fn only_a_signal_a_time_out_or_a_flood_spoils_a_right_answer() {
    let on_bad = |line: &str| after(&format!("if grep -q 1,4,2,5,8 $1; then {line}; fi"));
    let folder = class(&[
        ("s/1 exit/check.sh", on_bad("exit 139")),
        ("s/2 signal/check.sh", on_bad("kill -SEGV $$")),
        ("s/3 slow/check.sh", on_bad("sleep 30")),
        ("s/4 flood/check.sh", on_bad("yes >&2")),
        ("s/5 long/check.sh", on_bad("yes | head -c 1000000")),
        ("s/6 closed/check.sh", on_bad("exec >&- 2>&-; sleep 0.1")),
        ("s/7 raises/check.sh", on_bad("echo 'Exception in thread main' >&2; exit 1")),
    ]);
    for run in [RUN, "--run 'sh check.sh {}; exit $?'"] {
        let run = grade(&folder, &format!("s {run} --tests t --timeout 2 --rubric tests"));
        assert_eq!(
            run.columns("score"),
            ["100.00", "50.00", "50.00", "50.00", "100.00", "100.00", "100.00"]
        );
        let problems = run.columns("problems");
        assert!(
            problems[1].ends_with("segmentation fault") && problems[2].ends_with("out of time")
        );
        assert!(problems[3].ends_with("1 MiB") && run.columns("review")[6].contains("exception"));
    }
}

#[test]
fn what_could_not_be_tried_gets_no_score_and_no_zero() {
    let folder = class(&[
        ("s/a/Check2.sh", RIGHT),
        ("s/b/check.sh", RIGHT),
        ("s/b/build.sh", "echo one; echo 'two: oops' >&2; exit 1"),
        ("s/c/check.sh", "echo VALID"),
        ("s/c/rest.zip", "not a zip"),
        ("s/d/check.sh", RIGHT),
        ("s/d/rest.zip", "not a zip"),
        ("s/e/check.sh", "echo VALID; rm -r \"$PWD\""),
        ("s/f/check.sh", "echo VALID"),
        ("s/f/final.rar", "Rar!"),
        ("s/stray.sh", "touch ran"),
    ]);
    let run = grade(
        &folder,
        &format!("s {RUN} --tests t --build '[ ! -f build.sh ] || sh build.sh' --zero-missing"),
    );
    assert_eq!(
        run.columns("student status score"),
        [
            "a|MALFORMED|",
            "b|UNREADABLE|",
            "c|INVALID|",
            "d|VALID|100.00",
            "e|INVALID|",
            "f|INVALID|",
            "stray.sh|UNREADABLE|"
        ]
    );
    let reviews = run.columns("review");
    assert!(
        reviews[0].contains("check.sh") && reviews[1].ends_with("failed: one / two: oops"),
        "{reviews:?}"
    );
    assert!(reviews[2].contains("rest.zip") && reviews[5].contains("final.rar"));
    assert!(reviews[6].contains("nobody"));
}

#[test]
fn a_test_comes_as_it_was_written_without_its_note_or_its_name() {
    let folder = Folder::with(&[(
        "s/check.sh",
        "cat \"$1\" >> \"$LOG\"; basename \"$1\" >> \"$LOG\"; echo x > \"$1\"",
    )]);
    let spaced = BAD.replace(',', " ");
    folder.write("t/1-bad.txt", format!("\u{FEFF}Row 4 is wrong\n{spaced}").replace('\n', "\r\n"));
    folder.write("t/2.txt", format!("{0}\nVALID\n{0}\n", good_line()));
    folder.write("t/README", "These are the tests.");
    folder
        .shell(&format!(
            "LOG=$PWD/log sudoku-check grade s --layout one {RUN} --tests t --no-sandbox"
        ))
        .tells("t/README");
    let wanted = [spaced.split("\n\n").next().unwrap(), &good_line(), &good_line()];
    assert_eq!(folder.read("log"), wanted.map(|it| format!("{it}\nsudoku.txt\n")).concat());

    folder.write("t/3.txt", GOOD.replacen("2,", "", 1));
    folder
        .shell(&format!("sudoku-check grade s {RUN} --tests t"))
        .exits(2)
        .tells("t/3.txt: line 1");
}

#[test]
fn no_name_becomes_part_of_a_command_and_no_file_is_changed() {
    let name = "s/a 'b' \"c\" $(touch $HOME\u{2215}x) `id`;/check.sh";
    let folder =
        class(&[(name, after("rm check.sh.bak; echo > made")), ("s/z/check.sh", RIGHT.into())]);
    let odd = "t m'p\"$(touch pwned)";
    fs::create_dir(folder.path(odd)).unwrap();
    for run in ["sh check.sh {}", "sh check.sh '{}'", "sh check.sh \"{}\"", "./check.sh"] {
        for temporary in [folder.path(odd), std::env::temp_dir()] {
            let mut command = folder.command("grade s --tests t -f csv --run");
            let run = Run::from(command.arg(run).env("TMPDIR", temporary).output().unwrap());
            assert_eq!(run.columns("score"), ["100.00", "100.00"], "{run:?}");
        }
    }
    assert_eq!(folder.list(name.strip_suffix("/check.sh").unwrap()), ["check.sh"]);
    assert_eq!(folder.list(odd), [""; 0]);
}

#[test]
fn each_system_gives_back_the_names_that_the_student_chose() {
    let wrong = "echo VALID";
    let zipped =
        zip(&[("__MACOSX/._x", "x"), ("my work/check.sh", ". ./.rest"), ("my work/.rest", RIGHT)]);
    let receipt = "Name: Ada A (ada)\nAssignment: S\n";
    let tarred = crate::tarballs::gzip(crate::tarballs::tar(&[("check.sh", RIGHT)]));
    let downloads: [&[(&str, &[u8])]; 9] = [
        &[("ada_1_11_code.tar-1.gz", &tarred), ("ben_2_12_code.tar (1).gz", &tarred)],
        &[("ada_1_11_check-2.sh", RIGHT.as_bytes()), ("ben_LATE_2_12_check.sh", RIGHT.as_bytes())],
        &[
            ("ada_1_11_code.zip", &zipped),
            ("ada_1_13_report.pdf", b"%PDF"),
            ("ben_2_12_a.zip", &zipped),
        ],
        &[
            ("Ada A_1_assignsubmission_file/x.zip", &zipped),
            ("Ben B_2_assignsubmission_file_check.sh", RIGHT.as_bytes()),
        ],
        &[
            ("S_ada_attempt_2026-10-05-09-00-00_check.sh", wrong.as_bytes()),
            ("S_ada_attempt_2026-10-06-09-00-00_check.sh", RIGHT.as_bytes()),
            ("S_ada_attempt_2026-10-07-09-00-00.txt", receipt.as_bytes()),
            ("S_ben_attempt_2026-10-05-09-00-00_code.zip", &zipped),
        ],
        &[
            ("1-9 - Ada A - Oct 5, 2026 926 PM - check.sh", RIGHT.as_bytes()),
            ("2-9 - Ben B - Oct 5, 2026 926 PM/check.sh", RIGHT.as_bytes()),
            ("index.html", b"<html></html>"),
        ],
        &[
            ("Submitted files/Ada/S/Version 1/check.sh", wrong.as_bytes()),
            ("Submitted files/Ada/S/Version 2/check.sh", RIGHT.as_bytes()),
            ("Submitted files/Ben/S/Version 1/code.zip", &zipped),
        ],
        &[
            (
                "submission_metadata.yml",
                b"submission_1:\n  :submitters:\n  - :name: Ada\n  - :name: Ben\n",
            ),
            ("submission_1/check.sh", RIGHT.as_bytes()),
        ],
        &[
            ("ada.zip", &zipped),
            ("ben/check.sh", RIGHT.as_bytes()),
            ("ben/old.zip", &zip(&[("check.sh", wrong)])),
            (".DS_Store", b"x"),
            (".hidden/x", b"x"),
        ],
    ];
    for files in downloads {
        let folder = class(&[("all.zip", zip(files))]);
        files.iter().for_each(|(name, bytes)| folder.write(format!("all/{name}"), bytes));
        for download in ["all.zip", "all"] {
            let run = grade(&folder, &format!("{download} {RUN} --tests t"));
            assert_eq!(run.columns("score review"), ["100.00|", "100.00|"], "{run:#?}");
        }
    }
}

#[test]
fn a_version_that_was_not_run_is_pointed_out() {
    let (old, fixed) = ("echo VALID".as_bytes(), zip(&[("check.sh", RIGHT)]));
    let folder = class(&[
        ("s/a/check.sh", old),
        ("s/a/fixed.zip", &fixed),
        ("s/b/check.sh", old),
        ("s/b/check (1).sh", RIGHT.as_bytes()),
        ("s/c/check.sh", old),
        ("s/c/check-2.sh", RIGHT.as_bytes()),
    ]);
    let reviews = grade(&folder, &format!("s {RUN} --tests t")).columns("review");
    assert!(reviews.iter().all(|it| it.ends_with("may be another version")), "{reviews:?}");
}

#[test]
fn a_second_file_that_a_pattern_finds_is_pointed_out() {
    let wrong = "echo VALID";
    let folder = class(&[("s/a/a_test.sh", wrong), ("s/a/mine.sh", RIGHT), ("s/b/b.sh", wrong)]);
    let reviews = grade(&folder, "s --run 'sh ./*.sh {}' --tests t").columns("review");
    assert!(reviews[0].contains("mine.sh") && !reviews[1].contains("version"), "{reviews:?}");
}

#[test]
fn a_file_that_was_downloaded_twice_runs_under_its_own_name() {
    let folder = class(&[("s/a/check (1).sh", RIGHT), ("s/b/check.sh", RIGHT)]);
    let run = grade(&folder, &format!("s {RUN} --tests t"));
    assert_eq!(run.columns("score review"), ["100.00|", "100.00|"]);
}

#[test]
fn a_puzzle_or_a_list_may_come_from_a_pipe() {
    let rows = "1 2 . .\n. 4 . 2\n2 . 4 .\n. . . 1\n";
    let folder = Folder::with(&[("p.txt", rows), ("s/x", "x")]);
    let piped = |args: &str| {
        let grade = "sudoku-check grade s --layout one --no-sandbox --run \"cat > $PWD/log\"";
        folder.shell(&format!("cat p.txt | {grade} {args}"))
    };
    piped("--puzzle /dev/stdin").exits(0);
    assert_eq!(folder.read("log"), rows);
    piped("--puzzles /dev/stdin").exits(2).tells("--size 4");
    piped("--puzzles /dev/stdin --size 4").exits(0);
}

#[test]
fn a_class_of_one_is_not_split_into_its_files_or_given_0_for_its_folders() {
    let folder = class(&[
        ("s/ada/check.sh", RIGHT),
        ("s/ada/Makefile", ""),
        ("r.csv", "name,id\nAda,ada\n"),
    ]);
    let args = format!("{RUN} --tests t --roster r.csv --zero-missing");
    assert_eq!(grade(&folder, &format!("s {args}")).columns("student score"), ["Ada|100.00"]);
    ["u/ada/new/check.sh", "u/ada/old/check.sh"].iter().for_each(|it| folder.write(it, RIGHT));
    assert_eq!(grade(&folder, &format!("u {args}")).columns("student score")[0], "Ada|");
}

#[test]
fn commands_start_where_the_teacher_means_them_to() {
    let folder = class(&[("s/wrap/src/check.sh", RIGHT), ("s/wrap/README.md", "Hello")]);
    for run in ["sh check.sh", "sh src/check.sh", "cd src && ./check.sh", "sh ./wrap/src/check.sh"]
    {
        let run = grade(&folder, &format!("s --layout one --tests t --run '{run}'"));
        assert_eq!(run.columns("student score"), ["s|100.00"], "{run:?}");
    }
}

#[test]
fn a_jar_stays_whole_what_was_compiled_looks_old_and_no_file_escapes() {
    let check = format!("[ -f a.jar ] && [ check.sh -nt z.o ] && {RIGHT}");
    let jar = zip(&[("A.class", "x")]);
    let escaping = zip(&[("../../../x.sh", "x"), ("check.sh", RIGHT)]);
    let folder = class(&[
        ("s/a/check.sh", check.as_bytes()),
        ("s/a/a.jar", &jar),
        ("s/a/z.o", b"\0"),
        ("s/b.zip", &escaping),
    ]);
    let run = grade(&folder, &format!("s {RUN} --tests t"));
    assert_eq!(run.columns("score"), ["100.00", ""]);
    assert!(run.columns("review")[1].contains("leads out"));
}

#[test]
fn nothing_is_left_running_or_lying_about() {
    leaves_nothing("");
    leaves_nothing("--no-sandbox ");
}

fn leaves_nothing(options: &str) {
    let leave =
        |mark: &str| format!("sleep {mark} &\nsetsid sh -c 'sleep {mark} & sleep {mark}' &\n");
    let folder = class(&[("s/check.sh", leave("91.001") + RIGHT), ("tmp/.keep", String::new())]);
    let started = Instant::now();
    let run = folder.shell(&format!(
        "TMPDIR=$PWD/tmp sudoku-check grade s {options}--layout one {RUN} --tests t -f csv"
    ));
    assert_eq!((run.columns("score"), processes_with("91.001")), (vec!["100.00".to_owned()], 0));
    assert!(started.elapsed() < Duration::from_secs(60));

    folder.write("s/check.sh", leave("91.002") + "sleep 91.002");
    for (signal, code) in [("-INT", Some(130)), ("-TERM", None)] {
        let mut command = folder.command(&format!(
            "grade s {options}--layout one --timeout 80 -o x.csv --run ./check.sh"
        ));
        let mut child =
            command.env("TMPDIR", folder.path("tmp")).stderr(Stdio::null()).spawn().unwrap();
        while processes_with("91.002") < 4 {
            assert!(child.try_wait().unwrap().is_none());
        }
        folder.shell(&format!("kill {signal} {}", child.id())).exits(0);
        assert_eq!((child.wait().unwrap().code(), processes_with("91.002")), (code, 0));
        assert_eq!([folder.list("tmp"), folder.list("")].concat(), [".keep", "s", "t", "tmp"]);
    }
}

#[test]
fn a_solver_is_judged_by_the_last_grid_that_it_prints_and_never_by_its_files() {
    let puzzle = PUZZLE
        .lines()
        .filter(|it| !it.starts_with('#'))
        .collect::<String>()
        .replace([' ', ','], "");
    let (right, wrong) = (format!("echo {}", good_line()), format!("echo '{}'", one_wrong()));
    let folder = Folder::with(&[
        (
            "set.csv",
            format!(
                "id,puzzle,solution\n1,{puzzle},{0}\n2,{1},{0}\n",
                good_line(),
                good_line().replacen('2', "0", 1)
            ),
        ),
        ("s/a/solve", format!("cat; echo Solved:; {right}; echo in 3 ms")),
        ("s/b/solve", "exit 1".into()),
        (
            "s/f/solve",
            format!(
                "echo '[{}]'",
                GOOD.lines()
                    .map(|it| format!("\n  [\n  {}\n  {}\n  ],", &it[..10], &it[10..]))
                    .collect::<String>()
            ),
        ),
        ("s/b/expected.txt", GOOD.into()),
        ("s/c/solve", format!("{right}; echo; {wrong}")),
        ("s/d/solve", "tee -a \"$LOG\"".into()),
        ("s/e/solve", format!("grep -q ^015 && kill -ABRT $$; {right}")),
    ]);
    let run = folder.shell(
        "LOG=$PWD/log sudoku-check grade s --puzzles set.csv --run ./solve --no-sandbox -f csv --feedback f",
    );
    assert_eq!(
        run.columns("status score max_score score:set-1 score:set-2"),
        [
            "VALID|2.00|2.00|1.00|1.00",
            "MALFORMED||2.00||",
            "INVALID||2.00|0.00|0.00",
            "INCOMPLETE|0.00|2.00|0.00|0.00",
            "INVALID|1.00|2.00|1.00|0.00",
            "VALID|2.00|2.00|1.00|1.00"
        ]
    );
    assert!(run.columns("review")[2].contains("same answer"));
    assert!(run.columns("review")[3].contains("could be read otherwise"));
    assert_eq!(folder.read("log"), format!("{puzzle}\n0{}\n", &good_line()[1..]));
    assert!(
        folder.read("f/e.txt").contains("signal 6")
            && folder.read("f/c.txt").contains("ROW 0: 3 twice")
    );

    // Both puzzles have the one solution.
    let run = grade(&folder, "s --puzzles set.csv -g expected.txt");
    assert_eq!(run.columns("student score review")[1], "b|2.00|");
}

#[test]
fn a_list_is_handed_on_in_its_own_layout_and_size() {
    let drawn = "+-----+-----+\n| 1 . | . . |\n| . . | 1 . |\n+-----+-----+\n| . 1 | . . |\n| . . | . 1 |\n+-----+-----+\n";
    let rows = "003020600\n900305001\n001806400\n008102900\n700000008\n006708200\n002609500\n800203009\n005010300\n";
    let line = rows.replace('\n', "").replace('0', ".");
    for (list, wanted) in [
        (format!("Easy\n{drawn}\nHard\n{drawn}"), drawn.repeat(2)),
        (format!("Grid 01\n{rows}Grid 02\n{rows}"), rows.repeat(2)),
        (format!("{line} 1.2\n{line} # hard\n"), format!("{line}\n{line}\n")),
        (format!("{{\"id\":1,\"puzzle\":\"{line}\"}}\n").repeat(2), format!("{line}\n{line}\n")),
        (
            format!("{PUZZLE}\n{GOOD}"),
            PUZZLE.lines().filter(|it| !it.starts_with('#')).map(|it| format!("{it}\n")).collect(),
        ),
    ] {
        let folder = Folder::with(&[("list.txt", &*list), ("s/x", "x")]);
        folder
            .shell("sudoku-check grade s --layout one --puzzles list.txt --no-sandbox --run \"cat >> $PWD/log\"")
            .exits(0);
        assert_eq!(folder.read("log"), wanted);
    }
    let folder = Folder::with(&[
        ("long.txt", format!("{line}\n").repeat(1_001)),
        ("clash.txt", format!("{line}\n3{}", &line[1..])),
    ]);
    folder.run("grade . --puzzles long.txt").exits(2).tells("limit of 1000");
    folder.run("grade . --puzzles clash.txt").exits(2).tells("clash.txt: line 2");
}

#[test]
fn a_correction_scores_a_program_and_fail_under_sets_the_exit_code() {
    let folder =
        class(&[("s/a/check.sh", RIGHT), ("s/b/check.sh", "true"), ("c.csv", "id,score\nb,60\n")]);
    let exits = |args: &str, code| {
        folder.shell(&format!("sudoku-check grade s {RUN} --tests t {args}")).exits(code)
    };
    exits("--fail-under 0", 1);
    exits("--fail-under 60 --corrections c.csv", 0);
    exits("--fail-under 60.01 --corrections c.csv", 1);
    folder.write("c.csv", "id,answer\nb,r1c1=2\n");
    exits("--corrections c.csv", 2).tells("give a score");
}

#[test]
fn junit_is_well_formed_whatever_is_printed_and_is_not_taken_for_a_student() {
    let noisy = r"printf '<a> & ]]> \001\033[31m\377\357\277\277 VALID\n'";
    let folder = class(&[("s/a/check.sh", RIGHT), ("s/<b>/check.sh", noisy), ("s/c/x", "x")]);
    grade(&folder, &format!("s {RUN} --tests t -o s/all.xml"));
    let xml = folder.read("s/all.xml");
    assert!(!xml.contains(|c: char| c.is_control() && c != '\n' || c == '\u{FFFF}'));
    let (mut reader, mut names) = (quick_xml::Reader::from_str(&xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Eof => break,
            quick_xml::events::Event::Start(tag)
                if ["error", "failure"].contains(&tag.name().0) =>
            {
                names.push(tag.name().0.to_owned());
            }
            quick_xml::events::Event::Empty(tag) => names.push(tag.name().0.to_owned()),
            _ => {}
        }
    }
    assert!(xml.contains(">it printed neither VALID nor INVALID</failure>"));
    names.retain(|name| name != "property");
    assert_eq!(
        names,
        ["error", "failure", "testcase", "testcase", "testcase", "error", "failure", "failure"]
    );
    assert_eq!(grade(&folder, &format!("s {RUN} --tests t")).records().len(), 3);
    folder.run("t -f junit").exits(2).tells("only for grade");
    folder.run("grade t -f gradescope").exits(2).tells("--layout one");
}

#[test]
#[ignore = "needs unzip"]
fn the_autograder_works_in_gradescopes_folders() {
    let folder = class(&[("set.txt", PUZZLE), ("right", RIGHT), ("good", GOOD)]);
    let results = |options: &str, submit: &str| crate::auto::results(&folder, options, submit);
    let right = results(
        r#"--run "sh 'check.sh' {}" --points 20 --seed 3 --rubric tests"#,
        "cp right a/submission/check.sh",
    );
    assert_eq!((&right["score"], &right["output_format"]), (&20.0.into(), &"text".into()));
    assert_eq!(right["tests"].as_array().unwrap().len(), 40);
    assert_eq!(
        (&right["tests"][39]["status"], &right["tests"][39]["score"]),
        (&"passed".into(), &0.5.into())
    );

    let unbuilt =
        results("--run ./x --build 'echo oops; false' --tests t", "touch a/submission/x.c");
    assert!(unbuilt["score"] == 0.0 && unbuilt["output"].as_str().unwrap().contains("oops"));
    assert!(!folder.read("a/source/tests/bad.txt").contains("INVALID"));
    assert_eq!(results("--run 'cat good' --puzzles set.txt", "cp good a/submission")["score"], 1.0);
    assert_eq!(results("--run ./x --tests t", "true")["score"], 0.0);

    // Another user is enough by itself, so the paths are named: that lets the program read them.
    let (tests, unfinished) = (folder.path("a/source/tests"), folder.path("a/results/unfinished"));
    let (tests, unfinished) = (tests.display(), unfinished.display());
    let prying =
        format!("if ls {tests} || echo >> {unfinished} || kill -0 $PPID; then exit; fi >&2");
    folder.shell("chmod 755 .");
    if folder.shell("id -u").stdout == "0\n" {
        let options = format!(
            "--tests t --build 'chmod 700 check.sh' --run '{prying}; ./check.sh <> {{}} > /dev/stdout'"
        );
        assert_eq!(results(&options, "cp right a/submission/check.sh")["score"], 100.0);
    }
}

#[test]
fn generate_writes_the_built_in_tests_and_keeps_its_older_forms() {
    let folder = Folder::with(&[("s/check.sh", "cat \"$1\" >> \"$LOG\"")]);
    folder.run("generate t --tests").exits(0).tells("40 tests");
    folder.run("generate --tests u --seed 1").exits(0);
    folder.run("generate t --tests").exits(2).tells("never overwrites");
    folder.run("generate --puzzles p.txt --count 2").exits(0).tells("2 puzzles to p.txt");
    folder.run("generate x --tests --run true").exits(2);
    folder
        .shell(&format!(
            "LOG=$PWD/log sudoku-check grade s --layout one {RUN} --no-sandbox; cat t/* | cmp - log"
        ))
        .exits(0);
    assert_ne!(folder.shell("cat u/*").stdout, folder.read("log"));
    assert!(folder.read("log").bytes().all(|it| b"123456789,\n".contains(&it)));
}
