//! Draws the path: its moves, shaded from first to last, and its *stops*, the squares that it visits.
//!
//! Lengths are in the picture's units, of which a square has 20.

use super::geometry::{Point, outline};
use super::overlay::{Overlay, strokes};
use super::scene::{Move, PathStop};
use super::{BASELINE, Scene, Theme, digits};
use crate::library::budget::{Budget, GaveUp};

/// The path's gradient in RGB, from dark to light, so that the direction survives printing in grey.
const SHADES: [[f64; 3]; 4] =
    [[24., 42., 112.], [118., 42., 140.], [200., 56., 88.], [226., 118., 12.]];
/// With more moves than this, several share a shade.
const MAX_SHADES: usize = 1024;
const SECONDS_A_STOP: f64 = 0.25;
const MAX_SECONDS: f64 = 30.0;

pub struct Route<'a> {
    scene: &'a Scene<'a>,
    theme: Theme,
    /// The length of the animation in seconds, or `None` for a still picture.
    seconds: Option<f64>,
}

/// The radius of a stop's circle, and the font size of its number.
#[derive(Clone, Copy)]
struct StopSize {
    radius: f64,
    font: f64,
}

impl<'a> Route<'a> {
    pub fn new(scene: &'a Scene, theme: Theme, animate: bool) -> Self {
        let seconds = (SECONDS_A_STOP * scene.stops.len() as f64).min(MAX_SECONDS);
        Self { scene, theme, seconds: animate.then_some(seconds) }
    }

