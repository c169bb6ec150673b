//! The text of one field. It may be a bare grid, a prompt with examples, or a model's whole reply.

use std::borrow::Cow;
use std::ops::Range;

use super::json;
use super::markup::{MOST_TAG_BYTES, without_markup};
use super::names::{Role, is_a_thought};
use crate::read::grids::{could_hold_a_grid, is_scattered};
use crate::read::text::packed;
use crate::read::{Cause, Defect, Notation, Reading, RecordFault, TextReader};
use crate::sudoku::{BLANK, Grid, MIN_SIDE};
use crate::text::{is_number, quoted};

/// Adds the text's grids, sound or broken, and returns where those are that it gives as its answer.
/// `has_puzzle` says that its record is known to have one in another field.
pub(super) fn read(
    text: &str,
    role: Role,
    has_puzzle: bool,
    line: u64,
    notation: Notation,
    all: &mut Vec<Reading>,
) -> Range<usize> {
    let start = all.len();
    if let Some(grid) = bare_grid(text.as_bytes(), notation) {
        all.push(Reading::new(Some(line), Ok(grid)));
        return start..start + 1;
    }
    let mut add = |text: &str| {
        add_grids(text, role, line, notation, all);
        all.len()
    };
    if role == Role::Puzzle || memchr::memchr3(b'<', b'[', b'{', text.as_bytes()).is_none() {
        return start..add(text);
    }
    let text = without_thoughts(text, role);
    match last_answer_element(&text) {
        None => start..add(&text),
        Some(inside) if role.is_called_answer() && has_puzzle => start..add(&text[inside]),
        // It may be a prompt whose element is only an example, or a reply after its prompt.
        Some(inside) => {
            let answers = add(&text[..inside.start])..add(&text[inside.clone()]);
            add(&text[inside.end..]);
            answers
        }
    }
}

#[inline]
pub(super) fn bare_grid(text: &[u8], notation: Notation) -> Option<Grid> {
    let is_bare =
        text.len() == notation.shape.area() && notation.symbols.is_none() && !notation.is_any_size;
    is_bare.then(|| packed(text, &notation)).flatten()
}

fn add_grids(text: &str, role: Role, line: u64, notation: Notation, all: &mut Vec<Reading>) {
    // A spreadsheet turns a grid's digits into `2.15647E+80`, which must not pass in silence.
    let is_meant =
        role.is_called_answer() || text.len() < 32 && (text.contains("E+") || text.contains("e+"));
    if text.len() < if is_meant { MIN_SIDE } else { notation.smallest_area() / 2 } {
        return;
    }
    let reader = TextReader::new(notation);
    let reader = if role.is_telling() { reader.keeping_grids_apart() } else { reader };
    let (readings, _) =
        reader.read_all(without_markup(text, role.is_telling(), notation).as_bytes());
    let is_worth_a_result = |reading: &Reading| match &reading.grid {
        Ok(_) => true,
        Err(_) if reading.found_nothing() => false,
        // Blanks of an unknown kind were not counted as cells.
        Err(fault) => {
            is_meant
                || matches!(
                    fault.cause,
                    Cause::Broken(Defect::UnknownBlank(_) | Defect::NegativeBlanks)
                )
        }
    };
    // A puzzle has far fewer numbers than a full grid.
    let has_givens =
        || text.bytes().filter(u8::is_ascii_digit).count() >= 2 * notation.shape.side() - 1;
    let keeps_faults = !readings.iter().all(is_worth_a_result)
        && (could_hold_a_grid(text, notation.shape) || role == Role::Puzzle && has_givens());
    let kept = readings
        .into_iter()
        .filter(|it| is_worth_a_result(it) || keeps_faults && !it.found_nothing());
    all.extend(kept.map(|reading| reading.moved_to(line)));
}

/// Each tag that has a wanted name, such as `</ANSWER>` or `<|end_of_thought|>`: where it is, and
/// whether it closes.
fn tags(text: &str, is_wanted: fn(&str) -> bool) -> impl Iterator<Item = (Range<usize>, bool)> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(move |start| {
        let tag = &text.as_bytes()[start + 1..text.len().min(start + MOST_TAG_BYTES)];
        let inside = str::from_utf8(&tag[..memchr::memchr(b'>', tag)?]).ok()?;
        let name = inside.trim_start_matches('/').split(' ').next()?;
        let closes = inside.starts_with('/') || inside.starts_with("|end");
        is_wanted(name).then(|| (start..start + inside.len() + 2, closes))
    })
}

fn answer_tags(text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    tags(text, |name| name.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("answer")))
}

