//! A homework as the text of its file.

use super::stored::{self, FORMAT, File};
use crate::grade::model::{Holder, Homework, Master, Points};
use crate::sudoku::{DerivedPuzzle, Grid};
use crate::text::joined;

const HEADING: &str = "\
# A sudoku-check assignment: pass it to `grade --assignment`. It holds the solutions, so keep it
# from the class. You may edit names, ids, the title, points, scoring, wording and language, but
# no puzzle.

";

pub(crate) fn write(homework: &Homework) -> String {
    let (terms, shape) = (&homework.terms, homework.shape());
    let tiers = homework.tasks[0].masters.len();
    let masters_of = |tier: usize| homework.tasks.iter().map(move |task| &task.masters[tier]);
    let mut file = File {
        format: FORMAT,
        id: homework.id.clone(),
        checksum: String::new(),
        size: format!("{}x{}", shape.box_rows(), shape.box_columns()),
        title: terms.title.clone(),
        points: terms.points.map(Points::as_f64),
        scoring: terms.scoring.word().to_owned(),
        wording: terms.wording.word().to_owned(),
        language: Some(terms.language.to_string()),
        paper: terms.paper.word().to_owned(),
        instructions: terms.instructions.clone(),
        per_page: terms.per_page,
        roster: homework.roster_system.clone(),
        masters: (0..tiers).flat_map(masters_of).map(master).collect(),
        copies: (0..homework.copies.len()).map(|index| copy(homework, index)).collect(),
    };
    file.checksum = file.true_checksum();
    HEADING.to_owned() + &toml::to_string(&file).expect("it has only texts, numbers and lists")
}

fn master(Master { derived, level }: &Master) -> stored::Puzzle {
    stored::Puzzle { difficulty: level.map(|it| it.word().to_owned()), ..puzzle(derived) }
}

fn copy(homework: &Homework, index: usize) -> stored::Copy {
    let Holder { name_parts, id, id_prefix, other_ids, group } =
        homework.copies[index].holder.clone().unwrap_or_default();
    let filled = |text: String| Some(text).filter(|text| !text.is_empty());
    let order = |order: &[usize]| Some(joined(order.iter().map(|it| it + 1), " "));
    let moved = |derived: &DerivedPuzzle| stored::Puzzle {
        rows: order(&derived.symmetry.rows),
        columns: order(&derived.symmetry.columns),
        numbers: order(&derived.symmetry.numbers),
        transposed: Some(derived.symmetry.is_transposed),
        ..puzzle(derived)
    };
    let puzzles =
        (0..homework.tasks.len()).map(|task| moved(homework.derived(index, task))).collect();
    stored::Copy {
        name: name_parts,
        id: filled(id),
        id_prefix: filled(id_prefix),
        other_ids,
        group: filled(group),
        spare: homework.is_spare(index).then_some(true),
        tier: homework.has_several_tiers().then(|| homework.copies[index].tier + 1),
        puzzles,
    }
}

fn puzzle(derived: &DerivedPuzzle) -> stored::Puzzle {
    stored::Puzzle {
        givens: derived.puzzle.givens().as_line(),
        solution: derived.solution.as_ref().map(Grid::as_line),
        rules: derived.puzzle.statements().iter().map(ToString::to_string).collect(),
        ..stored::Puzzle::default()
    }
}
