//! Where the compilers and interpreters are, and the variables that they need.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A student's script or Makefile may use these, though the teacher's command does not name them.
const USUAL_TOOLS: [&str; 13] = [
    "python3", "python", "java", "javac", "dotnet", "mono", "cc", "gcc", "make", "node", "go",
    "cargo", "rustc",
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
/// Programs take these for granted. The last keeps Python from trying to write beside a library.
const OUR_VARIABLES: [(&str, &str); 5] = [
    ("USER", "student"),
    ("LOGNAME", "student"),
    ("SHELL", "/bin/sh"),
    ("TERM", "dumb"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];
/// Rust's toolchains, and what `pip install --user` has installed.
const IN_HOME: [&str; 2] = [".rustup", ".local/lib"];

/// All that a program sees, but for those that name its own folders.
pub(super) fn variables(has_tools: impl Fn(&Path) -> bool) -> Vec<(OsString, OsString)> {
    let names = FOLDER_VARIABLES.into_iter().chain(OTHER_VARIABLES);
    let mut all = Vec::from_iter(names.filter_map(|name| Some((name.into(), env::var_os(name)?))));
    all.extend(OUR_VARIABLES.map(|(name, value)| (name.into(), value.into())));
    // A shell that found a tool in any other folder would fail, and not look further.
    let usable =
        search_path().into_iter().filter(|folder| folder.is_relative() || has_tools(folder));
    all.extend(
        env::join_paths(usable).ok().filter(|it| !it.is_empty()).map(|it| ("PATH".into(), it)),
    );
    all
}

fn search_path() -> Vec<PathBuf> {
    env::var_os("PATH").map(|path| env::split_paths(&path).collect()).unwrap_or_default()
}

/// The files and folders of the usual tools, and of any among these words of the teacher's commands.
pub(super) fn paths(words: &[String], home: Option<&Path>) -> Vec<PathBuf> {
    let set = FOLDER_VARIABLES.iter().filter_map(env::var_os);
    let mut paths = Vec::from_iter(set.flat_map(|folder| needed_parts(folder.as_ref())));
    paths.extend(home.iter().flat_map(|home| IN_HOME.map(|name| home.join(name))));
    let search_path = search_path();
    for word in words.iter().map(String::as_str).chain(USUAL_TOOLS) {
        // Joining leaves a whole path as it is. Any other with a folder in it is the student's.
        let is_the_teachers = word.starts_with('/') || !word.contains('/');
        let mut places = search_path.iter().map(|folder| folder.join(word));
        let tool = places.find(|it| is_the_teachers && it.is_absolute() && it.is_file());
        // A virtual environment's Python is a link into the installation that it was made from.
        let real = tool.as_ref().and_then(|it| it.canonicalize().ok());
        for tool in tool.into_iter().chain(real) {
            paths.extend(installation_of(&tool).into_iter().flat_map(needed_parts));
            paths.push(tool);
        }
    }
    paths
}

/// `X` for `X/bin/tool`, if it has libraries too. .NET has its one program at the top.
fn installation_of(tool: &Path) -> Option<&Path> {
    let folder = tool.parent()?;
    if folder.join("shared/Microsoft.NETCore.App").is_dir() {
        return Some(folder);
    }
    let whole = folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("shims"))?;
    ["lib", "libexec"].iter().any(|name| whole.join(name).is_dir()).then_some(whole)
}

/// People make a virtual environment right in a folder of their own files.
fn needed_parts(installation: &Path) -> Vec<PathBuf> {
    if installation.join("pyvenv.cfg").exists() {
        ["pyvenv.cfg", "bin", "lib", "lib64", "include"].map(|name| installation.join(name)).into()
    } else {
        vec![installation.to_owned()]
    }
}
