//! All that the app keeps, beside the bytes of files. This is stored data: format 2. Format 1
//! lacks the fields that have a default, and `upgrade.rs` has the rest.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::decisions::Decision;
use crate::grade::Scoring;
use crate::grade::model::{LevelColumn, Paper};
use crate::sudoku::logic::Level;

const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    format: u32,
    class: ClassWork,
    order: Order,
    /// The newest is first.
    homework: Vec<SetHomework>,
    answer: Slate,
    puzzle: Slate,
}

/// A class that is being marked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassWork {
    /// In the order in which they were added.
    pub(super) sources: Vec<Source>,
    pub(super) settings: Settings,
    pub(super) decisions: Vec<Decision>,
    /// Only from format 1: a fingerprint of each case that she looked at and left as it was.
    pub(super) accepted: Vec<String>,
}

/// A file or a folder that was added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Source {
    pub name: String,
    pub kind: Kind,
    pub role: Role,
    /// A folder's have their paths below it. A file has one, with an empty path.
    pub files: Vec<StoredFile>,
    /// The teacher is still to say whether a file is the puzzle or an unfinished answer, or whether a
    /// zip or a folder is one student's or many's.
    pub is_unclear: bool,
    /// What becomes of its files that have the names of earlier ones. Without it, she is asked.
    pub on_clash: Option<Clash>,
    /// Of a class list, where the teacher has named them.
    #[serde(default)]
    pub name_columns: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Clash {
    UseLater,
    UseEarlier,
    KeepBoth,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Kind {
    File,
    Archive,
    Folder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// What it holds is the work of many.
    Download,
    /// A student's file or folder, or a pile of scans.
    Answer,
    Responses,
    Assignment,
    Puzzle,
    Roster,
    /// Saved work of format 1 may hold a font, which the browser's fonts replace.
    #[serde(alias = "font")]
    Unused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredFile {
    /// What the host knows its bytes by.
    pub id: String,
    /// That of an empty folder ends in `/`.
    pub path: String,
    pub size: u32,
}

/// What is absent or empty is left to the assignment, the roster or the download.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    pub side: Option<usize>,
    pub scoring: Option<Scoring>,
    pub points: String,
    pub column: String,
    #[serde(default)]
    pub new_column: String,
    pub task: Option<String>,
    pub answer_field: Option<String>,
    pub id_field: Option<String>,
    pub zeroes_missing: bool,
    pub overwrites: bool,
    pub skips_gradebook: bool,
}

/// The form for setting homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    pub(super) title: String,
    /// A name a line. With neither names nor a roster, the copies are numbered.
    pub(super) names: String,
    pub(super) roster: Option<StoredFile>,
    #[serde(default)]
    pub(super) name_columns: Vec<String>,
    #[serde(default)]
    pub(super) level_column: LevelColumn,
    pub(super) copies: usize,
    /// Beside those that have names.
    #[serde(default)]
    pub(super) spares: usize,
    /// A tag. Without one, the sheets are in the language of the screens.
    #[serde(default)]
    pub(super) language: Option<String>,
    #[serde(default)]
    pub(super) instructions: String,
    #[serde(default)]
    pub(super) per_page: Option<usize>,
    pub(super) side: usize,
    pub(super) level: Level,
    pub(super) count: usize,
    pub(super) own_puzzle: Option<Slate>,
    pub(super) is_same: bool,
    pub(super) seed: Option<u32>,
    pub(super) points: String,
    pub(super) scoring: Scoring,
    pub(super) paper: Paper,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SetHomework {
    pub(super) title: String,
    pub(super) summary: String,
    /// The text of `assignment.toml`.
    pub(super) assignment: String,
    pub(super) warnings: Vec<String>,
}

/// A grid that a person is writing in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Slate {
    pub(super) side: usize,
    /// In reading order. 0 is a blank.
    pub(super) numbers: Vec<u8>,
    /// The puzzle's file, if it says more than the numbers do.
    pub(super) rules: Option<String>,
    pub(super) unsure: Vec<UnsureCell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct UnsureCell {
    pub index: usize,
    pub png_in_base64: String,
    /// It is not blank, but has no likeliest number, as when one is written over another.
    #[serde(default)]
    pub is_unread: bool,
}

#[derive(Debug, PartialEq)]
pub enum Unopened {
    Newer,
    Damaged,
}

impl Work {
    /// With no text, it is new.
    pub fn open(json: Option<&str>) -> Result<Work, Unopened> {
        #[derive(Deserialize)]
        struct AnyFormat {
            format: u32,
        }
        let Some(json) = json else { return Ok(Work::blank()) };
        match serde_json::from_str(json) {
            Ok(AnyFormat { format }) if format > FORMAT => Err(Unopened::Newer),
            _ => {
                let work = serde_json::from_str(json).map_err(|_| Unopened::Damaged)?;
                Ok(Work { format: FORMAT, ..work })
            }
        }
    }

    fn blank() -> Work {
        let slate = Slate { side: 9, numbers: vec![0; 81], rules: None, unsure: Vec::new() };
        let order = Order {
            title: "Sudoku".to_owned(),
            names: String::new(),
            roster: None,
            name_columns: Vec::new(),
            level_column: LevelColumn::Any,
            copies: 30,
            spares: 0,
            language: None,
            instructions: String::new(),
            per_page: None,
            side: 9,
            level: Level::Easy,
            count: 1,
            own_puzzle: None,
            is_same: false,
            seed: None,
            points: String::new(),
            scoring: Scoring::default(),
            paper: Paper::default(),
        };
        Work {
            format: FORMAT,
            class: ClassWork::default(),
            order,
            homework: Vec::new(),
            answer: slate.clone(),
            puzzle: slate,
        }
    }
}

impl ClassWork {
    /// Each with its place among all sources.
    pub(super) fn having(&self, role: Role) -> impl Iterator<Item = (usize, &Source)> + Clone {
        self.sources.iter().enumerate().filter(move |(_, source)| source.role == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.having(role).next().is_some()
    }

    pub(super) fn has_a_puzzle(&self) -> bool {
        self.has(Role::Puzzle) || self.has(Role::Assignment)
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (usize, &Source)> {
        self.sources.iter().enumerate().filter(|(_, source)| source.role.holds_answers())
    }
}

impl Role {
    pub(super) fn holds_answers(self) -> bool {
        matches!(self, Role::Download | Role::Answer | Role::Responses)
    }
}
