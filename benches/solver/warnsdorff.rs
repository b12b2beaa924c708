//! Warnsdorff's rule, optimised, as a baseline for the solver. It can fail, and proves nothing.

/// Walks from a corner, always to the square with the fewest onward moves, breaking ties by the
/// greatest distance from the centre. Returns the indices of the squares visited.
pub fn warnsdorff(side: i32) -> Vec<u32> {
    const MOVES: [(i32, i32); 8] =
        [(2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1)];
    /// The degree of a visited or border square. It stays above every real degree, however often it is
    /// decremented.
    const CLOSED: u8 = 100;

    // A border two squares wide saves checking for the edge.
    let stride = side + 4;
    let offsets = MOVES.map(|(dx, dy)| dy * stride + dx);
    let fitting = |at: i32, by: i32| u8::from((0..side).contains(&(at + by)));
    let mut degrees = vec![CLOSED; (stride * stride) as usize];
    for (y, row) in (0..side).zip(degrees.chunks_mut(stride as usize).skip(2)) {
        for (x, degree) in (0..side).zip(&mut row[2..]) {
            *degree = MOVES.iter().map(|&(dx, dy)| fitting(x, dx) & fitting(y, dy)).sum();
        }
    }

    let mut tour = Vec::with_capacity((side * side) as usize);
    let (mut x, mut y) = (0, 0);
    loop {
        let at = (y + 2) * stride + x + 2;
        degrees[at as usize] = CLOSED;
        tour.push((y * side + x) as u32);
        let mut best = u64::MAX;
        for (i, (dx, dy)) in MOVES.into_iter().enumerate() {
            let degree = &mut degrees[(at + offsets[i]) as usize];
            *degree -= 1;
            let (u, v) = (2 * (x + dx) + 1 - side, 2 * (y + dy) + 1 - side);
            best = best
                .min(u64::from(*degree) << 40 | u64::from(!(u * u + v * v) as u32) << 8 | i as u64);
        }
        if best >> 40 > 8 {
            return tour;
        }
        let (dx, dy) = MOVES[best as usize & 7];
        (x, y) = (x + dx, y + dy);
    }
}
