//! Paper, a pen and a camera.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma, Rgb, RgbImage, imageops};

/// Each digit's strokes. A point is how far across and down it is, in a box 6 by 10, in hexadecimal.
const HAND: [&str; 9] = [
    "13 40 4a",
    "02 11 30 51 53 0a 6a",
    "11 30 51 53 25 56 68 59 3a 09",
    "30 07 67, 43 4a",
    "50 10 05 34 55 67 59 3a 09",
    "50 31 13 07 19 3a 59 67 55 35 07",
    "00 60 2a, 25 65",
    "35 13 11 30 51 53 35 07 19 3a 59 67 35",
    "61 30 11 03 15 35 63 61 66 59 3a 19",
];
pub const PENCIL: Pen = Pen { grey: 95, height: 0.58, unsteadiness: 1.0 };

#[derive(Clone, Copy)]
pub struct Pen {
    pub grey: u8,
    /// Of a digit, in cells.
    pub height: f32,
    pub unsteadiness: f32,
}

#[derive(Clone)]
pub struct Sheet {
    pub image: GrayImage,
    pen: Pen,
    /// Of the grid, in pixels.
    corner: (f32, f32),
    cell: f32,
    side: usize,
}

impl Sheet {
    /// With no grid yet.
    pub fn blank(width: u32, height: u32) -> Sheet {
        let image = GrayImage::from_pixel(width, height, Luma([250]));
        Sheet { image, pen: PENCIL, corner: (0.0, 0.0), cell: 0.0, side: 0 }
    }

    /// A handwritten grid on a small page. `.` is a blank, `n` candidates and `x` a crossed-out 5.
    pub fn of(cells: &str) -> Sheet {
        Sheet::blank(640, 700).with_grid((70.0, 100.0), 500.0, cells)
    }

    pub fn with_grid(self, corner: (f32, f32), size: f32, cells: &str) -> Sheet {
        let side = cells.len().isqrt();
        let mut sheet = Sheet { corner, cell: size / side as f32, side, ..self };
        let (far, box_rows) = (side as f32, side.isqrt());
        for line in 0..=side {
            let (at, width) =
                (line as f32, |every: usize| if line % every == 0 { 0.06 } else { 0.025 });
            sheet.stroke(&[(0.0, at), (far, at)], width(box_rows), 20);
            sheet.stroke(&[(at, 0.0), (at, far)], width(side / box_rows), 20);
        }
        sheet.filled(cells)
    }

    /// A page that has a grid already, below its heading.
    pub fn printed(image: GrayImage, side: usize) -> Sheet {
        let dark_in =
            |y: u32| Vec::from_iter((0..image.width()).filter(|&x| image[(x, y)].0[0] < 100));
        let is_a_line = |&y: &u32| dark_in(y).len() as u32 > image.width() * 6 / 10;
        let top = (0..image.height()).find(is_a_line).unwrap() + 1;
        let (left, right) =
            (dark_in(top)[0] as f32 + 2.0, *dark_in(top).last().unwrap() as f32 - 1.0);
        let cell = (right - left) / side as f32;
        Sheet { image, pen: PENCIL, corner: (left, top as f32), cell, side }
    }

    /// The same page, for writing in another grid that it has already.
    pub fn at(self, corner: (f32, f32), cell: f32, side: usize) -> Sheet {
        Sheet { corner, cell, side, ..self }
    }

    pub fn with_pen(self, pen: Pen) -> Sheet {
        Sheet { pen, ..self }
    }

    /// With what a red pen then adds, as a JPEG.
    pub fn marked_in_red(&self, marks: impl Fn(Sheet) -> Sheet) -> Vec<u8> {
        let image = GrayImage::from_pixel(self.image.width(), self.image.height(), Luma([255]));
        let red = marks(Sheet { image, pen: Pen { grey: 30, ..PENCIL }, ..*self }).image;
        let both = RgbImage::from_fn(red.width(), red.height(), |x, y| {
            let (grey, cover) = (f32::from(self.image[(x, y)].0[0]), f32::from(!red[(x, y)].0[0]));
            Rgb([0.15, 1.0, 0.95].map(|taken| (grey * (1.0 - taken * cover / 255.0)) as u8))
        });
        saved(&both, ImageFormat::Jpeg)
    }

