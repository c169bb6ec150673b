//! Letters become the lines and the tables that a person sees.

use std::collections::BTreeMap;
use std::ops::Range;

use kurbo::{Point, Vec2};

use super::{Letter, Ruling, usual_direction};
use crate::text::joined;
use crate::unpack::document::{Document, Part, Section, Table};

/// In font sizes: the least gap between words, and the least step between a table's columns that
/// spaces would not make.
const WORD_GAP: f64 = 0.17;
const WIDE_STEP: f64 = 1.5;
/// Of a page's height, for a header or a footer.
const MARGIN: f64 = 0.115;
const LONGEST_CELL: usize = 3;
const MOST_SPACES: f64 = 40.0;

struct Word {
    text: String,
    span: Range<f64>,
}

struct LineOfLetters {
    y: f64,
    size: f64,
    /// Of a letter, at the widest.
    pitch: f64,
    words: Vec<Word>,
}

/// Short words in columns with gaps are a sheet, so that the gaps stay where they are.
pub(crate) fn as_document(letters: &[Letter]) -> Document {
    let lines = lines(upright(letters));
    let usual_step = median(lines.windows(2).map(|it| it[1].y - it[0].y));
    let left = lines.iter().map(|line| line.words[0].span.start).fold(f64::MAX, f64::min);
    let is_one_run = |a: &LineOfLetters, b: &LineOfLetters| {
        a.has_only_cells() && b.has_only_cells() && b.y - a.y < 4.5 * usual_step
    };
    let (mut sections, mut text, mut last_y) = (Vec::new(), String::new(), f64::MAX);
    let section = |part| Section { sheet: None, parts: vec![part] };
    for run in lines.chunk_by(is_one_run) {
        if let Some(table) = table(run) {
            sections.push(section(Part::Text(std::mem::take(&mut text))));
            sections.push(section(Part::Table(Box::new(table))));
            continue;
        }
        for line in run {
            if line.y - last_y > 1.6 * usual_step {
                text.push('\n');
            }
            line.write(left, &mut text);
            last_y = line.y;
        }
    }
    sections.push(section(Part::Text(text)));
    Document { sections, ..Document::default() }
}

/// The text in each cell of a ruled table, by row, with the lines that it has there.
pub(crate) fn ruled_rows(letters: &[Letter], ruling: &Ruling) -> Vec<Vec<String>> {
    let mut cells = BTreeMap::<_, Vec<Letter>>::new();
    for letter in letters {
        if let Some(place) = ruling.place_of(letter.middle) {
            cells.entry(place).or_default().push(letter.clone());
        }
    }
    let mut rows = BTreeMap::new();
    for ((row, column), letters) in cells {
        let texts = rows.entry(row).or_insert_with(|| vec![String::new(); ruling.xs.len() - 1]);
        texts[column] = as_document(&letters).as_text();
    }
    rows.into_values().collect()
}

/// The letters of two pages, as if the second's first line followed the first's last.
pub(crate) fn stacked(first: &[Letter], second: &[Letter]) -> Vec<Letter> {
    let (mut first, mut second) = (upright(first), upright(second));
    let (above, below) = (lines(first.clone()), lines(second.clone()));
    let step =
        median([&above, &below].iter().flat_map(|it| it.windows(2)).map(|it| it[1].y - it[0].y));
    if let Some((last, next)) = above.last().zip(below.first()) {
        for letter in &mut second {
            letter.middle.y += last.y + step - next.y;
        }
    }
    first.append(&mut second);
    first
}

/// Without the page's first and last line, where that stands in the margin and `is_spare`.
pub(crate) fn without_margins(
    letters: &[Letter],
    height: f64,
    is_spare: impl Fn(&str) -> bool,
) -> Vec<Letter> {
    let lines = lines(letters.to_vec());
    let is_in_margin = |line: &&LineOfLetters| !(MARGIN..1.0 - MARGIN).contains(&(line.y / height));
    let text = |line: &LineOfLetters| joined(line.words.iter().map(|it| &it.text), " ");
    let outer = lines.first().into_iter().chain(lines.last());
    let spare = Vec::from_iter(outer.filter(is_in_margin).filter(|line| is_spare(&text(line))));
    let is_kept =
        |it: &&Letter| spare.iter().all(|line| (it.middle.y - line.y).abs() > line.size / 2.0);
    letters.iter().filter(is_kept).cloned().collect()
}

