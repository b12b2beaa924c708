//! A large board with holes.

use std::collections::BTreeSet;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Picks a random 5% of the squares of a board with an even `side`, equally many of each colour. None
/// is within three squares of an edge, so that the corners keep their few moves.
pub fn holes(side: i64) -> BTreeSet<[i64; 2]> {
    let (mut random, mut holes) = (Pcg64Mcg::seed_from_u64(1), BTreeSet::new());
    while (holes.len() as i64) < side * side / 40 * 2 {
        let [x, y] = [(); 2].map(|()| 3 + i64::from(random.next_u32()) % (side - 6));
        holes.extend(((x + y) % 2 == holes.len() as i64 % 2).then_some([x, y]));
    }
    holes
}
