//! The main command: check paths and report on each grid.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;
use std::time::Instant;

use indicatif::HumanCount;

use super::args::CheckArgs;
use super::exit::{Exit, Stop, tell};
use super::interrupt::clean_up_on_interrupt;
use super::outputs::Destination;
use super::progress::Progress;
use super::puzzle_file;
use super::replacing::RunFiles;
use super::writer::Writer;
use crate::batch::{Batch, PathList, Paths};
use crate::judge::Judge;
use crate::messages::Audience;
use crate::read::records::Fields;
use crate::read::{Notation, Opener, Sought};
use crate::report::{Listing, Plan};
use crate::run::Reporting;
use crate::sudoku::{Puzzle, Status};
use crate::text::{name_as_text, plain_words};
use crate::unpack::Filter;

/// A file this small is done before a thread could start or a bar be seen.
const QUICK_FILE_BYTES: u64 = 16 << 10;

pub(super) fn run(args: CheckArgs) -> Result<Exit, Stop> {
    let (started, common) = (Instant::now(), &args.common);
    let is_quick = is_quick(&args);
    if !is_quick {
        clean_up_on_interrupt();
    }
    let audience = Audience::default().with(common.wording, common.language);
    let judge = judge(&args)?;
    let is_any_size = common.is_any_size() && args.puzzle.is_none();
    let notation = Notation { shape: judge.puzzle().shape(), symbols: common.symbols, is_any_size };
    let settings = Vec::from_iter(args.puzzle.iter().chain(&args.files_from));
    let mut filter = common.filter()?;
    (filter.reads_hidden, filter.follows_links) = (args.hidden, args.follow);
    let files =
        RunFiles { inputs: &args.paths, settings, filter: &filter, is_forced: common.force };
    let mut own_files = files.own_files(&Vec::from_iter(&common.output))?;
    let paths = Paths { named: args.paths.clone(), list: path_list(&args)?, dash_is_stdin: true };
    let destinations = Destination::all(common, &files, &mut own_files, false)?;

    let styles = Vec::from_iter(destinations.iter().map(|destination| destination.style));
    let listing = Listing {
        only_failures: args.failures,
        expects_notes: args.expect_notes,
        shows_fixes: args.explain,
        shows_ids: args.id_field.is_some(),
        shows_hints: args.hint,
        shows_grids: args.grids,
        audience,
    };
    let mut plan = Plan::new(&styles, listing);
    if let ([only], None, None, []) =
        (&args.paths[..], &args.files_from, common.format, &common.output[..])
    {
        plan.only_file = Some(name_as_text(only.as_os_str()).into_owned());
    }

    let mut writer = Writer::start(&plan, destinations)?;
    writer.progress = progress(&args, &filter, is_quick);
    let counts_entries = writer.progress.is_some();
    let fields = Fields { answer: args.answer_field, puzzle: args.puzzle_field, id: args.id_field };
    let sought = Sought::for_puzzles([judge.puzzle()]);
    let opener = Opener { notation, fields, filter, counts_entries, sought, ..Opener::default() };
    let mut batch = Batch {
        opener,
        own_files,
        threads: common.threads(),
        answers_at_pauses: !args.expect_notes,
    };
    batch.opener.pdf_opener = crate::exec::pdf_workers(batch.threads);
    batch.run(paths, || Reporting::new(&judge, &plan), |stretch| writer.take(stretch))?;
    let tally = writer.finish(judge.puzzle())?;

    if io::stderr().is_terminal() && tally.checked() > 1 {
        let seconds = started.elapsed().as_secs_f64();
        let rate = HumanCount((tally.checked() as f64 / seconds) as u64);
        tell(format_args!("{seconds:.3} s, {rate} grids a second"));
    }
    Ok(match (tally.count(Status::Unreadable), listing.failures(&tally)) {
        (0, 0) => Exit::Passed,
        (0, _) => Exit::Failed,
        _ => Exit::Error,
    })
}

fn is_quick(args: &CheckArgs) -> bool {
    let is_small =
        |path: &Path| path.metadata().is_ok_and(|m| m.is_file() && m.len() <= QUICK_FILE_BYTES);
    let has_more_to_do =
        args.files_from.is_some() || args.explain || args.hint || !args.common.output.is_empty();
    !has_more_to_do && matches!(&args.paths[..], [only] if is_small(only))
}

fn judge(args: &CheckArgs) -> Result<Judge, Stop> {
    let Some(path) = &args.puzzle else {
        return Ok(Judge::new(Puzzle::blank(args.common.size()?.unwrap_or_default())));
    };
    let judge = Judge::new(puzzle_file::load(path, (args.common.size()?, args.common.symbols))?);
    if args.explain {
        puzzle_file::warn_of_solutions(path, judge.solver());
    }
    Ok(judge)
}

fn path_list(args: &CheckArgs) -> Result<Option<PathList>, Stop> {
    let is_stdin = |path: &&std::path::PathBuf| path.as_os_str() == "-";
    if args.paths.iter().chain(&args.files_from).filter(is_stdin).count() > 1 {
        return Err(Stop::Error("standard input can be read only once".to_owned()));
    }
    let Some(path) = &args.files_from else { return Ok(None) };
    let source: Box<dyn BufRead + Send> = match is_stdin(&path) {
        true => Box::new(BufReader::new(io::stdin())),
        false => {
            Box::new(BufReader::new(File::open(path).map_err(|e| Stop::at(path, plain_words(&e)))?))
        }
    };
    Ok(Some(PathList { source, separator: if args.null { 0 } else { b'\n' } }))
}

fn progress(args: &CheckArgs, filter: &Filter, is_quick: bool) -> Option<Progress> {
    // A bar would draw over what the user is typing.
    let is_typing =
        args.paths.iter().any(|path| path.as_os_str() == "-") && io::stdin().is_terminal();
    let paths = args.files_from.is_none().then_some(&args.paths[..]);
    (!is_quick && !is_typing && args.common.wants_progress())
        .then(|| Progress::start(paths, filter, args.common.progress))
}
