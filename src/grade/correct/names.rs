//! Whom a correction's `id` means.

use std::collections::HashMap;

use crate::grade::model::Seat;
use crate::text::{is_number, loose_id_key, name_key};

/// A spreadsheet rounds a longer number, or shows it rounded and saves what it shows.
const MOST_DIGITS_KEPT: usize = 11;

/// What is needed of the roster.
pub(crate) trait ClassList {
    /// The rows of those with this id, address or name.
    fn rows_called(&self, text: &str) -> Vec<usize>;

    fn ids_in(&self, row: usize) -> &[String];
}

type SeatsByKey = HashMap<String, Vec<usize>>;

pub(crate) struct Names<'a> {
    list: Option<&'a dyn ClassList>,
    seat_of_row: HashMap<usize, usize>,
    by_id: SeatsByKey,
    by_name: SeatsByKey,
}

impl<'a> Names<'a> {
    pub(crate) fn new(seats: &[Seat], list: Option<&'a dyn ClassList>) -> Names<'a> {
        let mut seat_of_row = HashMap::new();
        let (mut by_id, mut by_name) = (SeatsByKey::new(), SeatsByKey::new());
        for (index, seat) in seats.iter().enumerate() {
            seat_of_row.extend(seat.roster_row.map(|row| (row, index)));
            if let Some(id) = &seat.id {
                by_id.entry(loose_id_key(id)).or_default().push(index);
            }
            by_name.entry(name_key(&seat.name)).or_default().push(index);
        }
        by_name.remove("");
        Names { list, seat_of_row, by_id, by_name }
    }

    /// Those on the roster come before a sender of the same name who could not be matched to it.
    pub(super) fn seats_called(&self, text: &str, seats: &[Seat]) -> Vec<usize> {
        let mut by_id = self.by_id.get(&loose_id_key(text)).cloned().unwrap_or_default();
        let is_exact = |seat: &usize| seats[*seat].id.as_deref() == Some(text);
        let may_have_lost_zeros = is_number(text) && !text.starts_with('0');
        if !may_have_lost_zeros && by_id.iter().any(is_exact) {
            by_id.retain(is_exact);
        }
        let rows = self.list.map(|list| list.rows_called(text)).unwrap_or_default();
        let mut found =
            Vec::from_iter(rows.iter().filter_map(|row| self.seat_of_row.get(row).copied()));
        found.extend(by_id.iter().filter(|&&seat| seats[seat].roster_row.is_some()));
        if found.is_empty() {
            // Where a name is only the id again, the id has had its say.
            let named = self.by_name.get(&name_key(text)).into_iter().flatten().copied();
            let is_own_name = |&seat: &usize| seats[seat].id.as_ref() != Some(&seats[seat].name);
            found.extend(
                named.filter(|seat| by_id.is_empty() || is_own_name(seat)).chain(by_id.clone()),
            );
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// An id or a name that means this seat alone, even after a spreadsheet has saved it.
    pub(super) fn lasting_name(&self, seat: usize, seats: &[Seat]) -> Option<String> {
        let Seat { id, name, roster_row, .. } = &seats[seat];
        let on_roster = self.list.zip(*roster_row).map_or(&[][..], |(list, row)| list.ids_in(row));
        let is_own = |text: &&String| {
            let saved = if is_number(text) { loose_id_key(text) } else { text.to_string() };
            text.trim() == *text
                && !text.contains(char::is_control)
                && self.seats_called(&saved, seats) == [seat]
        };
        let mut own = id.iter().chain([name]).chain(on_roster).filter(is_own);
        own.clone().find(|text| survives_a_spreadsheet(text)).or(own.next()).cloned()
    }
}

/// What starts with a digit may be taken for a date or a number.
fn survives_a_spreadsheet(text: &str) -> bool {
    match is_number(text) {
        true => text.len() <= MOST_DIGITS_KEPT,
        false => !text.starts_with(|c: char| c.is_ascii_digit()) || text.contains('@'),
    }
}
