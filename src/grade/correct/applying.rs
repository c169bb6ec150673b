//! Each decision goes to the work that it was made for, and to no other. First the pieces change
//! hands or are left out, and then the rest is held against what each student has.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::Students;
use super::pieces::{Named, Pieces};
use crate::grade::model::{
    Assignment, ClassRow, Decided, Decision, Digest, EXCUSED, Edit, Piece, Points, Review,
    RowProblem, Ruling, Score, Sent, TypedAnswer,
};
use crate::text::quoted;

/// A decision, and what it has turned out to be about.
struct Resolved {
    decision: Decision,
    student: Option<usize>,
    /// Each item of the `file`, with the class row that had it.
    file: Vec<(usize, Sent)>,
    is_in_an_unread_pile: bool,
    /// Whether the digest is that of the file.
    is_for_the_file: bool,
    /// Whether it is that of what the student had before any piece changed hands.
    is_for_earlier_work: bool,
    /// Whether they had more than the file then.
    had_other_work: bool,
}

/// A class row whose pieces have all gone stays, empty, so that `students` still holds.
pub(crate) fn apply(
    decisions: Vec<Decision>,
    class_rows: &mut [ClassRow],
    students: &Students,
    assignment: &Assignment,
) -> Decided {
    let (mut decided, mut all) = (Decided::default(), Vec::new());
    let pieces = LazyCell::new(|| Pieces::new(class_rows));
    for decision in decisions {
        let row = decision.row;
        match resolve(decision, class_rows, students, || &pieces) {
            Ok(resolved) => all.extend(resolved),
            Err(problem) => decided.unclear.push((row, problem)),
        }
    }
    leave_out(&all, class_rows, &mut decided);
    hand_over(&all, class_rows);

    let mut holders = HashMap::<usize, Vec<usize>>::new();
    for (place, class_row) in class_rows.iter().enumerate().filter(|_| !all.is_empty()) {
        class_row
            .sent
            .iter()
            .for_each(|sent| holders.entry(sent.address()).or_default().push(place));
    }
    for resolved in all {
        let holders = resolved.file.iter().filter_map(|(_, sent)| holders.get(&sent.address()));
        let concerned = match resolved.student {
            Some(student) => BTreeSet::from([student]),
            None => holders.flatten().copied().collect(),
        };
        let row = resolved.decision.row;
        for place in concerned {
            let class_row = &mut class_rows[place];
            if !resolved.is_current(&class_row.sent) {
                // A look at other work lapses, and the doubts are simply there again.
                let stale = Review::CorrectionStale { row };
                let is_news = !matches!(resolved.decision.ruling, Ruling::Looked(_));
                class_row
                    .reviews
                    .extend((is_news && !class_row.reviews.contains(&stale)).then_some(stale));
            } else if let Err(problem) = resolved.rule(class_row, assignment) {
                decided.unclear.push((row, problem));
            }
            class_row.rulings.rows.push(row);
            let is_of_a_piece =
                matches!(resolved.decision.ruling, Ruling::LeaveOut | Ruling::Looked(_));
            class_row.is_stand_in &= is_of_a_piece;
        }
        decided.all.push(resolved.decision);
    }
    for class_row in class_rows.iter_mut().filter(|class_row| class_row.rulings.settle_the_work()) {
        class_row.reviews.retain(|review| *review != Review::MayHaveSubmitted);
        class_row.rulings.answers.sort_by_key(|answer| matches!(answer.edit, Edit::Cells(_)));
    }
    decided
}

