//! One state of a sweep: how the paths so far pair up the nodes that it has reached but not yet finished.
//!
//! Each such node has a *slot* of five bits in one 128-bit number. The slot holds 0 if the node needs no
//! more edges. Else it holds one more than the slot of its *mate*, the other end of its path; a node
//! without edges is its own mate. So with a path between slots 0 and 2, a full node in slot 1, and one
//! without edges in slot 3, the slots hold 3, 0, 1 and 4.
//!
//! A count handles billions of frontiers, so the methods work on all slots at once, by bit operations.

/// A node's place in a frontier.
pub type Slot = u8;

/// The bits of one slot: enough to name any slot, or none.
const SLOT_BITS: u8 = 5;
/// The number of slots: as many as fit in 128 bits.
pub const SLOTS: usize = 25;
/// The highest value of a slot, with all its bits set.
const FULL_SLOT: u8 = (1 << SLOT_BITS) - 1;
/// How many different mates a slot can name. The values beyond the slots stand for
/// [waypoints](super::waypoints).
pub const MATES: usize = FULL_SLOT as usize;
/// The lowest bit of every slot.
const LOWEST_BITS: u128 = ((1 << (SLOT_BITS as usize * SLOTS)) - 1) / FULL_SLOT as u128;

/// A spare bit, which on a folded board says that the seam has been crossed an odd number of times.
const ODD: u128 = 1 << 127;

/// The frontier in which each node is its own mate.
const NO_EDGES: u128 = {
    let mut frontier = 0;
    let mut slot = 0;
    while slot < SLOTS {
        frontier |= (slot as u128 + 1) << (SLOT_BITS as usize * slot);
        slot += 1;
    }
    frontier
};

/// `IN_SLOT[slot][value]` is `value` shifted into that slot. The look-up is quicker than a 128-bit shift.
static IN_SLOT: [[u128; 32]; 32] = {
    let mut table = [[0; 32]; 32];
    let mut slot = 0;
    while slot < SLOTS {
        let mut value = 0;
        while value < 32 {
            table[slot][value] = (value as u128) << (SLOT_BITS as usize * slot);
            value += 1;
        }
        slot += 1;
    }
    table
};

