//! The README and the docs, run as they are written.
//!
//! | Fence | What is tested |
//! |---|---|
//! | `console 0 1` | Each `$` command exits with its code, and prints what stands under it; a `...` line stands for any rest. |
//! | `sh` | It succeeds. A `cargo` command, which cannot run inside cargo, must be in `.ci/run`. |
//! | `text VALID` | Saved as a file, it gets that status and its exit code. Options may follow. |
//! | `toml NAME`, `text NAME.txt` | It is saved under that name, for the commands after it. |
#![cfg(unix)]

use std::fs;

use crate::support::*;

const NEEDING_MORE: [&str; 2] = ["many-machines.md", "programs.md"];

fn run_page(name: &str) -> usize {
    let (page, folder) = (fs::read_to_string(project(name)).unwrap(), Folder::with_fixtures());
    let blocks = Vec::from_iter(
        page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()),
    );
    for &(fence, body) in &blocks {
        match Vec::from_iter(fence.splitn(3, ' '))[..] {
            ["console", ref codes @ ..] => {
                let (body, codes) = (format!("\n{body}"), codes.join(" "));
                let cases = Vec::from_iter(body.split("\n$ ").skip(1));
                let codes = Vec::from_iter(codes.split_whitespace().map(|it| it.parse().unwrap()));
                assert_eq!(cases.len(), codes.len(), "{name} needs an exit code for each of{body}");
                cases.iter().zip(codes).for_each(|(case, code)| run_example(&folder, case, code));
            }
            ["sh"] => body.lines().for_each(|line| run_command(&folder, line)),
            [_, file] if file.contains('.') => folder.write(file, format!("{body}\n")),
            ["text", status, ref options @ ..] => {
                folder.write("example", body);
                let run = folder.run(format!("example -f csv {}", options.concat()).trim());
                assert_eq!(run.columns("status").join(","), status, "{name}:\n{body}");
                run.exits(i32::from(status.split(',').any(|status| status != "VALID")));
            }
            ["text" | "rust"] => {}
            _ => panic!("{name} has a block that nothing tests: {fence}"),
        }
    }
    blocks.len()
}

fn run_example(folder: &Folder, case: &str, code: i32) {
    let case = format!("{}\n", case.replace("\\\n", "").trim_end());
    let (command, wanted) = case.split_once('\n').unwrap();
    let printed = folder.shell(&format!("exec 2>&1; {command}")).exits(code).stdout;
    match wanted.strip_suffix("...\n") {
        Some(start) => assert!(printed.starts_with(start), "{command}\n{printed}"),
        None => assert_eq!(printed, wanted, "{command}"),
    }
}

fn run_command(folder: &Folder, line: &str) {
    let command = line.split(" #").next().unwrap().trim();
    if !command.contains("cargo ") {
        folder.shell(command).exits(0);
    } else if let Ok(script) = fs::read_to_string(project(".ci/run")) {
        assert!(script.contains(command), ".ci/run does not run {command}");
    }
}

#[test]
fn every_page_is_true() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().display().to_string());
    let pages = pages.filter(|name| name.ends_with(".md") && !NEEDING_MORE.contains(&&**name));
    assert!(pages.map(|name| run_page(&format!("docs/{name}"))).sum::<usize>() > 20);
    assert!(run_page("README.md") > 2);
}

#[test]
#[ignore = "needs GNU parallel"]
fn a_run_split_over_gnu_parallel_joins_into_the_same_report() {
    assert!(run_page("docs/many-machines.md") > 0);
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn the_class_of_programs_is_graded_as_its_page_says() {
    assert!(run_page("docs/programs.md") > 2);
}