/// Those that are not struck out and run as most do, turned to run from left to right.
fn upright(letters: &[Letter]) -> Vec<Letter> {
    let way = usual_direction(letters.iter());
    let turned = |it: Vec2| Vec2::new(way.dot(it), way.cross(it));
    let running = letters
        .iter()
        .filter(|it| !it.is_struck && it.advance.dot(way) >= 0.9 * it.advance.hypot());
    let turn = |it: &Letter| Letter {
        middle: Point::ZERO + turned(it.middle.to_vec2()),
        advance: turned(it.advance),
        ..it.clone()
    };
    running.map(turn).collect()
}

fn lines(mut letters: Vec<Letter>) -> Vec<LineOfLetters> {
    letters.sort_by(|a, b| a.middle.y.total_cmp(&b.middle.y));
    let is_level = |a: &Letter, b: &Letter| b.middle.y - a.middle.y < 0.4 * a.size.min(b.size);
    letters.chunk_by_mut(is_level).map(LineOfLetters::of).collect()
}

impl LineOfLetters {
    fn of(letters: &mut [Letter]) -> LineOfLetters {
        letters.sort_by(|a, b| a.middle.x.total_cmp(&b.middle.x));
        let mut words = Vec::<Word>::new();
        for (index, letter) in letters.iter().enumerate() {
            let span =
                letter.middle.x - letter.advance.x / 2.0..letter.middle.x + letter.advance.x / 2.0;
            match words.last_mut() {
                Some(_) if letter.repeats(&letters[index - 1]) => {}
                Some(word) if span.start - word.span.end < WORD_GAP * letter.size => {
                    word.text.push(letter.character);
                    word.span.end = span.end;
                }
                _ => words.push(Word { text: letter.character.into(), span }),
            }
        }
        let of_all = |measure: fn(&Letter) -> f64| median(letters.iter().map(measure));
        LineOfLetters {
            y: of_all(|it| it.middle.y),
            size: of_all(|it| it.size),
            pitch: of_all(|it| it.advance.x),
            words,
        }
    }

    fn has_only_cells(&self) -> bool {
        let is_cell = |text: &str| {
            text.chars().count() <= LONGEST_CELL && text.chars().all(char::is_alphanumeric)
        };
        self.words.iter().all(|word| is_cell(&word.text))
    }

    fn write(&self, mut x: f64, text: &mut String) {
        for (index, word) in self.words.iter().enumerate() {
            let spaces = ((word.span.start - x) / self.pitch).round().min(MOST_SPACES) as usize;
            text.extend(std::iter::repeat_n(' ', spaces.max(index.min(1))));
            text.push_str(&word.text);
            x = word.span.end;
        }
        text.push('\n');
    }
}

/// There is none if the lines read as well without one, or if their words do not stand in columns.
fn table(lines: &[LineOfLetters]) -> Option<Table> {
    let mut spans =
        Vec::from_iter(lines.iter().flat_map(|line| &line.words).map(|it| it.span.clone()));
    spans.sort_by(|a, b| a.start.total_cmp(&b.start));
    spans.dedup_by(|next, column| {
        let overlaps = next.start < column.end;
        column.end = if overlaps { column.end.max(next.end) } else { column.end };
        overlaps
    });
    let (columns, step) = numbered(spans.iter().map(|it| (it.start + it.end) / 2.0));
    let (rows, _) = numbered(lines.iter().map(|line| line.y));
    let (mut table, mut has_gaps) = (Table::default(), false);
    for (line, row) in lines.iter().zip(rows) {
        let place_of = |word: &Word| spans.partition_point(|it| it.start <= word.span.start) - 1;
        let places = Vec::from_iter(line.words.iter().map(place_of));
        if !places.is_sorted_by(|a, b| a < b) {
            return None;
        }
        // A line of text that is only short has lost a value, and nothing says where.
        let full_length =
            if step > WIDE_STEP * line.size { spans.len() } else { places[places.len() - 1] + 1 };
        has_gaps |= places.len() < full_length;
        for (word, place) in line.words.iter().zip(places) {
            table.set(row, columns[place], &word.text);
        }
    }
    has_gaps.then_some(table)
}

/// Numbers places in order, and skips any that a wide gap has room for. The usual step comes too.
fn numbered(places: impl Iterator<Item = f64>) -> (Vec<u32>, f64) {
    let places = Vec::from_iter(places);
    let gaps = || places.windows(2).map(|it| it[1] - it[0]);
    let (step, mut numbers) = (median(gaps()), vec![0]);
    for gap in gaps() {
        numbers.push(numbers[numbers.len() - 1] + ((gap / step + 0.25) as u32).clamp(1, 100));
    }
    (numbers, step)
}

/// The lower of two.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}
