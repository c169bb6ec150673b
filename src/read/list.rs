//! The teacher's own lists: grids to try a checker on, or puzzles to solve.

use super::excerpt::excerpt;
use super::puzzle::{self, PuzzleError};
use super::{Event, Fault, Notation, Opener, Originals, Reading, Readings, Sink};
use crate::sudoku::{Grid, Puzzle, Status, check_against};
use crate::text::{file_name, split_extension};
use crate::unpack::{Filter, decode, is_named_as_archive};

pub(crate) const MOST_IN_A_LIST: usize = 1_000;

/// One grid or puzzle of a list.
pub(crate) struct Listed<T> {
    /// Its file's stem, and its number there if the file has several.
    pub name: String,
    pub entry: T,
    /// The grid or the givens alone, laid out as in the list.
    pub text: String,
}

#[derive(Debug)]
pub(crate) enum ListError {
    Empty,
    TooLong,
    Unread { file: String, fault: Fault },
    Puzzle { file: String, line: Option<u64>, error: PuzzleError },
}

#[derive(Default)]
struct ListFile {
    path: String,
    bytes: Vec<u8>,
    readings: Vec<Reading>,
}

/// A list's files, as the opener finds them.
#[derive(Default)]
pub(crate) struct List {
    files: Vec<ListFile>,
    /// Files that hold no grid, links, and solutions.
    pub passed_over: Vec<String>,
}

impl List {
    pub(crate) fn opener(notation: Notation) -> Opener {
        let mut filter = Filter::default();
        filter.reads_any_extension = true;
        let originals = Some(Originals { keeps: |_| true, wants_digests: false });
        Opener { notation, filter, originals, ..Opener::default() }
    }

    /// It fails as soon as the list is surely too long, even if each puzzle has its solution.
    pub(crate) fn append(&mut self, later: List) -> Result<(), ListError> {
        self.passed_over.extend(later.passed_over);
        for ListFile { path, bytes, readings } in later.files {
            let file = self.file(&path);
            file.bytes.extend(bytes);
            file.readings.extend(readings);
        }
        let count: usize = self.files.iter().map(|file| file.readings.len()).sum();
        if count > 2 * MOST_IN_A_LIST + 100 { Err(ListError::TooLong) } else { Ok(()) }
    }

    fn file(&mut self, path: &str) -> &mut ListFile {
        if self.files.last().is_none_or(|last| last.path != path) {
            self.files.push(ListFile { path: path.to_owned(), ..ListFile::default() });
        }
        self.files.last_mut().expect("there is one now")
    }

    /// The side that its grids seem to have, if none has the one that was sought.
    pub(crate) fn other_side(&self) -> Option<usize> {
        let mut readings = self.files.iter().flat_map(|file| &file.readings);
        if readings.clone().any(|it| it.grid.is_ok()) {
            return None;
        }
        readings.find_map(|it| it.grid.as_ref().err()?.other_side())
    }

    pub(crate) fn grids(&mut self, notation: Notation) -> Result<Vec<Listed<Grid>>, ListError> {
        let mut all = Vec::new();
        for file in &self.files {
            let grids = file.grids(notation, |_| None)?;
            self.passed_over.extend(grids.is_empty().then(|| file.path.clone()));
            all.extend(file.named(grids.into_iter().map(|(_, grid, text)| (grid, text)).collect()));
        }
        within_limits(all)
    }

    pub(crate) fn puzzles(&mut self, notation: Notation) -> Result<Vec<Listed<Puzzle>>, ListError> {
        let by_file = self.files.iter().map(|file| file.puzzles(notation));
        let by_file = by_file.collect::<Result<Vec<_>, _>>()?;
        let all = by_file.iter().flatten().map(|(puzzle, _)| puzzle);
        let open = Vec::from_iter(all.filter(|it| !it.givens().is_full()).cloned());
        let is_a_solution = |it: &Grid| {
            let solves = |open: &Puzzle| check_against(it, open).status() == Status::Valid;
            it.is_full() && open.iter().any(|open| open.shape() == it.shape() && solves(open))
        };
        let mut all = Vec::new();
        for (file, mut puzzles) in self.files.iter().zip(by_file) {
            puzzles.retain(|(puzzle, _)| !is_a_solution(puzzle.givens()));
            self.passed_over.extend(puzzles.is_empty().then(|| file.path.clone()));
            all.extend(file.named(puzzles));
        }
        within_limits(all)
    }
}

