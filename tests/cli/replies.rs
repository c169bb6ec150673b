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

#[test]
fn a_conversation_has_one_puzzle_and_one_answer_whoever_logged_it() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let example = format!("{:.<81}", &other[..30]);
    let in_parts = |role: &str, text: &str| json!({"role": role, "parts": [{"text": text}]});
    let say = |role: &str, text: &str| json!({"role": role, "content": text});
    let worked = format!("An example:\n{example}\ngives\n{other}");
    for (reply, wanted) in [(&*good, "VALID"), (&other, "INVALID"), ("I give up", "MALFORMED")] {
        let thought = json!({"text": good, "thought": true});
        let summary = json!({"type": "reasoning", "summary": [{"text": good}]});
        let tool_use = json!({"type": "tool_use", "input": {"grid": reply}});
        for record in [
            json!({"response": [in_parts("user", &puzzle), in_parts("model", reply)]}),
            json!({"response": [say("USER", &puzzle), say("Chatbot", reply)]}),
            json!({"response": [{"type": "human", "content": puzzle}, {"type": "ai", "content": reply}]}),
            json!({"response": [say("user", &example), say("assistant", &other), say("user", &puzzle), say("assistant", reply)]}),
            json!({"request": {"contents": [in_parts("user", &puzzle)]}, "response": reply}),
            json!({"system": worked, "prompt": puzzle, "response": reply}),
            json!({"prompt": puzzle, "response": {"role": "model", "parts": [thought, {"text": reply}]}}),
            json!({"prompt": puzzle, "response": [summary, say("assistant", reply)]}),
            json!({"prompt": puzzle, "response": {"role": "assistant", "content": [tool_use]}}),
            json!({"prompt": puzzle, "response": json!({"answer": reply, "reasoning": good}).to_string()}),
            json!({"prompt": puzzle, "response": format!("<|channel|>analysis {good}\n<|channel|>final\n{reply}")}),
            json!({"prompt": format!("### Puzzle: {puzzle}"), "response": reply}),
            json!({"prompt": format!("What solves {puzzle}?"), "response": reply}),
            json!([{"messages": [say("user", &puzzle)]}, {"response": reply}]),
        ] {
            assert_eq!(statuses(&record, " --answer-field response"), wanted, "{record}");
        }
    }
}

#[test]
fn a_puzzle_with_unknown_blanks_is_refused_and_never_dropped() {
    for blank in ["#", "□", "B", "-1"] {
        let cell = |(at, digit): (usize, char)| {
            let cell = if at % 2 == 0 { blank.to_owned() } else { digit.to_string() };
            cell + if at % 9 == 8 { "\n" } else { " " }
        };
        let rows = String::from_iter(good_line().char_indices().map(cell));
        let record = json!({"prompt": format!("Solve:\n{rows}"), "response": other_grid()});
        assert_eq!(statuses(&record, ""), "MALFORMED", "{blank}");
        assert_eq!(statuses(format!("{GOOD}\n\n{rows}"), ""), "VALID MALFORMED", "{blank}");
    }
}

#[test]
fn lists_in_cells_and_numbered_keys_give_a_result_for_each() {
    let (puzzle, good, wrong) = (puzzle(), good_line(), wrong());
    let table = format!("puzzle,responses\n{puzzle},\"['{wrong}', 'No, sorry', '{good}']\"\n");
    assert_eq!(statuses(table, ""), "INVALID MALFORMED VALID");
    let by_id = json!({"q1": good, "q2": "I give up", "q3": null, "q4": wrong});
    assert_eq!(statuses(by_id, ""), "VALID MALFORMED MALFORMED INVALID");
}

#[test]
fn failures_in_a_list_each_count_and_a_draft_never_does() {
    let (puzzle, good, wrong) = (puzzle(), good_line(), wrong());
    let thought = format!("<think>\n{GOOD}\n</think>\nI give up.");
    let choice = json!({"message": {"role": "assistant", "content": "I give up"}});
    let begun = format!("{:.<81}", &good[..60]);
    for (record, wanted) in [
        (json!({"puzzle": puzzle, "responses": [thought, thought]}), "MALFORMED MALFORMED"),
        (json!({"puzzle": puzzle, "choices": [choice, choice]}), "MALFORMED MALFORMED"),
        (json!({"puzzle": puzzle, "runs": [begun, "No idea", good]}), "INCOMPLETE MALFORMED VALID"),
        (json!({"response": format!("First try:\n{good}\nNo, it is\n{wrong}")}), "INVALID"),
    ] {
        assert_eq!(statuses(&record, ""), wanted, "{record}");
    }
}

