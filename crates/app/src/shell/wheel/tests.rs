use winit::dpi::PhysicalPosition;
use winit::event::MouseScrollDelta::{LineDelta, PixelDelta};

use super::*;

fn turn(y: f64) -> Scroll {
    Scroll::Notches { x: 0.0, y }
}

fn slide(x: f64, y: f64) -> Scroll {
    Scroll::Slide(LogicalVector::new(x, y))
}

/// A vertical event on a screen of `device_pixel_ratio`, which includes the page's zoom.
fn wheel(delta_y: f64, wheel_delta_y: f64, device_pixel_ratio: f64) -> BrowserWheel {
    BrowserWheel { delta_y, wheel_delta_y, device_pixel_ratio, ..BrowserWheel::default() }
}

#[test]
fn wheels_zoom_and_touchpads_pan_or_pinch() {
    let (about, plain) = (LogicalPoint::new(5.0, 6.0), ModifiersState::empty());
    for (scroll, modifiers, expected) in [
        (turn(1.0), plain, Input::ZoomStep { factor: NOTCH_ZOOM, about: Some(about) }),
        (turn(-1.0), ModifiersState::SHIFT, Input::Scroll(LogicalVector::new(-NOTCH_PAN, 0.0))),
        (Scroll::Notches { x: 1.0, y: 0.0 }, plain, Input::Scroll(LogicalVector::new(NOTCH_PAN, 0.0))),
        (slide(15.0, 200.0), plain, Input::Scroll(LogicalVector::new(15.0, 200.0))),
        (slide(15.0, 200.0), ModifiersState::CONTROL, Input::Pinch { factor: 2.0, about }),
        (slide(15.0, 200.0), ModifiersState::SUPER, Input::Pinch { factor: 2.0, about }),
        (Scroll::Pinch(1.5), plain, Input::Pinch { factor: 1.5, about }),
    ] {
        assert_eq!(scroll.into_input(about, modifiers), expected, "{scroll:?}");
    }
}

#[test]
fn each_notch_of_a_macs_wheel_counts_once_at_any_speed() {
    for (delta, expected) in [
        (LineDelta(0.0, 0.100_006_1), turn(1.0)),
        (LineDelta(0.0, -9.73), turn(-1.0)),
        (LineDelta(0.100_006_1, 0.0), Scroll::Notches { x: 1.0, y: 0.0 }),
        (PixelDelta(PhysicalPosition::new(6.0, -20.0)), slide(3.0, -10.0)),
    ] {
        assert_eq!(WheelReader::new(true).read(delta, 2.0, Duration::ZERO), expected, "{delta:?}");
    }
}

#[test]
fn a_touchpad_on_windows_only_pans_and_a_wheel_only_zooms() {
    let mut reader = WheelReader::new(false);
    // Windows sends each axis by itself, in 120ths of a notch.
    for (milliseconds, [x, y], expected) in [
        (0, [0.0, 120.0], turn(1.0)),
        (20, [0.0, -240.0], turn(-2.0)),
        // A high-resolution wheel.
        (1000, [0.0, 15.0], turn(0.125)),
        // A diagonal scroll, which passes through a wheel's values.
        (2000, [0.0, 6.0], slide(0.0, 5.0)),
        (2001, [12.0, 0.0], slide(10.0, 0.0)),
        (2016, [0.0, 120.0], slide(0.0, 100.0)),
        (2017, [30.0, 0.0], slide(25.0, 0.0)),
        (2400, [0.0, 120.0], turn(1.0)),
    ] {
        let found = match reader.read(LineDelta(x / 120.0, y / 120.0), 1.5, Duration::from_millis(milliseconds)) {
            Scroll::Slide(by) => Scroll::Slide(by.round()),
            other => other,
        };
        assert_eq!(found, expected, "at {milliseconds} ms");
    }
}

