//! A hint in words.

use crate::messages::{Audience, Message, Value, say};
use crate::sudoku::logic::{Hint, Move, Technique};
use crate::sudoku::{Cell, Change, Place, ones};
use crate::text::joined;

/// One thing to notice, and the cells to light up for it.
pub(crate) struct Step {
    pub message: Message,
    pub cells: Vec<Cell>,
}

/// The first says where to look, and only the last gives the number away.
pub(crate) fn steps(hint: &Hint) -> Vec<Step> {
    let step = |message, cells: &[Cell]| Step { message, cells: cells.to_vec() };
    match *hint {
        Hint::Next(Change { cell, number }, ref moves) => {
            let Some((last, strikes)) = moves.split_last() else { return Vec::new() };
            let (look, put) = match (last.technique, within(last)) {
                (Technique::Given, _) => {
                    (say!(hint_look_at_given { cell }), say!(hint_put_given { number, cell }))
                }
                (_, Some(within)) => (
                    say!(hint_look_for_place { cell, within: &within }),
                    say!(hint_put_in_only_place { number, cell, within }),
                ),
                (_, None) => (
                    say!(hint_look_for_number { cell }),
                    say!(hint_put_only_number { number, cell }),
                ),
            };
            let look =
                if strikes.is_empty() { look } else { say!(hint_look_and_rule_out { cell }) };
            let strikes = strikes.iter().map(|it| step(ruling_out(it), &it.cells));
            [step(look, &[cell])].into_iter().chain(strikes).chain([step(put, &[cell])]).collect()
        }
        Hint::Trial(Change { cell, number }) => {
            vec![step(say!(hint_trial { number, cell }), &[cell])]
        }
        Hint::NothingForced => vec![step(say!(hint_nothing_forced), &[])],
        Hint::Mistake => vec![step(say!(hint_mistake), &[])],
    }
}

/// All of it, with the number.
pub(crate) fn hint_lines(hint: &Hint, audience: Audience) -> Vec<Step> {
    if audience.is_plain() {
        return with_heading(steps(hint));
    }
    let cells = steps(hint).pop().map(|last| last.cells).unwrap_or_default();
    vec![Step { message: Value::Text(format!("hint: {}", technical_hint(hint))).into(), cells }]
}

/// The cell to look at, and lines that go no further than the first step towards its number.
pub(crate) fn nudge(hint: &Hint, audience: Audience) -> Option<(Cell, Vec<String>)> {
    let Hint::Next(Change { cell, .. }, moves) = hint else { return None };
    let lines = if audience.is_plain() {
        let first = with_heading(steps(hint)).into_iter().take(moves.len().min(2));
        first.map(|step| step.message.text(audience.language)).collect()
    } else {
        vec![format!("hint: look at {}: {}", technical_cell(*cell), technical_moves(moves))]
    };
    Some((*cell, lines))
}

fn with_heading(mut steps: Vec<Step>) -> Vec<Step> {
    if let Some(Step { message, .. }) = steps.first_mut() {
        *message = message.clone().labelled(Some(say!(hint_heading)));
    }
    steps
}

