//! Where reports go.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use super::args::{CommonArgs, allows_color};
use super::exit::Stop;
use super::replacing::RunFiles;
use super::staged::Staged;
use crate::batch::OwnFiles;
use crate::report::{Format, Style};

pub(super) struct Destination {
    pub style: Style,
    /// `None` is standard output.
    file: Option<(Staged, File)>,
}

impl Destination {
    /// Standard output, then each `-o`.
    pub(super) fn all(
        args: &CommonArgs,
        files: &RunFiles,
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
            files.require_room(path)?;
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
