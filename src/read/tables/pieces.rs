//! A section of a document, as what the grammar is to read.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::lines::{self, Lines};
use super::record_rows::RecordRows;
use super::shown::{Kind, Shown, ShownCell, bare};
use crate::read::records::Fields;
use crate::read::{Defect, Notation};
use crate::sudoku::Shape;
use crate::text::quoted;
use crate::unpack::document::{Document, MOST_EMPTY_ROWS, Part, Table};

/// Lines are numbered as they are shown. A `Locator` gives them the document's own numbers.
pub(in crate::read) enum Piece {
    Lines(Lines),
    /// A block that starts at `first_line`, and has a cell that holds no value.
    BadCell {
        first_line: u64,
        line: u64,
        column: u32,
        defect: Defect,
    },
    Records(Box<RecordRows>),
}

/// Where a field was named, only records are read.
pub(in crate::read) fn pieces(parts: Vec<Part>, notation: Notation, fields: &Fields) -> Vec<Piece> {
    let is_named = fields.missing_from(&[]).is_some();
    let (mut pieces, mut next_line) = (Vec::new(), 1);
    for part in parts {
        let first_line = next_line;
        next_line += part.lines();
        match part {
            Part::Text(_) if is_named => {}
            Part::Text(text) => {
                pieces.push(Piece::Lines(Lines { first_line, text, stand_alone: false }));
            }
            Part::Table(table) => {
                let shown = Shown::new(&table, notation);
                let blocks =
                    if is_named { Vec::new() } else { blocks::find(&shown, notation.shape) };
                if !blocks.is_empty() {
                    pieces.extend(round_blocks(&shown, &blocks, first_line, notation.shape));
                } else if let Some(header) = RecordRows::header(&table, notation, fields) {
                    if !is_named {
                        let row = table.hidden_rows.closed_up(header.row);
                        let above = &shown.cells[..shown.cells.partition_point(|it| it.row < row)];
                        let lines = lines::apart(
                            &shown,
                            above,
                            first_line,
                            MOST_EMPTY_ROWS,
                            notation.shape.side(),
                        );
                        pieces.extend(lines.into_iter().map(Piece::Lines));
                    }
                    pieces.push(Piece::Records(RecordRows::new(table, header, first_line)));
                } else if !is_named {
                    let lines = whole(&shown, first_line, notation.shape);
                    pieces.extend(lines.into_iter().map(Piece::Lines));
                }
            }
        }
    }
    pieces
}

/// All that the document shows, with no search for blocks.
pub(in crate::read) fn as_text(document: &Document) -> String {
    text_with(document, Shape::default(), |_| Vec::new())
}

/// The same with each block on lines of its own, if there is one of this shape.
pub(in crate::read) fn blocks_as_text(document: &Document, shape: Shape) -> Option<String> {
    let mut has_block = false;
    let text = text_with(document, shape, |shown| {
        let blocks = blocks::find(shown, shape);
        has_block |= !blocks.is_empty();
        blocks
    });
    has_block.then_some(text)
}

fn text_with(
    document: &Document,
    shape: Shape,
    mut find: impl FnMut(&Shown) -> Vec<Block>,
) -> String {
    let mut text = String::new();
    for section in &document.sections {
        for part in &section.parts {
            match part {
                Part::Text(more) => text.push_str(more),
                Part::Table(table) => {
                    let shown = Shown::new(table, shape.into());
                    let blocks = find(&shown);
                    let mut all = match blocks.is_empty() {
                        true => whole(&shown, 1, shape),
                        false => leftovers(&shown, &blocks, 1, shape),
                    };
                    all.extend(blocks.iter().map(|block| block_lines(&shown, block, 1)));
                    for lines in all {
                        text.extend([lines.text.as_str(), if lines.stand_alone { "\n" } else { "" }]);
                    }
                }
            }
        }
    }
    text
}

fn whole(shown: &Shown, first_line: u64, shape: Shape) -> Vec<Lines> {
    let Table { outline: Some(outline), .. } = shown.table else {
        return lines::apart(shown, &shown.cells, first_line, MOST_EMPTY_ROWS, shape.side());
    };
    // In a text, a grid may run on from one table into the next.
    let text = lines::write(shown, &shown.cells, 0..outline.widths.len() as u32, 0);
    vec![Lines { first_line, text, stand_alone: false }]
}

