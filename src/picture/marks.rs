//! The conditions of a puzzle, and what is wrong with a path. Each has a shape of its own.

use super::scene::{Point, cells, outline};
use super::{CELL, Scene, Theme, digits};
use crate::tour::FaultKind;

/// On a blank puzzle, the given steps in bold. Under a path, a frame round each.
pub fn givens(scene: &Scene, theme: Theme) -> String {
    let (givens, ink) = (scene.givens(), theme.ink());
    let centres = givens.iter().map(|(&step, &square)| (step, scene.centre(square)));
    if givens.is_empty() {
        String::new()
    } else if scene.span.is_some() || !scene.is_numbered() {
        let frames: String = centres
            .map(|(_, Point { x, y })| format!("M{} {}h17v17h-17z", x as f64 - 8.5, y as f64 - 8.5))
            .collect();
        let fill = if theme == Theme::Print { "none" } else { "#ffe9a8" };
        format!(
            r#"<g id="givens" fill="{fill}" stroke="{ink}" stroke-width=".7"><path d="{frames}"/></g>"#
        )
    } else {
        let font = 26.0 / digits(scene.puzzle.length()).max(3) as f64;
        let number = |(step, Point { x, y })| {
            format!(r#"<text x="{x}" y="{:.1}">{step}</text>"#, y as f64 + 0.36 * font)
        };
        format!(
            r#"<g id="givens" fill="{ink}" font-size="{font:.1}" font-weight="600">{}</g>"#,
            String::from_iter(centres.map(number))
        )
    }
}

/// A cross on each open square that the path does not visit.
pub fn missed(scene: &Scene, theme: Theme) -> String {
    let mut is_missed = Vec::from_iter(
        scene.window.squares().map(|square| scene.span.is_some() && scene.puzzle.is_open(square)),
    );
    scene
        .stops
        .iter()
        .filter_map(|&(_, square)| scene.window.index(square))
        .for_each(|index| is_missed[index] = false);
    let centres = scene
        .window
        .squares()
        .zip(is_missed)
        .filter(|&(_, is)| is)
        .map(|(square, _)| scene.centre(square));
    let crosses: String =
        centres.map(|Point { x, y }| format!("M{} {}l8 8m0-8l-8 8", x - 4, y - 4)).collect();
    group("missed", theme.alarm(), r#"stroke-width="1.3""#, &crosses)
}

/// A bar across the move. Between neighbours it lies on their border; else a thin line shows the move.
pub fn walls(scene: &Scene, theme: Theme) -> String {
    let shown = scene
        .puzzle
        .board
        .walls()
        .filter(|wall| wall.iter().any(|&square| scene.window.index(square).is_some()));
    let (mut bars, mut moves) = (String::new(), String::new());
    for [a, b] in shown.flat_map(|wall| scene.lines(wall)) {
        let (dx, dy) = ((b.x - a.x) as f64, (b.y - a.y) as f64);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let half = if length == CELL as f64 { 0.5 } else { 4.0 / length };
        let (x, y) = (a.x as f64 + dx / 2.0 - dy * half, a.y as f64 + dy / 2.0 + dx * half);
        bars += &format!("M{x:.1} {y:.1}l{:.1} {:.1}", 2.0 * dy * half, -2.0 * dx * half);
        moves += &outline((length > CELL as f64).then_some([a, b]).into_iter());
    }
    group("barred", theme.ink(), r#"stroke-width=".3""#, &moves)
        + &group("walls", theme.ink(), r#"stroke-width="2.6""#, &bars)
}

/// A diamond with its place in the order: large on a blank puzzle, and else in the square's corner.
pub fn waypoints(scene: &Scene, theme: Theme) -> String {
    let (ink, givens) = (theme.ink(), scene.givens());
    let shown = (1..)
        .zip(&scene.puzzle.waypoints)
        .filter(|(_, square)| scene.window.index(**square).is_some());
    let diamond = |(number, &square): (u64, _)| {
        let Point { x, y } = scene.centre(square);
        let is_taken = scene.span.is_some() || givens.values().any(|&given| given == square);
        let (shift, scale, font) = (
            if is_taken { 6 } else { 0 },
            if is_taken { 0.5 } else { 1.0 },
            16.0 / (digits(number) + 1) as f64,
        );
        format!(
            r##"<g transform="translate({} {})scale({scale})"><path d="M0-9l9 9-9 9-9-9z" fill="{ink}"/><text y="{:.1}" font-size="{font:.1}" font-weight="600" fill="#fff">{number}</text></g>"##,
            x - shift,
            y - shift,
            0.36 * font
        )
    };
    shown.map(diamond).collect()
}

/// A ring round the square at fault.
pub fn fault(scene: &Scene, theme: Theme, label_font: f64) -> String {
    let fault = scene.fault.as_ref().filter(|fault| fault.kind != FaultKind::Incomplete);
    let Some(square) = fault.and_then(|fault| fault.square) else { return String::new() };
    let (alarm, size, Point { x, y }) = (theme.alarm(), scene.window.size(), scene.centre(square));
    // A square off the board is shown at its edge.
    let is_off = !scene.puzzle.size().contains(square);
    let radius = if is_off { 0.8 * label_font } else { label_font.max(9.0) };
    let (x, y) = (x.clamp(0, size.width * CELL), y.clamp(0, size.height * CELL));
    let is_shown = scene.window.index(square).is_some() || is_off;
    let ring = format!(
        r#"<circle id="fault" cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{alarm}" stroke-width="{:.1}"/>"#,
        radius / 5.0
    );
    if is_shown { ring } else { String::new() }
}

/// Blocked squares are solid, as in a crossword.
pub fn holes(scene: &Scene, theme: Theme) -> String {
    let blocked = scene.window.squares().filter(|&square| !scene.puzzle.is_open(square));
    let fill = if theme == Theme::Print { "#000" } else { "#5b5750" };
    Some(cells(blocked.map(|square| scene.centre(square))))
        .filter(|data| !data.is_empty())
        .map_or(String::new(), |data| format!(r#"<path id="holes" d="{data}" fill="{fill}"/>"#))
}

pub fn group(id: &str, stroke: &str, style: &str, data: &str) -> String {
    let group = format!(
        r#"<g id="{id}" fill="none" stroke="{stroke}" stroke-linecap="round" {style}><path d="{data}"/></g>"#
    );
    if data.is_empty() { String::new() } else { group }
}
