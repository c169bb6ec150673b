//! JSON, notebooks and tables with named fields.

use serde_json::{Value, json};

use crate::support::*;

const NAMED: &str = "--answer-field prediction --puzzle-field puzzle --id-field id";

fn rows(text: &str) -> Vec<Vec<u32>> {
    let row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    text.lines().map(row).collect()
}

/// Keeps the first row of `GOOD`.
fn puzzle() -> String {
    format!("{:.<81}", &good_line()[..9])
}

/// Valid by itself, but no answer to `puzzle()`.
fn other_grid() -> String {
    good_line().chars().rev().collect()
}

fn records() -> Vec<Value> {
    let answers = [json!(good_line()), json!(other_grid()), json!("I give up")];
    let record = |(id, answer)| json!({"id": id, "puzzle": puzzle(), "prediction": answer});
    ["a", "b", "c"].into_iter().zip(answers).map(record).collect()
}

fn check(text: impl ToString, options: &str) -> Run {
    Folder::with(&[("in", text.to_string())]).run(format!("in -f csv {options}").trim())
}

fn statuses(text: impl ToString) -> String {
    check(text, "").columns("status").join(" ")
}

#[test]
fn every_way_to_save_a_table_gives_the_same_results() {
    let (all, keys) = (records(), ["id", "puzzle", "prediction"]);
    let column = |key: &str| json!({"0": all[0][key], "1": all[1][key], "2": all[2][key]});
    let list = |key: &str| Vec::from_iter(all.iter().map(|record| &record[key]));
    let data =
        Vec::from_iter(all.iter().map(|record| keys.map(|key| record[key].as_str().unwrap())));
    let csv = |delimiter| {
        String::from_iter([keys].iter().chain(&data).map(|row| row.join(delimiter) + "\r\n"))
    };
    for text in [
        format!("{}\n{}\n{}", all[0], all[1], all[2]),
        json!(all).to_string(),
        json!({"schema": {"fields": [{"name": "id"}]}, "data": all}).to_string(),
        json!({"0": all[0], "1": all[1], "2": all[2]}).to_string(),
        json!({"id": column("id"), "puzzle": column("puzzle"), "prediction": column("prediction")})
            .to_string(),
        json!({"id": list("id"), "puzzle": list("puzzle"), "prediction": list("prediction")})
            .to_string(),
        json!({"columns": keys, "index": [0, 1, 2], "data": data}).to_string(),
        csv(","),
        csv("\t"),
        format!("\u{FEFF}Run of 5.10.2026;;\r\n\r\n{}", csv(";")),
    ] {
        assert_eq!(statuses(&text), "VALID INVALID MALFORMED", "{text}");
        let named = check(&text, NAMED).exits(1).columns("id status");
        assert_eq!(named, ["a|VALID", "b|INVALID", "c|MALFORMED"], "{text}");
        let missing =
            check(&text, "--answer-field nosuch").prints("no field is called").prints("prediction");
        assert_eq!(missing.columns("status"), ["MALFORMED"], "{text}");
    }
}

#[test]
fn spread_over_lines_a_record_keeps_its_puzzle_and_the_answer_has_its_own_line() {
    let text =
        format!("{{\n\"puzzle\": \"{}\",\n\"solution\":\n{:#}}}", puzzle(), json!(rows(GOOD)));
    assert_eq!(check(text, "").columns("line status"), ["5|VALID"]);
}

#[test]
fn an_answer_is_never_taken_for_the_puzzle() {
    assert_eq!(
        statuses(json!({"prediction": puzzle(), "solution": good_line()})),
        "INCOMPLETE VALID"
    );
    let second_thoughts = json!({"a": format!("{} or rather {}", good_line(), puzzle())});
    assert_eq!(check(second_thoughts, "--answer-field a").columns("status"), ["INCOMPLETE"]);
    let corrected = json!({"a": format!("{} or rather {}", puzzle(), other_grid())});
    assert_eq!(check(corrected, "--answer-field a").columns("status"), ["VALID"]);
}

#[test]
fn a_reply_may_wrap_its_grid() {
    let replies = [
        format!("It is {}.", good_line()),
        format!("**{}**", good_line()),
        format!("```json\n{:#}\n```", json!({"grid": rows(GOOD)})),
        json!({"grid": format!("\n{GOOD}")}).to_string(),
    ];
    for reply in replies {
        let record = json!({"choices": [{"text": reply}]});
        check(record, "--answer-field choices.0.text").exits(0);
    }
}

