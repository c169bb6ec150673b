//! A class's marks over the term: pupils by homeworks, and how each pupil is getting on.

use std::collections::HashMap;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::pupils::{Joiner, Names};
use super::trouble::{Trouble, Why};
use super::work::{Outcome, PupilResult, Pupils, Results};
use crate::grade::model::occurrences;
use crate::messages::{Language, Message, Worded, say};
use crate::sudoku::logic::Level;
use crate::sudoku::{Composer, Shape};
use crate::text::{name_key, printable, shortened};

/// A trend compares the later half of at most this many marks with the earlier half.
const MOST_MARKS_IN_A_TREND: usize = 6;
const FEWEST_MARKS_IN_A_TREND: usize = 3;
/// In percentage points. A smaller change is none.
const LEAST_CHANGE: f64 = 10.0;
/// A pupil may be ready for the next level after this many marks in a row of this percentage.
const MARKS_TO_MOVE_UP: usize = 3;
const PERCENT_TO_MOVE_UP: f64 = 90.0;
/// A spreadsheet's cell holds little more.
const LONGEST_CELL: usize = 1_000;

/// A class, without its files and decisions.
#[derive(Deserialize, Tsify)]
pub struct Term {
    pub(super) pupils: Option<Pupils>,
    /// The oldest is first.
    pub(super) homeworks: Vec<TermHomework>,
}

#[derive(Deserialize, Tsify)]
pub(super) struct TermHomework {
    pub title: String,
    pub date: String,
    pub results: Option<Results>,
}

