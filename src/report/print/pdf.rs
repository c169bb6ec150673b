//! Pages, and the few things that we draw on them. Lengths are in points, from the top left.

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::fonts::{FontError, Fonts, Line};
use crate::grade::model::Paper;
use crate::read::own_report::OwnPdf;

pub(super) const MARGIN: f32 = 48.0;
/// From one line of text to the next, in units of its size.
pub(super) const LEADING: f32 = 1.35;

/// From 0 for black to 255 for white. School printers have no colour.
pub(super) type Grey = u8;
pub(super) const BLACK: Grey = 0;
pub(super) const QUIET: Grey = 95;
pub(super) const WHITE: Grey = 255;

pub(super) type At = (f32, f32);

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f32,
    pub grey: Grey,
    /// The length of a dash, and of a gap.
    pub dash: Option<f32>,
}

pub(super) struct Pdf<'a> {
    document: Document,
    fonts: &'a Fonts<'a>,
    pub width: f32,
    pub height: f32,
}

pub(super) struct Page<'a, 'b> {
    surface: Surface<'a>,
    pub fonts: &'b Fonts<'b>,
}

impl<'a> Pdf<'a> {
    pub(super) fn new(kind: OwnPdf, title: &str, paper: Paper, fonts: &'a Fonts) -> Pdf<'a> {
        let mut document =
            Document::new_with(SerializeSettings { xmp_metadata: false, ..Default::default() });
        document.set_metadata(
            Metadata::new()
                .title(title.to_owned())
                .creator(OwnPdf::CREATOR.to_owned())
                .keywords(vec![kind.keyword().to_owned()]),
        );
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Pdf { document, fonts, width, height }
    }

    pub(super) fn add_page(&mut self, draw: impl FnOnce(&mut Page<'_, 'a>)) {
        let settings = PageSettings::from_wh(self.width, self.height).expect("paper has a size");
        let mut page = self.document.start_page_with(settings);
        draw(&mut Page { surface: page.surface(), fonts: self.fonts });
    }

    /// Only a font can be at fault.
    pub(super) fn finish(self) -> Result<Vec<u8>, FontError> {
        self.document.finish().map_err(|_| FontError)
    }
}

impl Page<'_, '_> {
    /// `at` is the left end of the baseline.
    pub(super) fn text(&mut self, line: &Line, at: At, size: f32, grey: Grey) {
        self.set(line, at, size, grey, false);
    }

    /// The same as shapes, which no reader of the PDF takes for text.
    pub(super) fn lettering(&mut self, line: &Line, at: At, size: f32, grey: Grey) {
        self.set(line, at, size, grey, true);
    }

    fn set(&mut self, line: &Line, (x, y): At, size: f32, grey: Grey, is_outlined: bool) {
        self.fill_with(grey);
        self.fonts.draw(line, &mut self.surface, Point::from_xy(x, y), size, is_outlined);
    }

    /// One line, made smaller where it would be too wide. Returns its width.
    pub(super) fn fitted(
        &mut self,
        text: &str,
        at: At,
        size: f32,
        most_width: f32,
        grey: Grey,
    ) -> f32 {
        let line = self.fonts.shared_line(text);
        let size = size.min(most_width / line.width.max(0.1));
        self.text(&line, at, size, grey);
        size * line.width
    }

    /// Returns where it ends, below `at`.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        (x, mut y): At,
        size: f32,
        width: f32,
        is_outlined: bool,
    ) -> f32 {
        for line in self.fonts.paragraph(text, size, width).iter() {
            self.set(line, (x, y + size), size, BLACK, is_outlined);
            y += LEADING * size;
        }
        y
    }

    pub(super) fn lines(&mut self, segments: impl IntoIterator<Item = [At; 2]>, pen: Pen) {
        let mut path = PathBuilder::new();
        for [from, to] in segments {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        self.stroke(path, pen);
    }

    /// One line with round bends, and round or square ends.
    pub(super) fn band(
        &mut self,
        points: &[At],
        width: f32,
        [red, green, blue]: [u8; 3],
        is_square: bool,
    ) {
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        for &(x, y) in &points[1..] {
            path.line_to(x, y);
        }
        if let [(x, y)] = points {
            // A line needs some length for its ends to be drawn.
            path.line_to(x + 0.01, *y);
        }
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint: rgb::Color::new(red, green, blue).into(),
            width,
            line_cap: if is_square { LineCap::Square } else { LineCap::Round },
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.draw(path);
    }

    /// Draws a JPEG with this corner and size, but only what of it lies in the window.
    pub(super) fn picture(&mut self, jpeg: &[u8], (at, size): (At, At), window: (At, At)) {
        let mut frame = PathBuilder::new();
        let ((left, top), (width, height)) = window;
        frame.push_rect(Rect::from_xywh(left, top, width, height).expect("it has a size"));
        let image = Image::from_jpeg(jpeg.to_vec().into(), true).expect("this program made it");
        self.surface.push_clip_path(&frame.finish().expect("it has a size"), &FillRule::NonZero);
        self.surface.push_transform(&Transform::from_translate(at.0, at.1));
        self.surface.draw_image(image, Size::from_wh(size.0, size.1).expect("it has a size"));
        self.surface.pop();
        self.surface.pop();
    }

    pub(super) fn ring(&mut self, (x, y): At, radius: f32, width: f32, colour: [u8; 3]) {
        const STEPS: usize = 48;
        let point = |step: usize| {
            let (down, across) = (step as f32 * std::f32::consts::TAU / STEPS as f32).sin_cos();
            (x + radius * across, y + radius * down)
        };
        self.band(&Vec::from_iter((0..=STEPS).map(point)), width, colour, false);
    }

    /// Each is a top left corner and a size.
    pub(super) fn rectangles(&mut self, all: impl IntoIterator<Item = (At, At)>, grey: Grey) {
        let mut path = PathBuilder::new();
        for ((x, y), (width, height)) in all {
            if let Some(rectangle) = Rect::from_xywh(x, y, width, height) {
                path.push_rect(rectangle);
            }
        }
        self.fill_with(grey);
        self.draw(path);
    }

    /// Measures from this corner, in this unit. Whole numbers are quick to write, and pack well.
    pub(super) fn in_units(&mut self, (x, y): At, unit: f32, draw: impl FnOnce(&mut Self)) {
        self.surface.push_transform(&Transform::from_row(unit, 0.0, 0.0, unit, x, y));
        draw(self);
        self.surface.pop();
    }

    fn draw(&mut self, path: PathBuilder) {
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn fill_with(&mut self, grey: Grey) {
        self.surface.set_stroke(None);
        self.surface
            .set_fill(Some(Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }));
    }

    fn stroke(&mut self, path: PathBuilder, Pen { width, grey, dash }: Pen) {
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint: luma::Color::new(grey).into(),
            width,
            line_cap: if dash.is_some() { LineCap::Butt } else { LineCap::Square },
            dash: dash.map(|length| StrokeDash { array: vec![length; 2], offset: length / 2.0 }),
            ..Stroke::default()
        }));
        self.draw(path);
    }
}
