//! Reading the files that options name: a roster, corrections, an assignment or a font.

use std::fs::File;
use std::path::Path;

use super::exit::{Stop, warn};
use crate::grade::NamedFile;
use crate::messages::{Language, Value};
use crate::report::print::{FontError, Fonts};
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
    const MOST_SHOWN: usize = 10;
    let texts = names.chain([title.to_owned()]);
    let lacking = Vec::from_iter(texts.filter(|text| !fonts.have_all_of(text)));
    if !lacking.is_empty() {
        let shown = Value::some_names(lacking.iter().map(String::as_str), MOST_SHOWN);
        warn(format_args!(
            "no font on this computer can print all of {}; install one that can, or pass it as --font",
            shown.text(Language::ENGLISH)
        ));
    }
}
