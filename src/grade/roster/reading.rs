//! A roster from the bytes of its file.

use super::{Candidate, Columns, GradeColumn, Lines, Match, Sheet, matching};
use crate::grade::model::{Gradebook, Identity, Points, RosterProblem, Seat, Submission, number};
use crate::unpack::{Dialect, Row, TableText};

/// Titles and `sep=;` may stand above the header.
const MOST_ROWS_ABOVE_HEADER: usize = 10;

/// What is needed of the column for this assignment. Where nothing is, it may stay in doubt.
#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnWanted<'a> {
    /// Its title, or a part of it.
    pub title: Option<&'a str>,
    pub for_marks: bool,
    pub for_maximum: bool,
}

pub(crate) struct Roster {
    export: Export,
    /// The LMS that sent the download, if one did.
    download: Option<Candidate>,
    lines: Lines,
    grade: Option<GradeColumn>,
}

/// The file, as far as its header has been understood.
struct Export {
    /// `None` for a plain list.
    lms: Option<Candidate>,
    dialect: Dialect,
    header: Row,
    titles: Vec<String>,
    rows: Vec<Row>,
    columns: Columns,
}

impl Roster {
    pub(crate) fn read(
        file: Vec<u8>,
        candidates: &[Candidate],
        wanted: ColumnWanted,
    ) -> Result<Roster, RosterProblem> {
        let text = TableText::new(file).map_err(RosterProblem::Table)?;
        let mut widest: Option<Export> = None;
        for delimiter in [b',', b';', b'\t'] {
            let export = Export::read(&text, delimiter, candidates)?;
            let width = |export: &Option<Export>| export.as_ref().map(|export| export.titles.len());
            if width(&export) > width(&widest) {
                widest = export;
            }
        }
        let mut export = widest.ok_or(RosterProblem::NoHeader)?;
        Ok(Roster {
            grade: export.choose_column(wanted)?,
            download: candidates.iter().copied().find(|candidate| candidate.sent_the_download),
            lines: Lines::new(&export.rows, &export.columns),
            export,
        })
    }

    /// The points that the export states for the chosen column.
    pub(crate) fn maximum(&self) -> Option<Points> {
        self.grade.as_ref()?.maximum.as_ref()?.parse().ok()
    }

    /// A seat for each submission or member of its group, and one for each who sent nothing.
    pub(crate) fn identify<'a>(&self, submissions: &'a [Submission<'a>]) -> Vec<Seat<'a>> {
        matching::seats(submissions, &self.lines, |sender| self.find(sender))
    }

    fn find(&self, sender: &Identity) -> Match {
        let is_its_own_export = self.export.lms.is_some_and(|lms| lms.sent_the_download);
        match self.download {
            Some(lms) if is_its_own_export => lms.format.find(sender, &self.lines),
            Some(lms) => lms.format.find_elsewhere(sender, &self.lines),
            None => self.lines.find(sender),
        }
    }

    /// There is none where no column was chosen.
    pub(crate) fn into_gradebook(self, overwrites: bool) -> Option<Gradebook> {
        let grade = self.grade?;
        let has_decimal_comma = self.export.has_decimal_comma(&grade);
        let Export { dialect, header, rows, mut columns, .. } = self.export;
        columns.left_out.retain(|column| !grade.kept.contains(column));
        Some(Gradebook {
            dialect,
            header,
            rows,
            mark_column: grade.index(),
            comment_column: grade.feedback,
            left_out: columns.left_out,
            has_decimal_comma,
            comments_are_html: columns.comments_are_html,
            overwrites,
        })
    }
}

impl Export {
    fn read(
        text: &TableText,
        delimiter: u8,
        candidates: &[Candidate],
    ) -> Result<Option<Export>, RosterProblem> {
        let mut rows = text.rows(delimiter).map_err(RosterProblem::Table)?;
        for at in 0..rows.len().min(MOST_ROWS_ABOVE_HEADER) {
            let titles = Vec::from_iter((0..rows[at].len()).map(|column| rows[at].text(column)));
            let sheet = Sheet { header: &titles, rows: &rows[at + 1..] };
            let of_lms = candidates.iter().find_map(|&lms| {
                Some((Some(lms), lms.format.columns(sheet, lms.sent_the_download)?))
            });
            if let Some((lms, columns)) =
                of_lms.or_else(|| Some((None, Columns::of_plain_list(sheet)?)))
            {
                let (dialect, header) = (text.dialect(&rows[at], delimiter), rows[at].clone());
                let rows = rows.split_off(at + 1);
                return Ok(Some(Export { lms, dialect, header, titles, rows, columns }));
            }
        }
        Ok(None)
    }

    fn choose_column(
        &mut self,
        wanted: ColumnWanted,
    ) -> Result<Option<GradeColumn>, RosterProblem> {
        let is_of_lms = self.lms.is_some();
        let is_needed =
            wanted.title.is_some() || wanted.for_marks || wanted.for_maximum && is_of_lms;
        match self.columns.choose(&self.titles, wanted.title) {
            Err(_) if !is_needed => Ok(None),
            Ok(None) if wanted.for_marks && is_of_lms => Err(RosterProblem::NoColumn),
            Ok(None) if wanted.for_marks => Ok(Some(self.add_score_column())),
            chosen => chosen,
        }
    }

    fn add_score_column(&mut self) -> GradeColumn {
        let index = self.rows.iter().map(Row::len).fold(self.titles.len(), usize::max);
        (self.titles.len()..index).for_each(|_| self.header.push(""));
        self.header.push("score");
        GradeColumn::at(index)
    }

    /// Follows the export's own numbers; with none to go by, `;` means decimal commas.
    fn has_decimal_comma(&self, grade: &GradeColumn) -> bool {
        let cells_of = |column: usize| self.rows.iter().map(move |row| row.text(column));
        let marks = self.columns.grades.iter().map(GradeColumn::index).flat_map(cells_of);
        let mut texts = grade.maximum.clone().into_iter().chain(marks);
        let fraction = texts.find(|text| text.contains(['.', ',']) && number(text).is_some());
        fraction.map_or(self.dialect.delimiter == b';', |text| text.contains(','))
    }
}
