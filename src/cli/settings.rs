//! Reading the files that options name: a roster, corrections, an assignment or a font.

use std::fs::File;
use std::path::Path;

use super::exit::{Stop, warn};
use crate::grade::NamedFile;
use crate::report::print::{FontError, Fonts, font_warnings};
use crate::text::name_as_text;
use crate::unpack::{Container, Error, read_whole};

pub(super) fn read(role: &str, path: &Path) -> Result<NamedFile, Stop> {
    let name = name_as_text(path.as_os_str()).into_owned();
    match File::open(path).map_err(Error::from).and_then(|file| read_whole(file, Container::Table))
    {
        Ok(bytes) => Ok(NamedFile { name, bytes }),
        Err(error) => Err(Stop::Error(format!("{role} {name}: {error}"))),
    }
}

pub(super) fn font(path: Option<&Path>) -> Result<Option<Vec<u8>>, Stop> {
    path.map(|path| Ok(read("font", path)?.bytes)).transpose()
}

impl From<FontError> for Stop {
    fn from(_: FontError) -> Stop {
        Stop::Error(
            "--font: it is not a TrueType or OpenType font that can go into a PDF".to_owned(),
        )
    }
}

pub(super) fn warn_of_font(title: &str, names: impl Iterator<Item = String>, fonts: &Fonts) {
    for warning in font_warnings(title, names, fonts) {
        warn(format_args!("{warning}; pass --font with one that has them"));
    }
}
