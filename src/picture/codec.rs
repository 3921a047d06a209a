//! The kinds of file that hold pixels.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub enum Codec {
    Png,
    Jpeg,
    WebP,
}

impl Codec {
    pub fn of(bytes: &[u8]) -> Option<Codec> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Codec::Png),
            [0xff, 0xd8, ..] => Some(Codec::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Codec::WebP),
            _ => None,
        }
    }
}

impl fmt::Display for Codec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["PNG", "JPEG", "WebP"][*self as usize])
    }
}
