//! `--run auto`, on programs as beginners write them.
#![cfg(target_os = "linux")]

use serde_json::Value;

use crate::programs::class;
use crate::support::*;

const CHECKERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/programs/checkers");

/// A right checker, once `text` holds the grid.
fn python(getting_the_text: &str) -> String {
    format!(
        "import os, sys\n{getting_the_text}\n\
         cells = [c for c in text if c.isdigit()]\n\
         units = lambda i: (f'ROW {{i // 9}}', f'COL {{i % 9}}', f'BLK {{i // 27 * 3 + i % 9 // 3}}')\n\
         bad = {{u for i in range(81) for j in range(i) for u in units(i) if cells[i] == cells[j] and u in units(j)}}\n\
         print('INVALID' if bad else 'VALID', *bad)\n"
    )
}

fn graded(folder: &Folder, options: &str) -> Run {
    folder.run(format!("grade s --run auto -f csv {options}").trim_end()).exits(0)
}

#[test]
#[ignore = "needs Python"]
fn each_way_of_taking_the_grid_is_found_and_named() {
    let own = "opens fixed file names";
    let ways = [
        ("text = open(sys.argv[1]).read()", "argument"),
        ("text = sys.stdin.read()", "standard input"),
        ("text = ''.join(input('Row: ') for _ in range(9))", "standard input"),
        ("text = open(input('File: ')).read()", "asks"),
        ("text = open('grids/' + input('File: ')).read()", "asks"),
        ("input('Your name? '); text = open(input('File> ') + '.txt').read()", "asks"),
        ("assert input('1 checks, 2 quits: ') == '1'; text = open(input()).read()", "menu"),
        ("assert len(sys.argv) == 1\ntext = open('mine.csv').read()", own),
        ("text = open(r'C:\\Users\\ada\\invalid.txt').read(); print('invalid.txt')", own),
        ("text = open('/Users/ada/My grids/a.txt').read()", own),
        ("text = open(os.path.join('../../data', 'a.txt')).read()", own),
        ("text = open(os.getcwd() + '\\\\a.txt').read()", own),
        ("text = open('grid%d.txt' % 7).read()", own),
    ];
    let folder = class::<&str>(&[]);
    for (number, (source, _)) in ways.iter().enumerate() {
        let source = python(source) + "input('Press Enter')\n";
        folder.write(format!("s/{number:02}/main.py"), format!("\u{FEFF}{source}"));
        folder.write(format!("s/{number:02}/grid7.txt"), GOOD);
    }
    let run = graded(&folder, "--tests t");
    for (row, (source, way)) in run.records().iter().zip(ways) {
        let is_right = row["score"] == "100.00" && row["review"].is_empty();
        assert!(is_right && row["run"].contains(way), "{source}: {row:?}");
    }
    assert_eq!(run.records().len(), ways.len());
}

#[test]
#[ignore = "needs Python"]
fn the_start_is_chosen_by_the_sources_and_never_by_the_score() {
    let right = python("text = sys.stdin.read()");
    let longer_and_wrong = right.replace("range(81)", "range(0, 9, 1)");
    let folder = class(&[
        ("s/a/main.py", "import checking"),
        ("s/a/checking.py", &right),
        ("s/a/test_checking.py", &format!("import main\n{right}{right}")),
        ("s/b/one.py", &right),
        ("s/b/two.py", &longer_and_wrong),
        ("s/bb/test.py", &right),
        ("s/bb/draft.py", "print('VALID')"),
        ("s/c/check.rb", "puts 'VALID'"),
        ("s/d/check.py", "def f():\n    return [][1]\nf()\n"),
    ]);
    let run = graded(&folder, "--tests t");
    assert_eq!(run.columns("score"), ["100.00", "", "", "", ""]);
    let reviews = run.columns("review");
    assert!(reviews[1].contains("\"one.py\" may be another version"), "{reviews:?}");
    assert!(reviews[2].contains("\"test.py\" may be another version"), "{reviews:?}");
    assert!(reviews[3].contains("no file is in Python") && reviews[4].contains("IndexError: list"));
}

