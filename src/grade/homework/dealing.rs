//! From masters to a copy for each student.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use crate::grade::model::{Handout, Holder, Holders, Homework, Master, Task, Terms, occurrences};
use crate::messages::{Language, say};
use crate::read::digest_of;
use crate::sudoku::logic::{Level, Map};
use crate::sudoku::{DerivedPuzzle, Grid};

/// Whom the copies are for. There is at least one.
pub(crate) enum Takers {
    Named { holders: Holders, spares: usize },
    Numbered(usize),
}

/// Some copies, and the master of each of their puzzles.
pub(crate) struct Tier {
    pub masters: Vec<DerivedPuzzle>,
    /// In ascending order. There is at least one.
    pub copies: Vec<usize>,
}

impl Takers {
    pub(crate) fn count(&self) -> usize {
        match self {
            Takers::Named { holders, spares } => holders.all.len().saturating_add(*spares),
            Takers::Numbered(count) => *count,
        }
    }

    /// What the class list asks for.
    pub(crate) fn level(&self, copy: usize) -> Option<Level> {
        match self {
            Takers::Named { holders, .. } => *holders.levels.get(copy)?,
            Takers::Numbered(_) => None,
        }
    }
}

/// Each copy is in one tier, and all tiers have as many masters, of one shape. With `is_same`,
/// everyone gets their masters as they are.
pub(crate) fn deal(
    tiers: Vec<Tier>,
    takers: Takers,
    terms: Terms,
    is_same: bool,
    rng: &mut Rng,
) -> Homework {
    let count = takers.count();
    let Holders { mut all, system, .. } = match takers {
        Takers::Named { holders, .. } => holders,
        Takers::Numbered(_) => Holders::default(),
    };
    tell_namesakes_apart(&mut all, terms.language);
    let holders = all.into_iter().map(Some).chain(std::iter::repeat(None)).take(count);
    let mut copies = Vec::from_iter(holders.map(|holder| Handout {
        holder,
        tier: 0,
        derived_puzzles: Vec::new(),
    }));
    let empty = |_| Task { masters: Vec::new(), derived_puzzles: Vec::new() };
    let mut tasks = Vec::from_iter(tiers[0].masters.iter().map(empty));

    let mut dealt = HashSet::new();
    for (number, tier) in tiers.into_iter().enumerate() {
        let teams = teams(tier.copies.iter().map(|&copy| &copies[copy]));
        let mut own = vec![HashSet::new(); teams.iter().max().map_or(0, |last| last + 1)];
        for (task, master) in tasks.iter_mut().zip(tier.masters) {
            let mut derived_puzzles = Vec::new();
            if !is_same {
                derived_puzzles =
                    derived_puzzles_of(&master, &dealt, &task.derived_puzzles, &own, rng);
            }
            dealt.extend(derived_puzzles.iter().filter_map(|it| it.solution.clone()));
            if derived_puzzles.is_empty() {
                derived_puzzles.push(master.clone());
            }
            for (own, derived) in own.iter_mut().zip(&derived_puzzles) {
                own.extend(derived.solution.clone());
            }
            // Those who must share a puzzle are as far apart on the list as can be.
            for (&copy, team) in tier.copies.iter().zip(&teams) {
                copies[copy].tier = number;
                copies[copy]
                    .derived_puzzles
                    .push(task.derived_puzzles.len() + team % derived_puzzles.len());
            }
            let level = || Map::new(&master.puzzle).level(master.puzzle.givens());
            task.masters
                .push(Master { level: master.solution.is_some().then(level), derived: master });
            task.derived_puzzles.append(&mut derived_puzzles);
        }
    }
    Homework {
        id: new_id(&terms, &tasks, &copies, rng),
        terms,
        tasks,
        copies,
        roster_system: system,
        lookup: Default::default(),
    }
}

/// One for each team, which has its `own` solutions so far. No grid should answer two puzzles.
/// Where a 4x4 has too few, it should not within a task, and it must not for one student.
fn derived_puzzles_of(
    master: &DerivedPuzzle,
    dealt: &HashSet<Grid>,
    of_other_tiers: &[DerivedPuzzle],
    own: &[HashSet<Grid>],
    rng: &mut Rng,
) -> Vec<DerivedPuzzle> {
    let teams = own.len();
    let mut derived_puzzles = master.others(teams, rng, |_, solution| !dealt.contains(solution));
    if derived_puzzles.len() < teams && !of_other_tiers.is_empty() {
        let taken = HashSet::<_>::from_iter(of_other_tiers.iter().flat_map(|it| &it.solution));
        derived_puzzles =
            master.others(teams, rng, |team, it| !own[team].contains(it) && !taken.contains(it));
    }
    if derived_puzzles.len() < teams && !dealt.is_empty() {
        derived_puzzles = master.others(teams, rng, |team, solution| !own[team].contains(solution));
    }
    derived_puzzles
}

/// Those who have nothing else to tell them apart get their sheet's number as an id.
pub(crate) fn tell_namesakes_apart(holders: &mut [Holder], language: Language) {
    let counts = occurrences(holders.iter().map(Holder::namesake_key));
    for (holder, number) in holders.iter_mut().zip(1_usize..) {
        if holder.ids().next().is_none() && counts[&holder.namesake_key()] > 1 {
            holder.id = say!(namesake_id { number }).text(language);
        }
    }
}

/// A number for each copy of one tier. Only the members of a group share one, since they hand in
/// one answer.
pub(super) fn teams<'a>(copies: impl IntoIterator<Item = &'a Handout>) -> Vec<usize> {
    let (mut of_group, mut count) = (HashMap::new(), 0);
    let team = |copy: &'a Handout| {
        let team = copy.group().map_or(count, |group| *of_group.entry(group).or_insert(count));
        count += usize::from(team == count);
        team
    };
    copies.into_iter().map(team).collect()
}

/// One seed may serve two classes, or two weeks.
fn new_id(terms: &Terms, tasks: &[Task], copies: &[Handout], rng: &mut Rng) -> String {
    let names = copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    let masters = tasks.iter().flat_map(|task| &task.masters);
    let givens = masters.map(|master| master.derived.puzzle.givens().as_line());
    let all = String::from_iter(names.chain(givens).chain([terms.title.clone()]));
    format!("{:010X}", (digest_of(all.as_bytes()) ^ rng.u64(..)) >> 24)
}
