//! The catalogued mistakes of checkers, as their authors are told of them.

use crate::sudoku::checkers::{Flaw, Kind, Slip, WrongChecker};
use crate::sudoku::in_a_sentence;

/// Each follows "Your checker".
pub(super) fn mistakes(checker: WrongChecker) -> Vec<String> {
    let flaw_of = |kind: Kind| checker.flaws[kind as usize];
    let mut all = Vec::new();
    for kind in Kind::ALL {
        let Some(flaw) = flaw_of(kind) else { continue };
        let sharers = Vec::from_iter(Kind::ALL.into_iter().filter(|&it| flaw_of(it) == Some(flaw)));
        if sharers[0] == kind {
            all.push(of_flaw(flaw, &sharers));
        }
    }
    all.extend(checker.slip.map(of_slip));
    all
}

fn noun(kind: Kind) -> &'static str {
    ["row", "column", "block"][kind as usize]
}

/// `row, column or block`.
fn listed(kinds: &[Kind], ending: &str, link: &str) -> String {
    in_a_sentence(kinds.iter().map(|&it| format!("{}{ending}", noun(it))), link)
}

fn of_flaw(flaw: Flaw, kinds: &[Kind]) -> String {
    let (unit, units) = (listed(kinds, "", "or"), listed(kinds, "s", "and"));
    match flaw {
        Flaw::Unchecked => format!("never finds a broken {unit}"),
        Flaw::AlwaysBroken => {
            format!("takes all {units} for broken, as if each cell were compared with itself")
        }
        Flaw::UnitLeftOut(number) => format!("never looks at {unit} {number}"),
        Flaw::OnlyFirstUnits(1) => format!("finds no broken {unit} after number 0"),
        Flaw::OnlyFirstUnits(count) => format!("looks only at the first {count} {units}"),
        Flaw::PositionLeftOut(0) => format!("leaves out the first cell of a {unit}"),
        Flaw::PositionLeftOut(8) => format!("leaves out the last cell of a {unit}"),
        Flaw::PositionLeftOut(at) => format!("leaves out cell {at} of a {unit}"),
        Flaw::OnlyFirstPositions(count) => {
            format!("looks only at the first {count} cells of a {unit}")
        }
        Flaw::CellLeftOut(cell) => {
            format!("leaves the cell [{}][{}] out of its {unit}", cell / 9, cell % 9)
        }
        Flaw::PairLeftOut(a, b) => format!("never compares cells {a} and {b} of a {unit}"),
        Flaw::RepeatMissed(digit) => format!("misses a repeated {digit} in a {unit}"),
        Flaw::AbsenceMissed(digit) => format!("passes a {unit} that lacks only {digit}"),
        Flaw::Neighbours => format!("compares only neighbouring cells of a {unit}"),
        Flaw::ComparesWithFirst => format!("compares the cells of a {unit} only with its first"),
        Flaw::ExactlyTwice => format!("misses a digit that is in a {unit} more than twice"),
        Flaw::Sum => format!("passes any {unit} that adds up to 45"),
        Flaw::Product => format!("passes any {unit} whose product is 362880"),
        Flaw::SumAndProduct => format!("passes any {unit} with the right sum and product"),
        Flaw::Squares => format!("passes any {unit} with the right sum and sum of squares"),
        Flaw::Xor => format!("passes any {unit} whose digits XOR to 1"),
        Flaw::Extremes => format!("passes any {unit} that has a 1 and a 9"),
        Flaw::StopsAtFirst => format!("stops at the first broken {unit}"),
        Flaw::KeepsLast => format!("names only the last broken {unit}"),
        Flaw::SeenIsKept => format!("does not forget the digits of one {unit} before the next"),
        Flaw::FlagIsKept => format!("takes every {unit} after a broken one for broken"),
        Flaw::Transposed if kinds.len() > 1 => "mixes up rows and columns".to_owned(),
        Flaw::Transposed => format!("mixes up rows and columns when it names {units}"),
        Flaw::NumberedDown => "numbers the blocks down, and not across".to_owned(),
        Flaw::DiagonalBlocks => "looks only at the three blocks on the diagonal".to_owned(),
        Flaw::Overlapping => {
            "starts blocks at rows and columns 0, 1 and 2, and not 0, 3 and 6".to_owned()
        }
        Flaw::TopLeftFour => "looks only at the top left 2x2 of a block".to_owned(),
        Flaw::SameLineSkipped => {
            "misses a repeat in a block if both cells share a row or column".to_owned()
        }
    }
}

fn of_slip(slip: Slip) -> String {
    match slip {
        Slip::CountsFromOne => "counts from 1, and not from 0".into(),
        Slip::StopsAtFirstPlace => "stops at the first broken place".into(),
        Slip::StopsAfterFirstKind => {
            "names only one kind of place: rows, or else columns, or else blocks".into()
        }
        Slip::BlocksOnlyIfLinesHold => "names blocks only if all rows and columns are right".into(),
        Slip::NamesNoPlaces => "has the right verdicts, but names no ROW, COL or BLK".into(),
        Slip::StatusIgnores(kind) => {
            format!("says VALID though it has found a broken {}", noun(kind))
        }
        Slip::StatusOnlyFrom(kind) => format!("says INVALID only for a broken {}", noun(kind)),
        Slip::StatusIgnoresZero => "says VALID if all that it has found is number 0".into(),
        Slip::AlwaysSaysValid => "says VALID whatever it has found".into(),
        Slip::AlwaysSaysInvalid => "says INVALID even if it has found nothing".into(),
        Slip::StatusReversed => "has VALID and INVALID the wrong way round".into(),
        Slip::WantsDiagonals => "also wants no repeats on the diagonals".into(),
    }
}
