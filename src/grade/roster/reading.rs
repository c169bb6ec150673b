//! A roster from the bytes of its file.

use super::lines::union;
use super::{Candidate, Columns, GradeColumn, Lines, Match, doubts, matching};
use crate::grade::model::{
    Gradebook, Identity, Number, Owner, Points, Review, RosterProblem, Seat, Submission,
};
use crate::text::{is_email, is_number, quoted};
use crate::unpack::{Headed, Row, Sheet};

/// What is needed of the column for this assignment. Where nothing is, it may stay in doubt.
#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnWanted<'a> {
    /// Its title, or a part of it.
    pub title: Option<&'a str>,
    pub for_marks: bool,
    /// Full marks, where the column's own maximum is not to be used.
    pub points: Option<Points>,
}

/// What a roster may be, and how the download's senders are found in it.
pub(crate) struct Formats {
    pub candidates: Vec<Candidate>,
    /// Whether a sender is only a file's or folder's name, which may hold more than a student's.
    pub has_free_names: bool,
}

pub(crate) struct Roster {
    export: Headed<Export>,
    /// The LMS that sent the download, if one did.
    download: Option<Candidate>,
    has_free_names: bool,
    lines: Lines,
    grade: Option<GradeColumn>,
    /// What the export states for the chosen column.
    pub maximum: Option<Points>,
}

struct Export {
    /// `None` for a plain list.
    lms: Option<Candidate>,
    columns: Columns,
}

impl Roster {
    pub(crate) fn read(
        file: Vec<u8>,
        formats: &Formats,
        wanted: ColumnWanted,
    ) -> Result<Roster, RosterProblem> {
        let understand = |sheet: Sheet| {
            let of_lms = formats.candidates.iter().find_map(|&lms| {
                Some(Export {
                    lms: Some(lms),
                    columns: lms.format.columns(sheet, lms.sent_the_download)?,
                })
            });
            of_lms.or_else(|| Some(Export { lms: None, columns: Columns::of_plain_list(sheet)? }))
        };
        let export = Headed::find(file, understand).map_err(RosterProblem::Table)?;
        let mut export = export.ok_or(RosterProblem::NoHeader)?;
        let sheet = export.sheet();
        export.meaning.columns.emails =
            (0..sheet.header.len()).filter(|&it| sheet.mostly(it, is_email)).collect();
        let grade = choose_column(&mut export, wanted)?;
        let lines = Lines::new(
            &export.rows,
            &export.meaning.columns,
            grade.as_ref().map(GradeColumn::index),
        );
        Ok(Roster {
            maximum: grade.as_ref().map(|grade| maximum(grade, wanted)).transpose()?.flatten(),
            grade,
            download: formats.candidates.iter().copied().find(|it| it.sent_the_download),
            has_free_names: formats.has_free_names,
            lines,
            export,
        })
    }

    /// A seat for each submission or member of its group, and one for each who sent nothing. The
    /// flag says that most submissions are from groups whose other members are unknown.
    pub(crate) fn identify(&self, submissions: Vec<Submission>) -> (Vec<Seat>, bool) {
        let (mut matched, mut senders, mut groups) = (Vec::new(), 0, 0);
        for mut submission in submissions {
            let Owner::Sender(sender) = &submission.owner else {
                matched.push((submission, Match::default()));
                continue;
            };
            let found = self.find(sender);
            if let (Some(lms), &[line]) = (self.download, &found.lines[..]) {
                senders += 1;
                groups += usize::from(lms.format.is_group(sender, line, &self.lines));
            }
            submission.reviews.extend(doubts::of_match(sender, &found, &self.lines));
            matched.push((submission, found));
        }
        let has_groups = 2 * groups > senders;
        if has_groups && self.is_its_own_export() {
            let is_kept = |review: &Review| !matches!(review, Review::NameDiffers { .. });
            matched.iter_mut().for_each(|(submission, _)| submission.reviews.retain(is_kept));
        }
        (matching::seats(matched, &self.lines), has_groups)
    }

    fn is_its_own_export(&self) -> bool {
        self.export.meaning.lms.is_some_and(|lms| lms.sent_the_download)
    }

    fn find(&self, sender: &Identity) -> Match {
        match self.download {
            Some(lms) if self.is_its_own_export() => lms.format.find(sender, &self.lines),
            Some(lms) => lms.format.find_elsewhere(sender, &self.lines),
            None if self.has_free_names => {
                self.lines.find(sender).or_else(|| self.lines.find_within(&sender.name))
            }
            None => self.lines.find(sender),
        }
    }