    pub fn filled(mut self, cells: &str) -> Sheet {
        let mut rng = fastrand::Rng::with_seed(
            cells.bytes().fold(0, |a, b| (a * 31 + u64::from(b)) % 99_991),
        );
        let Pen { grey, height, .. } = self.pen;
        for (index, cell) in cells.chars().enumerate() {
            let (x, y) = ((index % self.side) as f32, (index / self.side) as f32);
            match cell {
                '.' => {}
                'n' => {
                    for (digit, across) in [(2, 0.25), (7, 0.5), (8, 0.75)] {
                        self.write(digit, (x + across, y + 0.25), 0.26, &mut rng);
                    }
                }
                'x' => {
                    self.write(5, (x + 0.5, y + 0.5), height, &mut rng);
                    self.stroke(&[(x + 0.2, y + 0.2), (x + 0.8, y + 0.85)], 0.04, grey);
                    self.stroke(&[(x + 0.8, y + 0.2), (x + 0.2, y + 0.8)], 0.04, grey);
                }
                digit => {
                    self.write(digit as usize - '0' as usize, (x + 0.5, y + 0.5), height, &mut rng)
                }
            }
        }
        self
    }

    pub fn write(
        &mut self,
        digit: usize,
        (x, y): (f32, f32),
        height: f32,
        rng: &mut fastrand::Rng,
    ) {
        let Pen { grey, unsteadiness, .. } = self.pen;
        let mut waver = |reach: f32| (rng.f32() - 0.5) * reach * unsteadiness;
        let (x, y, slant) = (x + waver(0.1), y + waver(0.08), waver(0.2));
        for stroke in HAND[digit - 1].split(',') {
            let point = |text: &str| {
                let [across, down] =
                    [0, 1].map(|it| f32::from(u8::from_str_radix(&text[it..=it], 16).unwrap()));
                let (across, down) = (across - 3.0 + waver(0.3), down - 5.0 + waver(0.3));
                (x + (across + slant * down) * height / 10.0, y + down * height / 10.0)
            };
            self.stroke(&Vec::from_iter(stroke.split_whitespace().map(point)), 0.04, grey);
        }
    }

    /// The points and the width are in cells, from the grid's corner.
    pub fn stroke(&mut self, points: &[(f32, f32)], width: f32, grey: u8) {
        let place =
            |&(x, y): &(f32, f32)| (self.corner.0 + x * self.cell, self.corner.1 + y * self.cell);
        let (points, reach) =
            (Vec::from_iter(points.iter().map(place)), width * self.cell / 2.0 + 0.5);
        for pair in points.windows(2) {
            let ((ax, ay), (dx, dy)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let span = |a: f32, step: f32, end: u32| {
                (a + step.min(0.0) - reach) as u32..end.min((a + step.max(0.0) + reach) as u32 + 1)
            };
            for y in span(ay, dy, self.image.height()) {
                for x in span(ax, dx, self.image.width()) {
                    let (x_off, y_off) = (x as f32 - ax, y as f32 - ay);
                    let along = ((x_off * dx + y_off * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                    let cover =
                        (reach - (x_off - along * dx).hypot(y_off - along * dy)).clamp(0.0, 1.0);
                    let pixel = &mut self.image[(x, y)].0[0];
                    *pixel = (*pixel).min((255.0 - cover * f32::from(255 - grey)) as u8);
                }
            }
        }
    }

    /// Tilted by so many degrees, seen at a slant, bent, shaded and blurred, on a dark table.
    pub fn photographed(&self, degrees: f32) -> GrayImage {
        let (width, height) = (self.image.width() as f32, self.image.height() as f32);
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let size = |a: f32, b: f32| (a * cosine.abs() + b * sine.abs()) * 1.04;
        let (across, down) = (size(width, height), size(height, width));
        let photo = GrayImage::from_fn(across as u32, down as u32, |x, y| {
            let (x, y) = (x as f32 - across / 2.0, y as f32 - down / 2.0);
            let nearness = 1.0 + 0.08 * y / down;
            let (u, v) = ((x * cosine + y * sine) / nearness, (y * cosine - x * sine) / nearness);
            let (u, v) =
                (u + width / 2.0, v + height / 2.0 + 0.012 * height * (3.0 * u / width).cos());
            let grey = imageops::interpolate_bilinear(&self.image, u, v).map_or(60, |it| it.0[0]);
            Luma([(f32::from(grey) * if x + 0.3 * y > 0.1 * across { 0.68 } else { 0.9 }) as u8])
        });
        imageops::blur(&photo, 0.8)
    }
}

pub fn saved(image: &(impl Clone + Into<DynamicImage>), format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.clone().into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn jpeg(image: &GrayImage) -> Vec<u8> {
    saved(image, ImageFormat::Jpeg)
}