/// Files in different folders may have one stem, so a name that is taken gets a number.
fn within_limits<T>(mut all: Vec<Listed<T>>) -> Result<Vec<Listed<T>>, ListError> {
    if all.len() > MOST_IN_A_LIST {
        return Err(ListError::TooLong);
    }
    for index in 0..all.len() {
        while all[..index].iter().any(|earlier| earlier.name == all[index].name) {
            all[index].name += &format!("-{}", index + 1);
        }
    }
    if all.is_empty() { Err(ListError::Empty) } else { Ok(all) }
}

impl ListFile {
    /// Each with its line and its text. `instead` may choose another than the one that was read.
    fn grids(
        &self,
        notation: Notation,
        instead: fn(&Reading) -> Option<&Grid>,
    ) -> Result<Vec<(Option<u64>, Grid, String)>, ListError> {
        let text = decode(&self.bytes).replace("\r\n", "\n");
        let lines = Vec::from_iter(text.split(['\n', '\r']));
        let mut all = Vec::new();
        for reading in self.readings.iter().filter(|it| !it.found_nothing()) {
            let unread = |fault| ListError::Unread { file: self.path.clone(), fault };
            let grid = reading.grid.as_ref().map_err(|fault| unread(fault.clone()))?;
            let grid = instead(reading).unwrap_or(grid);
            let start = reading.line.and_then(|line| usize::try_from(line).ok()?.checked_sub(1));
            let text = start.and_then(|start| excerpt(&lines, start, grid, notation));
            all.push((reading.line, grid.clone(), text.unwrap_or_else(|| grid.as_rows())));
        }
        Ok(all)
    }

    fn puzzles(&self, notation: Notation) -> Result<Vec<(Puzzle, String)>, ListError> {
        let at = |line, error| ListError::Puzzle { file: self.path.clone(), line, error };
        let with_rules = puzzle::all_with_rules(&decode(&self.bytes));
        let with_rules = with_rules.take(MOST_IN_A_LIST + 1).map(|(line, puzzle)| {
            let puzzle = puzzle.map_err(|error| at(line, error))?;
            let text = puzzle.givens().as_rows();
            Ok((puzzle, text))
        });
        let with_rules = with_rules.collect::<Result<Vec<_>, _>>()?;
        if !with_rules.is_empty() {
            return Ok(with_rules);
        }
        let mut plain = Vec::new();
        for (line, givens, text) in self.grids(notation, |reading| reading.givens.as_ref())? {
            plain.push((puzzle::of_givens(givens).map_err(|error| at(line, error))?, text));
        }
        Ok(plain)
    }

    fn named<T>(&self, entries: Vec<(T, String)>) -> impl Iterator<Item = Listed<T>> {
        let (stem, _) = split_extension(file_name(&self.path));
        let is_only = entries.len() == 1;
        entries.into_iter().zip(1..).map(move |((entry, text), number)| {
            let name = if is_only { stem.to_owned() } else { format!("{stem}-{number}") };
            Listed { name, entry, text }
        })
    }
}

impl Sink for List {
    fn readings(&mut self, file: &str, readings: Readings) {
        let file = self.file(file);
        file.readings.extend(readings.into_list());
    }

    fn event(&mut self, name: &str, event: Event) {
        match event {
            Event::Original(bytes) if !is_named_as_archive(name) => self.file(name).bytes = bytes,
            Event::Skipped | Event::EarlierReport => self.passed_over.push(name.to_owned()),
            _ => {}
        }
    }
}
