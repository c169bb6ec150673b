//! Joining submissions to roster lines. Where that takes a choice, the teacher makes it.

use std::collections::HashSet;

use super::lines::{Evidence, Line};
use super::{Lines, Match, Standing};
use crate::grade::model::{Owner, Review, Seat, Submission};
use crate::text::word_keys;

/// The strongest evidence for one line, and how many submissions have it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    evidence: Evidence,
    submissions: usize,
}

/// What is known of one line so far.
#[derive(Clone, Copy, Default)]
struct Place {
    seat: Option<usize>,
    /// An unmatched submission may be this student's.
    is_in_doubt: bool,
    /// One of the unmatched submissions surely is.
    is_not_missing: bool,
}

/// A seat for each line, and for each submission that has none.
pub(super) fn seats(mut matched: Vec<(Submission, Match)>, lines: &Lines) -> Vec<Seat> {
    let claims = strongest_claims(matched.iter().map(|(_, found)| found), lines.all.len());
    // A file with more in its name joins one that has just the name.
    matched.sort_by_key(|(_, found)| found.evidence == Evidence::Within);
    let (mut seats, mut places) = (Vec::<Seat>::new(), vec![Place::default(); lines.all.len()]);
    // A partner may be named only in part, as in `Ben Birch and Ivy`.
    let mut spare_words = HashSet::new();
    for (submission, found) in matched {
        let is_stray = submission.owner == Owner::Nobody;
        let mut seat = Seat::of(submission);
        let own_lines = own_lines(&found, &claims);
        if own_lines.is_empty() {
            for &line in &found.lines {
                places[line].is_in_doubt = true;
                // With as many submissions as lines, none of these students is missing.
                places[line].is_not_missing |= found.evidence != Evidence::Within
                    && claims[line].is_some_and(|claim| claim.submissions >= found.lines.len());
            }
            seat.reviews.extend((!is_stray).then(|| doubt(found.lines.len())));
            seats.push(seat);
            continue;
        }
        if found.evidence == Evidence::Within {
            let own = word_keys(&lines.all[own_lines[0]].name);
            let is_spare = |word: &String| word.len() > 1 && !own.contains(word);
            spare_words.extend(word_keys(&seat.name).into_iter().filter(is_spare));
        }
        let takes_id = matches!(found.evidence, Evidence::Group);
        for (index, &line) in own_lines.iter().enumerate() {
            let own =
                if index + 1 < own_lines.len() { shared(&seat) } else { std::mem::take(&mut seat) };
            match places[line].seat {
                Some(earlier) => seats[earlier].sent.extend(own.sent),
                None => {
                    let has_id = !lines.all[line].id.is_empty();
                    let takes_id = takes_id || found.evidence == Evidence::Within && has_id;
                    places[line].seat = Some(seats.len());
                    seats.push(seat_on_line(own, &lines.all[line], takes_id));
                }
            }
        }
    }

    for (line, place) in lines.all.iter().zip(places) {
        let is_in_doubt = place.is_in_doubt
            || place.seat.is_none()
                && word_keys(&line.name).iter().any(|it| spare_words.contains(it));
        let seat = place.seat.unwrap_or_else(|| {
            let nobody = Seat { is_stand_in: place.is_not_missing, ..Seat::default() };
            seats.push(seat_on_line(nobody, line, true));
            seats.len() - 1
        });
        seats[seat].reviews.extend(is_in_doubt.then_some(Review::MayHaveSubmitted));
    }
    seats
}

fn strongest_claims<'a>(
    matches: impl Iterator<Item = &'a Match>,
    lines: usize,
) -> Vec<Option<Claim>> {
    let mut claims: Vec<Option<Claim>> = vec![None; lines];
    for &Match { ref lines, evidence } in matches {
        for &line in lines {
            match &mut claims[line] {
                Some(claim) if claim.evidence > evidence => {}
                Some(claim) if claim.evidence == evidence => claim.submissions += 1,
                weaker => *weaker = Some(Claim { evidence, submissions: 1 }),
            }
        }
    }
    claims
}

/// The lines that a match wins.
fn own_lines(found: &Match, claims: &[Option<Claim>]) -> Vec<usize> {
    let alone = Some(Claim { evidence: found.evidence, submissions: 1 });
    let undisputed = found.lines.iter().copied().filter(|&line| claims[line] == alone);
    match (found.evidence, found.lines.len()) {
        (Evidence::Within, 1) => found.lines.clone(),
        (Evidence::Group, _) | (_, 1) => undisputed.collect(),
        _ => Vec::new(),
    }
}

fn doubt(lines: usize) -> Review {
    match lines {
        0 => Review::NotOnRoster,
        1 => Review::RosterLineDisputed,
        lines => Review::SeveralOnRoster { lines },
    }
}

/// A group's work, for one of its members.
fn shared(group: &Seat) -> Seat {
    let (name, sent, reviews) = (group.name.clone(), group.sent.clone(), group.reviews.clone());
    Seat { name, sent, reviews, is_late: group.is_late, ..Seat::default() }
}

fn seat_on_line(mut seat: Seat, line: &Line, takes_id: bool) -> Seat {
    if takes_id {
        seat.id = (!line.id.is_empty()).then(|| line.id.clone());
    }
    if !line.name.is_empty() {
        seat.name.clone_from(&line.name);
    } else if seat.name.is_empty() {
        seat.name.clone_from(&line.all_ids[0]);
    }
    if !seat.sent.is_empty() {
        seat.is_late = seat.is_late.or(line.standing.is_late);
        seat.reviews.extend(line.standing.is_draft.then_some(Review::Draft));
    }
    let review_of_a_zero = match line.standing {
        Standing { has_sent: true, .. } => Some(Review::ZeroThoughSubmitted),
        Standing { has_extension: true, .. } => Some(Review::ZeroThoughExtended),
        _ => None,
    };
    Seat { roster_row: Some(line.row), review_of_a_zero, ..seat }
}
