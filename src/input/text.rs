//! Bytes into text, for every kind of file.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::binary::refuse_binary;
use super::{InputError, refuse};

/// Turns a saved file into text whose lines end in `\n`.
///
/// A byte-order mark selects UTF-8 or UTF-16. Without one, the text is UTF-8 if it is valid as
/// such and Windows-1252 otherwise.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, InputError> {
    refuse_binary(bytes)?;
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    })
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match std::str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    }
}

/// Reads and decodes a stream, refusing it as soon as it passes `limit_mb`.
pub(crate) fn read_stream(stream: impl Read, limit_mb: u64) -> Result<String, InputError> {
    decode(&take_bytes(stream, limit_mb)?)
}

fn take_bytes(stream: impl Read, limit_mb: u64) -> Result<Vec<u8>, InputError> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    if let Err(error) = stream.take(limit + 1).read_to_end(&mut bytes) {
        refuse!("cannot be read: {error}");
    }
    if bytes.len() as u64 > limit {
        return Err(too_large(limit_mb));
    }
    Ok(bytes)
}

/// Reads and decodes a file of at most `limit_mb`. Errors name the file.
pub(crate) fn read_file(path: &Path, limit_mb: u64) -> Result<String, InputError> {
    decode(&read_bytes(path, limit_mb)?).map_err(|error| error.at(path.display()))
}

/// Reads a file of at most `limit_mb`. Errors name the file.
pub(crate) fn read_bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>, InputError> {
    let read = || match File::open(path) {
        Err(error) => refuse!("cannot be read: {error}"),
        Ok(file) if file.metadata().is_ok_and(|data| data.len() > limit_mb << 20) => {
            Err(too_large(limit_mb))
        }
        Ok(file) => take_bytes(file, limit_mb),
    };
    read().map_err(|error| error.at(path.display()))
}

fn too_large(limit_mb: u64) -> InputError {
    InputError::new(format!("larger than the limit of {limit_mb} MB"))
}

/// A longer line of a stream is cut to this many bytes, which no valid line comes near.
const LONGEST_LINE: usize = 4096;

/// Decodes a stream as it arrives, and hands on each line without waiting for the next.
pub(crate) fn each_line(
    mut stream: impl BufRead,
    mut take: impl FnMut(&str) -> bool,
) -> Result<(), InputError> {
    let unreadable = |error: io::Error| InputError::new(format!("cannot be read: {error}"));
    refuse_binary(stream.fill_buf().map_err(unreadable)?)?;
    let (mut decoder, mut line, mut after_return) = (UTF_8.new_decoder(), String::new(), false);
    loop {
        let bytes = stream.fill_buf().map_err(unreadable)?;
        let (length, ended) = (bytes.len(), bytes.is_empty());
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(length));
        // The capacity is the worst case, so all the bytes are always decoded.
        let _ = decoder.decode_to_string(bytes, &mut text, ended);
        stream.consume(length);
        for c in text.chars().chain((ended && !line.is_empty()).then_some('\n')) {
            match (c, std::mem::replace(&mut after_return, c == '\r')) {
                ('\n', true) => {}
                ('\n' | '\r', _) if !take(&std::mem::take(&mut line)) => return Ok(()),
                ('\n' | '\r', _) => {}
                _ => line.extend((line.len() < LONGEST_LINE).then_some(c)),
            }
        }
        if ended {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_the_same() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 4] = [b"\xc3\xa9\nb", b"\xef\xbb\xbf\xc3\xa9\r\nb", b"\xe9\rb", &utf16];
        for bytes in saved {
            assert_eq!(decode(bytes).unwrap(), "é\nb");
        }
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = read_stream(std::io::repeat(b'1'), 1).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 1 MB");
    }

    #[test]
    fn a_stream_gives_the_same_lines_however_it_is_cut_up() {
        let utf16: Vec<u8> =
            "\u{feff}12\r\n\r\n3\r4".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for chunk in 1..6 {
            let mut lines = Vec::new();
            let keep = |line: &str| {
                lines.push(line.to_owned());
                true
            };
            each_line(io::BufReader::with_capacity(chunk, utf16.as_slice()), keep).unwrap();
            assert_eq!(lines, ["12", "", "3", "4"]);
        }
    }
}