/// `None` has nothing to do. It may only give a stray file to its own row, as an untouched template does.
fn resolve<'a>(
    mut decision: Decision,
    class_rows: &'a [ClassRow],
    students: &Students,
    pieces: impl Fn() -> &'a Pieces<'a>,
) -> Result<Option<Resolved>, RowProblem> {
    let Decision { id, name, file, digest, ruling, .. } = &decision;
    // What was left out may since have been deleted.
    let is_gone = || digest.is_some() && pieces().find(file, *digest, None).is_err();
    if matches!(ruling, Ruling::LeaveOut) && name.is_empty() && is_gone() {
        return Ok(None);
    }
    let student = (!id.is_empty()).then(|| students.class_row_of(id, name)).transpose()?;
    let holder = || student.or_else(|| students.class_row_of("", name).ok());
    let named = (!file.is_empty()).then(|| pieces().find(file, *digest, holder())).transpose()?;
    let held = named.as_ref().map_or(&[][..], |named| &named.held);
    let earlier = student.or(held.first().map(|held| held.class_row)).ok_or(RowProblem::NoId)?;
    let own_in_the_file = held.iter().filter(|held| held.class_row == earlier).count();
    let is_give = matches!(decision.ruling, Ruling::Give);
    if is_give && own_in_the_file == held.len() && class_rows[earlier].is_unclaimed() {
        return Ok(None);
    }
    let is_for = |named: &Named| digest.is_some_and(|digest| named.has(digest));
    let resolved = Resolved {
        student,
        file: held.iter().map(|held| (held.class_row, held.sent.clone())).collect(),
        is_in_an_unread_pile: named.as_ref().is_some_and(|named| named.is_in_an_unread_pile),
        is_for_the_file: named.as_ref().is_some_and(is_for),
        is_for_earlier_work: digest.is_none_or(|digest| {
            // A row of a file may have the student's digest, and a file that the teacher typed.
            name.is_empty() && digest.is_of(class_rows[earlier].sent.iter())
        }),
        had_other_work: class_rows[earlier].sent.len() > own_in_the_file,
        decision: {
            decision.file = named.map(|named| named.label).unwrap_or_default();
            decision
        },
    };
    Ok(Some(resolved))
}

impl Resolved {
    fn holds_for_the_file(&self) -> bool {
        self.is_for_the_file || self.is_for_earlier_work
    }

    /// `now` is a student's work once pieces have changed hands.
    fn is_current(&self, now: &[Sent]) -> bool {
        let Decision { digest, ruling, .. } = &self.decision;
        let is_for_this = || digest.is_none_or(|digest: Digest| digest.is_of(now.iter()));
        // The row that gives the student a file speaks of their work with that file in it.
        let gives_a_file = self.student.is_some() && !self.file.is_empty();
        let is_of_files = digest.is_some_and(|digest| digest.is_of_files);
        match ruling {
            Ruling::Give | Ruling::LeaveOut => self.holds_for_the_file(),
            Ruling::Answer { .. } if self.is_for_the_file => true,
            // A mark for one file says nothing of other work, which may have come since.
            Ruling::Score { .. } if self.is_for_the_file && self.had_other_work => is_for_this(),
            _ if gives_a_file && self.holds_for_the_file() => true,
            _ => is_of_files && self.is_for_earlier_work || is_for_this(),
        }
    }

    fn rule(&self, class_row: &mut ClassRow, assignment: &Assignment) -> Result<(), RowProblem> {
        let (row, rulings) = (self.decision.row, &mut class_row.rulings);
        match self.decision.ruling.clone() {
            Ruling::Give | Ruling::LeaveOut => {}
            Ruling::Answer { puzzle, edit } => {
                let is_of_the_file = self.is_for_the_file || self.student.is_none();
                let addresses = || self.file.iter().map(|(_, sent)| sent.address()).collect();
                let scope = is_of_the_file.then(addresses);
                rulings.answers.push(TypedAnswer { row, puzzle, edit, scope });
            }
            Ruling::Score { puzzle, score } => {
                let points = points_of(score, puzzle, assignment)?;
                match rulings.score(puzzle) {
                    Some(earlier) if earlier != points => return Err(RowProblem::Contradicts),
                    Some(_) => {}
                    None => rulings.scores.push((puzzle, points)),
                }
            }
            // Work that was handed in gets a mark.
            Ruling::Excuse if !class_row.sent.is_empty() => {
                return Err(RowProblem::NotAScore(quoted(EXCUSED)));
            }
            Ruling::Excuse => rulings.is_excused = true,
            Ruling::Comment(comment) => rulings.comments.push(comment),
            Ruling::Copy(copy) if *rulings.copy.get_or_insert(copy) != copy => {
                return Err(RowProblem::Contradicts);
            }
            // She has now said twice that the page is not with the one it was printed for.
            Ruling::Copy(copy) => {
                let is_of_it = |sent: &&mut Sent| sent.printed_for.is_some_and(|it| it.0 == copy);
                class_row.sent.iter_mut().filter(is_of_it).for_each(|sent| sent.doubt = None);
            }
            Ruling::Looked(codes) => rulings.looks.push(codes),
        }
        Ok(())
    }
}

fn points_of(
    score: Score,
    puzzle: Option<usize>,
    assignment: &Assignment,
) -> Result<Points, RowProblem> {
    let now = assignment.points;
    match score {
        // 8 out of 10 must not become 8 out of 100.
        Score::Points(_, Some(then)) if then != now => {
            Err(RowProblem::OtherFullMarks { then, now })
        }
        _ if puzzle.is_some() => Ok(score.out_of(now.share(1.0 / assignment.puzzles.len() as f64))),
        _ => Ok(score.out_of(now)),
    }
}

