//! The whole class's unclear cells, grouped by what was read, so that a group is settled at a glance.

use std::collections::{BTreeMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::marking::Marked;
use crate::grade::Student;
use crate::text::printable;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UnclearCells {
    side: usize,
    groups: Vec<UnclearGroup>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct UnclearGroup {
    /// What they seem to hold, with 0 for a blank. There is none for what is crossed out or corrected.
    number: Option<u8>,
    cells: Vec<UnclearCell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct UnclearCell {
    place: CellPlace,
    name: String,
    png_in_base64: String,
}

#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct CellPlace {
    /// The key of their row.
    pub student: String,
    pub puzzle: usize,
    /// In reading order.
    pub index: usize,
}

/// What the teacher says that each cell holds.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct SettledCells(pub(super) Vec<(CellPlace, u8)>);

pub(super) fn has_unclear_cells(student: &Student) -> bool {
    student.parts.iter().any(|part| part.unsure().is_some())
}

impl UnclearCells {
    pub(super) fn of(marked: &Marked) -> UnclearCells {
        let class = &marked.grades.class;
        let (shape, mut groups) = (class.assignment.shape(), BTreeMap::<_, Vec<_>>::new());
        // The members of a group have one page between them.
        let mut pages = HashSet::new();
        for (student, key) in class.students.iter().zip(&marked.keys) {
            for (puzzle, part) in student.parts.iter().enumerate() {
                let Some(unsure) = part.unsure() else { continue };
                if part.source.as_ref().is_some_and(|it| !pages.insert((&it.label, puzzle))) {
                    continue;
                }
                for doubtful in &unsure.doubtful_cells {
                    let index = shape.index_of(doubtful.cell);
                    groups.entry(doubtful.group()).or_default().push(UnclearCell {
                        place: CellPlace { student: key.clone(), puzzle, index },
                        name: printable(&student.name).into_owned(),
                        png_in_base64: BASE64_STANDARD.encode(&doubtful.png),
                    });
                }
            }
        }
        let group = |((_, number), cells)| UnclearGroup { number, cells };
        UnclearCells { side: shape.side(), groups: groups.into_iter().map(group).collect() }
    }
}
