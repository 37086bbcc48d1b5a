//! Runs the scanner worker, which decodes a picture file and reads the Sudoku in it.

use image::RgbImage;
use imagesize::{Compression, ImageType};
use js_sys::Uint8Array;
use js_sys::futures::{JsFuture, spawn_local};
use web_sys::Blob;

use super::{Scan, ScanAnswer, Scanned, Unscanned, canvas};
use crate::service::solver_for_pictures;
use crate::vision::{self, MOST_PIXELS, Reading, Refusal};
use crate::words::pictures::{self, MOST_BYTES, Undecodable};
use crate::worker::attachment::Attachment;
use crate::worker::{canvas_probe, scope, wire};

/// Reads pictures for as long as the worker lives.
pub fn run() {
    scope::serve(|question| {
        spawn_local(async move {
            // This report tells the page that the scanner's download is over.
            scope::report(0, 0);
            match wire::decode(&question) {
                Ok(scan) => scope::reply(wire::encode(&answer(scan).await)),
                Err(error) => scope::reply(Err(error)),
            }
        })
    });
}

async fn answer(Scan { file: Attachment(file), corners }: Scan) -> ScanAnswer {
    let undecodable = |cause: Undecodable| Unscanned {
        message: cause.to_string(),
        is_picture: false,
        grids: Vec::new(),
    };
    let damaged = |_| undecodable(Undecodable::Damaged);
    let picture = decoded(&file).await.map_err(undecodable)?;
    let found =
        vision::scan(picture, corners, solver_for_pictures).map_err(|refusal| Unscanned {
            message: pictures::refusal(&refusal),
            is_picture: true,
            grids: if let Refusal::SeveralGrids(grids) = refusal { grids } else { Vec::new() },
        })?;
    let Reading { puzzle, marks, doubts, has_unread_notes, may_be_proper, styles } = found.reading;
    Ok(Scanned {
        puzzle,
        marks,
        doubts,
        has_unread_notes,
        styles,
        may_be_proper,
        corners: found.corners,
        straightened: Attachment(canvas::encoded(found.straightened).await.map_err(damaged)?),
    })
}

/// Returns the picture upright, on white, and no larger than is of use.
async fn decoded(file: &Blob) -> Result<RgbImage, Undecodable> {
    let kind = check_header(file).await?;
    let bitmap = canvas::bitmap_of(file).await.map_err(|_| match kind {
        ImageType::Heif(Compression::Hevc) => Undecodable::Heic,
        _ => Undecodable::Damaged,
    })?;
    let size = [bitmap.width(), bitmap.height()];
    check_pixel_count(size.map(u64::from))?;
    if canvas_probe::is_scrambled() {
        return Err(Undecodable::Scrambled);
    }
    canvas::pixels_of(bitmap, vision::useful_size(size)).map_err(|_| Undecodable::Damaged)
}

/// Refuses a file that is too large or not a picture. This comes before decoding, because a browser
/// would try to decode a picture of any size, and could run out of memory.
async fn check_header(file: &Blob) -> Result<ImageType, Undecodable> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Undecodable::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Undecodable::Damaged)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    let kind = imagesize::image_type(&bytes).map_err(|_| Undecodable::OtherKind)?;
    // Browsers forgive more than this parser does, so only the browser may call a file damaged.
    if let Ok(size) = imagesize::blob_size(&bytes) {
        check_pixel_count([size.width as u64, size.height as u64])?;
    }
    Ok(kind)
}

fn check_pixel_count([width, height]: [u64; 2]) -> Result<(), Undecodable> {
    if width * height <= MOST_PIXELS { Ok(()) } else { Err(Undecodable::TooLarge) }
}
