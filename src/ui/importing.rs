//! Every way in: paste, drop, a file, typed text and this page's links.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::app::App;
use super::browser::workers::Lane;
use super::browser::{self, files};
use super::panels::Panel;
use super::query::{Query, Reply};
use super::reactive::effect;
use crate::editor::Board;
use crate::formats::{Cause, SIZE_LIMIT, link};
use crate::words;
use crate::worker::collections::Collection;
use crate::worker::questions;

/// Some bytes, and what to call them.
#[derive(Clone)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

/// A collection that is open in the list.
#[derive(Clone)]
pub struct Opened {
    pub name: String,
    pub collection: Arc<Collection>,
}

pub fn start(app: App) {
    let query = Query::new(app, Lane::Slow, move || {
        Some(questions::Read(app.input.read().as_ref()?.bytes.clone()))
    });
    let is_slow = query.is_slow();
    effect(move || {
        let reply = query.reply();
        let Some(name) = app.input.read().as_ref().map(|input| input.name.clone()) else { return };
        match reply {
            Reply::Waiting if is_slow.get() => return app.tell(format!("Reading {name}…")),
            Reply::Idle | Reply::Waiting => return,
            Reply::Failed(failure) => app.warn(failure.to_string()),
            Reply::Done(answer) => match &*answer {
                Ok(collection) => open(app, name, collection),
                Err(cause) => refuse(app, &name, cause),
            },
        }
        app.input.set(None);
    });

    browser::on_window("paste", move |event| {
        if !browser::is_within(&event, "textarea") {
            event.prevent_default();
            receive(
                app,
                "the pasted text",
                event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            );
        }
    });
    browser::on_window("dragover", |event| event.prevent_default());
    browser::on_window("drop", move |event| {
        event.prevent_default();
        receive(app, "the dropped text", event.unchecked_ref::<DragEvent>().data_transfer());
    });
    browser::on_window("hashchange", move |_| follow_link(app));
    follow_link(app);
}

fn receive(app: App, name: &str, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    // Text first: a spreadsheet also puts an overlay of its cells on the clipboard.
    let text = transfer.get_data("text/plain").unwrap_or_default();
    match transfer.files().and_then(|files| files.get(0)) {
        Some(file) if text.len() < 81 || text.starts_with("file:") => read_file(app, file),
        _ => read_text(app, name, text),
    }
}

pub fn read_text(app: App, name: &str, text: String) {
    if text.len() > SIZE_LIMIT {
        return refuse(app, name, &Cause::TooLarge.to_string());
    }
    app.input.set(Some(Input { name: name.into(), bytes: text.into_bytes() }));
}

pub fn read_file(app: App, file: File) {
    let name: String = file.name().chars().take(40).collect();
    if file.size() > SIZE_LIMIT as f64 {
        return refuse(app, &name, &Cause::TooLarge.to_string());
    }
    spawn_local(async move {
        match files::bytes_of(&file).await {
            Some(bytes) => app.input.set(Some(Input { name, bytes })),
            None => refuse(app, &name, "the browser could not open it"),
        }
    });
}

fn refuse(app: App, name: &str, cause: &str) {
    app.warn(format!("Could not read {name}: {cause}."));
    browser::scroll_to_top();
}

fn open(app: App, name: String, collection: &Collection) {
    let mut entries = collection.entries.lines();
    let Some(first) = entries.next().and_then(Collection::puzzle) else { return };
    app.open(Board::new(first.clues, first.marks));
    if entries.next().is_none() && collection.problem_count == 0 {
        app.panel.update(|panel| *panel = panel.filter(|&panel| panel != Panel::Collection));
        return app.tell(&collection.summary);
    }
    app.tell(format!("{}. The first of a collection.", collection.summary));
    app.collection_position.set(0);
    app.opened.set(Some(Opened { name, collection: Arc::new(collection.clone()) }));
    app.panel.set(Some(Panel::Collection));
}

fn follow_link(app: App) {
    match link::read(&browser::fragment()) {
        None => {}
        Some(Err(cause)) => app.warn(format!("This link is broken: {cause}.")),
        Some(Ok(puzzle)) => {
            // Left in the address, it would open again over later work on a reload.
            browser::set_fragment("");
            let summary = words::reading::summary(&puzzle);
            let had_work = app.board.get_untracked() != Board::default();
            app.open(Board::new(puzzle.clues, puzzle.marks));
            app.tell(if had_work {
                format!("{summary}. Undo brings back your board.")
            } else {
                summary
            });
        }
    }
}
