//! What the columns of the records that are held are for, and which puzzle each answer has.

use std::collections::HashSet;
use std::ops::Range;

use smallvec::SmallVec;

use super::columns::ColumnId;
use super::names::Role;
use super::record::{Duty, Field, Place, Records};
use super::reply;
use crate::read::pairing::{self, Link, Name, Part};
use crate::read::{Cause, Reading, RecordFault};
use crate::sudoku::Grid;
use crate::text::quoted;

impl Records {
    pub(super) fn grids(&self, range: &Range<usize>) -> &[Reading] {
        &self.readings[range.clone()]
    }

    pub(super) fn is_called_puzzle(&self, field: &Field) -> bool {
        let column = &self.columns[field.place.column];
        match field.place.role {
            Role::Puzzle if self.named.puzzle.is_some() => field.place.is_named,
            Role::Puzzle => column.holds_grids || self.may_be_a_puzzle(field),
            Role::Unknown => column.serves_as_puzzle,
            _ => false,
        }
    }

    /// A prompt may have only an example, and a mask of ones shows only where the givens are.
    fn may_be_a_puzzle(&self, field: &Field) -> bool {
        let is_broken = self.grids(&field.readings).iter().any(|reading| reading.grid.is_err());
        is_broken || self.puzzle_in(field) != Err(None)
    }

    /// Without a fault of its own, there is simply none.
    fn puzzle_in(&self, field: &Field) -> Result<&Grid, Option<RecordFault>> {
        let name_is_puzzle = self.columns[field.place.column].role == Role::Puzzle;
        let may_be_an_example = field.is_prose && (name_is_puzzle || !field.place.is_named);
        reply::puzzle(self.grids(&field.readings), may_be_an_example)
    }

    fn is_owed(&self, field: &Field) -> bool {
        match field.place.duty {
            _ if field.place.role == Role::Puzzle || !self.needs(field.place) => false,
            Duty::Always => true,
            Duty::IfItsColumnHoldsGrids => self.columns[field.place.column].holds_grids,
            Duty::Never => false,
        }
    }

    pub(super) fn is_an_answer(&self, field: &Field) -> bool {
        (self.named.answer.is_none() || field.place.is_named && field.place.role != Role::Puzzle)
            && (!field.readings.is_empty() || self.is_owed(field))
            && !field.stands_alone
            && (!self.is_a_mask(field) || self.columns[field.place.column].holds_grids)
    }

    fn is_a_mask(&self, field: &Field) -> bool {
        let is_one = |grid: &Grid| reply::is_mask(grid) && !grid.is_full();
        field.place.role == Role::Unknown
            && matches!(self.grids(&field.readings), [Reading { grid: Ok(grid), .. }] if is_one(grid))
    }

    /// A puzzle has blanks in every record, so a column with a full grid holds answers. Its name
    /// outweighs that only if no other column could be the puzzle.
    pub(super) fn learn_answer_columns(&mut self) {
        let (mut unfinished, mut full) = (HashSet::new(), HashSet::new());
        for field in &self.fields {
            let Place { column, role, .. } = field.place;
            if matches!(role, Role::Puzzle | Role::Unknown)
                && column != ColumnId::SHARED
                && let Ok(grid) = self.puzzle_in(field)
            {
                let is_full = grid.is_full() && !field.place.is_named;
                let cells = if is_full { &mut full } else { &mut unfinished };
                cells.insert((column, self.groups[field.group].record));
            }
        }
        // Fields of one name in a record share a column, as in `before.grid` and `after.grid`.
        let with_answers = HashSet::<_>::from_iter(full.difference(&unfinished).map(|cell| cell.0));
        let has_puzzles = unfinished.iter().any(|(column, _)| !with_answers.contains(column));
        for id in with_answers {
            let column = &mut self.columns[id];
            column.is_no_puzzle = column.role == Role::Unknown || has_puzzles;
        }
        for at in 0..self.fields.len() {
            self.fields[at].place = self.as_learned(self.fields[at].place);
        }
    }

