//! Which of a student's files are the program, and what is needed to run it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::languages::{HEADERS, LANGUAGES, Language, OUR_FOLDER};
use super::paths::{FileNames, with_local_paths};
use super::source::{Project, Source};
use crate::grade::model::{Bench, Command, ProgramDoubt, TextFile, folders, is_source};
use crate::text::{file_name, has_extension};

/// What editors and installers put beside a student's own sources.
const GENERATED: [&str; 7] =
    ["bin", "obj", "Properties", "CMakeFiles", "venv", "site-packages", "__MACOSX"];

pub(crate) struct Plan {
    pub language: &'static str,
    pub tool: &'static str,
    /// The file in which the program starts.
    pub main: String,
    /// Another in which it might have.
    pub rival: Option<String>,
    /// Whether that looks like a whole checker too, so that even full marks may be for the wrong one.
    pub has_an_equal_rival: bool,
    /// To be written before the build.
    pub files: Vec<TextFile>,
    pub build: Option<Command>,
    pub run: Vec<String>,
    pub folder: &'static str,
    /// Where the program may look for its grid.
    pub grid_files: Vec<String>,
}

fn is_generated(path: &str) -> bool {
    folders(path).iter().any(|folder| folder.starts_with('.') || GENERATED.contains(folder))
}

fn language_of(path: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|it| has_extension(path, it.extensions) && !is_generated(path))
}

impl Plan {
    pub(crate) fn of(files: &[TextFile], bench: &dyn Bench) -> Result<Plan, ProgramDoubt> {
        let mut names = FileNames::default();
        let mut local = Vec::new();
        for TextFile { path, text } in files {
            let Some(language) = language_of(path) else { continue };
            let text = with_local_paths(text, language.line_comment, &mut names);
            local.push((TextFile { path: path.clone(), text }, language));
        }
        let sources = Vec::from_iter(
            local.iter().map(|(file, it)| Source::new(file, it.line_comment, it.is_a_start)),
        );
        let (main, rival, others) = choose(&sources).ok_or(ProgramDoubt::NoKnownLanguage)?;

        let language = language_of(main.path).ok_or(ProgramDoubt::NoKnownLanguage)?;
        let toolchain = language.toolchains.iter().find(|it| bench.has_tool(it.tool));
        let toolchain = toolchain.ok_or(ProgramDoubt::NoTool(language.missing_tool()))?;
        let steps = (toolchain.steps)(&Project { tool: toolchain.tool, main, others, files });
        // Such as a notebook, or `check.cpp.txt`.
        let is_not_run = |path: &&str| match path.strip_suffix(".txt") {
            Some(renamed) => is_source(renamed),
            None => {
                is_source(path)
                    && !has_extension(path, &HEADERS)
                    && !is_generated(path)
                    && language_of(path).is_none()
            }
        };
        let other_source = || files.iter().map(|file| &*file.path).find(is_not_run);
        Ok(Plan {
            language: language.name,
            tool: toolchain.tool,
            main: main.path.to_owned(),
            has_an_equal_rival: rival.is_some_and(|it| {
                !it.is_a_test() && !it.is_named_as_old() && it.text.contains("INVALID")
            }),
            rival: rival.map(|source| source.path).or_else(other_source).map(str::to_owned),
            files: local.iter().map(|(file, _)| file.clone()).chain(steps.files).collect(),
            build: (!steps.build.is_empty()).then_some(Command::Words(steps.build)),
            run: steps.run,
            folder: steps.folder,
            grid_files: names.into_offer(main.path, steps.folder, files),
        })
    }

    /// A compiler's message, with the files called as the student knows them.
    pub(crate) fn in_own_names(output: &str) -> String {
        output.replace(&format!(" [{OUR_FOLDER}program.csproj]"), "").replace(OUR_FOLDER, "")
    }
}

type Choice<'a> = (&'a Source<'a>, Option<&'a Source<'a>>, Vec<&'a Source<'a>>);

/// The start, a rival to it, and the other sources that may belong to it. Of several starts the
/// longest is taken, since an editor's template is short. How they would score plays no part.
fn choose<'a>(sources: &'a [Source<'a>]) -> Option<Choice<'a>> {
    let includes = |source: &Source| {
        let mut names = language_of(source.path).map_or_else(Vec::new, |it| (it.includes)(source));
        names.retain(|name| name != file_name(source.path));
        names
    };
    let included =
        HashSet::<_>::from_iter(sources.iter().filter(|it| !it.is_a_test()).flat_map(includes));
    let is_its_own =
        |source: &Source| !source.is_a_test() && !included.contains(file_name(source.path));
    let mut ranked = Vec::from_iter(sources);
    ranked.sort_by_key(|it| {
        Reverse((it.is_a_start, is_its_own(it), !it.is_named_as_old(), it.tokens.len()))
    });
    let (&main, rest) = ranked.split_first()?;
    // A script that another imports may have a start of its own.
    let is_only_a_part = |it: &Source| {
        included.contains(file_name(it.path)) && !it.words().any(|word| word == "__name__")
    };
    let rival = rest
        .iter()
        .copied()
        .find(|it| it.is_a_start && !it.has_a_test_library && !is_only_a_part(it));
    let language = |source: &Source| language_of(source.path).map(|it| it.name);
    let belongs = |it: &&Source| language(it) == language(main) && is_its_own(it);
    Some((main, rival, rest.iter().copied().filter(belongs).collect()))
}