#[test]
#[ignore = "needs Python"]
fn what_is_typed_and_one_grid_in_every_file_change_no_mark_in_silence() {
    let in_a_loop = |source: &str| {
        let body = python("text = open(name).read()").replace('\n', "\n    ");
        format!("seen = set()\nfor name in ['a.txt', 'b.txt', 'c.txt']:\n    {body}")
            .replace("*bad", source)
    };
    let asking = python("text = open(input()).read()");
    let plain = python("text = sys.stdin.read()");
    let folder = Folder::with(&[
        ("s/a/main.py", in_a_loop("*bad")),
        ("s/b/main.py", in_a_loop("*(seen.update(bad) or seen)")),
        ("s/c/main.py", in_a_loop("*bad").replace("open(name)", "open('a.txt')")),
        (
            "s/d/main.py",
            asking.replace(", *bad)", ")\nif input('Show errors? ') == 'y': print(*bad)"),
        ),
        ("s/e/main.py", plain.replace(", *bad)", "); print(*bad, file=sys.stderr)")),
        ("s/f/main.py", plain + "while True: print('Again? ' * 999)"),
    ]);
    let rows = graded(&folder, "").columns("score review");
    let wanted = [
        "100.00|",
        "different grids",
        "different grids",
        "depends on that",
        "read otherwise",
        "was read",
    ];
    assert!(rows.iter().zip(wanted).all(|(row, end)| row.ends_with(end)), "{rows:#?}");
    assert!(rows[5].starts_with("100.00|") && rows[1..4].iter().all(|row| row.starts_with('|')));
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_question_in_c_a_test_of_its_own_and_a_second_checker_are_pointed_out() {
    let right = std::fs::read_to_string(format!("{CHECKERS}/ben/check.c")).unwrap();
    let without_blocks = right
        .replace("kind < 3", "kind < kinds")
        .replace("int broken = 0;", "int broken = 0, kinds = 2;");
    let asking = without_blocks
        .replace("kinds = 2;", "kinds = 2; puts(\"Which level?\"); scanf(\"%d\", &kinds);");
    let checking = python("text = open(sys.argv[1]).read()");
    let folder = class(&[
        ("s/a/check.c", without_blocks.replace("return broken;", "getchar();")),
        ("s/b/check.c", asking),
        ("s/c/main.py", format!("assert '1,4,2,5,8' not in open('good.txt').read()\n{checking}")),
        ("s/c/good.txt", GOOD.into()),
        ("s/d/main.py", checking.replace("range(81)", "range(9)")),
        ("s/d/example.py", format!("{checking}pass")),
    ]);
    let rows = graded(&folder, "--tests t").columns("score review");
    let wanted = ["80.00|", "depends on that", "AssertionError", "may be another version"];
    assert!(rows.iter().zip(wanted).all(|(row, end)| row.ends_with(end)), "{rows:#?}");
}

#[test]
#[ignore = "needs Python"]
fn a_solver_may_answer_in_a_file_but_not_with_an_old_one() {
    let swapped = |text: &str| text.replace('1', "a").replace('2', "1").replace('a', "2");
    let puzzle = good_line().replacen('5', "0", 2);
    let solve = |to: &str| {
        format!(
            "import sys\ntext = open(sys.argv[1]).read()\nprint(text)\n{to}.write(text.replace('0', '5'))\n"
        )
    };
    let folder = Folder::with(&[
        ("p.txt", format!("{puzzle}\n{}\n", swapped(&puzzle))),
        ("s/a/solve.py", solve("open('solution.txt', 'w')")),
        ("s/b/solve.py", solve("open(sys.argv[2], 'w')")),
        ("s/c/solve.py", "raise SystemExit('not written yet')".into()),
        ("s/c/solution.txt", GOOD.into()),
        ("s/e/solve.py", solve("input('Press Enter to solve'); sys.stdout")),
        ("s/d/solve.py", format!("print('{}')", good_line())),
    ]);
    assert_eq!(
        graded(&folder, "--puzzles p.txt").columns("score"),
        ["2.00", "2.00", "", "", "2.00"]
    );
}

#[test]
#[ignore = "needs Python"]
fn no_link_that_a_run_leaves_is_followed() {
    let folder = class(&[("mine/marks.txt", "kept"), ("mine/key.txt", GOOD)]);
    let mine = folder.path("mine");
    // The path is put together, so that it is not taken for one on the student's own computer.
    let path = format!("'{}'.replace('|', chr(47))", mine.display().to_string().replace('/', "|"));
    let linking = format!(
        "import os, shutil\nname = 'data/marks.txt'\nif not os.path.islink('data'):\n    \
         shutil.rmtree('data'); os.symlink({path}, 'data'); os.symlink({path} + chr(47) + 'key.txt', 'out')\n"
    );
    folder.write("s/a/main.py", linking);
    folder.write("p.txt", format!("{0}\n{0}\n", good_line().replacen('5', "0", 2)));
    assert_eq!(graded(&folder, "--puzzles p.txt").columns("status score"), ["MALFORMED|"]);
    assert_eq!(folder.list("mine"), ["key.txt", "marks.txt"]);
    assert_eq!(folder.read("mine/marks.txt"), "kept");
}

#[test]
fn a_missing_compiler_is_named_once_and_sources_that_are_not_run_are_pointed_out() {
    let folder = class(&[("s/a/A.java", "class A {}"), ("s/b/B.java", "class B {}")]);
    let mut command = folder.command("grade s --run auto --zero-missing -f csv");
    let run = Run::from(command.env("PATH", folder.path("t")).output().unwrap()).exits(0);
    assert_eq!(
        (run.columns("score"), run.stderr.matches("apt install").count()),
        (vec![String::new(); 2], 1)
    );
    folder.run("grade s").tells("--run auto");
    folder.run("grade s --run auto --build make").exits(2).tells("leave out --build");
}

#[test]
#[ignore = "needs Mono, and .NET in the folder that DOTNET names"]
fn c_sharp_is_marked_alike_with_dotnet_and_with_mono() {
    let dotnet = std::env::var("DOTNET").expect("DOTNET names the folder of .NET's program");
    let folder = class::<&str>(&[]);
    folder.shell(&format!("mkdir s; cp -r '{CHECKERS}/hugo' '{CHECKERS}/leo' s")).exits(0);
    for (path, tool) in
        [("/usr/bin:/bin".to_owned(), "(mcs)"), (format!("{dotnet}:/usr/bin:/bin"), "(dotnet)")]
    {
        let mut command = folder.command("grade s --run auto -f csv");
        let run = Run::from(command.env("PATH", path).output().unwrap()).exits(0);
        assert_eq!(run.columns("score review"), ["100.00|", "34.10|"], "{run:?}");
        assert!(run.columns("run").iter().all(|how| how.contains(tool)), "{run:?}");
    }
}

/// Unpacks a new autograder as Gradescope does, and runs it on what `submit` puts in place.
pub fn results(folder: &Folder, options: &str, submit: &str) -> Value {
    folder.write("tools/apt-get", "#!/bin/sh\necho \"$@\" >> \"$0.log\"; [ \"$1\" = update ]\n");
    let script = format!(
        "set -e; rm -rf a g.zip; sudoku-check generate g.zip --autograder {options}
         mkdir -p a/source a/submission a/results; unzip -q g.zip -d a/source; {submit}
         cp -p a/source/run_autograder a; chmod +x tools/*; here=$PWD; PATH=$here/tools:/usr/bin:/bin
         bash a/source/setup.sh; cd /; \"$here/a/run_autograder\""
    );
    folder.shell(&script).exits(0);
    serde_json::from_str(&folder.read("a/results/results.json")).unwrap()
}

#[test]
#[ignore = "needs unzip, Mono, and Python, gcc, g++ and a JDK in /usr/bin"]
fn the_autograder_marks_c_sharp_by_itself_and_can_hide_its_tests() {
    let folder = class::<&str>(&[]);
    let submit = |name: &str| format!("cp -r '{CHECKERS}/{name}/.' a/submission");
    let right = results(&folder, "--run auto", &submit("hugo"));
    assert_eq!(right["score"], 100.0, "{right}");
    assert_eq!(
        (&right["tests"][2]["name"], &right["tests"][2]["score"]),
        (&"Blocks".into(), &20.0.into())
    );
    assert!(
        folder
            .read("a/source/setup.sh")
            .contains("need dotnet dotnet-sdk-8.0 || need mcs mono-mcs")
    );

    let options = "--run auto --visibility after_due_date --rubric rows=1,blocks=1";
    let hidden = results(&folder, options, &submit("cleo"));
    assert_eq!((&hidden["score"], &hidden["output"]), (&50.0.into(), &"".into()));
    assert!(
        hidden["tests"].as_array().unwrap().iter().all(|it| it["visibility"] == "after_due_date")
    );
    let unbuilt = results(&folder, options, &submit("gia"));
    assert!(
        unbuilt["score"] == 0.0 && unbuilt["output"].as_str().unwrap().contains("error: expected")
    );
}

#[test]
#[ignore = "needs unzip"]
fn the_autograder_holds_the_files_that_its_command_names() {
    let folder =
        class(&[("course/run.sh", "sh ./check.sh \"$1\""), ("right", crate::programs::RIGHT)]);
    folder.shell("chmod 755 .; cp -r t course/tests");
    let options = "--run \"sh $PWD/course/run.sh {}\" --allow course --tests course/tests";
    let marked = results(&folder, options, "rm -r course; cp right a/submission/check.sh");
    assert_eq!(marked["score"], 100.0, "{marked}");
    assert_eq!(folder.list("course"), ["run.sh"]);
}

#[test]
fn no_test_is_run_after_the_autograders_time_is_up() {
    let folder = Folder::with(&[("s/check.sh", "sleep 0.5; echo VALID")]);
    let run = folder.shell(
        "sudoku-check grade s --layout one --run 'sh check.sh' --finish-within 1 -f gradescope",
    );
    assert!(run.exits(0).stdout.matches("\"not run\"").count() >= 37);
}
