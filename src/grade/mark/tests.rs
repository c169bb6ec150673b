use std::rc::Rc;

use super::*;
use crate::grade::model::{
    Assignment, ClassRow, Found, GivensIndex, Identity, Item, Owner, Review, Scoring, Sent,
    SetPuzzle, Student, Submission,
};
use crate::judge::Fix;
use crate::read::{Cause, TextReader};
use crate::sudoku::{Grid, Shape, Status};
use crate::unpack::{Binary, Error};

/// `RIGHT` is its only solution. It has nine open cells.
const PUZZLE: &str = "12.. .4.2 2.4. ...1";
const RIGHT: &str = "1234 3412 2143 4321";
const ONE_WRONG: &str = "1234 3412 2143 4331";
const TWO_WRONG: &str = "1234 3412 2143 4131";
const SECOND_PUZZLE: &str = "43.. .1.3 3.1. ...4";
const SECOND_RIGHT: &str = "4321 2143 3412 1234";
const BROKEN: &str = "1 2 3 4\n3 4 1";
const README: &str = "My answer is attached.";
const PHOTO: &str = "photo";

fn four() -> Shape {
    "4".parse().unwrap()
}

fn set(puzzles: &[&str], scoring: Scoring) -> Assignment {
    let set = |(text, name): (&&str, char)| SetPuzzle::new(name.into(), text.parse().unwrap());
    Assignment::new(puzzles.iter().zip('a'..).map(set).collect(), four(), scoring).unwrap()
}

fn found(text: &str) -> Found {
    if text == PHOTO {
        return Found::Fault(Cause::Unpacking(Error::NotText(Binary::Image("png"))).fault());
    }
    Item::read("", TextReader::new(four()).read_all(text.as_bytes()).0.remove(0)).found
}

/// Each file is the number of its attempt and its text. They are named `0`, `1` and so on.
fn marked(assignment: &Assignment, files: &[(u64, &str)]) -> Student {
    let sent = |(name, &(attempt, text)): (usize, &(u64, &str))| Sent {
        attempt,
        ..Sent::loose(Rc::new(Item::new(name.to_string(), found(text))))
    };
    let items = files.iter().enumerate().map(sent).collect();
    let submission = Submission::new(Owner::Sender(Identity::new("1", "Ada")), items);
    student(ClassRow::of(submission), assignment, true)
}

fn by_cells(files: &[(u64, &str)]) -> Student {
    marked(&set(&[PUZZLE], Scoring::Cells), files)
}

#[test]
fn each_way_of_scoring_gives_its_share() {
    let changed_given = "3234 3412 2143 4321";
    for (grid, pass, cells, units) in [
        (RIGHT, 100.0, 100.0, 100.0),
        (ONE_WRONG, 0.0, 88.88, 75.0),
        (TWO_WRONG, 0.0, 77.77, 58.33),
        ("1234 3412 2143 43.1", 0.0, 88.88, 75.0),
        (changed_given, 0.0, 88.88, 75.0),
    ] {
        let score = |scoring| marked(&set(&[PUZZLE], scoring), &[(0, grid)]).score().unwrap();
        let scores = [Scoring::Pass, Scoring::Cells, Scoring::Units].map(score);
        assert_eq!(scores, [pass, cells, units], "{grid}");
    }
}

#[test]
fn the_latest_attempt_with_an_answer_counts_and_within_it_the_best_grid() {
    let counted = |files: &[(u64, &str)]| by_cells(files).files.concat();
    assert_eq!(counted(&[(2, ONE_WRONG), (1, RIGHT)]), "0");
    assert_eq!(counted(&[(1, ONE_WRONG), (2, README), (3, PUZZLE)]), "0");
    assert_eq!(counted(&[(1, TWO_WRONG), (1, ONE_WRONG)]), "1");
    assert_eq!(counted(&[(1, RIGHT), (1, RIGHT)]), "0");
}

