//! A homework from the bytes of its file.

use std::collections::HashMap;

use super::limits::{is_too_large, most_puzzles};
use super::stored::{self, FIRST_FORMAT, FORMAT, File};
use crate::grade::model::{
    Handout, Holder, Homework, HomeworkProblem as Problem, Master, Paper, Points, Scoring, Task,
    Terms,
};
use crate::messages::{Language, Wording};
use crate::sudoku::logic::Level;
use crate::sudoku::{BLANK, DerivedPuzzle, Frames, Grid, Shape, Statement, Symmetry};
use crate::text::{quoted, toml_fault};
use crate::unpack::decode;

pub(crate) fn read(bytes: &[u8]) -> Result<Homework, Problem> {
    let file = parse(&decode(bytes))?;
    if file.checksum == file.true_checksum() { homework(file) } else { Err(Problem::Changed) }
}

/// Even one that is damaged, or from a later release.
#[cfg(feature = "cli")]
pub(crate) fn is_an_assignment(bytes: &[u8]) -> bool {
    !matches!(parse(&decode(bytes)), Err(Problem::NotAnAssignment))
}

/// A fuzzer would never get past the checksum.
#[cfg(any(test, fuzzing))]
pub(crate) fn read_unchecked(bytes: &[u8]) -> Result<Homework, Problem> {
    homework(parse(&decode(bytes))?)
}

fn homework(file: File) -> Result<Homework, Problem> {
    let shape: Shape = file.size.parse().map_err(|_| Problem::Changed)?;
    let each = file.copies.first().map_or(0, |copy| copy.puzzles.len());
    let is_whole = |copy: &stored::Copy| copy.puzzles.len() == each;
    if each == 0 || !file.copies.iter().all(is_whole) || !file.masters.len().is_multiple_of(each) {
        return Err(Problem::Changed);
    } else if (file.copies.len() * each).max(file.masters.len()) > most_puzzles(shape) {
        return Err(Problem::TooLarge);
    }
    let handout = |copy: &stored::Copy| {
        let tier = copy.tier.unwrap_or(1).checked_sub(1)?;
        let handout = Handout { holder: holder(copy), tier, derived_puzzles: Vec::new() };
        (tier < file.masters.len() / each).then_some(handout)
    };
    let copies = file.copies.iter().map(handout).collect::<Option<Vec<_>>>();
    let mut copies = copies.ok_or(Problem::Changed)?;
    let is_spare = |copy: usize| copy > 0 && file.copies[copy].spare == Some(true);
    let nameless = (0..copies.len()).find(|&it| copies[it].holder.is_none() && !is_spare(it));
    if let Some(copy) = nameless.filter(|_| copies.iter().any(|copy| copy.holder.is_some())) {
        return Err(Problem::NoHolder { copy });
    }
    let tasks = (0..each).map(|index| task(&file, index, shape, &mut copies));
    let tasks = tasks.collect::<Option<_>>().ok_or(Problem::Changed)?;
    Ok(Homework {
        terms: terms(&file)?,
        id: file.id,
        roster_system: file.roster,
        tasks,
        copies,
        lookup: Default::default(),
    })
}

fn parse(text: &str) -> Result<File, Problem> {
    // A newer file may differ in all else, so its format is read by itself.
    let is_format =
        |line: &&str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "format");
    let line = text.lines().take_while(|line| !line.starts_with('[')).find(is_format);
    let table =
        line.filter(|line| line.len() < 1_000).and_then(|line| line.parse::<toml::Table>().ok());
    match table.and_then(|table| table.get("format")?.as_integer()) {
        Some(FIRST_FORMAT..=FORMAT) => {}
        Some(format) if format > FORMAT => return Err(Problem::Newer { format }),
        _ => return Err(Problem::NotAnAssignment),
    }
    if is_too_large(text) {
        return Err(Problem::TooLarge);
    }
    toml::from_str(text).map_err(|error| {
        let (line, message) = toml_fault(text, &error);
        Problem::Toml { line, message }
    })
}

