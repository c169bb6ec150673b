//! Removing a folder, whatever a program has made of it.

use std::fs;
use std::path::Path;

/// A program can nest folders deeper than a path can name, or than a walk has stack and descriptors
/// for. So each inner folder is moved up to the top before it is emptied.
pub(crate) fn remove_tree(top: &Path) {
    let mut names = (0_u64..).map(|number| top.join(number.to_string()));
    let mut folders = vec![top.to_owned()];
    open_up(top);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                // On Windows, a link to a folder is removed as a folder.
                let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir(&path));
                continue;
            }
            open_up(&path);
            if folder == top {
                folders.push(path);
            } else if let Some(moved) = names.find(|name| name.symlink_metadata().is_err())
                && fs::rename(&path, &moved).is_ok()
            {
                folders.push(moved);
            }
        }
        let _ = fs::remove_dir(&folder);
    }
    let _ = fs::remove_dir(top);
}

/// A build may have left it so that it cannot be written to.
#[cfg(unix)]
fn open_up(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(not(unix))]
fn open_up(_folder: &Path) {}
