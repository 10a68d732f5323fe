//! What a tab has stored, read as `docs/saves.md` describes it and not through the game's own scripts.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::tab::Tab;
use crate::{Info, User, wait_for};

/// A script that gives the path and bytes of each file whose path begins with `start`. It makes and upgrades nothing.
const READ: &str = "(start) => new Promise((resolve, reject) => {
    const { gift } = document.body.dataset;
    const request = indexedDB.open(gift ? `piecewise gift ${gift}` : 'piecewise');
    request.onupgradeneeded = () => request.transaction.abort();
    request.onerror = () => resolve([]);
    request.onsuccess = async () => {
        const transaction = request.result.transaction(['files', 'shelf']);
        request.result.close();
        transaction.onabort = reject;
        const under = (store, prefix) => new Promise((resolve) => {
            const range = IDBKeyRange.bound(prefix, prefix + '\\uffff');
            transaction.objectStore(store).getAll(range).onsuccess = ({ target }) => resolve(target.result);
        });
        const text = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
        const read = async ({ path, prefix }) => [path, btoa((await under('shelf', prefix)).map(text).join(''))];
        resolve(Promise.all((await under('files', start)).map(read)));
    };
})";

/// A script that makes the database in a version, with the contents of `shelf` and, from version 2, of `files`.
const CREATE: &str = "(version, shelf, files) => new Promise((resolve, reject) => {
    const request = indexedDB.open('piecewise', version);
    request.onupgradeneeded = () => {
        const parts = request.result.createObjectStore('shelf');
        for (const [key, text] of Object.entries(shelf)) {
            parts.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), key);
        }
        const records = files && request.result.createObjectStore('files', { keyPath: 'path' });
        files?.forEach((file) => records.put(file));
    };
    request.onerror = reject;
    request.onsuccess = () => (request.result.close(), resolve(true));
})";

impl Tab {
    /// The bytes of each stored file whose path begins with `start`.
    pub fn stored(&self, start: &str) -> BTreeMap<String, Vec<u8>> {
        let files: Vec<(String, String)> =
            serde_json::from_value(self.evaluate(&format!("({READ})('{start}')"))).unwrap();
        files.into_iter().map(|(path, text)| (path, BASE64.decode(text).unwrap())).collect()
    }

    /// Stores a fixture as a release did. The tab must show a page of the site that is not the game.
    pub fn create_database(&self, version: u32, fixture: &str) {
        let stores = if version == 1 { "fixture" } else { "fixture.shelf, fixture.files" };
        assert_eq!(self.evaluate(&format!("((fixture) => ({CREATE})({version}, {stores}))({fixture})")), true);
    }

    /// The stored games by name, as the desktop's program reads them.
    pub fn games(&self, user: &User) -> Vec<Info> {
        let saves = self.stored("games/").into_iter().filter(|(path, _)| path.ends_with(".piecewise"));
        let info = |save: &[u8]| serde_json::from_str(&user.cli_with_input(&["info", "-", "--json"], save).text());
        saves.map(|(_, save)| info(&save).unwrap()).collect()
    }

    /// Waits until some stored game is as `is_wanted`.
    #[track_caller]
    pub fn game_when(&self, user: &User, what: &str, is_wanted: impl Fn(&Info) -> bool) -> Info {
        wait_for(what, || self.games(user).into_iter().find(&is_wanted))
    }
}
