//! Ways to write a grid in plain text, and damage that must not pass in silence.

use crate::support::*;

fn rows(text: &str, write: impl Fn(usize, Vec<&str>) -> String) -> String {
    text.lines().enumerate().map(|(at, row)| write(at, row.split(',').collect()) + "\n").collect()
}

fn each_cell(text: &str, separator: &str, write: impl Fn(&str) -> String) -> String {
    rows(text, |_, cells| Vec::from_iter(cells.into_iter().map(&write)).join(separator))
}

fn check(text: &str, options: &str) -> Run {
    Folder::with(&[("in.txt", text)]).run(format!("in.txt -f csv {options}").trim())
}

fn statuses(text: &str) -> String {
    check(text, "").columns("status").join(" ")
}

fn layouts_of(grid: &str) -> Vec<String> {
    let letter = |at: usize| char::from(b'A' + at as u8);
    let indexed = rows(grid, |at, cells| format!("{at}  {}", cells.join("  ")));
    let lettered = rows(grid, |at, cells| format!("{} | {}", letter(at), cells.join(" ")));
    let numbers = Vec::from_iter((0..81).map(|number: u8| number.to_string())).join(",");
    vec![
        rows(grid, |at, cells| format!("Row {}: {}", at + 1, cells.concat())),
        rows(grid, |at, cells| format!("{}. {}", at + 1, cells.join(" "))),
        format!("   0  1  2  3  4  5  6  7  8\n{indexed}"),
        format!("    1 2 3 4 5 6 7 8 9\n{lettered}"),
        format!(",{numbers}\n0,{}\n", grid.trim().replace('\n', ",")),
        each_cell(grid, " ", |cell| format!("\x1B[1;3{cell}m{cell}\x1B[0m")),
        each_cell(grid, ", ", |cell| format!("np.int64({cell})")),
        each_cell(grid, " ", |cell| format!("*{cell}*")),
        each_cell(grid, " ", |cell| format!(".{cell}")),
        each_cell(grid, "-", str::to_owned),
        each_cell(grid, "\n", str::to_owned),
        rows(grid, |_, cells| format!("{} \\\\ \\hline", cells.join(" & "))),
        rows(grid, |_, cells| format!("# {} #", cells.join(" "))),
        rows(grid, |_, cells| format!("{}<br>", cells.join(" "))),
        format!("My answer:\n{} Thanks", grid.trim().replace(',', " ")),
    ]
}

#[test]
fn each_layout_gives_the_verdict_of_the_base_form() {
    for (grid, wanted) in [(GOOD, "VALID|||"), (&one_wrong(), "INVALID|0|1|0")] {
        let grid = String::from_iter(grid.lines().take(9).map(|row| format!("{row}\n")));
        for text in layouts_of(&grid) {
            assert_eq!(check(&text, "").columns("status rows cols blocks"), [wanted], "{text}");
        }
    }
}

#[test]
fn grids_side_by_side_each_get_a_result() {
    let wrong = one_wrong();
    let pairs = GOOD.lines().zip(wrong.lines());
    let text = String::from_iter(pairs.map(|(left, right)| format!("{left}     {right}\n")));
    assert_eq!(statuses(&text.replace(',', " ")), "VALID INVALID");
}

#[test]
fn blanks_may_be_none_or_the_spaces_of_a_drawing() {
    let spaced = |cells: &[&str]| cells.join(" ").replace('5', " ");
    let boxed = rows(GOOD, |_, cells| {
        format!("| {} |", Vec::from_iter(cells.chunks(3).map(spaced)).join(" | "))
    });
    let barred = rows(GOOD, |_, cells| format!("| {} |", cells.join(" | ").replace('5', " ")));
    for text in [boxed, barred, GOOD.replace('5', "None")] {
        assert_eq!(statuses(&text), "INCOMPLETE", "{text}");
    }
}

#[test]
fn an_unread_answer_beside_the_key_is_malformed() {
    let unknown = each_cell(GOOD, "", |cell| format!("<c>{cell}</c>"));
    assert_eq!(statuses(&format!("Key\n{GOOD}\nMine\n{unknown}")), "VALID MALFORMED");
    assert_eq!(statuses(&format!("{unknown}\n{GOOD}")), "MALFORMED VALID");
    let comment = rows(GOOD, |_, cells| format!("# {}", cells.join(" ")));
    assert_eq!(statuses(&format!("{comment}{GOOD}")), "VALID");
}

