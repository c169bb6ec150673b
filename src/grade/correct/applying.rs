//! Each correction goes to its student, unless their work has changed since it was made.

use std::collections::{HashMap, HashSet};

use super::Corrections;
use super::files::{Files, address};
use super::names::Names;
use super::sheet::Correction;
use crate::grade::model::{
    CorrectionProblem, Digest, Edit, Handle, Review, RowProblem, Rulings, Seat, Sent, SentFile,
    TypedAnswer, is_one_page,
};
use crate::text::quoted;

/// A correction, and what it has turned out to be about.
struct Resolved {
    correction: Correction,
    seat: usize,
    /// Of the student's work as it came.
    own_digest: Digest,
    file_digest: Option<Digest>,
    /// Whether the student sent more than the file that the correction names.
    has_other_work: bool,
    /// What the student does not have yet.
    new_files: Vec<Sent>,
    is_a_page: bool,
}

impl Resolved {
    fn states(&self, digest: Digest) -> bool {
        self.correction.digest.is_empty()
            || digest.to_string().eq_ignore_ascii_case(&self.correction.digest)
    }

    fn moves_files(&self) -> bool {
        !self.new_files.is_empty()
            && self.file_digest.into_iter().chain([self.own_digest]).any(|it| self.states(it))
    }

    /// `now` is the student's work once files have moved. A template that was written with
    /// corrections in force has the digest of that.
    fn is_current(&self, now: &[Sent]) -> bool {
        let marks = self.correction.answer.is_some() || self.correction.score.is_some();
        // A mark for one file says nothing of other work, which may have come since.
        let of_file = self.file_digest.filter(|_| !(marks && self.has_other_work));
        of_file.into_iter().chain([self.own_digest, digest(now)]).any(|it| self.states(it))
    }
}

fn digest<'a>(sent: impl IntoIterator<Item = &'a Sent>) -> Digest {
    Digest::of(sent.into_iter().map(|sent| (sent.attempt, &*sent.item)))
}

/// A seat whose files have all gone to others stays, empty, so that `names` still holds.
pub(crate) fn apply(
    corrections: Corrections,
    seats: &mut [Seat],
    names: &Names,
) -> Result<(), CorrectionProblem> {
    let has_files = corrections.rows.iter().any(|correction| !correction.file.is_empty());
    let files = if has_files { Files::new(seats) } else { Files::default() };
    let mut all = Vec::new();
    for correction in corrections.rows {
        let row = correction.row;
        all.extend(resolve(correction, seats, names, &files).map_err(|problem| problem.at(row))?);
    }
    move_files(&all, seats);
    for resolved in all {
        let (seat, row) = (&mut seats[resolved.seat], resolved.correction.row);
        match resolved.is_current(&seat.sent) {
            true => {
                rule(resolved.correction, &mut seat.rulings).map_err(|problem| problem.at(row))?
            }
            false => seat.reviews.push(Review::CorrectionStale { row }),
        }
        seat.rulings.rows.push(row);
        seat.is_stand_in = false;
    }
    for seat in seats.iter_mut().filter(|seat| seat.rulings.settle_the_work()) {
        seat.reviews.retain(|review| *review != Review::MayHaveSubmitted);
        seat.rulings.answers.sort_by_key(|answer| matches!(answer.edit, Edit::Cells(_)));
    }
    Ok(())
}

/// `None` is a row that only gives a student what is theirs already.
fn resolve(
    correction: Correction,
    seats: &[Seat],
    names: &Names,
    files: &Files,
) -> Result<Option<Resolved>, RowProblem> {
    let seat = match names.seats_called(&correction.id, seats)[..] {
        [only] => only,
        [] => return Err(RowProblem::Nobody(quoted(&correction.id))),
        ref all => {
            return Err(RowProblem::Several { id: quoted(&correction.id), count: all.len() });
        }
    };
    let mut resolved = Resolved {
        correction,
        seat,
        own_digest: digest(&seats[seat].sent),
        file_digest: None,
        has_other_work: false,
        new_files: Vec::new(),
        is_a_page: false,
    };
    if !resolved.correction.file.is_empty() {
        let named = files.named(&resolved.correction.file)?;
        resolved.file_digest = Some(digest(named.held.iter().map(|held| held.sent)));
        let own_among_named = named.held.iter().filter(|held| held.seat == seat).count();
        resolved.has_other_work = seats[seat].sent.len() > own_among_named;
        resolved.is_a_page = named.is_a_page;
        let mut seen = HashSet::<_>::from_iter(seats[seat].sent.iter().map(address));
        for held in named.held.into_iter().filter(|held| seen.insert(address(held.sent))) {
            let mut sent = held.sent.clone();
            // Feedback under another student's name would go to them.
            if !seats[held.seat].is_unclaimed() || named.is_a_page {
                sent.feedback_path.clear();
            }
            resolved.new_files.push(sent);
        }
    }
    let says_nothing = resolved.correction.names_only_a_file() && resolved.new_files.is_empty();
    Ok((!says_nothing).then_some(resolved))
}

