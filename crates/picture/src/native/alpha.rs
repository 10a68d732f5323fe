//! Premultiplied alpha.

/// Converts premultiplied colours to straight alpha, which a colour profile needs.
pub(super) fn unmultiply(pixels: &mut [[u8; 4]]) {
    for pixel in pixels.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = ((u16::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        }
    }
}
