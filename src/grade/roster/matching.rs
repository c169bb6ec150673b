//! Joining submissions to roster lines. Where that takes a choice, the teacher makes it.

use super::lines::{Evidence, Line};
use super::{Lines, Match};
use crate::grade::model::{Identity, Owner, Review, Seat, Submission};

/// The strongest evidence for one line, and how many submissions have it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    evidence: Evidence,
    submissions: usize,
}

pub(super) fn seats<'a>(
    submissions: &'a [Submission<'a>],
    lines: &Lines,
    find: impl Fn(&Identity) -> Match,
) -> Vec<Seat<'a>> {
    let matches = Vec::from_iter(submissions.iter().map(|submission| match &submission.owner {
        Owner::Sender(sender) => find(sender),
        Owner::Nobody => Match::default(),
    }));
    let claims = strongest_claims(&matches, lines.all.len());

    let mut seats = Vec::new();
    let mut is_accounted_for = vec![false; lines.all.len()];
    for (submission, found) in submissions.iter().zip(matches) {
        let alone = Some(Claim { evidence: found.evidence, submissions: 1 });
        let own_lines = Vec::from_iter(found.lines.iter().filter(|&&line| claims[line] == alone));
        let is_group = found.evidence == Evidence::Group;
        if !own_lines.is_empty() && (is_group || found.lines.len() == 1) {
            for &line in own_lines {
                is_accounted_for[line] = true;
                seats.push(seat_on_line(Seat::of(submission), &lines.all[line], is_group));
            }
            continue;
        }
        let doubt = match found.lines.len() {
            _ if submission.owner == Owner::Nobody => None,
            0 => Some(Review::NotOnRoster),
            1 => Some(Review::RosterLineDisputed),
            lines => Some(Review::SeveralOnRoster { lines }),
        };
        seats.push(Seat { doubt, ..Seat::of(submission) });
        // With as many submissions as lines, none of these students is missing.
        for &line in &found.lines {
            is_accounted_for[line] |=
                claims[line].is_some_and(|c| c.submissions >= found.lines.len());
        }
    }

    for line in (0..lines.all.len()).filter(|&line| !is_accounted_for[line]) {
        seats.push(empty_seat(&lines.all[line], claims[line].is_some()));
    }
    seats
}

fn strongest_claims(matches: &[Match], lines: usize) -> Vec<Option<Claim>> {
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

fn seat_on_line<'a>(mut seat: Seat<'a>, line: &Line, takes_id: bool) -> Seat<'a> {
    if takes_id {
        seat.id = (!line.id.is_empty()).then(|| line.id.clone());
    }
    if !line.name.is_empty() || seat.name.is_empty() {
        seat.name.clone_from(if line.name.is_empty() { &line.id } else { &line.name });
    }
    Seat { roster_row: Some(line.row), ..seat }
}

/// Where a submission may be theirs, nothing may be written into their row, not even a 0.
fn empty_seat<'a>(line: &Line, may_have_submitted: bool) -> Seat<'a> {
    let nobody =
        Seat { name: String::new(), id: None, submission: None, roster_row: None, doubt: None };
    let seat = seat_on_line(nobody, line, true);
    match may_have_submitted {
        true => Seat { roster_row: None, doubt: Some(Review::MayHaveSubmitted), ..seat },
        false => seat,
    }
}
