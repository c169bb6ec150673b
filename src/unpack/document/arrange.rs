//! A table in a text, as it looks on the page. It may be a plain one, a frame round other things,
//! or one large table that is drawn in tiles.

use std::mem::take;

use super::body::Body;
use super::{Outline, SMALL_TYPE, Table};

/// Adds the rows to the body. Returns how many tables they made.
pub(super) fn add_table(mut rows: Vec<Vec<Body>>, number: u32, body: &mut Body) -> u64 {
    if let Some(table) = joined_tiles(&rows, number) {
        body.add_table(Box::new(table));
        return 1;
    }
    rows.iter_mut().flatten().for_each(unwrap_single_cell);
    let (mut rows_before, mut tables) = (0, 0);
    for run in rows.chunk_by_mut(|a, b| is_frame(a) == is_frame(b)) {
        if is_frame(&run[0]) {
            for cell in run.iter_mut().flatten() {
                body.append(take(cell));
            }
        } else {
            body.add_table(Box::new(plain_table(run, number, rows_before)));
            tables += 1;
        }
        rows_before += run.len() as u32;
    }
    tables
}

fn unwrap_single_cell(cell: &mut Body) {
    let outline = cell.only_table().and_then(|table| table.outline.as_ref());
    if outline.is_some_and(|outline| outline.widths == [1]) {
        *cell = Body { parts: Vec::new(), text: take(cell).into_text(), largest_type: 0 };
    }
}

/// Whether the row only places other things: tables, or the lines of its one filled cell.
fn is_frame(row: &[Body]) -> bool {
    let mut filled = row.iter().filter(|cell| !cell.is_blank());
    match (filled.next(), filled.next()) {
        (Some(only), None) if only.text.trim().contains('\n') => true,
        _ => row.iter().any(|cell| !cell.parts.is_empty()),
    }
}

fn plain_table(rows: &[Vec<Body>], number: u32, rows_before: u32) -> Table {
    let mut table = Table::default();
    let digits = rows.iter().flatten().filter(|cell| cell.text.trim().len() == 1);
    let small = SMALL_TYPE * f64::from(digits.map(|cell| cell.largest_type).max().unwrap_or(0));
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            table.set(row, column, &cell.text);
            if cell.largest_type > 0 && f64::from(cell.largest_type) < small {
                table.in_small_type.insert((row, column));
            }
        }
    }
    let widths = rows.iter().map(|cells| cells.len() as u32).collect();
    table.outline = Some(Outline { number, rows_before, widths });
    table
}

/// One square table, if each cell is a tile with as many cells as there are tiles.
fn joined_tiles(rows: &[Vec<Body>], number: u32) -> Option<Table> {
    let first_tile = rows.first()?.iter().find_map(|cell| cell.only_table()?.outline.as_ref());
    let (height, width) = (first_tile.map_or(rows[0].len(), |it| it.widths.len()), rows.len());
    // LibreOffice's rich text ends such a row with empty cells that are not shown.
    let is_even = rows
        .iter()
        .all(|cells| cells.get(height..).is_some_and(|it| it.iter().all(Body::is_blank)));
    if height < 2 || width < 2 || !is_even || rows.iter().flatten().all(Body::is_blank) {
        return None;
    }
    let mut table = Table::default();
    for (down, cells) in rows.iter().enumerate() {
        for (across, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_blank()) {
            let (top, left) = ((down * height) as u32, (across * width) as u32);
            for (row, column, text) in tile(cell, height, width)? {
                table.set(top + row as u32, left + column as u32, text);
            }
            let small = cell.only_table().into_iter().flat_map(|tile| &tile.in_small_type);
            table.in_small_type.extend(small.map(|(row, column)| (top + row, left + column)));
        }
    }
    table.cells.sort_by_key(|cell| (cell.row, cell.column));
    let side = height * width;
    table.outline = Some(Outline { number, rows_before: 0, widths: vec![side as u32; side] });
    Some(table)
}

/// Each filled cell's row, column and text, if the body is a table or lines of this size.
fn tile(body: &Body, height: usize, width: usize) -> Option<Vec<(usize, usize, &str)>> {
    let mut cells = Vec::new();
    if let Some(table) = body.only_table() {
        let widths = &table.outline.as_ref()?.widths;
        for cell in &table.cells {
            cells.push((cell.row as usize, cell.column as usize, table.text(cell)));
        }
        let fits = widths.len() == height && widths.iter().all(|&it| it as usize == width);
        return fits.then_some(cells);
    }
    let lines = body.text.trim().lines();
    if !body.parts.is_empty() || lines.clone().count() != height {
        return None;
    }
    for (row, line) in lines.enumerate() {
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'));
        let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(width + 1));
        if let [packed] = words[..] {
            words = packed.split_inclusive(|_| true).take(width + 1).collect();
        }
        if words.len() != width {
            return None;
        }
        cells.extend(words.into_iter().enumerate().map(|(column, word)| (row, column, word)));
    }
    Some(cells)
}
