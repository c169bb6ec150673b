//! What a worksheet's QR code says. It is stored data, on paper, and has no name in it.

use super::Homework;

const START: &str = "SUDOKU-CHECK:";
const FORMAT: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    /// Both count from 0.
    Own {
        copy: usize,
        task: usize,
    },
    OfOtherHomework,
}

impl Code {
    pub(crate) fn text(homework: &Homework, copy: usize, task: usize) -> String {
        format!("{START}{FORMAT}:{}:{}:{}", homework.id, copy + 1, task + 1)
    }

    /// The copy and the task.
    pub(crate) fn own(self) -> Option<(usize, usize)> {
        match self {
            Code::Own { copy, task } => Some((copy, task)),
            Code::OfOtherHomework => None,
        }
    }

    /// The part of a worksheet's code that all pages of one copy share, for any homework.
    pub(crate) fn copy_in(text: &str) -> Option<&str> {
        Some(text.strip_prefix(START)?.rsplit_once(':')?.0)
    }

    /// The id of the homework that a worksheet's code is of.
    #[cfg(feature = "app")]
    pub(crate) fn homework_in(text: &str) -> Option<&str> {
        text.strip_prefix(START)?.strip_prefix(FORMAT)?.strip_prefix(':')?.split(':').next()
    }

    /// `None` is a code that is no worksheet's.
    pub(crate) fn read(text: &str, homework: &Homework) -> Option<Code> {
        let index =
            |text: &str, count| text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < count);
        let own = match Vec::from_iter(text.strip_prefix(START)?.split(':'))[..] {
            [FORMAT, id, copy, task] if id == homework.id => {
                index(copy, homework.copies.len()).zip(index(task, homework.tasks.len()))
            }
            _ => None,
        };
        Some(own.map_or(Code::OfOtherHomework, |(copy, task)| Code::Own { copy, task }))
    }
}
