//! Readings that follow each other in one file.

use super::{Reading, Repeats};

/// They may still be text in here. Only the judge looks.
pub(crate) struct Readings<'a>(Form<'a>);

enum Form<'a> {
    Listed(Vec<Reading>),
    Repeats(Repeats<'a>),
}

impl<'a> Readings<'a> {
    pub(crate) fn len(&self) -> usize {
        match &self.0 {
            Form::Listed(readings) => readings.len(),
            Form::Repeats(repeats) => repeats.len(),
        }
    }

    pub(crate) fn for_each(self, mut take: impl FnMut(&Reading)) {
        match self.0 {
            Form::Listed(readings) => readings.iter().for_each(take),
            Form::Repeats(repeats) => (0..repeats.len()).for_each(|at| take(&repeats.reading(at))),
        }
    }

    pub(crate) fn into_list(self) -> Vec<Reading> {
        match self.0 {
            Form::Listed(readings) => readings,
            Form::Repeats(repeats) => {
                Vec::from_iter((0..repeats.len()).map(|it| repeats.reading(it)))
            }
        }
    }

    pub(crate) fn as_repeats(&self) -> Option<Repeats<'a>> {
        match self.0 {
            Form::Listed(_) => None,
            Form::Repeats(repeats) => Some(repeats),
        }
    }
}

impl From<Vec<Reading>> for Readings<'_> {
    fn from(readings: Vec<Reading>) -> Self {
        Readings(Form::Listed(readings))
    }
}

impl<'a> From<Repeats<'a>> for Readings<'a> {
    fn from(repeats: Repeats<'a>) -> Self {
        Readings(Form::Repeats(repeats))
    }
}
