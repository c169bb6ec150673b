//! Whatever a PDF does to the process that reads it costs only its own rows.

use std::io::Write;

use super::drawing::*;
use super::pdf::*;
use super::typed::{digits, ruling};
use crate::archives::zip;
use crate::support::*;

const PICTURE: &str = "/Subtype/Image/Width 9/Height 9/BitsPerComponent 8/ColorSpace/DeviceGray";

fn honest() -> Page {
    Page::with(ruling() + &digits(&good_line()))
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

/// A stream of spaces, packed in a way that nothing sizes beforehand.
fn swelling(keys: &str, mebibytes: usize) -> Vec<u8> {
    let runs = packed(&b"\x81 ".repeat((mebibytes << 20) / 128));
    stream(&format!("{keys}/Filter[/FlateDecode/RunLengthDecode]"), &runs)
}

/// Each of the pages that draw `/I` draws this.
fn drawing(pages: &[Page], object: &[u8]) -> Vec<u8> {
    let mut parts = objects(pages);
    parts[4..].iter_mut().step_by(3).for_each(|part| *part = object.to_vec());
    pdf_of(&parts, "")
}

fn swollen() -> Vec<u8> {
    drawing(&[Page::with("/I Do")], &swelling(PICTURE, 1100))
}

/// A page that is shaded by this PostScript function.
fn shaded_by(program: &str) -> Vec<u8> {
    let shading = "<</ShadingType 1/ColorSpace/DeviceGray/Function 6 0 R>>";
    let form = format!("/Subtype/Form/BBox[0 0 1 1]/Resources<</Shading<</S{shading}>>>>");
    let mut parts = objects(&[Page::with("600 0 0 800 0 0 cm /I Do")]);
    parts[4] = stream(&form, b"/S sh");
    parts.push(stream("/FunctionType 4/Domain[0 1 0 1]/Range[0 1]", program.as_bytes()));
    pdf_of(&parts, "")
}

fn endless() -> Vec<u8> {
    shaded_by(&format!("{{pop {}}}", "sin ".repeat(200_000)))
}

/// With a budget that is soon used up, and that an honest page fits only when it has all of it.
fn with_little_memory(folder: &Folder, args: &str) -> Run {
    folder.command(args).env("SUDOKU_CHECK_PDF_MIB", "40").output().unwrap().into()
}

#[cfg(target_os = "linux")]
#[test]
fn a_swelling_pdf_costs_a_row_under_any_cap_or_none() {
    let folder = Folder::with(&[("a.pdf", swollen()), ("b.pdf", pdf(&[honest()]))]);
    for cap in ["ulimit -v 1000000", "ulimit -d 200000", "true"] {
        let run = folder.shell(&format!("{cap}; sudoku-check a.pdf b.pdf -f csv")).exits(2);
        assert_eq!(run.columns("status"), ["UNREADABLE", "VALID"], "{cap}");
        assert_eq!(run.prints("limit of 640 MiB").stderr, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn many_threads_leave_room_for_a_page_under_a_cap() {
    let folder = Folder::with(&[("a.pdf", pdf(&[honest(), honest()]))]);
    let run = folder.shell("ulimit -v 1000000; sudoku-check a.pdf -f csv -j64").exits(0);
    assert_eq!(run.columns("status"), ["VALID", "VALID"]);
}

#[test]
fn several_at_once_leave_the_same_rows_on_any_number_of_threads() {
    let mixed = drawing(&[Page::with("/I Do"), honest()], &swelling(PICTURE, 64));
    let mut parts = objects(&[honest()]);
    parts[3] = swelling("", 64);
    let archive = zip(&[("a.pdf", pdf_of(&parts, "")), ("b.txt", GOOD.into())]);
    let folder = Folder::with(&[("a.pdf", &mixed), ("b.zip", &archive), ("c.pdf", &mixed)]);
    let [alone, together] = [1, 7]
        .map(|threads| with_little_memory(&folder, &format!(". -g * -f csv -j{threads}")).exits(2));
    assert_eq!(alone.columns("status"), ["UNREADABLE", "VALID"].repeat(3));
    assert_eq!(alone.stdout, together.stdout);
}

#[test]
fn a_pdf_that_swells_as_it_is_opened_costs_a_row() {
    let objects = swelling("/Type/ObjStm/N 1/First 4", 64);
    let bytes = [b"%PDF-1.5\n3 0 obj\n", &objects[..], b"\nendobj\nstartxref\n0\n%%EOF\n"].concat();
    let folder = Folder::with(&[("a.pdf", bytes), ("z.txt", GOOD.into())]);
    let run = with_little_memory(&folder, "a.pdf z.txt -f csv").prints("limit of 40 MiB");
    assert_eq!(run.columns("line status"), ["|UNREADABLE", "1|VALID"]);
}

#[test]
fn a_pdf_that_overflows_the_stack_costs_a_row_and_prints_nothing() {
    let folder =
        Folder::with(&[("a.pdf", shaded_by(&"{".repeat(999_999))), ("z.txt", GOOD.into())]);
    let run = folder.run("a.pdf z.txt -f csv").exits(2).prints("crashed");
    assert_eq!(run.columns("status"), ["UNREADABLE", "VALID"]);
    assert_eq!(run.stderr, "");
}

#[test]
fn a_pdf_that_is_never_finished_costs_a_row() {
    let folder = Folder::with(&[("a.pdf", endless()), ("z.txt", GOOD.into())]);
    let output = folder.command("a.pdf z.txt -f csv").env("SUDOKU_CHECK_PDF_SECONDS", "1").output();
    let run = Run::from(output.unwrap()).exits(2).prints("limit of 1 s");
    assert_eq!(run.columns("status"), ["UNREADABLE", "VALID"]);
}

#[test]
fn the_pages_after_three_that_stopped_the_reader_each_say_so() {
    let pages = [vec![Page::with("/I Do"); 3], vec![Page::default(); 9]].concat();
    let folder = Folder::with(&[("a.pdf", drawing(&pages, &swelling(PICTURE, 64)))]);
    for threads in [1, 7] {
        let rows =
            with_little_memory(&folder, &format!("a.pdf -f csv -j{threads}")).columns("message");
        let are_given_up = Vec::from_iter(rows.iter().map(|row| row.contains("3 earlier pages")));
        assert_eq!(are_given_up, [vec![false; 3], vec![true; 9]].concat());
    }
}

#[test]
fn a_scan_that_needs_more_than_a_share_is_still_read() {
    let scan = pdf(&[Page::scan(&Sheet::of("1234341221434321").image)]);
    let folder = Folder::with(&[("a.pdf", scan)]);
    for mebibytes in ["30", "60"] {
        let output =
            folder.command("a.pdf --size 4").env("SUDOKU_CHECK_PDF_MIB", mebibytes).output();
        assert_eq!(Run::from(output.unwrap()).exits(0).stdout, "VALID\n");
    }
}

#[test]
fn a_student_whose_pdf_swells_gets_no_mark_and_the_others_get_theirs() {
    let folder = Folder::with(&[("c/ada.pdf", swollen()), ("c/ben.pdf", pdf(&[honest()]))]);
    let run = with_little_memory(&folder, "grade c -f csv").exits(0).prints("limit of 40 MiB");
    assert_eq!(run.columns("status score"), ["UNREADABLE|", "VALID|100.00"]);
}

#[test]
fn a_list_of_puzzles_that_swells_is_refused_by_name() {
    let folder = Folder::with(&[("c/ada.txt", GOOD.into()), ("list.pdf", swollen())]);
    with_little_memory(&folder, "grade c --puzzles list.pdf").exits(2).tells("limit of 40 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn no_worker_outlives_a_command_that_is_killed() {
    let folder = Folder::with(&[("a.pdf", endless())]);
    // The worker inherits the third stream, so `cat` ends only once the worker has.
    let script = r#"export SUDOKU_CHECK_PDF_SECONDS=9999
        { sudoku-check a.pdf 3>&1 &
          until grep -qs . /proc/$!/task/*/children || ! kill -0 $!; do sleep 0.05; done
          sleep 0.3; kill -KILL $!; } | timeout 60 cat"#;
    assert_eq!(folder.shell(script).exits(0).stdout, "");
}
