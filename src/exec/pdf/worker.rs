//! What a worker does.
//!
//! Its standard input is a long PDF, if it has one: that is the portable way to hand on a file with
//! no name. Its replies go to standard output. So its jobs come in by the third stream, standard
//! error, and whatever it might print there is lost.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{process, thread};

use super::limits::Limits;
use super::messages::{self, Job, OUT_OF_TIME, PIPE_BYTES, Place, Reply};
use crate::batch::{OUT_OF_MEMORY, limit_memory, map_standard_input};
use crate::unpack::pdf::{OpenPdf, Pdf};
use crate::unpack::{Error, Held};

/// A thread of our own has the same stack on every system, whatever `ulimit -s` says.
const STACK_BYTES: usize = 8 << 20;
/// What drawing a page takes besides its largest picture.
const PAGE_MEBIBYTES: u32 = 32;
const TICKS_A_SECOND: u32 = 4;

/// How long the job in hand may still take, or 0 between jobs. Ticks are counted, in place of
/// reading a clock, so that the time for which the command is suspended does not count.
static TICKS_LEFT: AtomicU32 = AtomicU32::new(0);

/// A job, and its PDF unless that is already open.
type Order = (Job, Option<Result<Box<dyn Held>, Error>>);

/// It returns only if this process was not started as a worker.
pub(crate) fn become_pdf_worker_if_asked() {
    if let Some(limits) = Limits::from_arguments() {
        exit_after(serve(limits));
    }
}

fn exit_after(result: io::Result<()>) -> ! {
    let is_out_of_memory = result.is_err_and(|error| error.kind() == ErrorKind::OutOfMemory);
    process::exit(if is_out_of_memory { OUT_OF_MEMORY } else { 1 })
}

/// This thread only listens, so it notices at once when the command has ended, however it did.
fn serve(limits: Limits) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    be_expendable();
    std::panic::set_hook(Box::new(|_| {
        if !crate::unpack::panic_is_expected() {
            process::exit(1);
        }
    }));
    limit_memory(u64::from(limits.mebibytes) << 20);
    let (mut jobs, replies) = (as_file(io::stderr())?, as_file(io::stdout())?);
    let (to_do, orders) = mpsc::channel();
    let work = move || exit_after(work(orders, replies, limits));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    thread::Builder::new().spawn(keep_time)?;
    loop {
        _ = to_do.send(next_order(&mut jobs)?);
    }
}

/// Where memory runs out all the same, the system is to end a worker first. A crash is expected,
/// so it leaves no core file.
#[cfg(target_os = "linux")]
fn be_expendable() {
    _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    _ = nix::sys::prctl::set_dumpable(false);
}

#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

fn next_order(jobs: &mut File) -> io::Result<Order> {
    let (job, place) = messages::read(jobs)?;
    let bytes = match place {
        Place::Open => None,
        Place::StandardInput => Some(map_standard_input().map_err(Error::from)),
        Place::Following(length) => {
            let mut bytes = vec![0; length];
            jobs.read_exact(&mut bytes)?;
            Some(Ok(Box::new(bytes) as Box<dyn Held>))
        }
    };
    Ok((job, bytes))
}

fn keep_time() {
    loop {
        thread::sleep(Duration::from_secs(1) / TICKS_A_SECOND);
        if TICKS_LEFT.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) == Ok(1) {
            process::exit(OUT_OF_TIME);
        }
    }
}

fn work(orders: Receiver<Order>, replies: File, limits: Limits) -> io::Result<()> {
    let (mut replies, mut open) = (BufWriter::with_capacity(PIPE_BYTES, replies), None);
    for (job, bytes) in orders {
        TICKS_LEFT.store(limits.seconds.saturating_mul(TICKS_A_SECOND), Relaxed);
        if let Some(bytes) = bytes {
            // The last file must not count against this one.
            drop(open.take());
            open = Some(bytes.and_then(match job {
                Job::Inspect => Pdf::open,
                Job::Draw { .. } => Pdf::open_again,
            }));
        }
        let reply = match open.as_ref().ok_or(ErrorKind::InvalidInput)? {
            Ok(pdf) => perform(job, pdf, limits),
            Err(error) => Reply::Failed(error.clone()),
        };
        TICKS_LEFT.store(0, Relaxed);
        reply.write(&mut replies)?;
    }
    Ok(())
}

fn perform(job: Job, pdf: &Pdf, limits: Limits) -> Reply {
    let Job::Draw { index, may_ask_for_memory } = job else {
        return Reply::Inspected { page_count: pdf.page_count(), metadata: pdf.metadata() };
    };
    let mut mebibytes = 0;
    let make_room = |picture_bytes: u64| {
        mebibytes = PAGE_MEBIBYTES + (picture_bytes >> 20) as u32;
        let should_ask = may_ask_for_memory && mebibytes > limits.mebibytes;
        if should_ask { Err(Error::NoRoomForPicture) } else { Ok(()) }
    };
    match pdf.draw(index, make_room) {
        Ok(page) => Reply::Drawn(page),
        Err(Error::NoRoomForPicture) => Reply::Needs { mebibytes },
        Err(error) => Reply::Failed(error),
    }
}
