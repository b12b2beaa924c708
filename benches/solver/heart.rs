//! A large drawn shape.

/// Draws a heart as the rows of a layout.
pub fn heart(side: u32) -> Vec<String> {
    let scaled = |at: u32| 1.25 * (f64::from(2 * at + 1) / f64::from(side) - 1.0);
    let mark =
        |x: f64, y: f64| if (x * x + y * y - 1.0).powi(3) < x * x * y.powi(3) { '.' } else { '#' };
    let row = |y| (0..side).map(|x| mark(scaled(x), 0.15 - scaled(y))).collect();
    (0..side).map(row).collect()
}
