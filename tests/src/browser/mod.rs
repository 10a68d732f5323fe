//! Headless Chromium with an empty profile, and the built site on a server of its own.

mod protocol;
mod site;
mod tab;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::json;
pub use site::Site;
pub use tab::{Screen, Tab};

use self::protocol::Connection;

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

pub struct Browser(Rc<RefCell<Connection>>);

impl Browser {
    pub fn with(graphics: Graphics) -> Self {
        Self(Rc::new(RefCell::new(Connection::start(graphics.flags()))))
    }

    /// An empty tab in a window of its own, so that it hides no other.
    pub fn tab(&self, screen: Screen) -> Tab {
        let call = |method, params| self.0.borrow_mut().call(None, method, params).unwrap();
        let target = call("Target.createTarget", json!({"url": "about:blank", "newWindow": true}))["targetId"].clone();
        let session = call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        Tab::new(Rc::clone(&self.0), session["sessionId"].as_str().unwrap().to_owned(), screen)
    }

    /// Waits for the game's first frame.
    pub fn open(&self, address: &str, screen: Screen) -> Tab {
        let tab = self.tab(screen);
        tab.go_to(address);
        tab.wait_until_playing();
        tab
    }
}
