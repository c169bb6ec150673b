//! Whom a decision's `id` means, and what to call each student in one.

use crate::grade::model::{ClassRow, Digest, Handle, Piece, RowProblem, Sent, is_one_page};
use crate::grade::people::{Clue, People, Person, Who};
use crate::text::{is_number, loose_id_key, quoted};

/// A spreadsheet rounds a longer number, or shows it rounded and saves what it shows.
const MOST_DIGITS_KEPT: usize = 11;

/// A person's row is their class row. Those on the roster come before a sender of the same name who
/// could not be matched to it.
pub(crate) struct Students([People; 2]);

impl Students {
    /// `listed` gives the person in a row of the roster.
    pub(crate) fn new<'a>(
        class_rows: &[ClassRow],
        listed: impl Fn(usize) -> Option<&'a Person>,
    ) -> Students {
        let person = |(row, class_row): (usize, &ClassRow)| {
            let listed = class_row.roster_row.and_then(&listed);
            let all_ids =
                class_row.id.iter().chain(listed.iter().flat_map(|it| &it.all_ids)).cloned();
            let name_parts = listed.map(|it| it.name_parts.clone()).unwrap_or_default();
            Person {
                row,
                all_ids: all_ids.collect(),
                name: class_row.name.clone(),
                name_parts,
                ..Person::default()
            }
        };
        Students([true, false].map(|is_listed| {
            let class_rows = class_rows.iter().enumerate();
            class_rows
                .filter(|(_, class_row)| class_row.roster_row.is_some() == is_listed)
                .map(person)
                .collect()
        }))
    }

    /// `name` is what they were called when the id was written, if that is known.
    pub(super) fn class_row_of(&self, id: &str, name: &str) -> Result<usize, RowProblem> {
        for people in &self.0 {
            match people.resolve([Clue::Typed { text: id, name }]) {
                Who::This { person, .. } => return Ok(people.all[person].row),
                Who::Nobody => {}
                several => {
                    return Err(RowProblem::Several {
                        id: quoted(id),
                        count: several.people().len(),
                    });
                }
            }
        }
        Err(RowProblem::Nobody(quoted(id)))
    }

    pub(crate) fn give_handles(&self, class_rows: &mut [ClassRow]) {
        for person in self.0.iter().flat_map(|people| &people.all) {
            let class_row = &class_rows[person.row];
            let is_one_stem = |a: &Sent, b: &Sent| {
                a.stem() == b.stem() && (class_row.copy.is_none() || a.item.page() == b.item.page())
            };
            let stems = class_row.sent.chunk_by(is_one_stem);
            let stems = stems.filter(|sent| {
                class_row.is_unclaimed() && !sent[0].stem().contains(char::is_control)
            });
            let name = |sent: &[Sent]| {
                if is_one_page(sent) { sent[0].item.label() } else { sent[0].stem().to_owned() }
            };
            class_rows[person.row].handle = Handle {
                id: self.lasting_name(person, class_row),
                digest: Digest::of(class_row.sent.iter()),
                digest_of_files: Digest::of_files(class_row.sent.iter()),
                unclaimed: stems.map(|sent| (name(sent), Digest::of(sent.iter()))).collect(),
                is_nameless: class_row.is_nameless || class_row.is_unclaimed(),
                has_no_name: class_row.is_nameless,
                pieces: Piece::split(&class_row.sent).map(Piece::of).collect(),
            };
        }
    }

    /// An id or a name that means this student alone, even after a spreadsheet has saved it.
    fn lasting_name(&self, person: &Person, class_row: &ClassRow) -> Option<String> {
        let is_own = |text: &&String| {
            let saved = if is_number(text) { loose_id_key(text) } else { text.to_string() };
            text.trim() == *text
                && !text.contains(char::is_control)
                && self.class_row_of(&saved, "") == Ok(person.row)
        };
        let mut own =
            class_row.id.iter().chain([&class_row.name]).chain(&person.all_ids).filter(is_own);
        own.clone().find(|text| survives_a_spreadsheet(text)).or(own.next()).cloned()
    }
}

/// What starts with a digit may be taken for a date or a number.
fn survives_a_spreadsheet(text: &str) -> bool {
    if is_number(text) {
        text.len() <= MOST_DIGITS_KEPT
    } else {
        !text.starts_with(|c: char| c.is_ascii_digit()) || text.contains('@')
    }
}
