//! Each costs one row, under a memory cap.

use std::io::Write;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, imageops};

use super::drawing::*;
use super::pdf::*;
use crate::limits::capped;
use crate::support::*;

#[track_caller]
fn assert_costs_a_row(bytes: &[u8], status: &str, words: &str) {
    let folder = Folder::with(&[("a", bytes), ("z.txt", GOOD.as_bytes())]);
    let rows = capped(&folder, "a z.txt -f csv").columns("status message");
    assert!(
        matches!(&rows[..], [it, last] if it.starts_with(status) && it.contains(words) && last == "VALID|"),
        "{rows:?}"
    );
}

/// A JPEG whose header has this size in place of its own.
fn declaring(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = jpeg(&Sheet::blank(16, 16).image);
    let size = bytes.windows(2).position(|it| it == b"\xFF\xC0").unwrap() + 5;
    bytes[size..size + 4].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    bytes
}

#[test]
fn a_picture_with_no_whole_grid() {
    let sheet = Sheet::of(&good_line());
    assert_costs_a_row(
        &jpeg(&Sheet::blank(300, 200).photographed(9.0)),
        "MALFORMED",
        "no ruled grid",
    );
    assert_costs_a_row(&jpeg(&Sheet::blank(1, 1).image), "MALFORMED", "no ruled grid");
    assert_costs_a_row(&pdf(&[Page::default(), Page::default()]), "MALFORMED", "no ruled grid");
    for height in [400, 545, 575] {
        let cut = imageops::crop_imm(&sheet.image, 0, 0, 640, height).to_image();
        assert_costs_a_row(&jpeg(&cut), "MALFORMED", "cut off");
    }
    let whole = jpeg(&sheet.image);
    assert_costs_a_row(&whole[..whole.len() * 2 / 3], "MALFORMED", "");
}

#[test]
fn a_heic_photo() {
    assert_costs_a_row(
        b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\x08meta",
        "MALFORMED",
        "HEIC photo",
    );
}

#[test]
fn an_enormous_picture() {
    assert_costs_a_row(&declaring(12_000, 10_001), "UNREADABLE", "120 megapixels");
    for said in [16_000, 16] {
        let page = Page {
            picture: Some((declaring(16_000, 16_000), said, said)),
            ..Page::with("600 0 0 800 0 0 cm /I Do")
        };
        assert_costs_a_row(&pdf(&[page]), "UNREADABLE", "120 megapixels");
    }
}

#[test]
fn too_many_pages() {
    assert_costs_a_row(&pdf(&vec![Page::default(); 2_001]), "UNREADABLE", "2000 pages");
}

#[test]
fn a_damaged_or_encrypted_pdf() {
    let page = Page::scan(&Sheet::of(&good_line()).image);
    let (whole, mut parts) =
        (pdf(&[page.clone(), page.clone()]), objects(&[page.clone(), page.clone()]));
    assert_costs_a_row(&whole[..whole.len() * 3 / 4], "UNREADABLE", "cut short");
    let (keys, id) =
        (format!("/O<{0}>/U<{0}>", "ab".repeat(32)), "<00112233445566778899aabbccddeeff>");
    let encrypted =
        pdf_of(&parts, &format!("/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>/ID[{id}{id}]"));
    assert_costs_a_row(&encrypted, "UNREADABLE", "encrypted");
    parts[5] = b"null".into();
    assert_costs_a_row(&pdf_of(&parts, ""), "UNREADABLE", "is lost");
    let no_picture = Page { picture: Some((b"no JPEG".into(), 640, 700)), ..page };
    assert_costs_a_row(&pdf(&[no_picture]), "UNREADABLE", "page 1: the page is damaged");
}

#[test]
fn a_pdf_that_unpacks_or_draws_without_end() {
    let mut parts = objects(&[Page::with("/I Do")]);
    let form = |next: usize| {
        let keys = format!("/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</I {next} 0 R>>>>");
        stream(&keys, b"0 0 1 1 re f /I Do /I Do")
    };
    parts.splice(4.., (6..46).map(form));
    assert_costs_a_row(&pdf_of(&parts, ""), "UNREADABLE", "page 1");
}

fn packed_spaces(mebibytes: usize) -> Vec<u8> {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&vec![b' '; mebibytes << 20]).unwrap();
    packed.finish().unwrap()
}

#[test]
fn a_part_of_a_pdf_that_swells_however_it_is_wrapped() {
    let packed = packed_spaces(70);
    let hex = String::from_iter(packed.iter().map(|byte| format!("{byte:02X}"))) + ">";
    for part in [
        stream("/Filter/FlateDecode", &packed),
        stream("/Filter/FlateDecode", &packed[2..]),
        stream("/Filter[/ASCIIHexDecode/FlateDecode]", hex.as_bytes()),
        stream("/Filter/FlateDecode/Subtype/Image/Width 3000/Height 3000", &packed),
    ] {
        let mut parts = objects(&[Page::with("/I Do")]);
        parts[4] = part;
        assert_costs_a_row(&pdf_of(&parts, ""), "UNREADABLE", "64 MiB");
    }
}

#[test]
fn pages_that_swell_by_using_one_part_many_times() {
    let part = stream("/Filter/FlateDecode", &packed_spaces(40));
    for (count, contents, limit) in [(1, "[4 0 R 4 0 R]", "64 MiB"), (7, "4 0 R", "256 MiB")] {
        let mut parts = objects(&vec![Page::default(); count]);
        for page in parts[2..].iter_mut().step_by(3) {
            *page = format!("<</Type/Page/Parent 2 0 R/Contents {contents}>>").into();
        }
        parts[3] = part.clone();
        assert_costs_a_row(&pdf_of(&parts, ""), "UNREADABLE", limit);
    }
}

#[test]
fn a_png_that_is_one_long_row_or_has_a_swelling_profile() {
    let png = |width, profile| {
        let mut bytes = Vec::new();
        let mut encoder = PngEncoder::new(&mut bytes);
        encoder.set_icc_profile(profile).unwrap();
        encoder.write_image(&vec![255; width as usize], width, 1, ExtendedColorType::L8).unwrap();
        bytes
    };
    for width in [65_536, 70_000_000] {
        assert_costs_a_row(&png(width, Vec::new()), "UNREADABLE", "65535 pixels a side");
    }
    assert_costs_a_row(&png(9, vec![0; 300 << 20]), "MALFORMED", "no ruled grid");
}

#[test]
fn a_long_pdf_is_read_from_a_file_or_a_pipe() {
    let mut parts = objects(&[Page::scan(&Sheet::of("1234341221434321").image)]);
    parts.push(stream("", &vec![b'x'; 70 << 20]));
    let folder = Folder::with(&[("a.pdf", pdf_of(&parts, ""))]);
    assert_eq!(
        folder.shell("sudoku-check --size 4 -f csv a.pdf - < a.pdf").columns("status"),
        ["VALID", "VALID"]
    );
}
