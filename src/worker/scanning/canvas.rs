//! Converts between image files and pixels, with the browser's own codecs.

use image::{DynamicImage, RgbImage, RgbaImage};
use js_sys::futures::JsFuture;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{Blob, ImageBitmap, ImageData, OffscreenCanvasRenderingContext2d};

use crate::worker::canvas_probe::blank_canvas;
use crate::worker::scope::scope;

/// Decodes a file, and turns it upright if its metadata says so.
pub async fn bitmap_of(file: &Blob) -> Result<ImageBitmap, JsValue> {
    Ok(JsFuture::from(scope().create_image_bitmap_with_blob(file)?).await?.unchecked_into())
}

/// Returns the bitmap's pixels on white, shrunk to the given size.
pub fn pixels_of(mut bitmap: ImageBitmap, [width, height]: [u32; 2]) -> Result<RgbImage, JsValue> {
    // Shrinking to less than half in one step skips pixels, and with them thin lines. Firefox has
    // no setting that prevents this.
    while bitmap.width() > 2 * width || bitmap.height() > 2 * height {
        let half = [bitmap.width(), bitmap.height()].map(|side| side.div_ceil(2));
        bitmap = drawn(bitmap, half)?.canvas().transfer_to_image_bitmap()?;
    }
    let context = drawn(bitmap, [width, height])?;
    let Clamped(pixels) = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
    let picture = RgbaImage::from_raw(width, height, pixels).ok_or("too few pixels")?;
    Ok(DynamicImage::from(picture).into_rgb8())
}

/// Draws the bitmap over a white canvas of the given size, and frees the bitmap's memory.
fn drawn(
    bitmap: ImageBitmap,
    [width, height]: [u32; 2],
) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    let context = blank_canvas(width, height)?;
    let [right, bottom] = [width, height].map(f64::from);
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, right, bottom);
    context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, right, bottom)?;
    bitmap.close();
    Ok(context)
}

pub async fn encoded(picture: RgbImage) -> Result<Blob, JsValue> {
    let pixels = DynamicImage::from(picture).into_rgba8();
    let context = blank_canvas(pixels.width(), pixels.height())?;
    let data = ImageData::new_with_u8_clamped_array(Clamped(&pixels), pixels.width())?;
    context.put_image_data(&data, 0.0, 0.0)?;
    Ok(JsFuture::from(context.canvas().convert_to_blob()?).await?.unchecked_into())
}