#[test]
fn a_reply_after_its_prompt_in_one_field_is_never_valid_for_another_puzzle() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let (example, slip) = (format!("{:.<81}", &other[..30]), format!("{:.<80}1", &good[..60]));
    let worked = format!("An example:\n{example}\ngives\n{other}\nNow solve\n{puzzle}");
    for (text, wanted) in [
        (format!("Solve\n{puzzle}\nIt is\n{good}"), "VALID"),
        (format!("Solve\n{puzzle}\nIt is\n{other}"), "MALFORMED"),
        (format!("Solve\n{puzzle}\nA draft:\n{slip}\nIt is\n{good}"), "VALID"),
        (format!("Solve\n{puzzle}\nA draft:\n{example}\nIt is\n{other}"), "MALFORMED"),
        (format!("Solve\n{puzzle}\n<think>Hm</think><answer>{good}</answer>"), "VALID"),
        (format!("Solve\n{puzzle}\n<think>Hm</think><answer>{other}</answer>"), "MALFORMED"),
        (format!("{worked}\nIt is\n{good}"), "VALID"),
        (format!("{worked}\nIt is\n{other}"), "MALFORMED"),
    ] {
        // The last comes after the first thousand have shown what the fields hold.
        let lines = |count, text: &str| format!("{}\n", json!({"response": text})).repeat(count);
        let log = lines(1, &text) + &lines(1_100, &good) + &lines(1, &text);
        for options in ["", " --answer-field response"] {
            let found = check(&log, options).columns("status");
            assert_eq!([&found[0], &found[1_101]], [wanted; 2], "{text}");
        }
    }
    let unnamed = json!({"text": format!("Solve\n{puzzle}\n<answer>{other}</answer>")});
    check(unnamed, "").exits(1).prints("--puzzle-field");
    // A grid that is hardly begun, or broken, may be a draft. It is counted.
    for first in [format!("{:.<81}", &good[..9]), puzzle.replace('.', "#")] {
        let record = json!({"response": format!("I have\n{first}\nor rather\n{other}")});
        check(record, "").exits(0).tells("passed over: 1, at in:1");
    }
}

#[test]
fn a_prompt_whose_only_clear_puzzle_is_its_example_is_refused() {
    let (example, other) = (format!("{:.<81}", &other_grid()[..30]), other_grid());
    let prompt = format!("An example:\n{example}\ngives\n{other}\nNow solve\n{}", &puzzle()[1..]);
    for reply in [good_line(), other] {
        check(json!({"prompt": prompt, "response": reply}), NAMED).prints("a solved example");
    }
}

#[test]
fn a_puzzle_that_the_answer_repeats_counts_only_if_there_is_no_other() {
    let own = format!("{:.<81}", &other_grid()[..45]);
    let reply = json!({"puzzle": own, "solution": other_grid()});
    for options in ["", " --answer-field response", " --answer-field response.solution"] {
        for response in [reply.clone(), reply.to_string().into()] {
            let with = json!({"response": response, "puzzle": puzzle()});
            let without = json!({"response": response});
            assert_eq!([with, without].map(|it| statuses(it, options)), ["INVALID", "VALID"]);
        }
    }
}

#[test]
fn a_value_that_was_saved_as_text_reads_as_the_value_does() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let say = |role: &str, text: &str| json!({"role": role, "content": text});
    let thought = json!({"type": "thinking", "thinking": good});
    for (about, response, wanted) in [
        (json!({"puzzle": puzzle, "solution": good, "hard": true}), json!(other), "INVALID"),
        (
            json!(1),
            json!([say("user", &format!("Solve\n{puzzle}")), say("gpt", &other)]),
            "INVALID",
        ),
        (json!(puzzle), json!([thought, {"type": "text", "text": "No idea"}]), "MALFORMED"),
        (json!({"board": puzzle, "solution": good}), json!(other), "INVALID"),
        (json!(puzzle), json!({"content": [thought, {"type": "text", "text": "No"}]}), "MALFORMED"),
        (json!(puzzle), json!({"answer": good, "steps": [puzzle]}), "VALID"),
        (json!(puzzle), json!({"choices": [{"text": other}, {"text": good}]}), "INVALID VALID"),
        (
            json!(puzzle),
            json!([say("assistant", "I give up"), say("assistant", &good)]),
            "MALFORMED VALID",
        ),
        (json!(puzzle), json!({"reasoning": good, "answer": null}), "MALFORMED"),
        (json!(puzzle), json!([other, "I give up", good]), "INVALID MALFORMED VALID"),
    ] {
        let as_json = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        let as_python = |value: &Value| {
            as_json(value).replace('"', "'").replace("null", "None").replace("true", "True")
        };
        let in_cells = |write: &dyn Fn(&Value) -> String| {
            let [about, response] = [&about, &response].map(|it| write(it).replace('"', "\"\""));
            format!("about,response\n\"{about}\",\"{response}\"\n")
        };
        for text in [
            json!({"about": about, "response": response}).to_string(),
            json!({"about": as_json(&about), "response": as_python(&response)}).to_string(),
            in_cells(&as_json),
            in_cells(&as_python),
        ] {
            assert_eq!(statuses(&text, " --answer-field response"), wanted, "{text}");
        }
    }
}

