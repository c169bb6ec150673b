//! One worker, as the command sees it.

use std::fs::File;
use std::io::{self, BufReader, PipeWriter, Write};
use std::process::{self, ChildStdout, Command, Stdio};
use std::sync::{Arc, Weak};

use super::limits::Limits;
use super::messages::{self, Job, OUT_OF_TIME, PIPE_BYTES, Place, Reply};
use crate::batch::OUT_OF_MEMORY;
use crate::unpack::{Spilled, Stopped};

/// The bytes of a PDF, kept so that any number of workers can be given them.
pub(super) type Source = Arc<Spilled<File>>;

/// Dropping it ends the process.
pub(super) struct Child {
    process: process::Child,
    jobs: PipeWriter,
    replies: BufReader<ChildStdout>,
    limits: Limits,
    open: Weak<Spilled<File>>,
}

impl Child {
    /// `worker` says why the streams are so arranged.
    pub(super) fn start(limits: Limits, source: &Source) -> io::Result<Child> {
        let input = match &**source {
            Spilled::No(_) => Stdio::null(),
            Spilled::To(file) => file.try_clone()?.into(),
        };
        let (their_end, jobs) = io::pipe()?;
        let mut process = Command::new(std::env::current_exe()?)
            .args(limits.as_arguments())
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(their_end)
            .spawn()?;
        let replies = process.stdout.take().expect("it is piped");
        let replies = BufReader::with_capacity(PIPE_BYTES, replies);
        Ok(Child { process, jobs, replies, limits, open: Weak::new() })
    }

    pub(super) fn has_open(&self, source: &Source) -> bool {
        self.open.as_ptr() == Arc::as_ptr(source)
    }

    /// A file can be handed to a worker only as it starts.
    pub(super) fn can_read(&self, source: &Source) -> bool {
        self.has_open(source) || matches!(**source, Spilled::No(_))
    }

    pub(super) fn perform(&mut self, job: Job, source: &Source) -> Result<Reply, Stopped> {
        let reply = self.send(job, source).and_then(|()| Reply::read(&mut self.replies));
        reply.map_err(|_| match self.end() {
            Some(OUT_OF_MEMORY) => Stopped::OutOfMemory { mebibytes: self.limits.mebibytes },
            Some(OUT_OF_TIME) => Stopped::OutOfTime { seconds: self.limits.seconds },
            _ => Stopped::Crashed,
        })
    }

    fn send(&mut self, job: Job, source: &Source) -> io::Result<()> {
        let (place, bytes) = match &**source {
            _ if self.has_open(source) => (Place::Open, &[][..]),
            Spilled::No(bytes) => (Place::Following(bytes.len()), &bytes[..]),
            Spilled::To(_) => (Place::StandardInput, &[][..]),
        };
        self.open = Arc::downgrade(source);
        messages::write(&mut self.jobs, &(job, place))?;
        self.jobs.write_all(bytes)
    }

    /// A process that is already exiting keeps its own exit code.
    fn end(&mut self) -> Option<i32> {
        _ = self.process.kill();
        self.process.wait().ok()?.code()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}
