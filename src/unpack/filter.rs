//! Which files of a folder or archive are read.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use super::without_gz;
use crate::text::has_extension;

/// Of every format that is read, the commonest first.
const EXTENSIONS: [&str; 29] = [
    "txt", "csv", "tsv", "sdk", "sdm", "ss", "sol", "ans", "out", "dat", "sudoku", "json", "jsonl",
    "ndjson", "ipynb", "zip", "tar", "tgz", "xlsx", "xls", "ods", "docx", "odt", "rtf", "pdf",
    "jpg", "jpeg", "png", "webp",
];

/// Hidden, large or both, and no part of a program.
const NEVER_SOURCES: [&str; 5] = [".git", ".hg", ".svn", ".venv", ".DS_Store"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    include: Option<GlobSet>,
    exclude: Option<GlobSet>,
    pub reads_hidden: bool,
    /// Whether to read those hidden files that a program may need.
    pub reads_sources: bool,
    pub follows_links: bool,
    pub reads_any_extension: bool,
}

impl Filter {
    /// A pattern matches the end of a path below the named folder, and `!` excludes.
    pub(crate) fn with_globs(patterns: &[String]) -> Result<Filter, globset::Error> {
        let (mut include, mut exclude) = (Vec::new(), Vec::new());
        for pattern in patterns {
            match pattern.strip_prefix('!').map(|rest| rest.trim_end_matches('/')) {
                Some(rest) => exclude.extend([rest.to_owned(), format!("{rest}/**")]),
                None => include.push(pattern.clone()),
            }
        }
        Ok(Filter { include: glob_set(include)?, exclude: glob_set(exclude)?, ..Filter::default() })
    }

    /// Whether a file or folder of this name is passed over silently.
    pub(crate) fn passes_over(&self, name: &str) -> bool {
        // macOS leaves `.a.txt.icloud` in place of an `a.txt` that is only in the cloud.
        let is_hidden =
            name.starts_with('.') && name != "." && name != ".." && !name.ends_with(".icloud");
        let is_source =
            || self.reads_sources && !NEVER_SOURCES.contains(&name) && !name.starts_with("._");
        is_hidden && !self.reads_hidden && !is_source()
            || name == "__MACOSX"
            || name.starts_with("~$")
    }

    /// Whether any name on an archive entry's path is passed over.
    pub(crate) fn passes_over_path(&self, path: &str) -> bool {
        let starts = memchr::memchr_iter(b'/', path.as_bytes()).map(|slash| slash + 1).chain([0]);
        let mut suspects =
            starts.map(|at| &path[at..]).filter(|rest| rest.starts_with(['.', '_', '~']));
        suspects.any(|rest| self.passes_over(rest.split('/').next().unwrap_or(rest)))
    }

    /// `path` is the file's path below the argument that led to it.
    pub(crate) fn chooses(&self, path: &str) -> bool {
        let is_included = match &self.include {
            Some(include) => include.is_match(path),
            None => {
                self.reads_any_extension
                    || has_extension(path, &EXTENSIONS)
                    || has_extension(without_gz(path), &EXTENSIONS)
            }
        };
        is_included && !self.excludes(path)
    }

    /// Whether files are read for no better reason than their extension.
    pub(crate) fn goes_by_extension(&self) -> bool {
        self.include.is_none() && !self.reads_any_extension
    }

    pub(crate) fn excludes(&self, path: &str) -> bool {
        self.exclude.as_ref().is_some_and(|exclude| exclude.is_match(path))
    }
}

fn glob_set(patterns: Vec<String>) -> Result<Option<GlobSet>, globset::Error> {
    let mut set = GlobSetBuilder::new();
    for pattern in &patterns {
        let anywhere = format!("**/{}", pattern.trim_start_matches("./"));
        set.add(GlobBuilder::new(&anywhere).literal_separator(true).build()?);
    }
    (!patterns.is_empty()).then(|| set.build()).transpose()
}
