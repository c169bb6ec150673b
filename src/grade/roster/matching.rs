//! Joining submissions to roster lines. Where that takes a choice, the teacher makes it.

use super::Roster;
use crate::grade::lms::{Lms, Sender};
use crate::grade::student::Student;

/// The roster lines that a sender may be.
#[derive(Debug, Default)]
pub(in crate::grade) struct Match {
    lines: Vec<usize>,
    evidence: Evidence,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    #[default]
    Name,
    /// The sender is all of the lines, not one of them.
    Group,
    Id,
}

impl Match {
    pub(in crate::grade) fn by_id(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Id }
    }

    pub(in crate::grade) fn by_name(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Name }
    }

    pub(in crate::grade) fn group(lines: Vec<usize>) -> Match {
        Match { lines, evidence: Evidence::Group }
    }
}

/// The strongest evidence for one line, and how many submissions have it.
type Claims = Option<(Evidence, usize)>;

impl Roster {
    /// Gives students their roster lines and names, and adds a row for each who sent nothing.
    pub(in crate::grade) fn join(
        &self,
        marked: Vec<Student>,
        download: Option<&dyn Lms>,
    ) -> Vec<Student> {
        let matches = Vec::from_iter(marked.iter().map(|student| self.match_of(student, download)));
        let mut claims: Vec<Claims> = vec![None; self.lines.len()];
        for found in &matches {
            for &line in &found.lines {
                claims[line] = match claims[line] {
                    Some((best, count)) if best == found.evidence => Some((best, count + 1)),
                    earlier => earlier.max(Some((found.evidence, 1))),
                };
            }
        }

        let mut class = Vec::new();
        let mut has_row = vec![false; self.lines.len()];
        for (mut student, found) in marked.into_iter().zip(matches) {
            let is_undisputed = |line: &usize| claims[*line] == Some((found.evidence, 1));
            let own_lines = Vec::from_iter(found.lines.iter().copied().filter(is_undisputed));
            let is_group = found.evidence == Evidence::Group;
            if !own_lines.is_empty() && (is_group || found.lines.len() == 1) {
                for line in own_lines {
                    has_row[line] = true;
                    class.push(self.as_line(student.clone(), line, is_group));
                }
                continue;
            }
            student.review.extend(match found.lines.len() {
                _ if student.id.is_empty() => None,
                0 => Some("matches no roster line".to_owned()),
                1 => Some("another submission matches the same roster line".to_owned()),
                count => Some(format!("matches {count} roster lines")),
            });
            // With as many submissions as lines, none of these students is missing.
            for &line in &found.lines {
                has_row[line] |= claims[line].is_some_and(|(_, count)| count >= found.lines.len());
            }
            class.push(student);
        }

        for line in (0..self.lines.len()).filter(|&line| !has_row[line]) {
            let mut student = self.as_line(Student::default(), line, true);
            if claims[line].is_some() {
                student.review.push("a submission with this name may be theirs".to_owned());
                student.roster_line = None;
            }
            class.push(student);
        }
        class
    }

    fn match_of(&self, student: &Student, download: Option<&dyn Lms>) -> Match {
        let sender =
            Sender { id: student.id.clone(), name: student.name.clone(), ..Sender::default() };
        match download {
            _ if sender.id.is_empty() => Match::default(),
            Some(lms) if self.lms.is_some_and(|own| own.title() == lms.title()) => {
                lms.find(&sender, self)
            }
            Some(lms) => lms.find_elsewhere(&sender, self),
            None => self.find(&sender),
        }
    }

    fn as_line(&self, mut student: Student, index: usize, takes_id: bool) -> Student {
        let line = &self.lines[index];
        if takes_id {
            student.id.clone_from(&line.id);
        }
        if !line.name.is_empty() || student.name.is_empty() {
            student.name.clone_from(if line.name.is_empty() { &line.id } else { &line.name });
        }
        Student { roster_line: Some(index), ..student }
    }
}
