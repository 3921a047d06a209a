//! Makes a picture smaller a row at a time. Each new pixel is the mean of the area that it covers.

/// A picture with up to this many times the pixels that are wanted keeps them all.
const SPARE: f64 = 1.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channels {
    Gray,
    GrayAlpha,
    Rgb,
    Rgba,
    /// As a JPEG has it: 255 is no ink.
    InvertedCmyk,
}

impl Channels {
    fn count(self) -> usize {
        match self {
            Channels::Gray => 1,
            Channels::GrayAlpha => 2,
            Channels::Rgb => 3,
            Channels::Rgba | Channels::InvertedCmyk => 4,
        }
    }

    fn has_alpha(self) -> bool {
        matches!(self, Channels::GrayAlpha | Channels::Rgba)
    }

    fn widen(self, pixel: &[u8]) -> [u8; 4] {
        match self {
            Channels::Gray => [pixel[0], pixel[0], pixel[0], u8::MAX],
            Channels::GrayAlpha => [pixel[0], pixel[0], pixel[0], pixel[1]],
            Channels::Rgb => [pixel[0], pixel[1], pixel[2], u8::MAX],
            Channels::Rgba => [pixel[0], pixel[1], pixel[2], pixel[3]],
            Channels::InvertedCmyk => [!pixel[0], !pixel[1], !pixel[2], !pixel[3]],
        }
    }
}

/// Pixels in the file's own color space.
pub struct Samples {
    pub width: u32,
    pub height: u32,
    /// Four inks if `is_cmyk`, and otherwise red, green, blue and alpha.
    pub pixels: Vec<[u8; 4]>,
    pub is_cmyk: bool,
}

pub struct Reducer {
    channels: Channels,
    from: (u32, u32),
    samples: Samples,
    rows_seen: u32,
    /// For each old column, what `overlap` gives.
    columns: Vec<(usize, f32)>,
    /// The sums of the new row being made, and of the one below it.
    sums: [Vec<[f32; 4]>; 2],
}

/// The new pixel that old pixel `index` starts in, and how much of the old one lies there.
/// The rest lies in the next.
fn overlap(index: u32, old: u32, new: u32) -> (usize, f32) {
    let (start, old, new) = (u64::from(index) * u64::from(new), u64::from(old), u64::from(new));
    ((start / old) as usize, (old - start % old).min(new) as f32 / new as f32)
}

fn add(sum: &mut [f32; 4], pixel: [f32; 4], share: f32) {
    *sum = [sum[0] + pixel[0] * share, sum[1] + pixel[1] * share, sum[2] + pixel[2] * share, sum[3] + pixel[3] * share];
}

impl Reducer {
    /// `wanted` is for the longer side.
    pub fn new(from: (u32, u32), channels: Channels, wanted: u32) -> Reducer {
        let longer = from.0.max(from.1);
        let kept = if f64::from(longer) <= SPARE * f64::from(wanted) { longer } else { wanted };
        let [width, height] =
            [from.0, from.1].map(|side| (u64::from(side) * u64::from(kept)).div_ceil(longer.into()) as u32);
        let pixels = Vec::with_capacity(width as usize * height as usize);
        Reducer {
            channels,
            from,
            samples: Samples { width, height, pixels, is_cmyk: channels == Channels::InvertedCmyk },
            rows_seen: 0,
            columns: (0..from.0).map(|column| overlap(column, from.0, width)).collect(),
            sums: std::array::from_fn(|_| vec![[0.0; 4]; width as usize]),
        }
    }

    pub fn all(mut self, samples: &[u8]) -> Samples {
        samples.chunks_exact(self.from.0 as usize * self.channels.count()).for_each(|row| self.push_row(row));
        self.finish()
    }

    pub fn finish(self) -> Samples {
        self.samples
    }

    pub fn push_row(&mut self, row: &[u8]) {
        let channels = self.channels;
        let pixels = row.chunks_exact(channels.count()).map(|pixel| channels.widen(pixel));
        if self.from == (self.samples.width, self.samples.height) {
            // A clear pixel's color is hidden content, and some readers let it tint the edges.
            let is_clear = |pixel: &[u8; 4]| channels.has_alpha() && pixel[3] == 0;
            self.samples.pixels.extend(pixels.map(|pixel| if is_clear(&pixel) { CLEAR } else { pixel }));
            return;
        }
        let mut across = vec![[0.0; 4]; self.samples.width as usize + 1];
        for (pixel, &(column, share)) in pixels.zip(&self.columns) {
            let weight = if channels.has_alpha() { f32::from(pixel[3]) } else { 1.0 };
            let pixel = [
                f32::from(pixel[0]) * weight,
                f32::from(pixel[1]) * weight,
                f32::from(pixel[2]) * weight,
                pixel[3].into(),
            ];
            add(&mut across[column], pixel, share);
            if share < 1.0 {
                add(&mut across[column + 1], pixel, 1.0 - share);
            }
        }
        let (new_row, share) = overlap(self.rows_seen, self.from.1, self.samples.height);
        for (sums, share) in self.sums.iter_mut().zip([share, 1.0 - share]) {
            sums.iter_mut().zip(&across).for_each(|(sum, &pixel)| add(sum, pixel, share));
        }
        self.rows_seen += 1;
        if overlap(self.rows_seen, self.from.1, self.samples.height).0 > new_row {
            self.end_row();
        }
    }

    fn end_row(&mut self) {
        let area = self.from.0 as f32 / self.samples.width as f32 * (self.from.1 as f32 / self.samples.height as f32);
        let has_alpha = self.channels.has_alpha();
        self.samples.pixels.extend(self.sums[0].iter_mut().map(std::mem::take).map(|sum| {
            let weight = if has_alpha { sum[3] } else { area };
            let mean = [sum[0] / weight, sum[1] / weight, sum[2] / weight, sum[3] / area];
            if weight > 0.0 { mean.map(|mean| mean.round() as u8) } else { CLEAR }
        }));
        self.sums.swap(0, 1);
    }
}

const CLEAR: [u8; 4] = [u8::MAX, u8::MAX, u8::MAX, 0];
