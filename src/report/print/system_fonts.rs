//! The fonts that are installed, for the command. None is looked at until one is needed.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use krilla::geom::Point;
use krilla::surface::Surface;
use rustybuzz::ttf_parser::Face;

use super::fonts::{FontError, Fonts, OtherFonts};
use super::typeface::{Glyphs, Typeface, glyphs_for};

#[derive(Default)]
struct SystemFonts {
    installed: OnceCell<Database>,
    /// They are tried first, so that a script keeps to one font.
    opened: RefCell<Vec<Typeface<'static>>>,
    /// The texts for which every font has been tried in vain.
    lacking: RefCell<HashSet<String>>,
}

impl<'a> Fonts<'a> {
    /// The teacher's own font comes first, then ours, and then the system's.
    pub(crate) fn of_system(own: Option<&'a [u8]>) -> Result<Fonts<'a>, FontError> {
        Ok(Fonts::new(own)?.with(SystemFonts::default()))
    }
}

impl SystemFonts {
    fn shape(&self, text: &str, is_backwards: bool) -> Option<Glyphs> {
        let (mut opened, mut lacking) = (self.opened.borrow_mut(), self.lacking.borrow_mut());
        if !opened.iter().any(|face| face.has(text)) && !lacking.contains(text) {
            match self.find(text) {
                Some(face) => opened.push(face),
                None => lacking.extend([text.to_owned()]),
            }
        }
        Some(opened.iter().find(|face| face.has(text))?.shape(text, is_backwards))
    }

    fn find(&self, text: &str) -> Option<Typeface<'static>> {
        let installed = self.installed.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        // This one of Apple's has a box for every character.
        let faces = installed.faces().filter(|it| !it.post_script_name.contains("LastResort"));
        let mut faces = Vec::from_iter(faces);
        faces.sort_by_key(|face| oddness(face));
        let open = |bytes: &[u8], index| {
            can_draw(&Face::parse(bytes, index).ok()?, text).then(|| {
                // The few that are opened are needed until the command ends.
                let bytes: &[u8] = bytes.to_vec().leak();
                Typeface::new(bytes, bytes.into(), index)
            })?
        };
        faces.into_iter().find_map(|face| installed.with_face_data(face.id, open)?)
    }
}

/// The least is the most like our own font. The name makes the choice the same on every run.
fn oddness(face: &FaceInfo) -> impl Ord + use<'_> {
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.stretch != Stretch::Normal,
        !face.post_script_name.contains("Sans"),
        face.monospaced,
        &face.post_script_name,
    )
}

/// A font may list a character, and keep its shape in a form that only its own system can draw.
fn can_draw(face: &Face, text: &str) -> bool {
    let has_ink = |glyph| {
        face.glyph_bounding_box(glyph).is_some()
            || face.is_color_glyph(glyph)
            || face.glyph_raster_image(glyph, u16::MAX).is_some()
    };
    glyphs_for(face, text).all(|glyph| glyph.is_some_and(has_ink))
}

impl OtherFonts for SystemFonts {
    fn width(&self, text: &str, is_backwards: bool) -> Option<f32> {
        Some(self.shape(text, is_backwards)?.width)
    }

    /// As shapes, since a font that nobody chose must not spoil the PDF by failing to go into it.
    fn draw(&self, text: &str, is_backwards: bool, surface: &mut Surface, at: Point, size: f32) {
        if let Some(glyphs) = self.shape(text, is_backwards) {
            glyphs.draw(surface, at, size, true);
        }
    }
}
