//! Between image files and pixels, by the browser's own codecs.

use image::{DynamicImage, RgbImage, RgbaImage};
use js_sys::Reflect;
use js_sys::futures::JsFuture;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{Blob, ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::worker::scope::scope;

/// Upright, on white, and scaled to `new_size` of its own size.
pub async fn decoded(file: &Blob, new_size: fn([u32; 2]) -> [u32; 2]) -> Result<RgbImage, JsValue> {
    let bitmap = JsFuture::from(scope().create_image_bitmap_with_blob(file)?).await?;
    let bitmap: ImageBitmap = bitmap.unchecked_into();
    let [width, height] = new_size([bitmap.width(), bitmap.height()]);
    let (context, [right, bottom]) = (blank_canvas(width, height)?, [width, height].map(f64::from));
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, right, bottom);
    // By default a large step down skips pixels, and with them thin lines.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into())?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, right, bottom)?;
    bitmap.close();
    let Clamped(pixels) = context.get_image_data(0.0, 0.0, right, bottom)?.data();
    let picture = RgbaImage::from_raw(width, height, pixels).ok_or("too few pixels")?;
    Ok(DynamicImage::from(picture).into_rgb8())
}

pub async fn encoded(picture: RgbImage) -> Result<Blob, JsValue> {
    let pixels = DynamicImage::from(picture).into_rgba8();
    let context = blank_canvas(pixels.width(), pixels.height())?;
    let data = ImageData::new_with_u8_clamped_array(Clamped(&pixels), pixels.width())?;
    context.put_image_data(&data, 0.0, 0.0)?;
    Ok(JsFuture::from(context.canvas().convert_to_blob()?).await?.unchecked_into())
}

fn blank_canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    let context = OffscreenCanvas::new(width, height)?.get_context("2d")?;
    Ok(context.ok_or("no canvas")?.unchecked_into())
}
