//! Sets a document as one SVG picture.

use super::document::{Build, Medium, typeset};
use super::drawing::Artist;
use super::words::Detail;
use crate::error::Error;

pub(super) fn to_svg(build: Build<'_>) -> Result<String, Error> {
    let mut artist = Artist::new(Medium::Picture);
    typeset(build, Medium::Picture, Detail::BRIEF, &mut |block| artist.set(block))?;
    Ok(artist.figure.to_svg(&artist.title))
}
