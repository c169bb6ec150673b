//! The fast twin of `results.rs`, for a record that teaches nothing new: each of its fields is what
//! its column has always been. Any other record is left to `results.rs`, and a property test holds
//! the two to the same results.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::columns::ColumnId;
use super::names::Role;
use super::record::{Duty, Place, Records};
use super::reply::{self, Working};
use crate::read::Reading;
use crate::sudoku::Grid;

/// What a field is known to be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Answer,
    Puzzle,
    /// The key, where it gives no result of its own.
    Solution,
    /// It must turn out to have no grid.
    Nothing,
    /// Its grids make no difference.
    Unread,
}

pub(super) enum Content<'a> {
    Grid(Grid),
    Text(Cow<'a, str>),
}

/// The fields of one record that have grids.
pub(super) struct Routine<T> {
    pub fields: SmallVec<[(Use, Place, T); 4]>,
    pub id: Option<Box<str>>,
    pub list: ColumnId,
    pub line: u64,
}

impl Records {
    /// Whether the next record could be judged by itself.
    #[inline]
    pub(super) fn is_in_routine(&self) -> bool {
        self.takes_fast_paths
            && !self.is_looking_ahead
            && self.fields.is_empty()
            && self.groups.len() == self.open.map_or(0, |at| at + 1)
            && self.groups.iter().all(|group| group.has_results)
            && self.has_named == [true; 2]
            && !self.notation.is_any_size
    }

    /// `None` if there is something to learn from such a field.
    #[inline]
    pub(super) fn use_of(&self, place: Place) -> Option<Use> {
        let column = &self.columns[place.column];
        let is_needed = self.needs(place);
        let may_be_empty = place.duty == Duty::Never || column.first_miss.is_some();
        let own = match place.role {
            _ if !column.is_among_results || place.column == ColumnId::SHARED => return None,
            _ if !column.holds_grids => {
                let is_owed = is_needed && (place.duty == Duty::Always || column.serves_as_puzzle);
                (may_be_empty && !is_owed && !column.has_results).then_some(())?;
                if is_needed { Use::Nothing } else { Use::Unread }
            }
            Role::Puzzle => Use::Puzzle,
            Role::Unknown if column.serves_as_puzzle => Use::Puzzle,
            _ if self.named.answer.is_none() || place.is_named => Use::Answer,
            Role::Solution => Use::Solution,
            _ => return None,
        };
        Some(own).filter(|&own| is_needed || own == Use::Unread)
    }

    /// Whether a field's text is sure to give no reading.
    #[inline]
    pub(super) fn has_no_grid<'a>(
        &self,
        place: Place,
        raw: &[u8],
        text: impl FnOnce() -> Cow<'a, str>,
    ) -> bool {
        let is_short =
            raw.len() < self.notation.shape.area() / 2 && raw.iter().all(|&byte| byte != b'+');
        is_short && !place.role.is_called_answer() || {
            let mut readings = Vec::new();
            reply::read(&text(), place.role, false, 1, self.notation, &mut readings);
            readings.is_empty()
        }
    }

    /// Gives the record's results, unless it is not routine after all. `content` has a field's line.
    #[inline]
    pub(super) fn give_routine<'a, T>(
        &mut self,
        record: &Routine<T>,
        content: impl Fn(&T) -> Option<(u64, Content<'a>)>,
    ) -> Option<()> {
        let (start, notation) = (self.results.readings.len(), self.notation);
        let with = |wanted: Use| record.fields.iter().filter(move |field| field.0 == wanted);
        let (list, answers) = (&self.columns[record.list], with(Use::Answer).count());
        let has_puzzles = list.puzzle.is_some() || self.named.puzzle.is_some();
        let is_as_ever = with(Use::Puzzle).count() == usize::from(has_puzzles)
            && (answers == 1 || answers > 1 && self.named.answer.is_none())
            && list.has_results
            && list.has_answered_puzzles == has_puzzles
            && (has_puzzles || self.groups.iter().all(|group| group.has_unpaired))
            && record.id.is_some() == self.named.id.is_some();
        is_as_ever.then_some(())?;
        let scratch = &mut self.readings;
        let givens = match with(Use::Puzzle).next() {
            None => None,
            Some((_, place, field)) => Some(match content(field)?.1 {
                Content::Grid(grid) => Some(grid).filter(reply::is_a_puzzle)?,
                Content::Text(text) => {
                    reply::read(&text, place.role, false, record.line, notation, scratch);
                    let puzzle = reply::puzzle(scratch, true).ok().cloned();
                    scratch.clear();
                    puzzle?
                }
            }),
        };
        let mut read = |place: &Place, field: &T| {
            let (line, grid) = match content(field)? {
                (line, Content::Grid(grid)) => (line, grid),
                (line, Content::Text(text)) => {
                    let answers =
                        reply::read(&text, place.role, has_puzzles, line, notation, scratch);
                    let picks_one =
                        place.is_named || givens.is_some() && place.role.is_called_answer();
                    let is_clear = scratch.len() == 1 || picks_one;
                    let answers = Some(&scratch[answers]).filter(|it| is_clear && !it.is_empty());
                    let answer =
                        answers.map(|it| reply::answer(it, givens.as_ref())).filter(|it| {
                            has_puzzles || reply::working(scratch, it) == Working::LeadsToIt
                        });
                    let grid =
                        answer.filter(|it| it.note == Default::default() && it.givens.is_none());
                    let grid = grid.and_then(|it| it.grid.as_ref().ok().cloned());
                    scratch.clear();
                    (line, grid?)
                }
            };
            // With blanks, a grid under any other name may be a puzzle.
            (place.role.is_called_answer() || grid.is_full()).then_some((line, grid))
        };
        let key = record.fields.iter().find(|field| field.1.role == Role::Solution);
        let solution = match key.filter(|key| answers > 1 || key.0 == Use::Solution) {
            Some((_, place, field)) => Some(Box::new(read(place, field)?.1)),
            None => None,
        };
        for (_, place, field) in with(Use::Answer) {
            let Some((line, grid)) = read(place, field) else {
                self.results.readings.truncate(start);
                return None;
            };
            let (givens, solution, id) = (givens.clone(), solution.clone(), record.id.clone());
            self.results.readings.push(Reading {
                givens,
                solution,
                id,
                ..Reading::new(Some(line), Ok(grid))
            });
        }
        self.results.several_answers.extend((answers > 1).then_some(record.line));
        (self.releases, self.has_given) = (self.releases + 1, true);
        Some(())
    }
}
