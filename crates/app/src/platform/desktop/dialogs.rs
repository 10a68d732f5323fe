//! The system's own file dialogs.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use piecewise_store::{format, gallery, slug};
use rfd::AsyncFileDialog;
use winit::window::Window;

use super::Outbox;
use crate::platform::{Choice, Reply};

/// A missing dialog looks like one that was cancelled, but for being quicker than any person.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

thread_local! {
    static PARENT: RefCell<Weak<Window>> = const { RefCell::new(Weak::new()) };
}

/// Has the dialogs that this thread asks for open over `window`, and stay in front of it.
pub(crate) fn set_dialog_parent(window: &Arc<Window>) {
    PARENT.set(Arc::downgrade(window));
}

pub(super) fn choose(choice: Choice, outbox: &Outbox, is_open: &Arc<AtomicBool>) {
    if is_open.swap(true, Ordering::Relaxed) {
        return;
    }
    let is_open = Arc::clone(is_open);
    // Windows and macOS give a window's handle only to the main thread.
    let parent = PARENT.with_borrow(Weak::upgrade);
    let dialog = parent.iter().fold(AsyncFileDialog::new(), |dialog, parent| dialog.set_parent(parent));
    outbox.spawn(move || {
        let opened = Instant::now();
        let path = pollster::block_on(ask(dialog, &choice));
        // The dialog has only a raw handle, so the window is kept until now.
        drop(parent);
        is_open.store(false, Ordering::Relaxed);
        match (path, &choice) {
            (Some(path), _) => Reply::Chosen(choice, Some(path)),
            (None, _) if opened.elapsed() > QUICKEST_CANCEL => Reply::Chosen(choice, None),
            (None, Choice::Export { name, .. }) => Reply::Chosen(choice.clone(), Some(unused_download(name))),
            (None, _) => Reply::NoDialog(choice),
        }
    });
}

async fn ask(dialog: AsyncFileDialog, choice: &Choice) -> Option<PathBuf> {
    let chosen = match choice {
        Choice::Picture => {
            // Some dialogs match case, and cameras write upper case.
            let extensions = piecewise_picture::EXTENSIONS.iter().chain([&format::EXTENSION]);
            let extensions: Vec<String> =
                extensions.flat_map(|extension| [extension.to_string(), extension.to_uppercase()]).collect();
            let dialog = dialog.set_title(t!("open-picture")).add_filter(t!("filter-pictures"), &extensions);
            dialog.add_filter(t!("filter-all"), &["*"]).pick_file().await
        }
        Choice::Sudokus => {
            let dialog = dialog
                .set_title(t!("open-sudokus"))
                .add_filter(t!("filter-sudokus"), &["txt", "sdk", "sdm", "ss", "csv", "tsv"]);
            dialog.add_filter(t!("filter-all"), &["*"]).pick_file().await
        }
        Choice::Folder => dialog.set_title(t!("add-folder")).pick_folder().await,
        Choice::Export { name, .. } => {
            let dialog = dialog.set_title(t!("export")).add_filter(t!("filter-games"), &[format::EXTENSION]);
            dialog.set_file_name(format!("{}.{}", slug(name), format::EXTENSION)).save_file().await
        }
    };
    chosen.map(|file| file.path().to_owned())
}

fn unused_download(name: &str) -> PathBuf {
    let named =
        |suffix: String| gallery::downloads_folder().join(format!("{}{suffix}.{}", slug(name), format::EXTENSION));
    let suffixes = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
    suffixes.map(named).find(|path| !path.exists()).unwrap_or_default()
}