/// Nothing in `<think>` counts, closed or not. A template may have opened it before the reply began.
/// What is not called an answer may be a prompt, whose sentences only speak of the tag.
fn without_thoughts(text: &str, role: Role) -> Cow<'_, str> {
    const OTHER_MARKS: [(&str, &str); 4] = [
        ("[THINK]", "<think>"),
        ("[/THINK]", "</think>"),
        ("<|channel|>analysis", "<think>"),
        ("<|channel|>final", "</think>"),
    ];
    let mut text = Cow::from(text);
    let may_have_them = memchr::memchr2(b'|', b'K', text.as_bytes()).is_some();
    for (mark, tag) in OTHER_MARKS.into_iter().filter(|_| may_have_them) {
        if text.contains(mark) {
            text = text.replace(mark, tag).into();
        }
    }
    for thought in json::thoughts_in(&text) {
        text.to_mut().replace_range(thought.clone(), &" ".repeat(thought.len()));
    }
    let (mut said, mut from) = (String::new(), Some(0));
    let is_meant = |(tag, _): &(Range<usize>, bool)| {
        role.is_called_answer()
            || !(text[..tag.start].ends_with(' ') && text[tag.end..].starts_with(' '))
    };
    for (tag, closes) in tags(&text, is_a_thought).filter(is_meant) {
        match from {
            Some(_) if closes => said.clear(),
            Some(start) => said.extend([&text[start..tag.start], "\n"]),
            None => {}
        }
        from = closes.then_some(tag.end);
    }
    if from == Some(0) { text } else { (said + from.map_or("", |start| &text[start..])).into() }
}

fn last_answer_element(text: &str) -> Option<Range<usize>> {
    let element =
        |(opening, _): (Range<usize>, bool)| match answer_tags(&text[opening.end..]).next() {
            Some((closing, _)) => Some(opening.end..opening.end + closing.start),
            // One that was cut off has some cells. Without any, a sentence only speaks of the tag.
            None => {
                let is_after_one = answer_tags(&text[..opening.start]).any(|(_, closes)| closes);
                let digits = text[opening.end..].bytes().filter(u8::is_ascii_digit).count();
                (!is_after_one || digits >= MIN_SIDE).then_some(opening.end..text.len())
            }
        };
    answer_tags(text).filter(|&(_, closes)| !closes).filter_map(element).last()
}

/// The last try at the puzzle, or else the last grid. A broken grid may have been a try.
pub(super) fn answer<'a>(readings: &'a [Reading], puzzle: Option<&Grid>) -> &'a Reading {
    let is_a_try = |reading: &&Reading| match (&reading.grid, puzzle) {
        (Ok(grid), Some(puzzle)) => (grid != puzzle || grid.is_full()) && grid.is_a_try_at(puzzle),
        // A reply may go on to check that each row has `1 2 3 ...`.
        (Ok(grid), None) => !grid.values().chunks(grid.shape().side()).all(<[u8]>::is_sorted),
        (Err(_), _) => true,
    };
    readings.iter().rfind(is_a_try).unwrap_or(&readings[readings.len() - 1])
}

/// The one grid with blanks that is no worked example, or else a full grid that is no example.
pub(super) fn puzzle(
    readings: &[Reading],
    may_be_an_example: bool,
) -> Result<&Grid, Option<RecordFault>> {
    if let [Reading { grid: Ok(only), .. }] = readings {
        return Some(only)
            .filter(|it| !(is_mask(it) || may_be_an_example && it.is_full()))
            .ok_or(None);
    }
    let grids = || readings.iter().filter_map(|reading| reading.grid.as_ref().ok());
    let mut open = Vec::from_iter(grids().enumerate().filter(|(_, grid)| is_a_puzzle(grid)));
    let has_several = open.windows(2).any(|pair| pair[0].1 != pair[1].1);
    if (has_several || may_be_an_example) && readings.len() <= MOST_GRIDS_IN_A_PROMPT {
        // An example is followed by its solution, and a pattern for the answer has no numbers.
        let is_solved = |at, puzzle| grids().skip(at).any(|it| it.is_full() && it.keeps(puzzle));
        let count = open.len();
        open.retain(|&(at, grid)| grid.blanks() < grid.values().len() && !is_solved(at, grid));
        if open.is_empty() && count > 0 {
            return Err(Some(RecordFault::OnlyAnExample));
        }
    }
    open.dedup_by_key(|&mut (_, grid)| grid);
    let is_all_full = grids().filter(|grid| grid.is_full()).count() == readings.len();
    match open[..] {
        [(_, only)] => Ok(only),
        [] if is_all_full => grids().next_back().filter(|_| !may_be_an_example).ok_or(None),
        [] if grids().all(Grid::is_full) => Err(None),
        _ => Err(Some(RecordFault::SeveralPuzzles)),
    }
}

