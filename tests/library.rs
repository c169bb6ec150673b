//! The library as its users see it. `.ci/run` also runs this without the default features.

use std::io::{self, Read, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};

use sudoku_check::{
    Answer, Checker, Fault, FaultKind, Format, GradeErrorKind, Grader, Grades, Input, Outcome,
    Puzzle, PuzzleError, Review, Scoring, Solver, Status, Verdict,
};

#[path = "cli/archives.rs"]
#[allow(dead_code, reason = "the command's tests use the rest")]
mod archives;

use archives::{Field, unzip, with_field, zip};

const GOOD: &str = include_str!("../fixtures/Suduko-good.txt");
const BAD: &str = include_str!("../fixtures/Suduko-bad-1.txt");
const PUZZLE: &str = include_str!("../fixtures/class/week3.txt");

fn outcomes(input: Input) -> Vec<(String, Outcome)> {
    let mut all = Vec::new();
    Checker::default().check(input, |file, outcome| all.push((file.to_owned(), outcome)));
    all
}

fn report(input: Input, format: Format) -> String {
    let mut out = Vec::new();
    Checker::default().write_report(input, format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn the_released_types_may_still_be_shared_and_cross_a_panic() {
    fn is_plain_data<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    is_plain_data::<(Answer, Fault, Puzzle, PuzzleError, Solver, Verdict)>();
    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Checker, Outcome, Grader, Grades)>();
    assert_ne!(PUZZLE.parse::<Puzzle>(), "diagonals = ['rising']".parse());
    assert_ne!("diagonals = ['falling']".parse::<Puzzle>(), "diagonals = ['rising']".parse());
}

#[test]
fn a_zips_bytes_are_checked_to_any_depth() {
    let inner = zip(&[("b.txt", BAD)]);
    let entries: [(&str, &[u8]); 4] =
        [("a.txt", GOOD.as_bytes()), ("b.zip", &inner), ("c.md", b""), (".d.txt", b"")];
    let wanted = "c.zip/b.zip/b.txt:1: INVALID ROW 4 COL 4 BLK 4\n\
        2 checked in 2 files: 1 valid, 1 invalid, 0 incomplete, 0 malformed, 0 unreadable\n\
        1 file skipped: 1 .md\n";
    assert_eq!(report(Input::bytes("c.zip", zip(&entries)), Format::Text), wanted);
}

#[test]
fn a_fault_has_a_kind_and_the_line_at_fault() {
    let one = || zip(&[("a.txt", GOOD)]);
    let too_long = format!("\n\n{}", "a".repeat(2 << 20));
    for (bytes, kind, line) in [
        (b"Dear teacher".to_vec(), FaultKind::NoGrid, None),
        (GOOD.replace("1,4,2,5", "1,4,5").into(), FaultKind::BrokenGrid, Some(5)),
        (b"%PDF-1.7".to_vec(), FaultKind::NotText, None),
        (with_field(one(), 0, Field::Checksum, &[0; 4]), FaultKind::Damaged, None),
        (with_field(one(), 0, Field::Flags, &[1]), FaultKind::Encrypted, None),
        (too_long.into(), FaultKind::OverLimit, Some(3)),
    ] {
        let found = outcomes(Input::bytes("a", bytes));
        let faults = found.iter().map(|(_, outcome)| outcome.verdict().unwrap_err());
        assert!(faults.map(|fault| (fault.kind(), fault.line())).eq([(kind, line)]), "{found:?}");
    }
}

struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

impl Write for Failing {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(io::Error::other("full"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn what_was_read_before_a_stream_failed_stands() {
    let found = outcomes(Input::stream("-", GOOD.as_bytes().chain(Failing)));
    assert_eq!((found.len(), found[0].1.status()), (2, Status::Valid));
    assert_eq!(found[1].1.verdict().unwrap_err().kind(), FaultKind::Io);
}

/// Repeats its text for ever.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
        self.0.read(buffer)
    }
}

#[test]
fn a_report_is_written_as_the_stream_is_read_and_stops_when_writing_fails() {
    let endless = Input::stream("-", Endless(io::Cursor::new(format!("{GOOD}\n"))));
    let error = Checker::default().write_report(endless, Format::Csv, Failing).unwrap_err();
    assert_eq!(error.to_string(), "full");
}

#[test]
fn each_report_is_passed_over_when_it_is_found_again() {
    let class = Grader::default().grade(Input::bytes("a.txt", BAD)).unwrap();
    let mut reports = Vec::new();
    for format in [Format::Text, Format::Summary, Format::Csv, Format::Jsonl, Format::Html] {
        reports.push(report(Input::bytes("a.txt", BAD), format).into_bytes());
    }
    for format in [Format::Csv, Format::Jsonl, Format::Html] {
        let mut out = Vec::new();
        class.write_report(format, &mut out).unwrap();
        reports.push(out);
    }
    let entries = reports.iter().map(|report| ("r.txt", &report[..]));
    let entries = Vec::from_iter(entries.chain([("z.txt", GOOD.as_bytes())]));
    let found = outcomes(Input::bytes("c.zip", zip(&entries)));
    assert!(found.iter().map(|(file, _)| file).eq(["c.zip/z.txt"]), "{found:?}");
}

#[test]
#[cfg(not(feature = "excel"))]
fn without_its_reader_a_workbook_is_reported_rather_than_dropped() {
    let found = outcomes(Input::bytes("a.xlsx", zip(&[("xl/workbook.xml", "")])));
    assert_eq!(found[0].1.verdict().unwrap_err().kind(), FaultKind::NotOpened);
}

fn week3() -> Grader {
    Grader::default().puzzle("week3", PUZZLE.parse().unwrap())
}

#[test]
fn a_class_goes_from_bytes_to_a_gradebook_and_feedback() {
    let typed = format!("<html><p>{}</p></html>", GOOD.replace('\n', "<br>"));
    let entries = [
        ("amber_1_text.html", &*typed),
        ("birch_LATE_2_92_a.txt", BAD),
        ("cedar_3_93_a.txt", "%PDF-1.7"),
    ];
    let export = |[a, b]: [&str; 2]| {
        format!(
            "Student,ID,Section,S (5)\nPoints Possible,,,10\nAda,1,A,{a}\nBo,2,A,{b}\nCy,3,A,\nDi,4,A,\n"
        )
    };
    let grader = week3().scoring(Scoring::Cells).roster("export.csv", export(["", ""]));
    let grades = grader.gradebook(true).grade(Input::bytes("c.zip", zip(&entries))).unwrap();

    assert_eq!(grades.layout().name(), "canvas");
    let rows =
        grades.students().iter().map(|it| (it.name(), it.status(), it.score(), it.is_late()));
    let wanted = [
        ("Ada", Some(Status::Valid), Some(10.0), Some(false)),
        ("Bo", Some(Status::Invalid), Some(9.8), Some(true)),
        ("Cy", Some(Status::Unreadable), None, Some(false)),
        ("Di", None, None, None),
    ];
    assert_eq!(Vec::from_iter(rows), wanted);
    assert!(matches!(grades.students()[2].reviews(), [Review::NotScored { .. }]));
    let changed_rows = export(["10.00", "9.80"]).replace("Cy,3,A,\nDi,4,A,\n", "");
    assert_eq!(grades.gradebook().unwrap(), changed_rows.as_bytes());

    let mut feedback = Vec::new();
    grades.write_feedback(&mut feedback).unwrap();
    let letters = unzip(&feedback);
    assert!(letters.iter().map(|(name, _)| name).eq(entries[1..].iter().map(|(name, _)| name)));
    let [groups, letter] = &grades.warnings()[..] else { panic!() };
    assert!(groups.starts_with("the files carry the names of groups"));
    assert!(letter.starts_with("no feedback file for 1 student: Ada"));
    assert!(letters[0].1.contains("Score: 9.80 of 10.00"));
}

#[test]
fn a_class_that_cannot_be_graded_says_which_input_is_at_fault() {
    let other_answer = include_str!("../fixtures/killer/right.txt");
    for (grader, answer, kind) in [
        (Grader::default().scoring(Scoring::Cells), GOOD, GradeErrorKind::Assignment),
        (week3().points(f64::NAN), GOOD, GradeErrorKind::Assignment),
        (week3(), "", GradeErrorKind::Download),
        (week3().roster("r.csv", "1,2\n2,1\n"), GOOD, GradeErrorKind::Roster),
        (week3(), other_answer, GradeErrorKind::WrongPuzzle),
    ] {
        assert_eq!(grader.grade(Input::bytes("ada.txt", answer)).unwrap_err().kind(), kind);
    }
}

/// A file of any layout and size, perhaps damaged, or a zip of such files.
#[cfg(feature = "fs")]
fn any_file(rng: &mut fastrand::Rng, depth: usize) -> Vec<u8> {
    if depth > 0 && rng.bool() {
        let entry = |number| (format!("{}/{number}.txt", number % 3), any_file(rng, depth - 1));
        return zip(&Vec::from_iter((0..5).map(entry)));
    }
    let line = format!("{}\n", GOOD.replace([',', '\n'], ""));
    let (piece, most) = [(line, 5_000), (format!("{BAD}\n"), 500)][rng.usize(..2)].clone();
    let mut text = piece.repeat([1, 3, most][rng.usize(..3)]);
    for _ in 0..rng.usize(..4) {
        let at = rng.usize(..text.len());
        text.replace_range(at..=at, ["", "5", ".", "\nno\n"][rng.usize(..4)]);
    }
    match rng.u8(..6) {
        0 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("{{\\rtf1 {}}}", text.replace('\n', "\\par ")).into(),
        _ => text.into(),
    }
}

#[test]
#[cfg(feature = "fs")]
fn a_path_on_every_core_gives_what_its_bytes_and_its_stream_give_on_one() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(40));
    let path = folder.path().join("input");
    for _ in 0..24 {
        let (name, bytes) = (path.to_str().unwrap(), any_file(&mut rng, 2));
        std::fs::write(&path, &bytes).unwrap();
        let plain = report(Input::bytes(name, bytes.clone()), Format::Csv);
        assert!(plain.lines().count() > 1);
        assert!(report(Input::path(&path), Format::Csv) == plain);
        assert!(report(Input::stream(name, io::Cursor::new(bytes)), Format::Csv) == plain);
    }
}
