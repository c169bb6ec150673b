//! What is said of a broken place.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Audience, Message, Value, Worded, say};
use crate::sudoku::{
    Clashes, ClueFault, Explanation, List, MissedSum, Phrase, Place, Put, Reason, Spelled, ones,
    written,
};

impl Worded for Place {
    fn message(&self) -> Message {
        match *self {
            Place::Row(index) => say!(place_row { number: index + 1 }),
            Place::Column(index) => say!(place_column { number: index + 1 }),
            Place::Block(index) => say!(place_box { number: index + 1 }),
            Place::Diagonal(0) => say!(place_falling_diagonal),
            Place::Diagonal(_) => say!(place_rising_diagonal),
            Place::Cage(index) => say!(place_cage { name: index + 1 }),
            Place::Given(cell) => say!(place_given { cell }),
            Place::Clue(kind, cell) => say!(place_clue { cell, clue: kind.noun() }),
        }
    }
}

/// With what the puzzle's author calls it.
pub(crate) fn place_name(place: Place, of: &Explanation, audience: Audience) -> String {
    match (audience.is_plain(), of.label(place)) {
        (false, Some(label)) => format!("{place} ({label})"),
        (false, None) => place.to_string(),
        (true, Some(name)) => say!(place_cage { name }).title(audience.language),
        (true, None) => place.message().title(audience.language),
    }
}

/// One for each reason, such as `ROW 4: 8 twice, no 9` or `Row 5 has two 8s and no 9.`
pub(crate) fn reason_lines(
    of: &Explanation,
    audience: Audience,
) -> impl ExactSizeIterator<Item = String> {
    of.reasons().iter().map(move |&(place, ref reason)| {
        if audience.is_plain() {
            plain(place, reason, of.label(place)).sentence().text(audience.language)
        } else {
            format!("{}: {reason}", place_name(place, of, audience))
        }
    })
}

/// The same for a terminal, where there may be millions.
pub(crate) fn write_reasons(of: &Explanation, audience: Audience, out: &mut Vec<u8>) {
    if audience.is_plain() {
        reason_lines(of, audience).for_each(|line| _ = out.put(&*line).put("\n"));
    } else {
        for (place, reason) in of.reasons() {
            out.put(place).put(": ").put(reason).put("\n");
        }
    }
}

fn plain(place: Place, reason: &Reason, label: Option<&str>) -> Message {
    let has = |place, clashes| say!(reason_clashes { place, clashes });
    match *reason {
        Reason::House(ref clashes) => has(place.message(), Value::all(plain_clashes(clashes))),
        // Nobody could count their way to a jigsaw's fifth region.
        Reason::Region(cell, ref clashes) => {
            has(say!(subject_region { cell }), Value::all(plain_clashes(clashes)))
        }
        Reason::Cage(cell, ref clashes, sum) => {
            let cage = match label {
                Some(name) => say!(subject_named_cage { name, cell }),
                None => say!(subject_cage { cell }),
            };
            let clashes = Some(plain_clashes(clashes)).filter(|it| !it.is_empty()).map(Value::all);
            let clashes = clashes.map(|clashes| has(cage.clone(), clashes));
            let sum = sum.map(|MissedSum { total, sum, has_blanks }| {
                if has_blanks {
                    say!(reason_sum_reached { total, sum, cage: &cage })
                } else {
                    say!(reason_sum { total, sum, cage: &cage })
                }
            });
            Value::list(clashes.into_iter().chain(sum).map(Message::sentence), " ").into()
        }
        Reason::Given { cell, number, found } => {
            say!(reason_given { number, cell, found: Spelled(found) })
        }
        Reason::Clue(ref fault) => {
            let ClueFault { subject, wanted, found, .. } = &**fault;
            say!(reason_clue { subject, wanted, found })
        }
    }
}

fn plain_clashes(clashes: &Clashes) -> Vec<Message> {
    let repeat = |&(number, count): &(u8, u8)| say!(clash_repeat { count, number });
    let mut parts = Vec::from_iter(clashes.repeats.iter().map(repeat));
    parts.extend(clashes.out_of_range.map(|side| say!(clash_out_of_range { side })));
    if clashes.missing != 0 {
        parts.push(say!(clash_missing { numbers: Value::any(ones(clashes.missing)) }));
    }
    parts
}

/// In technical wording, such as `8 twice, no 9`.
impl Phrase for Reason {
    fn write_to(&self, out: &mut Vec<u8>) {
        match self {
            Reason::House(clashes) | Reason::Region(_, clashes) => {
                list_clashes(clashes, &mut List::new(out));
            }
            Reason::Cage(_, clashes, sum) => {
                let mut list = List::new(out);
                list_clashes(clashes, &mut list);
                let Some(MissedSum { total, sum, has_blanks }) = *sum else { return };
                let (out, total, sum) = (list.item(), u64::from(total), u64::from(sum));
                if has_blanks {
                    out.put("already adds up to ").put(total);
                    out.put(" of ").put(sum).put(", with cells still blank");
                } else {
                    out.put("adds up to ").put(total).put(", not ").put(sum);
                }
            }
            &Reason::Given { number, found, .. } => {
                out.put("the puzzle has ").put(Spelled(number));
                out.put(" here, not ").put(Spelled(found));
            }
            Reason::Clue(fault) => {
                if let Some(partner) = fault.partner {
                    out.put("it and ").put(partner).put(" ");
                }
                out.put(&*format!("{}, but {}", fault.wanted, fault.found));
            }
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&written(|out| self.write_to(out)))
    }
}

fn list_clashes(clashes: &Clashes, list: &mut List) {
    for &(number, count) in &clashes.repeats {
        let out = list.item().put(u64::from(number));
        match count {
            2 => out.put(" twice"),
            _ => out.put(" appears ").put(u64::from(count)).put(" times"),
        };
    }
    if let Some(side) = clashes.out_of_range {
        list.item().put("a number outside 1 to ").put(u64::from(side));
    }
    if clashes.missing != 0 {
        let out = list.item().put("no ");
        for (index, number) in ones(clashes.missing).enumerate() {
            out.put(if index > 0 { " or " } else { "" }).put(number);
        }
    }
}
