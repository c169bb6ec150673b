//! Holds the source to `docs/architecture.md`: imports run one way, and no files form a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::{self, Visit};

/// Each room, and the others that it may use.
const ROOMS: [(&str, &str); 13] = [
    ("text", ""),
    ("messages", "text"),
    ("sudoku", "text messages"),
    ("unpack", "text"),
    ("read", "text messages sudoku unpack"),
    ("judge", "text messages sudoku read"),
    ("grade", "text messages sudoku unpack read judge"),
    ("report", "text messages sudoku unpack read judge grade"),
    ("batch", "text sudoku unpack read"),
    ("exec", "text unpack read grade batch"),
    ("run", "text messages sudoku unpack read judge grade report batch"),
    ("app", "text messages sudoku unpack read judge grade report run"),
    ("cli", "text messages sudoku unpack read judge grade report batch exec run"),
];

const GRADING_STEPS: [&str; 6] = [
    "grade::import",
    "grade::roster",
    "grade::correct",
    "grade::program",
    "grade::mark",
    "grade::export",
];

const SHARED_BY_STEPS: [&str; 3] = ["grade::model", "grade::list", "grade::people"];

/// A module or an item, as `sudoku::grid`. Those of other crates start with `::`.
type Name = String;

#[derive(Default)]
struct Module {
    /// What each name stands for, where `use` or `mod` brought it in.
    names: BTreeMap<String, Vec<String>>,
    /// Every path that its own code uses. Passing a name on with `pub use` is no use of it.
    paths: Vec<Vec<String>>,
    /// Whether an attribute names the lint that `Cargo.toml` denies.
    allows_unsafe: bool,
}

impl Module {
    fn import(&mut self, tree: &syn::UseTree, mut path: Vec<String>, is_passed_on: bool) {
        let (item, name) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_passed_on);
            }
            syn::UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|it| self.import(it, path.clone(), is_passed_on));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => (name.ident.to_string(), None),
            syn::UseTree::Rename(both) => (both.ident.to_string(), Some(both.rename.to_string())),
        };
        path.extend((item != "self").then_some(item));
        self.paths.extend((!is_passed_on).then(|| path.clone()));
        self.names.insert(name.unwrap_or_else(|| path.last().unwrap().clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, Vec::new(), item.vis != syn::Visibility::Inherited);
    }

    /// Only tests and generated code are modules inside a file, and they may use anything.
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        assert!(item.content.is_none() || item.ident == "tests" || item.ident == "catalogue");
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.allows_unsafe |= list.tokens.to_string().contains("unsafe_code");
        visit::visit_meta_list(self, list);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        type Arguments = syn::punctuated::Punctuated<syn::Expr, syn::Token![,]>;
        let arguments = call.parse_body_with(Arguments::parse_terminated).unwrap_or_default();
        arguments.iter().for_each(|argument| self.visit_expr(argument));
    }
}

struct Source(BTreeMap<Name, Module>);

static SOURCE: LazyLock<Source> = LazyLock::new(Source::read);

impl Source {
    fn read() -> Source {
        let mut source = Source(BTreeMap::new());
        source.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        source
    }

    fn add_folder(&mut self, folder: &Path, module: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let name = match stem {
                "tests" | "fuzzing" | "main" | "build" => continue,
                "mod" | "lib" => module.to_owned(),
                _ => child(module, stem),
            };
            if path.is_dir() {
                self.add_folder(&path, &name);
            } else if path.extension().unwrap() == "rs" {
                let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
                self.0.entry(name).or_default().visit_file(&file);
            }
        }
    }

    /// The module that defines what this path names, through any number of `pub use`s.
    fn home_of(&self, path: &[String], from: &str) -> Name {
        let mut module = from.to_owned();
        for (index, step) in path.iter().enumerate() {
            let import = self.0[&module].names.get(step);
            match &**step {
                "crate" => module.clear(),
                "super" => module.truncate(module.rfind("::").unwrap_or(0)),
                _ if self.0.contains_key(&child(&module, step)) => module = child(&module, step),
                _ if import.is_some_and(|import| import[0] != *step) => {
                    return self.home_of(&[import.unwrap(), &path[index + 1..]].concat(), &module);
                }
                _ if index == 0 => return format!("::{}", path.join("::")),
                _ => break,
            }
        }
        module
    }

    /// Who uses what, in this crate or outside it.
    fn uses(&self) -> BTreeSet<(Name, Name)> {
        let mut uses = BTreeSet::new();
        for (name, module) in &self.0 {
            let homes = module.paths.iter().map(|path| self.home_of(path, name));
            uses.extend(homes.filter(|home| home != name).map(|home| (name.clone(), home)));
        }
        uses
    }
}