    /// The rows of those with this id, address or name. A number may have lost its leading zeros.
    pub(crate) fn rows_called(&self, text: &str) -> Vec<usize> {
        let is_whole = !is_number(text) || text.starts_with('0');
        let by_id =
            if is_whole { self.lines.with_id(text) } else { self.lines.with_id_loosely(text) };
        let lines = union([by_id, self.lines.with_name(text)]);
        lines.into_iter().map(|line| self.lines.all[line].row).collect()
    }

    /// Every id and address in a row.
    pub(crate) fn ids_in(&self, row: usize) -> &[String] {
        let line = self.lines.all.binary_search_by_key(&row, |line| line.row);
        line.map_or(&[], |line| &self.lines.all[line].all_ids)
    }

    /// There is none where no column was chosen.
    pub(crate) fn into_gradebook(self, overwrites: bool) -> Option<Gradebook> {
        let grade = self.grade?;
        let has_decimal_comma = has_decimal_comma(&self.export, &grade);
        let Headed { dialect, header, titles, rows, meaning: Export { mut columns, .. } } =
            self.export;
        columns.left_out.retain(|column| !grade.kept.contains(column));
        Some(Gradebook {
            dialect,
            header,
            rows,
            guessed_title: grade.is_a_guess.then(|| quoted(&titles[grade.index()])),
            maximum: self.maximum,
            mark_column: grade.index(),
            comment_column: grade.feedback,
            left_out: columns.left_out,
            rows_always_kept: columns.takes_only_changed_rows.then_some(columns.heading_rows),
            refuses_more: grade.refuses_more,
            has_decimal_comma,
            comments_are_html: columns.comments_are_html,
            overwrites,
        })
    }
}

fn choose_column(
    export: &mut Headed<Export>,
    wanted: ColumnWanted,
) -> Result<Option<GradeColumn>, RosterProblem> {
    let is_of_lms = export.meaning.lms.is_some();
    let is_needed =
        wanted.title.is_some() || wanted.for_marks || wanted.points.is_none() && is_of_lms;
    match export.meaning.columns.choose(&export.titles, wanted.title) {
        Err(_) if !is_needed => Ok(None),
        Ok(None) if wanted.for_marks && is_of_lms => Err(RosterProblem::NoColumn),
        Ok(None) if wanted.for_marks => {
            let index = export.rows.iter().map(Row::len).fold(export.titles.len(), usize::max);
            (export.titles.len()..index).for_each(|_| export.header.push(""));
            export.header.push("score");
            Ok(Some(GradeColumn::at(index)))
        }
        Ok(Some(grade)) if wanted.title.is_some() => {
            Ok(Some(GradeColumn { is_a_guess: false, ..grade }))
        }
        chosen => chosen,
    }
}

/// Refuses wherever marks would be written out of other points than the teacher means.
fn maximum(grade: &GradeColumn, wanted: ColumnWanted) -> Result<Option<Points>, RosterProblem> {
    if grade.is_scale && wanted.for_marks {
        return Err(RosterProblem::Scale);
    }
    let Some(text) = &grade.maximum else { return Ok(None) };
    let is_nothing = text.is_empty() || Number::read(text).is_some_and(|it| it.value == 0.0);
    match (text.parse::<Points>(), wanted.points) {
        (Ok(maximum), Some(points))
            if points > maximum && grade.refuses_more && wanted.for_marks =>
        {
            Err(RosterProblem::PastMaximum { points, maximum })
        }
        (Ok(maximum), _) => Ok(Some(maximum)),
        (Err(_), None) if !is_nothing => Err(RosterProblem::UnclearMaximum(quoted(text))),
        (Err(_), None) if wanted.for_marks => Err(RosterProblem::WorthNothing),
        (Err(_), _) => Ok(None),
    }
}

/// Follows the export's own numbers; with none to go by, `;` means decimal commas.
fn has_decimal_comma(export: &Headed<Export>, grade: &GradeColumn) -> bool {
    let cells_of = |column: usize| export.rows.iter().map(move |row| row.text(column));
    let marks = export.meaning.columns.grades.iter().map(GradeColumn::index).flat_map(cells_of);
    let mut texts = grade.maximum.clone().into_iter().chain(marks);
    let mark = texts.find_map(|text| Number::read(&text).filter(|it| !it.is_ambiguous)?.mark);
    mark.map_or(export.dialect.delimiter == b';', |mark| mark == ',')
}
