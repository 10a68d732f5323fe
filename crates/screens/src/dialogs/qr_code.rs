use egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use piecewise_ui::theme::CONTROL_RADIUS;
use qrcode::{Color, EcLevel};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

pub(super) struct QrCode {
    pub(super) text: String,
    width: usize,
    modules: Vec<Color>,
}

impl QrCode {
    /// `None` if the text is too long for a code.
    pub(super) fn new(text: String) -> Option<Self> {
        // A screen is never torn or stained, so large modules help more than a stronger correction.
        let code = qrcode::QrCode::with_error_correction_level(&text, EcLevel::L).ok()?;
        Some(Self { text, width: code.width(), modules: code.into_colors() })
    }

    /// Shows the code at most `side` points across, dark on light in any theme, and with each module on whole pixels.
    pub(super) fn show(&self, ui: &mut Ui, side: f32, label: String) {
        let (across, pixels) = ((self.width + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
        let module = (side * pixels / across).floor().max(1.0) / pixels;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * across), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
        ui.painter().rect_filled(rect, CONTROL_RADIUS, Color32::WHITE);
        let (corner, mut mesh) =
            (((rect.min + Vec2::splat(module * QUIET_ZONE as f32)) * pixels).round() / pixels, Mesh::default());
        for (index, _) in self.modules.iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark) {
            let place = vec2((index % self.width) as f32, (index / self.width) as f32);
            mesh.add_colored_rect(Rect::from_min_size(corner + place * module, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }
}