/// Takes from a class row the items that pass the test, and returns the labels of their pieces.
fn take_from(class_row: &mut ClassRow, is_taken: impl Fn(&Sent) -> bool) -> Vec<String> {
    let taken = Vec::from_iter(class_row.sent.extract_if(.., |sent| is_taken(sent)));
    let labels = Vec::from_iter(Piece::split(&taken).map(|piece| Piece::of(piece).label));
    if !taken.is_empty() && !class_row.sent.iter().any(|sent| sent.item.is_worth_a_row()) {
        class_row.sent.clear();
        class_row.is_stand_in |= class_row.roster_row.is_none();
        if let Some(file) = labels.first().cloned() {
            class_row.review_of_a_zero = Some(Review::ZeroThoughTaken { file });
        }
    }
    labels
}

fn leave_out(all: &[Resolved], class_rows: &mut [ClassRow], decided: &mut Decided) {
    let is_in_force = |it: &&Resolved| {
        matches!(it.decision.ruling, Ruling::LeaveOut)
            && it.holds_for_the_file()
            && !it.is_in_an_unread_pile
    };
    for resolved in all.iter().filter(is_in_force) {
        let addresses = HashSet::<_>::from_iter(resolved.file.iter().map(|(_, it)| it.address()));
        for place in BTreeSet::from_iter(resolved.file.iter().map(|&(place, _)| place)) {
            let labels =
                take_from(&mut class_rows[place], |sent| addresses.contains(&sent.address()));
            class_rows[place].rulings.files_left_out.extend(labels);
            class_rows[place].rulings.rows.push(resolved.decision.row);
        }
        decided.left_out.push((resolved.decision.row, resolved.decision.file.clone()));
    }
}

/// A piece goes to each student whom a decision gives it to. If any of those lacked it, it leaves
/// all others.
fn hand_over(all: &[Resolved], class_rows: &mut [ClassRow]) {
    let gifts = all.iter().filter(|it| matches!(it.decision.ruling, Ruling::Give));
    let gifts =
        gifts.filter_map(|it| Some((it, it.student?))).filter(|it| it.0.holds_for_the_file());
    let has = |class_row: &ClassRow, item: &Sent| {
        class_row.sent.iter().any(|it| it.address() == item.address())
    };
    let (mut owners, mut moved) = (HashMap::<usize, Vec<usize>>::new(), HashSet::new());
    for (gift, student) in gifts.clone().filter(|(gift, _)| !gift.is_in_an_unread_pile) {
        for (_, sent) in &gift.file {
            owners.entry(sent.address()).or_default().push(student);
            moved.extend((!has(&class_rows[student], sent)).then(|| sent.address()));
        }
    }
    let loses = |place: usize, sent: &Sent| {
        moved.contains(&sent.address()) && !owners[&sent.address()].contains(&place)
    };

    let mut arrivals = Vec::new();
    for (gift, student) in gifts {
        // What is left out is nobody's.
        for (from, sent) in gift.file.iter().filter(|(from, sent)| has(&class_rows[*from], sent)) {
            let giver = &class_rows[*from];
            let was_sure = giver.roster_row.is_some() && sent.doubt.is_none() && loses(*from, sent);
            let conflict = || Review::GivenAgainstEvidence {
                file: sent.item.label(),
                seems: giver.name.clone(),
            };
            let mut sent = Sent { doubt: was_sure.then(conflict).map(Rc::new), ..sent.clone() };
            // Feedback under another student's name would go to them, and under a spare's to nobody.
            let is_a_spare =
                giver.reviews.iter().any(|it| matches!(it, Review::UnclaimedSpare { .. }));
            if *from != student
                && (!giver.is_unclaimed() || is_a_spare || gift.is_in_an_unread_pile)
            {
                sent.feedback_path.clear();
            }
            arrivals.push((student, &gift.decision.file, sent));
        }
    }
    for (place, class_row) in class_rows.iter_mut().enumerate().filter(|_| !moved.is_empty()) {
        let labels = take_from(class_row, |sent| loses(place, sent));
        class_row.rulings.files_taken.extend(labels);
    }
    for (student, label, sent) in arrivals {
        let class_row = &mut class_rows[student];
        match class_row.sent.iter_mut().find(|own| own.address() == sent.address()) {
            Some(own) if own.doubt.is_none() => continue,
            Some(own) => own.doubt = sent.doubt,
            None => class_row.add(sent),
        }
        if class_row.rulings.files_given.last() != Some(label) {
            class_row.rulings.files_given.push(label.clone());
        }
    }
}
