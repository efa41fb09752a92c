//! A sheet of pixels with antialiased shapes and type, and its PNG form.

use std::io::Write;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use crate::error::{Result, error};
use crate::interrupt;

/// Bytes that are compressed, and that are written, at a time.
const PNG_CHUNK: usize = 64 << 10;

/// Red, green and blue in sRGB.
pub type Rgb = [u8; 3];

/// The colour behind every picture.
pub const PAPER: Rgb = [13, 17, 26];
/// The colour of rules and of areas with nothing in them.
pub const RULE: Rgb = [36, 44, 60];
const INK: Rgb = [226, 232, 240];
const FAINT_INK: Rgb = [142, 156, 178];

/// The role of a piece of text, which decides its size, weight and colour.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Title,
    Label,
    Note,
}

impl Type {
    fn face(self) -> (FontWeight, RasterHeight, Rgb) {
        match self {
            Self::Title => (FontWeight::Bold, RasterHeight::Size24, INK),
            Self::Label => (FontWeight::Bold, RasterHeight::Size20, INK),
            Self::Note => (FontWeight::Regular, RasterHeight::Size16, FAINT_INK),
        }
    }

    fn advance(self) -> usize {
        let (weight, height, _) = self.face();
        get_raster_width(weight, height)
    }

    /// The width of `text`, in pixels.
    pub fn width(self, text: &str) -> f64 {
        (text.chars().count() * self.advance()) as f64
    }

    /// `text`, cut short if it is wider than `room` pixels.
    pub fn fit(self, text: &str, room: f64) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let kept = (room as usize / self.advance()).saturating_sub(2);
        text.chars().take(kept).chain("..".chars()).collect()
    }
}

/// A picture being drawn. Places are `[x, y]` in pixels from the top left; whatever falls outside
/// is cut off.
#[derive(Clone, Debug)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
    /// Absent when every pixel is opaque.
    opacity: Option<Vec<u8>>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self::from_pixels(width, vec![PAPER; width * height], None)
    }

    pub fn from_pixels(width: usize, pixels: Vec<Rgb>, opacity: Option<Vec<u8>>) -> Self {
        Self { width, height: pixels.len() / width, pixels, opacity }
    }

    /// Fills the box between two corners, snapped to whole pixels so that neighbours tile.
    pub fn rectangle(&mut self, a: [f64; 2], b: [f64; 2], color: Rgb) {
        self.cover(a.map(f64::round), b.map(f64::round), 0.0, color, |_| 1.0);
    }

    pub fn disc(&mut self, centre: [f64; 2], radius: f64, color: Rgb) {
        self.line(centre, centre, 2.0 * radius, color);
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, a: [f64; 2], b: [f64; 2], width: f64, color: Rgb) {
        let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
        let squared = (dx * dx + dy * dy).max(f64::MIN_POSITIVE);
        self.cover(a, b, width / 2.0 + 1.0, color, |[x, y]| {
            let (x, y) = (x - a[0], y - a[1]);
            let along = ((x * dx + y * dy) / squared).clamp(0.0, 1.0);
            width / 2.0 + 0.5 - (x - along * dx).hypot(y - along * dy)
        });
    }

    /// Tints the pixels whose centres lie inside an odd number of `rings`, so neighbours tile.
    pub fn polygon(&mut self, rings: &[Vec<[f64; 2]>], color: Rgb, opacity: f64) {
        let end = |further: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| rings.iter().flatten().map(|at| at[axis]).fold(f64::NAN, further))
        };
        self.cover(end(f64::min), end(f64::max), 0.0, color, |[x, y]| {
            let edges = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
            let crossed = edges.filter(|(a, b)| {
                (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
            });
            (crossed.count() % 2) as f64 * opacity
        });
    }

    /// Writes one line with its top left at `at`. A letter outside Latin-1 shows as `?`.
    pub fn text(&mut self, at: [f64; 2], text: &str, role: Type) {
        let (weight, height, color) = role.face();
        let glyph = |letter| get_raster(letter, weight, height);
        let glyphs = text.chars().filter_map(|letter| glyph(letter).or_else(|| glyph('?')));
        for (place, glyph) in glyphs.enumerate() {
            let [left, top] = [at[0].round() + (place * role.advance()) as f64, at[1].round()];
            let end = [left + glyph.width() as f64, top + glyph.height() as f64];
            self.cover([left, top], end, 0.0, color, |[x, y]| {
                let ink = glyph.pixel((x - left) as usize, (y - top) as usize);
                f64::from(ink.unwrap_or(0)) / 255.0
            });
        }
    }

    /// Copies in `other`, which must fit, with its top left at `[x, y]`.
    pub fn paste(&mut self, [x, y]: [usize; 2], other: &Self) {
        for (row, pixels) in other.pixels.chunks(other.width).enumerate() {
            self.pixels[(y + row) * self.width + x..][..other.width].copy_from_slice(pixels);
        }
    }

    /// The picture as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        let (layout, bytes) = match &self.opacity {
            None => (png::ColorType::Rgb, self.pixels.concat()),
            Some(opacity) => {
                let pixels = self.pixels.iter().zip(opacity);
                (png::ColorType::Rgba, pixels.flat_map(|(&[r, g, b], &a)| [r, g, b, a]).collect())
            }
        };
        encoder.set_color(layout);
        encoder.set_compression(png::Compression::Balanced);
        let encode = || {
            let mut writer = encoder.write_header()?;
            let mut stream = writer.stream_writer_with_size(PNG_CHUNK)?;
            interrupt::until_raised(bytes.chunks(PNG_CHUNK))
                .try_for_each(|it| stream.write_all(it))?;
            stream.finish().and_then(|()| writer.finish())
        };
        let encoded =
            encode().map_err(|cause| error!(Format, "cannot encode the picture: {cause}"));
        interrupt::check().and(encoded).map(|()| file)
    }

    /// Blends `color` into the pixels within `margin` of the box `a`–`b`, each by the share that
    /// `coverage` gives for its centre.
    fn cover(
        &mut self,
        a: [f64; 2],
        b: [f64; 2],
        margin: f64,
        color: Rgb,
        coverage: impl Fn([f64; 2]) -> f64,
    ) {
        let span = |axis: usize, end: usize| {
            let (low, high) = (a[axis].min(b[axis]) - margin, a[axis].max(b[axis]) + margin);
            low as usize..end.min(high.ceil() as usize)
        };
        for y in span(1, self.height) {
            for x in span(0, self.width) {
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = blend(*pixel, color, coverage([x as f64 + 0.5, y as f64 + 0.5]));
            }
        }
    }
}

/// The colour `share` of the way from `from` to `to`.
pub fn blend(from: Rgb, to: Rgb, share: f64) -> Rgb {
    let share = share.clamp(0.0, 1.0);
    [0, 1, 2].map(|c| (f64::from(from[c]) * (1.0 - share) + f64::from(to[c]) * share + 0.5) as u8)
}