    /// A puzzle inside an answer counts only where its record has no other.
    pub(super) fn forget_echoes(&mut self) {
        if !self.fields.iter().any(|field| field.place.is_echo) {
            return;
        }
        let is_set = |field: &&Field| {
            !field.place.is_echo && self.is_called_puzzle(field) && self.puzzle_in(field).is_ok()
        };
        let set = self.fields.iter().filter(is_set).map(|field| self.groups[field.group].record);
        let records = HashSet::<_>::from_iter(set);
        for field in self.fields.iter_mut().filter(|field| field.place.is_echo) {
            let mut around = std::iter::successors(Some(field.group), |&at| self.groups[at].parent);
            if around.any(|group| records.contains(&group)) {
                field.forget_grids();
                field.place.role = Role::Thought;
            }
        }
    }

    pub(super) fn learn_columns(&mut self) {
        for at in 0..self.fields.len() {
            let field = &self.fields[at];
            let (id, list) = (field.place.column, self.groups[field.group].list);
            if field.readings.is_empty() || id == ColumnId::SHARED {
                continue;
            }
            let is_puzzle = self.is_called_puzzle(field);
            if is_puzzle && list != ColumnId::SHARED {
                self.lessons += u64::from(self.columns[list].puzzle.is_none());
                self.columns[list].puzzle.get_or_insert(id);
            }
            let has_grid = self.grids(&field.readings).iter().any(|it| it.grid.is_ok())
                && !self.is_a_mask(field);
            let holds_grids = if field.place.role == Role::Puzzle { is_puzzle } else { has_grid };
            if holds_grids && !self.columns[id].holds_grids {
                self.columns[id].holds_grids = true;
                self.tell_of_misses(id);
            }
        }
    }

    pub(super) fn note_miss(&mut self, id: ColumnId, line: u64) {
        self.lessons += u64::from(self.columns[id].first_miss.is_none());
        self.columns[id].first_miss.get_or_insert(line);
    }

    /// It has only now turned out that records which were let go were owed a result.
    pub(super) fn tell_of_misses(&mut self, id: ColumnId) {
        self.lessons += 1;
        let line = self.columns[id].first_miss.take();
        self.results.readings.extend(line.map(|line| RecordFault::ManyLackGrids.reading(line)));
    }

    /// Returns whether any column is its records' puzzle in three of every four that it has a grid in.
    pub(super) fn learn_puzzle_columns(&mut self) -> bool {
        let mut counts = Vec::<(ColumnId, usize, usize)>::new();
        let unnamed = self.fields.iter().filter(|field| field.place.role == Role::Unknown);
        for field in
            unnamed.filter(|it| !it.readings.is_empty() && it.place.column != ColumnId::SHARED)
        {
            let at = counts.iter().position(|count| count.0 == field.place.column);
            let at = at.unwrap_or(counts.len());
            counts.resize(counts.len().max(at + 1), (field.place.column, 0, 0));
            counts[at].1 += usize::from(field.link == Link::Puzzle && field.is_used);
            counts[at].2 +=
                usize::from(self.grids(&field.readings).iter().any(|it| it.grid.is_ok()));
        }
        counts.retain(|&(_, as_puzzle, all)| as_puzzle > 0 && 4 * as_puzzle >= 3 * all);
        counts.iter().for_each(|&(id, ..)| self.columns[id].serves_as_puzzle = true);
        !counts.is_empty()
    }

    /// Gives each answer the nearest puzzle that is called one, or else the nearest other.
    pub(super) fn link(&mut self) {
        for must_be_called in [true, false] {
            (0..self.groups.len()).rev().for_each(|group| self.link_in(group, must_be_called));
        }
    }

