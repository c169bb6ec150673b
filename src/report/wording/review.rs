//! Why the teacher should look at a student.

use std::fmt::{self, Display, Formatter};

use super::about;
use crate::grade::{Assignment, Review};
use crate::messages::{Message, Value, Worded, say};
use crate::text::{quoted, shortened};

/// With its puzzle called as the assignment's readers know it.
pub(crate) fn review_in(review: &Review, assignment: &Assignment) -> Value {
    if !assignment.audience.is_plain() {
        return Value::plain(review);
    }
    let title = puzzle_of(review).and_then(|name| {
        assignment.title(assignment.puzzles.iter().position(|it| it.name == name)?)
    });
    doubt(review).labelled(title).into()
}

/// The `review` column. Saved work of format 1 knows an accepted doubt by a hash of these words.
impl Display for Review {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Review::NotScored { file, fault } => format!("not scored, because of {file}: {fault}"),
            Review::UnsureCells { file, fault } => {
                format!("the score stands, but in {file}, {fault}")
            }
            Review::BelongsToNobody => "this file belongs to nobody".into(),
            Review::NotOnRoster => "matches no roster line".into(),
            Review::SeveralOnRoster { lines } => format!("matches {lines} roster lines"),
            Review::RosterLineDisputed => "another submission matches the same roster line".into(),
            Review::CorrectionStale { row } => format!(
                "row {row} of the corrections was not applied, since the submission has changed"
            ),
            Review::ZeroThoughSubmitted
            | Review::ZeroThoughExtended
            | Review::ZeroDespiteStatus { .. }
            | Review::MarkLocked => doubt(self).to_string().replacen("class list", "roster", 1),
            Review::Program(doubt) => doubt.to_string(),
            _ => about(puzzle_of(self), &doubt(self).to_string()),
        })
    }
}

fn puzzle_of(review: &Review) -> Option<&str> {
    match review {
        Review::Unanswered { puzzle }
        | Review::ManyFiles { puzzle }
        | Review::FitsNoPuzzle { puzzle }
        | Review::FitsTwoPuzzles { puzzle }
        | Review::SeveralAnswers { puzzle }
        | Review::AnothersPuzzle { puzzle, .. }
        | Review::AnothersNumbers { puzzle, .. }
        | Review::CopyUnknown { puzzle }
        | Review::SameCopy { puzzle, .. } => puzzle.as_deref(),
        _ => None,
    }
}

fn doubt(review: &Review) -> Message {
    match review {
        Review::NotScored { file, fault } => {
            say!(doubt_not_scored { file, fault: fault.message() })
        }
        Review::UnsureCells { file, fault } => {
            say!(doubt_unsure_cells { file, fault: fault.message() })
        }
        Review::BelongsToNobody => say!(doubt_nobodys),
        Review::EmptyFolder => say!(doubt_empty_folder),
        Review::Unanswered { .. } => say!(doubt_unanswered),
        Review::ManyFiles { .. } => say!(doubt_many_files),
        Review::FitsNoPuzzle { .. } => say!(doubt_fits_none),
        Review::FitsTwoPuzzles { .. } => say!(doubt_fits_two),
        Review::SeveralAnswers { .. } => say!(doubt_several_answers),
        Review::UnclaimedSpare { copy } => say!(doubt_unclaimed_spare { copy }),
        Review::NotOnRoster => say!(doubt_not_listed),
        Review::SeveralOnRoster { lines } => say!(doubt_several_listed { count: lines }),
        Review::RosterLineDisputed => say!(doubt_disputed),
        Review::MayHaveSubmitted => say!(doubt_may_have_sent),
        Review::ZeroBesideUnmatched => say!(doubt_zero_unmatched),
        Review::MarkDiffers { mark, is_replaced: true } => say!(doubt_mark_replaced { mark }),
        Review::MarkDiffers { mark, .. } => say!(doubt_mark_kept { mark }),
        Review::AttemptsUnordered => say!(doubt_unordered),
        Review::LaterAttemptUnread { file } => say!(doubt_later_unread { file }),
        Review::Draft => say!(doubt_draft),
        Review::OnlyADraft => say!(doubt_only_draft),
        Review::MayBeTwoStudents => say!(doubt_two_students),
        Review::NameDiffers { sent_as } => say!(doubt_name_differs { name: quoted(sent_as) }),
        Review::PartOfAName { sent_as } => say!(doubt_part_of_name { name: quoted(sent_as) }),
        Review::ZeroThoughSubmitted => say!(doubt_zero_submitted),
        Review::ZeroThoughExtended => say!(doubt_zero_extended),
        Review::ZeroDespiteStatus { status } if status.is_empty() => {
            say!(doubt_zero_unknown_status)
        }
        Review::ZeroDespiteStatus { status } => say!(doubt_zero_status { status: quoted(status) }),
        Review::NamesAClassmate { name } => say!(doubt_names_classmate { name: quoted(name) }),
        Review::ZeroForAnOddRow => say!(doubt_zero_odd_row),
        Review::ZeroThoughTaken { file } => say!(doubt_zero_taken { file }),
        Review::GivenAgainstEvidence { file, seems } => {
            say!(doubt_given_against { file, name: quoted(seems) })
        }
        Review::SentByAnother { page, sent_as } => {
            say!(doubt_sent_by_another { page, name: quoted(sent_as) })
        }
        Review::MarkLocked => say!(doubt_locked),
        Review::MarkInAGroup => say!(doubt_mark_in_group),
        Review::MayBeInAGroup => say!(doubt_in_group),
        Review::CorrectionStale { .. } => say!(doubt_stale),
        Review::AboveFullMarks => say!(doubt_above_full),
        Review::AnothersPuzzle { copy, holders, is_solved, has_a_copy, .. } => {
            let whose = whose(*copy, holders);
            let finding = if *is_solved {
                say!(doubt_solves_anothers { whose })
            } else {
                say!(doubt_fits_anothers { whose })
            };
            if *has_a_copy {
                say!(doubt_copied { finding })
            } else {
                say!(doubt_theirs { finding })
            }
        }
        Review::AnothersNumbers { copy, holders, .. } => {
            say!(doubt_anothers_numbers { whose: whose(*copy, holders) })
        }
        Review::PuzzleHandedIn { sent_as } => say!(doubt_handed_in { name: quoted(sent_as) }),
        Review::PencilMayBeLost { page } => say!(doubt_pencil { page }),
        Review::SecondPage { pages } => say!(doubt_second_page { pages: some_names(pages, and) }),
        Review::AnothersPage { page, copy, holders } => {
            say!(doubt_anothers_page { page, whose: whose(*copy, holders) })
        }
        Review::Program(doubt) => doubt.message(),
        Review::SeveralCopies => say!(doubt_several_copies),
        Review::CopyUnknown { .. } => say!(doubt_copy_unknown),
        Review::SameCopy { copy, others, .. } => {
            say!(doubt_same_copy { copy, names: some_names(others, and) })
        }
    }
}

