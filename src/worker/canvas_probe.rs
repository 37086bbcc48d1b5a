//! Finds out whether a canvas gives back what was drawn on it. To prevent fingerprinting, some
//! browsers answer with noise or plain white, and report no error.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d};

const SIDE: u32 = 8;
const COLOUR: [u8; 4] = [40, 120, 200, 255];
/// Some browsers change a colour by up to this much, which harms no picture.
const HARMLESS_NOISE: u8 = 16;

pub fn is_scrambled() -> bool {
    let Ok(pixels) = drawn_and_read_back() else { return true };
    let mut channels = pixels.into_iter().zip(COLOUR.into_iter().cycle());
    channels.any(|(read, drawn)| read.abs_diff(drawn) > HARMLESS_NOISE)
}

fn drawn_and_read_back() -> Result<Vec<u8>, JsValue> {
    let context = blank_canvas(SIDE, SIDE)?;
    let [red, green, blue, _] = COLOUR;
    context.set_fill_style_str(&format!("rgb({red},{green},{blue})"));
    context.fill_rect(0.0, 0.0, SIDE.into(), SIDE.into());
    Ok(context.get_image_data(0.0, 0.0, SIDE.into(), SIDE.into())?.data().0)
}

pub fn blank_canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    let context = OffscreenCanvas::new(width, height)?.get_context("2d")?;
    Ok(context.ok_or("no canvas")?.unchecked_into())
}