/// A file goes to each student whom a row gives it to, and leaves all others.
fn move_files(all: &[Resolved], seats: &mut [Seat]) {
    let moves = || all.iter().filter(|it| it.moves_files());
    let mut owners = HashMap::<usize, Vec<usize>>::new();
    for resolved in moves().filter(|resolved| !resolved.is_a_page) {
        for sent in &resolved.new_files {
            owners.entry(address(sent)).or_default().push(resolved.seat);
        }
    }
    for (index, seat) in seats.iter_mut().enumerate() {
        let is_taken =
            |sent: &mut Sent| owners.get(&address(sent)).is_some_and(|it| !it.contains(&index));
        let taken = Vec::from_iter(seat.sent.extract_if(.., is_taken));
        seat.rulings.files_taken.extend(taken.iter().map(|sent| sent.item.label()));
        seat.rulings.files_taken.dedup();
        seat.is_stand_in |= !taken.is_empty() && seat.sent.is_empty() && seat.roster_row.is_none();
    }
    for resolved in moves() {
        let seat = &mut seats[resolved.seat];
        let latest = seat.sent.iter().map(|sent| sent.attempt).max();
        for sent in &resolved.new_files {
            // Without a time on both sides, it is part of the student's latest attempt.
            let attempt = latest.filter(|&it| it == 0 || sent.attempt == 0).unwrap_or(sent.attempt);
            seat.sent.push(Sent { attempt, ..sent.clone() });
        }
        seat.rulings.files_given.push(resolved.correction.file.clone());
    }
}

fn rule(correction: Correction, rulings: &mut Rulings) -> Result<(), RowProblem> {
    let Correction { row, answer, puzzle, score, comment, copy, .. } = correction;
    if copy.is_some_and(|copy| *rulings.copy.get_or_insert(copy) != copy) {
        return Err(RowProblem::Contradicts);
    }
    match (score, rulings.score(puzzle)) {
        (Some(score), Some(earlier)) if score != earlier => return Err(RowProblem::Contradicts),
        (Some(score), None) => rulings.scores.push((puzzle, score)),
        _ => {}
    }
    rulings.answers.extend(answer.map(|edit| TypedAnswer { row, puzzle, edit }));
    rulings.comments.extend((!comment.is_empty()).then_some(comment));
    Ok(())
}

pub(crate) fn give_handles(seats: &mut [Seat], names: &Names) {
    for index in 0..seats.len() {
        let seat = &seats[index];
        let stems = seat
            .sent
            .chunk_by(|a, b| {
                a.stem() == b.stem() && (seat.copy.is_none() || a.item.page() == b.item.page())
            })
            .filter(|sent| seat.is_unclaimed() && !sent[0].stem().contains(char::is_control));
        let name = |sent: &[Sent]| {
            if is_one_page(sent) { sent[0].item.label() } else { sent[0].stem().to_owned() }
        };
        let files = seat
            .sent
            .chunk_by(|a, b| a.item.is_beside(&b.item))
            .filter(|sent| sent[0].item.is_worth_a_row());
        let file = |sent: &[Sent]| {
            let item = &sent[0].item;
            SentFile {
                path: item.path.clone(),
                page: item.page(),
                label: item.label(),
                digest: digest(sent),
            }
        };
        seats[index].handle = Handle {
            files: files.map(file).collect(),
            id: names.lasting_name(index, seats),
            digest: digest(&seat.sent),
            unclaimed: stems.map(|sent| (name(sent), digest(sent))).collect(),
        };
    }
}
