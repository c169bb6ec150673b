//! What the records that are held come to. Each gets a result, or is counted.

use std::mem::take;

use smallvec::SmallVec;

use super::columns::ColumnId;
use super::names::Role;
use super::record::{Duty, Field, Records};
use super::reply::{self, Working};
use crate::read::long::Results;
use crate::read::pairing::Link;
use crate::read::{Cause, Defect, PassedOver, Reading, RecordFault};
use crate::sudoku::Grid;
use crate::text::quoted;

fn learn(fact: &mut bool, is_so: bool, lessons: &mut u64) {
    *lessons += u64::from(is_so && !*fact);
    *fact |= is_so;
}

impl Records {
    /// Judges all that is held. Of the groups that are still open, the puzzles stay.
    pub(in crate::read) fn release(&mut self) {
        if !self.groups.is_empty() && !self.is_in_routine() {
            if self.releases == 0 {
                self.learn_answer_columns();
            }
            self.forget_echoes();
            self.learn_columns();
            self.link();
            if self.releases == 0 && self.learn_puzzle_columns() {
                self.fields.iter_mut().for_each(|it| (it.link, it.is_used) = (Link::Alone, false));
                self.learn_columns();
                self.link();
            }
            self.give_results();
            self.keep_open_puzzles();
            self.releases += 1;
            self.has_given |= !self.results.readings.is_empty();
        }
    }

    /// The last results. A file that lacks a field which the user named says only that.
    pub(in crate::read) fn finish(mut self) -> Results {
        while self.open.is_some() {
            self.close();
        }
        if self.has_named == [true; 2] {
            self.release();
            if self.results.readings.is_empty() && !self.has_given {
                let fault = Cause::NoGrid { side: self.notation.shape.side() }.fault();
                self.results.readings.push(Reading::new(None, Err(fault)));
            }
            return self.results;
        }
        let damage = self.fields.iter().find(|field| field.stands_alone);
        let damage = damage.map(|field| self.readings[field.readings.start].clone());
        let titles = Vec::from_iter(self.columns.names().filter(|name| !name.is_empty()));
        let name = [&self.named.answer, &self.named.puzzle][usize::from(self.has_named[0])];
        let name = name.as_deref().filter(|_| !titles.is_empty() || damage.is_none());
        self.results.readings.extend(
            name.map(|name| super::fields::no_such(name, &titles)).into_iter().chain(damage),
        );
        self.results
    }

    fn is_open(&self, group: usize) -> bool {
        self.groups[group].fields.end == usize::MAX
    }

    /// Answers may yet follow it in its record.
    fn must_wait(&self, field: &Field) -> bool {
        self.is_open(self.groups[field.group].record)
            && (field.link == Link::Puzzle
                || field.place.role == Role::Solution && self.named.answer.is_some())
    }

    /// A puzzle with no answer is checked itself, unless the other puzzles of its list have answers.
    fn gives_results(&self, field: &Field) -> bool {
        let is_puzzle = field.link == Link::Puzzle
            || field.link == Link::Alone && field.place.role == Role::Puzzle;
        let record = &self.groups[self.groups[field.group].record];
        field.stands_alone
            || match is_puzzle {
                false => {
                    self.is_an_answer(field)
                        && !(field.stands_for_its_group && self.groups[field.group].has_results)
                }
                true => {
                    !field.is_used
                        && !self.named.has_required()
                        && !self.must_wait(field)
                        && !self.columns[record.list].has_answered_puzzles
                        && (self.is_called_puzzle(field)
                            && self.columns[field.place.column].holds_grids
                            || !field.readings.is_empty() && !record.has_results)
                }
            }
    }

