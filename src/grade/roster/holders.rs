//! The students to set homework for: any roster, or a name a line.

use super::{ColumnWanted, Formats, Roster};
use crate::grade::model::{Holder, Holders, Points, RosterProblem, occurrences};
use crate::text::{is_email, is_number, name_key};
use crate::unpack::{Headed, Row};

const HEADINGS: [&str; 5] = ["names", "students", "pupils", "pupil", "class"];

pub(crate) fn holders(file: Vec<u8>, formats: &Formats) -> Result<Holders, RosterProblem> {
    // With points of its own, it asks nothing of the roster's columns for marks.
    let wanted = ColumnWanted { points: Some(Points::HUNDRED), ..ColumnWanted::default() };
    let (mut all, system) = match Roster::read(file.clone(), formats, wanted) {
        Ok(roster) if !roster.may_be_only_names() => (roster.roll.holders(), roster.system()),
        Ok(_) | Err(RosterProblem::NoHeader) => (name_a_line(file)?, None),
        Err(problem) => return Err(problem),
    };
    // With `-` for a name, a student goes by their id.
    for holder in all.iter_mut().filter(|holder| holder.namesake_key().is_empty()) {
        holder.name_parts.clear();
    }
    // A rule or a fence under the list is nobody.
    all.retain(|holder| !holder.namesake_key().is_empty());
    tell_namesakes_apart(&mut all);
    let system = system.map(str::to_owned);
    if all.is_empty() { Err(RosterProblem::Nobody) } else { Ok(Holders { all, system }) }
}

fn name_a_line(file: Vec<u8>) -> Result<Vec<Holder>, RosterProblem> {
    let table = Headed::find(file, |_| Some(())).map_err(RosterProblem::Table)?;
    let table = table.ok_or(RosterProblem::Nobody)?;
    let has_heading = HEADINGS.contains(&&*name_key(&table.titles.concat()));
    let rows = [&table.header].into_iter().filter(|_| !has_heading).chain(&table.rows);
    rows.filter(|row| !row.is_blank()).map(holder_in).collect()
}

fn holder_in(row: &Row) -> Result<Holder, RosterProblem> {
    let cells = Vec::from_iter((0..row.len()).map(|it| row.text(it)).filter(|it| !it.is_empty()));
    let is_a_name = |text: &str| text.contains(char::is_alphabetic) && !is_email(text);
    let is_only_a_name = |text: &str| is_a_name(text) && !text.contains(char::is_numeric);
    let name_parts = match &cells[..] {
        [name] if is_a_name(name) => vec![without_bullet(name).to_owned()],
        [id] => return Ok(Holder { id: id.clone(), ..Holder::default() }),
        [first, last] if is_only_a_name(without_bullet(first)) && is_only_a_name(last) => {
            let comma = if row.bytes(1).starts_with(b" ") { "," } else { "" };
            vec![format!("{}{comma}", without_bullet(first)), last.clone()]
        }
        _ => return Err(RosterProblem::NotNames(row.number)),
    };
    Ok(Holder { name_parts, ..Holder::default() })
}

/// `Ada` for `1. Ada` or `- Ada`.
fn without_bullet(line: &str) -> &str {
    let is_bullet = |word: &str| {
        ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    line.split_once(' ').filter(|(word, _)| is_bullet(word)).map_or(line, |(_, name)| name.trim())
}

/// Those who have nothing else to tell them apart get their sheet's number as an id.
fn tell_namesakes_apart(holders: &mut [Holder]) {
    let counts = occurrences(holders.iter().map(Holder::namesake_key));
    for (holder, number) in holders.iter_mut().zip(1..) {
        if holder.ids().next().is_none() && counts[&holder.namesake_key()] > 1 {
            holder.id = format!("sheet {number}");
        }
    }
}
