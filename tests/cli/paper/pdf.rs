//! PDFs as a scanner or a pen tool makes them, and as a printer prints them.

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{self as interpret, ClipPath, Device, DrawMode, DrawProps};
use hayro::vello_cpu::color::palette::css::WHITE;
use image::{GrayImage, Luma};
use kurbo::{Affine, BezPath, Rect};

use super::drawing::jpeg;

/// It is 600 by 800 points. Its content may use the font `/F` and its own picture, `/I`.
#[derive(Clone, Default)]
pub struct Page {
    pub content: String,
    /// A JPEG, with the width and height to declare for it.
    pub picture: Option<(Vec<u8>, u32, u32)>,
    /// More keys for the page's dictionary.
    pub keys: String,
}

impl Page {
    pub fn with(content: impl Into<String>) -> Page {
        Page { content: content.into(), ..Page::default() }
    }

    pub fn scan(image: &GrayImage) -> Page {
        let (width, height) = image.dimensions();
        let scale = (600.0 / width as f32).min(800.0 / height as f32);
        let content =
            format!("q {} 0 0 {} 0 0 cm /I Do Q\n", width as f32 * scale, height as f32 * scale);
        Page { picture: Some((jpeg(image), width, height)), ..Page::with(content) }
    }
}

pub fn stream(keys: &str, bytes: &[u8]) -> Vec<u8> {
    [format!("<<{keys}/Length {}>>stream\n", bytes.len()).as_bytes(), bytes, b"\nendstream"]
        .concat()
}

pub fn pdf(pages: &[Page]) -> Vec<u8> {
    pdf_of(&objects(pages), "")
}

/// The catalogue and the list, and then each page, its content and its picture.
pub fn objects(pages: &[Page]) -> Vec<Vec<u8>> {
    let kids = String::from_iter((0..pages.len()).map(|it| format!("{} 0 R ", 3 + 3 * it)));
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()).into(),
    ];
    for Page { content, picture, keys } in pages {
        let (next, font) = (objects.len() + 2, "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>");
        let resources = format!("<</Font<</F{font}>>/XObject<</I {} 0 R>>>>", next + 1);
        let page = format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {next} 0 R/Resources{resources}{keys}>>"
        );
        let picture = picture.as_ref().map_or(b"null".to_vec(), |(bytes, width, height)| {
            let kind = "/Subtype/Image/Filter/DCTDecode/ColorSpace/DeviceGray/BitsPerComponent 8";
            stream(&format!("{kind}/Width {width}/Height {height}"), bytes)
        });
        objects.extend([page.into(), stream("", content.as_bytes()), picture]);
    }
    objects
}

pub fn pdf_of(objects: &[Vec<u8>], trailer: &str) -> Vec<u8> {
    let (mut file, mut places, size) = (b"%PDF-1.4\n".to_vec(), String::new(), objects.len() + 1);
    for (object, number) in objects.iter().zip(1..) {
        places += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let table = format!("xref\n0 {size}\n0000000000 65535 f \n{places}");
    let end = format!(
        "{table}trailer<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{}\n%%EOF\n",
        file.len()
    );
    [file, end.into()].concat()
}

/// Each page, at 144 dots an inch.
pub fn printed(pdf: Vec<u8>) -> Vec<GrayImage> {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf).unwrap();
    let size = hayro::PixmapSettings { x_scale: 2.0, y_scale: 2.0, bg_color: WHITE };
    let print = |page| {
        let drawn = hayro::render(
            page,
            &Default::default(),
            &Default::default(),
            &Default::default(),
            &size,
        );
        let (width, pixels) = (u32::from(drawn.width()), drawn.data_as_u8_slice());
        GrayImage::from_fn(width, drawn.height().into(), |x, y| {
            Luma([pixels[4 * (y * width + x) as usize]])
        })
    };
    pdf.pages().iter().map(print).collect()
}

/// The text of each page, in the order in which it was set.
pub fn words(pdf: Vec<u8>) -> Vec<String> {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf).unwrap();
    let read = |page: &hayro::hayro_syntax::page::Page| {
        let (cache, area) = (Default::default(), Rect::new(0.0, 0.0, 1000.0, 1000.0));
        let mut context = interpret::Context::new(
            Affine::IDENTITY,
            area,
            &cache,
            page.xref(),
            Default::default(),
        );
        let mut words = Words(String::new());
        interpret::interpret_page(page, &mut context, &mut words);
        words.0
    };
    pdf.pages().iter().map(read).collect()
}

struct Words(String);

impl<'a> Device<'a> for Words {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, _: DrawProps<'a>, _: &DrawMode) {
        for text in run.glyphs().iter().filter_map(|glyph| glyph.as_unicode()) {
            match text {
                BfString::Char(letter) => self.0.push(letter),
                BfString::String(ligature) => self.0 += &ligature,
            }
        }
        self.0.push(' ');
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_image(&mut self, _: interpret::Image<'a, '_>, _: interpret::ImageDrawProps<'a>) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<interpret::SoftMask<'a>>,
        _: interpret::BlendMode,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}
