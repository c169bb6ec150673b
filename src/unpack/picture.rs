//! A picture in shades of grey.

use kurbo::Point;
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

    /// A new picture, each point of which shows the point of this one that `source` gives for it.
    pub(crate) fn resampled(
        &self,
        width: usize,
        height: usize,
        source: impl Fn(f64, f64) -> Point,
    ) -> Picture {
        // Each pixel is the mean of so many samples each way, or a fine stroke could fall between.
        let (x, y) = (width as f64 / 2.0, height as f64 / 2.0);
        let [columns, rows] = [source(x + 1.0, y), source(x, y + 1.0)]
            .map(|next| ((next.distance(source(x, y)) * 0.8).ceil() as usize).clamp(1, 12));
        let corners = |y: usize| Vec::from_iter((0..=width).map(|x| source(x as f64, y as f64)));
        let (mut above, mut pixels) = (corners(0), Vec::with_capacity(width * height));
        for y in 1..=height {
            let below = corners(y);
            pixels.extend(above.windows(2).zip(&below).map(|(top, &bottom)| {
                let (across, down) =
                    ((top[1] - top[0]) / columns as f64, (bottom - top[0]) / rows as f64);
                let (first, mut sum) = (top[0] + (across + down) / 2.0, 0.0);
                for row in 0..rows {
                    for column in 0..columns {
                        let point = first + down * row as f64 + across * column as f64;
                        sum += self.grey_at(point.x, point.y);
                    }
                }
                (sum / (rows * columns) as f32 + 0.5) as u8
            }));
            above = below;
        }
        Picture { width, height, pixels }
    }

    /// Without any dark mark that is up to twice `reach` wide.
    pub(crate) fn closed(&self, reach: usize) -> Picture {
        spread(&spread(self, reach, u8::max), reach, u8::min)
    }

    /// The grey than which so many pixels in a hundred are darker.
    pub(crate) fn percentile(&self, percent: usize) -> u8 {
        *self.pixels.clone().select_nth_unstable(self.pixels.len() * percent / 100).1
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

/// Gives each pixel the pick of the square that reaches this far from it. The reach grows
/// threefold at each pass.
fn spread(picture: &Picture, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Picture {
    let merge = |line: &mut [u8], before: &[u8], shift: usize| {
        let shift = shift.min(line.len());
        line[shift..].iter_mut().zip(before).for_each(|(it, &other)| *it = pick(*it, other));
        line.iter_mut().zip(&before[shift..]).for_each(|(it, &other)| *it = pick(*it, other));
    };
    let (mut spread, mut reached, width) = (picture.clone(), 0, picture.width);
    while reached < reach {
        let shift = (2 * reached + 1).min(reach - reached);
        let before = spread.pixels.clone();
        for (row, before) in spread.pixels.chunks_mut(width).zip(before.chunks(width)) {
            merge(row, before, shift);
        }
        let before = spread.pixels.clone();
        merge(&mut spread.pixels, &before, shift * width);
        reached += shift;
    }
    spread
}