#[test]
fn among_one_line_grids_a_piece_of_one_is_malformed_and_a_ruled_line_is_not() {
    let (line, rule) = (good_line(), "*".repeat(81));
    let piece = &line[..20];
    let text = format!("{piece}\n{line}\n{rule}\n{line}\n{piece}\n");
    assert_eq!(statuses(&text), "MALFORMED VALID VALID MALFORMED");
}

#[test]
fn a_lost_row_never_makes_a_later_grid_invalid() {
    let good = String::from_iter(GOOD.lines().take(9).map(|row| format!("{row}\n")));
    let short = good.replacen("1,4,2,5,9,3,8,6,7\n", "", 1);
    assert_eq!(statuses(&format!("{good}{good}{short}{good}")), "VALID VALID MALFORMED VALID");
    assert_eq!(statuses(&format!("{short}\n{good}")), "MALFORMED VALID");
    let last_bands = &good[3 * 18..];
    assert_eq!(statuses(&format!("{last_bands}{good}{good}")), "MALFORMED");
}

#[test]
fn copies_of_one_grid_are_never_invalid_however_far_they_are_shifted() {
    let packed = String::from_iter(GOOD.lines().take(9).map(|row| row.replace(',', "") + "\n"));
    let text = format!("{}{}", &packed[10..], packed.repeat(2_100));
    let found = statuses(&text);
    assert!(found.starts_with("MALFORMED") && !found.contains("INVALID"), "{found}");
}

#[test]
fn a_row_that_is_left_of_a_sentence_must_be_full_and_free_of_repeats() {
    let (good, wrong) = (good_rows(), one_wrong().replace(',', " "));
    assert_eq!(statuses(&format!("Mine: {good}")), "VALID");
    assert_eq!(statuses(&format!("Mine: {wrong}")), "MALFORMED");
    assert_eq!(
        statuses(&format!("Student ID: 202312345\n{}", good[18..].replace(' ', ""))),
        "MALFORMED"
    );
    // A bracket or a comment's mark shows where the row ends.
    assert_eq!(statuses(&wrong.replacen('\n', " // top\n", 1)), "INVALID");
    assert_eq!(statuses(&format!("board = [{}", wrong.replacen('\n', "]\n", 1))), "INVALID");
}

#[test]
fn another_size_and_a_cut_off_start_are_malformed_beside_good_grids() {
    let (good, line) = (good_rows(), good_line());
    for small in
        ["1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", "1234\n3412\n2143\n4321", "1234341221434321"]
    {
        assert_eq!(statuses(&format!("{good}\n{small}\n\n{good}")), "VALID MALFORMED VALID");
    }
    assert_eq!(statuses(&format!("{good}\n2 1 5")), "VALID MALFORMED");
    assert_eq!(statuses(&format!("{good}{}", &good[..4 * 18])), "VALID MALFORMED");
    assert_eq!(statuses(&format!("{line}\n{}", &line[..12])), "VALID MALFORMED");
}

#[test]
fn every_line_of_other_text_is_counted() {
    let (rows, line) = (good_rows(), good_line());
    for (text, wanted) in [
        (format!("{rows}No solution\n{rows}No solution\n"), "2, the first at in.txt:10"),
        (format!("No solution\n{rows}No solution\n{rows}"), "2, the first at in.txt:1"),
        (format!("{line}\nNo solution\n{line}\nNo solution\n"), "2, the first at in.txt:2"),
        (format!("No solution\n{line}\nNo solution\n"), "2, the first at in.txt:1"),
        (format!("{rows}No solution\n"), "1, at in.txt:10"),
        (format!("{rows}No solution\n").repeat(3_000), "3000, the first at in.txt:10"),
    ] {
        check(&text, "").exits(0).tells(&format!("passed over: {wanted}\n"));
    }
    assert_eq!(check(&format!("# Grid 1\n{rows}VALID\n-----\n\n{rows}"), "").exits(0).stderr, "");
}

fn sixteen(symbols: &str) -> String {
    let cell = |row: usize, column: usize| &symbols[(row * 4 + row / 4 + column) % 16..][..1];
    (0..16).map(|row| String::from_iter((0..16).map(|column| cell(row, column))) + "\n").collect()
}

