//! The logs of language models: which grid is the puzzle, and which the answer.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

const NAMED: &str = " --answer-field response --puzzle-field prompt";

/// It keeps the first five rows of `GOOD`.
fn puzzle() -> String {
    format!("{:.<81}", &good_line()[..45])
}

/// Valid by itself, but no answer to `puzzle()`.
fn other_grid() -> String {
    good_line().chars().rev().collect()
}

/// A try at `puzzle()` with one cell wrong.
fn wrong() -> String {
    format!("{}1", &good_line()[..80])
}

fn check(text: impl ToString, options: &str) -> Run {
    Folder::with(&[("in", text.to_string())]).run(&format!("in -f csv{options}"))
}

fn statuses(text: impl ToString, options: &str) -> String {
    check(text, options).columns("status").join(" ")
}

#[test]
fn the_answer_is_what_the_model_gave_as_its_answer() {
    let (puzzle, good, wrong, other) = (puzzle(), good_line(), wrong(), other_grid());
    for (reply, wanted) in [
        (format!("<think>{good}</think>\n{wrong}"), "INVALID"),
        (format!("<think>\n{good}\nBut wait"), "MALFORMED"),
        (format!("{good}</think>No idea"), "MALFORMED"),
        (format!("<ANSWER>{good}</ANSWER> Compare:\n{wrong}"), "VALID"),
        (format!("<answer>{good}</answer> No, <answer>{wrong}</answer>"), "INVALID"),
        (format!("{good}\nThe puzzle was\n{puzzle}"), "VALID"),
        (format!("{good}\nAnother grid is\n{other}"), "VALID"),
        (format!("{good}\nOr rather\n{}", &good[..70]), "MALFORMED"),
        (format!("{puzzle}\nis too hard"), "INCOMPLETE"),
    ] {
        let record = json!({"prompt": puzzle, "response": reply});
        assert_eq!([statuses(&record, ""), statuses(&record, NAMED)], [wanted; 2], "{reply}");
    }
}

#[test]
fn the_puzzle_of_a_prompt_is_not_its_example() {
    let (puzzle, other) = (puzzle(), other_grid());
    let example = format!("{:.<81}", &other[..30]);
    for (prompt, wanted) in [
        (format!("Solve\n{puzzle}\nin this form:\n<answer>{other}</answer>"), "VALID"),
        (format!("An example:\n{example}\ngives\n{other}\nNow solve\n{puzzle}"), "VALID"),
        (format!("Solve\n{example}\nor\n{puzzle}"), "MALFORMED"),
        (format!("Solve it, in this form:\n{other}"), "MALFORMED"),
    ] {
        assert_eq!(
            statuses(json!({"prompt": prompt, "response": good_line()}), NAMED),
            wanted,
            "{prompt}"
        );
    }
}

#[test]
fn a_puzzle_holds_at_any_depth_and_wherever_it_stands() {
    let (puzzle, other) = (puzzle(), other_grid());
    let say = |role: &str, text: &str| json!({"role": role, "content": text});
    for record in [
        json!({"doc": {"puzzle": puzzle}, "out": {"response": other}}),
        json!({"choices": [{"response": other}], "puzzle": {"cells": puzzle}}),
        json!({"board": puzzle, "response": other}),
        json!({"prompt": [say("system", "Be brief"), say("user", &puzzle)], "response": [say("assistant", &other)]}),
    ] {
        for text in [record.to_string(), format!("{record:#}")] {
            assert_eq!(
                [statuses(&text, ""), statuses(&text, " --answer-field response")],
                ["INVALID"; 2],
                "{text}"
            );
        }
    }
    let chat = |last: &str| json!({"messages": [say("user", &puzzle), say("assistant", "Let me see"), say("user", "Go on"), say("assistant", last)]});
    assert_eq!(
        [statuses(chat(&other), ""), statuses(chat("I cannot"), "")],
        ["INVALID", "MALFORMED"]
    );
    let many = json!({"answers": vec![json!({"grid": other}); 4_000], "puzzle": puzzle});
    check(many, "").prints("put it first");
}

#[test]
fn each_reply_of_a_list_has_a_result() {
    let replies = json!({"prompt": puzzle(), "response": [good_line(), "I give up", other_grid()]});
    assert_eq!([statuses(&replies, ""), statuses(&replies, NAMED)], ["VALID MALFORMED INVALID"; 2]);
    assert_eq!(
        statuses(json!({"grids": [puzzle(), format!("{:.<81}", &other_grid()[..9])]}), ""),
        "INCOMPLETE INCOMPLETE"
    );
}

#[test]
fn a_valid_answer_that_is_not_the_solution_is_told_of() {
    let record =
        |answer: String| format!("{}\n", json!({"response": answer, "solution": good_line()}));
    let text =
        [record(good_line()).repeat(3_000), record(other_grid()), record(good_line()).repeat(9)]
            .concat();
    for options in ["", " --answer-field response"] {
        check(&text, options)
            .exits(0)
            .tells("differ from their solution: 1, at in:3001; --puzzle-field solution");
    }
    check(&text, " --answer-field response --puzzle-field solution").exits(1);
}

#[test]
fn with_any_size_a_puzzle_or_else_each_grid_gives_its_own() {
    let (small, open) = ("1234341221434321", "1...............");
    let records = [(open, small), (&puzzle(), &good_line()), (&puzzle(), small)];
    let lines = records
        .map(|(puzzle, answer)| format!("{}\n", json!({"puzzle": puzzle, "answer": answer})));
    assert_eq!(statuses(lines.concat(), " --size auto"), "VALID VALID MALFORMED");
    let text = format!("{small}\n{GOOD}\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 2\n{}\n", good_line());
    assert_eq!(statuses(text, " --size auto --explain"), "VALID VALID INVALID VALID");
    let arrays = Value::from([
        json!([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]),
        json!(good_line()),
    ]);
    assert_eq!(statuses(arrays, " --size auto"), "VALID VALID");
    Folder::with(&[("a/b.txt", small)]).run("grade a --size auto").exits(2).tells("no --size auto");
}

#[test]
fn a_program_may_ask_about_one_record_at_a_time() {
    let asked = [good_line(), wrong(), good_line()];
    let record = |answer: &String| json!({"puzzle": puzzle(), "answer": answer}).to_string();
    let row = |answer: &String| format!("{},{answer}", puzzle());
    for (header, lines) in [
        ("", asked.clone()),
        ("", asked.each_ref().map(record)),
        ("puzzle,answer\n", asked.each_ref().map(row)),
    ] {
        for threads in [1, 2] {
            let mut command = Folder::new().command(&format!("- -f jsonl -j {threads}"));
            command.current_dir(project("")).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let (mut questions, mut answers) =
                (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
            write!(questions, "{header}").unwrap();
            for (line, wanted) in lines.iter().zip(["VALID", "INVALID", "VALID"]) {
                writeln!(questions, "{line}").unwrap();
                let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
                assert_eq!(answer["status"], wanted);
            }
            drop(questions);
            assert_eq!(child.wait().unwrap().code(), Some(1));
        }
    }
}
