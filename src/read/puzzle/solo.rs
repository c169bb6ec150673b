//! The game IDs of Solo, from Simon Tatham's puzzle collection: `3x3:a3d1_9b…`.

use super::{Problem, SoloPart};
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::{Cell, Draft, DraftCage, Grid, OUT_OF_RANGE, Shape};

struct Parameters {
    shape: Shape,
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

/// `None` unless the text is one ID, or a link to one.
pub(super) fn read(text: &str) -> Option<Result<Draft, Problem>> {
    let id = text.trim().trim_matches('"');
    let id = id.split_once("solo.html#").map_or(id, |(_, id)| id);
    let id = percent_encoding::percent_decode_str(id).decode_utf8().ok()?;
    let (parameters, description) = id.split_once([':', '#'])?;
    let is_plain = |text: &str, more| {
        text.bytes()
            .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9') || more && b"_,".contains(&it))
    };
    if !parameters.starts_with(|c: char| c.is_ascii_digit())
        || !is_plain(parameters, false)
        || !is_plain(description, true)
    {
        return None;
    }
    let draft = match id[parameters.len()..].starts_with('#') {
        true => Err(Problem::SoloSeed),
        false => parameters_of(parameters)
            .ok_or(SoloPart::Parameters)
            .and_then(|it| draft(it, description))
            .map_err(Problem::Solo),
    };
    // After a bare number or size, a line of cells may be a plain grid with a label.
    let has_solo_marks =
        description.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    (draft.is_ok() || has_solo_marks || matches!(draft, Err(Problem::SoloSeed))).then_some(draft)
}

fn split_number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().ok(), rest)
}

fn parameters_of(text: &str) -> Option<Parameters> {
    let (height, mut rest) = split_number(text);
    let mut width = None;
    if let Some((Some(number), after)) = rest.strip_prefix('x').map(split_number) {
        (width, rest) = (Some(number), after);
    }
    let (mut is_jigsaw, mut is_killer, mut has_diagonals) = (false, false, false);
    while !rest.is_empty() {
        let (letter, after) = rest.split_at(1);
        is_jigsaw |= letter == "j";
        is_killer |= letter == "k";
        has_diagonals |= letter == "x";
        // Symmetry and difficulty are no rules.
        rest = match letter {
            "j" | "k" | "x" | "a" => after,
            "r" | "m" => match after.strip_prefix('d').map(split_number) {
                Some((Some(_), rest)) => rest,
                _ => split_number(after).1,
            },
            "d" => after.get(1..)?,
            _ => return None,
        };
    }
    let shape = match is_jigsaw {
        true => Shape::with_side(height?.checked_mul(width.unwrap_or(1))?),
        false => format!("{}x{}", height?, width.or(height)?).parse(),
    };
    Some(Parameters { shape: shape.ok()?, is_jigsaw, is_killer, has_diagonals })
}

fn draft(
    Parameters { shape, is_jigsaw, is_killer, has_diagonals }: Parameters,
    description: &str,
) -> Result<Draft, SoloPart> {
    let mut parts = description.split(',');
    let givens = parts.next().and_then(|it| numbers(it, shape)).ok_or(SoloPart::Givens)?;
    let mut draft = Draft::new(Grid::collect(
        shape,
        givens.into_iter().map(|it| it.try_into().unwrap_or(OUT_OF_RANGE)),
    ));
    if is_jigsaw {
        let regions = parts.next().and_then(|it| walled(it, shape)).ok_or(SoloPart::Regions)?;
        draft.regions =
            Some(regions.into_iter().map(|cells| (format!("at {}", cells[0]), cells)).collect());
    }
    if is_killer {
        let cages = parts.next().and_then(|it| walled(it, shape)).ok_or(SoloPart::Cages)?;
        let sums = parts.next().and_then(|it| numbers(it, shape)).ok_or(SoloPart::Sums)?;
        for cells in cages {
            let stated =
                cells.iter().map(|&cell| sums[shape.index_of(cell)]).filter(|&sum| sum != 0);
            let [sum] = Vec::from_iter(stated)[..] else { return Err(SoloPart::Sums) };
            draft.cages.push(DraftCage {
                name: format!("at {}", cells[0]),
                is_labelled: false,
                cells,
                sum: Some(sum),
            });
        }
    }
    if has_diagonals {
        draft.add(Diagonal::new(Slope::Falling, shape.side()));
        draft.add(Diagonal::new(Slope::Rising, shape.side()));
    }
    // A part too many is a rule that the parameters have lost.
    if parts.next().is_some() { Err(SoloPart::Parameters) } else { Ok(draft) }
}

/// One for each cell. A letter skips 1 to 26 of them, which are 0.
fn numbers(mut text: &str, shape: Shape) -> Option<Vec<u32>> {
    let mut all = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| all.len() <= shape.area()) {
        let mut rest = &text[1..];
        match first {
            b'_' => {}
            b'a'..=b'z' => all.resize(all.len() + usize::from(first - b'a') + 1, 0),
            _ => {
                let number;
                (number, rest) = split_number(text);
                all.push(number?.try_into().ok()?);
            }
        }
        text = rest;
    }
    (all.len() == shape.area()).then_some(all)
}

/// The sets of cells that no wall parts, each in reading order.
fn walled(text: &str, shape: Shape) -> Option<Vec<Vec<Cell>>> {
    let side = shape.side();
    let inner = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let across = inner().map(|(row, at)| (row * side + at - 1, row * side + at));
    let edges = Vec::from_iter(
        across.chain(inner().map(|(column, at)| ((at - 1) * side + column, at * side + column))),
    );
    // Versions differ in how many open edges `z` stands for. One more wall ends the list.
    let walls = [25, 26].into_iter().find_map(|long_run| walls(text, long_run, edges.len() + 1))?;

    let mut owners = Vec::from_iter(0..shape.area());
    for (&(a, b), _) in edges.iter().zip(walls).filter(|(_, is_wall)| !is_wall) {
        let (kept, gone) = (owners[a].min(owners[b]), owners[a].max(owners[b]));
        owners.iter_mut().filter(|it| **it == gone).for_each(|it| *it = kept);
    }
    let mut sets = vec![Vec::new(); shape.area()];
    for (cell, owner) in shape.cells().zip(owners) {
        sets[owner].push(cell);
    }
    sets.retain(|set| !set.is_empty());
    Some(sets)
}

/// Whether each edge is a wall, if the text has just `count` edges. A letter stands for so many open
/// ones and a wall, but `z` for `long_run` open ones alone.
fn walls(text: &str, long_run: usize, count: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for letter in text.bytes() {
        let open = match letter {
            b'z' => long_run,
            b'a'..=b'y' => usize::from(letter - b'a') + 1,
            b'_' => 0,
            _ => return None,
        };
        walls.resize(walls.len() + open, false);
        if letter != b'z' {
            walls.push(true);
        }
        if walls.len() > count {
            return None;
        }
    }
    (walls.len() == count).then_some(walls)
}