/// What to notice, and then what follows from it.
fn ruling_out(step: &Move) -> Message {
    let cells = || Value::list(&step.cells, "; ");
    let (all, any) = (Value::all(ones(step.numbers)), Value::any(ones(step.numbers)));
    let within = || within(step).map_or(Value::Text(String::new()), Value::from);
    let pattern = match step.technique {
        Technique::Intersection => {
            say!(hint_intersection { within: within(), number: all, cells: cells() })
        }
        Technique::NakedPair | Technique::NakedTriple => {
            say!(hint_naked_set { within: within(), numbers: any, cells: cells() })
        }
        Technique::HiddenPair | Technique::HiddenTriple => {
            say!(hint_hidden_set { within: within(), numbers: all, cells: cells() })
        }
        Technique::XWing | Technique::Swordfish => {
            say!(hint_fish {
                number: all,
                count: 2 + u8::from(step.technique == Technique::Swordfish),
                cells: cells()
            })
        }
        Technique::XyWing => {
            say!(hint_wing { cells: cells() })
        }
        Technique::LeftoverSum => {
            say!(hint_leftover_sum { cells: cells() })
        }
        _ => {
            let cell = step.cells[0];
            let clue = match step.place {
                Some(Place::Clue(kind, cell)) => say!(place_clue { cell, clue: kind.noun() }),
                Some(Place::Given(cell)) => say!(subject_cell { cell }),
                _ => say!(subject_cage { cell }),
            };
            say!(hint_rule { clue })
        }
    };
    let struck = step
        .struck
        .iter()
        .map(|&(cell, numbers)| say!(hint_struck { cell, numbers: Value::all(ones(numbers)) }));
    let result = say!(hint_rules_out { struck: Value::list(struck, "; ") });
    Value::list([pattern, result].map(Message::sentence), " ").into()
}

/// Nobody could count their way to a cage, or to a jigsaw's region.
fn within(step: &Move) -> Option<Message> {
    Some(match step.place? {
        Place::Row(index) => say!(within_row { number: index + 1 }),
        Place::Column(index) => say!(within_column { number: index + 1 }),
        Place::Block(_) if step.is_in_a_jigsaw => say!(within_region),
        Place::Block(index) => say!(within_box { number: index + 1 }),
        Place::Diagonal(_) => say!(within_diagonal),
        Place::Cage(_) => say!(within_cage),
        Place::Given(_) | Place::Clue(..) => say!(within_clue),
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

fn technical_cell(cell: Cell) -> String {
    format!("row {}, column {}", cell.row, cell.column)
}

fn technical_moves(moves: &[Move]) -> String {
    let mut all = Vec::new();
    for &Move { technique, place, .. } in moves {
        let name = technique_name(technique);
        let words = place.map_or(name.to_string(), |place| format!("{name} in {place}"));
        if !all.contains(&words) {
            all.push(words);
        }
    }
    joined(all, ", then ")
}

pub(crate) fn technique_name(technique: Technique) -> Message {
    match technique {
        Technique::Given => say!(technique_given),
        Technique::HiddenSingle => say!(technique_hidden_single),
        Technique::NakedSingle => say!(technique_naked_single),
        Technique::Rule => say!(technique_rule),
        Technique::Intersection => say!(technique_intersection),
        Technique::NakedPair => say!(technique_naked_pair),
        Technique::HiddenPair => say!(technique_hidden_pair),
        Technique::LeftoverSum => say!(technique_leftover_sum),
        Technique::NakedTriple => say!(technique_naked_triple),
        Technique::HiddenTriple => say!(technique_hidden_triple),
        Technique::XWing => say!(technique_x_wing),
        Technique::Swordfish => say!(technique_swordfish),
        Technique::XyWing => say!(technique_xy_wing),
        Technique::Trial => say!(technique_trial),
    }
}

/// For a teacher who may not know the name.
pub(crate) fn technique_meaning(technique: Technique) -> Message {
    match technique {
        Technique::Given => say!(meaning_given),
        Technique::HiddenSingle => say!(meaning_hidden_single),
        Technique::NakedSingle => say!(meaning_naked_single),
        Technique::Rule => say!(meaning_rule),
        Technique::Intersection => say!(meaning_intersection),
        Technique::NakedPair | Technique::NakedTriple => say!(meaning_naked_set),
        Technique::HiddenPair | Technique::HiddenTriple => say!(meaning_hidden_set),
        Technique::LeftoverSum => say!(meaning_leftover_sum),
        Technique::XWing | Technique::Swordfish => say!(meaning_fish),
        Technique::XyWing => say!(meaning_wing),
        Technique::Trial => say!(meaning_trial),
    }
}
