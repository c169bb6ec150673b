//! Who is in the class, and which of them each sender is.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::joining::{self, Matched};
use super::{Candidate, Formats};
use crate::grade::model::{ClassRow, Holder, Homework, Identity, Owner, Review, Sent, Submission};
use crate::grade::people::{Basis, Clue, Doubt, MOST_DIGITS_IN_A_COUNT, People, Person, Who};
use crate::text::{is_number, split_extension};

pub(crate) struct Roll {
    source: Source,
    /// The LMS that sent the download, if one did.
    download: Option<Candidate>,
    has_free_names: bool,
    pub(super) people: People,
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
    pub(super) fn new(people: People, source: Source, formats: &Formats) -> Roll {
        let download = formats.candidates.iter().copied().find(|it| it.sent_the_download);
        Roll { source, download, has_free_names: formats.has_free_names, people }
    }

    /// Those whom the homework was set for. A row is a copy.
    pub(crate) fn of_homework(homework: &Homework, formats: &Formats) -> Roll {
        let copies = homework.copies.iter().enumerate();
        let holders = copies.filter_map(|(row, it)| Some((row, it.holder.as_ref()?)));
        Roll::of_holders(holders, homework.roster_system.as_deref(), formats)
    }

    /// Each comes with their row. `system` is the layout whose own export they are from.
    pub(crate) fn of_holders<'a>(
        holders: impl IntoIterator<Item = (usize, &'a Holder)>,
        system: Option<&str>,
        formats: &Formats,
    ) -> Roll {
        let people = holders.into_iter().map(|(row, it)| Person::of_holder(row, it));
        let is_own = |it: &Candidate| it.sent_the_download && it.system == system;
        let source = if formats.candidates.iter().any(is_own) {
            Source::EarlierExport
        } else {
            Source::OtherList
        };
        Roll::new(people.collect(), source, formats)
    }

    pub(crate) fn person_in(&self, row: usize) -> Option<&Person> {
        let place = self.people.all.binary_search_by_key(&row, |person| person.row).ok()?;
        Some(&self.people.all[place])
    }

    /// For each of its rows, the one row of another list that is the same student and nobody else.
    pub(crate) fn rows_in(&self, other: &Roll) -> HashMap<usize, usize> {
        let matches = self.people.matches_in(&other.people);
        matches.into_iter().map(|(row, (same, _))| (row, same)).collect()
    }

    pub(crate) fn holders(&self) -> HashMap<usize, Holder> {
        self.people.all.iter().map(|person| (person.row, person.holder())).collect()
    }

    /// Looks at the own names of what no sender accounts for: a late file beside an LMS's, or the
    /// files in a folder that is no student's.
    pub(crate) fn place_loose_files(&self, submissions: Vec<Submission>) -> Vec<Submission> {
        let paths = submissions.iter().flat_map(|it| &it.items).map(|sent| &*sent.item.path);
        let around_all = shared_folders(paths);
        let mut placed = Vec::new();
        for submission in submissions {
            // One student's name in a stranger's folder may only show that they were copied from.
            let (start, fewest) = match &submission.owner {
                Owner::Nobody => (Some(around_all), 1),
                owner if self.has_free_names && self.find(owner) == Who::Nobody => (None, 2),
                _ => {
                    placed.push(submission);
                    continue;
                }
            };
            let mut by_stem = BTreeMap::<_, Vec<Sent>>::new();
            for sent in &submission.items {
                let found = self.first_name_in(sent, start.unwrap_or(sent.stem_length));
                by_stem.entry(found).or_default().push(sent.clone());
            }
            if by_stem.keys().flatten().count() < fewest {
                placed.push(submission);
                continue;
            }
            for (found, mut sent) in by_stem {
                let Some((stem, name)) = found else {
                    sent.retain(|sent| sent.item.is_worth_a_row());
                    let files = sent.chunk_by(|a, b| a.item.path == b.item.path);
                    placed.extend(
                        files.map(|file| Submission::stray(file.iter().map(|it| &it.item))),
                    );
                    continue;
                };
                sent.iter_mut().for_each(|it| {
                    *it = Sent { stem_length: stem.len(), ..Sent::loose(it.item.clone()) }
                });
                placed.push(Submission::new(Owner::FileName(name.to_owned()), sent));
            }
        }
        join_by_stem(placed)
    }

