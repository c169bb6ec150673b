//! Where the compilers and interpreters are, and the variables that they need.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A student's script or Makefile may use these, though the teacher's command does not name them.
const USUAL_TOOLS: [&str; 12] = [
    "python3", "python", "java", "javac", "dotnet", "mono", "cc", "gcc", "make", "node", "go",
    "cargo",
];
/// Each names a folder that a toolchain is installed in.
const FOLDER_VARIABLES: [&str; 7] = [
    "CONDA_PREFIX",
    "DOTNET_ROOT",
    "GOROOT",
    "JAVA_HOME",
    "PYENV_ROOT",
    "RUSTUP_HOME",
    "VIRTUAL_ENV",
];
const OTHER_VARIABLES: [&str; 6] =
    ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYENV_VERSION", "RUSTUP_TOOLCHAIN"];
/// Rust's toolchains, and what `pip install --user` has installed.
const IN_HOME: [&str; 2] = [".rustup", ".local/lib"];

/// All that a program sees of the teacher's variables.
pub(super) fn variables(is_readable: impl Fn(&Path) -> bool) -> Vec<(OsString, OsString)> {
    let names = FOLDER_VARIABLES.into_iter().chain(OTHER_VARIABLES);
    let mut all = Vec::from_iter(names.filter_map(|name| Some((name.into(), env::var_os(name)?))));
    // A shell that found a tool in any other folder would fail, and not look further.
    let usable =
        search_path().into_iter().filter(|folder| folder.is_relative() || is_readable(folder));
    all.extend(
        env::join_paths(usable).ok().filter(|it| !it.is_empty()).map(|it| ("PATH".into(), it)),
    );
    all
}

fn search_path() -> Vec<PathBuf> {
    env::var_os("PATH").map(|path| env::split_paths(&path).collect()).unwrap_or_default()
}

/// The folders of the usual tools, and of any among these words of the teacher's commands.
pub(super) fn folders(words: &[String], home: Option<&Path>) -> Vec<PathBuf> {
    let mut folders =
        Vec::from_iter(FOLDER_VARIABLES.iter().filter_map(env::var_os).map(PathBuf::from));
    folders.extend(home.iter().flat_map(|home| IN_HOME.map(|name| home.join(name))));
    let search_path = search_path();
    for word in words.iter().map(String::as_str).chain(USUAL_TOOLS) {
        let tool = if Path::new(word).is_absolute() {
            PathBuf::from(word)
        } else if !word.contains('/')
            && let Some(folder) =
                search_path.iter().find(|it| it.is_absolute() && it.join(word).is_file())
        {
            folders.push(folder.clone());
            folder.join(word)
        } else {
            continue;
        };
        // A virtual environment's Python is a link into the installation that it was made from.
        let real = tool.canonicalize().ok().filter(|it| it.is_file());
        folders.extend(real.iter().chain([&tool]).flat_map(|it| installation_of(it)));
        folders.extend(real);
    }
    folders
}

/// `X` for `X/bin/tool`, if it has libraries too. Its parts are listed as well, since all of `X` is
/// not given where that is the teacher's own folder.
fn installation_of(tool: &Path) -> Vec<PathBuf> {
    let programs = tool.parent().filter(|it| it.ends_with("bin") || it.ends_with("shims"));
    let Some((programs, whole)) = programs.and_then(|it| Some((it, it.parent()?))) else {
        return Vec::new();
    };
    let mut parts = Vec::from(["lib", "libexec"].map(|name| whole.join(name)));
    parts.retain(|part| part.is_dir());
    if !parts.is_empty() {
        parts.extend([programs.to_owned(), whole.to_owned()]);
    }
    parts
}
