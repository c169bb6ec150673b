//! What each of the Interactive Sudoku Solver's names for a variant means.

use crate::sudoku::variants::{
    Form, Variant, arrow, between, chess, consecutive, disjoint, kropki, little_killer, min_max,
    palindrome, quad, region_sum, renban, sandwich, skyscraper, thermo, whisper, x_sum, xv,
};
use crate::sudoku::{Cell, Shape, Terms};

/// At any size.
const USUAL_WHISPER: u32 = 5;

/// An item is read by its variant's form, but for a few names.
static NAMES: [(&str, &Variant); 24] = [
    ("Thermo", &thermo::THERMO),
    ("Arrow", &arrow::ARROW),
    ("PillArrow", &arrow::ARROW),
    ("Renban", &renban::RENBAN),
    ("Whisper", &whisper::WHISPER),
    ("Palindrome", &palindrome::PALINDROME),
    ("Between", &between::BETWEEN),
    ("RegionSumLine", &region_sum::REGION_SUM),
    ("WhiteDot", &kropki::WHITE),
    ("BlackDot", &kropki::BLACK),
    ("StrictKropki", &kropki::ALL_DOTS),
    ("X", &xv::X),
    ("V", &xv::V),
    ("StrictXV", &xv::ALL_MARKS),
    ("GreaterThan", &min_max::GREATER),
    ("AntiKnight", &chess::KNIGHT),
    ("AntiKing", &chess::KING),
    ("AntiConsecutive", &consecutive::ANYWHERE),
    ("DisjointSets", &disjoint::DISJOINT),
    ("Quad", &quad::QUAD),
    ("LittleKiller", &little_killer::LITTLE_KILLER),
    ("Sandwich", &sandwich::SANDWICH),
    ("XSum", &x_sum::X_SUM),
    ("Skyscraper", &skyscraper::SKYSCRAPER),
];

/// One character for each coordinate: `R3Ca`.
pub(super) fn cell(name: &str, shape: Shape) -> Option<Cell> {
    let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes() else { return None };
    let index = |digit: u8| Some(char::from(digit).to_digit(17)? as isize - 1);
    shape.step(Cell::new(0, 0), (index(row)?, index(column)?))
}

pub(super) fn cells(names: &[&str], shape: Shape) -> Option<Vec<Cell>> {
    names.iter().map(|name| cell(name, shape)).collect()
}

/// `None` for a name that is not checked.
pub(super) fn variant_called(name: &str) -> Option<&'static Variant> {
    NAMES.iter().find(|(it, _)| *it == name).map(|&(_, variant)| variant)
}

/// `None` if the arguments cannot be read.
pub(super) fn clues(
    name: &str,
    form: Form,
    arguments: &[&str],
    shape: Shape,
) -> Option<Vec<Terms>> {
    let number = |text: &str| text.parse::<u32>().ok();
    let cells = |names| cells(names, shape);
    let one = match (name, form, arguments) {
        ("Whisper", _, [first, rest @ ..]) => match number(first) {
            Some(least) => Terms::new(cells(rest)?, [least]),
            None => Terms::new(cells(arguments)?, [USUAL_WHISPER]),
        },
        ("PillArrow", _, [size @ ("2" | "3"), rest @ ..]) => {
            let (pill, shaft) =
                rest.split_at_checked(number(size)? as usize).filter(|it| !it.1.is_empty())?;
            let mut terms = Terms { others: cells(shaft)?, ..Terms::new(cells(pill)?, []) };
            terms.cells.sort();
            terms
        }
        ("Sandwich", _, [sum, line]) => Terms::new(shape.line_called(line)?, [number(sum)?]),
        ("PillArrow" | "Sandwich", ..) => return None,
        (_, Form::Grid | Form::Line | Form::Arrow, _) => Terms::new(cells(arguments)?, []),
        (_, Form::Square, [corner, digits @ ..]) => Terms::new(
            [cell(corner, shape)?],
            digits.iter().map(|it| number(it)).collect::<Option<Vec<_>>>()?,
        ),
        (_, Form::Diagonal, [sum, first]) => {
            Terms::new(diagonal(cell(first, shape)?, shape)?, [number(sum)?])
        }
        (_, Form::Neighbours, _) => return neighbours(&cells(arguments)?, shape),
        (_, Form::Across, [line, ends @ ..]) if ends.len() <= 2 => {
            let line = shape.line_called(line)?;
            let both_ways = [line.clone(), line.into_iter().rev().collect()];
            let stated = both_ways.into_iter().zip(ends).filter(|(_, end)| !end.is_empty());
            return stated.map(|(cells, end)| Some(Terms::new(cells, [number(end)?]))).collect();
        }
        _ => return None,
    };
    Some(vec![one])
}

/// Each two that share an edge, the one listed earlier first. There must be some.
fn neighbours(cells: &[Cell], shape: Shape) -> Option<Vec<Terms>> {
    if cells.len() > shape.area() {
        return None;
    }
    let pairs =
        cells.iter().enumerate().flat_map(|(at, &a)| cells[at + 1..].iter().map(move |&b| [a, b]));
    let pairs = pairs.filter(|[a, b]| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
    Some(Vec::from_iter(pairs.map(|pair| Terms::new(pair, [])))).filter(|all| !all.is_empty())
}

/// The edge that its first cell is on says which way it goes.
fn diagonal(first: Cell, shape: Shape) -> Option<Vec<Cell>> {
    let last = shape.side() - 1;
    let ways = [
        (first.column == 0, (1, 1)),
        (first.row == 0, (1, -1)),
        (first.column == last, (-1, -1)),
        (first.row == last, (-1, 1)),
    ];
    ways.into_iter()
        .find(|(is_on_it, _)| *is_on_it)
        .map(|(_, step)| shape.ray(first, step).collect())
}
