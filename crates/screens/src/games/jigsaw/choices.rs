//! What is chosen for a new jigsaw.

use egui::{Color32, Painter, Shape, Ui};
use piecewise_core::GameId;
use piecewise_core::jigsaw::{Curve, MIN_PIECES, Params, Piece, Side};
use piecewise_cutter::{FrameShape, Order, ReadyCut, Recipe, Style};
use piecewise_jobs::Drawing;
use piecewise_play::units::{table_box, table_point};
use piecewise_play::{View, Viewport, jigsaw};
use piecewise_store::Settings;
use piecewise_store::text::whole_number;
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::units::in_points;
use piecewise_ui::{Icon, Words, controls, text};

use super::cut_choices;
use crate::choices::{Choices, ChosenPicture, Stage};
use crate::frame::Frame;
use crate::view::Scene;

const PRESETS: [u32; 10] = [12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000];
/// A piece is worked on at about 110 pixels across. With fewer of the picture's than these, it looks soft, or blurred.
const SHARP_PIECE: u64 = 60;
const SOFT_PIECE: u64 = 40;

/// If a picture of this size has too few pixels for this count: whether it will be plainly blurred, and what to say.
pub(crate) fn softness_warning([width, height]: [u32; 2], count: u32, words: Words) -> Option<(bool, String)> {
    let (pixels, count) = (u64::from(width) * u64::from(height), u64::from(count));
    let (most, is_blurred) = (pixels / SHARP_PIECE.pow(2), count > pixels / SOFT_PIECE.pow(2));
    let rounding = 10_u64.pow(most.max(1).ilog10().saturating_sub(1));
    let rounded = words.number((most / rounding * rounding) as usize);
    let warning = match is_blurred {
        _ if count <= most => return None,
        _ if most < u64::from(MIN_PIECES) => t!(words, "too-small", width = width, height = height),
        true => t!(words, "soft-pieces", most = rounded),
        false => t!(words, "softish-pieces", most = rounded),
    };
    Some((is_blurred, warning))
}

pub struct JigsawChoices {
    count: String,
    /// All other choices. The count in its recipe is not read.
    order: Order,
    is_mystery: bool,
    shows_more: bool,
}

impl JigsawChoices {
    pub(crate) fn new(order: Order, settings: &Settings) -> Self {
        Self { count: settings.pieces.to_string(), shows_more: cut_choices::has_more(&order), order, is_mystery: false }
    }

    pub(crate) fn ready_cut(&self) -> Option<ReadyCut> {
        self.order.ready.clone()
    }

    pub(crate) fn add(&mut self, drawing: Drawing) {
        match drawing {
            Drawing::Cut(cut) => self.order.ready = Some(cut),
            Drawing::Frame(shape) => self.order.recipe.frame = FrameShape::Own(shape),
            Drawing::Figure(shape) => self.order.recipe.own_figures.push(shape),
        }
    }

    /// Takes up an earlier [order](Choices::order) again, or else the classic cut.
    pub(crate) fn go_back_to(&mut self, order: Option<Order>) {
        if let Some(order) = &order {
            self.count = order.piece_count().to_string();
        }
        self.order = Order { rotates: self.order.rotates, ..order.unwrap_or_default() };
    }

    fn wanted_count(&self) -> Option<u32> {
        whole_number(&self.count).filter(|count| (MIN_PIECES..=self.highest_count()).contains(count))
    }

    fn highest_count(&self) -> u32 {
        self.order.recipe.most_pieces().min(piecewise_jobs::most_pieces())
    }

    fn most_pieces(&self, words: Words) -> String {
        words.number(self.highest_count() as usize)
    }

    /// The jigsaw as it is chosen. Unless it is dealt from a seed, that is known only once the preview shows it.
    fn params(&self, ChosenPicture { source, framing, preview }: ChosenPicture) -> Option<Params> {
        let order = self.order()?;
        let params = match order.is_seeded() {
            true => order.params(source, framing)?.ok()?,
            false => {
                let preview =
                    preview.filter(|own| own.subject.framing == framing && own.subject.order == Some(order))?;
                preview.jigsaw.as_ref()?.params().clone()
            }
        };
        Some(params.with_rotation(self.order.rotates))
    }

    fn show_count(&mut self, ui: &mut Ui, words: Words) {
        text::show(ui, t!(words, "piece-count"), Type::Strong);
        let presets = PRESETS.map(|count| (Some(count), words.number(count as usize)));
        if let Some(Some(count)) = controls::choices(ui, self.wanted_count(), 5, &presets) {
            self.count = count.to_string();
        }
        ui.horizontal(|ui| {
            controls::number_field(ui, &mut self.count, &t!(words, "any-count"));
            text::quiet(ui, t!(words, "any-count-note", most = self.most_pieces(words)), Type::Caption);
        });
    }

    /// Says what is wrong with the count, or that it is too high for the picture.
    fn show_warning(&self, ui: &mut Ui, picture: ChosenPicture, words: Words) {
        let Some(count) = self.order().map(|order| order.piece_count()) else {
            let range = t!(words, "count-range", least = MIN_PIECES, most = self.most_pieces(words));
            return text::note(ui, Icon::TriangleAlert, range, Colours::of(ui).warning);
        };
        // A shaped frame plays only a part of what was chosen.
        let (framing, count) =
            self.params(picture).map_or((picture.framing, count), |params| (params.framing(), params.piece_count()));
        match softness_warning(picture.source.played_size(framing, count), count, words) {
            None => {}
            Some((false, warning)) => text::note(ui, Icon::Info, warning, Colours::of(ui).quiet),
            Some((true, warning)) => text::note(ui, Icon::Info, warning, Colours::of(ui).accent),
        }
    }
}

