//! What a path in a download says by itself.

use crate::text::{file_name, has_extension};

const DOCUMENTS: [&str; 14] = [
    "txt", "md", "pdf", "doc", "docx", "odt", "rtf", "html", "htm", "png", "jpg", "jpeg", "csv",
    "xlsx",
];

/// Whether a file may be a part of a program, and is neither hidden nor a document.
pub(crate) fn is_code(path: &str) -> bool {
    let is_hidden = path.split('/').any(|name| name.starts_with('.') && name != ".");
    let name = file_name(path);
    let is_prose = has_extension(name, &DOCUMENTS) || matches!(name, "README" | "LICENSE");
    !is_hidden && (!is_prose || name == "CMakeLists.txt")
}

/// Whether a file is surely a program's source. A kind that is missing here only costs a look.
pub(crate) fn is_source(path: &str) -> bool {
    const SOURCES: &str =
        "c cc cpp cs cxx go h hpp hs ipynb java jl js kt m php py r rb rs scala swift ts";
    has_extension(path, &Vec::from_iter(SOURCES.split(' ')))
}

/// From the outermost.
pub(crate) fn folders(path: &str) -> Vec<&str> {
    path.rsplit_once('/').map_or(Vec::new(), |(folders, _)| folders.split('/').collect())
}
