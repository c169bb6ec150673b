//! What is kept of a homework's marks, for the home screen and the register.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::assignment::homework_in;
use super::host::Host;
use super::lists::holders;
use super::marking::Marked;
use super::overview::outcome;
use super::pupils::Names;
use super::trouble::{Trouble, Why};
use super::work::{ListInput, Marking, PupilResult, Pupils, Results, Role, StoredFile, Summary};
use crate::grade::model::{Holders, LevelColumn};
use crate::grade::{Class, Points, Student};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summarised {
    pub(super) summary: Summary,
    /// To be kept in place of a marking of an older format.
    pub(super) upgraded: Option<Marking>,
}

impl Summarised {
    pub(super) fn of(
        marking: &Marking,
        marked: Result<&Marked, Trouble>,
        host: &dyn Host,
    ) -> Summarised {
        let has_a_question = marked.as_ref().is_err_and(|it| !matches!(*it.0, Why::NoAnswers));
        let (marked, has_pupils) = (marked.ok(), marking.pupils.is_some());
        let class = marked.map(|it| &it.grades.class);
        let listed = (!has_pupils).then(|| listed(marking, class, host)).flatten();
        Summarised {
            summary: Summary {
                pupils: listed.map(|it| Pupils::of(it, host.language())),
                has_a_question,
                results: class.map(|it| results(it, marking.pupils.as_ref())),
            },
            upgraded: marked.filter(|it| it.work != *marking).map(|it| it.work.clone()),
        }
    }
}

/// Those on its own list, or else in its assignment.
fn listed(marking: &Marking, class: Option<&Class>, host: &dyn Host) -> Option<Holders> {
    let Some((_, roster)) = marking.having(Role::Roster).next() else {
        let homework = homework_in(marking.having(Role::Assignment).next()?.1, host).ok()?;
        let copies = homework.copies.iter().enumerate();
        let level = |copy| homework.level(copy, 0).filter(|_| homework.has_several_tiers());
        let (all, levels) =
            copies.filter_map(|(at, it)| Some((it.holder.clone()?, level(at)))).unzip();
        let system = homework.roster_system.clone();
        return homework.is_by_name().then_some(Holders { all, levels, system });
    };
    // The work may have shown which columns have the names.
    let taken = class.and_then(|it| it.lists.last()).filter(|_| roster.name_columns.is_empty());
    let found =
        taken.iter().flat_map(|it| it.name_columns.iter().map(|&at| it.columns[at].0.clone()));
    let list = ListInput {
        roster: Some(StoredFile { path: roster.name.clone(), ..roster.files.first()?.clone() }),
        name_columns: roster.name_columns.iter().cloned().chain(found).collect(),
        ..ListInput::default()
    };
    let read = |levels| Some(holders(&list, &levels, host).ok()??.ok()?.0);
    [LevelColumn::Any, LevelColumn::None].into_iter().find_map(read)
}

/// `pupils` is the class as it was when the homework was set.
fn results(class: &Class, pupils: Option<&Pupils>) -> Results {
    // A stranger to the list has a name, but a page or a numbered copy is another pupil's each week.
    let is_somebody =
        |it: &&Student| it.roster_row.is_some() || it.id.is_some() && !it.handle.has_no_name;
    let result = |student: &Student| {
        let listed = student.roster_row.and_then(|row| class.listed.get(&row));
        let ids = listed.map(|it| it.ids().cloned().collect());
        let homework = class.assignment.homework.as_ref();
        let mark = student.mark().map(Points::as_f64);
        PupilResult {
            pupil: None,
            name: student.name.clone(),
            ids: ids.unwrap_or_else(|| Vec::from_iter(student.id.clone())),
            outcome: outcome(student),
            mark,
            in_gradebook: student.kept_mark.as_ref().map(|(mark, _)| mark.clone()),
            is_late: student.is_late == Some(true),
            needs_a_look: !student.reviews.is_empty(),
            level: homework.zip(student.copies.first()).and_then(|(it, &copy)| it.level(copy, 0)),
        }
    };
    let mut all = Vec::from_iter(class.students.iter().filter(is_somebody).map(result));
    if let Some(pupils) = pupils {
        let mut found = HashMap::new();
        pupils.find_results(&all, [Names::Present, Names::Former], &mut found);
        for (row, pupil) in found {
            all[row].pupil = Some(pupils.all[pupil].key.clone());
        }
    }
    Results {
        full_marks: class.assignment.points.as_f64(),
        side: class.assignment.shape().side(),
        pupils: all,
        unnamed: class.students.iter().filter(|it| !is_somebody(it)).count(),
        waiting: class.students.iter().filter(|it| !it.reviews.is_empty()).count(),
    }
}