    fn give_results(&mut self) {
        for at in 0..self.fields.len() {
            let list = self.groups[self.fields[at].group].list;
            let is_so = self.fields[at].is_used && list != ColumnId::SHARED;
            learn(&mut self.columns[list].has_answered_puzzles, is_so, &mut self.lessons);
        }
        // Whether a puzzle gives a result depends on whether anything else in its record does.
        let mut gives = SmallVec::<[bool; 32]>::from_elem(false, self.fields.len());
        for of_puzzles in [false, true] {
            for at in 0..self.fields.len() {
                if (self.fields[at].place.role == Role::Puzzle) == of_puzzles {
                    gives[at] = self.gives_results(&self.fields[at]);
                    self.note_results(Some(self.fields[at].group).filter(|_| gives[at]));
                }
            }
        }
        for field in &self.fields {
            let record = &self.groups[self.groups[field.group].record];
            learn(
                &mut self.columns[field.place.column].is_among_results,
                record.has_results,
                &mut self.lessons,
            );
        }
        let (mut next_group, mut last_record) = (0, (usize::MAX, 0));
        for at in 0..=self.fields.len() {
            while self.groups.get(next_group).is_some_and(|group| group.fields.start <= at) {
                self.account_for(next_group);
                next_group += 1;
            }
            let Some(field) = self.fields.get(at) else { break };
            let (record, line, column) =
                (self.groups[field.group].record, field.line, field.place.column);
            if gives[at] {
                last_record = (record, if last_record.0 == record { last_record.1 + 1 } else { 1 });
                if last_record.1 == 2 && self.named.answer.is_none() {
                    self.results.several_answers.push(self.groups[record].line);
                }
                self.give(at);
            } else if self.groups[record].has_unpaired
                && !field.is_used
                && self.is_called_puzzle(field)
            {
                self.results.readings.push(RecordFault::PuzzleTooLate.reading(line));
            } else if field.readings.is_empty()
                && field.place.duty != Duty::Never
                && !self.columns[column].holds_grids
            {
                self.note_miss(column, line);
            }
        }
    }

    fn note_results(&mut self, mut group: Option<usize>) {
        while let Some(at) = group.filter(|&at| !self.groups[at].has_results) {
            let list = self.groups[at].list;
            (self.groups[at].has_results, group) = (true, self.groups[at].parent);
            if list != ColumnId::SHARED && !self.columns[list].has_results {
                self.columns[list].has_results = true;
                self.tell_of_misses(list);
            }
        }
    }

    /// A record with no result is a failure if it has any field of those that have one. Otherwise it
    /// may be a heading, and is only counted.
    fn account_for(&mut self, at: usize) {
        let group = &self.groups[at];
        let (list, line) = (group.list, group.line);
        let mut outer = std::iter::successors(group.parent, |&outer| self.groups[outer].parent);
        let is_told = |outer: usize| {
            let outer = &self.groups[outer];
            outer.is_owed && !outer.has_results && self.columns[outer.list].has_results
        };
        if !group.is_owed || group.has_results || self.is_open(at) || outer.any(is_told) {
            return;
        }
        let is_alike = |field: &Field| self.columns[field.place.column].is_among_results;
        let fields = &self.fields[group.fields.clone()];
        let fault = match (&self.named.answer, &self.named.puzzle) {
            _ if !self.columns[list].has_results => {
                return self.note_miss(list, line);
            }
            (Some(name), _) => RecordFault::LacksField(quoted(name)),
            (None, None) if !fields.iter().any(is_alike) => {
                return self.results.passed_over.add(PassedOver::line(line));
            }
            _ => RecordFault::NoGridInRecord,
        };
        self.results.readings.push(Reading { id: self.id_of(at), ..fault.reading(line) });
    }

    fn id_of(&self, group: usize) -> Option<Box<str>> {
        self.named.id.as_ref()?;
        let mut groups = std::iter::successors(Some(group), |&at| self.groups[at].parent);
        groups.find_map(|at| self.groups[at].id.clone())
    }

    /// The full grid in the nearest field that is called the solution.
    fn solution_of(&self, field: &Field) -> Option<Box<Grid>> {
        const MOST_FIELDS_SEARCHED: usize = 256;
        let mut groups = std::iter::successors(Some(field.group), |&at| self.groups[at].parent);
        groups.find_map(|at| {
            let group = &self.groups[at];
            let fields = &self.fields[group.fields.start..group.fields.end.min(self.fields.len())];
            let key = fields.iter().take(MOST_FIELDS_SEARCHED).find(|other| {
                other.place.role == Role::Solution
                    && other.link == field.link
                    && self.groups[other.group].record == group.record
                    && !other.answers.is_empty()
            })?;
            let grid = self.grids(&key.answers).last()?.grid.as_ref().ok()?;
            let is_itself = std::ptr::eq(key, field)
                && !fields.iter().any(|it| {
                    !std::ptr::eq(it, key) && it.link == key.link && !it.readings.is_empty()
                });
            (grid.is_full() && !is_itself).then(|| Box::new(grid.clone()))
        })
    }

