//! From masters to a copy for each student.

use fastrand::Rng;

use crate::grade::model::{Handout, Holder, Homework, Task, Terms};
use crate::read::digest_of;
use crate::sudoku::Guise;
use crate::sudoku::logic::Map;

/// Whom the copies are for. There is at least one.
pub(crate) enum Takers {
    Named(Vec<Holder>),
    Numbered(usize),
}

impl Takers {
    pub(crate) fn count(&self) -> usize {
        match self {
            Takers::Named(holders) => holders.len(),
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
    let count = takers.count();
    let task = |master: Guise| Task {
        level: master
            .solution
            .as_ref()
            .map(|_| Map::new(&master.puzzle).level(master.puzzle.givens())),
        guises: if is_same { vec![master.clone()] } else { master.others(count, rng) },
        master,
    };
    let tasks = Vec::from_iter(masters.into_iter().map(task));
    let holders = match takers {
        Takers::Named(holders) => holders.into_iter().map(Some).collect(),
        Takers::Numbered(count) => vec![None; count],
    };
    // Those who must share a puzzle are as far apart on the list as can be.
    let handout = |(copy, holder)| Handout {
        holder,
        guises: tasks.iter().map(|it| copy % it.guises.len()).collect(),
    };
    let copies = Vec::from_iter(holders.into_iter().enumerate().map(handout));
    Homework { id: new_id(&terms, &tasks, &copies, rng), terms, tasks, copies }
}

/// One seed may serve two classes, or two weeks.
fn new_id(terms: &Terms, tasks: &[Task], copies: &[Handout], rng: &mut Rng) -> String {
    let names = copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    let givens = tasks.iter().map(|task| task.master.puzzle.givens().as_line());
    let all = String::from_iter(names.chain(givens).chain([terms.title.clone()]));
    format!("{:010X}", (digest_of(all.as_bytes()) ^ rng.u64(..)) >> 24)
}