#[test]
fn a_score_is_withheld_only_for_what_may_be_the_real_answer() {
    for (files, score, unread_file) in [
        (&[(1, ONE_WRONG), (1, PHOTO)][..], None, Some("1")),
        (&[(1, ONE_WRONG), (2, BROKEN)], None, Some("1")),
        (&[(1, BROKEN), (1, PHOTO), (1, README)], None, Some("1")),
        (&[(1, README)], None, Some("0")),
        (&[(1, PHOTO), (2, ONE_WRONG)], Some(88.88), None),
        (&[(1, ONE_WRONG), (1, README)], Some(88.88), None),
        (&[(1, RIGHT), (2, PHOTO)], Some(100.0), None),
    ] {
        let student = by_cells(files);
        let blamed = student.reviews.iter().find_map(|review| match review {
            Review::NotScored { file, .. } => Some(file.as_str()),
            _ => None,
        });
        assert_eq!((student.score(), blamed), (score, unread_file), "{files:?}");
    }
    assert_eq!(by_cells(&[(1, PHOTO)]).status, Some(Status::Unreadable));
    assert_eq!(by_cells(&[(1, BROKEN)]).status, Some(Status::Malformed));
}

#[test]
fn what_is_odd_about_a_submission_is_reviewed() {
    for (files, review) in [
        (&[(1, PUZZLE)][..], Review::Unanswered { puzzle: None }),
        (&[(1, SECOND_RIGHT)], Review::FitsNoPuzzle { puzzle: None }),
        (&[(1, RIGHT), (1, ONE_WRONG)], Review::SeveralAnswers { puzzle: None }),
        (&[(1, RIGHT); 3], Review::ManyFiles { puzzle: None }),
        (&[(1, RIGHT), (2, PHOTO)], Review::LaterAttemptUnread { file: "1".to_owned() }),
    ] {
        assert_eq!(by_cells(files).reviews, [review]);
    }
    assert_eq!(by_cells(&[(1, ONE_WRONG), (2, RIGHT), (2, PUZZLE)]).reviews, []);
}

#[test]
fn each_grid_goes_to_the_puzzle_that_it_fits() {
    let both = set(&[PUZZLE, SECOND_PUZZLE], Scoring::Pass);
    let student = marked(&both, &[(1, SECOND_RIGHT), (1, ONE_WRONG)]);
    let statuses = [0, 1].map(|puzzle| student.verdict(puzzle).unwrap().status());
    assert_eq!((statuses, student.score()), ([Status::Invalid, Status::Valid], Some(50.0)));
    assert_eq!(student.files, ["1", "0"]);

    let alike = set(&[PUZZLE, "1... .... .... ...."], Scoring::Pass);
    let wanted = [
        Review::FitsTwoPuzzles { puzzle: Some("a".to_owned()) },
        Review::Unanswered { puzzle: Some("b".to_owned()) },
    ];
    assert_eq!(marked(&alike, &[(1, RIGHT)]).reviews, wanted);
}

#[test]
fn givens_on_an_answers_own_line_count_only_where_no_puzzle_was_set() {
    let pair = [(0, "2...............,1234341221434321")];
    let student = marked(&set(&[], Scoring::Pass), &pair);
    let answer = student.counted().next().unwrap();
    assert_eq!(answer.explanation.reasons()[0].1.to_string(), "the puzzle has 2 here, not 1");
    assert_ne!(answer.fix, Fix::Changes(Vec::new()));
    assert_eq!(by_cells(&pair).score(), Some(100.0));
}

#[test]
fn only_a_full_wrong_grid_in_two_files_is_a_shared_mistake() {
    let unfinished = "1234 3412 2143 433.";
    let grids = [RIGHT, RIGHT, ONE_WRONG, unfinished, unfinished, ONE_WRONG, TWO_WRONG, TWO_WRONG];
    let mut students = grids.map(|grid| by_cells(&[(0, grid)]));
    // The last two are a group, with one file between them.
    for (student, file) in students.iter_mut().zip("abcdefgg".chars()) {
        student.files = vec![file.into()];
    }
    number_same_mistakes(&mut students);
    assert_eq!(students.map(|student| student.same_mistakes.len()), [0, 0, 1, 0, 0, 1, 0, 0]);
}

