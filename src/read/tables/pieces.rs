//! A section of a document, as what the grammar is to read.

use super::blocks::{self, Block};
use super::leftovers::leftovers;
use super::lines::{self, Lines};
use super::record_rows::RecordRows;
use super::shown::{Kind, Shown, ShownCell, bare};
use super::{formulas, partly_hidden, totals};
use crate::read::records::{Fields, RecordFault};
use crate::read::{Cause, Defect, Notation, Reader};
use crate::sudoku::Shape;
use crate::text::quoted;
use crate::unpack::document::{Document, MOST_EMPTY_ROWS, Part, Table};

/// Lines are numbered as they are shown. A `Locator` gives them the document's own numbers.
pub(in crate::read) enum Piece {
    Lines(Lines),
    /// A block that starts at `first_line`, and cannot be judged.
    Broken {
        first_line: u64,
        line: u64,
        column: Option<u32>,
        cause: Cause,
    },
    Records(Box<RecordRows>),
}

impl Piece {
    fn broken(line: u64, defect: Defect) -> Piece {
        Piece::Broken { first_line: line, line, column: None, cause: Cause::Broken(defect) }
    }

    /// A grid that starts at `top` and has this cell, which is no number.
    fn at_cell(shown: &Shown, cell: &ShownCell, top: u64, first_line: u64, shape: Shape) -> Piece {
        let cause = match cell.kind {
            Kind::Uncalculated => Cause::Record(RecordFault::UncalculatedFormula),
            _ if shape.side() <= 9 => Cause::Broken(Defect::NotADigit(quoted(shown.text(cell)))),
            _ => Cause::Broken(Defect::NotANumber(quoted(shown.text(cell)))),
        };
        let line = first_line + u64::from(cell.row);
        Piece::Broken { first_line: top, line, column: Some(cell.column), cause }
    }
}

/// Where a field was named, only records are read.
pub(in crate::read) fn pieces(parts: Vec<Part>, notation: Notation, fields: &Fields) -> Vec<Piece> {
    let is_named = fields.has_required();
    let (mut pieces, mut next_line) = (Vec::new(), 1);
    for part in parts {
        let first_line = next_line;
        next_line += part.lines();
        match part {
            Part::Text(_) if is_named => {}
            Part::Text(text) => {
                pieces.push(Piece::Lines(Lines { first_line, text, ..Lines::default() }));
            }
            Part::Table(table) if is_named => {
                if let Some(header) = RecordRows::header(&table, notation, fields) {
                    pieces.push(Piece::Records(RecordRows::new(table, header, first_line)));
                }
            }
            Part::Table(table) => pieces.extend(of_table(table, first_line, notation, fields)),
        }
    }
    pieces
}

fn of_table(table: Box<Table>, first_line: u64, notation: Notation, fields: &Fields) -> Vec<Piece> {
    let (mut shown, shape) = (Shown::new(&table, notation), notation.shape);
    let partly_hidden = partly_hidden::remove(&mut shown, notation);
    totals::remove(&mut shown, shape.side());
    let blocks = blocks::find(&shown, shape);
    let formula = formulas::remove_outside(&mut shown, &blocks, shape).map(|cell| {
        let line = first_line + u64::from(cell.row);
        (line, Piece::at_cell(&shown, &cell, line, first_line, shape))
    });
    if !blocks.is_empty() || !partly_hidden.is_empty() {
        let mut pieces = round_blocks(&shown, &blocks, first_line, shape);
        pieces.extend(formula);
        for line in partly_hidden.into_iter().map(|row| first_line + u64::from(row)) {
            pieces.push((line, Piece::broken(line, Defect::PartlyHidden)));
        }
        pieces.sort_by_key(|(line, _)| *line);
        return pieces.into_iter().map(|(_, piece)| piece).collect();
    }
    let Some(header) = RecordRows::header(&table, notation, fields) else {
        let all = whole(&shown, first_line, shape).into_iter();
        let all = all.map(|lines| never_silent(lines, &table, shape));
        return all.chain(formula.map(|(_, piece)| piece)).collect();
    };
    let above = &shown.cells[..shown.cells.partition_point(|it| it.cell.row < header.row)];
    let lines = lines::apart(&shown, above, first_line, MOST_EMPTY_ROWS, shape.side());
    let records = Piece::Records(RecordRows::new(table, header, first_line));
    lines.into_iter().map(Piece::Lines).chain([records]).collect()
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
                        text.push_str(&lines.text);
                        text.extend(lines.stand_alone.then_some('\n'));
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
    vec![Lines { first_line, text, ..Lines::default() }]
}

/// The blocks and what stands round them, each with its first line.
fn round_blocks(
    shown: &Shown,
    blocks: &[Block],
    first_line: u64,
    shape: Shape,
) -> Vec<(u64, Piece)> {
    let mut pieces = Vec::new();
    for block in blocks {
        let lines = block_lines(shown, block, first_line);
        let mut cells = block.rows.lines().flat_map(|row| shown.in_row(row, block.columns.range()));
        let top = lines.first_line;
        let piece = match cells.find(|cell| matches!(cell.kind, Kind::Words | Kind::Uncalculated)) {
            None if block.may_start_with_labels(shown) => Piece::broken(top, Defect::RowLabels),
            None => Piece::Lines(lines),
            Some(cell) => Piece::at_cell(shown, cell, top, first_line, shape),
        };
        pieces.push((top, piece));
    }
    for lines in leftovers(shown, blocks, first_line, shape) {
        pieces.push((lines.first_line, never_silent(lines, shown.table, shape)));
    }
    pieces
}

/// A sparse grid with words in its rows is prose to the grammar, so it is refused here.
fn never_silent(lines: Lines, table: &Table, shape: Shape) -> Piece {
    let is_unread = || {
        let (readings, _) = Reader::new(shape).read_all(lines.text.as_bytes());
        readings.iter().all(|reading| reading.line.is_none())
    };
    match lines.scattered_values {
        Some(count) if table.cells.len() <= blocks::MOST_CELLS_SEARCHED && is_unread() => {
            Piece::broken(lines.first_line, Defect::Scattered { count, side: shape.side() })
        }
        _ => Piece::Lines(lines),
    }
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
    Lines {
        first_line: first_line + u64::from(block.rows.start),
        text,
        stand_alone: true,
        has_a_value_a_cell: true,
        scattered_values: None,
    }
}
