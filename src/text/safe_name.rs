//! A user's text as the name of a file.

use super::printable::is_command;

/// Leaves room for a number, within the 255 bytes that file systems allow.
const MAX_NAME_BYTES: usize = 240;

/// It is changed only as far as is needed to stay one name inside the target, and to be shown as it
/// is: a change of direction can make `exe.xlsx` of `xslx.exe`.
pub(crate) fn safe_name(name: &str, is_for_windows: bool) -> String {
    let is_unsafe = |at: usize, c: char| {
        let is_drive_colon = c == ':' && at == 1;
        is_command(c)
            || "/\\".contains(c)
            || is_drive_colon
            || is_for_windows && "<>:\"|?*".contains(c)
    };
    let fitting = name.char_indices().take_while(|&(at, c)| at + c.len_utf8() <= MAX_NAME_BYTES);
    let safe: String = fitting.map(|(at, c)| if is_unsafe(at, c) { '_' } else { c }).collect();
    let stem = safe.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = matches!(
        stem.trim_end().trim_end_matches(char::is_numeric),
        "con" | "conin$" | "conout$" | "prn" | "aux" | "nul" | "com" | "lpt"
    );
    if stem.trim().is_empty() || is_for_windows && is_device { format!("_{safe}") } else { safe }
}

#[cfg(test)]
mod tests {
    use super::safe_name;

    #[test]
    fn a_name_stays_one_name_on_every_system() {
        for (name, elsewhere, on_windows) in [
            ("..", "_..", "_.."),
            ("..\\up.txt", "_.._up.txt", "_.._up.txt"),
            ("C:x\n.txt", "C_x_.txt", "C_x_.txt"),
            ("Oct 5, 2026 9:26 PM", "Oct 5, 2026 9:26 PM", "Oct 5, 2026 9_26 PM"),
            ("a\u{202E}b\u{2067}.txt", "a_b_.txt", "a_b_.txt"),
            ("NUL.txt", "NUL.txt", "_NUL.txt"),
            ("NUL .txt", "NUL .txt", "_NUL .txt"),
            ("COM¹.xlsx", "COM¹.xlsx", "_COM¹.xlsx"),
            ("CONOUT$", "CONOUT$", "_CONOUT$"),
        ] {
            assert_eq!([safe_name(name, false), safe_name(name, true)], [elsewhere, on_windows]);
        }
        assert_eq!(safe_name(&"é".repeat(500), false).len(), 240);
    }
}
