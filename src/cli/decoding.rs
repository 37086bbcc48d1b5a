//! Decodes a picture file's bytes into the pixels that `vision` takes.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use image::{Pixel, RgbImage, Rgba};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::vision::{self, MOST_PIXELS};
use crate::words::pictures::{MOST_BYTES, Undecodable};

/// Returns the picture upright, on a white background, and scaled down if `vision` needs fewer
/// pixels.
pub fn decoded(bytes: &[u8]) -> Result<RgbImage, Undecodable> {
    let format = image::guess_format(bytes).ok().filter(|format| format.reading_enabled());
    let format = format.ok_or(Undecodable::OtherKind)?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    if bytes.len() as u64 > MOST_BYTES || u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Undecodable::TooLarge);
    }
    let orientation = decoder.orientation().map_err(cause)?;
    let mut picture = match format {
        ImageFormat::Jpeg => whole_jpeg(bytes, width, height).ok_or(Undecodable::Damaged)?.into(),
        _ => DynamicImage::from_decoder(decoder).map_err(cause)?,
    };
    let [new_width, new_height] = vision::useful_size([width, height]);
    if new_width != width || new_height != height {
        picture = picture.thumbnail_exact(new_width, new_height);
    }
    picture.apply_orientation(orientation);
    Ok(on_white(picture))
}

fn cause(error: ImageError) -> Undecodable {
    match error {
        ImageError::Limits(_) => Undecodable::TooLarge,
        _ => Undecodable::Damaged,
    }
}

/// Decodes a JPEG, or returns `None` if it is cut short. The `image` crate would paint the missing
/// part grey, so its decoder is called directly, in a mode that reports this.
fn whole_jpeg(bytes: &[u8], width: u32, height: u32) -> Option<RgbImage> {
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(bytes), any_size.set_strict_mode(false));
    decoder.set_incremental_mode(true);
    RgbImage::from_raw(width, height, decoder.decode().ok()?)
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let mut pixels = picture.into_rgba8();
    for pixel in pixels.pixels_mut() {
        let above = std::mem::replace(pixel, Rgba([255; 4]));
        pixel.blend(&above);
    }
    DynamicImage::from(pixels).into_rgb8()
}
