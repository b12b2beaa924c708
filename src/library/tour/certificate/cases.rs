//! The cases that a certificate's splits make, one at a time.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Undecided,
    Taken,
    Dropped,
}

/// Each edge's status. It stands for the tours that agree with it.
pub type Case = Vec<Status>;

/// The case at hand, and the way back to those that wait. A copy of each could take gigabytes.
pub struct Cases {
    pub current: Case,
    /// The edges that have been taken by a split, and are still to be dropped.
    splits: Vec<usize>,
    /// For an edge that was decided before the last split, how many splits were then waiting.
    decided_at: Vec<Option<usize>>,
}

impl Cases {
    pub fn new(first: Case) -> Self {
        Self { decided_at: vec![None; first.len()], current: first, splits: Vec::new() }
    }

    /// Goes on with the edge taken. The case with it dropped waits.
    pub fn split(&mut self, edge: usize) {
        for (&status, decided_at) in self.current.iter().zip(&mut self.decided_at) {
            if status != Status::Undecided && decided_at.is_none() {
                *decided_at = Some(self.splits.len());
            }
        }
        self.splits.push(edge);
        self.current[edge] = Status::Taken;
    }

    /// Takes back all that was decided since the last split, and drops its edge. Says if there was one.
    pub fn go_to_next(&mut self) -> bool {
        let Some(edge) = self.splits.pop() else { return false };
        for (status, decided_at) in self.current.iter_mut().zip(&mut self.decided_at) {
            if decided_at.is_none_or(|splits| splits > self.splits.len()) {
                *status = Status::Undecided;
                *decided_at = None;
            }
        }
        self.current[edge] = Status::Dropped;
        true
    }
}
