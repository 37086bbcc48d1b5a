//! Makes the address under which an SVG text or a file can be shown as an image, and turns an image
//! into a PNG file.

use std::ops::Deref;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement, Url,
};

/// A URL for a file in memory. It works until it is dropped.
#[derive(PartialEq)]
pub struct ObjectUrl(String);

impl ObjectUrl {
    pub fn of(file: &Blob) -> Self {
        Self(Url::create_object_url_with_blob(file).unwrap_or_default())
    }
}

impl Deref for ObjectUrl {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(self);
    }
}

pub fn address_of(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)))
}

/// Makes a PNG file of an image at its natural size. The image must have loaded.
pub fn png_of(image: &HtmlImageElement, name: &str) -> Option<File> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let (width, height) = (image.natural_width(), image.natural_height());
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            image,
            0.,
            0.,
            width.into(),
            height.into(),
        )
        .ok()?;
    let binary = window().atob(canvas.to_data_url().ok()?.split_once(',')?.1).ok()?;
    let bytes: Vec<u8> = binary.chars().map(|byte| byte as u8).collect();
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let parts = Array::of1(&Uint8Array::from(&bytes[..]));
    File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()
}
