//! A label for each cell, and perhaps a sum for each label: `A A B`, then `A=3`.

use std::collections::BTreeMap;

use super::Problem;
use crate::read::text::{Words, normalized};
use crate::sudoku::{Cell, Draft, DraftCage, Grid, MAX_SIDE, Shape};
use crate::text::{quoted, shortened};

/// Each label with its cells. Cells marked `.` have no label.
pub(super) type LabelMap = Vec<(String, Vec<Cell>)>;

/// Whether a line gives sums. `Week: 3` is a title: labels are short.
pub(super) fn has_sums(text: &str) -> bool {
    text.lines().filter_map(sums_in).flatten().any(|(label, _)| label.chars().count() <= 3)
}

pub(super) fn read_with_sums(text: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    let (mut sums, mut map) = (BTreeMap::new(), String::new());
    for (line, number) in text.lines().zip(1..) {
        match sums_in(line) {
            Some(pairs) => {
                for (label, sum) in pairs {
                    if sums.insert(label.clone(), sum).is_some_and(|earlier| earlier != sum) {
                        return Err(Problem::SumRepeated { line: number, label: quoted(&label) });
                    }
                }
            }
            None if !sums.is_empty() && !labels_in(line).is_empty() => {
                return Err(Problem::NotASum { line: number, text: quoted(line) });
            }
            None => map.push_str(line),
        }
        map.push('\n');
        if sums.len() > MAX_SIDE * MAX_SIDE {
            return Err(Problem::TooManySums);
        }
    }
    let shape = asked.unwrap_or_else(|| shape_of(&map));
    let mut draft = Draft::new(Grid::blank(shape));
    draft.cages = cages(read(&map, shape)?, sums)?;
    Ok(draft)
}

/// The map's own size if it is a clean square of any; else 9x9, to say what is wrong with it.
fn shape_of(map: &str) -> Shape {
    let square = Shape::with_side(rows_in(map)).ok().filter(|&shape| read(map, shape).is_ok());
    square.unwrap_or_default()
}

fn rows_in(map: &str) -> usize {
    map.lines().filter(|line| !labels_in(line).is_empty()).count()
}

pub(super) fn read(text: &str, shape: Shape) -> Result<LabelMap, Problem> {
    let side = shape.side();
    let is_one_line = rows_in(text) == 1;
    let mut labels: Vec<String> = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let words = labels_in(line);
        let letters = || words.iter().flat_map(|word| word.chars());
        let wanted = if is_one_line { shape.area() } else { side };
        if words.is_empty() || words.len() == wanted {
            labels.extend(words);
        } else if letters().count() == wanted && is_evenly_grouped(&words) {
            labels.extend(letters().map(String::from));
        } else {
            let count = if words.len() > wanted / 2 { words.len() } else { letters().count() };
            return Err(Problem::LabelsInRow { line: number, count, wanted });
        }
        if labels.len() > shape.area() {
            return Err(Problem::TooManyRows { line: number, side });
        }
    }
    if labels.len() < shape.area() {
        return Err(Problem::TooFewRows { count: labels.len() / side, side });
    }
    let mut map = BTreeMap::<String, Vec<Cell>>::new();
    for (label, cell) in labels.into_iter().zip(shape.cells()).filter(|(label, _)| label != ".") {
        map.entry(label).or_default().push(cell);
    }
    Ok(map.into_iter().map(|(label, cells)| (shortened(&label, 40), cells)).collect())
}

/// `A B CC` is a row that lost a space or a label, not four packed labels.
fn is_evenly_grouped(words: &[String]) -> bool {
    words.iter().all(|word| word.chars().count() == words[0].chars().count())
}

pub(super) fn cages(
    map: LabelMap,
    mut sums: BTreeMap<String, u32>,
) -> Result<Vec<DraftCage>, Problem> {
    let cage = |(name, cells): (String, _)| DraftCage {
        sum: sums.remove(&name),
        name,
        is_labelled: true,
        cells,
    };
    let cages = map.into_iter().map(cage).collect();
    match sums.first_key_value() {
        Some((label, _)) => Err(Problem::SumWithoutCage(quoted(label))),
        None => Ok(cages),
    }
}

/// The words of a line; none for a box line.
fn labels_in(line: &str) -> Vec<String> {
    let line = normalized(line);
    let words = Words::of_text(&line, &Default::default()).words.into_iter().map(|word| word.text);
    words.filter(|&word| word != "-").map(str::to_owned).collect()
}

/// The pairs on a line that holds nothing but `A=3`, `A = 3` or `A:3`.
fn sums_in(line: &str) -> Option<Vec<(String, u32)>> {
    if !line.contains(['=', ':']) {
        return None;
    }
    let spaced = normalized(line).replace(['=', ':'], " = ");
    let words: Vec<&str> =
        spaced.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()).collect();
    let pair = |words: &[&str]| match *words {
        [label, "=", sum] => Some((label.to_owned(), sum.parse().ok()?)),
        _ => None,
    };
    words.chunks(3).map(pair).collect()
}
