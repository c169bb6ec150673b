//! Random ways to write a grid.

use fastrand::Rng;

use crate::sudoku::Shape;

pub(crate) fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub(crate) fn any_shape(rng: &mut Rng) -> Shape {
    pick(rng, &["9", "9", "9", "9", "4", "6", "8", "2x6", "16"]).parse().unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Rows,
    OneLine,
    CellALine,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub form: Form,
    pub separator: &'static str,
    spelling: &'static str,
    blank: &'static str,
    row_ends: (&'static str, &'static str),
    /// With `N` for the row's number.
    label: &'static str,
    bar: &'static str,
    pub band_gap: Option<&'static str>,
    has_letters: bool,
}

/// A line of a written grid, and the row that it holds, if it holds one.
pub(crate) type Written = (String, Option<usize>);

impl Layout {
    pub(crate) fn random(rng: &mut Rng, shape: Shape) -> Layout {
        let has_letters = shape.side() > 9 && rng.bool();
        let is_packed = (shape.side() <= 9 || has_letters) && rng.u8(..4) == 0;
        let spellings = [
            "N",
            "N",
            "N",
            "0N",
            "N.0",
            "N.00",
            "\"N\"",
            "N.000000000000000000e+00",
            "*N*",
            "np.int64(N)",
            "\u{1b}[1;32mN\u{1b}[0m",
            "\\textbf{N}",
        ];
        let separators = [",", ", ", ";", "\t", " ", "  ", "\u{A0}", "，", " | "];
        let mut layout = Layout {
            form: pick(
                rng,
                &[[Form::Rows; 6].as_slice(), &[Form::OneLine; 2], &[Form::CellALine]].concat(),
            ),
            separator: if is_packed { "" } else { pick(rng, &separators) },
            spelling: if is_packed || has_letters { "N" } else { pick(rng, &spellings) },
            blank: pick(rng, &[".", "_", "x", "*", "?", if has_letters { "." } else { "0" }]),
            row_ends: pick(
                rng,
                &[("", ""), ("[", "],"), ("│ ", " │"), (",,", ","), ("  ", " "), ("", " \\\\")],
            ),
            label: pick(rng, &["", "", "", "", "Row N: ", "N. ", "N) "]),
            bar: pick(rng, &["", "", "|", " ! "]),
            band_gap: pick(
                rng,
                &[
                    None,
                    None,
                    Some(""),
                    Some("------+------"),
                    Some("- - - - -"),
                    Some(",,,,,,,,,"),
                ],
            ),
            has_letters,
        };
        if layout.form != Form::Rows {
            (layout.label, layout.band_gap) = ("", None);
        }
        if shape.side() == 4 && layout.form == Form::CellALine && layout.spelling == "*N*" {
            // `*3*` could be a packed row that has lost a cell.
            layout.spelling = "N";
        }
        if is_packed && shape.box_columns() == 2 && layout.label == "N. " {
            // `1.` could be two cells.
            layout.label = "N) ";
        }
        // On one line, rows with wide gaps between them would be those of several small grids.
        let has_wide_gaps = layout.row_ends.0.starts_with([',', ' ']) && shape.side() <= 6;
        if !layout.label.is_empty() || layout.form == Form::OneLine && has_wide_gaps {
            layout.row_ends = ("", "");
        }
        layout
    }

    fn cell(&self, number: u8) -> String {
        match number {
            0 => self.blank.to_owned(),
            _ if self.has_letters => char::from(b'a' + number - 1).to_string(),
            _ => self.spelling.replace('N', &number.to_string()),
        }
    }

    pub(crate) fn write(&self, rows: &[Vec<u8>], shape: Shape) -> Vec<Written> {
        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let cells = Vec::from_iter(row.iter().map(|&number| self.cell(number)));
            if self.form == Form::CellALine {
                lines.extend(cells.into_iter().map(|cell| (cell, Some(index))));
                continue;
            }
            if index > 0 && index % shape.box_rows() == 0 {
                lines.extend(self.band_gap.map(|gap| (gap.to_owned(), None)));
            }
            let stacks = cells.chunks(shape.box_columns()).map(|stack| stack.join(self.separator));
            let cells = Vec::from_iter(stacks).join(&format!("{}{}", self.separator, self.bar));
            let (label, (start, end)) =
                (self.label.replace('N', &(index + 1).to_string()), self.row_ends);
            lines.push((format!("{label}{start}{cells}{end}"), Some(index)));
        }
        match self.form {
            Form::OneLine => {
                vec![(Vec::from_iter(lines.into_iter().map(|(line, _)| line)).join(" "), Some(0))]
            }
            _ => lines,
        }
    }
}
