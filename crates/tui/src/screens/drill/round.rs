//! A round of drills: a few positions, of which each is asked until it is answered well.

use std::collections::VecDeque;

pub(super) const LENGTH: usize = 10;

/// How many other positions come before a missed one is asked again, if there are that many.
const REST: usize = 3;

/// Positions go by their index in the supply.
#[derive(Default)]
pub(super) struct Round {
    /// Each position so far, with whether its first answer was right.
    first_answers: Vec<(usize, bool)>,
    /// The missed ones, each with the count of answers at which it is due.
    missed: VecDeque<(usize, usize)>,
    answers: usize,
}

impl Round {
    pub(super) fn has_room(&self) -> bool {
        self.first_answers.len() < LENGTH
    }

    pub(super) fn has_asked(&self, index: usize) -> bool {
        self.first_answers.iter().any(|&(asked, _)| asked == index)
    }

    /// The position to ask, given the best of those that the round has not had.
    pub(super) fn next(&self, fresh: Option<usize>) -> Option<usize> {
        match (self.missed.front(), fresh.filter(|_| self.has_room())) {
            (Some(&(_, due)), Some(fresh)) if due > self.answers => Some(fresh),
            (Some(&(missed, _)), _) => Some(missed),
            (None, fresh) => fresh,
        }
    }

    pub(super) fn record(&mut self, index: usize, is_right: bool) {
        self.answers += 1;
        if !self.has_asked(index) {
            self.first_answers.push((index, is_right));
        }
        self.missed.retain(|&(missed, _)| missed != index);
        if !is_right {
            self.missed.push_back((index, self.answers + REST));
        }
    }

    /// Whether each position was answered well at the first try.
    pub(super) fn results(&self) -> Vec<bool> {
        self.first_answers.iter().map(|&(_, is_right)| is_right).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The order of asking, for a player who misses the first answer to these positions.
    fn asked(positions: usize, misses: &[usize]) -> Vec<usize> {
        let mut round = Round::default();
        let mut order = Vec::new();
        while let Some(index) = round.next((0..positions).find(|&index| !round.has_asked(index))) {
            round.record(index, round.has_asked(index) || !misses.contains(&index));
            order.push(index);
        }
        assert_eq!(round.results().iter().filter(|&&is_right| !is_right).count(), misses.len());
        order
    }

    #[test]
    fn a_missed_position_comes_again_after_three_others_or_at_the_end() {
        assert_eq!(asked(50, &[1, 9]), [0, 1, 2, 3, 4, 1, 5, 6, 7, 8, 9, 9]);
        assert_eq!(asked(3, &[0, 1]), [0, 1, 2, 0, 1]);
    }
}