#[test]
fn letters_are_read_where_the_symbols_settle_their_meaning() {
    let status = |text: &str, options| check(text, options).columns("status").join(" ");
    for symbols in ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"] {
        assert_eq!(status(&sixteen(symbols), "--size 16"), "VALID", "{symbols}");
    }
    assert_eq!(status(&sixteen("123456789ABCDEF."), "--size 16"), "MALFORMED");
    assert_eq!(status(&sixteen("123456789ABCDEF."), "--symbols 123456789abcdefg"), "INCOMPLETE");
}

#[test]
fn symbols_hold_for_the_puzzle_and_for_grading_and_must_fit_the_size() {
    let folder = Folder::with(&[
        ("p.txt", "W...\n....\n....\n...W\n"),
        ("class/ada.txt", "word\nrdwo\nowdr\ndrow\n"),
        ("class/ben.txt", "owrd\nrdow\nwodr\ndrwo\n"),
    ]);
    let checked = folder.run("class -p p.txt --symbols WORD -f csv");
    assert_eq!(checked.columns("status other"), ["VALID|", "INVALID|GIVEN [0][0] GIVEN [3][3]"]);
    let graded = folder.run("grade class -p p.txt --symbols WORD -f csv");
    assert_eq!(graded.columns("student status"), ["ada|VALID", "ben|INVALID"]);
    folder.run("class --symbols WORD --size 9").exits(2).tells("names 4 symbols");
    folder.run("class --symbols NOON").exits(2).tells("different");
}

fn good_rows() -> String {
    String::from_iter(GOOD.lines().take(9).map(|row| row.replace(',', " ") + "\n"))
}

#[test]
fn a_second_row_on_the_line_is_never_taken_for_a_remark() {
    let (good, wrong) = (good_rows(), one_wrong().replace(',', " "));
    for (label, between) in [("Row N: ", " -> "), ("", " vs "), ("", " : "), ("[log] ", " -> ")] {
        let pairs = good.lines().zip(wrong.lines()).zip(1..).map(|((left, right), number)| {
            format!("{}{left}{between}{right}\n", label.replace('N', &number.to_string()))
        });
        assert_eq!(statuses(&String::from_iter(pairs)), "VALID INVALID");
    }
    for remark in ["7?", "no wait, 1 4 2 5 9 3 8 7 6", "(or 142593876)"] {
        let text = good.replace("8 6 7\n", &format!("8 6 7 {remark}\n"));
        assert_eq!(statuses(&text), "MALFORMED", "{text}");
    }
}

#[test]
fn words_neither_hide_a_tenth_row_nor_supply_a_ninth() {
    let good = good_rows();
    let (first, eight) = good.split_at(18);
    for text in [
        format!("Solution: {first}{good}"),
        format!("{good}{} dtype=int32)", first.trim()),
        format!("{eight}Each row contains 1, 2, 3, 4, 5, 6, 7, 8, 9."),
        format!("{eight}Row sums: 45 45 45 45 45 45 45 45 45"),
        format!("Student ID: 202312345\n\n{}", eight.replace(' ', "")),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|---|\n{eight}"),
        format!("{}\n\n{}", &good[..5 * 18], &good[5 * 18..]),
    ] {
        assert_eq!(statuses(&text), "MALFORMED", "{text}");
    }
}

#[test]
fn labels_count_only_if_they_name_rows_and_never_stand_in_for_a_lost_column() {
    let labelled = |label: &str, columns: usize| {
        rows(&good_rows().replace(' ', ","), |at, cells| {
            label.replace('N', &(at + 1).to_string()) + &cells[..columns].join(" ")
        })
    };
    for label in ["**Row N:** ", "Zeile N: ", "board[N] = ", "N. ", "- "] {
        assert_eq!(statuses(&labelled(label, 9)), "VALID", "{label}");
    }
    for (label, columns) in [("Box N: ", 9), ("Column N ", 9), ("N. ", 8), ("board[N] = ", 8)] {
        assert_eq!(statuses(&labelled(label, columns)), "MALFORMED", "{label}");
    }
}

#[test]
fn a_full_stop_after_a_packed_grid_is_no_blank() {
    assert_eq!(statuses(&format!("The answer is {}.", good_line())), "VALID");
    assert_eq!(statuses(&format!("The answer is {}.", &good_line()[..80])), "MALFORMED");
}

