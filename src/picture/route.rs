//! The tour on the board: its moves, shaded from first to last, and the squares where it stops.

use super::layer::{Layer, strokes};
use super::scene::{Point, outline};
use super::{Scene, Theme, digits};
use crate::budget::{Budget, GaveUp};

/// From dark to light, so that the direction survives printing in grey.
const SHADES: [[f64; 3]; 4] =
    [[24., 42., 112.], [118., 42., 140.], [200., 56., 88.], [226., 118., 12.]];
/// With more moves than this, several share a shade.
const MAX_SHADES: usize = 1024;

pub struct Route<'a> {
    scene: &'a Scene<'a>,
    theme: Theme,
    /// The seconds that drawing it all takes, if it is animated.
    seconds: Option<f64>,
}

impl<'a> Route<'a> {
    pub fn new(scene: &'a Scene, theme: Theme, animate: bool) -> Self {
        Self { scene, theme, seconds: animate.then(|| (0.25 * scene.stops.len() as f64).min(30.0)) }
    }

    /// The picture is whole without its animation, which only hides each part until its time.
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

    /// The moves. The closing one is dotted, and a bad one thick and dashed.
    pub fn lines(&self, budget: &Budget) -> Result<[Layer; 3], GaveUp> {
        let (scene, together) = (self.scene, self.moves_a_shade());
        let width = if !scene.is_numbered() {
            2.4
        } else if self.theme == Theme::Print {
            0.7
        } else {
            1.2
        };
        let data = move |moves: &[(u64, _)], bad| {
            let chosen = moves.iter().filter(|(step, _)| (Some(*step) == scene.bad_move()) == bad);
            outline(chosen.flat_map(|&(_, ends)| scene.lines(ends)))
        };
        let paths = scene.moves.chunks(together).map(|moves| {
            let stop = scene.stops.partition_point(|stop| stop.0 < moves[0].0);
            let data = data(moves, false);
            format!(
                "<path d=\"{data}\" stroke=\"{}\" pathLength=\"1\"{}/>\n",
                self.shade(stop),
                self.timing("move", stop)
            )
        });
        let opening = format!(
            r#"<g fill="none" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round">"#
        );
        let closing = scene
            .span
            .filter(|_| scene.is_closed)
            .into_iter()
            .flat_map(|([start, end], _)| scene.lines([end, start]));
        let dotted = format!(
            r#"stroke-width="{width}" stroke-dasharray=".1 2.2"{}"#,
            self.timing("stop", scene.stops.len())
        );
        let dashed = format!(r#"stroke-width="{}" stroke-dasharray="3 4""#, width + 1.5);
        let closing = strokes("closing", self.theme.ink(), &dotted, &outline(closing));
        Ok([
            Layer::of(opening, paths, "</g>", budget)?,
            Layer::whole(closing),
            Layer::whole(strokes(
                "bad-move",
                self.theme.alarm(),
                &dashed,
                &data(&scene.moves, true),
            )),
        ])
    }

    /// The start as a filled circle, the end as a filled square, and the numbers while they fit.
    pub fn stops(&self, label_font: f64, budget: &Budget) -> Result<Layer, GaveUp> {
        let numbered = self.scene.is_numbered();
        let (radius, font) = match self.scene.stops.last().map(|&(step, _)| digits(step)) {
            _ if !numbered => ((label_font / 2.0).max(6.0), 0.0),
            Some(..=2) => (5.5, 6.0),
            Some(3) => (6.0, 5.6),
            _ => (7.0, 5.2),
        };
        let marks = self.scene.stops.iter().enumerate().filter_map(|(i, &(step, square))| {
            let is_end = step == 1 || self.scene.span.is_some_and(|(_, length)| step == length);
            if !(is_end || numbered) {
                return None;
            }
            let (Point { x, y }, shade) = (self.scene.centre(square), self.shade(i));
            let (fill, stroke, ink) = if is_end {
                (&*shade, "#fff", "#fff")
            } else {
                ("#fff", &*shade, self.theme.ink())
            };
            let radius = radius + f64::from(is_end);
            let corners = if is_end && step > 1 { radius / 4.0 } else { radius };
            let (side, timing) = (2.0 * radius, self.timing("stop", i));
            let mut mark = format!(
                r#"<g transform="translate({x} {y})"{timing}><rect x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="{corners}" fill="{fill}" stroke="{stroke}"/>"#
            );
            if numbered {
                mark += &format!(r#"<text y="{:.1}" fill="{ink}">{step}</text>"#, 0.36 * font);
            }
            Some(mark + "</g>\n")
        });
        let opening = format!(
            r#"<g font-size="{font}" font-weight="600" stroke-width="{:.1}">"#,
            radius / 8.0
        );
        Layer::of(opening, marks, "</g>", budget)
    }

    fn moves_a_shade(&self) -> usize {
        self.scene.moves.len().div_ceil(MAX_SHADES).max(1)
    }

    fn shade(&self, stop: usize) -> String {
        if self.theme == Theme::Print {
            return self.theme.ink().into();
        }
        let along = 3.0 * stop as f64 / (self.scene.stops.len() + 1) as f64;
        let (from, to) = (SHADES[along as usize], SHADES[along as usize + 1]);
        let [r, g, b] = [0, 1, 2].map(|c| (from[c] + (to[c] - from[c]) * along.fract()) as u8);
        format!("#{r:02x}{g:02x}{b:02x}")
    }

    /// The attributes that make a part appear when the animation reaches this stop.
    fn timing(&self, class: &str, stop: usize) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let delay = seconds * stop as f64 / self.scene.stops.len().max(1) as f64;
        format!(r#" class="{class}" style="animation-delay:{delay:.3}s""#)
    }
}
