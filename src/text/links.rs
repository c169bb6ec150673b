//! Links behind which an answer may be.

const FILE_SHARES: [&str; 11] = [
    "docs.google.com/document/",
    "docs.google.com/drawings/",
    "docs.google.com/presentation/",
    "docs.google.com/spreadsheets/",
    "drive.google.com/",
    ".sharepoint.com/",
    "1drv.ms/",
    "onedrive.live.com/",
    "dropbox.com/",
    "icloud.com/",
    "photos.app.goo.gl/",
];

/// Any other link, such as one to the rules in a README, is harmless.
pub(crate) fn links_to_a_file(text: &str) -> bool {
    memchr::memchr(b'/', text.as_bytes()).is_some()
        && FILE_SHARES.iter().any(|share| text.contains(share))
}
