//! The README and the docs, run as they are written.
//!
//! | Fence | What is tested |
//! |---|---|
//! | `console 0 1` | Each `$` command exits with its code, and prints what stands under it; a `...` line stands for any rest. |
//! | `sh` | It succeeds. A `cargo` command, which cannot run inside cargo, must be in a `.ci` script. |
//! | `sh parallel` | The same, in an ignored test that needs GNU parallel. |
//! | `text VALID` | Saved as a file, it gets that status and its exit code. Options may follow. |
//! | `toml NAME`, `text NAME.txt` | It is saved under that name, for the commands after it. |
#![cfg(unix)]

use std::fs;

use crate::support::*;

const NEEDING_COMPILERS: &str = "docs/programs.md";

fn pages() -> Vec<String> {
    let names = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().file_name());
    let docs = names.map(|name| format!("docs/{}", name.display()));
    docs.filter(|name| name.ends_with(".md")).chain(["README.md".to_owned()]).collect()
}

/// `tools` are those that a fence may ask for. Returns how many blocks the page has.
fn run_page(name: &str, tools: &[&str]) -> usize {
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
            ["sh", "parallel"] if !tools.contains(&"parallel") => {}
            ["sh"] | ["sh", "parallel"] => body.lines().for_each(|line| run_command(&folder, line)),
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
    } else if let Ok(scripts) = fs::read_dir(project(".ci")) {
        let mut scripts = scripts.flat_map(|entry| fs::read_to_string(entry?.path()));
        assert!(scripts.any(|it| it.contains(command)), "no script in .ci runs {command}");
    }
}

/// What stands outside a page's fences.
fn prose(page: &str) -> String {
    page.split("\n```").step_by(2).collect()
}

/// The name that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&it| it.is_alphanumeric() || it == '-' || it == '_').collect()
}

#[test]
fn every_page_is_true() {
    let pages = pages().into_iter().filter(|name| name != NEEDING_COMPILERS);
    assert!(pages.map(|name| run_page(&name, &[])).sum::<usize>() > 20);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for name in pages() {
        let page = project(&name);
        let text = prose(&fs::read_to_string(&page).unwrap());
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{name} links to {link}, which is not there");
            if !wanted.is_empty() {
                let text = prose(&fs::read_to_string(target).unwrap());
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|it| anchor(it) == wanted), "{name}: no heading for {link}");
            }
        }
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn a_run_split_over_gnu_parallel_joins_into_the_same_report() {
    assert!(run_page("docs/bulk.md", &["parallel"]) > 0);
}

#[test]
#[ignore = "needs Python, gcc, g++, a JDK, and Mono or .NET"]
fn the_class_of_programs_is_graded_as_its_page_says() {
    assert!(run_page(NEEDING_COMPILERS, &[]) > 2);
}
