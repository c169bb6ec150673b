//! Wrong ways to find the broken rows, or columns, or blocks of a full 9x9.

use super::UnitKind;

const DIGITS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// Units and positions in a unit count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unchecked,
    AlwaysBroken,
    UnitLeftOut(usize),
    OnlyFirstUnits(usize),
    PositionLeftOut(usize),
    OnlyFirstPositions(usize),
    /// Of the grid's 81.
    CellLeftOut(usize),
    PairLeftOut(usize, usize),
    RepeatMissed(u8),
    AbsenceMissed(u8),
    Neighbours,
    ComparesWithFirst,
    ExactlyTwice,
    Sum,
    Product,
    SumAndProduct,
    Squares,
    Xor,
    Extremes,
    StopsAtFirst,
    KeepsLast,
    /// What was seen in one unit still counts in the next.
    SeenIsKept,
    FlagIsKept,
    /// Rows for columns, or columns for rows.
    Transposed,
    NumberedDown,
    DiagonalBlocks,
    /// A block starts at row and column 0, 1 or 2, and not at 0, 3 or 6.
    Overlapping,
    TopLeftFour,
    /// A block's cells are compared only where they share neither row nor column.
    SameLineSkipped,
}

impl Flaw {
    pub(super) fn all(kind: UnitKind) -> Vec<Flaw> {
        use Flaw::*;
        let mut all = vec![Unchecked, AlwaysBroken, Neighbours, ComparesWithFirst, ExactlyTwice];
        all.extend([Sum, Product, SumAndProduct, Squares, Xor, Extremes]);
        all.extend([StopsAtFirst, KeepsLast, SeenIsKept, FlagIsKept]);
        all.extend([OnlyFirstUnits(1), OnlyFirstUnits(3), OnlyFirstPositions(3)]);
        for (n, digit) in DIGITS.into_iter().enumerate() {
            all.extend([UnitLeftOut(n), PositionLeftOut(n)]);
            all.extend([RepeatMissed(digit), AbsenceMissed(digit)]);
            all.extend((0..n).map(|earlier| PairLeftOut(earlier, n)));
        }
        all.extend((0..81).map(CellLeftOut));
        match kind {
            UnitKind::Row | UnitKind::Column => all.push(Transposed),
            UnitKind::Block => all.extend([
                NumberedDown,
                DiagonalBlocks,
                Overlapping,
                TopLeftFour,
                SameLineSkipped,
            ]),
        }
        all
    }

    /// A bit for each unit of this kind that a checker with the flaw takes for broken.
    pub(super) fn finds(self, kind: UnitKind, cells: &[u8]) -> u64 {
        let those = |is_broken: &dyn Fn(usize) -> bool| -> u64 {
            (0..9).filter(|&unit| is_broken(unit)).map(|unit| 1 << unit).sum()
        };
        let truth = || broken(kind, cells);
        let first = || truth() & truth().wrapping_neg();
        match self {
            Flaw::Unchecked => 0,
            Flaw::AlwaysBroken => those(&|_| true),
            Flaw::UnitLeftOut(unit) => truth() & !(1 << unit),
            Flaw::OnlyFirstUnits(count) => truth() & those(&|unit| unit < count),
            Flaw::StopsAtFirst => first(),
            Flaw::KeepsLast => truth().checked_ilog2().map_or(0, |last| 1 << last),
            Flaw::SeenIsKept => truth() | those(&|unit| unit > 0),
            Flaw::FlagIsKept => first().wrapping_neg() & those(&|_| true),
            Flaw::Transposed => {
                broken([UnitKind::Column, UnitKind::Row, kind][kind as usize], cells)
            }
            Flaw::NumberedDown => {
                those(&|unit| repeats(kind.digits(unit % 3 * 3 + unit / 3, cells)))
            }
            Flaw::DiagonalBlocks => truth() & those(&|unit| unit % 4 == 0),
            Flaw::Overlapping => {
                those(&|unit| repeats(kind.digits(0, &cells[9 * (unit / 3) + unit % 3..])))
            }
            Flaw::CellLeftOut(cell) => those(&|unit| {
                let is_seen = |position| kind.index(unit, position) != cell;
                repeats_among(kind.digits(unit, cells), |a, b| is_seen(a) && is_seen(b))
            }),
            _ => those(&|unit| self.rejects(kind.digits(unit, cells))),
        }
    }

    /// For the flaws that look at one unit alone.
    fn rejects(self, digits: [u8; 9]) -> bool {
        let differs = |measure: fn([u32; 9]) -> u32| {
            measure(digits.map(u32::from)) != measure(DIGITS.map(u32::from))
        };
        let times = |digit: u8| digits.iter().filter(|&&it| it == digit).count();
        match self {
            Flaw::PositionLeftOut(left) => repeats_among(digits, |a, b| a != left && b != left),
            Flaw::OnlyFirstPositions(count) => repeats_among(digits, |_, b| b < count),
            Flaw::PairLeftOut(first, second) => {
                repeats_among(digits, |a, b| (a, b) != (first, second))
            }
            Flaw::RepeatMissed(digit) => repeats_among(digits, |a, _| digits[a] != digit),
            Flaw::AbsenceMissed(digit) => DIGITS.iter().any(|&it| it != digit && times(it) == 0),
            Flaw::Neighbours => repeats_among(digits, |a, b| a + 1 == b),
            Flaw::ComparesWithFirst => repeats_among(digits, |a, _| a == 0),
            Flaw::TopLeftFour => repeats_among(digits, |a, b| a % 3 < 2 && b % 3 < 2 && b < 6),
            Flaw::SameLineSkipped => repeats_among(digits, |a, b| a / 3 != b / 3 && a % 3 != b % 3),
            Flaw::ExactlyTwice => DIGITS.iter().any(|&it| times(it) == 2),
            Flaw::Sum => differs(|all| all.iter().sum()),
            Flaw::Product => differs(|all| all.iter().product()),
            Flaw::SumAndProduct => Flaw::Sum.rejects(digits) || Flaw::Product.rejects(digits),
            Flaw::Squares => {
                Flaw::Sum.rejects(digits) || differs(|all| all.iter().map(|it| it * it).sum())
            }
            Flaw::Xor => differs(|all| all.iter().fold(0, |bits, it| bits ^ it)),
            Flaw::Extremes => times(1) == 0 || times(9) == 0,
            _ => repeats(digits),
        }
    }
}

/// What a checker with no flaw finds.
pub(super) fn broken(kind: UnitKind, cells: &[u8]) -> u64 {
    (0..9).filter(|&unit| repeats(kind.digits(unit, cells))).map(|unit| 1 << unit).sum()
}

pub(super) fn repeats(digits: [u8; 9]) -> bool {
    digits.iter().fold(0u16, |seen, digit| seen | 1 << digit).count_ones() < 9
}

/// `is_compared` gets two positions, the earlier first.
fn repeats_among(digits: [u8; 9], is_compared: impl Fn(usize, usize) -> bool) -> bool {
    (1..9).any(|b| (0..b).any(|a| digits[a] == digits[b] && is_compared(a, b)))
}