#[test]
fn working_is_known_by_any_word_of_its_tag_but_only_by_the_first_of_a_field() {
    for [open, close] in [
        ["<reasoning>", "</reasoning>"],
        ["<seed:think>", "</seed:think>"],
        ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ] {
        let record = |after| json!({"response": format!("{open}{}{close}{after}", good_line())});
        let both = ["No idea".into(), wrong()].map(|after| statuses(record(after), ""));
        assert_eq!(both, ["MALFORMED", "INVALID"], "{open}");
    }
    let text =
        format!("puzzle,reasoning,large-thinking\n{},{},{}\n", puzzle(), good_line(), wrong());
    assert_eq!(statuses(text, ""), "INVALID");
}

#[test]
fn a_column_with_a_full_grid_holds_answers_whatever_it_is_called() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let mask = puzzle.replace(|c| c != '.', "1").replace('.', "0");
    for (header, rows, wanted) in [
        ("expected,actual", [[&good, &good], [&good, &puzzle]], "VALID VALID VALID INCOMPLETE"),
        ("sudoku,solved_puzzle", [[&puzzle, &good], [&puzzle, &other]], "VALID INVALID"),
        ("puzzle,student_input", [[&puzzle, &other], [&puzzle, &puzzle]], "INVALID INCOMPLETE"),
        ("mask,grid", [[&mask, &good], [&mask, &other]], "VALID VALID"),
    ] {
        let rows = String::from_iter(rows.map(|[a, b]| format!("{a},{b}\n")));
        for count in [1, 600] {
            let text = format!("{header}\n{}", rows.repeat(count));
            assert_eq!(statuses(text, ""), vec![wanted; count].join(" "), "{header}");
        }
    }
    let named = format!("sudoku,solved_puzzle\n{puzzle},{other}\n");
    assert_eq!(statuses(named, " --puzzle-field sudoku"), "INVALID");
    let nested = json!({"before": {"grid": puzzle}, "after": {"grid": other}});
    assert_eq!(statuses(nested, ""), "INVALID");
    let rows = json!([[0, puzzle, good], [1, puzzle, null], [2, null, good]]);
    assert_eq!(statuses(rows, ""), "VALID MALFORMED MALFORMED");
}

#[test]
fn a_reply_that_is_an_object_has_one_result_under_any_name() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let own = format!("{:.<81}", &other[..45]);
    let thought = json!({"thought": true, "text": wrong()});
    let replies = [
        (json!({"solution": good}), "VALID"),
        (json!("I give up"), "MALFORMED"),
        (json!({"error": "timeout"}), "MALFORMED"),
        (json!({"solution": null}), "MALFORMED"),
        (json!([thought, {"text": good}]), "VALID"),
        (json!({"puzzle": format!("1{}", &puzzle[1..]), "solution": good}), "VALID"),
    ];
    let only_as_text = [
        (json!({"puzzle": own, "solution": other}), "INVALID"),
        (
            json!({"explanation": format!("I tried {} first", wrong()), "final_answer": good}),
            "VALID",
        ),
    ];
    let check = |replies: &[(Value, &str)], write: fn(&Value) -> Value| {
        let record = |reply| json!({"puzzle": puzzle, "small": write(reply), "large": good});
        let lines = replies.iter().map(|(reply, _)| format!("{}\n", record(reply)));
        let wanted = Vec::from_iter(replies.iter().flat_map(|&(_, wanted)| ["VALID", wanted]));
        assert_eq!(statuses(String::from_iter(lines), ""), wanted.join(" "));
    };
    check(&replies, Value::clone);
    check(&[&replies[..], &only_as_text].concat(), |reply| reply.to_string().into());
}

