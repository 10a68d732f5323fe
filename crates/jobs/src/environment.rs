use piecewise_assets::languages::Language;

/// What the player has asked of their system.
#[derive(Clone, Copy, Debug, Default)]
pub struct AccessNeeds {
    pub less_motion: bool,
    pub more_contrast: bool,
}

/// What the screens must know of where they are shown. The default is a desktop's window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment {
    /// The address of the web page that the app fills. A page has no folders, and cannot close itself.
    pub page: Option<&'static str>,
    /// The main pointer is a finger.
    pub is_touched: bool,
    /// Storage is blocked, so all is forgotten at the end.
    pub forgets: bool,
    /// The first of the system's languages that the app speaks.
    pub language: Option<&'static Language>,
    pub needs: AccessNeeds,
    /// It was built without sound, or without gamepads.
    pub lacks_sound: bool,
    pub lacks_gamepads: bool,
}

impl Environment {
    pub fn is_a_page(self) -> bool {
        self.page.is_some()
    }
}
