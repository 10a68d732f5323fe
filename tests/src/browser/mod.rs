//! Headless Chromium, and the built site on a server of its own.

mod database;
mod protocol;
mod site;
mod tab;

use std::path::Path;
use std::sync::OnceLock;

pub use protocol::INSECURE_HOST;
use serde_json::{Value, json};
pub use site::Site;
pub use tab::{Screen, Tab};

use self::protocol::Connection;
use crate::PATIENCE;

#[derive(Clone, Copy)]
pub enum Graphics {
    WebGl,
    WebGpu,
    None,
}

impl Graphics {
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::WebGl => &["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
            Self::WebGpu => &[
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--enable-unsafe-webgpu",
                "--enable-features=Vulkan",
                "--use-vulkan=swiftshader",
                "--use-webgpu-adapter=swiftshader",
            ],
            Self::None => &["--disable-gpu", "--disable-3d-apis"],
        }
    }
}

/// A browser context: windows, storage, caches and workers that no other test sees, in a Chromium that they share.
pub struct Browser {
    connection: &'static Connection,
    context: Value,
}

impl Browser {
    pub fn with(graphics: Graphics) -> Self {
        // Graphics are chosen by flags, so each kind has a Chromium of its own.
        static STARTED: [OnceLock<Connection>; 3] = [const { OnceLock::new() }; 3];
        let connection = STARTED[graphics as usize].get_or_init(|| Connection::start(graphics.flags()));
        let mut created = connection.call(None, "Target.createBrowserContext", json!({})).unwrap();
        Self { connection, context: created["browserContextId"].take() }
    }

    /// An empty tab in a window of its own, so that it hides no other.
    pub fn tab(&self, screen: Screen) -> Tab {
        let call = |method, params| self.connection.call(None, method, params).unwrap();
        let window = json!({"url": "about:blank", "newWindow": true, "browserContextId": self.context});
        let target = call("Target.createTarget", window)["targetId"].take();
        let session = call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        Tab::new(self.connection, session["sessionId"].as_str().unwrap().to_owned(), screen)
    }

    pub fn download_into(&self, folder: &Path) {
        let behaviour = json!({"behavior": "allow", "downloadPath": folder, "browserContextId": self.context});
        self.connection.call(None, "Browser.setDownloadBehavior", behaviour).unwrap();
    }

    /// Opens `address` in a new tab, and waits for the game's first frame.
    pub fn open(&self, address: &str, screen: Screen) -> Tab {
        let tab = self.tab(screen);
        tab.go_to(address);
        tab.wait_until_playing();
        tab
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let context = json!({"browserContextId": self.context});
        let _ = self.connection.send(None, "Target.disposeBrowserContext", context).recv_timeout(PATIENCE);
    }
}
