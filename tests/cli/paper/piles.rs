use image::{GrayImage, imageops};

use super::drawing::*;
use super::pdf::*;
use super::photos::with_cell;
use crate::support::*;

/// Homework in `w`, with its worksheets printed.
struct Homework {
    folder: Folder,
    puzzles: Vec<Record>,
    pages: Vec<GrayImage>,
}

impl Homework {
    fn new(options: &str) -> Homework {
        let folder = Folder::with(&[("r.csv", "name,id\nAda,1\nBen,2\nCy,3\nDi,4\nEd,5\nFlo,6\n")]);
        folder.run(&format!("assign --into w {options}")).exits(0);
        let pages = printed(std::fs::read(folder.path("w/worksheets.pdf")).unwrap());
        Homework { puzzles: folder.table("w/puzzles.csv"), pages, folder }
    }

    /// A page filled in rightly, but for what `spoil` writes in place of its first open cell.
    fn answered(&self, page: usize, spoil: fn(&str) -> &str) -> Sheet {
        let (givens, solution) = (&self.puzzles[page]["givens"], &self.puzzles[page]["solution"]);
        let open = String::from_iter(
            givens
                .chars()
                .zip(solution.chars())
                .map(|(given, it)| if given == '.' { it } else { '.' }),
        );
        let first = givens.find('.').unwrap();
        self.untouched(page).filled(&with_cell(&open, first, spoil(&open[first..=first])))
    }

    fn untouched(&self, page: usize) -> Sheet {
        Sheet::printed(self.pages[page].clone(), self.puzzles[page]["givens"].len().isqrt())
    }

    fn grade(&self, args: &str) -> Run {
        self.folder.run(&format!("grade {args} --assignment w -f csv")).exits(0)
    }
}

fn right(digit: &str) -> &str {
    digit
}

fn wrong(digit: &str) -> &str {
    if digit == "2" { "3" } else { "2" }
}

fn scans(sheets: &[Sheet]) -> Vec<u8> {
    pdf(&Vec::from_iter(sheets.iter().map(|it| Page::scan(&it.image))))
}

#[test]
fn a_shuffled_turned_and_blurred_pile_is_graded_with_no_page_lost() {
    let (homework, earlier) =
        (Homework::new("--roster r.csv --seed 1"), Homework::new("--copies 1 --seed 2"));
    let mut no_code = homework.answered(4, right);
    no_code.stroke(&[(8.3, -2.0), (8.3, -1.2)], 1.6, 0);
    let mut no_lines = Sheet::of(&".".repeat(81));
    no_lines.image = Sheet::blank(640, 700).image;
    let sheets = [
        (homework.answered(2, |_| "x"), 3.0),
        (earlier.answered(0, right), 0.0),
        (homework.answered(0, right), 182.0),
        (no_code, -2.0),
        (homework.untouched(3), 91.0),
        (no_lines.filled("12.4.6.8.1.3.5.7.9.2.4"), 0.0),
        (homework.answered(1, wrong), -88.0),
        (homework.answered(0, wrong), 1.0),
    ];
    let mut pages =
        Vec::from(sheets.map(|(sheet, degrees)| Page::scan(&sheet.photographed(degrees))));
    // The back of a sheet.
    pages.insert(3, Page::scan(&Sheet::blank(400, 560).image));
    homework.folder.write("pile.pdf", pdf(&pages));

    let run = homework.grade("pile.pdf --corrections-template t.csv");
    assert_eq!(
        run.columns("student status score file"),
        [
            "Ada|VALID|100.00|pile.pdf#3",
            "Ben|INVALID|0.00|pile.pdf#8",
            "Cy|MALFORMED||pile.pdf#1",
            "Di|INCOMPLETE|0.00|pile.pdf#6",
            "Ed|VALID|100.00|pile.pdf#5",
            "Flo|MISSING||",
            "pile.pdf#2|UNREADABLE||pile.pdf#2",
            "pile.pdf#7|UNREADABLE||pile.pdf#7",
        ]
    );
    let expected = [
        "pile.pdf#3 and pile.pdf#9",
        "",
        "1 cell cannot",
        "not answered",
        "",
        "",
        "another assignment",
        "nobody",
    ];
    for (review, words) in run.columns("review").iter().zip(expected) {
        assert!(review.contains(words) && review.is_empty() == words.is_empty(), "{review}");
    }
    assert_eq!(homework.folder.table("t.csv").last().unwrap()["file"], "pile.pdf#7");
}

#[test]
fn codes_sort_any_number_of_files_but_never_take_a_page_from_its_named_sender() {
    let homework = Homework::new("--roster r.csv --seed 1 --size 4 --count 2 --same --per-page 1");
    let page = |number| homework.answered(number, right);
    // The scanner's count is also Ben's id.
    homework.folder.write("in/scan 2.jpg", jpeg(&page(0).image));
    homework.folder.write("in/more.pdf", scans(&[page(5), page(1)]));
    homework.folder.write("in/Di.jpg", jpeg(&page(8).image));
    homework.folder.write("in/key.pdf", std::fs::read(homework.folder.path("w/key.pdf")).unwrap());
    let run = homework.grade("in").prints("Di.jpg was printed for Ed (copy 5)");
    let rows = [
        "Ada|100.00|scan 2.jpg; more.pdf#2",
        "Ben||",
        "Cy|50.00|more.pdf#1",
        "Di|50.00|Di.jpg",
        "Ed||",
        "Flo||",
    ];
    assert_eq!(run.columns("student score file"), rows);
}