fn terms(file: &File) -> Result<Terms, Problem> {
    fn one_of<T: Copy>(
        key: &'static str,
        text: &str,
        all: &[T],
        word: fn(T) -> &'static str,
    ) -> Result<T, Problem> {
        let found = all.iter().copied().find(|&it| word(it) == text);
        found.ok_or_else(|| Problem::Setting { key, value: quoted(text) })
    }
    let points = |number: f64| {
        Points::new(number)
            .map_err(|_| Problem::Setting { key: "points", value: quoted(&number.to_string()) })
    };
    let per_page = if file.format == FIRST_FORMAT { Some(1) } else { file.per_page };
    if per_page.is_some_and(|count| !Terms::PER_PAGE.contains(&count)) {
        return Err(Problem::Changed);
    }
    let language = file.language.as_deref().unwrap_or(Language::ENGLISH.tag());
    Ok(Terms {
        title: file.title.clone(),
        points: file.points.map(points).transpose()?,
        scoring: one_of("scoring", &file.scoring, &Scoring::ALL, Scoring::word)?,
        wording: one_of("wording", &file.wording, &Wording::ALL, Wording::word)?,
        language: one_of("language", language, &Vec::from_iter(Language::all()), Language::tag)?,
        paper: one_of("paper", &file.paper, &Paper::ALL, Paper::word)?,
        instructions: file.instructions.clone(),
        per_page,
    })
}

fn holder(copy: &stored::Copy) -> Option<Holder> {
    let holder = Holder {
        name_parts: copy.name.clone(),
        id: copy.id.clone().unwrap_or_default(),
        id_prefix: copy.id_prefix.clone().unwrap_or_default(),
        other_ids: copy.other_ids.clone(),
        group: copy.group.clone().unwrap_or_default(),
    };
    Some(holder).filter(|holder| !holder.label().is_empty())
}

/// Also tells each copy which of the task's derived puzzles it has.
fn task(file: &File, index: usize, shape: Shape, copies: &mut [Handout]) -> Option<Task> {
    let (each, mut frames) = (file.copies[0].puzzles.len(), Frames::new(shape));
    let master = |stored: &stored::Puzzle| {
        let is_named = |level: &Level| stored.difficulty.as_deref() == Some(level.word());
        let level = Level::ALL.into_iter().find(is_named);
        Some(Master { derived: derived(stored, shape, &mut frames)?, level })
    };
    let masters = file.masters.chunks(each).map(|tier| &tier[index]);
    let masters = masters.map(master).collect::<Option<Vec<_>>>()?;

    let mut copies = Vec::from_iter(copies.iter_mut().zip(&file.copies));
    copies.sort_by_key(|(copy, _)| copy.tier);
    let (mut derived_puzzles, mut numbers) = (Vec::new(), HashMap::new());
    for (copy, stored) in copies {
        let (stored, master) = (&stored.puzzles[index], &masters[copy.tier].derived);
        let number = *numbers.entry((copy.tier, stored)).or_insert(derived_puzzles.len());
        if number == derived_puzzles.len() {
            let derived = derived(stored, shape, &mut frames);
            derived_puzzles
                .push(derived.filter(|it| it.solution.is_some() == master.solution.is_some())?);
        }
        copy.derived_puzzles.push(number);
    }
    Some(Task { masters, derived_puzzles })
}

fn derived(stored: &stored::Puzzle, shape: Shape, frames: &mut Frames) -> Option<DerivedPuzzle> {
    let rules = stored.rules.iter().map(|rule| Statement::read(rule, shape));
    let puzzle = frames.puzzle(rules.collect::<Option<_>>()?, &grid(&stored.givens, shape)?)?;
    let solution = match &stored.solution {
        Some(line) => Some(grid(line, shape).filter(Grid::is_full)?),
        None => None,
    };
    let order = |text: &Option<String>| match text {
        Some(text) => text.split(' ').map(|it| it.parse::<usize>().ok()?.checked_sub(1)).collect(),
        None => Some(Vec::from_iter(0..shape.side())),
    };
    let (rows, columns, numbers) =
        (order(&stored.rows)?, order(&stored.columns)?, order(&stored.numbers)?);
    let symmetry =
        Symmetry { rows, columns, numbers, is_transposed: stored.transposed == Some(true) };
    symmetry.is_for(shape).then_some(DerivedPuzzle { puzzle, solution, symmetry })
}

fn grid(line: &str, shape: Shape) -> Option<Grid> {
    let number = |cell: &str| match cell {
        "." => Some(BLANK),
        _ => cell.parse().ok().filter(|&number| usize::from(number) <= shape.side()),
    };
    let cells = line.split(if shape.side() > 9 { " " } else { "" }).filter(|cell| !cell.is_empty());
    Grid::new(shape, &cells.map(number).collect::<Option<Vec<u8>>>()?)
}
