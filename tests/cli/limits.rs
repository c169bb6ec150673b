use tar::EntryType;

use crate::archives::*;
use crate::packages::*;
use crate::support::*;
use crate::tarballs::{gzip, header, tar};

const MIB: usize = 1 << 20;

/// Runs under a 512 MB cap, where the system can set one.
pub fn capped(folder: &Folder, args: &str) -> Run {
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
fn a_line_may_be_one_mebibyte_and_a_longer_one_costs_one_row() {
    let text = |length| format!("{GOOD}\n{}\n{GOOD}", "a".repeat(length));
    let folder = Folder::with(&[("a.txt", text(MIB)), ("b.txt", text(MIB + 1))]);
    let run =
        capped(&folder, ". -f csv").exits(2).prints("line 11: longer than the limit of 1 MiB");
    assert_eq!(run.columns("status"), ["VALID", "VALID", "VALID", "UNREADABLE", "VALID"]);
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
        .tells("roster huge.rtf: the table is past the limit of 64 MiB");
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

/// A gzip file of `start`, then this many mebibytes of `filler`, then `end`.
fn swelling(start: &[u8], filler: &[u8], mebibytes: usize, end: &[u8]) -> Vec<u8> {
    [gzip(start), gzip(filler.repeat(MIB / filler.len())).repeat(mebibytes), gzip(end)].concat()
}

/// A gzipped tar with a file of spaces, which is not read, and then `GOOD`.
fn padded_tarball(mebibytes: usize) -> Vec<u8> {
    let start = header("a.bin", EntryType::Regular, mebibytes * MIB);
    swelling(start.as_bytes(), b" ", mebibytes, &tar(&[("b.txt", GOOD)]))
}

/// A comment of a mebibyte, which packs to about a hundredth.
fn loose_comment() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let words = (0..MIB / 256).flat_map(|_| [vec![random.alphabetic() as u8], vec![b' '; 255]]);
    [b"#", &words.flatten().collect::<Vec<u8>>()[2..], b"\n"].concat()
}

#[test]
fn a_gzipped_text_is_held_to_the_ratio_alone_even_from_a_pipe() {
    let comment = format!("#{}\n", " ".repeat(MIB - 2));
    let bomb = swelling(GOOD.as_bytes(), comment.as_bytes(), 600, b"");
    let long = swelling(GOOD.as_bytes(), &loose_comment(), 70, GOOD.as_bytes());
    let folder = Folder::with(&[("bomb", bomb), ("long", long)]);
    assert_eq!(capped(&folder, "long -f csv").exits(0).columns("status"), ["VALID", "VALID"]);
    let run = capped(&folder, "bomb -f csv").exits(2).prints("200 times");
    assert_eq!(run.columns("status"), ["VALID", "UNREADABLE"]);
    if cfg!(target_os = "linux") {
        capped(&folder, "- < long").exits(0);
        capped(&folder, "- < bomb").exits(2).prints("200 times");
    }
}

#[test]
fn gzip_and_tar_count_towards_the_depth_and_together_as_one() {
    let wrappers: [fn(Vec<u8>) -> Vec<u8>; 3] =
        [gzip, |inner| tar(&[("a.txt", inner)]), |inner| gzip(tar(&[("a.txt", inner)]))];
    for wrap in wrappers {
        let nested = |depth| (0..depth).fold(GOOD.into(), |inner, _| wrap(inner));
        Folder::with(&[("a.txt", nested(4))]).run("a.txt").exits(0);
        assert_refused("a.txt", &nested(5), "4 deep");
    }
}

#[test]
fn gzip_and_tar_share_the_budget_with_what_is_around_and_inside() {
    let inner = padded_tarball(40);
    Folder::with(&[("a", &inner)]).run("a").exits(0);
    let three = ["a.txt", "b.txt", "c.txt"].map(|name| (name, &inner));
    for outer in [zip(&three), tar(&three), gzip(tar(&three)), gzip(zip(&three))] {
        assert_refused("a.zip", &outer, "200 times");
    }
    assert_refused("a.zip", &padded_tarball(600), "200 times");
    assert_refused("a.zip", &gzip(padded_tarball(600)), "200 times");
}

#[test]
fn a_gzipped_tar_refuses_each_file_that_it_cannot_hold() {
    let start = header("a.txt", EntryType::Regular, 65 * MIB);
    let bytes = swelling(start.as_bytes(), &loose_comment(), 65, &tar(&[("b.txt", GOOD)]));
    let run = capped(&Folder::with(&[("t", bytes)]), "t -f csv").prints("64 MiB; unpack it first");
    assert_eq!(run.columns("file status"), ["t/a.txt|UNREADABLE", "t/b.txt|VALID"]);
}

#[test]
fn many_full_tars_are_not_all_held_at_once() {
    let (folder, full) = (Folder::new(), padded_tarball(60));
    (0..12).for_each(|number| folder.write(format!("{number}.zip"), &full));
    capped(&folder, ".").exits(0).prints("12 valid");
}

#[test]
fn a_tars_names_and_entries_are_limited() {
    for kind in [EntryType::GNULongName, EntryType::GNULongLink, EntryType::XHeader] {
        let start = header("x", kind, 600 * MIB);
        assert_refused("a.zip", &swelling(start.as_bytes(), b"a", 600, b""), "64 KiB");
    }
    let empty = |number| *header(&format!("{number}.bin"), EntryType::Regular, 0).as_bytes();
    let entries = Vec::from_iter((0..2048).flat_map(empty));
    assert_refused("a.zip", &swelling(b"", &entries, 75, b""), "150000 entries");
}

#[test]
fn a_sparse_file_is_refused_unexpanded() {
    let mut sparse = header("a.txt", EntryType::GNUSparse, 512);
    let gnu = sparse.as_gnu_mut().unwrap();
    gnu.sparse[0].set_offset(1 << 40);
    gnu.sparse[0].set_length(512);
    gnu.set_real_size((1 << 40) + 512);
    sparse.set_cksum();
    let mut builder = tar::Builder::new(Vec::new());
    builder.append(&sparse, &[b'1'; 512][..]).unwrap();
    builder.append_pax_extensions([("GNU.sparse.name", &b"b.txt"[..])]).unwrap();
    builder.append(&header("GNUSparseFile.0/b.txt", EntryType::Regular, 1), &b"1"[..]).unwrap();
    builder.append(&header("c.txt", EntryType::Regular, GOOD.len()), GOOD.as_bytes()).unwrap();
    let folder = Folder::with(&[("t", gzip(builder.into_inner().unwrap()))]);
    assert_eq!(
        capped(&folder, "t -f csv").prints("sparse").columns("file status"),
        ["t/a.txt|UNREADABLE", "t/b.txt|UNREADABLE", "t/c.txt|VALID"]
    );
}

#[test]
fn each_hard_link_is_charged_as_a_copy() {
    let mut builder = tar::Builder::new(Vec::new());
    builder.append(&header("a.bin", EntryType::Regular, MIB), &loose_comment()[..]).unwrap();
    for number in 0..70 {
        let mut link = header("", EntryType::Link, 0);
        builder.append_link(&mut link, format!("{number}.txt"), "a.bin").unwrap();
    }
    assert_refused("a.zip", &gzip(builder.into_inner().unwrap()), "200 times");
}

#[test]
fn a_gradescope_list_that_would_swell_in_memory_is_refused() {
    for rest in [
        format!("  :results:\n  {}1\n", "- ".repeat(100)),
        format!("  :results:\n  - [{}1]\n", "1111111111111111,\n   ".repeat(MIB / 4)),
        "  - {}\n".repeat(200_000),
    ] {
        let list = format!("submission_1:\n  :submitters:\n  - :name: Ada\n{rest}");
        let folder =
            Folder::with(&[("e/submission_metadata.yml", &*list), ("e/submission_1/a.txt", GOOD)]);
        capped(&folder, "grade e").exits(2).tells("submission_metadata.yml is past the limit");
    }
}

#[test]
fn too_many_responses_are_not_taken_for_one_students_file() {
    let table = format!("Timestamp,Name,Answer\n{}", "2026-10-05 09:00,Ada,\n".repeat(200_001));
    capped(&Folder::with(&[("a.csv", table)]), "grade a.csv").exits(2).tells("200000 rows");
}

#[test]
fn sheets_that_share_a_part_are_each_charged_for_it() {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        let link = format!("<Relationship Id='1' Type='{kind}' Target='{target}'/>");
        format!("<Relationships>{link}</Relationships>")
    };
    let sheets = String::from_iter((0..9).map(|name| format!("<sheet name='{name}' r:id='1'/>")));
    let workbook = zip(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            format!("<worksheet><sheetData/>{}</worksheet>", " ".repeat(9 * MIB)),
        ),
    ]);
    assert_refused("a.xlsx", &workbook, "64 MiB");
}
