//! A page's straight lines become tables, exactly, however uneven their rows and columns are.

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

/// In pixels. Lines this near each other are one thick or double line, or touch.
const NEAR: f64 = 9.0;
/// A line of a table runs this much of the way across it.
const MOST_OF_THE_WAY: f64 = 0.85;

/// Where a table's lines are, in order.
#[derive(Deserialize, Serialize)]
pub(crate) struct Ruling {
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
}

impl Ruling {
    /// The row and the column of the cell round a point.
    pub(crate) fn place_of(&self, point: Point) -> Option<(usize, usize)> {
        let index = |lines: &[f64], at| lines.iter().position(|&line| line > at)?.checked_sub(1);
        index(&self.ys, point.y).zip(index(&self.xs, point.x))
    }

    pub(crate) fn has_the_columns_of(&self, other: &Ruling) -> bool {
        self.xs.len() == other.xs.len()
            && self.xs.iter().zip(&other.xs).all(|(own, other)| (own - other).abs() < NEAR)
    }
}

/// Each line is a rectangle with no width or no height.
pub(super) fn rulings(mut lines: Vec<Rect>) -> Vec<Ruling> {
    lines.retain(|it| it.size().max_side() > NEAR);
    let mut rulings = Vec::new();
    while let Some(first) = lines.pop() {
        let (mut joined, mut next) = (vec![first], 0);
        while let Some(reach) = joined.get(next).map(|it| it.inflate(NEAR, NEAR)) {
            joined.extend(lines.extract_if(.., |it| it.overlaps(reach)));
            next += 1;
        }
        let exchanged =
            Vec::from_iter(joined.iter().map(|it| Rect::new(it.y0, it.x0, it.y1, it.x1)));
        rulings.push(Ruling { ys: long_lines(joined), xs: long_lines(exchanged) });
    }
    rulings
}

/// How far down each is of those that run across.
fn long_lines(mut lines: Vec<Rect>) -> Vec<f64> {
    let width = lines.iter().fold(lines[0], |all, it| all.union(*it)).width();
    lines.retain(|it| it.width() > it.height());
    lines.sort_by(|a, b| a.y0.total_cmp(&b.y0));
    let middle_if_long = |pieces: &mut [Rect]| {
        let middle = (pieces[0].y0 + pieces[pieces.len() - 1].y0) / 2.0;
        pieces.sort_by(|a, b| a.x0.total_cmp(&b.x0));
        let (mut length, mut end) = (0.0, f64::MIN);
        for piece in pieces {
            length += (piece.x1 + NEAR - piece.x0.max(end)).max(0.0);
            end = end.max(piece.x1 + NEAR);
        }
        (length > MOST_OF_THE_WAY * width).then_some(middle)
    };
    lines.chunk_by_mut(|a, b| b.y0 - a.y0 < NEAR).filter_map(middle_if_long).collect()
}
