//! Reports on a graded class.

pub(crate) mod feedback;
mod page;
mod table;
mod text;

use std::io::{self, Write};

use super::{Format, Style};
use crate::grade::{Class, Points};
use crate::sudoku::Status;

pub(crate) fn write(class: &Class, style: Style, out: &mut dyn Write) -> io::Result<()> {
    match style.format {
        Format::Text => {
            out.write_all((text::table(class, style.has_color) + &text::summary(class)).as_bytes())
        }
        Format::Summary => out.write_all(text::summary(class).as_bytes()),
        Format::Csv => out.write_all(&table::csv(class, style)),
        Format::Jsonl => out.write_all(&table::jsonl(class)),
        Format::Html => page::write(class, out),
    }
}

/// The class in a few numbers.
struct Figures {
    /// Ascending.
    scores: Vec<Points>,
    late: usize,
    needing_a_look: usize,
}

impl Figures {
    fn of(class: &Class) -> Figures {
        let students = class.students.iter();
        let mut scores = Vec::from_iter(students.clone().filter_map(|student| student.score));
        scores.sort_unstable();
        Figures {
            scores,
            late: students.clone().filter(|student| student.is_late == Some(true)).count(),
            needing_a_look: students.filter(|student| !student.review.is_empty()).count(),
        }
    }

    fn mean(&self) -> Option<Points> {
        Points::mean(&self.scores)
    }

    fn median(&self) -> Option<Points> {
        let count = self.scores.len();
        Points::mean(self.scores.get(count.checked_sub(1)? / 2..=count / 2)?)
    }

    fn late_notice(&self) -> Option<String> {
        (self.late > 0).then(|| format!("{} late; no penalty was applied", self.late))
    }
}

/// `None` counts those who are missing.
fn count_with(class: &Class, status: Option<Status>) -> usize {
    class.students.iter().filter(|student| student.status == status).count()
}
