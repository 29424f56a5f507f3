//! The slide and merge of one move, as a function of time.

use std::time::Duration;

use twenty48_core::{Direction, Position};
use twenty48_present::{Travel, travels};

const SLIDE: Duration = Duration::from_millis(70);
const WHOLE: Duration = Duration::from_millis(100);
/// The time between two frames of anything that moves.
pub(crate) const FRAME_TIME: Duration = Duration::from_millis(14);

/// What one frame shows of a move.
#[derive(Clone, Copy)]
pub(crate) enum Motion<'a> {
    /// The old tiles, this fraction of their way along.
    Sliding(&'a [Travel], f32),
    /// The new board, with its merged tiles swollen.
    Merging(&'a [Travel]),
}

pub(crate) struct Animation {
    travels: Vec<Travel>,
    began: Duration,
}

impl Animation {
    pub(crate) fn new(before: &Position, toward: Direction, now: Duration) -> Option<Animation> {
        let (slid, _) = before.board().slide(toward, before.rules().set())?;
        Some(Animation { travels: travels(before.board(), &slid, toward), began: now })
    }

    /// `None` once the move has finished.
    pub(crate) fn at(&self, now: Duration) -> Option<Motion<'_>> {
        // A frame ahead, so that the first one already answers the key.
        let passed = now.saturating_sub(self.began) + FRAME_TIME;
        if passed < SLIDE {
            let left = 1.0 - passed.div_duration_f32(SLIDE);
            Some(Motion::Sliding(&self.travels, 1.0 - left * left))
        } else if passed < WHOLE {
            Some(Motion::Merging(&self.travels))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{RuleSet, Rules, Size};

    use super::*;

    fn rightward(set: RuleSet) -> Animation {
        let board = "2 2 4 8/. . . .".parse().unwrap();
        let before = Position::set(Rules::new(set, Size::default()), board, None);
        Animation::new(&before, Direction::Right, Duration::ZERO).unwrap()
    }

    #[test]
    fn each_tile_travels_to_the_tile_that_it_becomes() {
        let paths =
            |set| -> Vec<_> { rightward(set).travels.iter().map(|t| (t.from, t.to)).collect() };
        assert_eq!(paths(RuleSet::Standard), [(3, 3), (2, 2), (1, 1), (0, 1)]);
        assert_eq!(paths(RuleSet::Cascade), [(3, 3), (2, 3), (1, 3), (0, 3)]);
    }

    #[test]
    fn tiles_slide_then_merge_then_rest() {
        let animation = rightward(RuleSet::Standard);
        let at = |millis| animation.at(Duration::from_millis(millis));
        assert!(matches!(at(0), Some(Motion::Sliding(_, way)) if way > 0.0 && way < 0.5));
        assert!(matches!(at(70), Some(Motion::Merging(_))));
        assert!(at(100).is_none());
    }
}
