//! The text of the Interactive Sudoku Solver: `.Thermo~R1C1~R1C2.~R3C3_5`.

use std::collections::BTreeMap;

use super::iss_clues::{cell, cells, clues, variant_called};
use super::plain_grid::shape_with_side;
use super::{Problem, link};
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::variants::pencil_marks;
use crate::sudoku::{BLANK, Cell, Draft, DraftCage, Grid, Shape};
use crate::text::quoted;

const LARGEST_SIDE: usize = 16;

/// The items, with no spaces, if the text is such or links to such.
pub(super) fn find(text: &str) -> Option<Result<String, Problem>> {
    match link::query_in(text) {
        Some(query) => items(&query.text)
            .map(|it| if query.is_alone { Ok(it) } else { Err(Problem::BesideALink) }),
        None => items(text).map(Ok),
    }
}

fn items(text: &str) -> Option<String> {
    let text = String::from_iter(
        text.lines().filter(|it| !it.starts_with('#')).flat_map(str::split_whitespace),
    );
    // A grid with dots for blanks has digits where the names would be, or no small letters.
    let mut names = text.split('.').map(|item| item.split('~').next().unwrap_or_default());
    let is_only_names = text.starts_with('.')
        && names.clone().all(|name| name.bytes().all(|it| it.is_ascii_alphabetic()))
        && names.any(|name| {
            name.len() > 3
                && name.starts_with(char::is_uppercase)
                && name.ends_with(char::is_lowercase)
        });
    let starts_a_cell = |rest: &str| match *rest.as_bytes() {
        [b'R' | b'r' | b'C', b'1'..=b'9' | b'a'..=b'g', next, ..] => {
            matches!(next, b'C' | b'c' | b'0'..=b'9' | b'.')
        }
        [b'R' | b'C', b'1'..=b'9'] => true,
        _ => false,
    };
    let has_terms = text.split('~').skip(1).any(starts_a_cell)
        || [".Jigsaw~", ".Shape~", ".Diagonal~"].iter().any(|it| text.contains(it));
    (is_only_names || has_terms).then_some(text)
}

pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    let items = Vec::from_iter(text.split('.').filter(|it| !it.is_empty()).map(Item::new));
    let shape = shape(&items, asked)?;
    let mut draft = Draft::new(Grid::blank(shape));
    let has = |name| items.iter().any(|item| item.name == name);
    let has_boxes = !(has("NoBoxes") || shape.box_rows() == 1 && has("Jigsaw"));
    if !has_boxes {
        draft.drop_boxes();
    }
    let mut unchecked = Vec::new();
    for item in &items {
        match (item.name, &item.arguments[..]) {
            ("Shape", _) | ("NoBoxes", []) => {}
            ("DisjointSets", _) if !has_boxes => unchecked.push("DisjointSets with NoBoxes"),
            ("Windoku", []) if shape.side() != 9 => unchecked.push("Windoku on this size"),
            ("Windoku", []) => draft.cages.extend([(1, 1), (1, 5), (5, 1), (5, 5)].map(window)),
            ("Diagonal", ["1"]) => draft.add(Diagonal::new(Slope::Rising, shape.side())),
            ("Diagonal", ["-1"]) => draft.add(Diagonal::new(Slope::Falling, shape.side())),
            ("" | "Given", givens) => {
                for given in givens {
                    add_given(&mut draft, given, item)?;
                }
            }
            ("Jigsaw", [layout] | [_, layout]) => {
                let pieces = pieces(layout, shape).ok_or_else(|| item.unread())?;
                match draft.regions.as_mut().filter(|it| it.is_empty()) {
                    Some(regions) => *regions = pieces,
                    None => {
                        draft.cages.extend(pieces.into_iter().map(|(_, cells)| cage(cells, None)))
                    }
                }
            }
            ("Cage", [sum, names @ ..]) => {
                let (sum, cells) =
                    sum.parse().ok().zip(cells(names, shape)).ok_or_else(|| item.unread())?;
                draft.cages.push(cage(cells, Some(sum).filter(|&it| it != 0)));
            }
            ("AllDifferent", names) => {
                draft.cages.push(cage(cells(names, shape).ok_or_else(|| item.unread())?, None))
            }
            ("NoBoxes" | "Windoku" | "Diagonal" | "Jigsaw" | "Cage", _) => {
                return Err(item.unread());
            }
            (name, arguments) => match variant_called(name) {
                None => unchecked.push(name),
                Some(variant) => {
                    let all = clues(name, variant.form, arguments, shape);
                    for terms in all.ok_or_else(|| item.unread())? {
                        draft.state(variant, terms)?;
                    }
                }
            },
        }
    }
    unchecked.sort_unstable();
    unchecked.dedup();
    match unchecked.is_empty() {
        true => Ok(draft),
        false => Err(Problem::UncheckedRules(unchecked.into_iter().take(10).map(quoted).collect())),
    }
}

