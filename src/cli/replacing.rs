//! What an output may replace. Every file that a check or a grading writes is asked about here.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::exit::Stop;
use super::staged::{Staged, resolved};
use crate::batch::OwnFiles;
use crate::grade::export::{Earlier, Filled};
use crate::grade::{Assignment, Corrections, homework};
use crate::read::own_report::OwnText;
use crate::text::{SEAL_BYTES, is_sealed, may_be_sealed, name_as_text, plain_words};
use crate::unpack::{Container, Filter, HEAD_BYTES, read_whole};

/// What stands at an output's path.
enum There {
    /// No file, an empty one, a device, or an earlier report or feedback.
    NothingToLose,
    Assignment,
    Corrections {
        is_filled_in: bool,
    },
    Other,
}

/// The files of one run.
pub(super) struct RunFiles<'a> {
    /// The paths to check or grade.
    pub inputs: &'a [PathBuf],
    /// What options name: puzzles, tests, the roster, the corrections and so on.
    pub settings: Vec<&'a PathBuf>,
    /// Which files of a folder are read.
    pub filter: &'a Filter,
    pub is_forced: bool,
}

impl RunFiles<'_> {
    /// Refuses outputs that are named as inputs too, and lists the files that a walk must pass over.
    pub(super) fn own_files(&self, outputs: &[&PathBuf]) -> Result<OwnFiles, Stop> {
        let mut own_files = OwnFiles::with_redirects();
        let targets = Vec::from_iter(outputs.iter().map(|path| resolved(path)));
        for (index, path) in outputs.iter().enumerate() {
            if targets[..index].contains(&targets[index]) {
                return Err(Stop::at(path, "it is named as an output twice"));
            }
            own_files.add(path, true);
        }
        let is_output =
            |path: &&PathBuf| own_files.will_replace(path) || own_files.is_redirect_path(path);
        if let Some(path) = self.all_inputs().find(is_output) {
            return Err(output_is_input(path));
        }
        self.settings.iter().for_each(|path| own_files.add(path, false));
        Ok(own_files)
    }

    /// For a report or feedback.
    pub(super) fn require_room(&self, path: &Path) -> Result<(), Stop> {
        self.allow(path, what_is_at(path)?)
    }

    /// Running the same command again must not wipe what the teacher has filled in since.
    pub(super) fn require_room_for_template(
        &self,
        path: &Path,
        template: &[u8],
        assignment: &Assignment,
    ) -> Result<(), Stop> {
        let there = what_is_at(path)?;
        let There::Corrections { .. } = there else { return self.allow(path, there) };
        let read = |bytes| Corrections::read(bytes, assignment).ok();
        match whole(path).and_then(read).zip(read(template.to_vec())) {
            Some((earlier, new)) if !earlier.says_more_than(&new) => Ok(()),
            _ => self.allow(path, There::Corrections { is_filled_in: true }),
        }
    }

    /// Returns a copy of an earlier gradebook, if that says something which the new one does not.
    pub(super) fn make_room_for_gradebook(
        &self,
        path: &Path,
        gradebook: &Filled,
    ) -> Result<Option<Staged>, Stop> {
        let there = what_is_at(path)?;
        let earlier = match there {
            There::NothingToLose => return Ok(None),
            _ => whole(path).map_or(Earlier::SomethingElse, |bytes| gradebook.compare(bytes)),
        };
        match earlier {
            Earlier::SomethingElse => self.allow(path, there).map(|()| None),
            Earlier::Superseded => Ok(None),
            Earlier::SaysMore => Staged::written(&unused_backup_name(path), |copy| {
                let mut original = File::open(path)?;
                // Not every file system has permissions.
                let _ = copy.set_permissions(original.metadata()?.permissions());
                io::copy(&mut original, copy).map(drop)
            })
            .map(Some),
        }
    }

    fn allow(&self, path: &Path, there: There) -> Result<(), Stop> {
        let cause = match there {
            There::NothingToLose => return Ok(()),
            There::Assignment => {
                "it is an assignment, which is never replaced; choose another name"
            }
            There::Corrections { is_filled_in: true } => {
                "it may hold your corrections; pass it as --corrections, or choose another name"
            }
            _ if self.would_be_read(path) => return Err(output_is_input(path)),
            _ if self.is_forced => return Ok(()),
            _ => {
                "it exists, and is not an earlier report, feedback or gradebook of this class; \
                 choose another name, or pass --force to replace it"
            }
        };
        Err(Stop::at(path, cause))
    }

    /// Whether it is among the files of a folder that this run reads.
    fn would_be_read(&self, path: &Path) -> bool {
        // A link may lead out of the folder, or into it.
        let beside = std::path::absolute(path)
            .ok()
            .and_then(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)));
        let spellings = Vec::from_iter(beside.into_iter().chain([resolved(path)]));
        self.all_inputs().map(|input| resolved(input)).any(|folder| {
            spellings.iter().filter_map(|path| path.strip_prefix(&folder).ok()).any(|below| {
                let below = Vec::from_iter(below.iter().map(name_as_text)).join("/");
                self.filter.chooses(&below) && !self.filter.passes_over_path(&below)
            })
        })
    }

    pub(super) fn all_inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.settings.iter().copied().chain(self.inputs)
    }
}

pub(super) fn output_is_input(path: &Path) -> Stop {
    Stop::at(path, "it is both an input and an output; choose another name for the output")
}

fn what_is_at(path: &Path) -> Result<There, Stop> {
    if !path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(There::NothingToLose);
    }
    let (head, tail) = ends(path).map_err(|error| {
        Stop::at(path, format_args!("cannot tell what it holds: {}", plain_words(&error)))
    })?;
    let is_feedback = || may_be_sealed(&tail) && fs::read(path).is_ok_and(|all| is_sealed(&all));
    if OwnText::of(&head) == Some(OwnText::Report) || is_feedback() {
        return Ok(There::NothingToLose);
    }
    let Some(bytes) = whole(path) else { return Ok(There::Other) };
    Ok(if homework::is_an_assignment(&bytes) {
        There::Assignment
    } else {
        Corrections::are_filled_in(bytes)
            .map_or(There::Other, |is_filled_in| There::Corrections { is_filled_in })
    })
}

/// A file's head, and enough of its last bytes for a seal and the end of its line.
fn ends(path: &Path) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
    (&file).take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    file.seek(SeekFrom::End(-(head.len().min(2 * SEAL_BYTES) as i64)))?;
    file.read_to_end(&mut tail)?;
    Ok((head, tail))
}

/// `None` for a file that is larger than any table or assignment.
fn whole(path: &Path) -> Option<Vec<u8>> {
    read_whole(File::open(path).ok()?, Container::Table).ok()
}

/// `marks.csv.bak`, then `marks.csv.2.bak`. An earlier copy may hold the only record of a mark.
fn unused_backup_name(path: &Path) -> PathBuf {
    let endings = ["bak".to_owned()].into_iter().chain((2..).map(|number| format!("{number}.bak")));
    let mut names = endings.map(|ending| path.with_added_extension(ending));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers never run out")
}
