//! Bytes into text, for every kind of file.

#[cfg(feature = "front")]
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
#[cfg(feature = "front")]
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::InputError;
use super::binary::refuse_binary;

/// Tells the detector to prefer Windows-1252 where a short text fits several encodings.
const WESTERN: Option<&[u8]> = Some(b"us");

/// Turns a saved file into text whose lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, InputError> {
    refuse_binary(bytes)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrules the guess.
    let (text, _, _) = detector.guess(WESTERN, Utf8Detection::Allow).decode(bytes);
    Ok(with_plain_line_ends(&text))
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A longer line of a stream is cut to this many bytes, which no valid line comes near.
#[cfg(feature = "front")]
const LONGEST_LINE: usize = 4096;

/// Decodes a stream as it arrives, and hands on each line without waiting for the next.
#[cfg(feature = "front")]
pub(crate) fn each_line(
    mut stream: impl BufRead,
    mut take: impl FnMut(&str) -> bool,
) -> Result<(), InputError> {
    let unreadable = |error: io::Error| InputError::new(format!("cannot be read: {error}"));
    refuse_binary(stream.fill_buf().map_err(unreadable)?)?;
    let decoded = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(stream));
    let mut line = Vec::new();
    let mut previous = 0;
    for byte in decoded.bytes() {
        let byte = byte.map_err(unreadable)?;
        match byte {
            b'\n' if previous == b'\r' => {}
            b'\n' | b'\r' => {
                if !take(&String::from_utf8_lossy(&line)) {
                    return Ok(());
                }
                line.clear();
            }
            _ if line.len() < LONGEST_LINE => line.push(byte),
            _ => {}
        }
        previous = byte;
    }
    if !line.is_empty() {
        take(&String::from_utf8_lossy(&line));
    }
    Ok(())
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
    fn short_western_texts_stay_western_and_a_cyrillic_list_is_read() {
        let western = [
            "Zoë",
            "Åsa Öst",
            "Müller,Jürgen",
            "Íñigo Peña",
            "João",
            "Søren Ærø",
            "Þóra",
            "Šimon Žák",
            "Cœur",
            "O’Neil – 5 €",
            "[1,\u{a0}2]",
            "Groß",
            "François",
        ];
        for text in western {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), text);
        }
        let list = "Фамилия,Имя\nПервая,Анна\nВторой,Борис\n";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(list).0).unwrap(), list);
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