struct Item<'a> {
    text: &'a str,
    name: &'a str,
    arguments: Vec<&'a str>,
}

impl<'a> Item<'a> {
    fn new(text: &'a str) -> Item<'a> {
        let mut words = text.split('~');
        Item { text, name: words.next().unwrap_or_default(), arguments: words.collect() }
    }

    fn unread(&self) -> Problem {
        Problem::IssItem(quoted(self.text))
    }
}

/// An old jigsaw states it too.
fn shape(items: &[Item], asked: Option<Shape>) -> Result<Shape, Problem> {
    let mut found = None;
    let states_it =
        |it: &&Item| it.name == "Shape" || it.name == "Jigsaw" && it.arguments.len() == 2;
    for item in items.iter().filter(states_it) {
        let sides = item.arguments.first().and_then(|it| it.split_once('x'));
        let side = sides.filter(|(a, b)| a == b).and_then(|(side, _)| side.parse().ok());
        let keeps_digits = |side: &usize| match item.arguments[1..] {
            [digits] if item.name == "Shape" => {
                ["".into(), side.to_string(), format!("1-{side}")].contains(&digits.into())
            }
            ref more => more.len() < 2,
        };
        let side = side.filter(|&it| it <= LARGEST_SIDE).filter(keeps_digits);
        let side = side.ok_or_else(|| Problem::UncheckedRules(vec![quoted(item.text)]))?;
        if found.replace(side).is_some_and(|earlier| earlier != side) {
            return Err(item.unread());
        }
    }
    // Its boxes are always the usual ones, whatever was asked for.
    shape_with_side(found.unwrap_or(9), asked.filter(|&it| Shape::with_side(it.side()) == Ok(it)))
}

/// `R1C1_5`, or `R1C1_1_2` for a choice.
fn add_given(draft: &mut Draft, given: &str, item: &Item) -> Result<(), Problem> {
    let (shape, mut words) = (draft.givens.shape(), given.split('_'));
    let cell = words.next().and_then(|name| cell(name, shape));
    let numbers = words
        .map(|it| it.parse::<u8>().ok())
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty());
    let (cell, numbers) = cell.zip(numbers).ok_or_else(|| item.unread())?;
    match numbers[..] {
        [only] if only != BLANK && draft.givens[cell] == BLANK => draft.givens[cell] = only,
        _ => {
            let (variant, terms) =
                pencil_marks::only(cell, numbers.into_iter().map(u32::from).collect(), shape);
            draft.state(variant, terms)?;
        }
    }
    Ok(())
}

/// One group of another size is the cells that are in no piece.
fn pieces(layout: &str, shape: Shape) -> Option<Vec<(String, Vec<Cell>)>> {
    let mut groups = BTreeMap::<String, Vec<Cell>>::new();
    for (label, cell) in layout.chars().zip(shape.cells()) {
        groups.entry(label.into()).or_default().push(cell);
    }
    let (pieces, others): (Vec<_>, Vec<_>) =
        groups.into_iter().partition(|(_, it)| it.len() == shape.side());
    (layout.chars().count() == shape.area() && others.len() < 2).then_some(pieces)
}

fn cage(cells: Vec<Cell>, sum: Option<u32>) -> DraftCage {
    let name = cells
        .first()
        .map_or("with no cell".into(), |it| format!("at R{}C{}", it.row + 1, it.column + 1));
    DraftCage { name, is_labelled: false, cells, sum }
}

fn window((top, left): (usize, usize)) -> DraftCage {
    cage((0..9).map(|it| Cell::new(top + it / 3, left + it % 3)).collect(), None)
}