#[inline]
fn in_slot(slot: Slot, value: u8) -> u128 {
    // Both are under 32 already. The `%` lets the compiler omit the bounds checks.
    IN_SLOT[usize::from(slot) % 32][usize::from(value) % 32]
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Frontier(pub u128);

impl Frontier {
    /// Returns the frontier as a number whose high bytes are 0 if the high slots are unused.
    #[inline]
    pub fn packed(self) -> u128 {
        self.0.rotate_left(1)
    }

    #[inline]
    pub fn unpacked(packed: u128) -> Self {
        Self(packed.rotate_right(1))
    }

    /// Returns how many edges each node still needs.
    #[inline]
    pub fn needs(self) -> Needs {
        let with_room = Slots::nonzero(self.0);
        let without_edges = Slots::nonzero(self.0 ^ NO_EDGES).others();
        Needs(with_room.0 | without_edges.0 << SECOND_EDGE)
    }

    /// Adds the nodes of `other`, whose slots must be unused in this frontier.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Makes two slots each other's mates.
    #[inline]
    pub fn mated(self, a: Slot, b: Slot) -> Self {
        Self(self.cleared(a).cleared(b).0 | in_slot(a, b + 1) | in_slot(b, a + 1))
    }

    /// Sets the mate of `slot`, without changing the mate's own entry.
    #[inline]
    pub fn with_mate(self, slot: Slot, mate: Slot) -> Self {
        Self(self.cleared(slot).0 | in_slot(slot, mate + 1))
    }

    /// Adds an edge between the nodes in slots `a` and `b`. Returns `None` if either is full, or if the
    /// edge closes a cycle, unless `may_close` is set and that cycle leaves no node unfinished.
    #[inline]
    pub fn join(self, a: Slot, b: Slot, may_close: bool) -> Option<Self> {
        let far_a = self.mate(a)?;
        let far_b = self.mate(b)?;
        // A node that had no edge is its own far end, so `mated` below gives it an entry again.
        let rest = self.cleared(a).cleared(b);
        let closes_a_cycle = far_a == b;
        if closes_a_cycle {
            (may_close && rest.0 == 0).then_some(rest)
        } else {
            Some(rest.mated(far_a, far_b))
        }
    }

    /// Adds an edge as [`join`](Self::join) does, and flips the seam parity if the edge `crosses` the seam.
    #[inline]
    pub fn join_over_seam(self, a: Slot, b: Slot, may_close: bool, crosses: bool) -> Option<Self> {
        let joined = Self(self.0 & !ODD).join(a, b, may_close)?;
        Some(if self.is_odd() == crosses { joined } else { Self(joined.0 | ODD) })
    }

    #[inline]
    pub fn is_odd(self) -> bool {
        self.0 & ODD != 0
    }

    #[inline]
    pub fn mate(self, slot: Slot) -> Option<Slot> {
        let value = (self.0 >> (SLOT_BITS * slot)) as u8 & FULL_SLOT;
        value.checked_sub(1)
    }

    #[inline]
    pub fn cleared(self, slot: Slot) -> Self {
        Self(self.0 & !in_slot(slot, FULL_SLOT))
    }
}

/// A set of slots. It is a frontier's two halves laid over each other, with only the lowest bit of each slot.
/// Those of the lower half are bits 0, 5, 10 and so on, and those of the upper half bits 1, 6, 11 and so on.
#[derive(Clone, Copy)]
pub struct Slots(u64);

impl Slots {
    pub const NONE: Self = Self(0);

    #[inline]
    const fn of_lowest_bits(bits: u128) -> Self {
        Self(bits as u64 | (bits >> 64) as u64)
    }

    /// Returns the slots in which `bits` has any bit set.
    #[inline]
    fn nonzero(bits: u128) -> Self {
        // Adding 1111 to a slot's four low bits carries into its fifth, unless they are all 0.
        let low_bits = 0b1111 * LOWEST_BITS;
        let fifth_bits = ((bits & low_bits) + low_bits) | bits;
        Self::of_lowest_bits((fifth_bits >> (SLOT_BITS - 1)) & LOWEST_BITS)
    }

    #[inline]
    pub fn others(self) -> Self {
        Self(Self::of_lowest_bits(LOWEST_BITS).0 & !self.0)
    }

    #[inline]
    pub fn only(slot: Slot) -> Self {
        Self::of_lowest_bits(in_slot(slot, 1))
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | Self::only(slot).0))
    }
}

/// How far above a slot's bit in [`Needs`] is the bit that says that its node needs a second edge.
const SECOND_EDGE: u32 = 2;

/// How many edges each node of a frontier needs: the [`Slots`] that need any, with those that need two shifted
/// into the gaps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs(u64);

impl Needs {
    /// Adds the needs of `other`, whose slots must be unused here.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns the needs of the nodes in `slots`, as if the others had none.
    #[inline]
    pub fn within(self, slots: Slots) -> Self {
        Self(self.0 & (slots.0 | slots.0 << SECOND_EDGE))
    }

    /// Returns the need of the node in `slot`, which is a set of one slot or none.
    #[inline]
    pub fn of(self, slot: Slots) -> u8 {
        u8::from(self.0 & slot.0 != 0) + u8::from(self.0 & slot.0 << SECOND_EDGE != 0)
    }

    /// Counts the nodes in `slots` that need an edge, up to 2.
    #[inline]
    pub fn with_room(self, slots: Slots) -> u8 {
        let all = self.0 & slots.0;
        u8::from(all != 0) + u8::from(all & all.wrapping_sub(1) != 0)
    }

    /// Counts the nodes that have one edge, and need another.
    pub fn loose_ends(self) -> u32 {
        (self.0 & !(self.0 >> SECOND_EDGE) & Slots::NONE.others().0).count_ones()
    }

    /// Returns the needs after the node in `slot` gets an edge, or `None` if it is full.
    #[inline]
    pub fn with_edge_at(self, slot: Slot) -> Option<Self> {
        let first = self.0 & Slots::only(slot).0;
        let second = self.0 & first << SECOND_EDGE;
        (first != 0).then_some(Self(self.0 ^ if second != 0 { second } else { first }))
    }
}
