//! The progress bar. It is told of whole chunks, and its total is counted on the side.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::args::When;
use crate::batch::{Advance, count_files};
use crate::unpack::{Filter, SNIFFED_BYTES, Signature, gunzipped_head, sniff};

const REDRAWS_PER_SECOND: u8 = 10;
const FILES: &str = "{spinner} {human_pos} files, {rate}/s{msg}";
const FILES_OF_TOTAL: &str = "{wide_bar} {human_pos}/{human_len} files, {rate}/s{msg}, {eta} left";
const BYTES: &str = "{spinner} {bytes}, {bytes_per_sec}{msg}";
const BYTES_OF_TOTAL: &str = "{wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}{msg}, {eta} left";
const PROGRAMS: &str = "{wide_bar} {pos}/{len} programs, {eta} left";

/// The bar on screen, for Ctrl-C to clear.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub(super) fn clear() {
    if let Some(bar) = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

pub(super) struct Progress {
    bar: ProgressBar,
    counts_bytes: bool,
    total: Arc<Total>,
}

/// The side walk counts an archive as one file. Opening it shows how many it stands for.
#[derive(Default)]
struct Total {
    walked: Mutex<Option<u64>>,
    archives: AtomicU64,
    in_archives: AtomicU64,
}

impl Total {
    fn show(&self, bar: &ProgressBar) {
        if let Some(walked) = *self.walked.lock().unwrap_or_else(PoisonError::into_inner) {
            let all = walked + self.in_archives.load(Ordering::Relaxed);
            bar.set_length(all.saturating_sub(self.archives.load(Ordering::Relaxed)));
        }
    }
}

impl Progress {
    /// `paths` is `None` where they come from a list, and so cannot be counted beforehand.
    pub(super) fn start(paths: Option<&[PathBuf]>, filter: &Filter, when: When) -> Progress {
        let measure = match paths {
            Some([only]) => Measure::of(only),
            _ => Measure::Files,
        };
        let bar = match measure {
            Measure::Files => show(None, FILES, when),
            Measure::Bytes => show(None, BYTES, when),
            Measure::BytesOf(length) => show(Some(length), BYTES_OF_TOTAL, when),
        };
        let counts_bytes = !matches!(measure, Measure::Files);
        let progress = Progress { bar, counts_bytes, total: Arc::default() };
        if let Some(paths) = paths.filter(|_| !progress.counts_bytes) {
            progress.count_on_the_side(paths.to_vec(), filter.clone());
        }
        progress
    }

    pub(super) fn of_programs(count: usize, when: When) -> Progress {
        Progress {
            bar: show(Some(count as u64), PROGRAMS, when),
            counts_bytes: false,
            total: Arc::default(),
        }
    }

    pub(super) fn count_one(&self) {
        self.bar.inc(1);
    }

    /// Nothing waits for this thread: a run that ends first just never shows a total.
    fn count_on_the_side(&self, paths: Vec<PathBuf>, filter: Filter) {
        let (bar, total) = (self.bar.clone(), self.total.clone());
        let _ = std::thread::Builder::new().spawn(move || {
            let count = paths.iter().map(|path| count_files(path, &filter)).sum();
            *total.walked.lock().unwrap_or_else(PoisonError::into_inner) = Some(count);
            total.show(&bar);
            bar.set_style(style(FILES_OF_TOTAL));
        });
    }

    pub(super) fn advance(&self, advance: Advance) {
        self.bar.inc(if self.counts_bytes { advance.bytes } else { advance.files });
        if advance.archives > 0 {
            self.total.archives.fetch_add(advance.archives, Ordering::Relaxed);
            self.total.in_archives.fetch_add(advance.files_in_archives, Ordering::Relaxed);
            self.total.show(&self.bar);
        }
    }

    pub(super) fn show_failures(&self, failures: u64) {
        self.bar.set_message(format!(", {} failed", HumanCount(failures)));
    }

    /// Takes the bar off the screen while results are printed there.
    pub(super) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear();
    }
}

fn show(length: Option<u64>, template: &str, when: When) -> ProgressBar {
    let target = match when {
        When::Always => {
            let stderr = Box::new(console::Term::buffered_stderr());
            ProgressDrawTarget::term_like_with_hz(stderr, REDRAWS_PER_SECOND)
        }
        _ => ProgressDrawTarget::stderr_with_hz(REDRAWS_PER_SECOND),
    };
    let bar = ProgressBar::with_draw_target(length, target).with_style(style(template));
    bar.enable_steady_tick(Duration::from_secs(1) / REDRAWS_PER_SECOND.into());
    *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.clone());
    bar
}

fn style(template: &str) -> ProgressStyle {
    let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = write!(out, "{}", HumanCount(state.per_sec() as u64));
    };
    ProgressStyle::with_template(template).expect("the templates are fixed").with_key("rate", rate)
}

/// What the bar counts.
enum Measure {
    Files,
    /// Of one text whose length is unknown.
    Bytes,
    BytesOf(u64),
}

impl Measure {
    fn of(path: &Path) -> Measure {
        let Some(metadata) = path.metadata().ok().filter(|it| it.is_file() || it.is_dir()) else {
            return Measure::Bytes;
        };
        let mut head = [0; 8 * SNIFFED_BYTES];
        let Ok(count) = File::open(path).and_then(|mut file| file.read(&mut head)) else {
            return Measure::Files;
        };
        let head = &head[..count];
        match sniff(head) {
            Signature::Text => Measure::BytesOf(metadata.len()),
            Signature::Gzip if sniff(&gunzipped_head(head)) == Signature::Text => Measure::Bytes,
            _ => Measure::Files,
        }
    }
}
