use image::{ImageFormat, imageops};

use super::drawing::*;
use crate::archives::zip;
use crate::support::*;

pub fn with_cell(cells: &str, index: usize, cell: &str) -> String {
    [&cells[..index], cell, &cells[index + 1..]].concat()
}

pub fn givens() -> String {
    PUZZLE
        .chars()
        .filter(|it| it.is_ascii_digit() || *it == '.')
        .collect::<String>()
        .replace('0', ".")
}

fn photo(cells: &str) -> Vec<u8> {
    jpeg(&Sheet::of(cells).photographed(7.0))
}

#[test]
fn a_photo_is_read_any_way_up_and_in_any_format() {
    let cells = with_cell(&good_line(), 40, "2");
    let (sheet, folder) = (Sheet::of(&cells), Folder::new());
    let mut dark = sheet.image.clone();
    imageops::invert(&mut dark);
    folder.write("tilted.jpg", jpeg(&sheet.photographed(40.0)));
    folder.write("sideways.png", saved(&sheet.photographed(-95.0), ImageFormat::Png));
    folder.write("upside-down.webp", saved(&sheet.photographed(172.0), ImageFormat::WebP));
    folder.write("mirrored.heic", jpeg(&imageops::flip_horizontal(&sheet.photographed(85.0))));
    folder.write("dark.png", saved(&dark, ImageFormat::Png));
    let rows =
        folder.run(". -g * --grids -f csv").exits(1).columns("status rows cols blocks grid unsure");
    assert_eq!(rows, vec![format!("INVALID|4|4|4|{cells}|"); 5]);
}

#[test]
fn light_ink_on_a_clear_ground_is_read() {
    let sheet = Sheet::of(&good_line()).image;
    let clear = image::RgbaImage::from_fn(640, 700, |x, y| {
        [255, 255, 255, 250 - sheet[(x, y)].0[0]].into()
    });
    Folder::with(&[("a.png", saved(&clear, ImageFormat::Png))]).run("a.png").exits(0);
}

#[test]
fn small_sizes_are_read_and_another_size_is_named() {
    let (four, six) = ("1234341221434321", "123456456123231564564231312645645312");
    let folder = Folder::with(&[("4.jpg", photo(four)), ("6.jpg", photo(six))]);
    folder.run("4.jpg --size 4").exits(0);
    folder.run("6.jpg --size 6").exits(0);
    folder.run("6.jpg").exits(1).tells("pass --size 6");
    folder.run("6.jpg --size 16").exits(1).tells("up to 9x9");
}