#[test]
fn what_is_nearly_a_grid_is_malformed_and_other_data_is_nothing() {
    let grid = rows(GOOD);
    let by_key = Value::from_iter((0..9).map(|row| (row.to_string(), json!(grid[row]))));
    for near in [
        json!(grid[..8]),
        json!(grid.concat()[1..]),
        json!(good_line()[1..]),
        json!("2.15647E+80"),
        by_key,
    ] {
        assert_eq!(statuses(json!({"a": good_line(), "b": near})), "VALID MALFORMED");
    }
    let data = json!({
        "grid": grid, "index": Vec::from_iter(0..81), "tokens": Vec::from_iter(500..581),
        "cages": vec![[[0, 0], [0, 1]]; 9], "usage": {"output": 12}, "at": "2026-10-05T09:47:40",
    });
    assert_eq!(statuses(data), "VALID");
}

#[test]
fn a_notebook_counts_by_its_outputs() {
    let (start, end) = GOOD.split_at(40);
    let printed = |text| json!({"output_type": "stream", "text": [text]});
    let cell =
        json!({"cell_type": "code", "source": [BAD], "outputs": [printed(start), printed(end)]});
    assert_eq!(statuses(format!("{:#}", json!({"cells": [cell], "nbformat": 4}))), "VALID");
}

#[test]
fn what_only_starts_like_json_is_still_read() {
    let each = |shape: &str| String::from_iter(GOOD.lines().map(|row| shape.replace('R', row)));
    for text in [
        each("[R]\n"),
        format!("[{}]", each("[R]\n").replace(',', " ")),
        format!("{{'grid': [\n{}]}}", each("[R],\n")),
        format!("{{\n{}}};", each("{R},\n")),
        format!("{{\"answer\": [ // mine\n{}]}}", each("[R],\n")),
        format!("{{\"answer\": [\n{}],}}", each("[R],\n")),
        format!("answer,{}", good_line()),
        format!("answer,{}", GOOD.trim().replace('\n', ",")),
        format!("Ada,Answer\n{}", GOOD.replace(',', "").replace('\n', ",\n")),
        format!("{{\"name\": \"Ada\"}}\n[{}]", each("[R]\n").replace(',', " ")),
        format!("[INFO] solved\n{GOOD}"),
        format!("Name,Answer\nAda,below\n{GOOD}"),
    ] {
        assert_eq!(statuses(&text), "VALID", "{text}");
    }
}

#[test]
fn damage_is_told_and_stops_nothing() {
    let line = records()[0].to_string();
    let lines = [&line[9..], &line, &line[..150], &line].join("\n");
    let array = format!("[{line},{line},{}", &line[..150]);
    let csv = format!(
        "id,puzzle,prediction\na,{0},\"oh\nb,{0},{1}\nc,{0},\"{1}\"",
        puzzle(),
        good_line()
    );
    for options in ["", NAMED] {
        let found = |text: &str| check(text, options).columns("line status").join(" ");
        assert_eq!(found(&lines), "1|MALFORMED 2|VALID 3|MALFORMED 4|VALID");
        assert_eq!(found(&array), "1|VALID 1|VALID 1|MALFORMED");
        assert_eq!(found(&csv), "2|MALFORMED 3|VALID 4|VALID");
    }
}

#[test]
fn a_long_list_is_read_in_pieces_with_the_same_results() {
    let mut all = vec![json!({"id": "x"}); 10];
    all.extend(records().into_iter().cycle().take(6000));
    let text = json!({"results": all, "z": 1});
    let folder = Folder::with(&[("in", text.to_string())]);
    folder.run("in -f summary").prints("2000 valid, 2000 invalid, 0 incomplete, 2010 malformed");
    let piped = folder.shell(&format!("cat in | sudoku-check - -f summary {NAMED}"));
    piped.prints("2000 valid, 2000 invalid, 0 incomplete, 2010 malformed");
}

#[test]
fn depth_and_a_field_have_limits() {
    let text = format!("{{\"a\": \"{}\"}}\n{}", "a".repeat(17 << 20), records()[0]);
    assert_eq!(statuses(text), "UNREADABLE VALID");
    check("{\"a\":".repeat(100), "").exits(2).prints("limit of 64 levels");
}

#[test]
fn ids_come_last_and_stay_text() {
    let folder = Folder::with(&[
        ("a.json", json!({"id": "=1+1", "grid": good_line()}).to_string()),
        ("b.txt", format!("{}\n", good_line()).repeat(2000)),
    ]);
    let ids = folder.run("a.json b.txt -f csv --id-field id").prints("message,id\n").columns("id");
    assert_eq!((&*ids[0], &*ids[2000]), ("'=1+1", ""));
    folder.run("a.json -f jsonl --id-field id").prints("\"message\":null,\"id\":\"=1+1\"}\n");
    folder.run("a.json -f csv").prints("message\n");
}

