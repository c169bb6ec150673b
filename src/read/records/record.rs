//! Records as they are read, held until it is known what their fields are for.

use std::ops::Range;

use super::columns::{ColumnId, Columns};
use super::names::Role;
use super::{Fields, reply};
use crate::read::long::{Habits, Results, Step, checksum};
use crate::read::pairing::Link;
use crate::read::{Notation, Note, PassedOver, Reading, RecordFault};
use crate::sudoku::Grid;
use crate::unpack::document::UNCALCULATED;

/// So many records with grids are read before any is judged, to learn which fields hold grids.
const RECORDS_AHEAD: usize = 1_000;
/// Records with no grid are held too, up to this many fields.
const FIELDS_AHEAD: usize = 100_000;

/// What is known of a field from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub column: ColumnId,
    pub role: Role,
    /// The user named it, as the answer or as the puzzle.
    pub is_named: bool,
    pub duty: Duty,
    /// It is a puzzle inside an answer, which may have repeated it wrongly.
    pub is_echo: bool,
}

impl Place {
    pub(super) fn new(column: ColumnId, role: Role) -> Place {
        let duty = if role.is_called_answer() { Duty::Always } else { Duty::IfItsColumnHoldsGrids };
        Place { column, role, is_named: false, duty, is_echo: false }
    }

    pub(super) fn named(column: ColumnId, role: Role) -> Place {
        Place { is_named: true, duty: Duty::Always, ..Place::new(column, role) }
    }
}

/// Whether a field with no grid is owed a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Always,
    IfItsColumnHoldsGrids,
    /// It is one turn of a conversation, say.
    Never,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub place: Place,
    pub group: usize,
    pub line: u64,
    /// Among the readings that are held.
    pub readings: Range<usize>,
    /// Those of them that it gives as its answer.
    pub answers: Range<usize>,
    pub is_empty: bool,
    pub is_prose: bool,
    /// Its readings are results as they are.
    pub stands_alone: bool,
    /// It is an object or a list with no answer, and has a result only if nothing in it has.
    pub stands_for_its_group: bool,
    pub link: Link,
    /// It is the puzzle of some answer.
    pub is_used: bool,
}

impl Field {
    /// It then has no bearing on its record.
    pub(super) fn forget_grids(&mut self) {
        let none = self.readings.start..self.readings.start;
        (self.readings, self.answers, self.place.duty) = (none.clone(), none, Duty::Never);
    }
}

/// A record, or an object inside one. The nearest puzzle and id hold for the fields in it.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub parent: Option<usize>,
    /// The group that is its record, which may be itself.
    pub record: usize,
    /// The list that its record is in.
    pub list: ColumnId,
    pub line: u64,
    /// With those of the groups in it. The end is only set once it is closed.
    pub fields: Range<usize>,
    pub id: Option<Box<str>>,
    /// Whether it gets a fault if it has no result, though other records of its list have.
    pub is_owed: bool,
    pub has_results: bool,
    /// Answers in it have been let go without a puzzle, before its end was seen.
    pub has_unpaired: bool,
}

/// A point to go back to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    groups: usize,
    fields: usize,
    readings: usize,
    releases: u64,
}

#[derive(Debug)]
pub(crate) struct Records {
    pub(super) notation: Notation,
    pub(super) named: Fields,
    pub(super) columns: Columns,
    pub(super) groups: Vec<Group>,
    pub(super) fields: Vec<Field>,
    pub(super) readings: Vec<Reading>,
    /// The innermost group that is open.
    pub(super) open: Option<usize>,
    /// Whether the answer field and the puzzle field that the user named have been seen.
    pub(super) has_named: [bool; 2],
    pub(super) releases: u64,
    pub(super) has_given: bool,
    /// How often something was learned that changes how later records are read.
    pub(super) lessons: u64,
    records_with_grids: usize,
    pub(super) is_looking_ahead: bool,
    pub(super) takes_fast_paths: bool,
    pub(in crate::read) results: Results,
}