    /// The path up to the outermost name in it that is somebody's, and that name.
    fn first_name_in<'a>(&self, sent: &'a Sent, start: usize) -> Option<(&'a str, &'a str)> {
        let (path, mut end) = (&sent.item.path, start);
        let mut names = path[start..].split('/').filter(|_| sent.item.row.is_none());
        names.find_map(|name| {
            let stem = &path[..end + name.len()];
            end += name.len() + 1;
            let name = if stem.len() == path.len() { split_extension(name).0 } else { name };
            let who = self.people.resolve([Clue::FileName(&without_counts(name))]);
            (who != Who::Nobody).then_some((stem, name))
        })
    }

    /// A class row for each submission or member of its group, and one for each who sent nothing. The
    /// flag says that most submissions are from groups whose other members are unknown.
    pub(crate) fn identify(&self, submissions: Vec<Submission>) -> (Vec<ClassRow>, bool) {
        let all =
            submissions.into_iter().map(|it| Matched { who: self.find(&it.owner), submission: it });
        let mut matched = Vec::from_iter(all);
        let is_group = |it: &Matched| match (self.download, &it.submission.owner, &it.who) {
            (Some(lms), Owner::Sender(sender), &Who::This { person, .. }) => {
                Some(lms.format.is_group(sender, person, &self.people))
            }
            _ => None,
        };
        let senders = Vec::from_iter(matched.iter().filter_map(is_group));
        let has_groups = 2 * senders.iter().filter(|&&is_group| is_group).count() > senders.len();
        for Matched { submission, who } in &mut matched {
            submission.items.iter_mut().for_each(|sent| self.doubt_if_signed_by_another(sent, who));
            let sent_as = submission.owner.name().to_owned();
            let doubt = match who {
                // A group's file has the id of one member.
                Who::This { doubt: Some(Doubt::NameDiffers), .. }
                    if has_groups && self.source != Source::OtherList =>
                {
                    continue;
                }
                Who::This { doubt: Some(Doubt::NameDiffers), .. } => {
                    Review::NameDiffers { sent_as }
                }
                Who::This { doubt: Some(Doubt::PartOfAName), .. } => {
                    Review::PartOfAName { sent_as }
                }
                _ => continue,
            };
            let doubt = Rc::new(doubt);
            submission.items.iter_mut().for_each(|sent| sent.doubt = Some(doubt.clone()));
        }
        let mut class_rows = joining::class_rows(matched, &self.people);
        self.doubt_the_missing(&mut class_rows);
        (class_rows, has_groups)
    }

    /// A friend may have answered a form at this student's keyboard.
    fn doubt_if_signed_by_another(&self, sent: &mut Sent, sender: &Who) {
        let is_anothers = |name: &&String| {
            let named = self.people.resolve([Clue::Name(name)]);
            let is_the_sender = named.people().iter().any(|it| sender.people().contains(it));
            matches!(sender, Who::This { .. }) && named != Who::Nobody && !is_the_sender
        };
        if let Some(name) = sent.item.names.iter().flat_map(|it| &it.own).find(is_anothers).cloned()
        {
            sent.doubt = Some(Rc::new(Review::NamesAClassmate { name }));
        }
    }

    /// The rows of those whom the name on a scan may mean. A scanner's count is no id.
    pub(crate) fn rows_named_by(&self, owner: &Owner) -> Vec<usize> {
        let who = match owner {
            Owner::Sender(sender) if self.has_free_names => {
                self.people.resolve([Clue::FileName(&without_counts(&sender.name))])
            }
            _ => self.find(owner),
        };
        who.people().iter().map(|&person| self.people.all[person].row).collect()
    }

    fn find(&self, owner: &Owner) -> Who {
        let sender: &Identity = match owner {
            Owner::Sender(sender) => sender,
            // A late file joins whatever else they have sent.
            Owner::FileName(name) => match self.people.resolve([Clue::FileName(name)]) {
                Who::This { person, doubt, .. } => {
                    return Who::This { person, doubt, basis: Basis::PartOfAName };
                }
                other => return other,
            },
            Owner::Page(_) | Owner::Nobody => return Who::Nobody,
        };
        self.people.resolve(match self.download {
            Some(lms) if self.source == Source::OtherList => {
                lms.format.clues_elsewhere(sender, &self.people)
            }
            Some(lms) => {
                // Moodle numbers its participants anew for each assignment.
                let by_name =
                    (self.source == Source::EarlierExport).then_some(Clue::Name(&sender.name));
                lms.format.clues(sender).into_iter().chain(by_name).collect()
            }
            None if self.has_free_names => vec![Clue::FileName(&sender.name)],
            None => vec![Clue::of_sender(sender, &self.people)],
        })
    }

    /// A missing student's folder or file may have been dragged into another's, and their response
    /// sent under another's address or by their partner.
    fn doubt_the_missing(&self, class_rows: &mut [ClassRow]) {
        if class_rows.iter().all(|class_row| !class_row.sent.is_empty()) {
            return;
        }
        let mut inner_names = HashSet::new();
        for (class_row, sent) in class_rows
            .iter()
            .flat_map(|class_row| class_row.sent.iter().map(move |it| (class_row, it)))
        {
            let names = sent.item.path[sent.stem_length..].split('/');
            let names = names.flat_map(|name| [name, split_extension(name).0]);
            inner_names.extend(names.map(|name| (name, class_row.roster_row.is_none())));
            // An LMS puts the sender's name and numbers before that of the file.
            let own = split_extension(sent.item.own_name()).0;
            inner_names.extend(own.match_indices('_').map(|(at, _)| (&own[at + 1..], false)));
            let in_a_response =
                sent.item.names.iter().flat_map(|it| it.own.iter().chain(&it.cells));
            inner_names.extend(in_a_response.map(|name| (name.as_str(), false)));
        }
        let mut rows = HashSet::new();
        for (name, is_a_strangers) in inner_names {
            let clue = if is_a_strangers {
                Clue::FileName(&without_counts(name))
            } else {
                Clue::Name(name)
            };
            let who = self.people.resolve([clue]);
            rows.extend(who.people().iter().map(|&person| self.people.all[person].row));
        }
        for class_row in class_rows
            .iter_mut()
            .filter(|class_row| class_row.sent.is_empty() && class_row.reviews.is_empty())
        {
            if class_row.roster_row.is_some_and(|row| rows.contains(&row)) {
                class_row.reviews.push(Review::MayHaveSubmitted);
            }
        }
    }
}