fn whose(number: usize, holders: &[String]) -> Message {
    let copy = say!(copy_number { number });
    match holders {
        [] => copy,
        _ => say!(whose_copy {
            copy,
            names: some_names(holders, |most, last| say!(list_or { most, last }))
        }),
    }
}

fn and(most: Value, last: Value) -> Message {
    say!(list_and { most, last })
}

/// A review keeps only so many, and the last of those stands for the rest.
fn some_names(names: &[String], link: fn(Value, Value) -> Message) -> Value {
    let shown = names.iter().take(Review::MOST_NAMES - 1).map(|name| shortened(name, 80).into());
    let rest = (names.len() == Review::MOST_NAMES).then(|| say!(someone_else).into());
    shown.chain(rest).reduce(|most, last| link(most, last).into()).unwrap_or_else(|| "".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If one of these is reworded in English, its `Display` must keep the old words.
    #[test]
    fn the_doubts_of_format_1_keep_the_words_that_it_hashed() {
        let (text, none) = (|| "X".to_owned(), || None);
        let names = |count| vec![text(); count];
        let anothers = |is_solved, holders| Review::AnothersPuzzle {
            puzzle: Some(text()),
            copy: 2,
            holders,
            is_solved,
            has_a_copy: is_solved,
        };
        let all = [
            Review::EmptyFolder,
            Review::Unanswered { puzzle: Some(text()) },
            Review::ManyFiles { puzzle: none() },
            Review::FitsNoPuzzle { puzzle: none() },
            Review::FitsTwoPuzzles { puzzle: none() },
            Review::SeveralAnswers { puzzle: none() },
            Review::MayHaveSubmitted,
            Review::ZeroBesideUnmatched,
            Review::MarkDiffers { mark: text(), is_replaced: true },
            Review::MarkDiffers { mark: text(), is_replaced: false },
            Review::AttemptsUnordered,
            Review::LaterAttemptUnread { file: text() },
            Review::Draft,
            Review::OnlyADraft,
            Review::MayBeTwoStudents,
            Review::NameDiffers { sent_as: text() },
            Review::PartOfAName { sent_as: text() },
            Review::ZeroThoughSubmitted,
            Review::ZeroThoughExtended,
            Review::MarkInAGroup,
            Review::MayBeInAGroup,
            Review::AboveFullMarks,
            anothers(true, names(5)),
            anothers(false, names(0)),
            Review::AnothersNumbers { puzzle: none(), copy: 2, holders: names(1) },
            Review::PuzzleHandedIn { sent_as: text() },
            Review::PencilMayBeLost { page: text() },
            Review::SecondPage { pages: names(3) },
            Review::AnothersPage { page: text(), copy: 2, holders: names(2) },
            Review::SeveralCopies,
            Review::CopyUnknown { puzzle: none() },
            Review::SameCopy { puzzle: none(), copy: 2, others: names(1) },
        ];
        let words = String::from_iter(all.iter().map(|review| format!("{review}\n")));
        assert_eq!(words, include_str!("../../../tests/format-1/doubts.txt"));
    }
}