impl Records {
    pub(in crate::read) fn new(notation: Notation, named: &Fields) -> Records {
        Records {
            notation,
            has_named: [named.answer.is_none(), named.puzzle.is_none()],
            named: named.clone(),
            columns: Columns::default(),
            groups: Vec::new(),
            fields: Vec::new(),
            readings: Vec::new(),
            open: None,
            releases: 0,
            has_given: false,
            lessons: 0,
            records_with_grids: 0,
            is_looking_ahead: true,
            takes_fast_paths: true,
            results: Results::default(),
        }
    }

    pub(super) fn open_record(&mut self, list: ColumnId, line: u64, is_owed: bool) {
        self.open_group(line);
        let at = self.groups.len() - 1;
        let group = &mut self.groups[at];
        (group.record, group.list, group.is_owed) = (at, list, is_owed);
    }

    pub(super) fn open_group(&mut self, line: u64) {
        let (parent, start) = (self.open.replace(self.groups.len()), self.fields.len());
        let outer = parent.map(|at| (self.groups[at].record, self.groups[at].list));
        let (record, list) = outer.unwrap_or((self.groups.len(), ColumnId::FILE));
        self.groups.push(Group {
            parent,
            record,
            list,
            line,
            fields: start..usize::MAX,
            id: None,
            is_owed: false,
            has_results: false,
            has_unpaired: false,
        });
    }

    pub(super) fn close(&mut self) {
        let Some(at) = self.open else { return };
        let group = &mut self.groups[at];
        (group.fields.end, self.open) = (self.fields.len(), group.parent);
        if group.record == at {
            let first = self.fields.get(group.fields.start);
            let has_grids = first.is_some_and(|field| field.readings.start < self.readings.len());
            self.records_with_grids += usize::from(has_grids);
        } else if let (Some(id), Some(parent)) = (group.id.clone(), group.parent) {
            self.groups[parent].id.get_or_insert(id);
        }
    }

    /// The open record is owed no result, whatever the others of its list have.
    pub(super) fn excuse_record(&mut self) {
        if let Some(at) = self.open {
            let record = self.groups[at].record;
            self.groups[record].is_owed = false;
        }
    }

    /// Whether the open record has the named answer already, outside the open group.
    pub(super) fn has_an_answer_further_out(&self) -> bool {
        let Some(group) = self.open.map(|at| &self.groups[at]) else { return false };
        let earlier = &self.fields[self.groups[group.record].fields.start..group.fields.start];
        let is_further_out = |field: &Field| field.group == group.record + 1;
        earlier.iter().take(64).any(|field| {
            field.place.is_named && field.place.role == Role::Answer && is_further_out(field)
        })
    }

    pub(super) fn seam(&self) -> Step {
        Step::Seam(Habits { lessons: self.lessons, ..Habits::default() })
    }

    /// Nothing may be held but the puzzles of the groups that are open.
    pub(super) fn state_at_rest(&self, of_reader: impl std::hash::Hash) -> Option<u64> {
        let is_holding =
            self.is_looking_ahead || self.groups.len() > self.open.map_or(0, |at| at + 1);
        let note = &self.results.readings.last().filter(|_| !is_holding)?.note;
        Some(checksum((self.lessons, note, of_reader)))
    }

    /// Records that would be read on as these are.
    pub(super) fn afresh(&self) -> Records {
        Records {
            named: self.named.clone(),
            columns: self.columns.clone(),
            groups: self.groups.clone(),
            fields: self.fields.clone(),
            readings: self.readings.clone(),
            results: Results::default(),
            ..*self
        }
    }

    /// Adds a line to the note of the last result, if that is what it is.
    pub(super) fn read_note(&mut self, line: &str) -> bool {
        if Note::default().read_line([line].into_iter()) {
            self.release();
        }
        let last = self.results.readings.last_mut().filter(|_| self.groups.is_empty());
        last.is_some_and(|reading| reading.note.read_line([line].into_iter()))
    }

    pub(super) fn set_id(&mut self, id: &str) {
        if let Some(at) = self.open {
            self.groups[at].id = Some(id.trim().into());
        }
    }

