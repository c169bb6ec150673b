//! From masters to a copy for each student.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use crate::grade::model::{Handout, Holder, Holders, Homework, Task, Terms};
use crate::read::digest_of;
use crate::sudoku::logic::Map;
use crate::sudoku::{Grid, Guise};

/// Whom the copies are for. There is at least one.
pub(crate) enum Takers {
    Named(Holders),
    Numbered(usize),
}

impl Takers {
    pub(crate) fn count(&self) -> usize {
        match self {
            Takers::Named(holders) => holders.all.len(),
            Takers::Numbered(count) => *count,
        }
    }
}

/// The masters are of one shape. With `is_same`, everyone gets them as they are.
pub(crate) fn deal(
    masters: Vec<Guise>,
    takers: Takers,
    terms: Terms,
    is_same: bool,
    rng: &mut Rng,
) -> Homework {
    let (holders, roster_system) = match takers {
        Takers::Named(Holders { all, system }) => (all.into_iter().map(Some).collect(), system),
        Takers::Numbered(count) => (vec![None; count], None),
    };
    let teams = teams(&holders);
    // No grid should answer two puzzles. Where a 4x4 has too few, it must not for one student.
    let mut dealt = HashSet::<Grid>::new();
    let mut solutions = vec![HashSet::<Grid>::new(); teams.iter().max().map_or(0, |last| last + 1)];
    let task = |master: Guise| {
        let (teams, mut guises) = (solutions.len(), Vec::new());
        if !is_same {
            guises = master.others(teams, rng, |_, solution| !dealt.contains(solution));
        }
        if !is_same && guises.len() < teams && !dealt.is_empty() {
            guises =
                master.others(teams, rng, |team, solution| !solutions[team].contains(solution));
        }
        dealt.extend(guises.iter().filter_map(|it| it.solution.clone()));
        if guises.is_empty() {
            guises.push(master.clone());
        }
        for (own, guise) in solutions.iter_mut().zip(&guises) {
            own.extend(guise.solution.clone());
        }
        let level = master
            .solution
            .as_ref()
            .map(|_| Map::new(&master.puzzle).level(master.puzzle.givens()));
        Task { master, level, guises }
    };
    let tasks = Vec::from_iter(masters.into_iter().map(task));
    // Those who must share a puzzle are as far apart on the list as can be.
    let handout = |(holder, team)| Handout {
        holder,
        guises: tasks.iter().map(|it| team % it.guises.len()).collect(),
    };
    let copies = Vec::from_iter(holders.into_iter().zip(teams).map(handout));
    Homework {
        id: new_id(&terms, &tasks, &copies, rng),
        terms,
        tasks,
        copies,
        roster_system,
        lookup: Default::default(),
    }
}

/// A number for each, which only the members of a group share: they hand in one answer.
pub(crate) fn teams<'a>(holders: impl IntoIterator<Item = &'a Option<Holder>>) -> Vec<usize> {
    let (mut of_group, mut count) = (HashMap::new(), 0);
    let team = |holder: &'a Option<Holder>| {
        let group = holder.as_ref().map(|it| &it.group).filter(|group| !group.is_empty());
        let team = group.map_or(count, |group| *of_group.entry(group).or_insert(count));
        count += usize::from(team == count);
        team
    };
    holders.into_iter().map(team).collect()
}

/// One seed may serve two classes, or two weeks.
fn new_id(terms: &Terms, tasks: &[Task], copies: &[Handout], rng: &mut Rng) -> String {
    let names = copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    let givens = tasks.iter().map(|task| task.master.puzzle.givens().as_line());
    let all = String::from_iter(names.chain(givens).chain([terms.title.clone()]));
    format!("{:010X}", (digest_of(all.as_bytes()) ^ rng.u64(..)) >> 24)
}
