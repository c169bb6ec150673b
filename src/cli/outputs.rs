//! Where reports go, and the checks that they will not land on an input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::args::{CommonArgs, allows_color};
use super::exit::Stop;
use super::staged::{Staged, resolved};
use crate::batch::OwnFiles;
use crate::read::{Notation, Reader, is_own_report};
use crate::report::{Format, Style};
use crate::unpack::{HEAD_BYTES, decode};

pub(super) struct Destination {
    pub style: Style,
    /// `None` is standard output.
    file: Option<(Staged, File)>,
}

impl Destination {
    /// Standard output, then each `-o`.
    pub(super) fn all(
        args: &CommonArgs,
        own_files: &mut OwnFiles,
        is_for_grades: bool,
    ) -> Result<Vec<Destination>, Stop> {
        let is_possible = |format: &Format| is_for_grades || !format.is_only_for_grades();
        if !args.format.iter().all(is_possible) {
            return Err(Stop::Error("--format: gradescope and junit are only for grade".into()));
        }
        let default = if args.output.is_empty() { Format::Text } else { Format::Summary };
        let is_terminal = io::stdout().is_terminal();
        let style = Style {
            format: args.format.unwrap_or(default),
            delimiter: args.delimiter,
            is_file: false,
            is_terminal,
            has_color: args
                .color
                .applies(|| is_terminal && allows_color() && console::colors_enabled()),
        };
        let mut all = vec![Destination { style, file: None }];
        for path in &args.output {
            let format = Format::of_file(path).filter(is_possible).ok_or_else(|| {
                let more =
                    if is_for_grades { "; or .xml for JUnit, or .json for Gradescope" } else { "" };
                Stop::at(
                    path,
                    format_args!("a report's name must end in .csv, .jsonl, .html or .txt{more}"),
                )
            })?;
            let (staged, file) = Staged::file(path)?;
            own_files.add(staged.path(), false);
            let style =
                Style { format, is_file: true, is_terminal: false, has_color: false, ..style };
            all.push(Destination { style, file: Some((staged, file)) });
        }
        Ok(all)
    }

    pub(super) fn write_with(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Stop> {
        match &mut self.file {
            Some((staged, file)) => {
                write(file).map_err(|error| Stop::writing(&staged.name, &error))
            }
            None => {
                let mut stdout = io::stdout().lock();
                write(&mut stdout).and_then(|()| stdout.flush()).map_err(Stop::printing)
            }
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        if bytes.is_empty() { Ok(()) } else { self.write_with(|out| out.write_all(bytes)) }
    }

    /// Closes the file, if it is one.
    pub(super) fn into_staged(self) -> Option<Staged> {
        self.file.map(|(staged, _)| staged)
    }
}

/// Refuses outputs that would destroy an input, and lists the files that a walk must pass over.
///
/// `settings` are the puzzles, the roster and the corrections; `inputs` are the paths to check.
pub(super) fn own_files(
    outputs: &[&PathBuf],
    settings: &[&PathBuf],
    inputs: &[PathBuf],
    notation: Notation,
) -> Result<OwnFiles, Stop> {
    let mut own_files = OwnFiles::with_redirects();
    let targets = Vec::from_iter(outputs.iter().map(|path| resolved(path)));
    for (index, path) in outputs.iter().enumerate() {
        if targets[..index].contains(&targets[index]) {
            return Err(Stop::at(path, "it is named as an output twice"));
        }
        own_files.add(path, true);
    }
    for path in settings.iter().copied().chain(inputs) {
        if own_files.will_replace(path) || own_files.is_redirect_path(path) {
            return Err(output_is_input(path));
        }
    }
    if let Some(path) = outputs.iter().find(|path| holds_an_answer(path, notation)) {
        return Err(Stop::at(
            path,
            "it holds an answer, not a report; choose another name for the output",
        ));
    }
    settings.iter().for_each(|path| own_files.add(path, false));
    Ok(own_files)
}

pub(super) fn output_is_input(path: &Path) -> Stop {
    Stop::at(path, "it is both an input and an output; choose another name for the output")
}

/// A slip such as `-o class/ana.txt` would both destroy an answer and drop it from the run.
fn holds_an_answer(path: &Path, notation: Notation) -> bool {
    let mut head = Vec::new();
    let read_head = |file: File| file.take(HEAD_BYTES as u64).read_to_end(&mut head);
    if !path.is_file() || File::open(path).and_then(read_head).is_err() || is_own_report(&head) {
        return false;
    }
    let (readings, _) = Reader::new(notation).read_all(decode(&head).as_bytes());
    readings.iter().any(|it| it.grid.is_ok())
}
