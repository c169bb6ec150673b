//! `assignment.toml`, key for key. This is stored data: format 2, which only adds keys to format 1.

use serde::{Deserialize, Serialize};

use crate::read::digest_of;

pub(super) const FIRST_FORMAT: i64 = 1;
pub(super) const FORMAT: i64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub format: i64,
    pub id: String,
    pub checksum: String,
    /// A box's rows and columns.
    pub size: String,
    pub title: String,
    pub points: Option<f64>,
    pub scoring: String,
    pub wording: String,
    /// English, where there is none.
    pub language: Option<String>,
    pub paper: String,
    pub instructions: Option<String>,
    pub per_page: Option<usize>,
    /// The LMS whose export the students are from.
    pub roster: Option<String>,
    /// Those of each tier in turn.
    pub masters: Vec<Puzzle>,
    pub copies: Vec<Copy>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Copy {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub name: Vec<String>,
    pub id: Option<String>,
    pub id_prefix: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_ids: Vec<String>,
    pub group: Option<String>,
    /// Whether it was made with no name, among copies that have one.
    pub spare: Option<bool>,
    /// Counted from 1, where there are several.
    pub tier: Option<usize>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Puzzle {
    /// Only a master has one.
    pub difficulty: Option<String>,
    pub givens: String,
    pub solution: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    /// Where the master's went, each counted from 1. A master has none of these.
    pub rows: Option<String>,
    pub columns: Option<String>,
    pub numbers: Option<String>,
    pub transposed: Option<bool>,
}

impl File {
    /// Of all that the worksheets depend on. Names and terms are the teacher's to edit.
    pub(super) fn true_checksum(&self) -> String {
        let mut text = format!("{}\n{}\n", self.id, self.size);
        text.extend(self.per_page.map(|count| format!("{count} to a page\n")));
        let tiers = self.copies.iter().enumerate().filter_map(|(at, it)| Some((at, it.tier?)));
        text.extend(tiers.map(|(copy, tier)| format!("{copy} in tier {tier}\n")));
        for puzzles in [&self.masters].into_iter().chain(self.copies.iter().map(|it| &it.puzzles)) {
            for Puzzle { givens, solution, rules, rows, columns, numbers, transposed, .. } in
                puzzles
            {
                let parts = [solution, rows, columns, numbers].into_iter().flatten().chain(rules);
                parts.chain([givens]).for_each(|part| text.extend([part, ";"]));
                text += if *transposed == Some(true) { "T" } else { "-" };
            }
            text += "\n";
        }
        format!("{:016x}", digest_of(text.as_bytes()))
    }
}
