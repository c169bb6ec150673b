//! Variant rules, from a puzzle file to a mark.

use crate::support::*;

const SAMPLER: &str = include_str!("../../fixtures/variants/sampler.toml");
const FOUR: &str = "1234\n3412\n2143\n4321\n";

/// `GOOD` with each number replaced by the next, which keeps every row, column and block.
fn shifted() -> String {
    GOOD.chars().map(|c| c.to_digit(10).map_or(c, |it| char::from(b'1' + it as u8 % 9))).collect()
}

#[test]
fn each_rule_says_what_is_wrong_where() {
    for (rule, grid, wanted) in [
        (
            "thermos = ['r1c1 r1c2', 'r1c1 r2c1-r3c1']",
            FOUR,
            "THERMO [0][0]: must rise from its bulb, but 3 comes before 2",
        ),
        (
            "thermos = 'r1c1-r1c3'",
            "2.3.\n....\n....\n....",
            "THERMO [0][0]: must rise from its bulb, but no way to fill the blanks allows that",
        ),
        (
            "arrows = 'r1c4 r2c4 r2c3'",
            FOUR,
            "ARROW [0][3]: must add up to its circle, but it makes 3, not 4",
        ),
        ("arrows = 'r1c1 r1c2 = r2 r3c1'", FOUR, ""),
        (
            "renbans = 'r1c2 r2c2 r2c3 r1c2'",
            FOUR,
            "RENBAN [0][1]: must hold a run of numbers with no gap or repeat, but it has 2, 4 and 1",
        ),
        (
            "whispers = 'r1c1 r2c1 r3c2 r3c1 r1c1'",
            FOUR,
            "WHISPER [0][0]: must change by 2 or more at each step, but 1 is next to 2",
        ),
        ("palindromes = 'r1c1 r2c2 r2c3'", FOUR, ""),
        (
            "between_lines = 'r1c4-r1c1 r2c1'",
            FOUR,
            "BETWEEN [0][3]: must stay between the numbers at its ends, but 3 is not between 4 and 3",
        ),
        (
            "region_sum_lines = 'r1c1-r1c3 r2c2'",
            FOUR,
            "REGIONSUM [0][0]: must have the same sum in each box that it passes through, but the sums are 3, 3 and 4",
        ),
        (
            "black_dots = 'r1c2 r1c3'",
            FOUR,
            "KROPKI [0][1]: it and [0][2] must be in a ratio of 1 to 2 at their black dot, but the numbers are 2 and 3",
        ),
        ("maximums = 'r2c1 r2c2'\nminimums = 'r1c1'", FOUR, ""),
        (
            "maximums = 'r2c1'",
            FOUR,
            "MINMAX [1][0]: must be greater than its neighbours, but 3 is next to 4",
        ),
        (
            "antiknight = true",
            "1...\n..1.\n....\n....",
            "KNIGHT [0][0]: it and [1][2] must differ, being a knight's move apart, but both are 1",
        ),
        (
            "disjoint_groups = true",
            "1...\n....\n..1.\n....",
            "DISJOINT [0][0]: must not repeat a number, but 1 repeats",
        ),
        ("nonconsecutive = true\nblack_dots = 'r1c1 r1c2'", "12..\n....\n....\n....", ""),
        (
            "anticonsecutive = true\nblack_dots = 'r1c1 r1c2'",
            "12..\n....\n....\n....",
            "CONSECUTIVE [0][0]: it and [0][1] must not differ by 1, but the numbers are 1 and 2",
        ),
        ("all_black_dots_given = true\nblack_dots = 'r4c1 r4c2 = 3'", "24..\n....\n....\n....", ""),
        (
            "all_xv_given = true\nwhite_dots = 'r1c1 r1c2'",
            "23..\n....\n....\n....",
            "XV [0][0]: it and [0][1] must not add up to 5 or 10 without a V or an X, but the numbers are 2 and 3",
        ),
        ("pencil_marks = 'r1c1 = 2 3'", FOUR, "GIVEN [0][0]: must be 2 or 3, but it is 1"),
        ("quads = 'r1c2 = 2 2'", FOUR, "QUAD [0][1]: must hold 2 and 2, but it has 2, 3, 4 and 1"),
        ("little_killers = 'r1c1 down-right = 10'\nsandwiches = ['r1 = 5', 'r2 = 0']", FOUR, ""),
        ("x_sums = 'r2 right = 4'", FOUR, "XSUM [1][3]: must be 4, but with 2 nearest, it is 3"),
        (
            "skyscrapers = ['c1 top = 3', 'c1 bottom = 2']",
            FOUR,
            "SKYSCRAPER [3][0]: must see 2, but it sees 1",
        ),
        (
            "whispers = 'r1c1 r2c2 r3c2 r1c1'",
            ".....2...4......",
            "WHISPER [0][0]: must change by 2 or more at each step, but no way to fill the blanks allows that",
        ),
        (
            "sandwiches = 'r1 = 2'",
            "4.31............",
            "SANDWICH [0][0]: must have 2 between the 1 and the 4, but no way to fill the blanks allows that",
        ),
        ("boxes = false", "1234\n2341\n3412\n4123", ""),
    ] {
        let folder = Folder::with(&[("p.toml", &*format!("size = 4\n{rule}")), ("a.txt", grid)]);
        let printed = folder.run("a.txt -p p.toml --explain").stdout;
        let reasons = Vec::from_iter(printed.lines().filter(|it| it.contains(": ")));
        assert_eq!(
            (reasons.join("\n"), printed.starts_with("INVALID")),
            (wanted.into(), !wanted.is_empty()),
            "{rule}"
        );
    }
}