#[derive(Serialize, Tsify)]
pub struct Register {
    pub(super) lines: Vec<RegisterLine>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct RegisterLine {
    /// With an id, where another has the same name.
    pub label: String,
    pub who: Joiner,
    /// Their place in the class, if they are in it.
    pub pupil: Option<usize>,
    /// One for each homework. There is none where they were not set it, or it is not marked.
    pub entries: Vec<Option<Entry>>,
    /// In percent, of the marks that they have.
    pub average: Option<u32>,
    pub trend: Option<Trend>,
    pub next_level: Option<Level>,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entry {
    mark: Option<f64>,
    percent: Option<f64>,
    /// In place of a mark, or beside it: missing, excused, late and the like.
    notes: Vec<String>,
    is_missing: bool,
    needs_a_look: bool,
    #[serde(skip)]
    level: Option<(Level, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Trend {
    Rising,
    Steady,
    Falling,
}

pub fn register(term: &Term, language: Language) -> Register {
    let pupils = term.pupils.clone().unwrap_or_default();
    let line = |who, pupil| RegisterLine {
        label: String::new(),
        who,
        pupil,
        entries: vec![None; term.homeworks.len()],
        average: None,
        trend: None,
        next_level: None,
    };
    let in_class = pupils.all.iter().enumerate().map(|(at, pupil)| {
        let (holder, key) = (pupil.holder(), Some(pupil.key.clone()));
        line(Joiner { name: holder.label(), ids: holder.ids().cloned().collect(), key }, Some(at))
    });
    let mut lines = Vec::from_iter(in_class);

    let places =
        HashMap::<_, _>::from_iter(pupils.all.iter().zip(0..).map(|(it, at)| (&it.key, at)));
    let mut others = HashMap::new();
    for (column, homework) in term.homeworks.iter().enumerate() {
        let Some(results) = &homework.results else { continue };
        let keyed = results.pupils.iter().enumerate();
        let mut known = HashMap::from_iter(
            keyed.filter_map(|(row, it)| Some((row, *places.get(it.pupil.as_ref()?)?))),
        );
        // A result with no key is older than its pupil's place in the class, and so than any new name.
        pupils.find_results(&results.pupils, [Names::Former, Names::Present], &mut known);
        let namesakes = occurrences(results.pupils.iter().map(|it| name_key(&it.name)));
        for (row, result) in results.pupils.iter().enumerate() {
            let at = known.get(&row).copied().unwrap_or_else(|| {
                // Namesakes whom no id tells apart may be in another order each week.
                let name = name_key(&result.name);
                let id = (namesakes[&name] > 1).then(|| result.ids.first().ok_or((column, row)));
                let at = *others.entry((name, id)).or_insert_with(|| {
                    let who =
                        Joiner { name: result.name.clone(), ids: result.ids.clone(), key: None };
                    lines.push(line(who, None));
                    lines.len() - 1
                });
                lines[at].who.key = result.pupil.clone().or(lines[at].who.key.take());
                at
            });
            lines[at].entries[column] = Some(Entry::of(result, results, language));
        }
    }

    let namesakes = occurrences(lines.iter().map(|it| it.who.name.clone()));
    for line in &mut lines {
        let Joiner { name, ids, .. } = &line.who;
        let id = ids.first().filter(|_| namesakes[name] > 1);
        line.label =
            printable(&id.map_or(name.clone(), |id| format!("{name} ({id})"))).into_owned();
        let marked = Vec::from_iter(line.entries.iter().flatten().filter(|it| it.counts()));
        let percents = Vec::from_iter(marked.iter().filter_map(|it| it.percent));
        line.average = mean(&percents).map(|it| it.round() as u32);
        line.trend = trend(&percents);
        line.next_level = line.pupil.and_then(|at| next_level(&marked, pupils.all[at].level));
    }
    let order = language.order();
    lines.sort_by_cached_key(|it| (it.pupil.is_none(), order(&it.label)));
    Register { lines }
}

impl Entry {
    fn of(result: &PupilResult, results: &Results, language: Language) -> Entry {
        let PupilResult { outcome, mark, needs_a_look, .. } = *result;
        // One who has a mark of the teacher's own must have done the work somehow.
        let has_a_mark = mark > Some(0.0) || result.in_gradebook.is_some();
        let is_missing = outcome == Outcome::Missing && !has_a_mark;
        let notes = [
            result.in_gradebook.as_ref().map(|mark| say!(register_in_gradebook { mark })),
            is_missing.then(|| say!(register_missing)),
            (outcome == Outcome::Excused && result.in_gradebook.is_none())
                .then(|| say!(ruling_excused)),
            result.is_late.then(|| say!(register_late)),
            needs_a_look.then(|| say!(register_needs_a_look)),
        ];
        Entry {
            mark,
            percent: mark.map(|mark| 100.0 * mark / results.full_marks),
            notes: notes.into_iter().flatten().map(|it| language.shown(it)).collect(),
            is_missing,
            needs_a_look,
            level: result.level.map(|level| (level, results.side)),
        }
    }

    /// A mark that needs a look may be wrong, or another pupil's.
    fn counts(&self) -> bool {
        self.mark.is_some() && !self.needs_a_look
    }
}

fn mean(all: &[f64]) -> Option<f64> {
    (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64)
}

fn trend(percents: &[f64]) -> Option<Trend> {
    let recent = &percents[percents.len().saturating_sub(MOST_MARKS_IN_A_TREND)..];
    let half = (recent.len() >= FEWEST_MARKS_IN_A_TREND).then_some(recent.len() / 2)?;
    let change = mean(&recent[recent.len() - half..])? - mean(&recent[..half])?;
    Some(if change >= LEAST_CHANGE {
        Trend::Rising
    } else if change <= -LEAST_CHANGE {
        Trend::Falling
    } else {
        Trend::Steady
    })
}

/// `own` is the level that the teacher has given them since.
fn next_level(marked: &[&Entry], own: Option<Level>) -> Option<Level> {
    let last = marked.last_chunk::<MARKS_TO_MOVE_UP>()?;
    let (level, side) = last[0].level?;
    let is_mastered =
        |it: &&Entry| it.level == Some((level, side)) && it.percent >= Some(PERCENT_TO_MOVE_UP);
    let next = Level::ALL.into_iter().find(|&it| it > level)?;
    let can_be_set = Composer::new(Shape::with_side(side).ok()?, next).is_ok();
    (last.iter().all(is_mastered) && own < Some(next) && can_be_set).then_some(next)
}

/// A workbook, in which marks are numbers and names stay text.
pub fn register_file(term: &Term, language: Language) -> Result<Vec<u8>, Trouble> {
    Ok(workbook(term, language).map_err(|_| Why::RegisterTooLarge)?)
}

fn workbook(term: &Term, language: Language) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
    // A browser's worker has no clock for the library to ask.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let sheet = workbook.add_worksheet();
    let title = |message: Message| message.title(language);
    let cut = |text: &str| shortened(text, LONGEST_CELL);
    let (first_line, after) = (3, u16::try_from(term.homeworks.len() + 1).unwrap_or(u16::MAX));
    let labels = [say!(register_student), say!(register_date), say!(register_full_marks)];
    sheet.write_column_with_format(0, 0, labels.map(title), &bold)?;
    for (column, homework) in (1..after).zip(&term.homeworks) {
        sheet.write_with_format(0, column, cut(&homework.title), &bold)?;
        sheet.write(1, column, cut(&homework.date))?;
        sheet.write(2, column, homework.results.as_ref().map(|it| it.full_marks))?;
    }
    let totals = [
        say!(register_average),
        say!(register_trend),
        say!(register_next_level),
        say!(register_notes),
    ];
    sheet.write_row_with_format(0, after, totals.map(title), &bold)?;
    for (row, line) in (first_line..).zip(register(term, language).lines) {
        sheet.write(row, 0, cut(&line.label))?;
        let mut notes = Vec::new();
        for ((column, entry), homework) in (1..after).zip(&line.entries).zip(&term.homeworks) {
            let Some(entry) = entry else { continue };
            let words = entry.notes.join(", ");
            match entry.mark {
                Some(mark) => sheet.write(row, column, mark)?,
                None => sheet.write(row, column, &words)?,
            };
            if entry.mark.is_some() && !words.is_empty() {
                notes.push(say!(labelled { label: &homework.title, text: words }).text(language));
            }
        }
        sheet.write(row, after, line.average)?;
        let (trend, level) =
            (line.trend.map(|it| it.message()), line.next_level.map(|it| it.message()));
        sheet.write_row(row, after + 1, [trend, level].map(|it| it.map(|it| it.text(language))))?;
        sheet.write(row, after + 3, notes.join("; "))?;
    }
    sheet.set_freeze_panes(first_line, 1)?.autofit();
    workbook.save_to_buffer()
}

impl Worded for Trend {
    fn message(&self) -> Message {
        match self {
            Trend::Rising => say!(trend_rising),
            Trend::Steady => say!(trend_steady),
            Trend::Falling => say!(trend_falling),
        }
    }
}
