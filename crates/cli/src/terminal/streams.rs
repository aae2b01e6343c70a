//! Standard output and standard error: coloured only on a terminal, and never a cause of panic.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};

const BUFFER: usize = 64 << 10;

/// Buffered standard output. Call [`flush`](Write::flush) at the end: dropping it hides a failure.
pub struct Stdout(AutoStream<Box<dyn Write + Send>>);

impl Stdout {
    pub fn new() -> Self {
        Self::with_colour(colour_choice(&io::stdout()))
    }

    /// A stream that passes on every byte, where [`new`](Self::new) may strip escape sequences.
    pub fn verbatim() -> Self {
        Self::with_colour(ColorChoice::AlwaysAnsi)
    }

    fn with_colour(choice: ColorChoice) -> Self {
        let buffered = BufWriter::with_capacity(BUFFER, raw_stdout());
        Self(AutoStream::new(Box::new(buffered), choice))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).map(|()| bytes.len()).map_err(|error| name_the_stream(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|error| name_the_stream(&error))
    }
}

/// The standard library's handle reports success on a descriptor that is not open for writing.
fn raw_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

fn name_the_stream(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

fn colour_choice(stream: &impl RawStream) -> ColorChoice {
    if stream.is_terminal() { AutoStream::choice(stream) } else { ColorChoice::Never }
}

/// Writes `text` and a line end to standard error in one piece. The caller makes it safe.
pub fn eprintln(text: impl Display) {
    let mut line = AutoStream::new(Vec::new(), colour_choice(&io::stderr()));
    // There is nowhere left to report a failure.
    let _ = writeln!(line, "{text}").and_then(|()| io::stderr().write_all(&line.into_inner()));
}

/// Whether `error` only means that the reader of our output has seen enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