/// What the other grids of a text say of its answer, where its record has no puzzle.
#[derive(PartialEq, Eq)]
pub(super) enum Working {
    LeadsToIt,
    /// The answer does not keep what looks like a puzzle. That may be a prompt's, or a wrong draft.
    HasAnotherPuzzle,
    /// The same of a grid that is broken, or has too few numbers to look like one.
    IsUnexplained,
}

/// A prompt comes before its reply, so the first grid with blanks that is no worked example counts.
pub(super) fn working(readings: &[Reading], answer: &Reading) -> Working {
    let Ok(answer) = &answer.grid else { return Working::LeadsToIt };
    let grid = |at: usize| readings[at].grid.as_ref().ok();
    let has_givens = |it: &&Grid| is_a_puzzle(it) && it.blanks() < it.values().len();
    let open = (0..readings.len()).filter_map(|at| Some((at, grid(at).filter(has_givens)?)));
    let first = open.min_by_key(|&(at, open)| {
        let is_example = at + 2 < readings.len()
            && grid(at + 1).is_some_and(|next| next.is_full() && next.keeps(open));
        (is_example, !lies_like_givens(open))
    });
    match first.filter(|(_, open)| answer.shape() != open.shape() || !answer.keeps(open)) {
        Some((_, open)) if lies_like_givens(open) => Working::HasAnotherPuzzle,
        None if grid(0).is_some() => Working::LeadsToIt,
        _ => Working::IsUnexplained,
    }
}

fn lies_like_givens(grid: &Grid) -> bool {
    let side = grid.shape().side();
    let filled = |row: &[u8]| row.iter().fold(0, |bits, &it| bits << 1 | u128::from(it != BLANK));
    is_scattered(grid.values().chunks(side).map(filled), side)
}

const MOST_GRIDS_IN_A_PROMPT: usize = 200;

#[inline]
pub(super) fn is_a_puzzle(grid: &Grid) -> bool {
    !grid.is_full() && !is_mask(grid)
}

/// Ones that only show which cells are given.
pub(super) fn is_mask(grid: &Grid) -> bool {
    grid.largest() <= 1 && grid.values().len() - grid.blanks() > grid.shape().side()
}

pub(super) fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        (2..12).contains(&word.chars().count()) && word.chars().all(char::is_alphabetic)
    };
    text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(is_word)
        .nth(1)
        .is_some()
}

/// The result of an answer that holds no grid.
pub(super) fn no_grid(name: &str, is_empty: bool, line: u64) -> Reading {
    match (name.trim(), is_empty) {
        ("", _) => RecordFault::NoGridInRecord,
        (name, true) => RecordFault::EmptyField(quoted(name)),
        (name, false) => RecordFault::NoGridInField(quoted(name)),
    }
    .reading(line)
}

/// The grids of a field that may hold anything.
pub(crate) fn grids_in_cell(text: &str, line: u64, notation: Notation) -> Vec<Reading> {
    let mut readings = Vec::new();
    read(text, Role::Unknown, false, line, notation, &mut readings);
    readings
}

/// Whether it is a whole reply, and so no mere line of one.
pub(super) fn is_a_text_by_itself(text: &str, notation: Notation) -> bool {
    has_whole_grid(text, notation) || without_thoughts(text, Role::Answer) != text
}

pub(super) fn has_whole_grid(text: &str, notation: Notation) -> bool {
    grids_in_cell(text, 1, notation).iter().any(|reading| reading.grid.is_ok())
}

/// The grids that a person typed or pasted into a cell, or else one fault. `row` is the cell's.
pub(crate) fn typed_in_cell(title: &str, text: &str, row: u64, notation: Notation) -> Vec<Reading> {
    /// A spreadsheet keeps no more digits than this, and may show zeros for the rest.
    const DIGITS_KEPT: usize = 17;
    let (kept, lost) = text.split_at_checked(DIGITS_KEPT).unwrap_or_default();
    if is_number(kept) && lost.len() > DIGITS_KEPT && lost.bytes().all(|byte| byte == b'0') {
        return vec![Reading::new(Some(row), Err(Defect::Rounded.at(row)))];
    }
    let mut readings = Vec::new();
    read(text, Role::Answer, true, row, notation, &mut readings);
    if readings.is_empty() { vec![no_grid(title, text.is_empty(), row)] } else { readings }
}