    /// Returns the animation's style sheet, if any. It only hides each part until its turn, so a viewer
    /// without animation still shows the whole picture.
    pub fn style(&self) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let each = seconds * self.moves_a_shade() as f64 / self.scene.stops.len().max(1) as f64;
        format!(
            "<style>@media (prefers-reduced-motion:no-preference){{\
             .move{{stroke-dasharray:1 2;animation:draw {each:.3}s linear backwards}}\
             .stop{{animation:show .2s backwards}}}}\
             @keyframes draw{{from{{stroke-dashoffset:1;visibility:hidden}}}}\
             @keyframes show{{from{{opacity:0}}}}</style>"
        )
    }

    /// Draws every move but the one at fault, each in the shade of the stop that it leaves.
    pub fn moves(&self, budget: &Budget) -> Result<Overlay, GaveUp> {
        let scene = self.scene;
        let path = |moves: &[Move]| {
            let stop = scene.stops.partition_point(|stop| stop.step < moves[0].step);
            let data = self.data(moves.iter().filter(|shown| !scene.is_bad(shown)));
            let shade = self.shade(stop);
            let timing = self.timing("move", stop);
            format!("<path d=\"{data}\" stroke=\"{shade}\" pathLength=\"1\"{timing}/>\n")
        };
        let opening = format!(
            r#"<g fill="none" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round">"#,
            self.line_width()
        );
        Overlay::of(opening, scene.moves.chunks(self.moves_a_shade()).map(path), "</g>", budget)
    }

    /// Draws the move from the end of a closed tour to its start, dotted.
    pub fn closing_move(&self) -> String {
        let Some(path) = self.scene.path.filter(|path| path.is_closed) else {
            return String::new();
        };
        let timing = self.timing("stop", self.scene.stops.len());
        let style =
            format!(r#"stroke-width="{}" stroke-dasharray=".1 2.2"{timing}"#, self.line_width());
        let data = outline(self.scene.segments([path.end, path.start]));
        strokes("closing", self.theme.ink(), &style, &data)
    }

    /// Draws the move at fault, thick and dashed.
    pub fn bad_move(&self) -> String {
        let style = format!(r#"stroke-width="{}" stroke-dasharray="3 4""#, self.line_width() + 1.5);
        let data = self.data(self.scene.moves.iter().filter(|shown| self.scene.is_bad(shown)));
        strokes("bad-move", self.theme.alarm(), &style, &data)
    }

    /// Draws the start as a filled circle, the end as a filled square, and in a numbered picture every
    /// other stop.
    pub fn stops(&self, label_font: f64, budget: &Budget) -> Result<Overlay, GaveUp> {
        let size = self.stop_size(label_font);
        let stops = self.scene.stops.iter().enumerate();
        let shown = stops.filter(|(_, visit)| self.scene.is_numbered() || self.is_end(visit));
        let opening = format!(
            r#"<g font-size="{}" font-weight="600" stroke-width="{:.1}">"#,
            size.font,
            size.radius / 8.0
        );
        Overlay::of(
            opening,
            shown.map(|(stop, visit)| self.stop(stop, visit, size)),
            "</g>",
            budget,
        )
    }

    fn stop_size(&self, label_font: f64) -> StopSize {
        if !self.scene.is_numbered() {
            return StopSize { radius: (label_font / 2.0).max(6.0), font: 0.0 };
        }
        match self.scene.stops.last().map(|last| digits(last.step)) {
            Some(1 | 2) => StopSize { radius: 5.5, font: 6.0 },
            Some(3) => StopSize { radius: 6.0, font: 5.6 },
            Some(4) | None => StopSize { radius: 7.0, font: 5.2 },
            Some(digits) => StopSize { radius: 7.0, font: (210 / digits) as f64 / 10.0 },
        }
    }

    /// Draws one stop: a rounded square for the path's last, and a circle for any other.
    fn stop(&self, stop: usize, visit: &PathStop, size: StopSize) -> String {
        let is_end = self.is_end(visit);
        let shade = self.shade(stop);
        let fill = if is_end { &shade } else { "#fff" };
        let stroke = if is_end { "#fff" } else { &shade };
        let radius = if is_end { size.radius + 1.0 } else { size.radius };
        let corners = if is_end && visit.step > 1 { radius / 4.0 } else { radius };
        let side = 2.0 * radius;
        let Point { x, y } = self.scene.centre(visit.square);
        let timing = self.timing("stop", stop);
        let mut svg = format!(
            r#"<g transform="translate({x} {y})"{timing}><rect x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="{corners}" fill="{fill}" stroke="{stroke}"/>"#
        );
        if self.scene.is_numbered() {
            let ink = if is_end { "#fff" } else { self.theme.ink() };
            let y = BASELINE * size.font;
            svg += &format!(r#"<text y="{y:.1}" fill="{ink}">{}</text>"#, visit.step);
        }
        svg + "</g>\n"
    }

    /// Whether the stop is the path's first or last.
    fn is_end(&self, visit: &PathStop) -> bool {
        visit.step == 1 || self.scene.path.is_some_and(|path| visit.step == path.length)
    }

    fn data<'m>(&self, moves: impl Iterator<Item = &'m Move>) -> String {
        outline(moves.flat_map(|shown| self.scene.segments(shown.ends)))
    }

    fn line_width(&self) -> f64 {
        match self.theme {
            _ if !self.scene.is_numbered() => 2.4,
            Theme::Print => 0.7,
            Theme::Screen => 1.2,
        }
    }

    fn moves_a_shade(&self) -> usize {
        self.scene.moves.len().div_ceil(MAX_SHADES).max(1)
    }

    /// Returns the colour for `stop`, an index into the scene's stops.
    fn shade(&self, stop: usize) -> String {
        if self.theme == Theme::Print {
            return self.theme.ink().into();
        }
        let along = (SHADES.len() - 1) as f64 * stop as f64 / (self.scene.stops.len() + 1) as f64;
        let from = SHADES[along as usize];
        let to = SHADES[along as usize + 1];
        let blend =
            |channel: usize| (from[channel] + (to[channel] - from[channel]) * along.fract()) as u8;
        format!("#{:02x}{:02x}{:02x}", blend(0), blend(1), blend(2))
    }

    /// Returns the attributes that make an element appear when the animation reaches `stop`.
    fn timing(&self, class: &str, stop: usize) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let delay = seconds * stop as f64 / self.scene.stops.len().max(1) as f64;
        format!(r#" class="{class}" style="animation-delay:{delay:.3}s""#)
    }
}
