//! Zips and office files, built for tests.

use std::io::{Cursor, Read, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

/// Names are written as given, however unsafe.
pub fn zip<N: AsRef<[u8]>, B: AsRef<[u8]>>(entries: &[(N, B)]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in entries {
        let name = rawzip::path::EntryPath::verbatim(name.as_ref());
        let (mut entry, config) =
            zip.new_file(name).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::new(3)));
        writer.write_all(bytes.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// Where a field stands in an entry's record in the list of contents.
pub enum Field {
    Flags = 8,
    Checksum = 16,
    Size = 24,
}

pub fn with_field(mut zip: Vec<u8>, entry: usize, field: Field, value: &[u8]) -> Vec<u8> {
    let record = memchr::memmem::find_iter(&zip, b"PK\x01\x02").nth(entry).unwrap();
    zip[record + field as usize..][..value.len()].copy_from_slice(value);
    zip
}

pub fn unzip(bytes: &[u8]) -> Vec<(String, String)> {
    let archive = ZipArchive::from_slice(bytes).unwrap();
    let read = |record: rawzip::ZipFileHeaderRecord| {
        let (entry, mut text) = (archive.get_entry(record.wayfinder()).unwrap(), String::new());
        let decoder = flate2::read::DeflateDecoder::new(entry.data());
        entry.verifying_reader(decoder).read_to_string(&mut text).unwrap();
        (String::from_utf8(record.file_path().as_ref().to_vec()).unwrap(), text)
    };
    archive.entries().map(Result::unwrap).map(read).collect()
}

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
    let start = |kind: u8| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let end = record(0xA, &[]);
    let sheet_offset = 37;
    let mut stream = [
        start(5),
        record(0x85, &[sheet_offset, 0, 0, 0, 0, 0, 1, 0, b'S']),
        end.clone(),
        start(16),
    ]
    .concat();
    for (row, column, number) in cells {
        let place = [(*row as u16).to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
        stream.extend(record(0x203, &[&place[..], &number.to_le_bytes()].concat()));
    }
    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    container
        .create_stream("Workbook")
        .unwrap()
        .write_all(&[&stream, more_records, &end].concat())
        .unwrap();
    container.into_inner().into_inner()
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