/// Every third cell is given.
fn sparse_rows(separator: &str, blank: &str) -> Vec<String> {
    let row = |(down, row): (usize, &str)| {
        let cells = row.split(',').take(9).enumerate();
        let cells = cells.map(|(at, cell)| if (down + at) % 3 == 0 { cell } else { blank });
        Vec::from_iter(cells).join(separator)
    };
    GOOD.lines().take(9).enumerate().map(row).collect()
}

#[test]
fn a_piece_of_a_sparse_grid_is_neither_dropped_nor_judged() {
    let (in_csv, good) = (sparse_rows(",", ""), good_rows());
    let in_bars = Vec::from_iter(sparse_rows(" | ", " ").iter().map(|row| format!("| {row} |")));
    for (rows, count) in [(&in_csv, 2), (&in_csv, 4), (&in_bars, 3), (&sparse_rows(" ", " "), 9)] {
        let text = format!("{good}\n{}\n", rows[..count].join("\n"));
        assert_eq!(statuses(&text), "VALID MALFORMED", "{text}");
    }
    let doubled = [&in_csv[..3], &in_csv[2..]].concat();
    assert_eq!(statuses(&doubled.join("\n")), "MALFORMED");
    let with_an_empty_row = [&doubled[..5], &[",".repeat(8)], &doubled[6..]].concat();
    assert_eq!(statuses(&with_an_empty_row.join("\n")), "MALFORMED");
}

#[test]
fn small_and_large_grids_are_not_taken_for_other_things() {
    let small = ["1,2,3,4", "3,4,1,2", "2,1,4,3", "4,3,2,1"];
    let across = |count, gap| small.map(|row| vec![row; count].join(gap) + "\n").concat();
    let in_markdown = small.map(|row| format!("| {row},10, ,{row},10 |\n").replace(',', " | "));
    for (text, wanted) in [
        (across(3, ",,,"), "VALID VALID VALID"),
        (across(4, ",,"), "VALID VALID VALID VALID"),
        (across(4, "     ").replace(',', " "), "VALID VALID VALID VALID"),
        (in_markdown.concat(), "VALID VALID"),
        ("|     | 1   |\n| 1   | 2 3 |\n|   1 | 4 2 |\n|   2 |   1 |\n".into(), "INCOMPLETE"),
        (small.join("\n") + "\n0.006954127\nTime: 0.0023851394653320312\n", "VALID"),
    ] {
        assert_eq!(check(&text, "--size 4").columns("status").join(" "), wanted, "{text}");
    }
    let row = |down: usize| (0..16).map(move |at| (4 * (down % 4) + down / 4 + at) % 16 + 1);
    let lists = (0..16).map(|down| format!("{:?}\n", Vec::from_iter(row(down))));
    assert_eq!(check(&String::from_iter(lists), "--size auto").columns("status"), ["VALID"]);
}

#[test]
fn what_stands_between_grids_condemns_none_and_hides_none() {
    let rows = Vec::from_iter(GOOD.lines());
    let without_its_top = format!("{0}\n{1}\n{0}\n{GOOD}", ",".repeat(8), rows[1..].join("\n"));
    assert_eq!(statuses(&without_its_top), "MALFORMED VALID");
    let packed = GOOD.replace(',', "");
    assert_eq!(statuses(&format!("Grid 1\n{packed}Grid 2\n{}\n", &packed[..9])), "VALID MALFORMED");
    let interrupted = format!("{GOOD}{}warning: slow\n{}{GOOD}{GOOD}", &GOOD[..72], &GOOD[72..]);
    assert_eq!(statuses(&interrupted), "VALID MALFORMED VALID VALID");
    let backwards = String::from_iter(rows.iter().rev().map(|row| format!("{row}\n")));
    let torn = [GOOD, &backwards].map(|grid| format!("{}working\n{}\n", &grid[..54], &grid[54..]));
    assert!(statuses(&torn.concat().repeat(2)).split(' ').all(|status| status == "MALFORMED"));

    let small = ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"];
    let pair = small.map(|row| format!("{row}      {row}\n")).concat();
    for (text, options, wanted) in [
        (small.join("\n") + "\n0.12345678901234\n1.23456789123456\n", "--size 4", "VALID"),
        (format!("{packed}Steps: 1234\n\nSudoku 2024\n{GOOD}"), "--size auto", "VALID VALID"),
        (format!("{pair}\n{pair}"), "--size auto", "MALFORMED"),
    ] {
        assert_eq!(check(&text, options).columns("status").join(" "), wanted, "{text}");
    }
}
