//! What a file's photos and scans gave, kept beside it so that they are read only once. Each build
//! keeps its own, so this is no stored format.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::work::StoredFile;
use crate::read::{
    Cause, DoubtfulCell, Miss, OnPaper, Opener, PageKey, PageMemory, ReadPage, Reading, Sought,
    Straightened, Turn,
};
use crate::sudoku::{Cell, Grid, Shape};

/// Each under a hash of what was sought, and its own key.
type Pages = HashMap<(u64, PageKey), (Vec<KeptReading>, String)>;

#[derive(Debug)]
pub(super) struct KeptPages {
    shape: Shape,
    sought: u64,
    pages: Mutex<Pages>,
    has_grown: AtomicBool,
}

#[derive(Debug, Serialize, Deserialize)]
struct KeptReading {
    line: Option<u64>,
    grid: Result<Vec<u8>, Miss>,
    code: Option<String>,
    is_two_tone: bool,
    doubtful_cells: Vec<KeptCell>,
    in_view: Option<Vec<u8>>,
    turn: Option<Turn>,
    /// Its JPEG, and its five lengths.
    straightened: Option<(Vec<u8>, [usize; 5])>,
}

#[derive(Debug, Serialize, Deserialize)]
struct KeptCell {
    place: (usize, usize),
    chances: [u32; 10],
    likeliest: Option<u8>,
    is_unsure: bool,
    png: Vec<u8>,
}

impl KeptPages {
    pub(super) fn of(file: &StoredFile, opener: &Opener, host: &dyn Host) -> KeptPages {
        let Sought { givens, wants_codes, shares_pages, wants_pages, instructions: _, memory: _ } =
            &opener.sought;
        let (shape, mut hasher) = (opener.notation.shape, DefaultHasher::new());
        (shape, givens, wants_codes, shares_pages, wants_pages).hash(&mut hasher);
        let pages = host.kept_pages(&file.id).and_then(|bytes| postcard::from_bytes(&bytes).ok());
        let pages = Mutex::new(pages.unwrap_or_default());
        KeptPages { shape, sought: hasher.finish(), pages, has_grown: AtomicBool::new(false) }
    }

    pub(super) fn keep(&self, file: &StoredFile, host: &dyn Host) {
        if self.has_grown.load(Ordering::Relaxed)
            && let Ok(bytes) = postcard::to_extend(&*self.pages(), Vec::new())
        {
            host.keep_pages(&file.id, &bytes);
        }
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.pages.lock().expect("nothing panics while it is held")
    }

    fn readings(&self, kept: &[KeptReading]) -> Option<Vec<Reading>> {
        kept.iter().map(|it| it.reading(self.shape)).collect()
    }
}

impl PageMemory for KeptPages {
    fn recall(&self, key: PageKey) -> Option<ReadPage> {
        let pages = self.pages();
        let (kept, words) = pages.get(&(self.sought, key))?;
        Some(ReadPage { readings: self.readings(kept)?, words: words.clone() })
    }

    /// A page that would not come back exactly, such as one of typed text, is read each time.
    fn remember(&self, key: PageKey, page: &ReadPage) {
        let kept = Vec::from_iter(page.readings.iter().filter_map(KeptReading::of));
        if self.readings(&kept).as_ref() == Some(&page.readings) {
            self.pages().insert((self.sought, key), (kept, page.words.clone()));
            self.has_grown.store(true, Ordering::Relaxed);
        }
    }
}

impl KeptReading {
    fn of(reading: &Reading) -> Option<KeptReading> {
        let on_paper = reading.on_paper.as_deref()?;
        let grid = match reading.grid.as_ref().map_err(|fault| &fault.cause) {
            Ok(grid) => Ok(grid.values().to_vec()),
            Err(Cause::Picture(miss)) => Err(miss.clone()),
            Err(_) => return None,
        };
        let cell = |it: &DoubtfulCell| KeptCell {
            place: (it.cell.row, it.cell.column),
            chances: it.chances,
            likeliest: it.likeliest,
            is_unsure: it.is_unsure,
            png: it.png.clone(),
        };
        let page =
            |it: &Straightened| (it.jpeg.to_vec(), [it.width, it.height, it.left, it.top, it.grid]);
        Some(KeptReading {
            line: reading.line,
            grid,
            code: on_paper.code.clone(),
            is_two_tone: on_paper.is_two_tone,
            doubtful_cells: on_paper.doubtful_cells.iter().map(cell).collect(),
            in_view: on_paper.in_view.as_ref().map(|grid| grid.values().to_vec()),
            turn: on_paper.turn,
            straightened: on_paper.straightened.as_ref().map(page),
        })
    }

    fn reading(&self, shape: Shape) -> Option<Reading> {
        let grid = match &self.grid {
            Ok(values) => Ok(Grid::new(shape, values)?),
            Err(miss) => Err(Cause::Picture(miss.clone()).fault()),
        };
        let cell = |it: &KeptCell| DoubtfulCell {
            cell: Cell::new(it.place.0, it.place.1),
            chances: it.chances,
            likeliest: it.likeliest,
            is_unsure: it.is_unsure,
            png: it.png.clone(),
        };
        let page = |&(ref jpeg, [width, height, left, top, grid]): &(Vec<u8>, [usize; 5])| {
            Straightened { jpeg: jpeg[..].into(), width, height, left, top, grid }
        };
        let on_paper = OnPaper {
            page: None,
            code: self.code.clone(),
            is_two_tone: self.is_two_tone,
            doubtful_cells: self.doubtful_cells.iter().map(cell).collect(),
            in_view: self.in_view.as_ref().and_then(|values| Grid::new(shape, values)),
            turn: self.turn,
            straightened: self.straightened.as_ref().map(page),
        };
        Some(Reading { on_paper: Some(Arc::new(on_paper)), ..Reading::new(self.line, grid) })
    }
}
