use crate::archives::*;
use crate::packages::*;
use crate::support::*;

const MIB: usize = 1 << 20;

/// Runs under a 512 MB cap, where the system can set one.
fn capped(folder: &Folder, args: &str) -> Run {
    match cfg!(target_os = "linux") {
        true => folder.shell(&format!("ulimit -v 500000; sudoku-check {args} -j2")),
        false => folder.run(args),
    }
}

/// The input is refused by name, and the file after it is still checked.
#[track_caller]
fn assert_refused(name: &str, bytes: &[u8], limit: &str) {
    let folder = Folder::with(&[(name, bytes), ("z.txt", GOOD.as_bytes())]);
    let rows = capped(&folder, ". -f csv").exits(2).columns("status message");
    assert!(
        rows.iter().any(|row| row.starts_with("UNREADABLE") && row.contains(limit)),
        "{rows:?}"
    );
    assert_eq!(rows.last().unwrap(), "VALID|");
}

fn declaring(zip: Vec<u8>, entry: usize, size: usize) -> Vec<u8> {
    with_field(zip, entry, Field::Size, &(size as u32).to_le_bytes())
}

#[test]
fn a_line_may_be_one_mebibyte_and_the_rows_before_a_longer_one_stand() {
    let text = |length| format!("{GOOD}\n{}\n{GOOD}", "a".repeat(length));
    let folder = Folder::with(&[("a.txt", text(MIB)), ("b.txt", text(MIB + 1))]);
    let run =
        capped(&folder, ". -f csv").exits(2).prints("line 11: longer than the limit of 1 MiB");
    assert_eq!(run.columns("status"), ["VALID", "VALID", "VALID", "UNREADABLE"]);
}

#[test]
fn archives_may_be_four_deep() {
    let nested =
        |depth| (1..depth).fold(zip(&[("a.txt", GOOD)]), |inner, _| zip(&[("a.zip", inner)]));
    Folder::with(&[("a.zip", nested(4))]).run("a.zip").exits(0);
    assert_refused("a.zip", &nested(5), "4 deep");
}

#[test]
fn an_archive_is_budgeted_by_declared_size_and_later_entries_go_on() {
    let bomb = declaring(zip(&[("a.txt", GOOD), ("b.txt", GOOD)]), 0, 65 * MIB);
    assert_refused("a.zip", &bomb, "200 times");
    assert_eq!(
        Folder::with(&[("a.zip", bomb)]).run("a.zip -f csv").columns("status"),
        ["UNREADABLE", "VALID"]
    );
}

#[test]
fn nested_archives_share_the_outer_budget() {
    let inner = declaring(zip(&[("a.txt", GOOD)]), 0, 60 * MIB);
    assert_refused(
        "a.zip",
        &zip(&["a.zip", "b.zip", "c.zip"].map(|name| (name, &inner))),
        "200 times",
    );
}

#[test]
fn whatever_is_held_whole_may_be_64_mebibytes() {
    assert_refused("a.docx", &declaring(docx(GOOD, false), 1, 65 * MIB), "64 MiB");
    assert_refused("a.xlsx", &declaring(xlsx(&[vec![]]), 1, 65 * MIB), "64 MiB");

    let folder = Folder::with(&[("t/a.txt", GOOD), ("huge.rtf", &format!("{{\\rtf1{:600}", ""))]);
    let file = std::fs::File::options().write(true).open(folder.path("huge.rtf")).unwrap();
    file.set_len(65 * MIB as u64).unwrap();
    capped(&folder, "huge.rtf").exits(2).tells("document is past the limit of 64 MiB");
    capped(&folder, "t -p huge.rtf").exits(2).tells("puzzle file is past the limit of 64 MiB");
    capped(&folder, "grade t --roster huge.rtf")
        .exits(2)
        .tells("roster is past the limit of 64 MiB");
}

#[test]
fn a_puzzle_or_roster_that_would_swell_in_memory_is_refused() {
    let roster = format!("name{}\n{}", ",x".repeat(400_000), "a\n".repeat(190_000));
    let folder = Folder::with(&[
        ("t/a.txt", GOOD.into()),
        ("r.csv", roster),
        ("p", format!("size = 9{}", "\n".repeat(3 * MIB))),
    ]);
    capped(&folder, "grade t --roster r.csv")
        .exits(2)
        .tells("limit of 200000 rows or 5000000 cells");
    capped(&folder, "t -p p").exits(2).tells("limit of 2 MiB");
}

#[test]
fn far_apart_cells_are_read_cheaply_or_refused() {
    let with_far_cell = |row, column| [cells_at(GOOD, 0, 0), vec![(row, column, 1.0)]].concat();
    let far = "<table:table-row><table:table-cell office:value='1'/></table:table-row>\
        <table:table-row table:number-rows-repeated='1000000'/><table:table-row>\
        <table:table-cell table:number-columns-repeated='16000'/><table:table-cell office:value='1'/></table:table-row>";
    let folder =
        Folder::with(&[("a.xlsx", xlsx(&[with_far_cell(1_048_575, 16_383)])), ("b.ods", ods(far))]);
    let statuses = capped(&folder, ". -f csv").exits(1).columns("status");
    assert_eq!((&*statuses[0], &**statuses.last().unwrap()), ("VALID", "MALFORMED"));

    assert_refused("a.xls", &xls(&with_far_cell(65_535, 255), &[]), "64 MiB");
    let filled = "<table:table-row table:number-rows-repeated='1000000'>\
        <table:table-cell table:number-columns-repeated='16000' office:value='1'/></table:table-row>";
    assert_refused("a.ods", &ods(filled), "64 MiB");
}
