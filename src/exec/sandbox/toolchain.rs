//! Where the compilers and interpreters are, and the variables that they need.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A student's script or Makefile may use these, though the teacher's command does not name them.
const USUAL_TOOLS: [&str; 15] = [
    "python3", "python", "java", "javac", "dotnet", "mono", "mcs", "cc", "gcc", "g++", "make",
    "node", "go", "cargo", "rustc",
];
/// Each names a folder that holds a toolchain and nothing else.
const FOLDER_VARIABLES: [&str; 5] =
    ["DOTNET_ROOT", "GOROOT", "JAVA_HOME", "PYENV_ROOT", "RUSTUP_HOME"];
/// Each names an installation, which may lie among the teacher's own files.
const INSTALLATION_VARIABLES: [&str; 2] = ["CONDA_PREFIX", "VIRTUAL_ENV"];
/// These change how a program is built or run. A path in one is not opened by that alone.
const SETTINGS: [&str; 24] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "TZ",
    "PYENV_VERSION",
    "RUSTUP_TOOLCHAIN",
    "PYTHONPATH",
    "PYTHONIOENCODING",
    "PYTHONUTF8",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "MONO_PATH",
    "NODE_PATH",
    "CC",
    "CXX",
    "CFLAGS",
    "CXXFLAGS",
    "CPPFLAGS",
    "CPATH",
    "LDFLAGS",
    "LDLIBS",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "RUSTFLAGS",
];
/// What the sandbox or the shell sets for each student.
const OWN_VARIABLES: [&str; 4] = ["HOME", "TMPDIR", "PWD", "OLDPWD"];
/// What may be read of an installation. Anything else beside its `bin` may be the teacher's.
const PARTS: [&str; 17] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "share",
    "conf",
    "etc",
    "pyvenv.cfg",
    // pyenv's and asdf's.
    "shims",
    "versions",
    "version",
    "plugins",
    "pyenv.d",
    "installs",
    // conda's compilers.
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];
/// Programs take the first four for granted. The rest keep Python from trying to write beside a
/// library, and .NET from greeting a new user.
const OUR_VARIABLES: [(&str, &str); 9] = [
    ("USER", "student"),
    ("LOGNAME", "student"),
    ("SHELL", "/bin/sh"),
    ("TERM", "dumb"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK", "1"),
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0"),
];
/// Rust's toolchains, and what `pip install --user` has installed.
const IN_HOME: [&str; 2] = [".rustup", ".local/lib"];

/// All that a program sees, but for those that name its own folders.
pub(super) fn variables(has_tools: impl Fn(&Path) -> bool) -> Vec<(OsString, OsString)> {
    let names = FOLDER_VARIABLES.into_iter().chain(INSTALLATION_VARIABLES).chain(SETTINGS);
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

/// A variable of the teacher's that the command uses but does not set, and that is not among these.
pub(super) fn missing_variable(command: &str, given: &[(OsString, OsString)]) -> Option<String> {
    let names = command.split('$').skip(1).filter_map(|rest| {
        rest.trim_start_matches('{').split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()
    });
    let mut missing = names.filter(|name| !name.is_empty() && env::var_os(name).is_some());
    let is_given = |name: &str| {
        OWN_VARIABLES.contains(&name)
            || given.iter().any(|(it, _)| it == name)
            || command.contains(&format!("{name}="))
    };
    missing.find(|name| !is_given(name)).map(str::to_owned)
}

fn search_path() -> Vec<PathBuf> {
    env::var_os("PATH").map(|path| env::split_paths(&path).collect()).unwrap_or_default()
}

/// The files and folders of the usual tools, and of any among these words of the teacher's commands.
pub(super) fn paths(words: &[String], home: Option<&Path>) -> Vec<PathBuf> {
    let mut paths =
        Vec::from_iter(FOLDER_VARIABLES.iter().filter_map(env::var_os).map(PathBuf::from));
    let installations = INSTALLATION_VARIABLES.iter().filter_map(env::var_os);
    paths.extend(installations.flat_map(|folder| parts_of(folder.as_ref())));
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
            paths.extend(installed_with(&tool, home));
            paths.push(tool);
        }
    }
    paths
}

/// For `X/bin/tool`, the parts of `X`, if it has libraries. .NET has its one program at the top.
fn installed_with(tool: &Path, home: Option<&Path>) -> Vec<PathBuf> {
    let Some(folder) = tool.parent() else { return Vec::new() };
    if folder.join("shared/Microsoft.NETCore.App").is_dir() {
        // Where it is in an installation's `lib`, it needs the other libraries there.
        return vec![folder.parent().filter(|it| it.ends_with("lib")).unwrap_or(folder).to_owned()];
    }
    let whole = folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("shims"));
    // These are laid out like an installation, but hold much else.
    let is_more = |whole: &Path| {
        whole.parent().is_none()
            || home.is_some_and(|home| whole == home || whole == home.join(".local"))
    };
    let has_libraries =
        |whole: &Path| ["lib", "libexec"].iter().any(|name| whole.join(name).is_dir());
    whole
        .filter(|it| has_libraries(it) && !is_more(it))
        .map_or_else(Vec::new, |it| parts_of(it).into())
}

fn parts_of(installation: &Path) -> [PathBuf; PARTS.len()] {
    PARTS.map(|name| installation.join(name))
}
