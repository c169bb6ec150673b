use super::drawing::*;
use super::pdf::*;
use super::photos::with_cell;
use crate::support::*;

/// Its first row and its last column are empty.
const SPARSE: &str =
    "..........68.5.....943.16...8627...........8.9........8........6.9.2.7......65...";

/// The left and bottom of a cell, in points.
fn corner(index: usize) -> (usize, usize) {
    (100 + 40 * (index % 9), 660 - 40 * (index / 9))
}

pub fn ruling() -> String {
    String::from_iter((0..81).map(corner).map(|(x, y)| format!("{x} {y} 40 40 re S\n")))
}

fn text(size: usize, (x, y): (usize, usize), text: &str) -> String {
    format!("BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n")
}

pub fn digits(cells: &str) -> String {
    let filled = cells.char_indices().filter(|(_, it)| *it != '.');
    filled
        .map(|(index, it)| text(22, (corner(index).0 + 14, corner(index).1 + 12), &it.to_string()))
        .collect()
}

fn read(pages: &[Page]) -> Vec<String> {
    Folder::with(&[("a.pdf", pdf(pages))]).run("a.pdf --grids -f csv").columns("line grid unsure")
}

#[test]
fn blanks_stay_in_place_however_the_page_is_turned() {
    let ruled = Page::with(ruling() + &digits(SPARSE));
    let turned = Page { keys: "/Rotate 90".into(), ..ruled.clone() };
    let unruled = with_cell(&with_cell(SPARSE, 0, "2"), 80, "9");
    let pages = [
        Page::with(text(12, (50, 700), "Dear teacher")),
        ruled,
        turned,
        Page::with(digits(&unruled)),
    ];
    assert_eq!(
        read(&pages),
        [format!("2|{SPARSE}|"), format!("3|{SPARSE}|"), format!("4|{unruled}|")]
    );
}

#[test]
fn what_cannot_be_seen_is_not_read() {
    let (key, sparse) = (digits(&good_line()), ruling() + &digits(SPARSE));
    let scan = Page::scan(&Sheet::blank(600, 800).with_grid((50.0, 100.0), 500.0, SPARSE).image);
    let pages = [
        Page::with(format!("q 3 Tr {key} Q {sparse}")),
        Page::with(format!("q 1 g {key} Q {sparse}")),
        Page::with(format!("{key} q 1 g 0 0 600 800 re f Q {sparse}")),
        Page { content: key + &scan.content, ..scan },
    ];
    assert_eq!(read(&pages), [1, 2, 3, 4].map(|page| format!("{page}|{SPARSE}|")));
}

#[test]
fn a_pens_digit_at_the_edge_of_a_cell_or_in_its_corner_is_never_a_blank() {
    let (x, y) = corner(0);
    let at_the_edge = format!("{} {} m {} {} l {2} {} l S", x + 34, y + 25, x + 36, y + 30, y + 10);
    let in_the_corner = format!("{} {} m {} {1} l {} {} l S", x + 4, y + 36, x + 11, x + 6, y + 26);
    for stroke in [at_the_edge, in_the_corner] {
        let row = read(&[Page::with(ruling() + &digits(SPARSE) + &stroke)]).remove(0);
        assert_ne!(row, format!("1|{SPARSE}|"));
        assert!(row.contains(&SPARSE[1..]), "{row}");
    }
}

/// One page, whose resources have these keys too. The further objects are numbered from 6.
fn read_with(page: Page, resources: &str, more: &[Vec<u8>]) -> Vec<String> {
    let mut objects = objects(&[page]);
    let own = String::from_utf8(objects[2].clone()).unwrap();
    let own = own.replace("/XObject<<", &format!("{resources}/XObject<</X 6 0 R"));
    objects[2] = own.into();
    objects.extend_from_slice(more);
    let folder = Folder::with(&[("a.pdf", pdf_of(&objects, ""))]);
    folder.run("a.pdf --grids -f csv").columns("grid unsure")
}

#[test]
fn text_with_no_opacity_is_not_read() {
    let (key, sparse) = (digits(&good_line().replace('1', "7")), ruling() + &digits(SPARSE));
    let group = stream("/Subtype/Form/BBox[0 0 600 800]/Group<</S/Transparency>>", key.as_bytes());
    let state = "/ExtGState<</Clear<</ca 0/CA 0>>/Half<</ca 0.5>>>>";
    for content in [
        format!("{sparse} /Clear gs {key}"),
        format!("{sparse} /Clear gs /X Do"),
        format!("{sparse} /Clear gs 100 640 m 460 640 l S"),
        format!("/Half gs {sparse}"),
    ] {
        let found = read_with(Page::with(content), state, std::slice::from_ref(&group));
        assert_eq!(found, [format!("{SPARSE}|")]);
    }
}

#[test]
fn text_is_read_unless_it_has_the_colour_behind_it() {
    let (key, sparse) = (digits(&good_line()), digits(SPARSE));
    let on = |fill: &str| format!("{fill} rg 100 340 360 360 re f {}", ruling());
    let pages = [
        Page::with(format!("{} {key} 0 g {sparse}", on("1 0.8 0.8"))),
        // The two are the same grey.
        Page::with(format!("{} 1 0.6 1 rg {sparse}", on("0.4 1 0.4"))),
    ];
    assert_eq!(read(&pages), [1, 2].map(|page| format!("{page}|{SPARSE}|")));
}

