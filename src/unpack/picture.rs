//! A picture in shades of grey.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Picture {
    /// Neither is 0.
    pub width: usize,
    pub height: usize,
    /// Row by row. 0 is black.
    /// They are too many to serialize one by one, and are sent apart.
    #[serde(skip)]
    pub pixels: Vec<u8>,
}

impl Picture {
    pub(crate) fn length(&self) -> usize {
        self.width.max(self.height)
    }

    pub(crate) fn shows(&self, x: f64, y: f64) -> bool {
        (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y)
    }

    /// The first pixel's middle is at 0.5, 0.5. Outside the picture, its edge goes on.
    #[inline]
    pub(crate) fn grey_at(&self, x: f64, y: f64) -> f32 {
        let between = |at: f64, count: usize| {
            let at = (at as f32 - 0.5).max(0.0).min((count - 1) as f32);
            let first = at as u32;
            (first as usize, (first as usize + 1).min(count - 1), at - first as f32)
        };
        let (left, right, across) = between(x, self.width);
        let (top, bottom, down) = between(y, self.height);
        let mix = |a: f32, b: f32, part: f32| a + (b - a) * part;
        let grey = |row: usize, column: usize| f32::from(self.pixels[row * self.width + column]);
        let along = |row| mix(grey(row, left), grey(row, right), across);
        mix(along(top), along(bottom), down)
    }

    /// Each pixel is the mean of a square of this side.
    pub(crate) fn shrunk(&self, factor: usize) -> Picture {
        Picture::shrinking(self.width, self.height, factor, |row, greys| {
            greys.copy_from_slice(&self.pixels[row * self.width..][..self.width]);
        })
    }

    /// The same, from rows that are asked for one at a time.
    pub(super) fn shrinking(
        width: usize,
        height: usize,
        factor: usize,
        row: impl Fn(usize, &mut [u8]),
    ) -> Picture {
        let (mut greys, mut sums, mut pixels) = (vec![0; width], vec![0u32; width], Vec::new());
        for top in (0..height).step_by(factor) {
            let rows = top..height.min(top + factor);
            sums.fill(0);
            for index in rows.clone() {
                row(index, &mut greys);
                sums.iter_mut().zip(&greys).for_each(|(sum, &grey)| *sum += u32::from(grey));
            }
            let mean = |sums: &[u32]| {
                (sums.iter().map(|&it| it as f32).sum::<f32>() / (sums.len() * rows.len()) as f32
                    + 0.5) as u8
            };
            pixels.extend(sums.chunks(factor).map(mean));
        }
        Picture { width: width.div_ceil(factor), height: height.div_ceil(factor), pixels }
    }

    /// Whether it had only black and white. Shrinking has put a few greys between them.
    pub(crate) fn is_two_tone(&self) -> bool {
        let mut is_used = [false; 256];
        self.pixels.iter().for_each(|&grey| is_used[usize::from(grey)] = true);
        is_used.into_iter().filter(|&it| it).count() <= 12
    }

    pub(crate) fn inverted(&self) -> Picture {
        Picture { pixels: self.pixels.iter().map(|grey| 255 - grey).collect(), ..*self }
    }
}
