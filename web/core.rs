//! The library as the worker calls it. This only carries values across.

use sudoku_check::Language;
use sudoku_check::app::{
    self, Action, Added, Arrivals, Case, Checked, ClassFile, ClassMarker, CodedHomeworks, Extent,
    GridInput, GridSource, HomeworkFile, Host, Joiner, ListInput, ListView, Made, Marking, Marks,
    Opened, Order, Painter, Preview, Pupils, Register, Reply, SetPuzzles, SettledCells, Source,
    Summarised, Term, Trouble, UnclearCells,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Answer<T> = Result<Ts<T>, JsError>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{
        bytes(file: string): Uint8Array | undefined;
        keepFile(file: string, bytes: Uint8Array): void;
        keptPages(file: string): Uint8Array | undefined;
        keepPages(file: string, pages: Uint8Array): void;
        language(): string;
        mayTake(step: string, name: string, done: number): boolean;
        hasRead(): void;
        textExtent(text: string): Extent | undefined;
        textPixels(text: string, size: number, x: number, y: number, width: number, height: number): Uint8Array;
    }")]
    pub type Worker;

    #[wasm_bindgen(method, js_name = bytes)]
    fn bytes_of(this: &Worker, file: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = keepFile)]
    fn store_file(this: &Worker, file: &str, bytes: Vec<u8>);

    #[wasm_bindgen(method, js_name = keptPages)]
    fn pages_of(this: &Worker, file: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = keepPages)]
    fn store_pages(this: &Worker, file: &str, pages: Vec<u8>);

    #[wasm_bindgen(method, js_name = language)]
    fn tag(this: &Worker) -> String;

    #[wasm_bindgen(method, js_name = mayTake)]
    fn allows(this: &Worker, step: &str, name: &str, done: f64) -> bool;

    #[wasm_bindgen(method, js_name = hasRead)]
    fn note_the_end(this: &Worker);

    #[wasm_bindgen(method, js_name = textExtent)]
    fn measure(this: &Worker, text: &str) -> Option<Ts<Extent>>;

    #[wasm_bindgen(method, js_name = textPixels)]
    fn paint(
        this: &Worker,
        text: &str,
        size: f32,
        x: f32,
        y: f32,
        width: u32,
        height: u32,
    ) -> Vec<u8>;
}

impl Painter for Worker {
    fn text_extent(&self, text: &str) -> Option<Extent> {
        self.measure(text)?.to_rust().ok()
    }

    fn text_pixels(&self, text: &str, size: f32, start: [f32; 2], picture: [u32; 2]) -> Vec<u8> {
        self.paint(text, size, start[0], start[1], picture[0], picture[1])
    }
}

impl Host for Worker {
    fn bytes(&self, file: &str) -> Option<Vec<u8>> {
        self.bytes_of(file)
    }

    fn keep_file(&self, file: &str, bytes: &[u8]) {
        self.store_file(file, bytes.to_vec());
    }

    fn kept_pages(&self, file: &str) -> Option<Vec<u8>> {
        self.pages_of(file)
    }

    fn keep_pages(&self, file: &str, pages: &[u8]) {
        self.store_pages(file, pages.to_vec());
    }

    fn language(&self) -> Language {
        self.tag().parse().unwrap_or_default()
    }

    fn may_take(&self, step: &str, name: &str, done: f64) -> bool {
        self.allows(step, name, done)
    }

    fn has_read(&self) {
        self.note_the_end();
    }
}

impl Worker {
    /// Makes a trouble the error that the page shows.
    fn tell<T>(&self, result: Result<T, Trouble>) -> Result<T, JsError> {
        result.map_err(|trouble| JsError::new(&trouble.text(self.language())))
    }
}

#[wasm_bindgen]
pub struct Core {
    marker: ClassMarker,
    host: Worker,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Original {
    pub name: String,
    pub bytes: Option<Vec<u8>>,
    pub text: Option<String>,
    pub picture: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Worker) -> Core {
        Core { marker: ClassMarker::default(), host }
    }

    /// The page hands over the files that are named in any argument, so `_files` names those in `json`.
    #[wasm_bindgen(js_name = openWork)]
    pub fn open_work(
        &self,
        json: Option<String>,
        today: &str,
        _files: Ts<Arrivals>,
    ) -> Answer<Opened> {
        Ok(self.host.tell(app::open_work(json.as_deref(), today, &self.host))?.into_ts()?)
    }

    #[wasm_bindgen(js_name = homeworkOf)]
    pub fn homework_of(
        &mut self,
        arrivals: Ts<Arrivals>,
        known: Ts<CodedHomeworks>,
    ) -> Result<Option<String>, JsError> {
        self.host.tell(self.marker.homework_of(arrivals.to_rust()?, &known.to_rust()?, &self.host))
    }

    pub fn add(
        &mut self,
        work: Ts<Marking>,
        arrivals: Ts<Arrivals>,
        known: Ts<CodedHomeworks>,
    ) -> Answer<Added> {
        let added =
            self.marker.add(work.to_rust()?, arrivals.to_rust()?, &known.to_rust()?, &self.host);
        Ok(self.host.tell(added)?.into_ts()?)
    }

    pub fn summary(&mut self, work: Ts<Marking>) -> Answer<Summarised> {
        Ok(self.marker.summary(&work.to_rust()?, &self.host).into_ts()?)
    }

    pub fn puzzles(&self, work: Ts<Marking>) -> Answer<SetPuzzles> {
        Ok(app::set_puzzles(&work.to_rust()?, &self.host).into_ts()?)
    }