/// How long the folders are that all paths start with. Their names say nothing of one file.
fn shared_folders<'a>(mut paths: impl Iterator<Item = &'a str>) -> usize {
    let first = paths.next().unwrap_or_default();
    let alike = |path: &str| first.bytes().zip(path.bytes()).take_while(|(a, b)| a == b).count();
    let shared = paths.map(alike).min().unwrap_or(first.len());
    first.as_bytes()[..shared].iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1)
}

/// The files of one late folder come as a stray each.
fn join_by_stem(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut joined = Vec::<Submission>::new();
    for next in submissions {
        match joined.last_mut() {
            Some(last)
                if matches!(
                    (&last.owner, &next.owner),
                    (Owner::FileName(_), Owner::FileName(_))
                ) && last.items[0].stem() == next.items[0].stem() =>
            {
                last.items.extend(next.items);
            }
            _ => joined.push(next),
        }
    }
    joined
}

fn without_counts(name: &str) -> String {
    const SEPARATORS: [char; 5] = [' ', '_', '-', '(', ')'];
    let is_count = |word: &str| word.len() <= MOST_DIGITS_IN_A_COUNT && is_number(word);
    name.split_inclusive(SEPARATORS)
        .filter(|word| !is_count(word.trim_end_matches(SEPARATORS)))
        .collect()
}