impl<'a> Stage<'a> {
    /// The solved jigsaw of the preview, once there is one, and its picture.
    pub fn jigsaw(self) -> Option<(jigsaw::Scene<'a>, &'a piecewise_picture::Pyramid)> {
        let preview = self.picture?.preview?;
        let game = preview.jigsaw.as_deref()?;
        let view = View::fitting(table_box(game.cut().frame()), self.area, self.window);
        Some((jigsaw::Scene { material: self.material, ..jigsaw::Scene::still(game, view) }, &preview.picture))
    }
}

impl Choices for JigsawChoices {
    fn show(&mut self, ui: &mut Ui, picture: Option<ChosenPicture>, frame: &mut Frame) {
        let words = frame.words;
        let Some(picture) = picture else { return };
        let is_ready = self.order.ready.is_some();
        match is_ready {
            true => cut_choices::show_ready(ui, &mut self.order, words),
            false => self.show_count(ui, words),
        }
        self.show_warning(ui, picture, words);
        ui.add_space(space::S);
        if !is_ready {
            cut_choices::show_styles(ui, &mut self.order, frame);
        }
        controls::switch(ui, &mut self.order.rotates, t!(words, "rotation"));
        controls::switch(ui, &mut self.is_mystery, t!(words, "mystery"));
        if !is_ready {
            let has_outline = picture.source.opacity.is_some();
            cut_choices::show_more(ui, &mut self.shows_more, &mut self.order.recipe, has_outline, frame);
        }
    }

    fn id(&self, picture: Option<ChosenPicture>, _: &Frame) -> Option<GameId> {
        self.params(picture?).map(GameId::from)
    }

    fn order(&self) -> Option<Order> {
        let pieces = if self.order.ready.is_some() { 0 } else { self.wanted_count()? };
        let mut order = self.order.clone();
        // Neither of these changes a cut, so they must not have it made again.
        (order.rotates, order.recipe.word) = (false, order.recipe.word.trim().to_owned());
        order.recipe.pieces = pieces;
        Some(order)
    }

    fn scene<'a>(&'a self, stage: Stage<'a>) -> Option<Scene<'a>> {
        Some(Box::new(stage.jigsaw()?))
    }

    /// Outlines the figures, which their seams alone would not show on a busy picture.
    fn paint_over(&self, painter: &Painter, stage: Stage) {
        let Some((scene, _)) = stage.jigsaw().filter(|(scene, _)| scene.game.params().given_cut().is_some()) else {
            return;
        };
        let window = Viewport { size: stage.window, top: 0.0, bottom: 0.0, right: 0.0 };
        let on_screen = |point| in_points(painter.ctx(), scene.view.to_window(table_point(point), window));
        for sides in scene.game.cut().pieces().filter(|piece| piece.is_figure()).flat_map(Piece::loops) {
            let mut line = Vec::from_iter(sides.flat_map(Side::curves).flat_map(Curve::polyline).map(on_screen));
            // egui joins very short segments with spikes.
            line.dedup_by(|next, last| next.distance(*last) < 1.5);
            painter.add(Shape::closed_line(line.clone(), (3.0, Color32::from_black_alpha(90))));
            painter.add(Shape::closed_line(line, (1.3, Color32::from_white_alpha(230))));
        }
    }

    fn start_from(&mut self, id: &GameId, is_mystery: bool) {
        if let Some(params) = id.params::<Params>() {
            let (count, order) = (params.piece_count().to_string(), Order::like(params));
            *self = Self { count, shows_more: cut_choices::has_more(&order), order, is_mystery };
        }
    }

    fn to_text(&self) -> String {
        let Order { recipe: Recipe { style, tricks, frame, figures, word, .. }, seed, rotates, .. } = &self.order;
        let letters = word.chars().map(|letter| Some(format!("u{}", u32::from(letter))));
        let values = [
            self.wanted_count().map(|count| count.to_string()),
            Some(style.name().into()),
            seed.map(|seed| format!("s{seed}")),
            (*figures > 0).then(|| format!("f{figures}")),
        ];
        let switches = [
            ("turned", *rotates),
            ("mystery", self.is_mystery),
            ("tricks", *tricks),
            (frame.name(), *frame != FrameShape::Rectangle),
        ];
        let switches = switches.map(|(name, is_on)| is_on.then(|| name.into()));
        Vec::from_iter(values.into_iter().chain(switches).chain(letters).flatten()).join(".")
    }

    fn read_text(&mut self, text: &str) {
        let Order { recipe, seed, rotates, .. } = &mut self.order;
        for word in text.split('.') {
            let number_after = |prefix: char| word.strip_prefix(prefix)?.parse::<u32>().ok();
            match word {
                "turned" => *rotates = true,
                "mystery" => self.is_mystery = true,
                "tricks" => recipe.tricks = true,
                _ if let Some(style) = Style::from_name(word) => recipe.style = style,
                _ if let Some(shape) = FrameShape::from_name(word) => recipe.frame = shape,
                _ if let Some(figures) = number_after('f') => recipe.figures = figures,
                _ if let Some(letter) = number_after('u') => recipe.word.extend(char::from_u32(letter)),
                _ if let Some(number) = word.strip_prefix('s') => *seed = number.parse().ok(),
                _ if let Ok(count) = word.parse::<u32>() => self.count = count.to_string(),
                _ => {}
            }
        }
        self.shows_more = cut_choices::has_more(&self.order);
    }

    fn remember(&self, settings: &mut Settings, _: bool) {
        settings.pieces = self.wanted_count().unwrap_or(settings.pieces);
    }

    fn start_label(&self, id: &GameId, words: Words) -> Option<String> {
        id.params().map(|params: &Params| words.counted("start-with", params.piece_count() as usize))
    }

    fn is_mystery(&self) -> bool {
        self.is_mystery
    }
}
