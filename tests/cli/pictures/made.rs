//! Picture and font files made to order. The loader's own tests use these too.

/// Every picture that has two colors is `LEFT` on its left half and `RIGHT` on the other.
pub const LEFT: [u8; 3] = [200, 60, 40];
pub const RIGHT: [u8; 3] = [40, 100, 180];

#[derive(Clone, Copy, Default)]
pub struct Notes<'a> {
    pub icc: Option<&'a [u8]>,
    pub exif: Option<&'a [u8]>,
    pub xmp: Option<&'a str>,
}

pub type Maker = fn(u32, u32, Notes) -> Vec<u8>;
pub const RASTERS: [(&str, Maker); 3] = [("PNG", png), ("JPEG", jpeg), ("WebP", webp)];

fn halves(width: u32, height: u32) -> Vec<u8> {
    let row: Vec<u8> = (0..width).flat_map(|x| if x < width / 2 { LEFT } else { RIGHT }).collect();
    row.repeat(height as usize)
}

pub fn png(width: u32, height: u32, notes: Notes) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    (info.icc_profile, info.exif_metadata) = (notes.icc.map(Into::into), notes.exif.map(Into::into));
    info.utf8_text.extend(notes.xmp.map(|xmp| png::text_metadata::ITXtChunk::new("XML:com.adobe.xmp", xmp)));
    info.color_type = png::ColorType::Rgb;
    png_of(info, &halves(width, height))
}

pub fn png_of(info: png::Info, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

pub fn webp(width: u32, height: u32, notes: Notes) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = image_webp::WebPEncoder::new(&mut bytes);
    encoder.set_icc_profile(notes.icc.unwrap_or_default().into());
    encoder.set_exif_metadata(notes.exif.unwrap_or_default().into());
    encoder.set_xmp_metadata(notes.xmp.unwrap_or_default().into());
    encoder.encode(&halves(width, height), width, height, image_webp::ColorType::Rgb8).unwrap();
    bytes
}

pub fn jpeg(width: u32, height: u32, notes: Notes) -> Vec<u8> {
    let ycbcr = |rgb: [u8; 3]| {
        let [red, green, blue] = rgb.map(f64::from);
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        [luma, 128.0 + (blue - luma) / 1.772, 128.0 + (red - luma) / 1.402].map(|sample| sample.round() as u8)
    };
    jpeg_of(width, height, &segment(0xe0, b"JFIF\0\x01\x01\0\0\x01\0\x01\0\0"), notes, [LEFT, RIGHT].map(ycbcr))
}

/// Inks are from 0 to 255.
pub fn cmyk_jpeg(side: u32, notes: Notes, inks: [[u8; 4]; 2]) -> Vec<u8> {
    jpeg_of(side, side, &segment(0xee, b"Adobe\0\x64\0\0\0\0\0"), notes, inks.map(|inks| inks.map(|ink| !ink)))
}

pub fn segment(marker: u8, body: &[u8]) -> Vec<u8> {
    [&[0xff, marker], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
}

/// A baseline JPEG in which every block is flat, so that it needs only each block's first coefficient.
fn jpeg_of<const N: usize>(width: u32, height: u32, kind: &[u8], notes: Notes, halves: [[u8; N]; 2]) -> Vec<u8> {
    let mut file = [&[0xff, 0xd8], kind].concat();
    let xmp = notes.xmp.map(str::as_bytes);
    for (marker, prefix, note) in [
        (0xe1, "Exif\0\0", notes.exif),
        (0xe1, "http://ns.adobe.com/xap/1.0/\0", xmp),
        (0xe2, "ICC_PROFILE\0\x01\x01", notes.icc),
    ] {
        file.extend(note.map(|note| segment(marker, &[prefix.as_bytes(), note].concat())).unwrap_or_default());
    }
    let components = |rest: &[u8]| (1..=N as u8).flat_map(|id| [&[id], rest].concat()).collect::<Vec<u8>>();
    let size = [height, width].map(|side| (side as u16).to_be_bytes()).concat();
    file.extend(segment(0xdb, &[&[0][..], &[8; 64]].concat()));
    file.extend(segment(0xc0, &[&[8], &size[..], &[N as u8], &components(&[0x11, 0])].concat()));
    // A difference's length in bits has a four-bit code that is itself, and "no more" is one 0 bit.
    file.extend(segment(0xc4, &[&[0x00, 0, 0, 0, 9][..], &[0; 12], &[0, 1, 2, 3, 4, 5, 6, 7, 8]].concat()));
    file.extend(segment(0xc4, &[&[0x10, 1][..], &[0; 15], &[0]].concat()));
    file.extend(segment(0xda, &[&[N as u8], &components(&[0])[..], &[0, 63, 0]].concat()));
    let (mut bits, mut count, mut last) = (0u32, 0, [128; N]);
    let mut push = |value: u32, length: u32| {
        (bits, count) = (bits << length | value & ((1 << length) - 1), count + length);
        while count >= 8 {
            count -= 8;
            let byte = (bits >> count) as u8;
            file.extend_from_slice(&[byte, 0][..1 + usize::from(byte == 0xff)]);
        }
    };
    for x in (0..height).step_by(8).flat_map(|_| (0..width).step_by(8)) {
        for (last, sample) in last.iter_mut().zip(halves[usize::from(x >= width / 2)].map(i32::from)) {
            let difference = sample - std::mem::replace(last, sample);
            let length = u32::BITS - difference.unsigned_abs().leading_zeros();
            push(length, 4);
            push(((difference - i32::from(difference < 0)) << 1) as u32, length + 1);
        }
    }
    push(u32::MAX, 7);
    [file, vec![0xff, 0xd9]].concat()
}

/// An EXIF block with an orientation from 1 to 8, and then `more`.
pub fn exif(orientation: u8, more: &str) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6], more.as_bytes()].concat()
}

pub fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>")
}

/// Its one glyph, for U+01C3, U+05D0 and U+2680, is a bar that is 0.7 em tall. The bar's width in thousandths of an em is
/// its weight, from 100 (the default) to 900, and it has 100 more of advance.
pub const VARIABLE_FONT: &[u8] = include_bytes!("../../fixtures/pictures/variable.ttf");

/// `VARIABLE_FONT` with the flags that say how it may be embedded.
pub fn font_with_license(flags: u16) -> Vec<u8> {
    let mut font = VARIABLE_FONT.to_vec();
    let record = table_record(&font, b"OS/2");
    let table = u32::from_be_bytes(*font[record + 8..].first_chunk().unwrap()) as usize;
    font[table + 8..table + 10].copy_from_slice(&flags.to_be_bytes());
    font
}

/// `VARIABLE_FONT` without the table that its weights are in.
pub fn font_without_weights() -> Vec<u8> {
    let mut font = VARIABLE_FONT.to_vec();
    let record = table_record(&font, b"gvar");
    font[record + 3] = b'x';
    font
}

/// Where a table's record is in a font's directory.
fn table_record(font: &[u8], tag: &[u8]) -> usize {
    font.windows(4).position(|found| found == tag).unwrap()
}
