//! Whether a line is drawn between two points.

use kurbo::{Point, Vec2};

use super::ink::Layer;

const SAMPLES: usize = 10;
/// About as much ink as clean paper seems to have.
const GRAIN: f32 = 0.02;
/// A darker line pulls no harder, or a table top would beat the border beside it.
const DARK_ENOUGH: f32 = 0.22;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: Point,
    pub to: Point,
    /// To the next line that runs beside it.
    pub aside: Vec2,
}

impl Edge {
    fn points(self) -> [Point; SAMPLES] {
        std::array::from_fn(|index| self.from.lerp(self.to, (index as f64 + 0.5) / SAMPLES as f64))
    }

    /// For choosing among nearby courses. A harmonic mean, so that a faint line that is whole
    /// beats a dark digit or a cage's dashes.
    pub(super) fn pull(self, ink: Layer) -> f32 {
        let gaps: f32 =
            self.points().iter().map(|&it| 1.0 / (ink.at(it).min(DARK_ENOUGH) + GRAIN)).sum();
        (SAMPLES as f32 / gaps / GRAIN).ln()
    }

    /// How dark most of it is, if that stands out from the paper on both sides. Otherwise 0.
    pub(super) fn darkness(self, ink: Layer) -> f32 {
        let ranked = |rank: usize, sample: &dyn Fn(Point) -> f32| {
            *self.points().map(sample).select_nth_unstable_by(rank, f32::total_cmp).1
        };
        let slack = self.aside.normalize() * ink.pixel * 0.7;
        let on = ranked(2, &|it| ink.at(it).max(ink.at(it + slack)).max(ink.at(it - slack)));
        let beside = |way: f64| {
            ranked(4, &|it| {
                ink.at(it + self.aside * 0.14 * way).min(ink.at(it + self.aside * 0.26 * way))
            })
        };
        if on > 1.5 * beside(1.0).max(beside(-1.0)) + 0.012 { on } else { 0.0 }
    }

    /// All of the ink across it, which tells a thick line from a thin one, and is most at its middle.
    pub(super) fn weight(self, ink: Layer) -> f32 {
        let band = [(-0.06, 1.0), (-0.03, 2.0), (0.0, 3.0), (0.03, 2.0), (0.06, 1.0)];
        let across = |point: Point| -> f32 {
            band.iter().map(|&(offset, share)| share * ink.at(point + self.aside * offset)).sum()
        };
        self.points().into_iter().map(|it| (across(it) / 9.0).sqrt()).sum::<f32>() / SAMPLES as f32
    }
}

pub(super) fn ranked(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}

impl super::Lattice {
    /// The pieces of the line above this row.
    pub(super) fn line(&self, row: usize) -> impl Iterator<Item = Edge> {
        let (nodes, other) = (&self.nodes[row], &self.nodes[if row == 0 { 1 } else { row - 1 }]);
        (0..self.columns()).map(|it| Edge {
            from: nodes[it],
            to: nodes[it + 1],
            aside: other[it] - nodes[it],
        })
    }

    pub(super) fn edges(&self) -> Vec<Edge> {
        let lines = |it: &Self| Vec::from_iter((0..=it.rows()).flat_map(|row| it.line(row)));
        [lines(self), lines(&self.transposed())].concat()
    }
}
