//! What a row of Moodle's grading worksheet says of a submission. Every title and status is
//! translated, so the columns go by what they hold, and a status that we do not know is not known.

use crate::grade::model::{ListedStatus, Review, occurrences};
use crate::text::{shortened, word_keys};
use crate::unpack::{Row, Sheet};

/// From Moodle's language packs. A status starts with one of these.
const SUBMITTED: [&str; 8] = [
    "Submitted for grading",
    "Zur Bewertung abgegeben",
    "Remis pour évaluation",
    "Enviado para calificar",
    "Consegnato per la valutazione",
    "Submetido para avaliação",
    "Enviado para avaliação",
    "Opdracht ingestuurd om te beoordelen",
];
const DRAFT: [&str; 8] = [
    "Draft",
    "Entwurf",
    "Brouillon",
    "Borrador",
    "Bozza",
    "Trabalho em curso",
    "Rascunho",
    "Concept",
];
const NOTHING: [&str; 5] =
    ["No submission", "Keine Abgabe", "Pas de travail remis", "Sin entrega", "Nenhum envio"];
/// These follow that.
const EXTENSION: [&str; 8] = [
    "Extension granted",
    "Verlängertes Abgabeende",
    "Prolongation accordée",
    "Plazo ampliado",
    "Proroga concessa",
    "Prazo prolongado",
    "Prorrogação concedida",
    "Extra tijd gegeven",
];
const LATE_WORDS: [&str; 11] = [
    "late",
    "spät",
    "später",
    "verspätet",
    "retard",
    "tarde",
    "después",
    "retraso",
    "ritardo",
    "atrasado",
    "laat",
];
const STATUS_TITLES: [&str; 4] = ["Status", "Statut", "Estado", "Stato"];
const NO: [&str; 7] = ["no", "nein", "non", "não", "nee", "nej", "nei"];

fn starts_with_any(status: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| status.starts_with(phrase))
}

pub(super) fn status_column(sheet: Sheet) -> Option<usize> {
    let is_known =
        |cell: &str| [&SUBMITTED[..], &DRAFT, &NOTHING].iter().any(|it| starts_with_any(cell, it));
    sheet.column(&STATUS_TITLES).or((1..sheet.header.len()).find(|&it| sheet.mostly(it, is_known)))
}

/// One for each row. A translated sheet surely has a status, whether or not we find it.
pub(super) fn statuses(sheet: Sheet, is_english: bool) -> Vec<ListedStatus> {
    let (column, due_dates) = (status_column(sheet), due_dates(sheet));
    // "Grade can be changed" is the only column that says yes or no.
    let says_no =
        |row: &Row| row.texts().iter().skip(2).any(|it| NO.contains(&&*it.to_lowercase()));
    let status = |row: &Row| {
        let text = column.map(|column| row.text(column)).unwrap_or_default();
        let has_own_date = due_dates.iter().any(|(column, usual)| row.text(*column) != *usual);
        let against_a_zero = if starts_with_any(&text, &SUBMITTED) {
            Some(Review::ZeroThoughSubmitted)
        } else if has_own_date || EXTENSION.iter().any(|phrase| text.contains(phrase)) {
            Some(Review::ZeroThoughExtended)
        } else if starts_with_any(&text, &NOTHING) || text.is_empty() && is_english {
            None
        } else {
            Some(Review::ZeroDespiteStatus { status: shortened(&text, 80) })
        };
        let is_late = word_keys(&text).iter().any(|word| LATE_WORDS.contains(&&**word));
        ListedStatus {
            is_draft: starts_with_any(&text, &DRAFT),
            is_late: (is_late || starts_with_any(&text, &SUBMITTED)).then_some(is_late),
            is_locked: says_no(row),
            against_a_zero,
        }
    };
    sheet.rows.iter().map(status).collect()
}

/// An extension that is given as an override shows only as another date than the class's. These
/// are the columns with a time in every row, each with the one that most have.
fn due_dates(sheet: Sheet) -> Vec<(usize, String)> {
    let usual = |column: usize| {
        let cells = sheet.rows.iter().filter(|row| !row.is_blank()).map(|row| row.text(column));
        let is_a_time = |cell: String| cell.contains(':') && cell.contains(char::is_numeric);
        let counts = cells.clone().all(is_a_time).then(|| occurrences(cells))?;
        let (usual, _) = counts.into_iter().max_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)))?;
        Some((column, usual))
    };
    (1..sheet.header.len()).filter_map(usual).collect()
}
