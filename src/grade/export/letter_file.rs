//! A letter as a real file of the type that it must be named as.

use askama::filters::{Html, escape};

use super::write_zip;
use crate::grade::model::LetterKind;

const CONTENT_TYPES: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>"#;
const RELATIONSHIPS: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>"#;
const DOCUMENT_START: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>"#;
/// The drawing needs a font of even width, and no space between its lines.
const LINE_START: &str = r#"<w:p><w:pPr><w:spacing w:after="0"/></w:pPr><w:r><w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="20"/></w:rPr><w:t xml:space="preserve">"#;

pub(super) fn escaped(text: &str) -> String {
    let Ok(html) = escape(text, Html);
    html.to_string()
}

pub(crate) fn letter_file(text: String, kind: LetterKind) -> Vec<u8> {
    match kind {
        LetterKind::Text => text.into_bytes(),
        LetterKind::Page => {
            let title = escaped(text.lines().next().unwrap_or_default());
            let head = format!("<!DOCTYPE html><meta charset=\"utf-8\"><title>{title}</title>");
            format!("{head}<pre>{}</pre>\n", escaped(&text)).into_bytes()
        }
        LetterKind::Zip => zipped([("feedback.txt", &text)]),
        LetterKind::Word => {
            let line = |line| format!("{LINE_START}{}</w:t></w:r></w:p>", escaped(line));
            // XML has no way to write these two.
            let text = text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
            let body = String::from_iter(text.lines().map(line));
            zipped([
                ("[Content_Types].xml", CONTENT_TYPES),
                ("_rels/.rels", RELATIONSHIPS),
                ("word/document.xml", &format!("{DOCUMENT_START}{body}</w:body></w:document>")),
            ])
        }
    }
}

fn zipped<const N: usize>(parts: [(&str, &str); N]) -> Vec<u8> {
    let (parts, mut zip) = (parts.map(|(name, text)| (name.to_owned(), text.into())), Vec::new());
    write_zip(parts.into_iter(), &mut zip).expect("writing to memory cannot fail");
    zip
}