#[test]
fn a_picture_hides_text_only_where_it_is_opaque() {
    let grey = "/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Width 1/Height 9";
    let content = digits(&good_line()) + "q 360 0 0 360 100 340 cm /X Do Q " + &ruling();
    let without_top_row = ".".repeat(9) + &good_line()[9..];
    for (top, wanted) in [(0, good_line()), (255, without_top_row)] {
        let mask = stream(grey, &[top, 0, 0, 0, 0, 0, 0, 0, 0]);
        let picture = stream(&format!("{grey}/SMask 7 0 R"), &[255; 9]);
        assert_eq!(read_with(Page::with(&content), "", &[picture, mask]), [wanted + "|"]);
    }
}

#[test]
fn a_fields_letters_lie_where_they_are_drawn_or_in_the_boxes_of_a_comb() {
    let comb = "/Parent<</Ff 16777216/MaxLen 9>>";
    let drawn = "/AP<</N 6 0 R>>";
    for (keys, drawing, wanted) in [
        (format!("{comb}/V(21 7)"), String::new(), "21.7....."),
        (format!("{comb}/Q 2/V(21)"), String::new(), ".......21"),
        (format!("{comb}{drawn}/V( 1)"), digits(".9"), ".1......."),
        (format!("{drawn}/V(217)"), digits("2..1....7"), "2..1....7"),
        (format!("{drawn}/V(217)"), format!("1 g {}", digits("2..1....7")), "........."),
    ] {
        let field = format!("/Annots[<</Subtype/Widget/Rect[100 660 460 700]{keys}>>]");
        let page = Page { keys: field, ..Page::with(ruling() + &digits(SPARSE)) };
        let drawing = stream("/Subtype/Form/BBox[100 660 460 700]", drawing.as_bytes());
        assert_eq!(
            read_with(page, "", &[drawing]),
            [format!("{wanted}{}|", &SPARSE[9..])],
            "{keys}"
        );
    }
}

#[test]
fn fields_notes_and_a_pen_count_and_a_cages_sum_does_not() {
    let area = |index| {
        format!(
            "/Rect[{} {} {} {}]",
            corner(index).0 + 2,
            corner(index).1 + 2,
            corner(index).0 + 38,
            corner(index).1 + 38
        )
    };
    let annotations = [
        format!("<</Subtype/Widget/FT/Tx/T(a)/V(2){}>>", area(0)),
        format!("<</Subtype/Widget/Parent<</FT/Tx/T(b)/V<FEFF0031>>>{}>>", area(1)),
        format!("<</Subtype/Widget/FT/Tx/T(c)/V(9)/F 2{}>>", area(2)),
        format!("<</Subtype/FreeText/AP null/Contents(6){}>>", area(3)),
        format!("<</Subtype/Ink/InkList[[272 691 289 691 278 668][276 680 288 680]]{}>>", area(4)),
    ];
    let sums = [(5, "17"), (6, "8"), (10, "23")]
        .map(|(index, sum)| text(9, (corner(index).0 + 3, corner(index).1 + 30), sum));
    let page = Page {
        keys: format!("/Annots[{}]", annotations.concat()),
        ..Page::with(ruling() + &digits(SPARSE) + &sums.concat())
    };
    assert_eq!(read(&[page]), [format!("1|21.67{}|", &SPARSE[5..])]);
}

#[test]
fn a_typed_digit_that_a_pen_crosses_out_is_asked_about() {
    let crossed =
        ruling() + &digits(&good_line()) + "1.5 w 108 668 m 132 692 l 108 692 m 132 668 l S";
    Folder::with(&[("a.pdf", pdf(&[Page::with(crossed)]))])
        .run("a.pdf")
        .exits(1)
        .tells("for sure: [0][0]");
}

#[test]
fn lines_of_text_are_read_as_a_text_file_is_even_across_a_page_break() {
    let page = |lines: &[&str]| {
        Page::with(String::from_iter(
            lines.iter().enumerate().map(|(row, it)| text(12, (72, 700 - 15 * row), it)),
        ))
    };
    let rows = Vec::from_iter(GOOD.lines().take(9));
    for cut in [1, 4, 8] {
        let mut pages = [page(&rows[..cut]), page(&rows[cut..])];
        pages[0].content += &text(11, (300, 40), "1");
        pages[1].content += &text(11, (72, 760), "Ada Amber, week 3");
        let grids = read(&pages);
        assert!(grids.len() == 1 && grids[0].contains(&good_line()), "{grids:?}");
    }
    // Nothing shows where the value was lost, so the row's last cell is not taken for a blank.
    let short = GOOD.replacen("3,6,", "3,", 1).replace(',', " ");
    let folder = Folder::with(&[("a.pdf", pdf(&[page(&Vec::from_iter(short.lines()))]))]);
    folder.run("a.pdf").exits(1).tells("page 1: 8 values, expected 9");
}

