//! Goes depth first through the cases of a certificate.
//!
//! A *split* on an edge makes two cases: the tours that take the edge, and the tours that drop it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Undecided,
    Taken,
    Dropped,
}

/// The status of each edge. A case stands for all the tours that agree with it.
pub type Case = Vec<Status>;

/// The current case, and an undo record that leads to the pending ones. Copies of them could take
/// gigabytes.
pub struct Cases {
    pub current: Case,
    /// The edges of the splits whose second case, with the edge dropped, is still pending.
    splits: Vec<usize>,
    /// For each edge decided before the latest split, how many splits were pending when it was decided.
    decided_at: Vec<Option<usize>>,
}

impl Cases {
    pub fn new(first: Case) -> Self {
        Self { decided_at: vec![None; first.len()], current: first, splits: Vec::new() }
    }

    /// Splits on `edge`: continues with it taken, and leaves the case with it dropped pending.
    pub fn split(&mut self, edge: usize) {
        for (&status, decided_at) in self.current.iter().zip(&mut self.decided_at) {
            if status != Status::Undecided && decided_at.is_none() {
                *decided_at = Some(self.splits.len());
            }
        }
        self.splits.push(edge);
        self.current[edge] = Status::Taken;
    }

    /// Moves to the next pending case, by undoing all decisions since the latest split and dropping its
    /// edge. Returns false if no case is pending.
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
