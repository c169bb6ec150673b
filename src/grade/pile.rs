//! A pile of scans or photos, whose names say nothing: each page goes to whom it was printed for.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::mark::printed_for;
use super::model::{
    Assignment, Code, Homework, Identity, Owner, Review, Seat, Sent, Submission, occurrences,
};
use super::roster::Roll;

/// Pages of this many copies are a pile, whatever it is called.
const FEWEST_COPIES_IN_A_PILE: usize = 3;
/// A longer number in a file's name may be a student's id, and a shorter one counts the scans.
const MOST_DIGITS_IN_A_COUNT: usize = 3;

/// All that was read from one photo, or one page of a PDF.
struct Page {
    sent: Vec<Sent>,
    /// Its copy and task.
    printed_for: Option<(usize, usize)>,
}

/// The pages that were taken from their files, by copy and then by task.
#[derive(Default)]
pub(super) struct Pile(BTreeMap<usize, BTreeMap<usize, Vec<Vec<Sent>>>>);

/// With nothing else to tell by, a download that is one PDF has a student on each page.
fn page_by_page(submissions: &mut Vec<Submission>, puzzles: usize, roll: Option<&Roll>) {
    let [only] = &submissions[..] else { return };
    let is_named = match (&only.owner, roll) {
        (Owner::Sender(sender), Some(roll)) => roll.knows(&without_counts(sender)),
        _ => false,
    };
    let is_a_page = |it: &Sent| it.item.page().is_some() && it.item.path == only.items[0].item.path;
    let may_be_one_students = only.items.chunk_by(is_same_page).count() <= puzzles;
    if is_named || may_be_one_students || !only.items.iter().all(is_a_page) {
        return;
    }
    let student = |page: &[Sent]| {
        let name = page[0].item.label();
        // A roster would take the page's number for an id.
        let owner =
            if roll.is_some() { Owner::Nobody } else { Owner::Sender(Identity::new(&name, &name)) };
        Submission::new(owner, apart(page.to_vec(), roll.is_none().then_some(&name)))
    };
    *submissions = only.items.chunk_by(is_same_page).map(student).collect();
}

impl Pile {
    /// Leaves alone a student who is named by their own file or folder.
    pub(super) fn take(
        submissions: &mut Vec<Submission>,
        assignment: &Assignment,
        roll: Option<&Roll>,
    ) -> Pile {
        let Some(homework) = &assignment.homework else {
            page_by_page(submissions, assignment.puzzles.len(), roll);
            return Pile::default();
        };
        let all = Vec::from_iter(submissions.iter().map(|it| pages(&it.items, homework)));
        let copies_in = |pages: &[Page]| {
            BTreeSet::from_iter(pages.iter().filter_map(|it| Some(it.printed_for?.0)))
        };
        let senders = occurrences(all.iter().flat_map(|pages| copies_in(pages)));

        let mut pile = Pile::default();
        for (submission, pages) in std::mem::take(submissions).into_iter().zip(all) {
            let copies = copies_in(&pages);
            let is_named = match (&submission.owner, roll) {
                (Owner::Nobody, _) => false,
                (Owner::Sender(sender), Some(roll)) => roll.knows(&without_counts(sender)),
                // With numbered copies and no roster, a file's name is all that tells who it is.
                (Owner::Sender(_), None) => {
                    let is_whole = pages.iter().filter(|it| it.printed_for.is_some()).count()
                        >= homework.tasks.len();
                    copies.len() == 1 && (is_whole || copies.iter().all(|it| senders[it] == 1))
                }
            };
            match copies.is_empty() || is_named && copies.len() < FEWEST_COPIES_IN_A_PILE {
                true => submissions.push(submission),
                false => pile.sort(submission, pages, submissions),
            }
        }
        if pile.0.is_empty() && roll.is_some() {
            page_by_page(submissions, assignment.puzzles.len(), roll);
        }
        pile
    }