#[test]
fn a_notch_is_one_notch_in_every_browser_at_every_page_zoom() {
    for (is_mac, event) in [
        // Recorded from Chromium 156 on Linux at 100, 90, 110, 125, 150 and 175%, and then on a screen of scale 2.
        (false, wheel(120.0, -120.0, 1.0)),
        (false, wheel(133.33333686546052, -133.0, 0.8999999761581421)),
        (false, wheel(109.09090672642736, -109.0, 1.100000023841858)),
        (false, wheel(96.0, -96.0, 1.25)),
        (false, wheel(80.0, -80.0, 1.5)),
        (false, wheel(68.57142857142857, -68.0, 1.75)),
        (false, wheel(133.33333686546052, -133.0, 1.7999999523162842)),
        (false, wheel(96.0, -96.0, 2.5)),
        // Chrome on Windows at 100, 110 and 50%, and with Ctrl.
        (false, wheel(100.0, -120.0, 1.5)),
        (false, wheel(90.909, -109.0, 1.1)),
        (false, wheel(200.0, -240.0, 0.5)),
        (false, BrowserWheel { ctrl_key: true, ..wheel(100.0, -120.0, 1.0) }),
        // Firefox counts lines.
        (false, BrowserWheel { delta_mode: 1, ..wheel(6.0, -120.0, 1.0) }),
        (true, BrowserWheel { delta_mode: 1, ..wheel(1.0, -48.0, 2.0) }),
        // Chrome on a Mac: slowly, at 110%, and fast.
        (true, wheel(4.000244140625, -120.0, 2.0)),
        (true, wheel(3.6366, -109.0, 2.2)),
        (true, wheel(212.7, -600.0, 2.0)),
        // Safari: slowly, and fast.
        (true, wheel(4.000244140625, -12.0, 2.0)),
        (true, wheel(40.0 * 348_521.0 / 65536.0, -638.0, 2.0)),
    ] {
        assert_eq!(WheelReader::new(is_mac).read_in_browser(event), turn(-1.0), "{event:?}");
    }
    // Chrome adds up the notches that come within one frame.
    assert_eq!(WheelReader::new(false).read_in_browser(wheel(-218.18, 218.0, 1.1)), turn(2.0));
}

#[test]
fn a_touchpad_pans_or_pinches_in_every_browser() {
    let pinch = |event| BrowserWheel { ctrl_key: true, ..event };
    for (event, expected) in [
        // A Mac, also where it happens to give the 120 of a notch, and at page zooms of 110 and 80%.
        (wheel(1.0, -3.0, 2.0), slide(0.0, -1.0)),
        (wheel(40.0, -120.0, 2.0), slide(0.0, -40.0)),
        (wheel(36.3636, -109.0, 2.2), slide(0.0, -36.3636)),
        (wheel(1.25, -3.0, 1.6), slide(0.0, -1.25)),
        // Windows and Linux.
        (wheel(-7.5, 9.0, 1.5), slide(0.0, 7.5)),
        (wheel(60.0, -60.0, 1.0), slide(0.0, -60.0)),
        (BrowserWheel { delta_x: 8.0, ..wheel(120.0, -120.0, 1.0) }, slide(-8.0, -120.0)),
        // Chrome's pinch, and the one that the page makes of Safari's gesture.
        (pinch(wheel(-2.5, 120.0, 2.0)), Scroll::Pinch(0.025_f64.exp())),
        (pinch(wheel(50.0, 0.0, 2.0)), Scroll::Pinch((-0.5_f64).exp())),
    ] {
        assert_eq!(WheelReader::new(false).read_in_browser(event), expected, "{event:?}");
    }
}

#[test]
fn a_gesture_in_a_browser_keeps_its_device() {
    let mut reader = WheelReader::new(true);
    for (time_stamp, event, expected) in [
        (0.0, wheel(3.0, -3.0, 1.0), slide(0.0, -3.0)),
        (16.0, wheel(120.0, -120.0, 1.0), slide(0.0, -120.0)),
        (1000.0, wheel(4.000244140625, -120.0, 2.0), turn(-1.0)),
        (1030.0, wheel(40.0, -120.0, 2.0), slide(0.0, 0.0)),
        (1060.0, wheel(93.1, -240.0, 2.0), turn(-1.0)),
    ] {
        assert_eq!(reader.read_in_browser(BrowserWheel { time_stamp, ..event }), expected, "at {time_stamp} ms");
    }
}
