//! What the teacher should hear of homework that has been set.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::dealing::teams;
use crate::grade::model::{Homework, Terms};
use crate::sudoku::OutOfReach;
use crate::sudoku::logic::Level;

#[derive(Debug, PartialEq)]
pub(crate) enum Remark {
    GroupsShare,
    /// The members of each of these groups have different levels, and so different puzzles.
    SplitGroups(Vec<String>),
    /// So many students are listed at a level that the size does not have.
    MadeEasier {
        students: usize,
        reach: OutOfReach,
    },
    /// More were asked for.
    OneToAPage {
        side: usize,
    },
    /// `level` is there if the class has several. `teams` are students, unless it `has_groups`.
    FewVersions {
        task: usize,
        level: Option<Level>,
        versions: usize,
        teams: usize,
        has_groups: bool,
    },
}

/// With `is_same`, sharing is no news.
pub(crate) fn remarks(homework: &Homework, is_same: bool) -> Vec<Remark> {
    let (mut tiers, mut tiers_of_groups) = (BTreeMap::new(), BTreeMap::new());
    for (number, copy) in homework.copies.iter().enumerate() {
        tiers.entry(copy.tier).or_insert_with(Vec::new).push(number);
        if let Some(group) = copy.group() {
            tiers_of_groups.entry(group).or_insert_with(BTreeSet::new).insert(copy.tier);
        }
    }
    tiers_of_groups.retain(|_, tiers| tiers.len() > 1);
    let split = Vec::from_iter(tiers_of_groups.into_keys().map(str::to_owned));

    let mut remarks = Vec::new();
    for numbers in tiers.values().filter(|_| !is_same) {
        let copies = numbers.iter().map(|&copy| &homework.copies[copy]);
        let teams = teams(copies.clone()).into_iter().max().map_or(0, |last| last + 1);
        let has_groups = teams < numbers.len();
        if has_groups && !remarks.contains(&Remark::GroupsShare) {
            remarks.insert(0, Remark::GroupsShare);
        }
        for task in 0..homework.tasks.len() {
            let versions =
                HashSet::<_>::from_iter(copies.clone().map(|it| it.derived_puzzles[task])).len();
            let level = homework.level(numbers[0], task).filter(|_| tiers.len() > 1);
            let remark = Remark::FewVersions { task, level, versions, teams, has_groups };
            remarks.extend((versions < teams).then_some(remark));
        }
    }
    remarks.extend((!split.is_empty()).then_some(Remark::SplitGroups(split)));
    if homework.terms.per_page > Some(Terms::most_per_page(homework.shape())) {
        remarks.push(Remark::OneToAPage { side: homework.shape().side() });
    }
    remarks
}
