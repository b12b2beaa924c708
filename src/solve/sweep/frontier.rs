//! How the paths behind a sweep pair up the nodes that it has touched but not passed.

/// A node's place in a frontier.
pub type Slot = u8;

pub const SLOTS: usize = 25;
const BITS: u8 = 5;

/// The frontier in which no node has an edge.
const UNTOUCHED: u128 = {
    let (mut all, mut slot) = (0, 0);
    while slot < SLOTS {
        all |= (slot as u128 + 1) << (BITS as usize * slot);
        slot += 1;
    }
    all
};
/// Each value in each slot. To look it up is quicker than to shift 128 bits.
static ENTRIES: [[u128; 32]; 32] = {
    let (mut table, mut i) = ([[0; 32]; 32], 0);
    while i < 32 * SLOTS {
        table[i / 32][i % 32] = (i as u128 % 32) << (BITS as usize * (i / 32));
        i += 1;
    }
    table
};
/// The lowest bit of every slot.
const LOWEST: u128 = ((1 << (BITS as usize * SLOTS)) - 1) / 31;

/// Five bits a slot: 0 if its node needs no more edges, or else one more than the slot of its
/// *mate*, the other end of its path. A node without edges is its own mate.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Frontier(pub u128);

/// A set of slots, as the lowest bit of each.
#[derive(Clone, Copy)]
pub struct Slots(u128);

impl Slots {
    pub const NONE: Self = Self(0);

    pub fn others(self) -> Self {
        Self(LOWEST & !self.0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many slots are in both sets, up to 2.
    #[inline]
    pub fn shared(self, other: Self) -> u8 {
        let both = self.0 & other.0;
        u8::from(both != 0) + u8::from(both & both.wrapping_sub(1) != 0)
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | 1 << (BITS * slot)))
    }
}

impl Frontier {
    /// The slots that have room for an edge, and those that have room for two.
    #[inline]
    pub fn open(self) -> [Slots; 2] {
        [Slots(nonzero(self.0)), Slots(!nonzero(self.0 ^ UNTOUCHED))]
    }

    /// What the nodes in these slots need, as a number.
    #[inline]
    pub fn needs(self, slots: Slots) -> u128 {
        let [once, twice] = self.open();
        (once.0 & slots.0) + (twice.0 & slots.0)
    }

    /// How many nodes have one edge, and need another.
    pub fn loose_ends(self) -> u32 {
        (nonzero(self.0) & nonzero(self.0 ^ UNTOUCHED)).count_ones()
    }

    /// Adds nodes in slots that were unused.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    fn mate(self, slot: Slot) -> Option<Slot> {
        ((self.0 >> (BITS * slot)) as u8 & 31).checked_sub(1)
    }

    #[inline]
    fn without(self, slot: Slot) -> Self {
        Self(self.0 & !ENTRIES[usize::from(slot) % 32][31])
    }

    #[inline]
    pub fn mated(self, a: Slot, b: Slot) -> Self {
        let entry = |slot: Slot, mate: Slot| {
            Self(ENTRIES[usize::from(slot) % 32][usize::from(mate + 1) % 32])
        };
        self.without(a).without(b).with(entry(a, b)).with(entry(b, a))
    }

    /// How many more edges a slot's node must take.
    #[inline]
    pub fn need(self, slot: Slot) -> u8 {
        self.mate(slot).map_or(0, |mate| 1 + u8::from(mate == slot))
    }

    /// Takes an edge, if both nodes have room. It may close a cycle only if that finishes them all.
    #[inline]
    pub fn join(self, a: Slot, b: Slot, may_close: bool) -> Option<Self> {
        let (far_a, far_b) = (self.mate(a)?, self.mate(b)?);
        let rest = self.without(a).without(b);
        if far_a == b {
            (may_close && rest.0 == 0).then_some(rest)
        } else {
            Some(rest.mated(far_a, far_b))
        }
    }
}

/// Sets the lowest bit of each slot that has any bit set.
#[inline]
fn nonzero(bits: u128) -> u128 {
    // Four low bits that are not all 0 carry into the fifth.
    (((bits & (15 * LOWEST)) + 15 * LOWEST) | bits) >> (BITS - 1) & LOWEST
}
