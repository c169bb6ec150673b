//! A pile of scans or photos, whose names say nothing: each page goes to whom it was printed for,
//! or else keeps a row of its own. Each file is judged on its own evidence.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::mark::{each_printed_for, printed_for};
use super::model::{
    Assignment, ClassRow, Code, Found, Homework, Owner, Review, Sent, Submission, occurrences,
};
use super::roster::Roll;

/// Photos of this many copies are a pile, whatever their folder is called.
const FEWEST_COPIES_IN_A_PILE: usize = 3;

/// All that was read from one photo or one page of a PDF, or the part of it that is for one puzzle.
struct Page {
    sent: Vec<Sent>,
    /// Its copy and task.
    printed_for: Option<(usize, usize)>,
}

/// A student who has handed in a pile under their own name.
struct Bearer {
    name: String,
    roster_rows: Vec<usize>,
}

type PageAndBearer = (Page, Option<Rc<Bearer>>);

/// The pages that were taken from their files, by copy.
#[derive(Default)]
pub(super) struct Pile(BTreeMap<usize, Vec<PageAndBearer>>);

impl Pile {
    /// Leaves alone a student who is named by their own file or folder, unless its codes say that
    /// it has the pages of others.
    pub(super) fn take(
        submissions: &mut Vec<Submission>,
        assignment: &Assignment,
        roll: Option<&Roll>,
        has_free_names: bool,
    ) -> Pile {
        let has_paper = |it: &Submission| it.items.iter().any(|sent| sent.item.on_paper.is_some());
        let pages_of = |it| if has_paper(it) { pages(it, assignment) } else { Vec::new() };
        let all = Vec::from_iter(submissions.iter().map(pages_of));
        let senders = occurrences(all.iter().flat_map(|pages| copies_in(pages)));
        let has_homework = assignment.homework.is_some();

        let mut pile = Pile::default();
        for (mut submission, pages) in std::mem::take(submissions).into_iter().zip(all) {
            if pages.is_empty() {
                submissions.push(submission);
                continue;
            }
            let copies = copies_in(&pages);
            let roster_rows =
                roll.map(|it| it.rows_named_by(&submission.owner)).unwrap_or_default();
            let is_from_an_lms = !has_free_names && matches!(submission.owner, Owner::Sender(_));
            let is_known = is_from_an_lms || !roster_rows.is_empty();
            // With numbered copies and no roster, a file's name is all that tells who it is.
            let is_one_students = roll.is_none() && submission.owner != Owner::Nobody && {
                let printed = pages.iter().filter(|page| page.printed_for.is_some()).count();
                copies.len() == 1
                    && (printed >= assignment.puzzles.len()
                        || copies.iter().all(|it| senders[it] == 1))
            };
            let is_all_a_pile = !is_from_an_lms
                && !copies.is_empty()
                && (!is_known && !is_one_students || copies.len() >= FEWEST_COPIES_IN_A_PILE);
            let mut piles = HashSet::new();
            for file in pages.chunk_by(|a, b| a.sent[0].item.path == b.sent[0].item.path) {
                // With no list, a folder's name is taken for a student's.
                let is_unnamed = match roll {
                    Some(_) => !is_known,
                    None => {
                        !is_known
                            && !has_homework
                            && file[0].sent[0].stem() == file[0].sent[0].item.path
                    }
                };
                if has_codes_of_several(file) || is_unnamed && has_too_many_pages(file, assignment)
                {
                    piles.insert(file[0].sent[0].item.path.clone());
                }
            }
            if piles.is_empty() && !is_all_a_pile {
                submissions.push(submission);
                continue;
            }

            let name = submission.owner.name().to_owned();
            let bearer = is_known.then(|| Rc::new(Bearer { name, roster_rows }));
            submission.items.clear();
            for page in pages {
                let item = &page.sent[0].item;
                if !(is_all_a_pile && item.on_paper.is_some() || piles.contains(&item.path)) {
                    submission.items.extend(page.sent);
                } else if let Some((copy, _)) = page.printed_for {
                    pile.0.entry(copy).or_default().push((page, bearer.clone()));
                } else if roll.is_some() || has_homework {
                    submissions.push(Submission::new(Owner::Nobody, apart(page.sent, None)));
                } else {
                    let label = item.label();
                    let sent = apart(page.sent, Some(&label));
                    submissions.push(Submission::new(Owner::Page(label), sent));
                }
            }
            let has_more = submission.items.iter().any(|sent| sent.item.is_worth_a_row());
            if is_known && !has_more {
                submission.items.clear();
                submission.reviews.push(Review::MayHaveSubmitted);
            }
            if has_more || is_known && matches!(submission.owner, Owner::Sender(_)) {
                submissions.push(submission);
            }
        }
        pile
    }