#[test]
fn several_answers_are_remarked_on_once() {
    let text = format!("solution,prediction\n{0},{0}\n{0},{0}\n", good_line());
    let remark =
        "records with several answers: 2, the first at in:2; choose one with --answer-field";
    check(&text, "").tells(remark);
    assert_eq!(check(&text, "--answer-field prediction").stderr, "");
}

#[test]
fn a_student_and_a_library_user_may_send_json() {
    let text = format!("{:#}", json!({"name": "Ada", "answer": rows(GOOD)}));
    assert!(sudoku_check::read(text.as_bytes(), Default::default())[0].grid().is_ok());
    let folder = Folder::with(&[
        ("class/ada/answer.json", &*text),
        ("class/bob/a.txt", GOOD),
        ("p.txt", PUZZLE),
    ]);
    assert_eq!(folder.run("grade class -p p.txt -f csv").columns("status"), ["VALID", "VALID"]);
}

fn named_statuses(text: impl ToString, options: &str) -> String {
    check(text, options).columns("status").join(" ")
}

#[test]
fn each_of_a_list_counts_but_named_grids_are_refused() {
    let (good, wrong) = (rows(GOOD), rows(&one_wrong()));
    let of = |answer: Value| check(json!({"id": 1, "answer": answer}), "--answer-field answer");
    let both = json!({"ann": wrong, "bob": good});
    let message = "holds several named grids; name one of them, such as \"\"ann\"\"";
    for answer in [both.clone(), json!([both]), json!({"class": both})] {
        assert_eq!(of(answer).prints(message).columns("status"), ["MALFORMED"]);
    }
    assert_eq!(of(json!([wrong, good])).columns("status"), ["INVALID", "VALID"]);
    assert_eq!(of(json!({"grid": good, "note": "easy"})).columns("status"), ["VALID"]);
    assert_eq!(named_statuses(json!({"answer": both}), "--answer-field answer.ann"), "INVALID");
}

#[test]
fn a_field_at_the_top_hides_no_records_under_it() {
    let class = json!([{"answer": one_wrong()}, {"answer": null}, {"answer": GOOD}]);
    for (file, wanted) in [
        (json!({"answer": GOOD, "class": class}), "VALID INVALID MALFORMED VALID"),
        (json!({"answer": class}), "INVALID MALFORMED VALID"),
        (json!({"answer": GOOD, "survey": {"answer": "yes"}}), "VALID"),
    ] {
        assert_eq!(named_statuses(file, "--answer-field answer"), wanted);
    }
    let own_puzzle = json!({"puzzle": ".".repeat(81), "answer": other_grid()});
    let file = json!({"puzzle": puzzle(), "class": [own_puzzle]});
    assert_eq!(named_statuses(file, "--puzzle-field puzzle"), "VALID");
}

#[test]
fn columns_of_grids_that_are_lists_of_lines_are_a_table() {
    let lines = |grid: &str| json!(Vec::from_iter(grid.lines()));
    let (good, wrong) = (lines(GOOD), lines(&one_wrong()));
    let file = json!({"id": {"0": "a", "1": "b"}, "answer": {"0": wrong, "1": good}});
    assert_eq!(named_statuses(file, "--answer-field answer"), "INVALID VALID");
}

#[test]
fn a_third_grid_beside_puzzle_and_solution_is_remarked_on() {
    let pair = format!("{},{}", puzzle(), good_line());
    let text = format!("puzzle,solution,gpt4\n{pair},I give up\n{pair},{}\n", other_grid());
    let run = check(text, "").tells("records with several answers: 2");
    assert_eq!(run.columns("status"), ["VALID", "MALFORMED", "VALID", "INVALID"]);
    assert_eq!(check(format!("puzzle,solution,clues\n{pair},9\n"), "").stderr, "");
    assert_eq!(statuses(format!("puzzle,solution\n{},\"{GOOD}\"\n", puzzle())), "VALID");
}

#[test]
fn joined_tables_may_order_their_columns_differently() {
    let (good, other) = (good_line(), other_grid());
    let text = format!(
        "puzzle,key,answer\n{0},{good},{good}\npuzzle,answer,key\n{0},{other},{good}\n",
        puzzle()
    );
    assert_eq!(
        named_statuses(text, "--answer-field answer --puzzle-field puzzle"),
        "VALID INVALID"
    );
}