    /// Whether a field's grids could make any difference.
    #[inline]
    pub(super) fn needs(&self, place: Place) -> bool {
        match place.role {
            _ if place.is_named => true,
            Role::Thought => false,
            // The first records show whether it has answers after all.
            Role::Puzzle => {
                self.named.puzzle.is_none() || self.named.answer.is_none() && self.releases == 0
            }
            Role::Answer | Role::AnswerOrCount => self.named.answer.is_none(),
            Role::Solution => true,
            Role::Unknown => self.named.answer.is_none() || self.named.puzzle.is_none(),
        }
    }

    /// A field that is called a puzzle may have turned out to be none.
    #[inline]
    pub(super) fn as_learned(&self, place: Place) -> Place {
        let is_misnamed = place.role == Role::Puzzle && self.columns[place.column].is_no_puzzle;
        if is_misnamed { Place { role: Role::Unknown, ..place } } else { place }
    }

    pub(super) fn add_text(&mut self, place: Place, line: u64, text: &str) {
        let mut place = self.as_learned(place);
        if place.role == Role::AnswerOrCount
            && text.len() < 12
            && text.trim().parse::<f64>().is_ok()
        {
            place.duty = Duty::IfItsColumnHoldsGrids;
        }
        let (start, notation) = (self.readings.len(), self.notation_in_record());
        let answers = match place.duty {
            _ if !self.needs(place) => start..start,
            Duty::Always if text == UNCALCULATED => {
                self.readings.push(RecordFault::UncalculatedFormula.reading(line));
                start..start + 1
            }
            _ => {
                let has_puzzle = self.named.puzzle.is_some();
                reply::read(text, place.role, has_puzzle, line, notation, &mut self.readings)
            }
        };
        let count = self.readings.len() - start;
        let is_prose = count > 1 && place.role == Role::Puzzle
            || count > 0 && text.len() > notation.smallest_area() && reply::is_prose(text);
        let field = self.add(place, line, start);
        (field.answers, field.is_empty, field.is_prose) =
            (answers, text.trim().is_empty(), is_prose);
    }

    pub(super) fn add_readings(&mut self, place: Place, line: u64, readings: Vec<Reading>) {
        let start = self.readings.len();
        self.readings.extend(readings);
        self.add(place, line, start);
    }

    pub(super) fn add_nothing(&mut self, place: Place, line: u64, is_empty: bool) -> &mut Field {
        let field = self.add(place, line, self.readings.len());
        field.is_empty = is_empty;
        field
    }

    /// Adds results that are no field's, in their place among the records.
    pub(super) fn add_results(&mut self, readings: Vec<Reading>) {
        let Some(line) = readings.first().map(|reading| reading.line.unwrap_or(1)) else { return };
        let place = Place { duty: Duty::Never, ..Place::new(ColumnId::SHARED, Role::Unknown) };
        self.open_record(ColumnId::SHARED, line, false);
        self.add_readings(place, line, readings);
        self.fields.last_mut().expect("it was just added").stands_alone = true;
        self.close();
    }

    fn add(&mut self, place: Place, line: u64, start: usize) -> &mut Field {
        let place = self.as_learned(place);
        if place.is_named {
            let is_seen = &mut self.has_named[usize::from(place.role == Role::Puzzle)];
            self.lessons += u64::from(!std::mem::replace(is_seen, true));
        }
        self.fields.push(Field {
            place,
            group: self.open.expect("a field is in a record"),
            line,
            readings: start..self.readings.len(),
            answers: start..self.readings.len(),
            is_empty: false,
            is_prose: false,
            stands_alone: false,
            stands_for_its_group: false,
            link: Link::Alone,
            is_used: false,
        });
        self.fields.last_mut().expect("it was just added")
    }

    /// Where any size will do, a puzzle settles it for the fields that follow in its record.
    pub(super) fn notation_in_record(&self) -> Notation {
        let Some(open) = self.open.filter(|_| self.notation.is_any_size) else {
            return self.notation;
        };
        let fields = &self.fields[self.groups[self.groups[open].record].fields.start..];
        let puzzles = fields.iter().rev().take(64).filter(|field| field.place.role == Role::Puzzle);
        let mut grids = puzzles.flat_map(|field| &self.readings[field.readings.clone()]);
        let shape =
            grids.find_map(|it| Some(it.grid.as_ref().ok().filter(|it| !it.is_full())?.shape()));
        shape.map_or(self.notation, Notation::from)
    }

