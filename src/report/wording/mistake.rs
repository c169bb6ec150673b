//! The catalogued mistakes of checkers, as their authors are told of them.

use crate::messages::{Message, Value, say};
use crate::sudoku::checkers::{Flaw, Slip, UnitKind, WrongChecker};

/// Each follows "Your checker".
pub(super) fn mistakes(checker: WrongChecker) -> Vec<Message> {
    let flaw_of = |kind: UnitKind| checker.flaws[kind as usize];
    let mut all = Vec::new();
    for kind in UnitKind::ALL {
        let Some(flaw) = flaw_of(kind) else { continue };
        let sharers =
            Vec::from_iter(UnitKind::ALL.into_iter().filter(|&it| flaw_of(it) == Some(flaw)));
        if sharers[0] == kind {
            all.push(of_flaw(flaw, &sharers));
        }
    }
    all.extend(checker.slip.map(of_slip));
    all
}

fn noun(kind: UnitKind) -> Message {
    match kind {
        UnitKind::Row => say!(unit_row),
        UnitKind::Column => say!(unit_column),
        UnitKind::Block => say!(unit_block),
    }
}

pub(super) fn plural(kind: UnitKind) -> Message {
    match kind {
        UnitKind::Row => say!(unit_rows),
        UnitKind::Column => say!(unit_columns),
        UnitKind::Block => say!(unit_blocks),
    }
}

fn of_flaw(flaw: Flaw, kinds: &[UnitKind]) -> Message {
    let each = || kinds.iter().copied();
    let (unit, units) = (Value::any(each().map(noun)), Value::all(each().map(plural)));
    match flaw {
        Flaw::Unchecked => say!(flaw_unchecked { unit }),
        Flaw::AlwaysBroken => say!(flaw_always_broken { units }),
        Flaw::UnitLeftOut(number) => say!(flaw_unit_left_out { unit, number }),
        Flaw::OnlyFirstUnits(1) => say!(flaw_only_first_units_one { unit }),
        Flaw::OnlyFirstUnits(count) => say!(flaw_only_first_units { count, units }),
        Flaw::PositionLeftOut(0) => say!(flaw_position_left_out_first { unit }),
        Flaw::PositionLeftOut(8) => say!(flaw_position_left_out_last { unit }),
        Flaw::PositionLeftOut(at) => say!(flaw_position_left_out { at, unit }),
        Flaw::OnlyFirstPositions(count) => say!(flaw_only_first_positions { count, unit }),
        Flaw::CellLeftOut(cell) => {
            say!(flaw_cell_left_out { unit, cell: format!("[{}][{}]", cell / 9, cell % 9) })
        }
        Flaw::PairLeftOut(a, b) => say!(flaw_pair_left_out { a, b, unit }),
        Flaw::RepeatMissed(digit) => say!(flaw_repeat_missed { digit, unit }),
        Flaw::AbsenceMissed(digit) => say!(flaw_absence_missed { unit, digit }),
        Flaw::Neighbours => say!(flaw_neighbours { unit }),
        Flaw::ComparesWithFirst => say!(flaw_compares_with_first { unit }),
        Flaw::ExactlyTwice => say!(flaw_exactly_twice { unit }),
        Flaw::Sum => say!(flaw_sum { unit }),
        Flaw::Product => say!(flaw_product { unit }),
        Flaw::SumAndProduct => say!(flaw_sum_and_product { unit }),
        Flaw::Squares => say!(flaw_squares { unit }),
        Flaw::Xor => say!(flaw_xor { unit }),
        Flaw::Extremes => say!(flaw_extremes { unit }),
        Flaw::StopsAtFirst => say!(flaw_stops_at_first { unit }),
        Flaw::KeepsLast => say!(flaw_keeps_last { unit }),
        Flaw::SeenIsKept => say!(flaw_seen_is_kept { unit }),
        Flaw::FlagIsKept => say!(flaw_flag_is_kept { unit }),
        Flaw::Transposed if kinds.len() > 1 => say!(flaw_transposed_both),
        Flaw::Transposed => say!(flaw_transposed { units }),
        Flaw::NumberedDown => say!(flaw_numbered_down),
        Flaw::DiagonalBlocks => say!(flaw_diagonal_blocks),
        Flaw::Overlapping => say!(flaw_overlapping),
        Flaw::TopLeftFour => say!(flaw_top_left_four),
        Flaw::SameLineSkipped => say!(flaw_same_line_skipped),
    }
}

fn of_slip(slip: Slip) -> Message {
    match slip {
        Slip::CountsFromOne => say!(flaw_counts_from_one),
        Slip::StopsAtFirstPlace => say!(flaw_stops_at_first_place),
        Slip::StopsAfterFirstKind => say!(flaw_stops_after_first_kind),
        Slip::BlocksOnlyIfLinesHold => say!(flaw_blocks_only_if_lines_hold),
        Slip::NamesNoPlaces => say!(flaw_names_no_places),
        Slip::StatusIgnores(kind) => {
            say!(flaw_status_ignores { unit: noun(kind) })
        }
        Slip::StatusOnlyFrom(kind) => say!(flaw_status_only_from { unit: noun(kind) }),
        Slip::StatusIgnoresZero => say!(flaw_status_ignores_zero),
        Slip::AlwaysSaysValid => say!(flaw_always_says_valid),
        Slip::AlwaysSaysInvalid => say!(flaw_always_says_invalid),
        Slip::StatusReversed => say!(flaw_status_reversed),
        Slip::WantsDiagonals => say!(flaw_wants_diagonals),
    }
}
