//! Who is in the class, and which of them each sender is.

use std::collections::HashMap;

use super::lines::union;
use super::{Candidate, Formats, Lines, Match, doubts, matching};
use crate::grade::model::{Holder, Homework, Identity, Owner, Review, Seat, Submission};
use crate::text::is_number;

pub(crate) struct Roll {
    source: Source,
    /// The LMS that sent the download, if one did.
    download: Option<Candidate>,
    has_free_names: bool,
    lines: Lines,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Of the LMS that sent the download.
    OwnExport,
    /// Of that LMS too, but from before the work was set.
    EarlierExport,
    OtherList,
}

impl Roll {
    pub(super) fn new(lines: Lines, source: Source, formats: &Formats) -> Roll {
        let download = formats.candidates.iter().copied().find(|it| it.sent_the_download);
        Roll { source, download, has_free_names: formats.has_free_names, lines }
    }

    /// Those whom the homework was set for. A row is a copy.
    pub(crate) fn of_homework(homework: &Homework, formats: &Formats) -> Roll {
        let holders = homework.copies.iter().filter_map(|copy| copy.holder.as_ref());
        let is_own =
            |it: &Candidate| it.sent_the_download && it.system == homework.roster_system.as_deref();
        let source = if formats.candidates.iter().any(is_own) {
            Source::EarlierExport
        } else {
            Source::OtherList
        };
        Roll::new(Lines::of_holders(holders), source, formats)
    }

    pub(super) fn holders(&self) -> Vec<Holder> {
        self.lines.all.iter().map(|line| line.holder()).collect()
    }

    /// For each of its rows, the one row of another list that is the same student and nobody else.
    pub(crate) fn rows_in(&self, other: &Roll) -> HashMap<usize, usize> {
        let mut claims = HashMap::<usize, Vec<_>>::new();
        for line in &self.lines.all {
            let by_id = union(line.all_ids.iter().map(|id| other.lines.with_id(id)));
            let by_name = other.lines.with_name(&line.name);
            let by_both = Vec::from_iter(by_id.iter().copied().filter(|it| by_name.contains(it)));
            // From the weakest: two lists may number their students differently.
            let best =
                [by_id, by_name, by_both].into_iter().enumerate().rfind(|(_, it)| !it.is_empty());
            if let Some((strength, lines)) = best
                && let [same] = lines[..]
            {
                claims.entry(other.lines.all[same].row).or_default().push((strength, line.row));
            }
        }
        let winner = |(same, mut claims): (usize, Vec<(usize, usize)>)| {
            claims.sort_unstable();
            let (strength, row) = claims.pop()?;
            claims.last().is_none_or(|next| next.0 < strength).then_some((row, same))
        };
        claims.into_iter().filter_map(winner).collect()
    }

    /// A seat for each submission or member of its group, and one for each who sent nothing. The
    /// flag says that most submissions are from groups whose other members are unknown.
    pub(crate) fn identify(&self, submissions: Vec<Submission>) -> (Vec<Seat>, bool) {
        let (mut matched, mut senders, mut groups) = (Vec::new(), 0, 0);
        for mut submission in submissions {
            let Owner::Sender(sender) = &submission.owner else {
                matched.push((submission, Match::default()));
                continue;
            };
            let found = self.find(sender);
            if let (Some(lms), &[line]) = (self.download, &found.lines[..]) {
                senders += 1;
                groups += usize::from(lms.format.is_group(sender, line, &self.lines));
            }
            submission.reviews.extend(doubts::of_match(sender, &found, &self.lines));
            matched.push((submission, found));
        }
        let has_groups = 2 * groups > senders;
        if has_groups && self.source != Source::OtherList {
            let is_kept = |review: &Review| !matches!(review, Review::NameDiffers { .. });
            matched.iter_mut().for_each(|(submission, _)| submission.reviews.retain(is_kept));
        }
        let mut seats = matching::seats(matched, &self.lines);
        doubts::of_missing(&mut seats, &self.lines);
        (seats, has_groups)
    }

    pub(crate) fn knows(&self, sender: &Identity) -> bool {
        !sender.name.is_empty() && !self.find(sender).lines.is_empty()
    }

    fn find(&self, sender: &Identity) -> Match {
        match self.download {
            Some(lms) if self.source == Source::OwnExport => lms.format.find(sender, &self.lines),
            // Moodle numbers its participants anew for each assignment.
            Some(lms) if self.source == Source::EarlierExport => lms
                .format
                .find(sender, &self.lines)
                .or_else(|| Match::by_name(self.lines.with_name(&sender.name))),
            Some(lms) => lms.format.find_elsewhere(sender, &self.lines),
            None if self.has_free_names => {
                self.lines.find(sender).or_else(|| self.lines.find_within(&sender.name))
            }
            None => self.lines.find(sender),
        }
    }

    /// The rows of those with this id, address or name. A number may have lost its leading zeros.
    pub(crate) fn rows_called(&self, text: &str) -> Vec<usize> {
        let is_whole = !is_number(text) || text.starts_with('0');
        let by_id =
            if is_whole { self.lines.with_id(text) } else { self.lines.with_id_loosely(text) };
        let lines = union([by_id, self.lines.with_name(text)]);
        lines.into_iter().map(|line| self.lines.all[line].row).collect()
    }

    /// Every id and address in a row.
    pub(crate) fn ids_in(&self, row: usize) -> &[String] {
        let line = self.lines.all.binary_search_by_key(&row, |line| line.row);
        line.map_or(&[], |line| &self.lines.all[line].all_ids)
    }
}
