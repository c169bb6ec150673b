//! Documents and workbooks. The bytes are their inner parts, which a checksum would guard in a file.

use crate::grade::export::write_zip;
use crate::read::read_document;
use crate::sudoku::Shape;
use crate::unpack::document::{self, Document};
use crate::unpack::{Bytes, Error};

const WORKBOOK: &str = r#"<workbook><sheets><sheet name="a" r:id="1"/></sheets></workbook>"#;

pub(super) fn documents(bytes: &[u8], text: &str) {
    [
        document::docx::read(bytes, bytes),
        document::open_document::read(bytes, bytes),
        document::from_rtf(bytes),
        document::from_html(text),
    ]
    .into_iter()
    .chain(document::receipt::read(text).map(Ok))
    .for_each(gives_a_result);
}

fn gives_a_result(document: Result<Document, Error>) {
    if let Ok(document) = document {
        assert!(!read_document(document, Shape::with_side(4).unwrap().into()).is_empty());
    }
}

/// The records of an `.xls`, or the parts of an `.xlsx` with a form feed between them.
pub(super) fn workbooks(bytes: &[u8]) {
    #[cfg(feature = "excel")]
    if !bytes.starts_with(b"<") {
        return gives_a_result(document::from_old_office(&as_xls(bytes)));
    }
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        let link = format!(r#"<Relationship Id="1" Type="{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>").into_bytes()
    };
    let fixed = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", WORKBOOK.into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        ("xl/worksheets/_rels/a.xml.rels", link("drawing", "../drawing.xml")),
    ];
    let names = ["xl/worksheets/a.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/drawing.xml"];
    let given = names.into_iter().zip(bytes.split(|&byte| byte == b'\x0C').map(<[u8]>::to_vec));
    let parts = fixed.into_iter().chain(given).map(|(name, part)| (name.to_owned(), part));
    let mut zip = Vec::new();
    write_zip(parts, &mut zip).unwrap();
    assert_ne!(super::archives::found_in(Ok(Bytes::in_memory(zip))), Default::default());
}

#[cfg(feature = "excel")]
fn as_xls(records: &[u8]) -> Vec<u8> {
    use std::io::{Cursor, Write};

    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(records).unwrap();
    file.flush().unwrap();
    file.into_inner().into_inner()
}