#[test]
fn a_ruled_table_of_puzzles_and_answers_is_records_on_all_its_pages() {
    let lines = |grid: &str| Vec::from_iter((0..9).map(|row| grid[9 * row..][..9].to_owned()));
    let row = |top: usize, cells: [Vec<String>; 3]| {
        let cell = |(left, lines): (usize, Vec<String>)| {
            let line = |(at, it): (usize, &String)| text(10, (left + 8, top - 14 - 12 * at), it);
            let lines = String::from_iter(lines.iter().enumerate().map(line));
            format!("{left} {} 120 120 re S\n{lines}", top - 120)
        };
        String::from_iter([60, 180, 300].into_iter().zip(cells).map(cell))
    };
    let (good, other) = (good_line(), String::from_iter(good_line().chars().rev()));
    let puzzle = format!("{:0<81}", &good[..45]);
    let record = |top, answer| row(top, [vec!["Ada".into()], lines(&puzzle), answer]);
    let header = row(720, ["Name", "Puzzle", "Answer"].map(|title| vec![title.into()]));
    let pages = [
        text(12, (60, 700), "Week three"),
        header + &record(600, lines(&other)) + &record(480, lines(&good)),
        record(720, vec!["No idea".into()]) + &record(600, lines(&good)),
        record(720, lines(&other)),
    ];
    let run = Folder::with(&[("a.pdf", pdf(&pages.map(Page::with)))]).run("a.pdf -f csv");
    assert_eq!(
        run.columns("line status"),
        ["2|INVALID", "2|VALID", "3|MALFORMED", "3|VALID", "4|INVALID"]
    );
}

#[test]
fn a_tall_row_or_a_wide_column_is_still_one() {
    let (xs, ys) = ([60, 140, 170, 200, 230], [700, 672, 658, 644, 630]);
    let line = |it: usize| format!("{0} 700 m {0} 630 l 60 {1} m 230 {1} l S\n", xs[it], ys[it]);
    let cells = "1234341221434321";
    let digit = |(index, it): (usize, char)| {
        text(11, (xs[index % 4] + 5, ys[index / 4] - 11), &it.to_string())
    };
    let page =
        Page::with(String::from_iter((0..5).map(line).chain(cells.char_indices().map(digit))));
    Folder::with(&[("a.pdf", pdf(&[page]))]).run("a.pdf --size 4").exits(0);
}

#[test]
fn small_type_in_a_cell_is_an_answer_or_candidates_or_else_is_asked_about() {
    let small = |index: usize, across: usize, it: &str| {
        text(11, (corner(index).0 + across, corner(index).1 + 16), it)
    };
    let struck = format!("{} 679 12 0.6 re f\n", corner(5).0 + 14);
    let cells = [
        small(0, 16, "2"),
        small(1, 8, "139"),
        small(2, 14, "5?"),
        small(3, 16, "6"),
        small(3, 16, "8"),
        small(5, 16, "7"),
        struck,
        small(8, 38, "8"),
    ];
    let page = Page::with(ruling() + &digits(SPARSE) + &cells.concat());
    assert_eq!(read(&[page]), [format!("1|2{}|[0][2] [0][3] [0][5] [0][8]", &SPARSE[1..])]);
}

#[test]
#[ignore = "needs LibreOffice and chromium"]
fn what_libreoffice_and_chromium_export_is_read_exactly() {
    let cells = with_cell(&with_cell(SPARSE, 0, "2"), 80, "9");
    let rows = || {
        cells
            .as_bytes()
            .chunks(9)
            .map(|row| row.iter().map(|&it| char::from(it).to_string().replace('.', "")))
    };
    let table = |style: &str, size: &str| {
        let row = |cells: Vec<String>| {
            String::from_iter(cells.iter().map(|it| format!("<td style='{size}'>{it}")))
        };
        format!(
            "<p>Week 3<table {style}>{}</table>",
            String::from_iter(rows().map(|it| format!("<tr>{}", row(it.collect()))))
        )
    };
    let (ruled, square) = ("border=1 style='border-collapse:collapse'", "width:40px;height:40px");
    let folder = Folder::with(&[
        ("ruled.html", table(ruled, square)),
        ("wide.html", table(ruled, "width:70px;height:18px")),
        ("plain.html", table("border=1", "")),
        ("bare.html", table("", square)),
        ("split.html", format!("<div style='height:800px'></div>{}", table(ruled, square))),
        ("sheet.csv", String::from_iter(rows().map(|it| Vec::from_iter(it).join(",") + "\n"))),
    ]);
    let browser = crate::browser::BROWSER;
    let chromium = format!(
        "for f in *.html; do {browser} --no-pdf-header-footer --print-to-pdf=out/c-$f.pdf $f; done"
    );
    let office =
        "soffice -env:UserInstallation=file://$PWD/office --headless --convert-to pdf --outdir out";
    folder.shell(&format!("{office} *.html && {office} sheet.csv && {chromium}")).exits(0);
    assert_eq!(
        folder.run("out -g *.pdf --grids -f csv").columns("grid unsure"),
        vec![format!("{cells}|"); 11]
    );
}
