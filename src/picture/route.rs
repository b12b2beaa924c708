//! The tour on the board: its moves, shaded from first to last, and the squares where it stops.

use super::board::CELL;
use super::digits;
use crate::board::{Square, Window};
use crate::tour::Tour;

/// From dark to light, so that the direction survives printing in grey.
const SHADES: [[f64; 3]; 4] =
    [[24., 42., 112.], [118., 42., 140.], [200., 56., 88.], [226., 118., 12.]];
/// Past this many squares, numbers would hide the path, and several moves share a shade.
const MAX_NUMBERED: usize = 1024;

pub struct Route<'a> {
    tour: &'a Tour,
    window: Window,
    /// The window's open squares with their steps, in order.
    stops: Vec<(u64, Square)>,
    /// The seconds that drawing it all takes, if it is animated.
    seconds: Option<f64>,
}

impl<'a> Route<'a> {
    pub fn new(tour: &'a Tour, window: Window, steps: &[u64], animate: bool) -> Self {
        let mut stops: Vec<_> =
            steps.iter().copied().zip(window.squares()).filter(|stop| stop.0 > 0).collect();
        stops.sort_unstable_by_key(|&(step, _)| step);
        let seconds = animate.then(|| (0.25 * stops.len() as f64).min(30.0));
        Self { tour, window, stops, seconds }
    }

    pub fn is_numbered(&self) -> bool {
        self.stops.len() <= MAX_NUMBERED
            && self.stops.last().is_some_and(|&(step, _)| step < 10_000)
    }

    /// The picture is whole without its animation, which only hides each part until its time.
    pub fn style(&self) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let each = seconds * self.stops_a_shade() as f64 / self.stops.len().max(1) as f64;
        format!(
            "<style>@media (prefers-reduced-motion:no-preference){{\
             .move{{stroke-dasharray:1 2;animation:draw {each:.3}s linear backwards}}\
             .stop{{animation:show .2s backwards}}}}\
             @keyframes draw{{from{{stroke-dashoffset:1;visibility:hidden}}}}\
             @keyframes show{{from{{opacity:0}}}}</style>"
        )
    }

    /// Every move that begins or ends in the window.
    pub fn lines(&self) -> String {
        let (count, together) = (self.stops.len(), self.stops_a_shade());
        let mut paths = String::new();
        for first in (0..count).step_by(together) {
            let mut outline = Outline::default();
            for i in first..count.min(first + together) {
                let (step, square) = self.stops[i];
                let shown = |i: usize, step| {
                    self.stops.get(i).filter(|stop| stop.0 == step).map(|stop| stop.1)
                };
                if shown(i.wrapping_sub(1), step - 1).is_none()
                    && let Some(outside) = self.tour.square_at(step - 1)
                {
                    outline.line(self.centre(outside), self.centre(square));
                }
                if let Some(next) = shown(i + 1, step + 1).or_else(|| self.tour.square_at(step + 1))
                {
                    outline.line(self.centre(square), self.centre(next));
                }
            }
            let (shade, timing) = (self.shade(first), self.timing("move", first));
            paths += &format!(
                "<path d=\"{}\" stroke=\"{shade}\" pathLength=\"1\"{timing}/>\n",
                outline.data
            );
        }
        if self.tour.is_closed() {
            let mut outline = Outline::default();
            outline.line(self.centre(self.tour.end()), self.centre(self.tour.start()));
            let (data, timing) = (outline.data, self.timing("stop", count));
            paths +=
                &format!(r##"<path d="{data}" stroke="#333" stroke-dasharray=".1 2.2"{timing}/>"##);
        }
        let width = if self.is_numbered() { 1.2 } else { 2.4 };
        format!(
            r#"<g fill="none" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round">{paths}</g>"#
        )
    }

    /// The start as a filled circle, the end as a filled square, and the numbers while they fit.
    pub fn stops(&self, label_font: f64) -> String {
        let numbered = self.is_numbered();
        let (radius, font) = match self.stops.last().map(|&(step, _)| digits(step)) {
            _ if !numbered => ((label_font / 2.0).max(6.0), 0.0),
            Some(..=2) => (5.5, 6.0),
            Some(3) => (6.0, 5.6),
            _ => (7.0, 5.2),
        };
        let mut marks = String::new();
        for (i, &(step, square)) in self.stops.iter().enumerate() {
            let is_end = step == 1 || step == self.tour.length();
            if !(is_end || numbered) {
                continue;
            }
            let (Square { x, y }, shade) = (self.centre(square), self.shade(i));
            let (fill, stroke, ink) =
                if is_end { (&*shade, "#fff", "#fff") } else { ("#fff", &*shade, "#222") };
            let radius = radius + f64::from(is_end);
            let corners = if is_end && step > 1 { radius / 4.0 } else { radius };
            let (side, timing) = (2.0 * radius, self.timing("stop", i));
            marks += &format!(
                r#"<g transform="translate({x} {y})"{timing}><rect x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="{corners}" fill="{fill}" stroke="{stroke}"/>"#
            );
            if numbered {
                marks += &format!(r#"<text y="{:.1}" fill="{ink}">{step}</text>"#, 0.36 * font);
            }
            marks += "</g>\n";
        }
        format!(
            r#"<g font-size="{font}" font-weight="600" stroke-width="{:.1}">{marks}</g>"#,
            radius / 8.0
        )
    }

    fn stops_a_shade(&self) -> usize {
        self.stops.len().div_ceil(MAX_NUMBERED).max(1)
    }

    fn centre(&self, Square { x, y }: Square) -> Square {
        Square::new((x - self.window.x) * CELL + CELL / 2, (y - self.window.y) * CELL + CELL / 2)
    }

    fn shade(&self, stop: usize) -> String {
        let along = 3.0 * stop as f64 / self.stops.len() as f64;
        let (from, to) = (SHADES[along as usize], SHADES[along as usize + 1]);
        let [r, g, b] = [0, 1, 2].map(|c| (from[c] + (to[c] - from[c]) * along.fract()) as u8);
        format!("#{r:02x}{g:02x}{b:02x}")
    }

    /// The attributes that make a part appear when the animation reaches this stop.
    fn timing(&self, class: &str, stop: usize) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let delay = seconds * stop as f64 / self.stops.len().max(1) as f64;
        format!(r#" class="{class}" style="animation-delay:{delay:.3}s""#)
    }
}

/// A path's data, which lifts the pen only where it must.
#[derive(Default)]
struct Outline {
    data: String,
    at: Option<Square>,
}

impl Outline {
    fn line(&mut self, from: Square, to: Square) {
        if self.at.replace(to) != Some(from) {
            self.data += &format!("M{} {}", from.x, from.y);
        }
        self.data += &format!("l{} {}", to.x - from.x, to.y - from.y);
    }
}
