//! A rule's cells and numbers, and their text: `r1c1 r1c2 = 3`.

use std::fmt;

use super::{Cell, Shape};
use crate::text::{Quoted, quoted};

/// Which way each word runs from a cell, down and to the right.
const SLANTS: [(&str, (isize, isize)); 4] =
    [("up-left", (-1, -1)), ("up-right", (-1, 1)), ("down-left", (1, -1)), ("down-right", (1, 1))];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Terms {
    pub cells: Vec<Cell>,
    /// Cells after the `=`: an arrow's shaft.
    pub others: Vec<Cell>,
    pub numbers: Vec<u32>,
}

impl Terms {
    pub(crate) fn new(
        cells: impl IntoIterator<Item = Cell>,
        numbers: impl IntoIterator<Item = u32>,
    ) -> Terms {
        Terms {
            cells: cells.into_iter().collect(),
            others: Vec::new(),
            numbers: numbers.into_iter().collect(),
        }
    }

    /// The error is the word that makes no sense.
    pub(crate) fn read(text: &str, shape: Shape) -> Result<Terms, Quoted> {
        let text = text.to_lowercase().replace(['–', '—'], "-");
        let (before, after) = text.split_once('=').unwrap_or((&text, ""));
        let mut terms = Terms { cells: cells(before, shape)?, ..Terms::default() };
        if after.trim_start().starts_with('r') {
            terms.others = cells(after, shape)?;
        } else {
            let numbers = words(after).map(|word| word.parse().map_err(|_| quoted(word)));
            terms.numbers = numbers.collect::<Result<_, _>>()?;
        }
        Ok(terms)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

fn cells(text: &str, shape: Shape) -> Result<Vec<Cell>, Quoted> {
    let mut cells = Vec::new();
    for word in words(text) {
        if cells.len() > 2 * shape.area() || add(&mut cells, word, shape).is_none() {
            return Err(quoted(word));
        }
    }
    Ok(cells)
}

/// A word is a cell, a straight run such as `r1c1-r1c4`, a whole `r3` or `c3`, the end to look at
/// that from, or the way to go on from a cell to the edge.
fn add(cells: &mut Vec<Cell>, word: &str, shape: Shape) -> Option<()> {
    let is_whole = |is_alike: fn(&Cell, &Cell) -> bool| {
        cells.len() == shape.side() && cells.iter().all(|it| is_alike(it, &cells[0]))
    };
    match word {
        "left" | "right" if is_whole(|a, b| a.row == b.row) => cells.sort(),
        "top" | "bottom" if is_whole(|a, b| a.column == b.column) => cells.sort(),
        _ => match SLANTS.iter().find(|(name, _)| *name == word) {
            Some(&(_, step)) => cells.extend(shape.ray(*cells.last()?, step).skip(1)),
            None => cells.extend(shape.line_called(word).or_else(|| run(word, shape))?),
        },
    }
    if matches!(word, "right" | "bottom") {
        cells.reverse();
    }
    Some(())
}

fn run(word: &str, shape: Shape) -> Option<Vec<Cell>> {
    let mut cells = Vec::<Cell>::new();
    for name in word.split('-') {
        let to = shape.cell_called(name)?;
        if cells.last() == Some(&to) || cells.len() > 2 * shape.area() {
            return None;
        }
        if let Some(&from) = cells.last() {
            let way = |from: usize, to: usize| to.cmp(&from) as isize;
            let step = (way(from.row, to.row), way(from.column, to.column));
            let length = shape.ray(from, step).position(|cell| cell == to)?;
            cells.extend(shape.ray(from, step).take(length).skip(1));
        }
        cells.push(to);
    }
    Some(cells)
}

/// Each word has a space before it.
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |f: &mut fmt::Formatter, cells: &[Cell]| {
            cells.iter().try_for_each(|cell| write!(f, " r{}c{}", cell.row + 1, cell.column + 1))
        };
        write(f, &self.cells)?;
        if !self.others.is_empty() || !self.numbers.is_empty() {
            f.write_str(" =")?;
        }
        write(f, &self.others)?;
        self.numbers.iter().try_for_each(|number| write!(f, " {number}"))
    }
}