    #[wasm_bindgen(js_name = checkFullMarks)]
    pub fn check_full_marks(&self, text: &str) -> Result<(), JsError> {
        self.host.tell(app::check_full_marks(text))
    }

    pub fn register(&self, term: Ts<Term>) -> Answer<Register> {
        Ok(app::register(&term.to_rust()?, self.host.language()).into_ts()?)
    }

    #[wasm_bindgen(js_name = registerFile)]
    pub fn register_file(&self, term: Ts<Term>) -> Result<Vec<u8>, JsError> {
        self.host.tell(app::register_file(&term.to_rust()?, self.host.language()))
    }

    #[wasm_bindgen(js_name = withList)]
    pub fn with_list(&self, pupils: Ts<Pupils>, list: Ts<ListInput>) -> Answer<Pupils> {
        let pupils = app::with_list(pupils.to_rust()?, &list.to_rust()?, &self.host);
        Ok(self.host.tell(pupils)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = withPupil)]
    pub fn with_pupil(&self, pupils: Ts<Pupils>, joiner: Ts<Joiner>) -> Answer<Pupils> {
        Ok(app::with_pupil(pupils.to_rust()?, joiner.to_rust()?).into_ts()?)
    }

    pub fn reply(&self, work: Ts<Marking>, reply: Ts<Reply>) -> Answer<Marking> {
        Ok(app::replied(work.to_rust()?, reply.to_rust()?).into_ts()?)
    }

    pub fn marks(&mut self, work: Ts<Marking>) -> Answer<Marks> {
        Ok(self.marker.marks(&work.to_rust()?, &self.host).into_ts()?)
    }

    pub fn case(&mut self, work: Ts<Marking>, student: &str) -> Answer<Case> {
        Ok(self.host.tell(self.marker.case(&work.to_rust()?, student, &self.host))?.into_ts()?)
    }

    pub fn original(
        &mut self,
        work: Ts<Marking>,
        student: &str,
        file: &str,
    ) -> Result<Original, JsError> {
        let app::Original { name, bytes, text, picture } =
            self.host.tell(self.marker.original(&work.to_rust()?, student, file, &self.host))?;
        Ok(Original { name, bytes, text, picture })
    }

    pub fn decide(
        &mut self,
        work: Ts<Marking>,
        student: &str,
        action: Ts<Action>,
    ) -> Answer<Marking> {
        Ok(self
            .host
            .tell(self.marker.decide(&work.to_rust()?, student, action.to_rust()?, &self.host))?
            .into_ts()?)
    }

    pub fn unclear(&mut self, work: Ts<Marking>) -> Answer<UnclearCells> {
        Ok(self.host.tell(self.marker.unclear(&work.to_rust()?, &self.host))?.into_ts()?)
    }

    pub fn settle(&mut self, work: Ts<Marking>, cells: Ts<SettledCells>) -> Answer<Marking> {
        Ok(self
            .host
            .tell(self.marker.settle(&work.to_rust()?, &cells.to_rust()?, &self.host))?
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = classFile)]
    pub fn class_file(
        &mut self,
        work: Ts<Marking>,
        file: Ts<ClassFile>,
        language: &str,
    ) -> Result<Vec<u8>, JsError> {
        self.host.tell(self.marker.file(
            &work.to_rust()?,
            file.to_rust()?,
            language.parse()?,
            &self.host,
        ))
    }

    #[wasm_bindgen(js_name = classList)]
    pub fn class_list(&self, list: Ts<ListInput>) -> Result<Option<Ts<ListView>>, JsError> {
        Ok(self
            .host
            .tell(app::class_list(&list.to_rust()?, &self.host))?
            .map(|it| it.into_ts())
            .transpose()?)
    }

    #[wasm_bindgen(js_name = makeHomework)]
    pub fn make_homework(
        &self,
        order: Ts<Order>,
        pupils: Option<Ts<Pupils>>,
        any_seed: u32,
    ) -> Answer<Made> {
        let pupils = pupils.map(|it| it.to_rust()).transpose()?;
        let made = app::make_homework(&order.to_rust()?, pupils, any_seed, &self.host);
        Ok(self.host.tell(made)?.into_ts()?)
    }

    pub fn preview(&self, assignment: Ts<Source>, page: usize) -> Answer<Preview> {
        Ok(self.host.tell(app::preview(&assignment.to_rust()?, page, &self.host))?.into_ts()?)
    }

    #[wasm_bindgen(js_name = homeworkFile)]
    pub fn homework_file(
        &self,
        assignment: Ts<Source>,
        file: Ts<HomeworkFile>,
    ) -> Result<Vec<u8>, JsError> {
        self.host.tell(app::homework_file(&assignment.to_rust()?, file.to_rust()?, &self.host))
    }

    #[wasm_bindgen(js_name = readGrid)]
    pub fn read_grid(
        &self,
        source: Ts<GridSource>,
        side: usize,
        is_puzzle: bool,
    ) -> Answer<GridInput> {
        Ok(self
            .host
            .tell(app::read_grid(&source.to_rust()?, side, is_puzzle, &self.host))?
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = puzzleText)]
    pub fn puzzle_text(&self, input: Ts<GridInput>) -> Result<String, JsError> {
        self.host.tell(app::puzzle_text(&input.to_rust()?))
    }

    pub fn check(&self, puzzle: Ts<GridInput>, answer: Option<Ts<GridInput>>) -> Answer<Checked> {
        let answer = answer.map(|it| it.to_rust()).transpose()?;
        Ok(self
            .host
            .tell(app::check(&puzzle.to_rust()?, answer.as_ref(), self.host.language()))?
            .into_ts()?)
    }
}