fn round_blocks(shown: &Shown, blocks: &[Block], first_line: u64, shape: Shape) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for block in blocks {
        let lines = block_lines(shown, block, first_line);
        let mut cells = block.rows.lines().flat_map(|row| shown.in_row(row, block.columns.range()));
        let top = lines.first_line;
        let piece = match cells.find(|cell| cell.kind == Kind::Words) {
            None => Piece::Lines(lines),
            Some(cell) => Piece::BadCell {
                first_line: top,
                line: first_line + u64::from(cell.row),
                column: cell.column,
                defect: match shape.side() {
                    ..=9 => Defect::NotADigit(quoted(shown.text(cell))),
                    _ => Defect::NotANumber(quoted(shown.text(cell))),
                },
            },
        };
        pieces.push((top, piece));
    }
    for lines in leftovers(shown, blocks, first_line, shape) {
        pieces.push((lines.first_line, Piece::Lines(lines)));
    }
    pieces.sort_by_key(|(line, _)| *line);
    pieces.into_iter().map(|(_, piece)| piece).collect()
}

fn block_lines(shown: &Shown, block: &Block, first_line: u64) -> Lines {
    let mut text = String::new();
    for row in block.rows.lines() {
        let mut cells = Vec::from_iter(block.columns.lines().map(|_| ".".to_owned()));
        for cell in shown.in_row(row, block.columns.range()) {
            match (block.columns.index_of(cell.column), cell.kind) {
                (None, _) | (_, Kind::Drawing) => {}
                (Some(index), Kind::Words) => {
                    cells[index] =
                        quoted(shown.text(cell)).to_string().replace(char::is_whitespace, "~")
                }
                (Some(index), _) => cells[index] = bare(shown.text(cell)).to_owned(),
            }
        }
        text.extend([&cells.join("\t"), "\n"]);
    }
    Lines { first_line: first_line + u64::from(block.rows.start), text, stand_alone: true }
}

/// What stands round the blocks. All of it is read if it could hold another grid. Otherwise only
/// rows of words are, since they may be a grid's note.
fn leftovers(shown: &Shown, blocks: &[Block], first_line: u64, shape: Shape) -> Vec<Lines> {
    let mut is_used = vec![false; shown.cells.len()];
    for block in blocks {
        for row in block.rows.with_margins() {
            for index in shown.span(row, block.columns.with_margins()) {
                let cell = &shown.cells[index];
                let is_beside = block.rows.range().contains(&row);
                is_used[index] |= match cell.kind {
                    _ if is_beside && block.columns.range().contains(&cell.column) => true,
                    _ if digits(shown.text(cell)) >= shape.side() => false,
                    Kind::Words => is_beside,
                    _ => true,
                };
            }
        }
    }
    let unused = shown.cells.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    let mut cells = Vec::from_iter(unused.map(|(cell, _)| *cell));
    if !is_worth_a_grid(shown, &cells, shape) {
        let is_prose = |cell: &ShownCell| cell.kind == Kind::Words && digits(shown.text(cell)) == 0;
        let is_worded =
            |row: &&[ShownCell]| 2 * row.iter().filter(|it| is_prose(it)).count() >= row.len();
        let rows = cells.chunk_by(|a, b| a.row == b.row).filter(is_worded);
        cells = rows.flatten().copied().collect();
    }
    lines::apart(shown, &cells, first_line, shape.side() as u32 - 1, shape.side())
}

/// Whether there are half a grid's digits, or values spread as a puzzle's givens are.
pub(super) fn is_worth_a_grid(shown: &Shown, cells: &[ShownCell], shape: Shape) -> bool {
    let (mut total, mut in_rows, mut in_columns) = (0, BTreeMap::new(), BTreeMap::new());
    for cell in cells {
        let text = shown.text(cell);
        match cell.kind {
            Kind::Value => {
                total += 1;
                *in_rows.entry(cell.row).or_insert(0) += 1;
                *in_columns.entry(cell.column).or_insert(0) += 1;
            }
            Kind::OutOfRange if text.len() < 3 => {}
            // A grid that the spreadsheet has rounded.
            Kind::OutOfRange if text.contains('e') => total += shape.area(),
            _ => total += digits(text),
        }
        if 2 * total > shape.area() {
            return true;
        }
    }
    let is_spread = |lines: BTreeMap<u32, usize>| {
        2 * lines.values().filter(|&&values| values > 1).count() >= shape.side() - 1
    };
    total > shape.side() && is_spread(in_rows) && is_spread(in_columns)
}

/// How many cells the text could spell. Prose, where letters outnumber them, has none.
fn digits(text: &str) -> usize {
    let marks = text.chars().filter(|c| c.is_numeric() || matches!(c, '.' | '_')).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    if marks > letters || marks > 60 { marks } else { 0 }
}