#[test]
fn clues_follow_the_released_places_and_a_note_may_name_them() {
    let puzzle = "size = 4\ngivens = '2... .... .... ....'\nthermos = ['r2c2 r2c1', 'r2c2 r1c2']\neven = 'r1c3'";
    let noted = format!("{FOUR}\nINVALID THERMO [1][1] PARITY [0][2] GIVEN [0][0]");
    let run = Folder::with(&[("p.toml", puzzle), ("a.txt", &noted)]).run("a.txt -p p.toml -f csv");
    assert_eq!(run.columns("other note"), ["GIVEN [0][0] PARITY [0][2] THERMO [1][1]|agrees"]);
}

#[test]
fn each_clue_and_each_rule_for_the_whole_grid_is_a_unit() {
    let puzzle = "size = 4\nthermos = ['r1c2 r1c3', 'r1c2 r1c1', 'r4c4 r4c3']\nantiknight = true";
    let folder = Folder::with(&[("p.toml", puzzle), ("s/a.txt", FOUR)]);
    let run = folder.run("grade s -p p.toml --scoring units --points 16 -f csv");
    assert_eq!(run.columns("status score"), ["INVALID|14.00"]);
}

#[test]
fn the_sampler_is_solved_marked_by_cells_and_its_letters_are_not_taken_for_answers() {
    let folder = Folder::with(&[("p.toml", SAMPLER), ("s/a.txt", GOOD), ("s/b.txt", &one_wrong())]);
    let run = folder.run("grade s -p p.toml --scoring cells --points 74 -f csv").exits(0);
    assert_eq!(run.columns("score problems"), ["74.00|", "73.00|ROW 0 COL 1 BLK 0"]);
    folder.write("shifted.txt", shifted());
    for wording in ["technical", "plain"] {
        let run = folder
            .run(&format!("shifted.txt -p p.toml -f text --explain --wording {wording}"))
            .exits(1);
        assert!(run.stdout.matches(", but ").count() > 15 && run.stderr.is_empty(), "{run:?}");
        folder.write("s/explained.txt", run.stdout);
        folder.run("s -f summary").prints("2 checked in 2 files");
    }
}

#[test]
fn homework_with_every_clue_is_set_and_marked() {
    let unpinned = SAMPLER.replace(r#", "r5c1 r5c2 = r4c1 r3c2""#, "").replacen(
        ". . . . . . . . .\n. . . . . . 4",
        "1 4 . . . . . . .\n. . . . . . 4",
        1,
    );
    let folder = Folder::with(&[("p.toml", unpinned), ("pill.toml", SAMPLER.into())]);
    folder.run("assign --into pill --copies 2 -p pill.toml").exits(0).tells("only 1 version");
    folder.run("assign --into w --copies 8 -p p.toml --seed 1").exits(0);
    let stored = folder.read("w/assignment.toml");
    let solutions = stored.lines().filter_map(|it| it.strip_prefix("solution = ")).skip(1);
    solutions.enumerate().for_each(|(copy, it)| folder.write(format!("s/{copy}.txt"), it));
    let run = folder.run("grade s --assignment w -f csv").exits(0);
    assert_eq!(run.columns("score review"), ["100.00|"; 8]);

    // The clues that are listed under a sheet's grid are no answer.
    let run = folder.run("w/sheets -f csv");
    assert_eq!(run.columns("status"), ["INCOMPLETE"; 8]);
}

#[test]
fn the_page_draws_each_clue_and_has_an_area_for_each_reason() {
    let folder = Folder::with(&[("p.toml", SAMPLER), ("a.txt", &shifted())]);
    let page = folder.run("a.txt -p p.toml -f html").stdout;
    let lights = page.split("data-lights=\"").skip(1).map(|it| it.split('"').next().unwrap());
    let areas = Vec::from_iter(lights.filter(|it| it.contains('-')));
    assert!(
        areas.len() > 15 && areas.iter().all(|it| page.contains(&format!("id=\"area-0-{it}\"")))
    );
    assert!(
        ["purple", "green", "blue", "black", "white"]
            .iter()
            .all(|it| page.contains(&format!("clue {it}-ink")))
    );
    assert!(page.contains("data-margin=\"30\"") && page.contains(">SKY<"));
}