#[test]
fn the_puzzle_is_found_among_fields_that_only_look_like_one() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let example = format!("Example {:.<81} -> {other}", &other[..30]);
    for record in [
        json!({"query": format!("Reason inside <think> tags. Solve {puzzle}"), "response": other}),
        json!({"system": example, "prompt": puzzle, "response": other}),
        json!({"partial_solution": puzzle, "response": other}),
        json!({"board": puzzle, "baseline": "0".repeat(81), "response": other}),
        json!({"board": puzzle, "about": json!({"response": good}).to_string(), "response": other}),
    ] {
        assert_eq!(statuses(&record, " --answer-field response"), "INVALID", "{record}");
    }
    let class = json!({"puzzle": puzzle, "answers": {"ada": other, "ben": puzzle, "cy": good}});
    assert_eq!(statuses(class, ""), "INVALID INCOMPLETE VALID");
    let with_a_full_one = format!("board,response\n{good},{good}\n{puzzle},{other}\n");
    assert_eq!(statuses(with_a_full_one, " --answer-field response"), "VALID INVALID");
    assert_eq!(statuses("time,grid\n1799012345678901,1234341221434321\n", " --size 4"), "VALID");
}

#[test]
fn a_lone_column_of_conversations_is_records_and_a_named_object_holds_its_puzzle() {
    let (puzzle, other) = (puzzle(), other_grid());
    let chat = format!(
        "[{{'role': 'user', 'content': '{puzzle}'}}, {{'role': 'ai', 'content': '{other}'}}]"
    );
    assert_eq!(statuses(format!("messages\n\"{chat}\"\n"), ""), "INVALID");
    let record = json!({"about": {"puzzle": puzzle, "solution": good_line()}, "response": other});
    assert_eq!(statuses(record, " --answer-field response --puzzle-field about"), "INVALID");
}

#[test]
fn a_record_whose_type_is_reasoning_is_no_part_of_a_message() {
    let record = |kind, answer| json!({"type": kind, "puzzle": puzzle(), "answer": answer});
    let records = json!([
        record("reasoning", wrong()),
        record("direct", "No".into()),
        record("tool", good_line())
    ]);
    for text in [json!({"results": records}), records] {
        assert_eq!(statuses(&text, ""), "INVALID MALFORMED VALID", "{text}");
    }
}

#[test]
fn such_a_record_is_known_by_its_grid_under_any_name() {
    for (list, key) in [("results", "grid"), ("results", "gpt4"), ("answers", "answer")] {
        for other in ["direct", "reasoning"] {
            let records =
                json!([{"type": "reasoning", key: wrong()}, {"type": other, key: good_line()}]);
            assert_eq!(statuses(json!({list: records}), ""), "INVALID VALID", "{list} {key}");
        }
    }
    let parts =
        json!([{"type": "reasoning", "text": wrong()}, {"type": "text", "text": good_line()}]);
    check(json!({"gpt4": parts}), "").exits(0).tells("passed over: 1, at in:1");
}

#[test]
fn an_object_saved_as_text_keeps_its_puzzle_whatever_else_it_holds() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let members = format!("'puzzle': '{puzzle}', 'solution': '{good}'");
    let rows = Vec::from_iter((0..9).map(|row| {
        let cells = puzzle[9 * row..][..9].replace('.', "0");
        format!("({})", Vec::from_iter(cells.chars().map(String::from)).join(", "))
    }));
    for about in [
        format!("{{{members}}}\n"),
        format!("{{'size': (9, 9), {members}}}"),
        format!("{{'at': datetime.date(2024, 1, 2), 1: {{'a', 'b'}}, {members}, 'x': nan}}"),
        format!("{{'task': {{'kind': <Kind.EASY: 1>, {members}}}}}"),
        format!("{{'puzzle': ({}), 'solution': '{good}'}}", rows.join(", ")),
        format!("{{{}", &members[..members.len() - 30]),
    ] {
        let row = |answer| format!("\"{about}\",{answer}\n");
        let line = |answer| format!("{}\n", json!({"about": about, "response": answer}));
        let table = format!("about,response\n{}{}", row(&other), row(&good));
        for text in [table, line(&other) + &line(&good)] {
            assert_eq!(statuses(&text, " --answer-field response"), "INVALID VALID", "{text}");
        }
    }
    let rows = String::from_iter(GOOD.lines().take(9).map(|row| format!("[{row}], // sure\n")));
    assert_eq!(statuses(json!({"response": format!("{{\"answer\": [\n{rows}]}}")}), ""), "VALID");
}

#[test]
fn an_answer_that_brings_another_puzzle_is_held_to_its_records() {
    let own = json!({"puzzle": format!("{:.<81}", &other_grid()[..45]), "solution": other_grid()});
    for options in ["", " --puzzle-field puzzle", " --answer-field solution"] {
        assert_eq!(statuses(json!({"puzzle": puzzle(), "gpt4": own}), options), "INVALID");
    }
    let list = json!({"prompt": puzzle(), "results": [own, own]});
    assert_eq!(statuses(list, " --answer-field solution"), "VALID VALID");
}
