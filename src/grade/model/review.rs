//! Why the teacher should look at a student. `report/wording` puts it into words.

use super::ProgramDoubt;
use crate::read::{Fault, digest_of};

/// Why the teacher should look at a student. Its `Display` is what the `review` column says.
///
/// Where a reason is about one of several puzzles, `puzzle` has that one's name.
///
/// ```
/// use sudoku_check::{Grader, Input, Review};
///
/// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
/// let grades = Grader::default().grade(class)?;
/// let [Review::NotScored { file, fault, .. }] = grades.students()[2].reviews() else { panic!() };
/// assert_eq!((file.as_str(), fault.line()), ("cleo.txt", Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Review {
    /// There is no score, since this file could not be read and may be the real answer.
    #[non_exhaustive]
    NotScored { file: String, fault: Fault },
    /// The file lies outside every student's own.
    BelongsToNobody,
    /// The student's folder holds nothing.
    EmptyFolder,
    /// No grid was found for the puzzle.
    #[non_exhaustive]
    Unanswered { puzzle: Option<String> },
    /// Answers stand in three or more files, so a whole section may have been taken for a student.
    #[non_exhaustive]
    ManyFiles { puzzle: Option<String> },
    /// A grid keeps under half of the clues.
    #[non_exhaustive]
    FitsNoPuzzle { puzzle: Option<String> },
    /// A grid fits this puzzle and another equally.
    #[non_exhaustive]
    FitsTwoPuzzles { puzzle: Option<String> },
    /// There are several different grids, and the best counts.
    #[non_exhaustive]
    SeveralAnswers { puzzle: Option<String> },
    /// The sender is not on the roster.
    NotOnRoster,
    /// The sender could be any of this many lines of the roster.
    #[non_exhaustive]
    SeveralOnRoster { lines: usize },
    /// Another submission has as good a claim to the sender's line of the roster.
    RosterLineDisputed,
    /// A submission that could not be matched may be this student's.
    MayHaveSubmitted,
    /// The student was given 0 as missing, while a submission matches nobody.
    ZeroBesideUnmatched,
    /// The gradebook has another mark already.
    #[non_exhaustive]
    MarkDiffers { mark: String, is_replaced: bool },
    /// There are several attempts, and no telling which is the latest, so the best counts.
    AttemptsUnordered,
    /// Full marks stand from one attempt, though this file of a later one could not be read.
    #[non_exhaustive]
    LaterAttemptUnread { file: String },
    /// What was marked is a draft, which the student has not handed in.
    Draft,
    /// The student has a draft, which was not marked.
    OnlyADraft,
    /// Responses that were taken for one student's differ in a name, a class or the like.
    MayBeTwoStudents,
    /// The sender was found on the roster by an id, but has another name there.
    #[non_exhaustive]
    NameDiffers { sent_as: String },
    /// The student's name is only a part of what may be another's.
    #[non_exhaustive]
    PartOfAName { sent_as: String },
    /// The student was given 0 as missing, though the roster says that they handed in.
    ZeroThoughSubmitted,
    /// The student has a mark of their own, which their group's may replace in the LMS.
    MarkInAGroup,
    /// The student got no 0 as missing, since their group may have handed in.
    MayBeInAGroup,
    /// This row of the corrections was not applied, since the work has changed.
    #[non_exhaustive]
    CorrectionStale { row: u64 },
    /// The teacher's score is more than full marks.
    AboveFullMarks,
    /// A grid fits the puzzle of another copy of the homework. If it is the one that counts, there
    /// is no score. `holders` has a few of those who had it, and `copy` counts from 1. Unless the
    /// sender `has_a_copy` of their own, they may be one of those.
    #[non_exhaustive]
    AnothersPuzzle {
        puzzle: Option<String>,
        copy: usize,
        holders: Vec<String>,
        is_solved: bool,
        has_a_copy: bool,
    },
    /// As that, but the givens are the student's own, and the rest is from another's solution.
    #[non_exhaustive]
    AnothersNumbers { puzzle: Option<String>, copy: usize, holders: Vec<String> },
    /// The student sent nothing, and got no 0, since their puzzle came in under another name.
    #[non_exhaustive]
    PuzzleHandedIn { sent_as: String },
    /// There is no score, since nothing says which copy of the homework is theirs.
    #[non_exhaustive]
    CopyUnknown { puzzle: Option<String> },
    /// The student's answers are to the puzzles of different copies.
    SeveralCopies,
    /// More students answered this copy than it was printed for. `others` has a few of them.
    #[non_exhaustive]
    SameCopy { puzzle: Option<String>, copy: usize, others: Vec<String> },
    /// The score stands, since a mistake is certain, but other cells may have been misread.
    #[non_exhaustive]
    UnsureCells { file: String, fault: Fault },
    /// The page has blanks, and was scanned in black and white, which may lose pencil.
    #[non_exhaustive]
    PencilMayBeLost { page: String },
    /// These pages are for one puzzle of one copy, and the best counts.
    #[non_exhaustive]
    SecondPage { pages: Vec<String> },
    /// The page was printed for another student, who has the same puzzle. `copy` counts from 1.
    #[non_exhaustive]
    AnothersPage { page: String, copy: usize, holders: Vec<String> },
    /// The student was given 0 as missing, though the roster says that they have an extension.
    ZeroThoughExtended,
    /// The student was given 0 as missing, though the roster has a status that may mean otherwise.
    #[non_exhaustive]
    ZeroDespiteStatus { status: String },
    /// The student was given 0 as missing, since this file of theirs was left out or given away.
    #[non_exhaustive]
    ZeroThoughTaken { file: String },
    /// A correction gives them this file, though its name, id or code is that of another student.
    #[non_exhaustive]
    GivenAgainstEvidence { file: String, seems: String },
    /// The page was printed for this student, but came in under another's name.
    #[non_exhaustive]
    SentByAnother { page: String, sent_as: String },
    /// The LMS will not let their mark be changed.
    MarkLocked,
    /// The row was given 0 as missing, though it may be a heading or a total.
    ZeroForAnOddRow,
    /// A response of theirs has this name of another student where its writer's might stand.
    #[non_exhaustive]
    NamesAClassmate { name: String },
    /// These pages are of a spare copy, and nothing says who wrote on them. `copy` counts from 1.
    #[non_exhaustive]
    UnclaimedSpare { copy: usize },
    /// Only the command runs programs.
    #[doc(hidden)]
    Program(ProgramDoubt),
}

