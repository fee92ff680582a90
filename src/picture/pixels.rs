//! A decoded picture, and colours in a form whose distances mean something.

use super::{MAX_PIXELS, PictureError};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::io::Cursor;

/// Opaque pixels, in reading order.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    rgb: Vec<u8>,
}

/// A direction in which positions are counted. The lines that are met along `X` are upright.
#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
}

impl Picture {
    /// The size is checked from the header, before any memory is taken for the pixels.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let reader = ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|_| PictureError::Damaged)?;
        if reader.format() == Some(ImageFormat::Jpeg) && is_cut_short(bytes) {
            return Err(PictureError::Damaged);
        }
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let orientation = decoder.orientation().map_err(refusal)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        image.apply_orientation(orientation);
        let width = image.width() as usize;
        let height = image.height() as usize;
        if image.color().has_alpha() {
            return Self::from_rgba(width, height, &image.into_rgba8());
        }
        let rgb = image.into_rgb8().into_raw();
        Ok(Self { width, height, rgb })
    }

    /// What is transparent, such as a window's shadow, is laid on white.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PictureError> {
        check_size(width, height)?;
        if rgba.len() != width * height * 4 {
            return Err(PictureError::Damaged);
        }
        let mut rgb = Vec::with_capacity(width * height * 3);
        for &[red, green, blue, alpha] in rgba.as_chunks().0 {
            let on_white =
                |value: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
            rgb.extend_from_slice(&[on_white(red), on_white(green), on_white(blue)]);
        }
        Ok(Self { width, height, rgb })
    }

    pub fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.rgb.as_chunks().0[y * self.width..(y + 1) * self.width]
    }

    pub fn length(&self, axis: Axis) -> usize {
        match axis {
            Axis::X => self.width,
            Axis::Y => self.height,
        }
    }

    /// The sum of the four pixels at `position` on `axis` that lie round `middle` on the other axis. Beyond the
    /// picture, its rim goes on.
    pub fn sum_of_four(&self, axis: Axis, position: isize, middle: isize) -> [i32; 3] {
        let (stride, other_stride, other_length) = match axis {
            Axis::X => (1, self.width, self.height),
            Axis::Y => (self.width, 1, self.width),
        };
        let within = |place: isize, length: usize| (place.max(0) as usize).min(length - 1);
        let line = within(position, self.length(axis)) * stride;
        let pixels = self.rgb.as_chunks::<3>().0;
        let mut sum = [0; 3];
        for other in middle - 2..middle + 2 {
            let [red, green, blue] = pixels[line + within(other, other_length) * other_stride];
            sum[0] += i32::from(red);
            sum[1] += i32::from(green);
            sum[2] += i32::from(blue);
        }
        sum
    }
}

/// Whether a JPEG's last scan has no end. The decoder would fill in the rest with grey and say nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut markers = jpeg
        .windows(2)
        .filter(|&pair| pair == START_OF_SCAN || pair == END_OF_IMAGE);
    markers.next_back().is_none_or(|last| last == START_OF_SCAN)
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    match (width as u64).saturating_mul(height as u64) {
        0 => Err(PictureError::NoBoard),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels),
    }
}

fn refusal(error: ImageError) -> PictureError {
    match error {
        ImageError::Limits(_) => PictureError::TooManyPixels,
        _ => PictureError::Damaged,
    }
}

/// A colour as its brightness, from 0 to 255, and how much bluer and redder it is than grey.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour {
    pub light: f32,
    pub blue: f32,
    pub red: f32,
}

impl Colour {
    /// Hue counts for less than brightness, because JPEG smears it.
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let light = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self {
            light,
            blue: 0.34 * (blue - light),
            red: 0.43 * (red - light),
        }
    }

    pub fn distance(self, other: Self) -> f32 {
        self.distance_squared(other).sqrt()
    }

    pub fn is_within(self, distance: f32, other: Self) -> bool {
        self.distance_squared(other) < distance * distance
    }

    fn distance_squared(self, other: Self) -> f32 {
        let light = self.light - other.light;
        let blue = self.blue - other.blue;
        let red = self.red - other.red;
        light * light + blue * blue + red * red
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let mut sum = Self::default();
        let mut count = 0.0_f32;
        for colour in colours {
            sum.light += colour.light;
            sum.blue += colour.blue;
            sum.red += colour.red;
            count += 1.0;
        }
        let count = count.max(1.0);
        Self {
            light: sum.light / count,
            blue: sum.blue / count,
            red: sum.red / count,
        }
    }

    pub fn median(colours: &[Self]) -> Self {
        Self {
            light: median(colours.iter().map(|colour| colour.light)),
            blue: median(colours.iter().map(|colour| colour.blue)),
            red: median(colours.iter().map(|colour| colour.red)),
        }
    }
}

/// The middle value, or 0 if there is none.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The value that `share` of the values lie below, or 0 if there is none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = (values.len() as f32 * share) as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The sum of the products of two lists, as far as the shorter one goes.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let length = a.len().min(b.len());
    let (a_chunks, a_rest) = a[..length].as_chunks::<8>();
    let (b_chunks, b_rest) = b[..length].as_chunks::<8>();
    // The compiler may not reorder one sum of floats, but it can work on eight separate sums at once.
    let mut sums = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let rest: f32 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
    sums.iter().sum::<f32>() + rest
}
