//! How the paths behind a sweep pair up the nodes that it has touched but not passed.

/// A node's place in a frontier.
pub type Slot = u8;

pub const SLOTS: usize = 25;
const BITS: u8 = 5;

/// Five bits a slot: 0 if its node needs no more edges, or else one more than the slot of its
/// *mate*, the other end of its path. A node without edges is its own mate.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Frontier(pub u128);

/// A set of slots, as the lowest bit of each.
#[derive(Clone, Copy)]
pub struct Slots(u128);

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | 1 << (BITS * slot)))
    }
}

impl Frontier {
    /// How many of these slots have room for an edge, up to 2.
    #[inline]
    pub fn open_among(self, slots: Slots) -> u8 {
        let open = nonzero(self.0) & slots.0;
        u8::from(open != 0) + u8::from(open & open.wrapping_sub(1) != 0)
    }

    /// How many nodes have one edge, and need another.
    pub fn loose_ends(self) -> u32 {
        const UNTOUCHED: u128 = {
            let (mut all, mut slot) = (0, 0);
            while slot < SLOTS {
                all |= (slot as u128 + 1) << (BITS as usize * slot);
                slot += 1;
            }
            all
        };
        const LOWEST: u128 = ((1 << (BITS as usize * SLOTS)) - 1) / 31;
        (nonzero(self.0) & nonzero(self.0 ^ UNTOUCHED) & LOWEST).count_ones()
    }

    /// Adds nodes in slots that were unused.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    fn mate(self, slot: Slot) -> Option<Slot> {
        ((self.0 >> (BITS * slot)) as u8 & 31).checked_sub(1)
    }

    #[inline]
    fn without(self, slot: Slot) -> Self {
        Self(self.0 & !(31 << (BITS * slot)))
    }

    #[inline]
    pub fn mated(self, a: Slot, b: Slot) -> Self {
        let entry = |slot: Slot, mate: Slot| Self(u128::from(mate + 1) << (BITS * slot));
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
    (0..BITS).fold(0, |any, bit| any | bits >> bit)
}
