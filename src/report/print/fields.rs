//! Text fields, which krilla cannot write. They are appended to its file, as a viewer appends what
//! it saves.

use std::sync::Arc;

use bstr::ByteSlice;
use hayro_syntax::object::Dict;

use super::pdf::At;

/// The flag of an annotation that is printed, and that of a field whose spelling is not checked.
const PRINT: u32 = 1 << 2;
const NO_SPELLING: u32 = 1 << 22;
/// Dark blue, so that answers stand out from givens.
const INK: &str = "0 0.15 0.55 rg";
const FONT: &str = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>";

/// A square, whose text is centred.
pub(super) struct Field {
    /// Of ASCII letters and digits. Fields of one name would share their text.
    pub name: String,
    pub corner: At,
    pub size: f32,
    pub most_characters: usize,
}

/// `pages` has the fields of each page, and `height` is the paper's.
pub(super) fn with_fields(file: Vec<u8>, pages: &[Vec<Field>], height: f32) -> Vec<u8> {
    let file = Arc::new(file);
    let pdf = hayro_syntax::Pdf::new(file.clone()).expect("this program made it");
    let mut update = Update::of(&file).expect("krilla ends a file with a trailer");
    let font = update.add(FONT);
    let mut all = String::new();
    for (page, fields) in pdf.pages().iter().zip(pages) {
        let widgets = String::from_iter(
            fields.iter().map(|field| update.add(&widget(field, number(page.raw()), height))),
        );
        update.extend(page.raw(), &format!("/Annots[{widgets}]"));
        all += &widgets;
    }
    let catalog = pdf.xref().get::<Dict>(pdf.xref().root_id()).expect("every PDF has one");
    let form = update.add(&format!("<</Fields[{all}]/DR<</Font<</Helv {font}>>>>>>"));
    update.extend(&catalog, &format!("/AcroForm {form}"));
    update.finish()
}

fn widget(field: &Field, page: u32, height: f32) -> String {
    let Field { name, corner: (x, y), size, most_characters } = field;
    let [left, bottom, right, top] =
        [*x, height - y - size, x + size, height - y].map(|it| it.round() as u32);
    let type_size = (size * if *most_characters > 1 { 0.6 } else { 0.75 }) as u32;
    format!(
        "<</Type/Annot/Subtype/Widget/FT/Tx/T({name})/Rect[{left} {bottom} {right} {top}]\
         /P {page} 0 R/F {PRINT}/Ff {NO_SPELLING}/MaxLen {most_characters}/Q 1\
         /DA(/Helv {type_size} Tf {INK})>>"
    )
}

fn number(object: &Dict) -> u32 {
    object.obj_id().expect("a page and a catalog are objects of their own").obj_number
}

/// A file, and the objects that have been added to its end.
struct Update<'a> {
    file: Vec<u8>,
    /// Each one's number, and where it starts.
    objects: Vec<(u32, usize)>,
    next_number: u32,
    /// Where the file's own list of objects starts.
    earlier_list: &'a str,
    /// The keys of its trailer, after the first, which is the size.
    trailer: &'a str,
}

impl<'a> Update<'a> {
    fn of(file: &'a [u8]) -> Option<Update<'a>> {
        let end = file.rsplit_once_str("trailer\n<</Size ")?.1.to_str().ok()?;
        let (keys, place) = end.split_once(">>\nstartxref\n")?;
        let (size, trailer) = keys.split_at(keys.find('/')?);
        Some(Update {
            file: [file, b"\n"].concat(),
            objects: Vec::new(),
            next_number: size.parse().ok()?,
            earlier_list: place.lines().next()?,
            trailer,
        })
    }

    /// Returns a reference to it.
    fn add(&mut self, object: &str) -> String {
        let number = self.next_number;
        self.next_number += 1;
        self.write(number, object.as_bytes());
        format!("{number} 0 R ")
    }

    /// Writes a dictionary anew, with more keys.
    fn extend(&mut self, object: &Dict, keys: &str) {
        let own = object.data().strip_suffix(b">>").expect("a dictionary ends so");
        self.write(number(object), &[own, keys.as_bytes(), b">>"].concat());
    }

    fn write(&mut self, number: u32, object: &[u8]) {
        self.objects.push((number, self.file.len()));
        for part in [format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"] {
            self.file.extend_from_slice(part);
        }
    }

    fn finish(self) -> Vec<u8> {
        let Update { mut file, mut objects, next_number, earlier_list, trailer } = self;
        objects.sort_unstable();
        let mut end = "xref\n0 1\n0000000000 65535 f \n".to_owned();
        for run in objects.chunk_by(|a, b| a.0 + 1 == b.0) {
            end += &format!("{} {}\n", run[0].0, run.len());
            end.extend(run.iter().map(|(_, place)| format!("{place:010} 00000 n \n")));
        }
        end += &format!("trailer\n<</Size {next_number}{trailer}/Prev {earlier_list}>>\n");
        end += &format!("startxref\n{}\n%%EOF\n", file.len());
        file.extend_from_slice(end.as_bytes());
        file
    }
}
