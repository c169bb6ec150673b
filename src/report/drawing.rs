//! A grid in plain characters, with its clashes marked, and the words that go under it.

use console::Style;

use crate::judge::Fix;
use crate::sudoku::{BLANK, Cell, Change, Explanation, Grid, spelled};
use crate::text::counted;

/// The grid with its rows and columns numbered, then a reason for each broken place.
pub(crate) fn draw(explanation: &Explanation, has_color: bool) -> String {
    let grid = &explanation.grid;
    let (shape, clashes) = (grid.shape(), explanation.clashes());
    let side = shape.side();
    // Box lines would mislead where regions have replaced the boxes.
    let (height, width) = match explanation.is_jigsaw {
        true => (side, side),
        false => (shape.box_rows(), shape.box_columns()),
    };
    let digits =
        if side > 9 || grid.values().iter().any(|n| (10..100).contains(n)) { 2 } else { 1 };
    let marked = Style::new().red().bold().force_styling(has_color);

    let mut text = String::new();
    let mut line = |label: &str, bar: char, cell: &dyn Fn(usize, &mut String)| {
        text.push_str(&format!("{label:>2} "));
        for column in 0..side {
            text.extend((column % width == 0).then_some(bar));
            cell(column, &mut text);
        }
        text.push(bar);
        text.truncate(text.trim_end().len());
        text.push('\n');
    };
    let rule = |_, text: &mut String| text.push_str(&"----"[..digits + 2]);
    let padded = |number: &str, text: &mut String| {
        text.extend([&"  "[number.len() + 1 - digits..], number, " "])
    };

    line("", ' ', &|column, text| padded(&column.to_string(), text));
    for row in 0..side {
        if row % height == 0 {
            line("", '+', &rule);
        }
        line(&row.to_string(), '|', &|column, text| {
            let number = drawn(grid[Cell::new(row, column)]);
            match clashes[row * side + column] {
                0 => padded(&number, text),
                _ => text.push_str(&marked.apply_to(format!("[{number:>digits$}]")).to_string()),
            }
        });
    }
    line("", '+', &rule);

    text.push_str("Rows and columns count from 0.");
    text.push_str(if clashes.iter().any(|&count| count > 0) {
        " [ ] marks a clash.\n"
    } else {
        "\n"
    });
    text.extend(reasons(explanation).map(|reason| reason + "\n"));
    if !grid.is_full() {
        text.push_str(&format!("{} still blank.\n", counted(grid.blanks(), "cell")));
    }
    text
}

/// A line for each broken place, such as `ROW 4: 8 twice, no 9`.
pub(super) fn reasons(explanation: &Explanation) -> impl Iterator<Item = String> {
    explanation.reasons().map(|(place, reason)| format!("{place}: {reason}"))
}

/// A cell's number in a drawing.
pub(super) fn drawn(number: u8) -> String {
    match number {
        BLANK => ".".to_owned(),
        100.. => "?".to_owned(),
        _ => number.to_string(),
    }
}

/// What to change, in sentences.
pub(super) fn advice(grid: &Grid, fix: &Fix) -> Vec<String> {
    let sentence = |&Change { cell, number }: &Change| {
        let (Cell { row, column }, old) = (cell, spelled(grid[cell]));
        format!("row {row}, column {column} is {old} and should be {number}")
    };
    match fix {
        Fix::Changes(changes) if changes.is_empty() => {
            vec!["every number filled in so far is right".to_owned()]
        }
        Fix::Changes(changes) => changes.iter().map(sentence).collect(),
        Fix::NotFound if grid.is_full() => vec!["no small fix was found".to_owned()],
        Fix::NotFound | Fix::NotSought => Vec::new(),
    }
}
