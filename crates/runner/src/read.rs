//! Turning a stream of bytes into text of a bounded size.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use gridwalk_parse::limits::MAX_BYTES;
use gridwalk_parse::{Cause, ParseError};

use crate::InputError;

/// The most bytes read, and decoded, at a time.
///
/// It is not a whole number of pages: some CPUs copy many times more slowly between buffers that
/// start at nearly the same offset in a page, as neighbours of such a size would.
const CHUNK: usize = 33 << 10;

/// The bytes that each kind of archive starts with.
const ARCHIVES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "RAR"),
    (b"\xfd7zXZ", "xz"),
    (b"\x28\xb5\x2f\xfd", "Zstandard"),
];

/// Reads one text after another into the same buffers.
///
/// Bytes are decoded as they arrive, so a binary file is refused at its first bad byte, and a large file is
/// never in memory twice.
pub(crate) struct Reader {
    bytes: Vec<u8>,
    decoded: String,
    text: String,
    /// The encoding that the last text's byte-order mark gave, if it had one.
    marked_as: Option<&'static Encoding>,
}

impl Reader {
    pub(crate) fn new() -> Self {
        Self {
            bytes: vec![0; CHUNK],
            decoded: "\0".repeat(CHUNK),
            text: String::new(),
            marked_as: None,
        }
    }

    /// The text that was read last.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The name of the encoding that its byte-order mark gave, if it had one.
    pub(crate) fn byte_order_mark(&self) -> Option<&'static str> {
        self.marked_as.map(Encoding::name)
    }

    /// Reads `stream` as UTF-8, or as a byte-order mark says.
    ///
    /// `known_size` may cost a system call, so it is asked only of a stream that is not small.
    pub(crate) fn read(
        &mut self,
        mut stream: impl Read,
        known_size: impl Fn() -> u64,
    ) -> Result<&str, InputError> {
        self.text.clear();
        let mut decoder = UTF_8.new_decoder();
        let mut total = 0;
        loop {
            let count = match stream.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map_err(InputError::Unreadable)?,
            };
            if total == 0 {
                let start = &self.bytes[..count];
                if let Some((_, format)) = ARCHIVES.iter().find(|it| start.starts_with(it.0)) {
                    return Err(InputError::Archive(format));
                }
                self.marked_as = Encoding::for_bom(start).map(|(encoding, _)| encoding);
            }
            let is_large = total == 0 && count == CHUNK;
            total += count;
            if total > MAX_BYTES || is_large && known_size() > MAX_BYTES as u64 {
                return Err(InputError::TooLarge);
            }
            self.decode(&mut decoder, count)?;
            if count == 0 {
                return Ok(&self.text);
            }
        }
    }

    /// Adds the first `count` bytes to the text. No bytes mean the end of the stream.
    fn decode(&mut self, decoder: &mut Decoder, count: usize) -> Result<(), InputError> {
        let mut bytes = &self.bytes[..count];
        loop {
            let (result, read, written) =
                decoder.decode_to_str_without_replacement(bytes, &mut self.decoded, count == 0);
            bytes = &bytes[read..];
            append(&mut self.text, &self.decoded[..written])?;
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => return Err(self.undecodable(decoder)),
            }
        }
    }

    #[cold]
    fn undecodable(&mut self, decoder: &Decoder) -> InputError {
        let start = self.text.len();
        if let Err(error) = append(&mut self.text, "\u{fffd}") {
            return error;
        }
        let encoding = decoder.encoding().name();
        let cause = Cause::Rule(format!(
            "this is not {encoding} text: the file is binary, or needs saving as UTF-8"
        ));
        InputError::invalid(&self.text, ParseError::new(&self.text, start..self.text.len(), cause))
    }
}

fn append(text: &mut String, more: &str) -> Result<(), InputError> {
    let length = text.len() + more.len();
    if length > MAX_BYTES {
        return Err(InputError::TooLarge);
    }
    // Doubling from any other size would overshoot the limit, which is a power of two.
    text.reserve_exact(length.next_power_of_two() - text.len());
    text.push_str(more);
    Ok(())
}
