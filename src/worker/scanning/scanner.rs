//! The scanner's side of the question.

use js_sys::Uint8Array;
use js_sys::futures::{JsFuture, spawn_local};
use web_sys::Blob;

use super::{Scan, ScanAnswer, Scanned, Unscanned, canvas};
use crate::service::{self, Verdict};
use crate::vision::{self, MOST_PIXELS, Reading};
use crate::words::pictures::{self, MOST_BYTES, Undecodable};
use crate::worker::parcel::Parcel;
use crate::worker::{scope, wire};

/// Reads pictures for as long as the worker lives.
pub fn run() {
    scope::serve(|question| {
        spawn_local(async move {
            // The download is over.
            scope::report(0, 0);
            match wire::decode(&question) {
                Ok(scan) => scope::reply(wire::encode(&answer(scan).await)),
                Err(error) => scope::reply(Err(error)),
            }
        })
    });
}

async fn answer(Scan { file: Parcel(file), corners }: Scan) -> ScanAnswer {
    let undecodable = |it: Undecodable| Unscanned { message: it.to_string(), is_picture: false };
    let damaged = |_| undecodable(Undecodable::Damaged);
    check_size(&file).await.map_err(undecodable)?;
    let picture = canvas::decoded(&file, vision::useful_size).await.map_err(damaged)?;
    let found = vision::scan(picture, corners)
        .map_err(|it| Unscanned { message: pictures::refusal(it), is_picture: true })?;
    let Reading { clues, digits, unsure } = found.reading;
    Ok(Scanned {
        clues,
        digits,
        unsure,
        is_proper: service::solve(&clues).verdict == Verdict::Unique,
        corners: found.corners,
        straightened: Parcel(canvas::encoded(found.straightened).await.map_err(damaged)?),
    })
}

/// By its header, because a browser decodes a picture of any size.
async fn check_size(file: &Blob) -> Result<(), Undecodable> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Undecodable::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Undecodable::Damaged)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    imagesize::image_type(&bytes).map_err(|_| Undecodable::OtherKind)?;
    let size = imagesize::blob_size(&bytes).map_err(|_| Undecodable::Damaged)?;
    let fits = size.width as u64 * size.height as u64 <= MOST_PIXELS;
    if fits { Ok(()) } else { Err(Undecodable::TooLarge) }
}