#[test]
fn only_those_who_surely_sent_nothing_get_a_zero() {
    let assignment = set(&[PUZZLE], Scoring::Pass);
    let missing = |reviews| {
        let class_row = ClassRow { roster_row: Some(0), reviews, ..ClassRow::default() };
        student(class_row, &assignment, false)
    };
    let class =
        || [missing(vec![]), missing(vec![Review::MayHaveSubmitted]), by_cells(&[(0, PHOTO)])];
    let (mut students, mut in_groups) = (class(), class());
    zero_missing(&mut students, true, false, None);
    assert_eq!(students.each_ref().map(Student::score), [Some(0.0), None, None]);
    assert_eq!(students[0].reviews, [Review::ZeroBesideUnmatched]);
    zero_missing(&mut in_groups, true, true, None);
    assert_eq!(
        (in_groups[0].score, &in_groups[0].reviews[..]),
        (None, &[Review::MayBeInAGroup][..])
    );
}

#[test]
fn a_wrong_answer_is_worse_than_an_unfinished_one() {
    let both = set(&[PUZZLE, SECOND_PUZZLE], Scoring::Pass);
    assert_eq!(marked(&both, &[(0, ONE_WRONG)]).status, Some(Status::Invalid));
    assert_eq!(marked(&both, &[(0, RIGHT)]).status, Some(Status::Incomplete));
}

#[test]
fn a_puzzle_with_few_clues_or_none_draws_no_answer_from_one_with_more() {
    let changed_given = "1234 3412 2143 4322";
    for vague in [".... .... .... ....", "1... .... .... ...."] {
        let student = marked(&set(&[vague, PUZZLE], Scoring::Pass), &[(0, changed_given)]);
        assert!(student.verdict(0).is_none() && student.verdict(1).is_some(), "{vague}");
    }
    let open = set(&[".... .... .... ....", PUZZLE], Scoring::Pass);
    let student = marked(&open, &[(0, RIGHT), (0, SECOND_RIGHT)]);
    assert_eq!((student.score(), student.reviews), (Some(100.0), vec![]));
}

fn student(class_row: ClassRow, assignment: &Assignment, finds_fixes: bool) -> Student {
    let (common_links, unclear) = (Default::default(), &mut Vec::new());
    Marker { assignment, finds_fixes, common_links, unclear }.student(class_row)
}

#[test]
fn the_index_of_givens_finds_just_the_puzzles_that_a_search_of_all_does() {
    let rng = &mut fastrand::Rng::with_seed(1);
    // Puzzles of one solution are as alike as any can be.
    let numbers = Vec::from_iter((0..81u8).map(|at| (at / 9 * 3 + at / 27 + at % 9) % 9 + 1));
    let solution = Grid::new(Shape::CLASSIC, &numbers).unwrap();
    let changed = |grid: &Grid, cells: usize, number: u8, rng: &mut fastrand::Rng| {
        let mut grid = grid.clone();
        (0..cells).for_each(|_| grid.values_mut()[rng.usize(..81)] = number);
        grid
    };
    let puzzles = Vec::from_iter((0..200).map(|_| changed(&solution, rng.usize(50..110), 0, rng)));
    let index = GivensIndex::new(puzzles.iter()).unwrap();
    let mut sizes = std::collections::BTreeSet::new();
    for _ in 0..300 {
        let start = if rng.bool() { &solution } else { &puzzles[rng.usize(..200)] };
        let grid = changed(start, rng.usize(..25), rng.u8(..10), rng);
        let lacks = |puzzle: &Grid| {
            puzzle
                .values()
                .iter()
                .zip(grid.values())
                .filter(|(given, own)| **given != 0 && given != own)
                .count()
        };
        let near = Vec::from_iter((0..200).filter(|&it| lacks(&puzzles[it]) <= 3));
        assert_eq!(index.near(&grid), near);
        sizes.insert(near.len());
    }
    assert!(sizes.contains(&0) && sizes.len() > 10);
}
