//! A hint in words.

use crate::sudoku::logic::{Hint, Move, Technique};
use crate::sudoku::{Cell, Change, Place, Wording, in_a_sentence, plain_cell};
use crate::text::joined;

/// A line that gives the number away.
pub(crate) fn hint_line(hint: &Hint, wording: Wording) -> String {
    match wording {
        Wording::Technical => format!("hint: {}", technical_hint(hint)),
        Wording::Plain => format!("Hint: {}", plain_hint(hint)),
    }
}

/// A line that says only where to look, and how.
pub(crate) fn nudge(hint: &Hint, wording: Wording) -> Option<String> {
    let Hint::Next(change, moves) = hint else { return None };
    Some(match wording {
        Wording::Technical => {
            format!("hint: look at {}: {}", technical_cell(change.cell), technical_moves(moves))
        }
        Wording::Plain => format!(
            "Hint: Look at {}. {}",
            plain_cell(change.cell),
            plain_moves(moves, "One number")
        ),
    })
}

pub(crate) fn technical_hint(hint: &Hint) -> String {
    match hint {
        Hint::Next(Change { cell, number }, moves) => {
            format!("{} is {number}: {}", technical_cell(*cell), technical_moves(moves))
        }
        Hint::Trial(Change { cell, number }) => {
            format!("{} is {number}: found only by trial and error", technical_cell(*cell))
        }
        Hint::NothingForced => {
            "no technique forces a number, and there may be several solutions".into()
        }
        Hint::Mistake => "none, since no solution has the numbers filled in so far".into(),
    }
}

fn plain_hint(hint: &Hint) -> String {
    match hint {
        Hint::Next(Change { cell, number }, moves) => {
            format!("Put {number} in {}. {}", plain_cell(*cell), plain_moves(moves, "That number"))
        }
        Hint::Trial(Change { cell, number }) => {
            format!("Put {number} in {}. It takes trial and error to find that.", plain_cell(*cell))
        }
        Hint::NothingForced => {
            "No number is certain yet. There may be more than one solution.".into()
        }
        Hint::Mistake => "A number that is filled in is wrong, so find that first.".into(),
    }
}

fn technical_cell(cell: Cell) -> String {
    format!("row {}, column {}", cell.row, cell.column)
}

fn technical_moves(moves: &[Move]) -> String {
    let in_words = |it: &Move| match it.place {
        Some(place) => format!("{} in {place}", name(it.technique)),
        None => name(it.technique).to_owned(),
    };
    joined(moves.iter().map(in_words), ", then ")
}

fn plain_moves(moves: &[Move], number: &str) -> String {
    let Some((last, first)) = moves.split_last() else { return String::new() };
    let reason = match (last.technique, plain_place(last)) {
        (Technique::Given, _) => format!("{number} is given there"),
        (_, Some(place)) => format!("{number} has no other place in {place}"),
        (_, None) => format!("{number} is all that fits there"),
    };
    let mut tools = Vec::new();
    for tool in first.iter().map(plain_tool) {
        if !tools.contains(&tool) {
            tools.push(tool);
        }
    }
    match &tools[..] {
        [] => format!("{reason}."),
        _ => format!("{reason}, once you have used {}.", in_a_sentence(&tools, "and")),
    }
}

fn plain_tool(step: &Move) -> String {
    let article = match step.technique {
        Technique::Rule => {
            return match step.place {
                Some(Place::Clue(kind, _)) => format!("the {}", kind.noun()),
                Some(Place::Given(_)) => "the small numbers".to_owned(),
                _ => "the cages".to_owned(),
            };
        }
        Technique::Intersection | Technique::XWing | Technique::XyWing => "an",
        _ => "a",
    };
    let place = plain_place(step).map(|place| format!(" in {place}"));
    format!("{article} {}{}", name(step.technique), place.unwrap_or_default())
}

/// Nobody could count their way to a cage, or to a jigsaw's region.
fn plain_place(step: &Move) -> Option<String> {
    Some(match step.place? {
        Place::Block(_) if step.is_in_a_jigsaw => "an outlined shape".to_owned(),
        Place::Cage(_) => "a cage".to_owned(),
        Place::Diagonal(_) => "a diagonal".to_owned(),
        Place::Clue(kind, _) => format!("a {}", kind.noun()),
        place => place.plain_name().to_lowercase(),
    })
}

fn name(technique: Technique) -> &'static str {
    match technique {
        Technique::Given => "given",
        Technique::HiddenSingle => "hidden single",
        Technique::NakedSingle => "naked single",
        Technique::Rule => "combinations",
        Technique::Intersection => "intersection",
        Technique::NakedPair => "naked pair",
        Technique::HiddenPair => "hidden pair",
        Technique::LeftoverSum => "sum that cages leave over",
        Technique::NakedTriple => "naked triple",
        Technique::HiddenTriple => "hidden triple",
        Technique::XWing => "X-wing",
        Technique::Swordfish => "swordfish",
        Technique::XyWing => "XY-wing",
    }
}