#[test]
fn candidates_are_a_blank_and_what_is_crossed_out_is_asked_about() {
    let folder = Folder::with(&[
        ("notes.jpg", photo(&with_cell(&good_line(), 1, "n"))),
        // The 5 that is crossed out was right.
        ("crossed.jpg", photo(&with_cell(&good_line(), 2, "x"))),
        ("p.txt", PUZZLE.into()),
    ]);
    for puzzle in ["", " -p p.txt"] {
        let run = folder
            .run(&format!("notes.jpg crossed.jpg --grids -f csv -o page.html{puzzle}"))
            .exits(1);
        let asked = "MALFORMED|1 cell cannot be read for sure: [0][2] (r1c3)|[0][2]";
        assert_eq!(run.columns("status message unsure"), ["INCOMPLETE||", asked]);
        assert!(folder.read("page.html").contains("<img src=\"data:image/png;base64,iVBOR"));
    }
    folder.run("crossed.jpg --grids -f jsonl").prints(r#""unsure":["[0][2]"]}"#);
}

#[test]
fn a_doubt_withholds_a_mark_until_a_correction_settles_it() {
    let twice_crossed = with_cell(&with_cell(&good_line(), 1, "x"), 2, "x");
    let folder = Folder::with(&[
        ("in/ada.jpg", photo(&twice_crossed)),
        ("in/ben.jpg", photo(&with_cell(&with_cell(&good_line(), 40, "8"), 2, "x"))),
        ("p.txt", PUZZLE.into()),
    ]);
    let grade = |more: &str| folder.run(&format!("grade in -p p.txt -f csv {more}")).exits(0);
    let run = grade("-o page.html --corrections-template t.csv --feedback out")
        .prints("for sure: [0][1] [0][2]");
    assert_eq!(run.columns("status score"), ["MALFORMED|", "INVALID|0.00"]);
    run.prints("the score stands, but in ben.jpg, 1 cell");
    assert_eq!(folder.read("page.html").matches("<img class=\"paper\"").count(), 2);
    let page = folder.read("page.html");
    let groups = page.split("<h2>Unsure cells").nth(1).unwrap().split("</section>").next().unwrap();
    assert_eq!(
        [groups.matches("<h3>Read as crossed").count(), groups.matches("<img ").count()],
        [1, 3]
    );
    assert!(folder.table("t.csv")[0]["read"].starts_with("2..647398 "));
    assert!(folder.read("out/ada.txt").contains("Not scored yet"));
    assert_eq!(grade("--scoring cells").columns("score"), ["", ""]);

    for (answer, score) in [("r1c2=1", ""), ("r1c2=1 r1c3=5", "100.00"), ("r1c2=1 r1c3=.", "0.00")]
    {
        folder.write("c.csv", format!("id,answer\nada,{answer}\n"));
        assert_eq!(grade("--corrections c.csv").columns("score")[0], score, "{answer}");
    }
}

#[test]
fn a_cell_under_a_thumb_is_no_blank() {
    let sheet = Sheet::of(&good_line());
    let is_under = |x: u32, y: u32| (x as f32 - 552.0).hypot(y as f32 - 582.0) < 55.0;
    let covered = image::GrayImage::from_fn(640, 700, |x, y| {
        if is_under(x, y) { [190].into() } else { sheet.image[(x, y)] }
    });
    Folder::with(&[("a.jpg", jpeg(&covered))])
        .run("a.jpg")
        .exits(1)
        .prints("MALFORMED")
        .tells("[8][8]");
}

#[test]
fn a_right_digit_that_was_rubbed_out_does_not_make_a_grid_valid() {
    let (whole, mut rubbed) = (Sheet::of(&good_line()).image, Sheet::of(&good_line()).image);
    for (x, y) in (300..340).flat_map(|x| (328..372).map(move |y| (x, y))) {
        rubbed[(x, y)].0[0] = 250 - (250 - whole[(x, y)].0[0]) / 5;
    }
    Folder::with(&[("a.jpg", jpeg(&rubbed))]).run("a.jpg --grids -f csv").exits(1);
}

#[test]
fn the_largest_grid_counts_unless_the_puzzle_is_for_another() {
    let other = good_line().chars().rev().collect::<String>();
    let both = |large: &str, small: &str| {
        Sheet::blank(1000, 640).with_grid((40.0, 60.0), 520.0, large).with_grid(
            (620.0, 200.0),
            330.0,
            small,
        )
    };
    let folder = Folder::with(&[
        ("other.jpg", jpeg(&both(&other, &givens()).image)),
        ("key.jpg", jpeg(&both(&givens(), &good_line()).image)),
        (
            "cut.jpg",
            jpeg(&imageops::crop_imm(&both(&givens(), &other).image, 170, 0, 830, 640).to_image()),
        ),
        ("p.txt", PUZZLE.into()),
    ]);
    let grids = |args: &str| folder.run(&format!("{args} --grids -f csv")).columns("grid");
    assert_eq!(grids("other.jpg"), [other]);
    assert_eq!(grids("other.jpg key.jpg -p p.txt"), [givens(), givens()]);
    folder.run("cut.jpg").exits(1).tells("cut off");
}

#[test]
fn a_picture_in_a_document_is_read_even_beside_a_typed_grid() {
    let docx = |text: &str, cells: &str| {
        let body = format!(
            "<w:document xmlns:w='w'><w:body><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:body></w:document>"
        );
        zip(&[("word/document.xml", body.into_bytes()), ("word/media/image1.jpeg", photo(cells))])
    };
    let hex = String::from_iter(photo(&good_line()).iter().map(|it| format!("{it:02x}")));
    let folder = Folder::with(&[
        ("in/ada.docx", docx("Mine", &good_line())),
        ("in/ben.docx", docx(&good_line(), &givens())),
        ("in/cy.docx", docx("Mine is in text boxes over this", &givens())),
        (
            "in/di.rtf",
            format!(r"{{\rtf1{{\*\shppict{{\pict{{\*\blipuid 0a}}\jpegblip {hex}}}}}}}").into(),
        ),
    ]);
    assert_eq!(
        folder.run("in -f csv").columns("status"),
        ["VALID", "VALID", "INCOMPLETE", "INCOMPLETE", "VALID"]
    );
    assert_eq!(folder.run("grade in -f csv").columns("score"), ["100.00", "100.00", "", "100.00"]);
}
