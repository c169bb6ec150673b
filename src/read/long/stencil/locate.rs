//! One repeat becomes a pattern: a byte is a cell if changing it changes that cell.

use memchr::memmem;

use super::pattern::{Answer, BLANK_MARKS, Pattern, Places};
use super::probe::Prober;
use super::slot::{CLASSES, Look, Slot, is_in_class};
use crate::read::Reading;
use crate::sudoku::Grid;

pub(super) fn pattern_of(sample: &[u8], prober: &mut Prober) -> Option<Pattern> {
    let (once, lines) = prober.read(sample)?;
    let grids = grids_of(&once.readings)?;
    let all = places_of(sample, &grids, prober)?;
    let (count, first) = (once.readings.len(), &once.readings[0]);
    let (places, others) = all.split_at(count);
    let givens = first.givens.as_ref().map(|_| others[0]);
    let solution = first.solution.as_ref().map(|_| others[others.len() - 1]);
    let among_answers = places.iter().position(|places| Some(*places) == solution);
    let answer = |(reading, &places): (&Reading, &Places)| {
        Some(Answer { line: reading.line?.checked_sub(1)?, places })
    };
    let mut pattern = Pattern {
        sample: sample.to_vec(),
        lines,
        answers: once.readings.iter().zip(places).map(answer).collect::<Option<_>>()?,
        givens,
        solution: solution.filter(|_| among_answers.is_none()),
        solution_index: solution.map(|_| among_answers.unwrap_or(all.len() - 1)),
        blank: all.iter().flatten().map(|&at| sample[at]).find(|it| BLANK_MARKS.contains(it)),
        slots: Vec::new(),
        id: None,
        several_answers: once.several_answers.iter().map(|line| line.saturating_sub(1)).collect(),
        passed_over: once.passed_over,
    };
    pattern.fit(sample).ok()?;
    if let Some(id) = &once.readings[0].id {
        pattern = with_id(&pattern, id.as_bytes(), prober)?;
    }
    prober.takes_any_cells(&pattern).then_some(pattern)
}

/// The answers and then any givens and solution, if the readings are plain 9x9s.
fn grids_of(readings: &[Reading]) -> Option<Vec<&Grid>> {
    let Reading { givens, solution, .. } = readings.first()?;
    let is_plain = |reading: &Reading| {
        reading.givens == *givens
            && reading.solution == *solution
            && reading.note == Default::default()
    };
    let answers = readings.iter().map(|it| it.grid.as_ref().ok().filter(|_| is_plain(it)));
    let grids = answers.chain(givens.iter().map(Some)).chain(solution.as_deref().map(Some));
    grids.map(|grid| grid.filter(|grid| grid.as_classic().is_some())).collect()
}

fn places_of(sample: &[u8], grids: &[&Grid], prober: &mut Prober) -> Option<Vec<Places>> {
    let values = |grids: &[&Grid]| Vec::from_iter(grids.iter().flat_map(|it| it.values()).copied());
    let before = values(grids);
    let (mut places, mut changed) = (vec![None; before.len()], sample.to_vec());
    for (at, byte) in sample.iter().enumerate() {
        if !byte.is_ascii_digit() && !BLANK_MARKS.contains(byte) {
            continue;
        }
        changed[at] = if *byte == b'1' { b'2' } else { b'1' };
        let after = prober.read(&changed).and_then(|it| Some(values(&grids_of(&it.0.readings)?)));
        // A solution may be an answer too, so that one byte is a cell of both.
        let after = after.filter(|after| after.len() == before.len()).unwrap_or_default();
        let cells = Vec::from_iter((0..after.len()).filter(|&cell| before[cell] != after[cell]));
        let is_one_cell =
            |&cell: &usize| cell % 81 == cells[0] % 81 && after[cell] == changed[at] - b'0';
        if cells.iter().all(is_one_cell) {
            cells.iter().for_each(|&cell| places[cell] = Some(at));
        }
        changed[at] = *byte;
    }
    let places = places.into_iter().collect::<Option<Vec<usize>>>()?;
    Some(places.as_chunks().0.to_vec())
}

/// Tries each place where the id's text stands by itself.
fn with_id(pattern: &Pattern, id: &[u8], prober: &mut Prober) -> Option<Pattern> {
    let (sample, cells) = (&pattern.sample, pattern.cells());
    let class = CLASSES.into_iter().find(|&class| id.iter().all(|&it| is_in_class(it, class)))?;
    let stands_alone = |&start: &usize| {
        Look::of(&sample[start..], class).length == id.len()
            && cells.get(start..=start + id.len()).is_some_and(|it| it.iter().all(Option::is_none))
    };
    memmem::find_iter(sample, id).filter(stands_alone).find_map(|start| {
        let mut slot = Slot::new(start..start + id.len(), class);
        slot.allow_word(id);
        let pattern = Pattern { slots: vec![slot], id: Some(start), ..pattern.clone() };
        prober
            .takes_fillings(&pattern, 0, [b"1".to_vec(), b"2".to_vec()].into_iter())
            .then_some(pattern)
    })
}
