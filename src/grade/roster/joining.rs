//! Joining submissions to the people on a list. Where that takes a choice, the teacher makes it.

use std::collections::HashSet;

use crate::grade::model::{ClassRow, Owner, Review, Submission};
use crate::grade::people::{Basis, People, Person, Who};
use crate::text::word_keys;

pub(super) struct Matched {
    pub submission: Submission,
    pub who: Who,
}

/// The strongest basis on which work is taken for one person's, and how many submissions have it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    basis: Basis,
    submissions: usize,
}

/// What is known of one person so far.
#[derive(Clone, Copy, Default)]
struct Place {
    class_row: Option<usize>,
    /// An unmatched submission may be this student's.
    is_in_doubt: bool,
    /// One of the unmatched submissions surely is.
    is_not_missing: bool,
}

/// A class row for each person, and for each submission that is nobody's for sure.
pub(super) fn class_rows(mut matched: Vec<Matched>, people: &People) -> Vec<ClassRow> {
    let claims = strongest_claims(matched.iter().map(|it| &it.who), people.all.len());
    // A file with more in its name joins one that has just the name.
    matched.sort_by_key(|it| it.who.basis() == Some(Basis::PartOfAName));
    let (mut class_rows, mut places) =
        (Vec::<ClassRow>::new(), vec![Place::default(); people.all.len()]);
    // A partner may be named only in part, as in `Ben Birch and Ivy`.
    let mut spare_words = HashSet::new();
    for Matched { submission, who } in matched {
        let (is_a_sender, name) =
            (matches!(submission.owner, Owner::Sender(_)), submission.owner.name().to_owned());
        let (owners, is_by_a_part) =
            (winners(&who, &claims), who.basis() == Some(Basis::PartOfAName));
        if owners.is_empty() {
            for &person in who.people() {
                places[person].is_in_doubt = true;
                // With as many submissions as namesakes, none of these students is missing.
                places[person].is_not_missing |= is_a_sender
                    && !is_by_a_part
                    && claims[person].is_some_and(|claim| claim.submissions >= who.people().len());
            }
            let mut class_row = ClassRow::of(submission);
            class_row.reviews.extend(is_a_sender.then(|| why_unmatched(who.people().len())));
            class_rows.push(class_row);
            continue;
        }
        if is_by_a_part {
            let own = word_keys(&people.all[owners[0]].name);
            let is_spare = |word: &String| word.len() > 1 && !own.contains(word);
            spare_words.extend(word_keys(&name).into_iter().filter(is_spare));
        }
        let mut class_row = ClassRow::of(submission);
        class_row.reviews.retain(|review| *review != Review::BelongsToNobody);
        for (index, &owner) in owners.iter().enumerate() {
            let is_last = index + 1 == owners.len();
            let own = if is_last { std::mem::take(&mut class_row) } else { shared(&class_row) };
            if let Some(earlier) = places[owner].class_row {
                own.sent.into_iter().for_each(|sent| class_rows[earlier].add(sent));
                continue;
            }
            let person = &people.all[owner];
            let takes_id = !is_a_sender
                || matches!(who, Who::Group(_))
                || is_by_a_part && !person.id.is_empty();
            places[owner].class_row = Some(class_rows.len());
            class_rows.push(joined(
                ClassRow { is_named_loosely: !is_a_sender, ..own },
                person,
                takes_id,
            ));
        }
    }

    for (person, place) in people.all.iter().zip(places) {
        let is_in_doubt = place.is_in_doubt
            || place.class_row.is_none()
                && word_keys(&person.name).iter().any(|word| spare_words.contains(word));
        let class_row = place.class_row.unwrap_or_else(|| {
            let nobody = ClassRow { is_stand_in: place.is_not_missing, ..ClassRow::default() };
            class_rows.push(joined(nobody, person, true));
            class_rows.len() - 1
        });
        class_rows[class_row].reviews.extend(is_in_doubt.then_some(Review::MayHaveSubmitted));
    }
    class_rows
}

fn strongest_claims<'a>(all: impl Iterator<Item = &'a Who>, people: usize) -> Vec<Option<Claim>> {
    let mut claims: Vec<Option<Claim>> = vec![None; people];
    for (who, basis) in all.filter_map(|who| Some((who, who.basis()?))) {
        for &person in who.people() {
            match &mut claims[person] {
                Some(claim) if claim.basis > basis => {}
                Some(claim) if claim.basis == basis => claim.submissions += 1,
                weaker => *weaker = Some(Claim { basis, submissions: 1 }),
            }
        }
    }
    claims
}

/// Those who get the work, since no other has as good a claim to be theirs.
fn winners(who: &Who, claims: &[Option<Claim>]) -> Vec<usize> {
    let alone = who.basis().map(|basis| Claim { basis, submissions: 1 });
    match who {
        &Who::This { person, basis: Basis::PartOfAName, .. } => vec![person],
        Who::This { .. } | Who::Group(_) => {
            who.people().iter().copied().filter(|&person| claims[person] == alone).collect()
        }
        Who::MayBe { .. } | Who::Nobody => Vec::new(),
    }
}

fn why_unmatched(people: usize) -> Review {
    match people {
        0 => Review::NotOnRoster,
        1 => Review::RosterLineDisputed,
        lines => Review::SeveralOnRoster { lines },
    }
}

/// A group's work, for one of its members.
fn shared(group: &ClassRow) -> ClassRow {
    let (name, sent, reviews) = (group.name.clone(), group.sent.clone(), group.reviews.clone());
    ClassRow { name, sent, reviews, is_late: group.is_late, ..ClassRow::default() }
}

fn joined(mut class_row: ClassRow, person: &Person, takes_id: bool) -> ClassRow {
    if takes_id {
        class_row.id = (!person.id.is_empty()).then(|| person.id.clone());
    }
    if !person.name.is_empty() || class_row.name.is_empty() || class_row.is_named_loosely {
        class_row.name = person.label().to_owned();
    }
    if !class_row.sent.is_empty() {
        class_row.is_late = class_row.is_late.or(person.status.is_late);
        class_row.reviews.extend(person.status.is_draft.then_some(Review::Draft));
    }
    let review_of_a_zero = person.status.against_a_zero.clone();
    ClassRow { roster_row: Some(person.row), review_of_a_zero, ..class_row }
}