    pub(super) fn mark(&self) -> Mark {
        let Records { groups, fields, readings, releases, .. } = self;
        Mark {
            groups: groups.len(),
            fields: fields.len(),
            readings: readings.len(),
            releases: *releases,
        }
    }

    /// The fields that were added since, unless some have been let go.
    pub(super) fn since(&self, mark: Mark) -> Option<&[Field]> {
        (mark.releases == self.releases).then(|| &self.fields[mark.fields..])
    }

    /// The groups that were opened since must be closed.
    pub(super) fn forget_since(&mut self, mark: Mark) {
        self.groups.truncate(mark.groups);
        self.fields.truncate(mark.fields);
        self.readings.truncate(mark.readings);
    }

    /// In a conversation, all before the last new puzzle was a worked example.
    pub(super) fn forget_examples(&mut self, mark: Mark) {
        let (mut start, mut current) = (0, None::<&Grid>);
        let turns = self.since(mark).unwrap_or_default().iter().enumerate();
        for (at, turn) in turns.filter(|(_, turn)| turn.place.role == Role::Puzzle) {
            if let Ok(puzzle) = reply::puzzle(&self.readings[turn.readings.clone()], true)
                && current.is_none_or(|earlier| !puzzle.is_a_try_at(earlier))
            {
                (start, current) = (if current.is_some() { at } else { 0 }, Some(puzzle));
            }
        }
        self.fields.iter_mut().skip(mark.fields).take(start).for_each(Field::forget_grids);
    }

    /// Beside a member that is called the answer, the grids in a reply's sentences and its unfinished
    /// ones are its working, and are only counted. Returns whether that leaves one answer.
    pub(super) fn forget_working(&mut self, mark: Mark, is_a_reply: bool) -> bool {
        let own_role = |field: &Field| self.columns[field.place.column].role;
        let is_called = |field: &Field| {
            own_role(field).is_called_answer() || is_a_reply && own_role(field) == Role::Solution
        };
        let is_working = |field: &Field| {
            let last = self.readings[field.answers.end - 1].grid.as_ref();
            // Outside a reply, an unfinished grid may be the puzzle.
            let is_unfinished = last.is_ok_and(|grid| !grid.is_full());
            own_role(field) == Role::Unknown
                && if is_unfinished { is_a_reply } else { field.is_prose }
        };
        let fields = (mark.fields..).zip(self.since(mark).unwrap_or_default());
        let answers = Vec::from_iter(fields.filter(|(_, field)| {
            !field.answers.is_empty() && !field.stands_alone && field.place.role != Role::Puzzle
        }));
        if !answers.iter().any(|(_, field)| is_called(field)) {
            return false;
        }
        let working = answers.iter().filter(|(_, field)| is_working(field));
        let (working, count) = (Vec::from_iter(working.map(|&(at, _)| at)), answers.len());
        if let Some(&first) = working.first() {
            self.results.passed_over.add(PassedOver::line(self.fields[first].line));
        }
        working.iter().for_each(|&at| self.fields[at].forget_grids());
        working.len() + 1 == count
    }

    /// A long value starts, whose puzzle may stand after its answers.
    pub(super) fn look_ahead_again(&mut self) {
        if self.groups.len() <= 1 {
            (self.is_looking_ahead, self.records_with_grids) = (true, 0);
        }
    }

    /// Judges the records that are held, if enough is known. Returns whether it did.
    pub(in crate::read) fn end_record(&mut self) -> bool {
        let has_enough = self.records_with_grids >= RECORDS_AHEAD;
        self.is_looking_ahead &= !has_enough;
        let is_due =
            !self.is_looking_ahead || self.fields.len() + self.groups.len() >= FIELDS_AHEAD;
        if is_due {
            self.release();
        }
        !self.is_looking_ahead
    }
}
