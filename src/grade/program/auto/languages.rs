//! What each language's programs start from, and what builds and runs them.

use std::collections::{BTreeSet, HashSet};

use super::lexer::Token::{self, Mark, Word};
use super::source::{Project, Source};
use crate::grade::model::{MissingTool, TextFile, folders};
use crate::text::{file_name, has_extension, prefix_of, split_extension};

/// Holds what we add to a student's files.
pub(super) const OUR_FOLDER: &str = ".build/";

pub(super) const HEADERS: [&str; 2] = ["h", "hpp"];

pub(super) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// Whether a program could start in this source.
    pub is_a_start: fn(&[Token]) -> bool,
    /// The names of the files that a source takes in by itself.
    pub includes: fn(&Source) -> Vec<String>,
    /// The first that is installed is used.
    pub toolchains: &'static [Toolchain],
    /// Where to get one, on a system that has no such package.
    pub home: &'static str,
}

pub(super) struct Toolchain {
    pub tool: &'static str,
    /// In Debian or Ubuntu.
    pub package: &'static str,
    pub steps: fn(&Project) -> Steps,
}

#[derive(Default)]
pub(super) struct Steps {
    pub files: Vec<TextFile>,
    /// Empty where there is nothing to build.
    pub build: Vec<String>,
    pub run: Vec<String>,
    /// Where it runs, with a `/` at its end. Empty is the student's own folder.
    pub folder: &'static str,
}

const C_FAMILY: Language = Language {
    name: "C",
    extensions: &["c"],
    line_comment: "//",
    is_a_start: |tokens| has_function(tokens, "main"),
    includes: c_includes,
    toolchains: &[Toolchain { tool: "gcc", package: "build-essential", steps: c }],
    home: "https://gcc.gnu.org",
};

pub(super) static LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py"],
        line_comment: "#",
        is_a_start: |tokens| !tokens.is_empty(),
        includes: python_imports,
        toolchains: &[Toolchain { tool: PYTHON, package: "python3", steps: python }],
        home: "https://www.python.org",
    },
    C_FAMILY,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        toolchains: &[Toolchain { tool: "g++", package: "build-essential", steps: c }],
        ..C_FAMILY
    },
    Language {
        name: "Java",
        extensions: &["java"],
        includes: |_| Vec::new(),
        toolchains: &[Toolchain { tool: "javac", package: "default-jdk-headless", steps: java }],
        home: "https://adoptium.net",
        ..C_FAMILY
    },
    Language {
        name: "C#",
        extensions: &["cs"],
        line_comment: "//",
        is_a_start: |tokens| has_function(tokens, "Main") || has_statements_at_the_top(tokens),
        includes: |_| Vec::new(),
        toolchains: &[
            Toolchain { tool: "dotnet", package: "dotnet-sdk-8.0", steps: dotnet },
            Toolchain { tool: "mcs", package: "mono-mcs", steps: mono },
        ],
        home: "https://dot.net",
    },
];

/// For each language, the tools that would do, each with its package.
pub(crate) fn tools_to_install() -> Vec<Vec<(&'static str, &'static str)>> {
    let tools = |it: &Language| it.toolchains.iter().map(|it| (it.tool, it.package)).collect();
    LANGUAGES.iter().map(tools).collect()
}