    fn give(&mut self, at: usize) {
        let mut readings = take(&mut self.results.readings);
        let (field, start) = (&self.fields[at], readings.len());
        let (group, name) = (&self.groups[field.group], &self.columns[field.place.column].name);
        let puzzle = self.puzzle_of(field);
        let answers = self.grids(&field.answers);
        match &puzzle {
            _ if answers.is_empty() => {
                readings.push(reply::no_grid(name, field.is_empty, field.line))
            }
            // Among sentences, all grids but one are a reply's working.
            None if !(field.place.is_named
                || field.is_prose && field.place.role.is_called_answer()) =>
            {
                readings.extend_from_slice(answers)
            }
            _ => {
                let givens = puzzle.as_ref().and_then(|it| it.as_ref().ok().copied());
                let mut answer =
                    Reading { givens: givens.cloned(), ..reply::answer(answers, givens).clone() };
                let line = answer.line.unwrap_or(field.line);
                answer.grid = answer.grid.and_then(|grid| match (&puzzle, givens) {
                    (Some(Err(cause)), _) => Err(cause.clone().at(line)),
                    (_, Some(givens)) if givens.shape() != grid.shape() => {
                        let (found, side) = (grid.shape().side(), givens.shape().side());
                        Err(Defect::OtherSize { found, side }.at(line))
                    }
                    _ => Ok(grid),
                });
                readings.push(answer);
            }
        }
        let mut is_unexplained = false;
        if let [answer] = &mut readings[start..]
            && puzzle.is_none()
            && field.readings.len() > 1
        {
            let working = reply::working(self.grids(&field.readings), answer);
            is_unexplained = working == Working::IsUnexplained;
            if working == Working::HasAnotherPuzzle {
                *answer = RecordFault::OtherPuzzleInText.reading(field.line);
            }
        }
        let (id, solution) = (self.id_of(field.group), self.solution_of(field));
        for reading in &mut readings[start..] {
            (reading.id, reading.solution) = (id.clone(), solution.clone());
        }
        let (is_unpaired, mut outer) = (puzzle.is_none() && !field.stands_alone, group.parent);
        if is_unexplained {
            self.results.passed_over.add(PassedOver::line(field.line));
        }
        while let Some(at) = outer.filter(|_| is_unpaired && self.open.is_some()) {
            let is_open = self.is_open(at);
            self.lessons += u64::from(is_open && !self.groups[at].has_unpaired);
            self.groups[at].has_unpaired |= is_open;
            outer = self.groups[at].parent;
        }
        self.results.readings = readings;
    }

    fn keep_open_puzzles(&mut self) {
        let Some(innermost) = self.open else {
            self.groups.clear();
            self.fields.clear();
            return self.readings.clear();
        };
        let mut open =
            Vec::from_iter(std::iter::successors(Some(innermost), |&at| self.groups[at].parent));
        open.reverse();
        let index_of = |group: usize| open.partition_point(|&at| at < group);
        let (mut fields, mut readings) = (Vec::new(), Vec::new());
        for field in self.fields.iter().filter(|field| self.must_wait(field)) {
            let mut groups = std::iter::successors(Some(field.group), |&at| self.groups[at].parent);
            let group = index_of(groups.find(|&at| self.is_open(at)).unwrap_or(innermost));
            let start = readings.len();
            readings.extend_from_slice(self.grids(&field.readings));
            let (all, link) = (start..readings.len(), Link::Alone);
            fields.push(Field {
                group,
                readings: all.clone(),
                answers: all,
                link,
                ..field.clone()
            });
        }
        let groups = Vec::from_iter(open.iter().enumerate().map(|(index, &at)| {
            let mut group = self.groups[at].clone();
            group.fields.start = fields.iter().take_while(|field| field.group < index).count();
            (group.parent, group.record) = (index.checked_sub(1), index_of(group.record));
            group
        }));
        (self.open, self.groups, self.fields, self.readings) =
            (Some(open.len() - 1), groups, fields, readings);
    }
}
