//! All that the app keeps, beside the bytes of files. This is stored data: format 2. `opening.rs`
//! reads format 1, which lacks the fields that have a default. Dates are as `2027-01-31`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::decisions::Decision;
use crate::grade::Scoring;
use crate::grade::model::{LevelColumn, Paper};
use crate::sudoku::logic::Level;

pub(super) const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    pub(super) format: u32,
    pub(super) classes: Vec<Class>,
    pub(super) deleted: Vec<Deleted>,
    /// The date of the first change that is in no saved copy.
    pub(super) unsaved_since: Option<String>,
    pub(super) order: Order,
    pub(super) answer: GridInput,
    pub(super) puzzle: GridInput,
    /// What was typed and does not count yet, by its field.
    #[tsify(type = "Record<string, string>")]
    pub(super) drafts: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Class {
    pub id: String,
    pub name: String,
    /// Without them, it has those of the newest homework that came with a list.
    pub pupils: Option<Pupils>,
    /// The oldest is first.
    pub homeworks: Vec<Homework>,
}

/// It can be put back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Deleted {
    pub date: String,
    pub class: Class,
    /// Or else `class` has just the one homework that was deleted.
    pub is_whole: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pupils {
    pub(super) all: Vec<Pupil>,
    /// The layout whose own export they are from.
    pub(super) system: Option<String>,
}

/// A text is empty where the list had none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pupil {
    /// Nobody else in the class has it, and it stays when they are renamed.
    pub key: String,
    /// Whole, or as a first and a last name.
    pub name_parts: Vec<String>,
    /// Earlier homeworks may know them by these.
    pub former_names: Vec<String>,
    pub id: String,
    pub id_prefix: String,
    pub other_ids: Vec<String>,
    pub group: String,
    /// Without one, they get the level that is chosen for each homework.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Homework {
    pub id: String,
    pub title: String,
    pub date: String,
    /// Those that came when it was made.
    pub warnings: Vec<String>,
    pub marking: Marking,
    /// There is none from a change of `marking` until that has been marked again.
    pub summary: Option<Summary>,
}

/// What the home screen and the register need of a homework, so that they open no file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Those on its own list or in its assignment, if the class had none to give it.
    pub(super) pupils: Option<Pupils>,
    /// Whether the teacher must answer something before it can be marked.
    pub(super) has_a_question: bool,
    pub(super) results: Option<Results>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Results {
    pub full_marks: f64,
    pub side: usize,
    pub pupils: Vec<PupilResult>,
    /// How many answers are nobody's yet.
    pub unnamed: usize,
    /// How many cases need a look.
    pub waiting: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct PupilResult {
    /// The key of the pupil, if they were in the class when the homework was set.
    pub pupil: Option<String>,
    pub name: String,
    /// As the list has them, or else the download.
    pub ids: Vec<String>,
    pub outcome: Outcome,
    pub mark: Option<f64>,
    /// What the gradebook has in place of a mark of ours.
    pub in_gradebook: Option<String>,
    pub is_late: bool,
    pub needs_a_look: bool,
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Outcome {
    Right,
    Wrong,
    Unfinished,
    Unread,
    Missing,
    Excused,
}

/// All that one homework's marks come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    /// The class as it was then, so that a pupil who joins or leaves changes no earlier mark.
    #[serde(default)]
    pub(super) pupils: Option<Pupils>,
    /// The names that the teacher typed for work that was nobody's.
    #[serde(default)]
    pub(super) newcomers: Vec<String>,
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
pub struct Source {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) role: Role,
    /// A folder's have their paths below it. A file has one, with an empty path.
    pub(super) files: Vec<StoredFile>,
    /// The teacher is still to say whether a file is the puzzle or an unfinished answer, or whether a
    /// zip or a folder is one student's or many's.
    pub(super) is_unclear: bool,
    /// What becomes of its files that have the names of earlier ones. Without it, she is asked.
    pub(super) on_clash: Option<Clash>,
    /// Of a class list, where the teacher has named them.
    #[serde(default)]
    pub(super) name_columns: Vec<String>,
    /// Of an assignment, the id that its worksheets' codes have.
    #[serde(default)]
    pub(super) code: Option<String>,
    /// If it was dropped elsewhere, only the pages with this id in their codes count here.
    #[serde(default)]
    pub(super) only_pages_of: Option<String>,
    #[serde(default)]
    pub(super) passed_on: Vec<PassedOn>,
}

/// The pages of a source that went to another homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct PassedOn {
    pub code: String,
    pub title: String,
    pub count: usize,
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

/// A class list that is typed or chosen, and is still to be taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListInput {
    /// A name a line.
    pub(super) names: String,
    pub(super) roster: Option<StoredFile>,
    #[serde(default)]
    pub(super) name_columns: Vec<String>,
    #[serde(default)]
    pub(super) level_column: LevelColumn,
}

/// The form for setting homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    pub(super) title: String,
    /// Its id. Without one, a class is made, and called `class_name`.
    #[serde(default)]
    pub(super) class: Option<String>,
    #[serde(default)]
    pub(super) class_name: String,
    /// For a class that has no pupils yet. Without names, the copies are numbered.
    #[serde(flatten)]
    pub(super) list: ListInput,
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
    pub(super) own_puzzle: Option<GridInput>,
    /// Her own puzzle, while new ones are chosen instead.
    #[serde(default)]
    pub(super) puzzle_put_aside: Option<GridInput>,
    pub(super) is_same: bool,
    pub(super) seed: Option<u32>,
    pub(super) points: String,
    pub(super) scoring: Scoring,
    pub(super) paper: Paper,
}

/// A grid that a person is writing in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridInput {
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

impl Default for Work {
    fn default() -> Work {
        let grid = GridInput { side: 9, numbers: vec![0; 81], rules: None, unsure: Vec::new() };
        let order = Order {
            title: "Sudoku".to_owned(),
            class: None,
            class_name: String::new(),
            list: ListInput::default(),
            copies: 30,
            spares: 0,
            language: None,
            instructions: String::new(),
            per_page: None,
            side: 9,
            level: Level::Easy,
            count: 1,
            own_puzzle: None,
            puzzle_put_aside: None,
            is_same: false,
            seed: None,
            points: String::new(),
            scoring: Scoring::default(),
            paper: Paper::default(),
        };
        Work {
            format: FORMAT,
            classes: Vec::new(),
            deleted: Vec::new(),
            unsaved_since: None,
            order,
            answer: grid.clone(),
            puzzle: grid,
            drafts: BTreeMap::new(),
        }
    }
}

impl Source {
    /// It is taken for an answer until more is known.
    pub(super) fn new(name: &str, kind: Kind, files: Vec<StoredFile>) -> Source {
        Source {
            name: name.to_owned(),
            kind,
            role: Role::Answer,
            files,
            is_unclear: false,
            on_clash: None,
            name_columns: Vec::new(),
            code: None,
            only_pages_of: None,
            passed_on: Vec::new(),
        }
    }
}

impl Marking {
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

    /// The id that its worksheets' codes have.
    pub(super) fn code(&self) -> Option<&str> {
        self.having(Role::Assignment).find_map(|(_, it)| it.code.as_deref())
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