impl Language {
    pub(super) fn missing_tool(&self) -> MissingTool {
        let Toolchain { tool, package, .. } = self.toolchains[self.toolchains.len() - 1];
        MissingTool { language: self.name, tool, package, home: self.home }
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

fn ours(path: &str, text: &str) -> TextFile {
    TextFile { path: [OUR_FOLDER, path].concat(), text: text.to_owned() }
}

/// So that a name which starts with `-` or `@` is taken for no option.
fn argument(path: &str) -> String {
    format!("./{path}")
}

/// A definition, and not a call such as `Other.main(`.
fn has_function(tokens: &[Token], name: &str) -> bool {
    let is_called = |before: &Token| *before == Mark('.');
    tokens.first() == Some(&Word(name))
        || tokens.windows(3).any(|it| !is_called(&it[0]) && it[1..] == [Word(name), Mark('(')])
}

/// Each token, with how many braces are open before it.
fn with_depths<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = (&'a [Token<'a>], usize)> {
    (0..tokens.len()).scan(0usize, |depth, at| {
        let before = *depth;
        match tokens[at] {
            Mark('{') => *depth += 1,
            Mark('}') => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some((&tokens[at..], before))
    })
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn python(project: &Project) -> Steps {
    let run = [words(&format!("{PYTHON} -u -X utf8")), vec![argument(project.main.path)]].concat();
    Steps { run, ..Steps::default() }
}

fn python_imports(source: &Source) -> Vec<String> {
    let lines = source.text.lines().map(str::trim_start);
    let imports = lines.filter(|line| line.starts_with("import ") || line.starts_with("from "));
    let names = imports.flat_map(|line| line.split([' ', ',', '.']));
    names.map(|name| format!("{name}.py")).collect()
}

/// What beginners take from Visual Studio's headers.
const WINDOWS_HEADERS: [&str; 5] = ["conio.h", "pch.h", "stdafx.h", "windows.h", "Windows.h"];
const WINDOWS_HEADER: &str = "#include <stdio.h>\n#include <stdlib.h>\n#define Sleep(time) (void)0\n\
    #define getch getchar\n#define _getch getchar\n";
const WINDOWS_NAMES: &str =
    "-Derrno_t=int -Dfopen_s(f,n,m)=!(*(f)=fopen(n,m)) -Dscanf_s=scanf -Dfscanf_s=fscanf";

/// As on a terminal, a line is seen before the program waits or crashes.
const BY_LINE: &str = "#include <stdio.h>\n\
    __attribute__((constructor)) static void by_line(void) { setvbuf(stdout, 0, _IOLBF, BUFSIZ); }\n";

/// Warnings are not errors, and nothing is optimised: a beginner's program may work only so.
fn c(project: &Project) -> Steps {
    let program = argument(&format!("{OUR_FOLDER}program.exe"));
    let mut build = words(&format!("{} -w -fpermissive -o {program}", project.tool));
    let headers = project.files.iter().filter(|it| has_extension(&it.path, &HEADERS));
    let header_folders = BTreeSet::from_iter(headers.map(|it| folders(&it.path).join("/")));
    build.extend(header_folders.iter().map(|folder| format!("-iquote{}", argument(folder))));
    build.extend(project.without_other_starts().map(|source| argument(source.path)));
    build.extend(words(&format!("{OUR_FOLDER}by-line.c -idirafter {OUR_FOLDER} -lm")));
    if !cfg!(windows) {
        build.extend(words(WINDOWS_NAMES));
    }
    let headers = WINDOWS_HEADERS.map(|name| ours(name, WINDOWS_HEADER));
    let files = headers.into_iter().chain([ours("by-line.c", BY_LINE)]).collect();
    Steps { files, build, run: vec![program], folder: "" }
}

fn c_includes(source: &Source) -> Vec<String> {
    let included = source.tokens.windows(2).filter_map(|pair| match pair {
        [Word("include"), Token::String(path)] => Some(file_name(&source.text[path.clone()])),
        _ => None,
    });
    included.map(str::to_owned).collect()
}

/// Only the classes that are used are compiled, since an old one may be broken. Each source gets the
/// name of its class, whatever its file has come to be called.
fn java(project: &Project) -> Steps {
    let (mut used, mut unused) = (vec![project.main], project.others.clone());
    let (mut files, mut classes) = (Vec::new(), HashSet::new());
    while let Some(source) = used.pop() {
        let name = java_file_stem(source);
        if classes.insert((java_package(source), name)) {
            let folder = prefix_of(&folders(source.path).join("/"));
            files.push(ours(&format!("{folder}{name}.java"), source.text));
            let mentioned = HashSet::<_>::from_iter(source.words());
            let is_used = |other: &mut &Source| java_types(other).any(|it| mentioned.contains(it));
            used.splice(..0, Vec::from_iter(unused.extract_if(.., is_used)).into_iter().rev());
        }
    }
    // The first two options halve the time that the compiler takes to start.
    let options = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none";
    let mut build = words(&format!("javac {options} -cp . -d ."));
    build.extend(files.iter().map(|file| file.path.clone()));
    let class = java_package(project.main) + &java_main_class(project.main);
    let run = [words("java -XX:+UseSerialGC -XX:-UsePerfData -cp ."), vec![class]].concat();
    Steps { files, build, run, folder: "" }
}

/// With a dot at its end, unless there is none.
fn java_package(source: &Source) -> String {
    let [Word("package"), rest @ ..] = &source.tokens[..] else { return String::new() };
    let parts = rest.iter().take_while(|token| **token != Mark(';'));
    parts
        .filter_map(|it| if let Word(part) = it { Some(format!("{part}.")) } else { None })
        .collect()
}

/// The name of the type whose declaration starts here.
fn java_type<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    match tokens {
        [Word("class" | "interface" | "enum" | "record"), Word(name), ..] => Some(name),
        _ => None,
    }
}

/// Those that are inside no other.
fn java_types<'a>(source: &'a Source) -> impl Iterator<Item = &'a str> {
    with_depths(&source.tokens).filter(|(_, depth)| *depth == 0).filter_map(|it| java_type(it.0))
}