    pub(super) fn hand_out(
        self,
        class_rows: &mut Vec<ClassRow>,
        homework: &Homework,
        has_roster: bool,
    ) {
        let holders = Vec::from_iter(homework.holders());
        let places = HashMap::<_, _>::from_iter(
            class_rows
                .iter()
                .enumerate()
                .filter_map(|(place, class_row)| Some((class_row.copy?, place))),
        );
        for (copy, mut pages) in self.0 {
            let number = homework.padded_number(copy);
            let name = match holders[copy] {
                Some((holder, Some(id))) => format!("{} {id}", holder.label()),
                Some((holder, None)) => holder.label(),
                None => format!("copy {number}"),
            };
            let stranger = if homework.is_spare(copy) {
                Review::UnclaimedSpare { copy: copy + 1 }
            } else {
                Review::NotOnRoster
            };
            let place = places.get(&copy).copied().unwrap_or_else(|| {
                class_rows.push(ClassRow {
                    name: name.clone(),
                    id: Some(name.clone()),
                    copy: Some(copy),
                    reviews: Vec::from_iter(has_roster.then_some(stranger)),
                    is_nameless: holders[copy].is_none(),
                    copy_number: holders[copy].is_none().then_some(number),
                    ..ClassRow::default()
                });
                class_rows.len() - 1
            });
            let class_row = &mut class_rows[place];
            pages.sort_by_key(|(page, _)| page.printed_for);
            for (Page { sent, printed_for }, bearer) in pages {
                let is_own = |it: &Rc<Bearer>| {
                    class_row.roster_row.is_some_and(|row| it.roster_rows == [row])
                };
                let (sent, doubt) = match bearer {
                    Some(bearer) if is_own(&bearer) => {
                        class_row.reviews.retain(|review| *review != Review::MayHaveSubmitted);
                        (sent, None)
                    }
                    _ => {
                        let page = sent[0].item.label();
                        let doubt = bearer
                            .map(|it| Review::SentByAnother { page, sent_as: it.name.clone() });
                        (apart(sent, Some(&name)), doubt.map(Rc::new))
                    }
                };
                for sent in sent {
                    class_row.add(Sent { printed_for, doubt: doubt.clone(), ..sent });
                }
            }
            class_row.is_stand_in = false;
        }
    }
}

fn copies_in(pages: &[Page]) -> BTreeSet<usize> {
    pages.iter().filter_map(|page| Some(page.printed_for?.0)).collect()
}

/// Whether it is a PDF whose pages were printed as different copies.
fn has_codes_of_several(file: &[Page]) -> bool {
    let items = file.iter().map(|page| &page.sent[0].item).filter(|item| item.page().is_some());
    let mut copies = items.filter_map(|item| Code::copy_in(item.code()?));
    copies.next().is_some_and(|first| copies.any(|other| other != first))
}

/// Whether it is a PDF with more answers than one student would give. The puzzle itself is none.
fn has_too_many_pages(file: &[Page], assignment: &Assignment) -> bool {
    let is_an_answer = |sent: &Sent| match &sent.item.found {
        Found::Grid { grid, .. } => {
            !assignment.puzzles.iter().any(|it| it.puzzle().givens() == grid)
        }
        _ => true,
    };
    let answers = file.iter().flat_map(|page| &page.sent).filter(|sent| is_an_answer(sent));
    BTreeSet::from_iter(answers.filter_map(|sent| sent.item.page())).len()
        > assignment.puzzles.len()
}

fn pages(submission: &Submission, assignment: &Assignment) -> Vec<Page> {
    let (homework, mut pages) = (assignment.homework.as_deref(), Vec::new());
    for picture in submission.items.chunk_by(|a, b| a.item.is_beside(&b.item)) {
        let mut parts = match homework {
            Some(homework) if homework.shares_pages() && picture[0].item.on_paper.is_some() => {
                let part = |(sent, code): (&Sent, Option<Code>)| Page {
                    sent: vec![sent.clone()],
                    printed_for: code.and_then(Code::own),
                };
                picture.iter().zip(each_printed_for(picture, homework)).map(part).collect()
            }
            _ => worksheets_in(picture, homework),
        };
        // The grids of a page that is not of this homework make one row between them.
        parts.dedup_by(|later, first| {
            let copy =
                |part: &Page| part.sent[0].item.code().and_then(Code::copy_in).map(str::to_owned);
            let is_one = first.printed_for.or(later.printed_for).is_none()
                && copy(first) == copy(later)
                && later.sent[0].item.in_view().is_none();
            if is_one {
                first.sent.append(&mut later.sent);
            }
            is_one
        });
        pages.append(&mut parts);
    }
    pages
}

/// A page with the grids of several copies, as a key has, is nobody's unless they have codes.
fn worksheets_in(picture: &[Sent], homework: Option<&Homework>) -> Vec<Page> {
    let page = |sent: &[Sent]| {
        let on_paper = sent.iter().filter(|it| it.item.on_paper.is_some());
        let mut codes = on_paper.map(|it| printed_for(&it.item, homework?));
        let first = codes.next().flatten();
        let agreed = first.filter(|_| codes.all(|other| other.is_none() || other == first));
        Page { sent: sent.to_vec(), printed_for: agreed.and_then(Code::own) }
    };
    let is_one_page =
        |a: &Sent, b: &Sent| a.item.code() == b.item.code() && b.item.in_view().is_none();
    picture.chunk_by(is_one_page).map(page).collect()
}

/// As if it had come by itself, with its feedback under this name.
fn apart(sent: Vec<Sent>, name: Option<&str>) -> Vec<Sent> {
    let feedback_path = Vec::from_iter(name.map(|name| format!("{name}.txt")));
    let apart =
        |sent: Sent| Sent { feedback_path: feedback_path.clone(), ..Sent::loose(sent.item) };
    sent.into_iter().map(apart).collect()
}