    fn part(&self, field: &Field) -> Option<Part<'_>> {
        let puzzle = || self.puzzle_in(field).ok();
        let last = || self.grids(&field.answers).last()?.grid.as_ref().ok();
        if self.is_called_puzzle(field) {
            return Some(Part { grid: puzzle(), name: Name::Puzzle });
        }
        let is_there = !field.readings.is_empty() || self.is_owed(field);
        // In a reply, an unfinished grid that is tried at further on is an echo.
        let is_echo = |puzzle: &&Grid| {
            field.readings.len() > 1
                && last().is_some_and(|it| it.is_full() && it.is_a_try_at(puzzle))
        };
        let may_be_puzzle = field.place.role == Role::Unknown
            && self.named.puzzle.is_none()
            && !self.columns[field.place.column].is_no_puzzle;
        let own = may_be_puzzle.then(puzzle).flatten().filter(|it| !is_echo(it));
        (is_there && !field.stands_alone && field.place.role != Role::Puzzle).then(|| match own {
            Some(grid) => Part { grid: Some(grid), name: Name::Neither },
            None => Part { grid: last(), name: Name::Answer },
        })
    }

    fn link_in(&mut self, group: usize, must_be_called: bool) {
        let record = self.groups[group].record;
        let all =
            self.groups[group].fields.start..self.groups[group].fields.end.min(self.fields.len());
        if self.fields[all.clone()].iter().all(|field| {
            field.link != Link::Alone || field.readings.is_empty() && !self.is_owed(field)
        }) && !must_be_called
        {
            return;
        }
        let (mut own, mut parts) = (SmallVec::<[usize; 8]>::new(), SmallVec::<[Part; 8]>::new());
        let mut inner = SmallVec::<[usize; 8]>::new();
        for (at, field) in all.clone().zip(&self.fields[all]) {
            if self.groups[field.group].record != record {
                let is_waiting = field.link == Link::Alone && !self.is_called_puzzle(field);
                inner.extend((is_waiting && self.is_an_answer(field)).then_some(at));
            } else if let (Link::Alone | Link::Puzzle, Some(part)) = (field.link, self.part(field))
            {
                own.push(at);
                parts.push(part);
            }
        }
        if parts.is_empty() || parts.iter().any(|part| part.name == Name::Puzzle) != must_be_called
        {
            return;
        }
        // One more part stands for the answers of all the records inside.
        parts.extend((!inner.is_empty()).then_some(Part { grid: None, name: Name::Answer }));
        let links = pairing::pair(&parts);
        drop(parts);
        let has_answers = links.iter().any(|link| matches!(link, Link::Answer(_) | Link::Unclear));
        let of_inner = inner.iter().map(|&at| (at, links[links.len() - 1]));
        for (at, link) in own.iter().copied().zip(links.iter().copied()).chain(of_inner) {
            let field = &mut self.fields[at];
            field.is_used |= link == Link::Puzzle && has_answers;
            if field.link == Link::Alone {
                field.link =
                    if let Link::Answer(puzzle) = link { Link::Answer(own[puzzle]) } else { link };
            }
        }
    }

    /// The puzzle that an answer must keep, or why it cannot be held to it. `None` if it has none.
    pub(super) fn puzzle_of(&self, answer: &Field) -> Option<Result<&Grid, Cause>> {
        let missing = |name: &str| Cause::Record(RecordFault::NoPuzzleInField(quoted(name)));
        let puzzle = match answer.link {
            Link::Answer(at) => &self.fields[at],
            Link::Unclear => return Some(Err(Cause::Record(RecordFault::SeveralPuzzles))),
            _ if answer.stands_alone
                || answer.link == Link::Puzzle
                || answer.place.role == Role::Puzzle =>
            {
                return None;
            }
            _ => {
                let column = self.columns[self.groups[answer.group].list].puzzle;
                let name =
                    self.named.puzzle.as_deref().or(column.map(|id| &*self.columns[id].name));
                return name.map(|name| Err(missing(name)));
            }
        };
        Some(self.puzzle_in(puzzle).map_err(|fault| {
            let own = self.grids(&puzzle.readings).iter().find_map(|it| it.grid.as_ref().err());
            let cause = fault.map(Cause::Record).or(own.map(|fault| fault.cause.clone()));
            cause.unwrap_or_else(|| missing(&self.columns[puzzle.place.column].name))
        }))
    }
}
