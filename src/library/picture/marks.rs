//! Draws a puzzle's conditions, and the faults of a path. Each kind of mark has a shape of its own.
//!
//! Lengths are in the picture's units, of which a square has 20.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::{Point, Segment, outline};
use super::overlay::Overlay;
use super::{BASELINE, CELL, Scene, Theme, digits};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::tour::{Fault, FaultKind};

/// The side of the frame round a given square.
const FRAME: f64 = CELL as f64 - 3.0;

/// Draws a frame round each square whose step is given, for pictures that do not show givens as bold
/// numbers.
pub fn frames(scene: &Scene, theme: Theme, budget: &Budget) -> Result<Overlay, GaveUp> {
    let ink = theme.ink();
    let fill = if theme == Theme::Print { "none" } else { "#ffe9a8" };
    let opening =
        format!(r#"<g id="givens" fill="{fill}" stroke="{ink}" stroke-width=".7"><path d=""#);
    let frame = |square| {
        let Point { x, y } = scene.centre(square);
        let left = x as f64 - FRAME / 2.0;
        let top = y as f64 - FRAME / 2.0;
        format!("M{left} {top}h{FRAME}v{FRAME}h-{FRAME}z")
    };
    Overlay::of(opening, scene.givens().into_values().map(frame), r#""/></g>"#, budget)
}

/// Draws the step numbers for a picture with no path line: the given ones in bold, and any others plain.
pub fn numbers(scene: &Scene, theme: Theme, budget: &Budget) -> Result<Overlay, GaveUp> {
    let givens = scene.givens();
    let mut steps: BTreeMap<_, _> =
        givens.iter().map(|(&step, &square)| (square, step.to_string())).collect();
    steps.extend(scene.stops.iter().map(|visit| (visit.square, visit.step.to_string())));
    let misnumbered = scene.fault.iter().flat_map(|fault| &fault.numbers);
    let shown = misnumbered.filter(|&&(square, _)| scene.window.contains(square));
    steps.extend(shown.map(|&(square, number)| (square, number.to_string())));
    // The longest number just fits its square, and the font is never larger than for three digits.
    let font = 26.0 / steps.values().map(String::len).max().unwrap_or(0).max(3) as f64;
    let id = if scene.has_path() { "steps" } else { "givens" };
    let opening = format!(r#"<g id="{id}" fill="{}" font-size="{font:.1}">"#, theme.ink());
    let number = |(square, step): (Square, String)| {
        let Point { x, y } = scene.centre(square);
        let weight = if step.parse().is_ok_and(|step| givens.get(&step) == Some(&square)) {
            r#" font-weight="700""#
        } else {
            ""
        };
        format!(r#"<text x="{x}" y="{:.1}"{weight}>{step}</text>"#, y as f64 + BASELINE * font)
    };
    Overlay::of(opening, steps.into_iter().map(number), "</g>", budget)
}

/// Draws a cross on each open square that the path does not visit.
pub fn missed(scene: &Scene, theme: Theme, budget: &Budget) -> Result<Overlay, GaveUp> {
    let mut is_visited = vec![false; scene.window.size().area() as usize];
    for index in scene.stops.iter().filter_map(|visit| scene.window.index(visit.square)) {
        is_visited[index] = true;
    }
    let is_missed = |&(square, is_visited): &(Square, bool)| {
        scene.has_path() && !is_visited && scene.puzzle.is_open(square)
    };
    let crosses = scene.window.squares().zip(is_visited).filter(is_missed).map(|(square, _)| {
        let Point { x, y } = scene.centre(square);
        format!("M{} {}l8 8m0-8l-8 8", x - 4, y - 4)
    });
    Overlay::strokes("missed", theme.alarm(), r#"stroke-width="1.3""#, crosses, budget)
}

/// Draws each wall as a thick bar across the middle of the move that it forbids. For adjacent squares
/// the bar is their border; a longer move is also drawn, thinly. Returns the thin moves, and then the
/// bars.
pub fn walls(scene: &Scene, theme: Theme, budget: &Budget) -> Result<[Overlay; 2], GaveUp> {
    let is_shown = |wall: &[Square; 2]| wall.iter().any(|&end| scene.window.contains(end));
    let lines =
        || scene.puzzle.board.walls().filter(is_shown).flat_map(|wall| scene.segments(wall));
    let length =
        |[a, b]: Segment| (((b.x - a.x).pow(2) + (b.y - a.y).pow(2)) as f64).sqrt().max(1.0);
    let bar = |[a, b]: Segment| {
        let dx = (b.x - a.x) as f64;
        let dy = (b.y - a.y) as f64;
        // Half the bar, as a share of the move.
        let half = if length([a, b]) == CELL as f64 { 0.5 } else { 4.0 / length([a, b]) };
        let x = a.x as f64 + dx / 2.0 - dy * half;
        let y = a.y as f64 + dy / 2.0 + dx * half;
        format!("M{x:.1} {y:.1}l{:.1} {:.1}", 2.0 * dy * half, -2.0 * dx * half)
    };
    let moves = lines().filter(|&line| length(line) > CELL as f64).map(|line| outline([line]));
    Ok([
        Overlay::strokes("barred", theme.ink(), r#"stroke-width=".3""#, moves, budget)?,
        Overlay::strokes("walls", theme.ink(), r#"stroke-width="2.6""#, lines().map(bar), budget)?,
    ])
}

/// Draws each waypoint as a numbered diamond: large in an empty square, and otherwise small in the corner.
pub fn waypoints(scene: &Scene, theme: Theme, budget: &Budget) -> Result<Overlay, GaveUp> {
    let ink = theme.ink();
    let given: BTreeSet<_> = scene.givens().into_values().collect();
    let is_board_filled = scene.shows_path() || (scene.has_path() && scene.is_numbered());
    let shown =
        (1..).zip(&scene.puzzle.waypoints).filter(|(_, square)| scene.window.contains(**square));
    let diamond = |(number, square): (u64, &Square)| {
        let Point { x, y } = scene.centre(*square);
        let is_in_corner = is_board_filled || given.contains(square);
        let shift = if is_in_corner { 6 } else { 0 };
        let scale = if is_in_corner { 0.5 } else { 1.0 };
        let font = 16.0 / (digits(number) + 1) as f64;
        let mut svg = format!(
            r#"<g transform="translate({} {})scale({scale})"><path d="M0-9l9 9-9 9-9-9z" fill="{ink}"/>"#,
            x - shift,
            y - shift,
        );
        if scene.show.is_none_or(|show| show.numbers) {
            let y = BASELINE * font;
            svg += &format!(
                r##"<text y="{y:.1}" font-size="{font:.1}" font-weight="600" fill="#fff">{number}</text>"##
            );
        }
        svg + "</g>"
    };
    Overlay::of(String::new(), shown.map(diamond), "", budget)
}

/// Draws a ring round the square at fault. On a large board the ring grows with `label_font`, to stay
/// visible. A square far off the board is ringed at the board's edge.
pub fn fault(scene: &Scene, theme: Theme, label_font: f64) -> String {
    let square = match &scene.fault {
        // The crosses show what an incomplete path has missed.
        Some(Fault { square: Some(square), kind, .. }) if *kind != FaultKind::Incomplete => *square,
        _ => return String::new(),
    };
    let is_off_board = !scene.puzzle.size().contains(square);
    let is_far_off = is_off_board && scene.landing_off_board().is_none();
    if !is_off_board && !scene.window.contains(square) {
        return String::new();
    }
    let Point { mut x, mut y } = scene.centre(square);
    if is_far_off {
        x = x.clamp(0, scene.window.width * CELL);
        y = y.clamp(0, scene.window.height * CELL);
    }
    let radius = if is_far_off { 0.8 * label_font } else { label_font.max(9.0) };
    format!(
        r#"<circle id="fault" cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{}" stroke-width="{:.1}"/>"#,
        theme.alarm(),
        radius / 5.0
    )
}

/// Draws the blocked squares solid, as in a crossword.
pub fn holes(scene: &Scene, theme: Theme) -> String {
    let mut data = String::new();
    for square in scene.window.squares().filter(|&square| !scene.puzzle.is_open(square)) {
        let Point { x, y } = scene.centre(square);
        data += &format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2, y - CELL / 2);
    }
    if data.is_empty() {
        return data;
    }
    let fill = if theme == Theme::Print { "#000" } else { "#5b5750" };
    format!(r#"<path id="holes" d="{data}" fill="{fill}"/>"#)
}