#[test]
fn two_puzzle_fields_of_one_name_are_malformed() {
    let (empty, puzzle, other) = (".".repeat(81), puzzle(), other_grid());
    for text in [
        format!("puzzle,puzzle,answer\n{empty},{puzzle},{other}\n"),
        format!(r#"{{"puzzle": "{empty}", "puzzle": "{puzzle}", "answer": "{other}"}}"#),
    ] {
        check(text, "--answer-field answer --puzzle-field puzzle")
            .prints("several fields are called");
    }
}

#[test]
fn a_grid_that_a_reply_strikes_out_is_not_its_last() {
    let reply = json!({"answer": format!("{}\n<del>{GOOD}</del>", one_wrong())});
    assert_eq!(named_statuses(reply, "--answer-field answer"), "INVALID");
}

#[test]
fn a_notebook_shows_html_tables_and_json() {
    let cells = |row: &str| format!("<tr><td class='c1'>{}\n", row.replace(',', "<td class='c2'>"));
    let table = format!("<table id='T_1'>{}</table>", String::from_iter(GOOD.lines().map(cells)));
    let output = |form: &str, shown| json!({"data": {"text/plain": "<object>", form: shown}});
    let outputs =
        [output("text/html", json!(table)), output("application/json", json!(rows(&one_wrong())))];
    let notebook = json!({"cells": [{"cell_type": "code", "outputs": outputs}], "nbformat": 4});
    assert_eq!(statuses(notebook), "VALID INVALID");
}

#[test]
fn a_record_that_is_cut_off_takes_no_later_ones_with_it() {
    let record = json!({"grid": rows(GOOD)}).to_string();
    let cut = &record[..record.rfind(',').unwrap() + 1];
    let text = format!("[{record},\n{cut}\n{record},\n{record},\n{record}]\n");
    for options in ["", "--answer-field grid"] {
        assert!(named_statuses(&text, options).starts_with("VALID MALFORMED VALID VALID VALID"));
    }
}

#[test]
fn answers_within_answers_do_not_each_double_the_work() {
    let nested = (0..30).fold(json!(good_line()), |inner, _| json!({"answer": [inner]}));
    assert_eq!(statuses(nested), "VALID");
}

#[test]
fn a_reply_is_read_after_a_great_many_spaces() {
    let reply = json!({"answer": format!("{}It is {}.", " ".repeat(900_000), good_line())});
    assert_eq!(named_statuses(reply, "--answer-field answer"), "VALID");
}

#[test]
fn rows_that_each_leave_a_quote_open_do_not_each_run_to_the_end() {
    let text = format!("id,answer\n{}c,{}\n", "a\",\"b\n".repeat(50_000), good_line());
    let wanted = "MALFORMED ".repeat(50_000) + "VALID";
    assert!(named_statuses(text, "--answer-field answer") == wanted);
}

#[test]
fn a_puzzle_is_never_passed_over_for_the_way_its_blanks_are_written() {
    let answer = other_grid();
    let records = |puzzle: &str| {
        [
            format!("{puzzle},{answer}\n"),
            format!("puzzle,solution\n\"{puzzle}\",{answer}\n"),
            json!({"puzzle": puzzle, "solution": answer}).to_string(),
        ]
    };
    for text in records(&puzzle().replace('.', "-")) {
        assert_eq!(statuses(&text), "INVALID", "{text}");
    }
    let hyphens = puzzle().replace('.', "-");
    for text in [&hyphens[..80], &format!("{hyphens}-")].into_iter().flat_map(records) {
        check(text, "").exits(1).prints("expected 81");
    }
    let with_id = "student,answer\n2027-001-234,1234341221434321\n";
    assert_eq!(check(with_id, "--size 4").columns("status"), ["VALID"]);
    let clue = |(at, digit): (usize, char)| if at % 5 < 3 { '.' } else { digit };
    let scattered = String::from_iter(good_line().char_indices().map(clue));
    for text in [" ", "o", "·", "#"].iter().flat_map(|mark| records(&scattered.replace('.', mark)))
    {
        check(text, "").exits(1).prints("seems to stand for a blank");
    }
    let spaced = |grid: &str| String::from_iter(grid.chars().map(|cell| format!("{cell} ")));
    let minus_ones = spaced(&puzzle()).replace('.', "-1");
    assert_eq!(statuses(format!("0,{minus_ones},{}", spaced(&answer))), "MALFORMED");
}

#[test]
fn an_answer_is_held_to_the_puzzle_that_is_its_key_or_that_is_printed_before_it() {
    let (puzzle, other_puzzle) = (puzzle(), format!("{:.<81}", &other_grid()[..10]));
    let (good, other) = (good_line(), other_grid());
    assert_eq!(
        statuses(format!(r#"{{"{puzzle}": "{good}", "{other_puzzle}": "{good}"}}"#)),
        "VALID INVALID"
    );
    assert_eq!(
        statuses(format!("[('{puzzle}', '{good}'), ('{other_puzzle}', '{other}')]")),
        "VALID VALID"
    );
    assert_eq!(
        statuses(format!("[('{puzzle}', '{other}'), ('{other_puzzle}', '{good}')]")),
        "INVALID INVALID"
    );
}

#[test]
fn one_failure_does_not_spoil_the_other_pairs_on_its_line() {
    let (puzzle, good, other) = (puzzle(), good_line(), other_grid());
    let (second, unfinished) = (format!("{:.<81}", &other[..30]), format!("{}.", &other[..80]));
    for (line, wanted) in [
        (format!("{second} {unfinished} {puzzle} {good}"), "INCOMPLETE VALID"),
        (format!("{puzzle} {good} {second} None"), "VALID INCOMPLETE"),
        (format!("{second} None {puzzle} {good}"), "INCOMPLETE VALID"),
        // The second is no puzzle, but a poor answer to the first.
        (format!("{second} {:.<81} {other}", &good[..40]), "INVALID VALID"),
    ] {
        assert_eq!(statuses(&line), wanted, "{line}");
    }
}

#[test]
fn a_record_or_a_comment_that_gets_no_result_is_counted() {
    let solved = json!({"solution": good_line()});
    for text in [
        format!("{solved}\n{{\"error\": \"timeout\"}}\n{solved}\n"),
        format!("{0}\nnull\n{0}\n", json!(rows(GOOD))),
        format!("[{solved},\n{{\"result\": \"timeout\"}}]"),
        format!("\n{{\"error\": \"timeout\"}}\n{solved}\n"),
        format!("\nno solution\n{solved}\n"),
        format!("\nno solution\npuzzle,solution\n{},{}\n", puzzle(), good_line()),
        format!("{}\n## Final: {}\n# done\n", good_line(), other_grid()),
    ] {
        check(text, "").exits(0).tells("passed over: 1, at in:2");
    }
    for text in [
        format!("[{solved},\n{{\"solution\": null}}]"),
        format!("[\"{}\",\nnull]", good_line()),
        format!("{{\"{}\": \"{}\",\n\"{:0<81}\": null}}", puzzle(), good_line(), 12),
    ] {
        assert_eq!(check(text, "").columns("line status"), ["1|VALID", "2|MALFORMED"]);
    }
    let remarks = json!({"grid": good_line(), "solution": true, "meta": {"solution": "search"}, "checks": [{"error": null}]});
    let chat = json!([{"role": "user", "text": "Go"}, {"role": "model", "text": good_line()}]);
    for harmless in [remarks, chat] {
        assert_eq!(check(harmless, "").exits(0).stderr, "");
    }
}

#[test]
fn a_reply_may_give_its_final_answer_as_a_heading() {
    let reply = format!("{GOOD}\n#### {}", one_wrong().replace([',', '\r', '\n'], ""));
    let run = check(json!({"response": reply}), "--answer-field response");
    assert_eq!(run.columns("status"), ["INVALID"]);
    let echo = format!("### The input: {}\n{GOOD}", puzzle().replace('.', "0"));
    assert_eq!(statuses(json!({"response": echo})), "VALID");
}

#[test]
fn a_line_that_lacks_its_puzzle_or_its_solution_is_malformed_with_or_without_a_header() {
    let (puzzle, good) = (puzzle(), good_line());
    let pair = format!("{puzzle},{good}\n");
    let lacking = format!(",{good}\n{puzzle},\n{puzzle},no solution\nerror,{good}\n");
    for pairs in [1, 4_000] {
        let text = [&*lacking, &pair.repeat(pairs), &lacking, &pair].concat();
        let wanted = ["MALFORMED ".repeat(4), "VALID ".repeat(pairs), "MALFORMED ".repeat(4)];
        for text in [format!("puzzle,solution\n{text}"), text.replace(',', " "), text] {
            assert!(statuses(&text) == wanted.concat() + "VALID", "{}", &text[..400]);
        }
    }
    let run = check(pair + &lacking, "").prints("line 2: the field \"\"puzzle\"\" holds no puzzle");
    run.prints("line 3: the field \"\"solution\"\" holds no grid");
    assert_eq!(statuses(format!("{good},\n{puzzle},\n")), "VALID INCOMPLETE");
}
