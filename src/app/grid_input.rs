//! One grid that a person types, pastes or photographs.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use tsify::Tsify;

use super::host::{Host, watched};
use super::trouble::{Trouble, Why};
use super::work::{GridInput, StoredFile, UnsureCell};
use crate::grade::SetPuzzle;
use crate::judge::{Fix, Judge};
use crate::messages::Language;
use crate::read::puzzle::{self, Problem};
use crate::read::{Cause, DoubtfulCell, Entry, Fault, Opener, PuzzleError, Reading, read_serially};
use crate::report::Sketch;
use crate::sudoku::{Grid, Puzzle, Shape, Solutions};
use crate::text::joined;
use crate::unpack::{Bytes, Container, Damage, Signature, decode, sniff};

#[derive(Deserialize, Tsify)]
#[serde(untagged)]
#[allow(private_interfaces, reason = "it is only ever deserialised")]
pub enum GridSource {
    Text(String),
    File(StoredFile),
}

impl GridInput {
    fn of(grid: &Grid) -> GridInput {
        GridInput {
            side: grid.shape().side(),
            numbers: grid.values().to_vec(),
            rules: None,
            unsure: Vec::new(),
        }
    }

    fn grid(&self) -> Result<Grid, Why> {
        let shape = Shape::with_side(self.side).ok();
        shape
            .and_then(|shape| Grid::new(shape, &self.numbers))
            .ok_or(Why::NotAGrid(Cause::NoGrid { side: self.side }.fault()))
    }

    /// Its numbers may clash.
    pub(super) fn rough_puzzle(&self) -> Result<Puzzle, Why> {
        match &self.rules {
            Some(text) => text.parse().map_err(|error| Why::NotAPuzzle { source: None, error }),
            None => self.grid().map(|grid| Puzzle::blank(grid.shape()).with_givens(&grid)),
        }
    }

    /// It is solved here, and keeps its solution.
    pub(super) fn set_puzzle(&self) -> Result<SetPuzzle, Why> {
        let puzzle =
            self.text().parse().map_err(|error| Why::NotAPuzzle { source: None, error })?;
        let set = SetPuzzle::new("the puzzle".to_owned(), puzzle);
        if !self.unsure.is_empty() {
            Err(Why::UnsureCells)
        } else if set.puzzle().is_blank() {
            Err(Why::EmptyPuzzle)
        } else if set.judge.solver().solutions == Solutions::None {
            Err(Why::NoSolution)
        } else {
            Ok(set)
        }
    }

    fn text(&self) -> String {
        let rows = self.numbers.chunks(self.side.max(1)).map(|row| joined(row, " ") + "\n");
        self.rules.clone().unwrap_or_else(|| rows.collect())
    }
}

/// As a puzzle's file.
pub fn puzzle_text(input: &GridInput) -> Result<String, Trouble> {
    input.set_puzzle()?;
    Ok(input.text())
}

/// A grid of another size than `side` is taken too. With `is_puzzle`, so are its rules.
pub fn read_grid(
    source: &GridSource,
    side: usize,
    is_puzzle: bool,
    host: &dyn Host,
) -> Result<GridInput, Trouble> {
    let (step, name, bytes) = match source {
        GridSource::Text(text) => ("", "text", text.clone().into_bytes()),
        GridSource::File(file) => (&*file.id, &*file.path, file.bytes(host)?),
    };
    let read = || {
        if is_puzzle && let Some(input) = with_rules(&bytes) {
            return input;
        }
        let input = only_grid(name, &bytes, side);
        if let Err(Why::NotAGrid(fault)) = &input
            && let Some(side) = fault.other_side()
        {
            return only_grid(name, &bytes, side);
        }
        input
    };
    let crashed =
        || Why::NotAGrid(Fault::unpacking(Container::File.damaged(Damage::ReaderPanicked)));
    Ok(watched(host, step, name, read).ok_or_else(crashed)??)
}

/// There is none for a plain grid, or for what is no puzzle at all.
fn with_rules(bytes: &[u8]) -> Option<Result<GridInput, Why>> {
    match puzzle::open(bytes, None, None) {
        Ok(it)
            if it.statements().is_empty()
                && Shape::with_side(it.shape().side()) == Ok(it.shape()) =>
        {
            Some(Ok(GridInput::of(it.givens())))
        }
        Ok(_) if !matches!(sniff(bytes), Signature::Text | Signature::Utf16Text) => {
            Some(Err(Why::RulesInADocument))
        }
        Ok(it) => Some(Ok(GridInput {
            rules: Some(decode(bytes).into_owned()),
            ..GridInput::of(it.givens())
        })),
        Err(PuzzleError(
            Problem::Unread(_) | Problem::GivensClash(..) | Problem::Zip | Problem::SeveralGrids,
        )) => None,
        Err(error) => Some(Err(Why::NotAPuzzle { source: None, error })),
    }
}

fn only_grid(name: &str, bytes: &[u8], side: usize) -> Result<GridInput, Why> {
    let shape = Shape::with_side(side).unwrap_or_default();
    let opener = Opener { notation: shape.into(), reads_pages: true, ..Opener::default() };
    let mut all = Vec::new();
    let bytes = Ok(Bytes::in_memory(bytes.to_vec()));
    read_serially(&opener, Entry::named(name), bytes, &|_| true, Vec::<Reading>::new, |found| {
        all.extend(found);
        if all.len() > 1 { Err(Why::SeveralGrids) } else { Ok(()) }
    })?;
    let reading = all.pop().ok_or(Why::NotAGrid(Cause::NoGrid { side }.fault()))?;
    let (grid, judge) = (reading.grid.map_err(Why::NotAGrid)?, Judge::new(Puzzle::blank(shape)));
    let mut doubtful_cells =
        Vec::from_iter(reading.on_paper.iter().flat_map(|it| &it.doubtful_cells));
    let doubts = judge.doubts(&grid, &judge.verdict(&grid, None), &doubtful_cells);
    doubtful_cells.retain(|it| it.is_unsure || doubts.contains(it));
    Ok(GridInput { unsure: unsure_cells(doubtful_cells, shape), ..GridInput::of(&grid) })
}

pub(super) fn unsure_cells<'a>(
    doubtful_cells: impl IntoIterator<Item = &'a DoubtfulCell>,
    shape: Shape,
) -> Vec<UnsureCell> {
    let cell = |it: &DoubtfulCell| UnsureCell {
        index: shape.index_of(it.cell),
        png_in_base64: BASE64_STANDARD.encode(&it.png),
        is_unread: it.likeliest.is_none(),
    };
    doubtful_cells.into_iter().map(cell).collect()
}

/// With its clashes, and nothing of the solution.
pub(super) fn plain_sketch(puzzle: &Puzzle, grid: &Grid, language: Language) -> Sketch {
    let judge = Judge::new(puzzle.clone());
    Sketch::new(
        puzzle,
        &judge.explain(grid, None, &judge.verdict(grid, None)),
        &Fix::NotSought,
        language,
    )
}