    fn sort(
        &mut self,
        Submission { owner, .. }: Submission,
        pages: Vec<Page>,
        left: &mut Vec<Submission>,
    ) {
        let mut not_paper = Vec::new();
        for Page { sent, printed_for } in pages {
            match printed_for {
                Some((copy, task)) => {
                    self.0.entry(copy).or_default().entry(task).or_default().push(sent)
                }
                None if sent[0].item.sight.is_some() => {
                    left.push(Submission::new(Owner::Nobody, apart(sent, None)))
                }
                None => not_paper.extend(sent),
            }
        }
        if not_paper.iter().any(|it| it.item.is_worth_a_row()) {
            left.push(Submission::new(owner, not_paper));
        }
    }

    pub(super) fn hand_out(self, seats: &mut Vec<Seat>, homework: &Homework, has_roster: bool) {
        let holders = Vec::from_iter(homework.holders());
        let places = HashMap::<_, _>::from_iter(
            seats.iter().enumerate().filter_map(|(place, it)| Some((it.copy?, place))),
        );
        for (copy, tasks) in self.0 {
            let name = match holders[copy] {
                Some((holder, Some(id))) => format!("{} {id}", holder.label()),
                Some((holder, None)) => holder.label(),
                None => format!("copy {:01$}", copy + 1, homework.copies.len().to_string().len()),
            };
            let place = places.get(&copy).copied().unwrap_or_else(|| {
                let reviews = Vec::from_iter(has_roster.then_some(Review::NotOnRoster));
                seats.push(Seat {
                    name: name.clone(),
                    id: Some(name.clone()),
                    copy: Some(copy),
                    reviews,
                    ..Seat::default()
                });
                seats.len() - 1
            });
            let seat = &mut seats[place];
            for pages in tasks.into_values() {
                if pages.len() > 1 {
                    let labels = pages.iter().take(Review::MOST_NAMES).map(|it| it[0].item.label());
                    seat.reviews.push(Review::SecondPage { pages: labels.collect() });
                }
                seat.sent.extend(apart(pages.concat(), Some(&name)));
            }
            seat.is_stand_in = false;
        }
    }
}

fn is_same_page(a: &Sent, b: &Sent) -> bool {
    a.item.is_beside(&b.item)
}

/// A page with the grids of several copies, as a key has, is nobody's unless they have codes.
fn pages(sent: &[Sent], homework: &Homework) -> Vec<Page> {
    let page = |sent: &[Sent]| {
        let on_paper = sent.iter().filter(|it| it.item.sight.is_some());
        let mut codes = on_paper.map(|it| printed_for(&it.item, homework));
        let printed_for = match codes.next().flatten() {
            Some(code @ Code::Own { copy, task })
                if codes.all(|it| it.is_none_or(|it| it == code)) =>
            {
                Some((copy, task))
            }
            _ => None,
        };
        Page { sent: sent.to_vec(), printed_for }
    };
    sent.chunk_by(|a, b| is_same_page(a, b) && a.item.code() == b.item.code()).map(page).collect()
}

/// As if it had come by itself, with its feedback under this name.
fn apart(sent: Vec<Sent>, name: Option<&str>) -> Vec<Sent> {
    let feedback_path = Vec::from_iter(name.map(|it| format!("{it}.txt")));
    sent.into_iter()
        .map(|it| Sent { feedback_path: feedback_path.clone(), ..Sent::loose(it.item) })
        .collect()
}

fn without_counts(sender: &Identity) -> Identity {
    const SEPARATORS: [char; 5] = [' ', '_', '-', '(', ')'];
    let is_count = |word: &str| {
        word.len() <= MOST_DIGITS_IN_A_COUNT && word.bytes().all(|it| it.is_ascii_digit())
    };
    let strip = |text: &str| {
        let words = text.split_inclusive(SEPARATORS);
        String::from_iter(words.filter(|word| !is_count(word.trim_end_matches(SEPARATORS))))
    };
    Identity::new(&strip(&sender.id), &strip(&sender.name))
}
