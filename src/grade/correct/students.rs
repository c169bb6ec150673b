//! Whom a decision's `id` means, and what to call each student in one.

use crate::grade::model::{Digest, Handle, Piece, RowProblem, Seat, Sent, is_one_page};
use crate::grade::people::{Clue, People, Person, Who};
use crate::text::{is_number, loose_id_key, quoted};

/// A spreadsheet rounds a longer number, or shows it rounded and saves what it shows.
const MOST_DIGITS_KEPT: usize = 11;

/// A person's row is their seat. Those on the roster come before a sender of the same name who
/// could not be matched to it.
pub(crate) struct Students([People; 2]);

impl Students {
    /// `listed` gives the person in a row of the roster.
    pub(crate) fn new<'a>(
        seats: &[Seat],
        listed: impl Fn(usize) -> Option<&'a Person>,
    ) -> Students {
        let person = |(row, seat): (usize, &Seat)| {
            let listed = seat.roster_row.and_then(&listed);
            let all_ids = seat.id.iter().chain(listed.iter().flat_map(|it| &it.all_ids)).cloned();
            let name_parts = listed.map(|it| it.name_parts.clone()).unwrap_or_default();
            Person {
                row,
                all_ids: all_ids.collect(),
                name: seat.name.clone(),
                name_parts,
                ..Person::default()
            }
        };
        Students([true, false].map(|is_listed| {
            let seats = seats.iter().enumerate();
            seats.filter(|(_, seat)| seat.roster_row.is_some() == is_listed).map(person).collect()
        }))
    }

    /// `name` is what they were called when the id was written, if that is known.
    pub(super) fn seat_of(&self, id: &str, name: &str) -> Result<usize, RowProblem> {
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

    pub(crate) fn give_handles(&self, seats: &mut [Seat]) {
        for person in self.0.iter().flat_map(|people| &people.all) {
            let seat = &seats[person.row];
            let is_one_stem = |a: &Sent, b: &Sent| {
                a.stem() == b.stem() && (seat.copy.is_none() || a.item.page() == b.item.page())
            };
            let stems = seat.sent.chunk_by(is_one_stem);
            let stems = stems
                .filter(|sent| seat.is_unclaimed() && !sent[0].stem().contains(char::is_control));
            let name = |sent: &[Sent]| {
                if is_one_page(sent) { sent[0].item.label() } else { sent[0].stem().to_owned() }
            };
            seats[person.row].handle = Handle {
                id: self.lasting_name(person, seat),
                digest: Digest::of(seat.sent.iter()),
                digest_of_files: Digest::of_files(seat.sent.iter()),
                unclaimed: stems.map(|sent| (name(sent), Digest::of(sent.iter()))).collect(),
                is_nameless: seat.is_nameless || seat.is_unclaimed(),
                pieces: Piece::split(&seat.sent).map(Piece::of).collect(),
            };
        }
    }

    /// An id or a name that means this student alone, even after a spreadsheet has saved it.
    fn lasting_name(&self, person: &Person, seat: &Seat) -> Option<String> {
        let is_own = |text: &&String| {
            let saved = if is_number(text) { loose_id_key(text) } else { text.to_string() };
            text.trim() == *text
                && !text.contains(char::is_control)
                && self.seat_of(&saved, "") == Ok(person.row)
        };
        let mut own = seat.id.iter().chain([&seat.name]).chain(&person.all_ids).filter(is_own);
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