impl Review {
    /// Of other students, in one review.
    pub(crate) const MOST_NAMES: usize = 5;

    /// What a decision to have looked at it holds: its kind, and any detail that would make it news
    /// again. This is stored data. There is none where a look cannot settle it.
    pub(crate) fn code(&self) -> Option<String> {
        let with = |kind: &str, detail: &str| {
            format!("{kind}-{:04x}", digest_of(detail.as_bytes()) as u16)
        };
        let of = |kind: &str, puzzle: &Option<String>| {
            puzzle.as_ref().map_or(kind.into(), |it| with(kind, it))
        };
        Some(match self {
            Review::NotScored { .. }
            | Review::UnsureCells { .. }
            | Review::CorrectionStale { .. }
            | Review::BelongsToNobody
            | Review::NotOnRoster
            | Review::UnclaimedSpare { .. }
            | Review::SeveralOnRoster { .. }
            | Review::RosterLineDisputed => return None,
            Review::EmptyFolder => "empty".into(),
            Review::Unanswered { puzzle } => of("unanswered", puzzle),
            Review::ManyFiles { puzzle } => of("many-files", puzzle),
            Review::FitsNoPuzzle { puzzle } => of("fits-none", puzzle),
            Review::FitsTwoPuzzles { puzzle } => of("fits-two", puzzle),
            Review::SeveralAnswers { puzzle } => of("several-tries", puzzle),
            Review::MayHaveSubmitted => "may-have-sent".into(),
            Review::ZeroBesideUnmatched => "zero-unmatched".into(),
            Review::MarkDiffers { mark, is_replaced: true } => with("mark-replaced", mark),
            Review::MarkDiffers { mark, .. } => with("mark-kept", mark),
            Review::AttemptsUnordered => "unordered".into(),
            Review::LaterAttemptUnread { .. } => "later-unread".into(),
            Review::Draft => "draft".into(),
            Review::OnlyADraft => "only-draft".into(),
            Review::MayBeTwoStudents => "two-students".into(),
            Review::NameDiffers { sent_as } => with("name-differs", sent_as),
            Review::PartOfAName { sent_as } => with("part-of-name", sent_as),
            Review::ZeroThoughSubmitted => "zero-submitted".into(),
            Review::MarkInAGroup => "mark-in-group".into(),
            Review::MayBeInAGroup => "in-group".into(),
            Review::AboveFullMarks => "above-full".into(),
            Review::AnothersPuzzle { copy, .. } => format!("puzzle-of-{copy}"),
            Review::AnothersNumbers { copy, .. } => format!("numbers-of-{copy}"),
            Review::AnothersPage { copy, .. } => format!("page-of-{copy}"),
            Review::PuzzleHandedIn { sent_as } => with("handed-in", sent_as),
            Review::CopyUnknown { puzzle } => of("copy-unknown", puzzle),
            Review::SeveralCopies => "several-copies".into(),
            Review::SameCopy { others, .. } => with("same-copy", &others.concat()),
            Review::PencilMayBeLost { .. } => "pencil".into(),
            Review::SecondPage { .. } => "second-page".into(),
            Review::ZeroThoughExtended => "zero-extended".into(),
            Review::ZeroDespiteStatus { status } => with("zero-status", status),
            Review::ZeroThoughTaken { .. } => "zero-taken".into(),
            Review::GivenAgainstEvidence { seems, .. } => with("given-against", seems),
            Review::SentByAnother { sent_as, .. } => with("sent-by", sent_as),
            Review::MarkLocked => "locked".into(),
            Review::NamesAClassmate { name } => with("names-classmate", name),
            Review::ZeroForAnOddRow => "zero-odd-row".into(),
            Review::Program(_) => "program".into(),
        })
    }

    pub(crate) fn is_of_an_unknown_sender(&self) -> bool {
        use Review::{BelongsToNobody, NotOnRoster, RosterLineDisputed, SeveralOnRoster};
        matches!(self, BelongsToNobody | NotOnRoster | RosterLineDisputed | SeveralOnRoster { .. })
            || matches!(self, Review::UnclaimedSpare { .. })
    }
}