/// That of its public type, or else of its first, or else its own.
fn java_file_stem<'a>(source: &'a Source) -> &'a str {
    let top = with_depths(&source.tokens).filter(|(_, depth)| *depth == 0).map(|it| it.0);
    let public = top.skip_while(|rest| rest[0] != Word("public")).find_map(java_type);
    let own = split_extension(file_name(source.path)).0;
    public.or_else(|| java_types(source).next()).unwrap_or(own)
}

fn java_main_class(source: &Source) -> String {
    let mut around = Vec::new();
    for (rest, depth) in with_depths(&source.tokens) {
        if let Some(name) = java_type(rest) {
            around.truncate(depth);
            around.push(name);
        } else if rest.starts_with(&[Word("void"), Word("main"), Mark('(')]) && depth > 0 {
            around.truncate(depth);
            return around.join("$");
        }
    }
    "Main".to_owned()
}

fn has_statements_at_the_top(tokens: &[Token]) -> bool {
    with_depths(tokens).any(|(rest, depth)| depth == 0 && rest.starts_with(&[Mark(')'), Mark(';')]))
}

/// The student's own project is not used: it may be for Windows, or for a version that is not here.
const CSHARP_PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<WarningLevel>0</WarningLevel>
<RunAnalyzers>false</RunAnalyzers>
<UseAppHost>false</UseAppHost>
<NuGetAudit>false</NuGetAudit>
<InvariantGlobalization>true</InvariantGlobalization>
<PredefinedCulturesOnly>false</PredefinedCulturesOnly>
<EnableDefaultItems>false</EnableDefaultItems>
</PropertyGroup><ItemGroup><Compile Include="**/*.cs" Exclude="obj/**"/></ItemGroup></Project>
"#;

/// As deep as Visual Studio's, since programs climb out of it to find their files.
const CSHARP_FOLDER: &str = "bin/Debug/net/";

fn dotnet(project: &Project) -> Steps {
    let sources = project.without_other_starts().map(|it| ours(it.path, it.text));
    let files = sources.chain([ours("program.csproj", CSHARP_PROJECT)]).collect();
    let options = format!("--disable-build-servers -m:1 -v:q -o {CSHARP_FOLDER}");
    let build = words(&format!("dotnet build {OUR_FOLDER}program.csproj {options}"));
    Steps { files, build, run: words("dotnet program.dll"), folder: CSHARP_FOLDER }
}

fn mono(project: &Project) -> Steps {
    let program = TextFile { path: format!("{CSHARP_FOLDER}program.exe"), text: String::new() };
    let mut build =
        words(&format!("mcs -warn:0 -debug -unsafe -codepage:utf8 -out:{}", program.path));
    build.extend(project.without_other_starts().map(|source| argument(source.path)));
    // The empty file makes its folder, which the compiler would not.
    Steps {
        files: vec![program],
        build,
        run: words("mono --debug program.exe"),
        folder: CSHARP_FOLDER,
    }
}
