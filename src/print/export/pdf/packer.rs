//! Compresses streams. Higher levels save a fifth of the size, and add a fifth to the whole run.

use std::io::Write;

use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Stream, dictionary};

/// Even resetting the compressor costs more than a smaller stream is worth.
const SMALL: usize = 1500;
/// A font's subset is slow to compress, and one under this shrinks by only a few kilobytes.
const LARGE: usize = 20_000;

/// One compressor serves every stream, since setting one up costs more than most streams do.
#[derive(Default)]
pub struct Packer(Option<ZlibEncoder<Vec<u8>>>);

impl Packer {
    /// Of drawing instructions.
    pub fn stream(&mut self, content: &[u8]) -> Stream {
        match content.len() {
            ..=SMALL => Stream::new(Dictionary::new(), content.into()),
            _ => Stream::new(dictionary! { "Filter" => "FlateDecode" }, self.packed(content)),
        }
    }

    /// The file's pictures and larger fonts.
    pub fn pack_large(&mut self, file: &mut Document) {
        for stream in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
            if stream.content.len() > LARGE && !stream.dict.has(b"Filter") {
                stream.set_content(self.packed(&stream.content));
                stream.dict.set("Filter", "FlateDecode");
            }
        }
    }

    fn packed(&mut self, bytes: &[u8]) -> Vec<u8> {
        let encoder = self.0.get_or_insert_with(|| ZlibEncoder::new(Vec::new(), flate2::Compression::fast()));
        encoder.write_all(bytes).and_then(|()| encoder.reset(Vec::new())).expect("writing to memory cannot fail")
    }
}