fn child(module: &str, name: &str) -> Name {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

fn is_in(name: &str, modules: &[&str]) -> bool {
    let holds = |module: &&str| format!("{name}::").starts_with(&format!("{module}::"));
    modules.iter().any(holds)
}

#[track_caller]
fn assert_none(is_forbidden: impl Fn(&str, &str) -> bool) {
    let uses = SOURCE.uses();
    let forbidden = Vec::from_iter(uses.iter().filter(|(user, used)| is_forbidden(user, used)));
    assert!(forbidden.is_empty(), "{forbidden:#?}");
}

#[test]
fn a_name_is_traced_to_the_file_that_defines_it() {
    let uses = SOURCE.uses();
    for (user, used) in [
        ("judge::judging", "sudoku::solve::solver"),
        ("read::opener", "unpack::content"),
        ("batch::queue", "::rayon::ThreadPoolBuilder::new"),
    ] {
        assert!(uses.contains(&(user.to_owned(), used.to_owned())), "{user} uses {used}");
    }
}

#[test]
fn each_room_uses_only_those_that_it_may() {
    assert_none(|user, used| {
        let (room, others) = ROOMS.iter().find(|(room, _)| is_in(user, &[room])).expect(user);
        let allowed = Vec::from_iter(others.split_whitespace().chain([*room]));
        !used.starts_with("::") && !is_in(used, &allowed)
    });
}

#[test]
fn the_steps_of_grading_use_the_model_and_not_each_other() {
    assert_none(|user, used| {
        let own = GRADING_STEPS.into_iter().chain(SHARED_BY_STEPS).find(|it| is_in(user, &[it]));
        let shared = if own == Some("grade::model") { &[][..] } else { &SHARED_BY_STEPS };
        own.is_some_and(|own| {
            is_in(used, &["grade"]) && !is_in(used, &[own]) && !is_in(used, shared)
        })
    });
}

#[test]
fn answers_are_checked_and_solved_only_through_the_judge() {
    let checks = ["sudoku::check", "sudoku::solve"];
    assert_none(|user, used| is_in(user, &["grade", "report", "batch"]) && is_in(used, &checks));
    assert_none(|user, used| is_in(user, &["report"]) && is_in(used, &["judge::judging"]));
    assert_none(|user, used| is_in(user, &["report"]) && is_in(used, &GRADING_STEPS));
}

#[test]
fn only_three_rooms_touch_the_system() {
    let system = ["::std::fs", "::std::thread", "::std::time", "::std::env", "::std::process"];
    assert_none(|user, used| is_in(used, &system) && !is_in(user, &["batch", "exec", "cli"]));
    assert_none(|user, used| is_in(used, &["::rayon", "::walkdir"]) && !is_in(user, &["batch"]));
    let spawning = ["::std::process::Command", "::process_wrap"];
    assert_none(|user, used| is_in(used, &spawning) && !is_in(user, &["exec"]));
    assert_none(|user, used| is_in(used, &["::libc"]) && !is_in(user, &["batch", "exec::sandbox"]));
    assert_none(|user, used| is_in(used, &["::io_uring"]) && user != "batch::ring");
    assert_none(|user, used| is_in(used, &["::clap", "::indicatif"]) && !is_in(user, &["cli"]));
}

#[test]
fn only_these_files_may_be_unsafe() {
    let allowed = SOURCE.0.iter().filter(|(_, module)| module.allows_unsafe);
    assert_eq!(
        Vec::from_iter(allowed.map(|(name, _)| name)),
        ["batch::memory", "batch::ring", "batch::spill", "exec::sandbox::kernel"]
    );
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    // What uses nothing, or is used by nothing, is in no circle. Whatever is left is.
    let mut left = SOURCE.uses();
    loop {
        let (users, used): (BTreeSet<Name>, BTreeSet<Name>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(user, other)| used.contains(user) && users.contains(other));
        if left.len() == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}
