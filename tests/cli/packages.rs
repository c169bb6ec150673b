//! Office files, built for tests.

use std::io::{Cursor, Write};

use crate::archives::zip;
use crate::support::Folder;

/// Row, column and number.
pub type SheetCell = (u32, u16, f64);

/// A comma-separated grid's cells, with its first at this row and column.
pub fn cells_at(grid: &str, top: u32, left: u16) -> Vec<SheetCell> {
    let numbers = grid.bytes().filter(u8::is_ascii_digit).take(81).zip(0u16..);
    numbers.map(|(n, i)| (top + u32::from(i / 9), left + i % 9, f64::from(n - b'0'))).collect()
}

pub fn xlsx(sheets: &[Vec<SheetCell>]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for cells in sheets {
        let sheet = workbook.add_worksheet();
        for &(row, column, number) in cells {
            sheet.write(row, column, number).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

/// One record of the old Excel format.
pub fn record(kind: u16, body: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes()[..], &(body.len() as u16).to_le_bytes(), body].concat()
}

pub fn xls(cells: &[SheetCell], more_records: &[u8]) -> Vec<u8> {
    xls_of(&[], &[(0, [&xls_numbers(cells, 0), more_records].concat())])
}

/// `rows` is the XML of the sheet's rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>");
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}

pub fn docx(paragraphs: &str, has_picture: bool) -> Vec<u8> {
    let body: String =
        paragraphs.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).collect();
    let parts = [
        ("[Content_Types].xml", "<Types/>"),
        ("word/document.xml", &body),
        ("word/media/image1.png", ""),
    ];
    zip(&parts[..if has_picture { 3 } else { 2 }])
}

/// `body` and `styles` are XML.
pub fn docx_of(body: &str, styles: &str) -> Vec<u8> {
    zip(&[("word/document.xml", body), ("word/styles.xml", styles)])
}

/// `body` is the XML of a text or a spreadsheet, with its own styles before it.
pub fn open_document(body: &str, styles: &str) -> Vec<u8> {
    zip(&[("mimetype", ""), ("content.xml", body), ("styles.xml", styles)])
}

/// An `.xls` with these records before its sheets. Each sheet has a state (1 is hidden, and 2 very
/// hidden) and records of its own.
pub fn xls_of(globals: &[u8], sheets: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let start = |kind: u8| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let end = record(0xA, &[]);
    let (mut head, mut tail) = ([&start(5), globals].concat(), Vec::new());
    let first_offset = head.len() + 13 * sheets.len() + end.len();
    for ((state, records), name) in sheets.iter().zip(b'A'..) {
        let offset = ((first_offset + tail.len()) as u32).to_le_bytes();
        head.extend(record(0x85, &[&offset[..], &[*state, 0, 1, 0, name]].concat()));
        tail.extend([&start(16)[..], records, &end].concat());
    }
    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    container.create_stream("Workbook").unwrap().write_all(&[head, end, tail].concat()).unwrap();
    container.into_inner().into_inner()
}

/// A record of the old Excel format whose body is 16-bit numbers.
pub fn record_of(kind: u16, words: &[u16]) -> Vec<u8> {
    record(kind, &Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes())))
}

pub fn xls_numbers(cells: &[SheetCell], style: u16) -> Vec<u8> {
    let number = |&(row, column, number): &SheetCell| {
        let place = [row as u16, column, style].map(u16::to_le_bytes).concat();
        record(0x203, &[&place[..], &number.to_le_bytes()].concat())
    };
    cells.iter().flat_map(number).collect()
}

#[test]
fn an_array_or_a_data_frame_is_refused_with_the_line_that_converts_it() {
    let folder = Folder::with(&[("a", &b"\x93NUMPY\x01\0v\0{"[..]), ("b", b"PAR1\x15\0\x15")]);
    folder.run("a").tells("a NumPy array").tells("numpy.savetxt('grids.csv'");
    folder.run("b").tells("a Parquet file").tells(".to_csv('grids.csv', index=False)");
}
