//! The library as the worker calls it. This only carries values across.

use sudoku_check::Language;
use sudoku_check::app::{
    self, Action, Added, Arrivals, Case, Checked, ClassFile, ClassMarker, ClassWork, Extent,
    HomeworkFile, Host, ListView, Marks, Order, Painter, Preview, Reply, SetHomework, SettledCells,
    Slate, SlateSource, Trouble, UnclearCells, Work,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Answer<T> = Result<Ts<T>, JsError>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{
        bytes(file: string): Uint8Array | undefined;
        language(): string;
        mayTake(step: string, name: string, done: number): boolean;
        hasRead(): void;
        textExtent(text: string): Extent | undefined;
        textPixels(text: string, size: number, x: number, y: number, width: number, height: number): Uint8Array;
    }")]
    pub type Worker;

    #[wasm_bindgen(method, js_name = bytes)]
    fn bytes_of(this: &Worker, file: &str) -> Option<Vec<u8>>;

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

    #[wasm_bindgen(js_name = openWork)]
    pub fn open_work(&self, json: Option<String>) -> Answer<Work> {
        Ok(self.host.tell(Work::open(json.as_deref()).map_err(Trouble::from))?.into_ts()?)
    }

    pub fn add(&self, work: Ts<ClassWork>, arrivals: Ts<Arrivals>) -> Answer<Added> {
        Ok(self.host.tell(app::add(work.to_rust()?, arrivals.to_rust()?, &self.host))?.into_ts()?)
    }

    pub fn reply(&self, work: Ts<ClassWork>, reply: Ts<Reply>) -> Answer<ClassWork> {
        Ok(app::replied(work.to_rust()?, reply.to_rust()?).into_ts()?)
    }

    pub fn marks(&mut self, work: Ts<ClassWork>) -> Answer<Marks> {
        Ok(self.marker.marks(&work.to_rust()?, &self.host).into_ts()?)
    }

    pub fn case(&mut self, work: Ts<ClassWork>, student: &str) -> Answer<Case> {
        Ok(self.host.tell(self.marker.case(&work.to_rust()?, student, &self.host))?.into_ts()?)
    }

    pub fn original(
        &mut self,
        work: Ts<ClassWork>,
        student: &str,
        file: &str,
    ) -> Result<Original, JsError> {
        let app::Original { name, bytes, text, picture } =
            self.host.tell(self.marker.original(&work.to_rust()?, student, file, &self.host))?;
        Ok(Original { name, bytes, text, picture })
    }

    pub fn decide(
        &mut self,
        work: Ts<ClassWork>,
        student: &str,
        action: Ts<Action>,
    ) -> Answer<ClassWork> {
        Ok(self
            .host
            .tell(self.marker.decide(&work.to_rust()?, student, action.to_rust()?, &self.host))?
            .into_ts()?)
    }

    pub fn unclear(&mut self, work: Ts<ClassWork>) -> Answer<UnclearCells> {
        Ok(self.host.tell(self.marker.unclear(&work.to_rust()?, &self.host))?.into_ts()?)
    }

    pub fn settle(&mut self, work: Ts<ClassWork>, cells: Ts<SettledCells>) -> Answer<ClassWork> {
        Ok(self
            .host
            .tell(self.marker.settle(&work.to_rust()?, &cells.to_rust()?, &self.host))?
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = classFile)]
    pub fn class_file(
        &mut self,
        work: Ts<ClassWork>,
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
    pub fn class_list(&self, order: Ts<Order>) -> Result<Option<Ts<ListView>>, JsError> {
        Ok(self
            .host
            .tell(app::class_list(&order.to_rust()?, &self.host))?
            .map(|it| it.into_ts())
            .transpose()?)
    }

    #[wasm_bindgen(js_name = makeHomework)]
    pub fn make_homework(&self, order: Ts<Order>, any_seed: u32) -> Answer<SetHomework> {
        Ok(self
            .host
            .tell(app::make_homework(&order.to_rust()?, any_seed, &self.host))?
            .into_ts()?)
    }

    pub fn preview(&self, homework: Ts<SetHomework>, page: usize) -> Answer<Preview> {
        Ok(self.host.tell(app::preview(&homework.to_rust()?, page))?.into_ts()?)
    }

    #[wasm_bindgen(js_name = homeworkFile)]
    pub fn homework_file(
        &self,
        homework: Ts<SetHomework>,
        file: Ts<HomeworkFile>,
    ) -> Result<Vec<u8>, JsError> {
        self.host.tell(app::homework_file(&homework.to_rust()?, file.to_rust()?, &self.host))
    }

    #[wasm_bindgen(js_name = readSlate)]
    pub fn read_slate(
        &self,
        source: Ts<SlateSource>,
        side: usize,
        is_puzzle: bool,
    ) -> Answer<Slate> {
        Ok(self
            .host
            .tell(app::read_slate(&source.to_rust()?, side, is_puzzle, &self.host))?
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = puzzleText)]
    pub fn puzzle_text(&self, slate: Ts<Slate>) -> Result<String, JsError> {
        self.host.tell(app::puzzle_text(&slate.to_rust()?))
    }

    pub fn check(&self, puzzle: Ts<Slate>, answer: Option<Ts<Slate>>) -> Answer<Checked> {
        let answer = answer.map(|it| it.to_rust()).transpose()?;
        Ok(self
            .host
            .tell(app::check(&puzzle.to_rust()?, answer.as_ref(), self.host.language()))?
            .into_ts()?)
    }
}
