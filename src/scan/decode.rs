//! From a file's bytes to pixels, within limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::ScanError;
use super::picture::Picture;

pub const MAX_MEGAPIXELS: u64 = 64;
pub const MAX_BYTES: usize = 64 << 20;
/// More pixels than this show nothing more of a grid.
const USEFUL_PIXELS: f32 = 5e6;

/// Whether a file that starts so is a picture of a kind that can be read. Twelve bytes are enough.
pub fn is_picture(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    image::guess_format(bytes).ok().filter(|format| matches!(format, Png | Jpeg | WebP | Gif))
}

/// The picture, or the first frame of an animation. An orientation tag is ignored, since it can be wrong.
pub fn decode(bytes: &[u8]) -> Result<Picture, ScanError> {
    let format = format(bytes).ok_or(ScanError::Damaged)?;
    if bytes.len() > MAX_BYTES {
        return Err(ScanError::TooLarge);
    }
    let cause = |error| match error {
        image::ImageError::Limits(_) => ScanError::TooLarge,
        _ => ScanError::Damaged,
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ScanError::TooLarge);
    }
    if pixels == 0 || format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(ScanError::Damaged);
    }
    let image = DynamicImage::from_decoder(decoder).map_err(cause)?;
    let rgb = if image.color().has_alpha() { flatten(&image.into_rgba8()) } else { image.into_rgb8().into_raw() };
    let picture = Picture { width: width as usize, height: height as usize, rgb };
    Ok(picture.shrunk((pixels as f32 / USEFUL_PIXELS).sqrt().ceil() as usize))
}

/// The decoder would fill the rest of a JPEG that is cut short with grey, and digits would go missing.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    // The headers are stepped over, since a thumbnail among them has an end of its own.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let &[0xFF, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
}

/// Lays the picture on white, or on black if it is light ink on nothing.
fn flatten(image: &RgbaImage) -> Vec<u8> {
    let (pixels, _) = image.as_raw().as_chunks::<4>();
    let solid = || pixels.iter().filter(|pixel| pixel[3] >= 128);
    let count = solid().count();
    let is_light_ink = count < pixels.len() / 4 && solid().filter(|pixel| pixel[1] >= 160).count() > count * 9 / 10;
    let ground = if is_light_ink { 0 } else { 255 };
    let mut rgb = Vec::with_capacity(pixels.len() * 3);
    for &[red, green, blue, alpha] in pixels {
        let alpha = u16::from(alpha);
        rgb.extend([red, green, blue].map(|part| ((u16::from(part) * alpha + ground * (255 - alpha)) / 255) as u8));
    }
    rgb
}