#[test]
fn numbered_copies_are_rows_that_a_correction_can_give_to_a_student() {
    let homework = Homework::new("--copies 3 --seed 1 --size 6");
    let pile = [homework.answered(2, wrong), homework.answered(0, right)];
    homework.folder.write("pile.pdf", scans(&pile));
    assert_eq!(
        homework.grade("pile.pdf").columns("student score copy"),
        ["copy 1|100.00|1", "copy 3|0.00|3"]
    );
    homework.folder.write("c.csv", "id,file\nBen,pile.pdf#2\n");
    let rows =
        homework.grade("pile.pdf --roster r.csv --corrections c.csv").columns("student score copy");
    assert_eq!((&*rows[1], &*rows[6], rows.len()), ("Ben|100.00|1", "copy 3|0.00|3", 7));
}

#[test]
fn without_an_assignment_each_page_of_one_pdf_is_a_row() {
    let folder = Folder::with(&[(
        "pile.pdf",
        scans(&["1234341221434321", "1234341221434322"].map(Sheet::of)),
    )]);
    assert_eq!(
        folder.run("pile.pdf --size 4 -f csv").columns("line status"),
        ["1|VALID", "2|INVALID"]
    );
    let rows = folder.run("grade pile.pdf --size 4 -f csv").columns("student score");
    assert_eq!(rows, ["pile.pdf#1|100.00", "pile.pdf#2|0.00"]);
}

#[test]
fn each_worksheet_in_a_photo_counts_and_black_and_white_is_not_trusted_with_blanks() {
    let homework = Homework::new("--roster r.csv --seed 1 --size 4");
    let mut marker = GrayImage::from_pixel(2300, 1684, [90].into());
    let smaller = imageops::thumbnail(&homework.answered(1, wrong).image, 950, 1345);
    imageops::replace(&mut marker, &homework.answered(0, right).image, 0, 0);
    imageops::replace(&mut marker, &smaller, 1280, 150);
    homework.folder.write("in/desk.jpg", jpeg(&marker));
    let mut two_tone = homework.answered(2, |_| ".").image;
    two_tone.iter_mut().for_each(|grey| *grey = if *grey < 160 { 0 } else { 255 });
    homework.folder.write("in/scan.png", saved(&two_tone, image::ImageFormat::Png));
    let run = homework.grade("in").prints("black and white may have lost pencil");
    assert_eq!(run.columns("student status")[..3], ["Ada|VALID", "Ben|INVALID", "Cy|INCOMPLETE"]);
}

#[test]
fn each_pdf_with_the_codes_of_several_copies_is_a_pile_whatever_is_beside_it_or_on_it() {
    let homework = Homework::new("--roster r.csv --seed 1 --size 4");
    let folder = &homework.folder;
    folder.write("in/Ada.pdf", scans(&[homework.answered(0, right), homework.answered(1, wrong)]));
    folder.write("in/b.pdf", scans(&[homework.answered(3, wrong), homework.answered(2, right)]));
    let run = folder.run("grade in --size 4 --roster r.csv --zero-missing -f csv");
    let pages = Vec::from_iter(run.columns("file").into_iter().filter(|file| !file.is_empty()));
    assert_eq!(pages, ["Ada.pdf#1", "Ada.pdf#2", "b.pdf#1", "b.pdf#2"]);
    assert_eq!(run.columns("student score")[0], "Ada|");
    assert_eq!(
        homework.grade("in").columns("student score review")[..4],
        [
            "Ada|100.00|",
            "Ben|0.00|Ada.pdf#2 was printed for them, but handed in by \"Ada\"",
            "Cy|100.00|",
            "Di|0.00|"
        ]
    );
}

#[test]
fn a_worksheet_that_is_cut_off_is_known_by_what_shows_of_it() {
    let homework = Homework::new("--roster r.csv --seed 1");
    let [ada, ben, cy] = [0, 1, 2].map(|it| homework.answered(it, right).image);
    let (width, height) = ada.dimensions();
    let mut marker = GrayImage::from_pixel(width * 5 / 3, height, [90].into());
    imageops::replace(&mut marker, &ada, 0, 0);
    imageops::replace(&mut marker, &ben, i64::from(width) + 20, 0);
    homework.folder.write("in/1.jpg", jpeg(&marker));
    let lower = imageops::crop_imm(&cy, 0, height * 2 / 5, width, height).to_image();
    homework.folder.write("in/2.jpg", jpeg(&imageops::rotate90(&lower)));
    let run = homework.grade("in --zero-missing").prints("cut off");
    let rows = run.columns("student score file");
    assert_eq!(
        rows,
        ["Ada|100.00|1.jpg", "Ben||1.jpg", "Cy||2.jpg", "Di|0.00|", "Ed|0.00|", "Flo|0.00|"]
    );
}

#[test]
fn feedback_has_the_pupils_own_page_with_its_marks() {
    let homework = Homework::new("--roster r.csv --seed 1 --size 6");
    for (page, spoil) in [right, wrong].into_iter().enumerate() {
        let mut sheet = homework.answered(page, spoil);
        sheet.stroke(&[(0.0, 6.0), (6.0, 6.0)], 0.25, 0);
        homework.folder.write(format!("in/{page}.jpg"), jpeg(&sheet.photographed(95.0)));
    }
    homework.grade("in --feedback back.pdf");
    let pages = printed(std::fs::read(homework.folder.path("back.pdf")).unwrap());
    // Only a pupil's page has so thick a line, and it lies across only if that is upright.
    let [page] = &pages[..] else { panic!("both letters share a page") };
    let is_ruled = |y: &u32| (0..page.width()).filter(|&x| page[(x, *y)].0[0] < 60).count() > 280;
    let ruled = Vec::from_iter((0..page.height()).filter(is_ruled));
    assert_eq!(ruled.chunk_by(|a, b| a + 1 == *b).filter(|line| line.len() > 10).count(), 2);
}
