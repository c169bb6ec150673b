//! How much darker each pixel is than the paper round it, whatever the light.

use kurbo::Point;

use crate::unpack::Picture;

/// A line of up to this part of the picture's length is ink. What is wider is shade.
const WIDEST_LINE: usize = 50;
/// Below this grey, the camera's noise would count as ink.
const DARKEST_PAPER: u8 = 24;
/// A cell is looked at in the smallest copy in which it has this many pixels.
const PIXELS_IN_A_CELL: f64 = 26.0;

/// The ink at full size, and at each half of that.
pub(super) struct Ink(Vec<Picture>);

/// The ink at one size, in the coordinates of the full one.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    ink: &'a Picture,
    /// How many of the picture's pixels one of its own spans.
    pub pixel: f64,
}

impl Ink {
    pub(super) fn of(picture: &Picture) -> Ink {
        let (picture, reach) = (softened(picture), (picture.length() / WIDEST_LINE / 2).max(4));
        let paper = picture.closed(reach);
        let darkness = |(&grey, &paper): (&u8, &u8)| {
            (f32::from(paper.saturating_sub(grey)) * 255.0 / f32::from(paper.max(DARKEST_PAPER)))
                as u8
        };
        let pixels = picture.pixels.iter().zip(&paper.pixels).map(darkness).collect();
        let mut sizes = vec![Picture { pixels, ..picture }];
        for _ in 0..3 {
            sizes.push(sizes[sizes.len() - 1].shrunk(2));
        }
        Ink(sizes)
    }

    pub(super) fn full_size(&self) -> &Picture {
        &self.0[0]
    }

    pub(super) fn for_cells_of(&self, pixels: f64) -> Layer<'_> {
        let halvings = ((pixels / PIXELS_IN_A_CELL).log2() as usize).min(self.0.len() - 1);
        Layer { ink: &self.0[halvings], pixel: f64::from(1 << halvings) }
    }
}

impl Layer<'_> {
    /// From 0 to 1. There is none outside the picture.
    pub(super) fn at(self, point: Point) -> f32 {
        let (x, y) = (point.x / self.pixel, point.y / self.pixel);
        if self.ink.shows(x, y) { self.ink.grey_at(x, y) / 255.0 } else { 0.0 }
    }

    pub(super) fn shows(self, point: Point) -> bool {
        self.ink.shows(point.x / self.pixel, point.y / self.pixel)
    }
}

fn softened(picture: &Picture) -> Picture {
    let mean = |a: u8, b: u8| (u16::from(a) + u16::from(b)).div_ceil(2) as u8;
    let mut soft = picture.clone();
    for step in [1, picture.width] {
        let sharp = soft.pixels.clone();
        let neighbours = sharp.iter().zip(sharp.iter().skip(2 * step));
        for (pixel, (&before, &after)) in soft.pixels.iter_mut().skip(step).zip(neighbours) {
            *pixel = mean(*pixel, mean(before, after));
        }
    }
    soft
}
