//! Marking a class. Every call is given the whole work, so a new marker can take over from one that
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
use super::trouble::Trouble;
use super::unclear::{CellPlace, SettledCells, UnclearCells};
use super::upgrade::upgraded;
use super::work::ClassWork;
use crate::messages::Language;

#[derive(Default)]
pub struct ClassMarker {
    read_cache: ReadCache,
    marked: Option<Marked>,
    /// What that was marked from, if it was of an older format.
    before_upgrade: Option<ClassWork>,
}

impl ClassMarker {
    pub fn marks(&mut self, work: &ClassWork, host: &dyn Host) -> Marks {
        match self.marked(work, host) {
            Ok(marked) => Marks::Marked(Box::new(Overview::of(marked, work))),
            Err(trouble) => Marks::Asking(Question::about(&trouble, work, host.language())),
        }
    }

    pub fn case(
        &mut self,
        work: &ClassWork,
        student: &str,
        host: &dyn Host,
    ) -> Result<Case, Trouble> {
        let marked = self.marked(work, host)?;
        Ok(Case::of(marked.student(student)?, marked))
    }

    pub fn original(
        &mut self,
        work: &ClassWork,
        student: &str,
        file: &str,
        host: &dyn Host,
    ) -> Result<Original, Trouble> {
        let marked = self.marked(work, host)?;
        original(marked, marked.student(student)?, file, host)
    }

    pub fn unclear(&mut self, work: &ClassWork, host: &dyn Host) -> Result<UnclearCells, Trouble> {
        Ok(UnclearCells::of(self.marked(work, host)?))
    }

    pub fn decide(
        &mut self,
        work: &ClassWork,
        student: &str,
        action: Action,
        host: &dyn Host,
    ) -> Result<ClassWork, Trouble> {
        self.decide_all(work, [(student, action)], host)
    }

    pub fn settle(
        &mut self,
        work: &ClassWork,
        cells: &SettledCells,
        host: &dyn Host,
    ) -> Result<ClassWork, Trouble> {
        let actions = cells.0.iter().map(|&(CellPlace { ref student, puzzle, index }, number)| {
            (student.as_str(), Action::Cells { puzzle, cells: vec![(index, number)] })
        });
        self.decide_all(work, actions, host)
    }

    /// If a decision could not be applied, all are refused and none is kept.
    fn decide_all<'a>(
        &mut self,
        work: &ClassWork,
        actions: impl IntoIterator<Item = (&'a str, Action)>,
        host: &dyn Host,
    ) -> Result<ClassWork, Trouble> {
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
        work: &ClassWork,
        file: ClassFile,
        language: Language,
        host: &dyn Host,
    ) -> Result<Vec<u8>, Trouble> {
        class_file(self.marked_in(language, work, host)?, file, host)
    }

    fn marked(&mut self, work: &ClassWork, host: &dyn Host) -> Result<&Marked, Trouble> {
        self.marked_in(host.language(), work, host)
    }

    fn marked_in(
        &mut self,
        language: Language,
        work: &ClassWork,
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
