//! Marking one homework. Every call is given all of it, so a new marker can take over from one that
//! crashed. A marker only remembers what it need not do again.

use super::case::Case;
use super::decide::{Action, decided};
use super::hand_back::{ClassFile, class_file};
use super::host::Host;
use super::marking::{Marked, mark};
use super::original::{Original, original};
use super::overview::{Marks, Overview};
use super::question::Question;
use super::read_cache::ReadCache;
use super::routing::{self, Added, CodedHomeworks};
use super::sorting::Arrivals;
use super::summary::Summarised;
use super::trouble::Trouble;
use super::unclear::{CellPlace, SettledCells, UnclearCells};
use super::upgrade::upgraded;
use super::work::Marking;
use crate::messages::Language;

#[derive(Default)]
pub struct ClassMarker {
    read_cache: ReadCache,
    marked: Option<Marked>,
    /// What that was marked from, if it was of an older format.
    before_upgrade: Option<Marking>,
}

impl ClassMarker {
    /// The id of the homework that these files are for, if their codes say.
    pub fn homework_of(
        &mut self,
        arrivals: Arrivals,
        known: &CodedHomeworks,
        host: &dyn Host,
    ) -> Result<Option<String>, Trouble> {
        routing::homework_of(arrivals, known, &mut self.read_cache, host)
    }

    pub fn add(
        &mut self,
        work: Marking,
        arrivals: Arrivals,
        known: &CodedHomeworks,
        host: &dyn Host,
    ) -> Result<Added, Trouble> {
        routing::add(work, arrivals, known, &mut self.read_cache, host)
    }

    pub fn summary(&mut self, work: &Marking, host: &dyn Host) -> Summarised {
        Summarised::of(work, self.marked(work, host), host)
    }

    pub fn marks(&mut self, work: &Marking, host: &dyn Host) -> Marks {
        match self.marked(work, host) {
            Ok(marked) => Marks::Marked(Box::new(Overview::of(marked))),
            Err(trouble) => Marks::Asking(Question::about(&trouble, work, host.language())),
        }
    }

    pub fn case(
        &mut self,
        work: &Marking,
        student: &str,
        host: &dyn Host,
    ) -> Result<Case, Trouble> {
        let marked = self.marked(work, host)?;
        Ok(Case::of(marked.student(student)?, marked))
    }

    pub fn original(
        &mut self,
        work: &Marking,
        student: &str,
        file: &str,
        host: &dyn Host,
    ) -> Result<Original, Trouble> {
        let marked = self.marked(work, host)?;
        original(marked, marked.student(student)?, file, host)
    }

    pub fn unclear(&mut self, work: &Marking, host: &dyn Host) -> Result<UnclearCells, Trouble> {
        Ok(UnclearCells::of(self.marked(work, host)?))
    }

    pub fn decide(
        &mut self,
        work: &Marking,
        student: &str,
        action: Action,
        host: &dyn Host,
    ) -> Result<Marking, Trouble> {
        self.decide_all(work, [(student, action)], host)
    }

    pub fn settle(
        &mut self,
        work: &Marking,
        cells: &SettledCells,
        host: &dyn Host,
    ) -> Result<Marking, Trouble> {
        let actions = cells.0.iter().map(|&(CellPlace { ref student, puzzle, index }, number)| {
            (student.as_str(), Action::Cells { puzzle, cells: vec![(index, number)] })
        });
        self.decide_all(work, actions, host)
    }

    /// If a decision could not be applied, all are refused and none is kept.
    fn decide_all<'a>(
        &mut self,
        work: &Marking,
        actions: impl IntoIterator<Item = (&'a str, Action)>,
        host: &dyn Host,
    ) -> Result<Marking, Trouble> {
        let (work, new) = decided(self.marked(work, host)?, actions)?;
        let mut marked = mark(&work, &mut self.read_cache, host)?;
        let first_new = work.decisions.len() - new;
        if let Some(at) = marked.set_aside.iter().position(|&(index, _)| index >= first_new) {
            return Err(marked.set_aside.swap_remove(at).1);
        }
        (self.marked, self.before_upgrade) = (Some(marked), None);
        Ok(work)
    }

    pub fn file(
        &mut self,
        work: &Marking,
        file: ClassFile,
        language: Language,
        host: &dyn Host,
    ) -> Result<Vec<u8>, Trouble> {
        class_file(self.marked_in(language, work, host)?, file, host)
    }

    fn marked(&mut self, work: &Marking, host: &dyn Host) -> Result<&Marked, Trouble> {
        self.marked_in(host.language(), work, host)
    }

    fn marked_in(
        &mut self,
        language: Language,
        work: &Marking,
        host: &dyn Host,
    ) -> Result<&Marked, Trouble> {
        let is_of_it =
            |marked: &Marked| marked.work == *work || self.before_upgrade.as_ref() == Some(work);
        let mut marked = match self.marked.take().filter(is_of_it) {
            Some(marked) => marked,
            None => {
                let marked = mark(work, &mut self.read_cache, host)?;
                let upgraded = upgraded(&marked);
                self.before_upgrade = upgraded.is_some().then(|| work.clone());
                upgraded.map_or(Ok(marked), |work| mark(&work, &mut self.read_cache, host))?
            }
        };
        marked.set_language(language);
        Ok(self.marked.insert(marked))
    }
}
