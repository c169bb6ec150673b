//! What the columns of the records that are held are for, and which puzzle each answer has.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use smallvec::SmallVec;

use super::columns::ColumnId;
use super::names::Role;
use super::record::{Duty, Field, Place, Records};
use super::reply;
use crate::read::pairing::{self, Link, Name, Part};
use crate::read::{Cause, Reading, RecordFault};
use crate::sudoku::{Grid, MIN_SIDE};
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
        let may_be_an_example = field.is_prose
            && field.place.role == Role::Puzzle
            && (name_is_puzzle || !field.place.is_named);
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
            && (!self.only_looks_like_a_grid(field) || self.columns[field.place.column].holds_grids)
    }

    /// A mask of the givens, or a number such as a time, which may have as many digits as a 4x4.
    fn only_looks_like_a_grid(&self, field: &Field) -> bool {
        let [Reading { grid: Ok(grid), .. }] = self.grids(&field.readings) else { return false };
        let side = grid.shape().side();
        let too_large = grid.values().iter().filter(|&&value| usize::from(value) > side);
        field.place.role == Role::Unknown
            && (reply::is_mask(grid) && !grid.is_full()
                || side == MIN_SIDE && too_large.count() > 1)
    }

    /// A puzzle has blanks, so a column with a full grid holds answers. Where the answers are named,
    /// it takes most of its grids. Its name outweighs that only if no other column could be the puzzle.
    pub(super) fn learn_answer_columns(&mut self) {
        // Fields of one name in a record share a column, as in `before.grid` and `after.grid`.
        let mut are_full = HashMap::new();
        for field in &self.fields {
            let Place { column, role, is_named, .. } = field.place;
            if matches!(role, Role::Puzzle | Role::Unknown)
                && column != ColumnId::SHARED
                && let Ok(grid) = self.puzzle_in(field)
            {
                let cell = (column, self.groups[field.group].record);
                *are_full.entry(cell).or_insert(!is_named) &= grid.is_full();
            }
        }
        let mut counts = HashMap::<_, [usize; 2]>::new();
        for ((column, _), is_full) in are_full {
            counts.entry(column).or_default()[usize::from(is_full)] += 1;
        }
        let is_named = self.named.answer.is_some();
        let has_answers = |[open, full]: [usize; 2]| full > if is_named { open } else { 0 };
        let has_puzzles = counts.values().any(|&count| !has_answers(count));
        for (id, count) in counts {
            let column = &mut self.columns[id];
            column.is_no_puzzle =
                has_answers(count) && (column.role == Role::Unknown || has_puzzles);
        }
        for at in 0..self.fields.len() {
            self.fields[at].place = self.as_learned(self.fields[at].place);
        }
    }

    /// A puzzle that an answer repeats counts only where its record has no other. It is known by
    /// where it stands, or, under a puzzle further out, by being nearly that or having its own answer.
    pub(super) fn forget_echoes(&mut self) {
        let is_inner = |field: &Field| {
            field.place.role == Role::Puzzle
                && !field.readings.is_empty()
                && self.groups[field.group].parent.is_some()
        };
        if !self.fields.iter().any(|field| field.place.is_echo || is_inner(field)) {
            return;
        }
        let (mut of_records, mut of_groups) = (HashSet::new(), HashMap::new());
        for field in self.fields.iter().filter(|field| !field.place.is_echo) {
            if let Some(Part { grid: Some(grid), name }) = self.part(field)
                && (name == Name::Puzzle || name == Name::Neither && !grid.is_full())
            {
                of_records.insert(self.groups[field.group].record);
                of_groups.extend((name == Name::Puzzle).then_some((field.group, grid)));
            }
        }
        let is_an_echo = |&at: &usize| {
            let field = &self.fields[at];
            let around = std::iter::successors(Some(field.group), |&at| self.groups[at].parent);
            let is_repeated = |(inner, outer): (usize, usize)| {
                let Some(&puzzle) = of_groups.get(&outer) else { return false };
                let fields = &self.groups[inner].fields;
                let mut beside = self.fields[fields.start..].iter().take(fields.len());
                let is_an_answer =
                    |it: &Field| it.place.role != Role::Puzzle && self.is_an_answer(it);
                // The records of a list may each have a puzzle of their own.
                let is_one_record = self.groups[field.group].record == self.groups[outer].record;
                self.puzzle_in(field).is_ok_and(|own| {
                    own != puzzle
                        && (own.is_a_try_at(puzzle) || is_one_record && beside.any(is_an_answer))
                })
            };
            field.place.is_echo && around.clone().any(|group| of_records.contains(&group))
                || is_inner(field) && around.clone().zip(around.skip(1)).any(is_repeated)
        };
        for at in Vec::from_iter((0..self.fields.len()).filter(is_an_echo)) {
            self.fields[at].forget_grids();
            self.fields[at].place.role = Role::Thought;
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
                && !self.only_looks_like_a_grid(field);
            let holds_grids = if field.place.role == Role::Puzzle { is_puzzle } else { has_grid };
            if holds_grids {
                self.learn_that_it_holds_grids(id);
            }
        }
    }

    pub(super) fn learn_that_it_holds_grids(&mut self, id: ColumnId) {
        if id != ColumnId::SHARED && !self.columns[id].holds_grids {
            self.columns[id].holds_grids = true;
            self.tell_of_misses(id);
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
        let is_spare = field.place.role == Role::Solution && self.named.answer.is_some();
        let may_be_puzzle = (field.place.role == Role::Unknown || is_spare)
            && self.named.puzzle.is_none()
            && !self.columns[field.place.column].is_no_puzzle
            && !self.only_looks_like_a_grid(field);
        let own =
            may_be_puzzle.then(puzzle).flatten().filter(|it| !is_echo(it) && it.largest() > 0);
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
