//! Gzip files and tars.

use std::io::Read;

use tar::{Builder, EntryType, Header};

use crate::archives::zip;
use crate::support::*;

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(bytes.as_ref(), flate2::Compression::new(3));
    encoder.read_to_end(&mut packed).unwrap();
    packed
}

/// The name is written as given.
pub fn header(name: &str, entry_type: EntryType, size: usize) -> Header {
    let mut header = Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(entry_type);
    header.set_size(size as u64);
    header.set_cksum();
    header
}

pub fn tar<B: AsRef<[u8]>>(entries: &[(&str, B)]) -> Vec<u8> {
    let mut tar = Builder::new(Vec::new());
    for (name, bytes) in entries {
        let bytes = bytes.as_ref();
        tar.append(&header(name, EntryType::Regular, bytes.len()), bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

fn rows_of(bytes: &[u8], columns: &str) -> Vec<String> {
    let folder = Folder::with(&[("a", bytes)]);
    let rows = folder.run("a -f csv").columns(columns);
    assert_eq!(folder.shell("cat a | sudoku-check - -f csv").records().len(), rows.len());
    rows
}

#[test]
fn a_gzipped_file_gives_what_the_unpacked_one_gives() {
    let utf16 = Vec::from_iter(format!("\u{FEFF}{BAD}").encode_utf16().flat_map(u16::to_le_bytes));
    let long = format!("{}\n", good_line()).repeat(5_000) + BAD;
    let (zipped, word) = (zip(&[("b.txt", BAD)]), crate::packages::docx(BAD, false));
    for bytes in [BAD.as_bytes(), b"", b"hello", PHOTO, &utf16, long.as_bytes(), &zipped, &word] {
        let run = |bytes: &[u8]| format!("{:?}", Folder::with(&[("a", bytes)]).run("a --explain"));
        assert_eq!(run(&gzip(bytes)), run(bytes));
    }
}

#[test]
fn a_puzzle_may_be_gzipped_whatever_its_length() {
    let puzzle = gzip(format!("{PUZZLE}{}", "\n".repeat(100_000)));
    let folder = Folder::with(&[("a", GOOD.as_bytes()), ("p", &puzzle), ("cut", &puzzle[..150])]);
    folder.run("a -p p").exits(0);
    folder.run("a -p cut").exits(2).tells("cut short");
}

#[test]
fn gzip_members_and_tars_may_be_joined_and_padded() {
    let (start, end) = GOOD.split_at(40);
    let members = [gzip(start), gzip(""), gzip(end), vec![0; 5_000]].concat();
    assert_eq!(rows_of(&members, "status"), ["VALID"]);
    let first = [tar(&[("b.txt", GOOD)]), vec![0; 1 << 20]].concat();
    let tars = [gzip(first), gzip(tar(&[("a.txt", BAD)]))].concat();
    assert_eq!(rows_of(&tars, "file status"), ["a/a.txt|INVALID", "a/b.txt|VALID"]);
}

#[test]
fn a_damaged_gzip_keeps_its_rows_and_judges_no_part_of_a_grid() {
    let whole = gzip([GOOD, "\n", GOOD].concat());
    for length in 2..whole.len() {
        let mut statuses = Vec::new();
        let input = sudoku_check::Input::bytes("a", &whole[..length]);
        sudoku_check::Checker::default()
            .check(input, |_, it| statuses.push(it.status().to_string()));
        assert_eq!(statuses.pop().unwrap(), "UNREADABLE", "{length}");
        assert!(statuses.iter().all(|status| status == "VALID"), "{length}: {statuses:?}");
    }
    let mut altered = whole.clone();
    altered[whole.len() - 6] ^= 1;
    for bytes in [&altered[..], &whole[..whole.len() - 4], &[&whole, GOOD.as_bytes()].concat()] {
        assert_eq!(rows_of(bytes, "status"), ["VALID", "VALID", "UNREADABLE"]);
    }
}

#[test]
fn a_tar_has_the_order_and_the_filter_of_a_zip() {
    let long = format!("{}\n", good_line()).repeat(13_000);
    let names = ["b.txt", "a.b/c.txt", "a/z.txt", ".x.txt", "a/._z.txt", "c.py", "b.txt"];
    let mut entries = Vec::from_iter(names.map(|name| (name, BAD.as_bytes())));
    entries.push(("a/long.txt", long.as_bytes()));
    let run = |bytes: &[u8]| format!("{:?}", Folder::with(&[("t", bytes)]).run("t"));
    let wanted = run(&zip(&entries));
    assert_eq!([run(&tar(&entries)), run(&gzip(tar(&entries)))], [&*wanted, &wanted]);
}

#[test]
fn a_hard_link_is_a_file_and_a_symbolic_one_is_skipped() {
    let mut tar = Builder::new(Vec::new());
    let long = format!("{}/é.txt", "d".repeat(200));
    tar.append(&header("pax_global_header", EntryType::XGlobalHeader, 6), &b"6 a=b\n"[..]).unwrap();
    tar.append(&header("./", EntryType::Directory, 0), &[][..]).unwrap();
    tar.append(&header("./a.txt", EntryType::Regular, BAD.len()), BAD.as_bytes()).unwrap();
    tar.append_link(&mut header("", EntryType::Link, 0), &long, "./a.txt").unwrap();
    tar.append_link(&mut header("", EntryType::Symlink, 0), "s.txt", "a.txt").unwrap();
    let folder = Folder::with(&[("t.tgz", gzip(tar.into_inner().unwrap()))]);
    let run = folder.run("t.tgz -f csv").tells("1 file skipped: 1 .txt");
    assert_eq!(
        run.columns("file status"),
        ["t.tgz/a.txt|INVALID", &format!("t.tgz/{long}|INVALID")]
    );
}

#[test]
fn a_tar_that_is_cut_anywhere_says_so_and_keeps_its_whole_files() {
    let whole = tar(&[("a.txt", GOOD), ("b.txt", GOOD)]);
    for length in [1024, 1100, 1536, 1600] {
        let wanted = ["a|the tar is damaged (it is cut short); get a fresh copy", "a/a.txt|"];
        assert_eq!(rows_of(&whole[..length], "file message"), wanted);
        assert_eq!(rows_of(&gzip(&whole[..length]), "file message"), wanted);
    }
    let mut packed = gzip(&whole);
    let end = packed.len();
    assert_eq!(rows_of(&packed[..end - 4], "status"), ["UNREADABLE", "VALID", "VALID"]);
    packed[end - 6] ^= 1;
    assert_eq!(rows_of(&packed, "status"), ["UNREADABLE"]);
}

#[test]
fn a_folder_has_its_tars_read_unless_other_files_are_chosen() {
    let folder =
        Folder::with(&[("a.tar.gz", gzip(tar(&[("x.txt", BAD)]))), ("b.txt", GOOD.into())]);
    folder.run(". -g *.txt").exits(0).prints("1 file skipped: 1 .gz");
    folder.run(".").exits(1).prints("./a.tar.gz/x.txt:1: INVALID");
}

#[test]
fn a_tar_may_be_a_download_or_one_students_work() {
    let work = tar(&[("week3/answer.txt", GOOD)]);
    let class = tar(&[
        ("./class/a.byron.gz", gzip(GOOD)),
        ("./class/ada.tar.gz", gzip(&work)),
        ("./class/ben.TGZ", gzip(&work)),
        ("./class/cleo.tar", work.clone()),
        ("./class/dev.txt.gz", gzip(BAD)),
        ("./class/eve.tar.gz", gzip(&work)[..30].into()),
    ]);
    let folder = Folder::with(&[("c.tar.gz", &gzip(&class)[..]), ("cut.tar", &class[..2048])]);
    assert_eq!(
        folder.run("grade c.tar.gz -f csv").exits(0).columns("id score"),
        ["a.byron|100.00", "ada|100.00", "ben|100.00", "cleo|100.00", "dev|0.00", "eve|"]
    );
    folder.run("grade cut.tar").exits(2).tells("cut short");
}
