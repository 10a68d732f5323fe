//! The menu that winit gives the app on macOS.

use objc2::runtime::{AnyObject, NSObjectProtocol};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

/// Has Quit and Cmd+Q do what the window's close button does, which asks about a game that could not be saved. As winit
/// makes them, they end the process at once. Call it once the window exists.
#[expect(unsafe_code, reason = "AppKit cannot check that a menu item's target and action belong together")]
pub(super) fn make_quit_close_the_window() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let (app, close) = (NSApplication::sharedApplication(main_thread), sel!(windowShouldClose:));
    let mut delegates = app.windows().to_vec().into_iter().filter_map(|window| window.delegate());
    let Some(delegate) = delegates.find(|delegate| delegate.respondsToSelector(close)) else { return };
    let target: &AnyObject = (*delegate).as_ref();
    let Some(bar) = app.mainMenu() else { return };
    let menus = bar.itemArray().to_vec().into_iter().filter_map(|item| item.submenu());
    for item in menus.flat_map(|menu| menu.itemArray().to_vec()) {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: winit's window delegate has this method, which ignores its one argument and only queues
            // `CloseRequested`. The item's reference to the delegate is weak, so it cannot dangle.
            unsafe {
                item.setTarget(Some(target));
                item.setAction(Some(close));
            }
        }
    }
}
