//! The worker's side of a job.

use std::path::Path;
use std::sync::LazyLock;

use piecewise::platform::Problem;
use piecewise::platform::work::{opening, solving, summary, thumbnails};
use piecewise_assets::languages;
use piecewise_core::Framing;
use piecewise_core::slide::Tables;
use piecewise_paintings::Painting;
use piecewise_picture::{PictureError, Pyramid};
use piecewise_play::slide::Wish;
use piecewise_store::{ContentHash, Loaded, Source, StoreError, export, format, framed};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Bytes, Job, Levels, SentSource, SentSummary, Subject, Text};
use crate::scripts;

const THUMBNAIL_QUALITY: u8 = 88;

/// Built once for each worker, so the solver's is kept between searches.
static TABLES: LazyLock<Tables> = LazyLock::new(Tables::build);

/// Does one job in a language, and gives its answer or the explanation of its failure.
#[wasm_bindgen]
pub fn work(job: JsValue) -> Result<JsValue, serde_wasm_bindgen::Error> {
    std::panic::set_hook(Box::new(|panic| scripts::log_error(&panic.to_string())));
    let (language, job): (String, Job) = serde_wasm_bindgen::from_value(job)?;
    piecewise::speak(languages::named(&language).unwrap_or(languages::ENGLISH));
    match job {
        Job::Import { file, bytes, converted } => {
            answer(import(Path::new(&file), bytes, converted).map(SentSource::from))
        }
        Job::Paint(name, Text(seed)) => answer(painting(&name).map(|it| SentSource::from(opening::painted(it, seed)))),
        Job::Decode { name, stored: Bytes(stored), framing: Text(framing) } => {
            answer(decode(&stored, framing).map_err(unreadable(&name)))
        }
        Job::Thumbnail(subject) => answer(thumbnail(subject)),
        Job::Progress { save, thumbnail } => answer(progress(&save.0, &thumbnail.0)),
        Job::Summarise(Bytes(save)) => {
            let loaded = Loaded::from_bytes(Path::new(""), &save);
            answer(Ok(loaded.map(summary::of).map(SentSummary::from).map_err(summary::why_not)))
        }
        Job::Export { save, picture } => answer(exported(&save.0, picture)),
        Job::Solve { board: Text(board), is_hint } => {
            let wish = if is_hint { Wish::Hint } else { Wish::Solve };
            answer(Ok(solving::search(&board, wish, || Some(TABLES.clone()), || false).map(Text)))
        }
    }
}

fn answer(result: Result<impl Serialize, Problem>) -> Result<JsValue, serde_wasm_bindgen::Error> {
    serde_wasm_bindgen::to_value(&result.map_err(|problem| problem.explain()))
}

fn unreadable(name: &str) -> impl Fn(PictureError) -> Problem {
    move |error| StoreError::Picture(name.into(), error).into()
}

fn painting(name: &str) -> Result<Painting, Problem> {
    Painting::from_name(name).ok_or(Problem::UnknownPicture)
}

fn import(file: &Path, Bytes(bytes): Bytes, converted: Option<Bytes>) -> Result<Source, Problem> {
    Ok(match converted {
        Some(Bytes(converted)) => Source::from_converted(file, &bytes, converted)?,
        None => Source::from_file(file, bytes.to_vec())?,
    })
}

fn decode(stored: &[u8], framing: Framing) -> Result<(Levels, [u8; 32]), PictureError> {
    let whole = piecewise_picture::decode(stored)?;
    Ok((Levels(Pyramid::new(framed(&whole, framing).unwrap_or(whole))), ContentHash::of(stored).0))
}

fn thumbnail(subject: Subject) -> Result<Bytes, Problem> {
    let picture = match subject {
        Subject::Painting(name, Text(seed)) => Ok(thumbnails::of_painting(painting(&name)?, seed)),
        Subject::Banner => Ok(thumbnails::banner()),
        Subject::Picture(Bytes(bytes), Text(framing)) => thumbnails::of_picture(&bytes, framing),
    };
    picture.and_then(|picture| picture.to_jpeg(THUMBNAIL_QUALITY)).map(Bytes::from).map_err(unreadable(""))
}

fn exported(save: &[u8], picture: Option<Bytes>) -> Result<Bytes, Problem> {
    let save = format::decode(save).map_err(|error| StoreError::Format("".into(), error))?.save;
    let name = save.name.clone();
    export(save, picture.as_ref().map(|Bytes(picture)| &picture[..])).map(Bytes::from).map_err(unreadable(&name))
}

fn progress(save: &[u8], thumbnail: &[u8]) -> Result<Levels, Problem> {
    let loaded = Loaded::from_bytes(Path::new(""), save)?;
    let picture = piecewise_picture::decode(thumbnail).map_err(unreadable(&loaded.save.name))?;
    Ok(Levels(Pyramid::new(thumbnails::of_game(&loaded, picture))))
}
