//! A row that shares its line with a label, a remark or another row.

use std::ops::Range;

use smallvec::SmallVec;

use super::words::{Word, Words, row_of};
use crate::read::Notation;
use crate::read::grids::{Flaw, Lead, Margin, Row, Style};

/// What a label may call a row. A numbered `Box`, `Column` or `Run` is something else.
const ROW_NAMES: [&str; 12] = [
    "r", "row", "line", "zeile", "reihe", "fila", "ligne", "linha", "riga", "rij", "rad", "wiersz",
];

/// A whole row with words before or after it.
pub(super) fn read(line: &Words, notation: &Notation) -> Option<Row> {
    let (words, side) = (&line.words[..], notation.shape.side());
    let runs = long_runs(line, side);
    let (mut run, last) = (runs.first()?.clone(), runs.last()?.clone());
    let around = |row, run| Some(with_words_around(row, words, run));
    if runs.len() > 1 {
        let values = runs.iter().flat_map(|run| &words[run.clone()]).filter_map(|word| word.cell);
        let row = Row::full(Style::Separated, values);
        return match runs.iter().all(|run| run.len() == side) {
            true => around(Row { grids_beside: runs.len() as u32 - 1, ..row }, run.start..last.end),
            false => around(Row::flawed(Flaw::Count(row.values.len())), run.start..last.end),
        };
    }
    // A dash may set the words off, and is then no blank.
    if run.end < words.len() && words[run.end - 1].text == "-" {
        run.end -= 1;
    }
    if run.start > 0 && run.len() > side {
        let dash = words[run.clone()].iter().take(2).position(|word| word.text == "-");
        run.start += dash.filter(|dash| run.len() == side + dash + 1).map_or(0, |dash| dash + 1);
    }
    let (before, after) = (&words[..run.start], &words[run.end..]);
    if run.len() == words.len() || !(side..=side + 1).contains(&run.len()) {
        return None;
    }
    let is_packed_row = |word: &Word| word.text.len() == side && word.can_be_packed(notation);
    let is_doubted_cell = |word: &Word| word.text.trim_end_matches('?').parse::<u8>().is_ok();
    if side <= 9 && after.iter().any(is_packed_row) || after.first().is_some_and(is_doubted_cell) {
        return around(Row::flawed(Flaw::Count(run.len() + 1)), run);
    }
    let row = row_of(&words[run.clone()], side);
    let counts = || Margin::counts(row.values.iter().copied(), notation);
    let is_sentence = before.len() > 1 && !line.has(|c| c == ':') && counts();
    let are_totals = row.values.iter().all(|&value| !notation.is_in_range(value));
    if is_sentence || are_totals { None } else { around(row, run) }
}

/// The stretches of cells that are more than half a row long.
fn long_runs(line: &Words, side: usize) -> SmallVec<[Range<usize>; 2]> {
    let (mut runs, mut start) = (SmallVec::new(), 0);
    for alike in line.words.chunk_by(|a, b| a.cell.is_some() == b.cell.is_some()) {
        if alike[0].cell.is_some() && 2 * alike.len() > side {
            let has_index = start > 0 && is_index(line, start);
            runs.push(start + usize::from(has_index)..start + alike.len());
        }
        start += alike.len();
    }
    runs
}

/// Whether the word is the number of `row 1` or of `board[1]`.
fn is_index(line: &Words, at: usize) -> bool {
    let (name, number) = (&line.words[at - 1], &line.words[at]);
    let is_before = |word: &Word, mark| line.text.as_bytes().get(word.end()) == Some(&mark);
    let is_bracketed = is_before(name, b'[') && is_before(number, b']');
    is_bracketed || name.text.len() > 1 && is_row_name(name.text)
}

fn is_row_name(text: &str) -> bool {
    ROW_NAMES.iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// How many words a label such as `A`, `r1` or `Row 1:` has, if the line starts with one.
pub(super) fn label_length(words: &[Word]) -> Option<usize> {
    let first = words[0].text;
    let is_numbered = |text: &str| text.trim_end_matches(':').parse::<u8>().is_ok();
    match first.trim_start_matches(|c: char| c.is_ascii_alphabetic()) {
        _ if words[0].cell.is_some() => None,
        "" if first.len() > 1 && is_row_name(first) => is_numbered(words.get(1)?.text).then_some(2),
        rest => {
            let letters = first.len() - rest.len();
            (letters == 1 && matches!(rest, "" | ":") || letters <= 3 && is_numbered(rest))
                .then_some(1)
        }
    }
}

pub(super) fn with_words_around(row: Row, words: &[Word], run: Range<usize>) -> Row {
    let ends_clearly = |next: &Word| {
        next.follows_a_bracket || next.text.starts_with('#') || next.text.starts_with("//")
    };
    let starts_clearly = run.start == 0 || words[run.start].follows_a_bracket;
    let is_enclosed = starts_clearly && words.get(run.end).is_none_or(ends_clearly);
    Row { lead: lead(&words[..run.start]), has_trail: run.end < words.len(), is_enclosed, ..row }
}

pub(super) fn lead(words: &[Word]) -> Lead {
    let mut backwards = words.iter().rev().filter(|word| word.text != "-");
    let Some(last) = backwards.next() else {
        return if words.is_empty() { Lead::Nothing } else { Lead::Bullet };
    };
    let label = last.text.trim_matches([':', '.', '*']);
    let number = label.trim_start_matches(char::is_alphabetic);
    let name = match &label[..label.len() - number.len()] {
        "" => backwards.next().map(|word| word.text.trim_matches('*')),
        name => Some(name),
    };
    // An array's index is a cell to look at, since no colon clings to it.
    let names_a_row = name.is_none_or(is_row_name) || last.cell.is_some() && is_array_name(name);
    match (number.parse(), label.as_bytes()) {
        (Ok(number), _) if words.iter().all(|word| word.cell.is_some()) => Lead::Number(number),
        (Ok(number), _) if names_a_row => Lead::Label(number),
        (_, [letter]) if letter.is_ascii_alphabetic() => {
            Lead::Label(letter.to_ascii_uppercase() - b'A')
        }
        _ => {
            let mut checksum = flate2::Crc::new();
            words.iter().for_each(|word| checksum.update(word.text.as_bytes()));
            Lead::Words(checksum.sum())
        }
    }
}

fn is_array_name(name: Option<&str>) -> bool {
    let names = ["board", "grid", "sudoku", "solution", "answer", "matrix", "rows", "result"];
    name.is_some_and(|name| name.len() == 1 || names.iter().any(|it| it.eq_ignore_ascii_case(name)))
}
