//! What the mouse means: a press is a click on whatever lies under it, or the start of a drag.

use twenty48_core::Direction;

use crate::frame::Frame;
use crate::input::{Button, Event, Pointer, Spot};

/// A drag slides the tiles once it has gone this many rows, or twice as many columns.
const LEAST_DRAG: i32 = 2;

/// What the button that is down has taken hold of.
#[derive(Clone, Copy)]
pub(crate) enum Grip {
    Nothing,
    Board {
        x: i32,
        y: i32,
    },
    /// A timeline or a graph. It follows the pointer even if that strays from its row.
    Scale {
        y: i32,
    },
}

impl Grip {
    /// `frame` draws what is on the screen, for when it matters what lies under the pointer.
    pub(crate) fn follow(
        &mut self,
        Pointer { button, x, y }: Pointer,
        frame: impl FnOnce() -> Frame,
    ) -> Option<Event> {
        let held = *self;
        if button != Button::Moved {
            *self = Grip::Nothing;
        }
        match (button, held) {
            (Button::Pressed, _) => self.press(frame().spot_at(x, y)?, x, y),
            // A terminal that reports no motion still tells where the button came up.
            (_, Grip::Board { x: from_x, y: from_y }) => {
                let direction = direction(x - from_x, y - from_y)?;
                *self = Grip::Nothing;
                Some(Event::Drag(direction))
            }
            (Button::Moved, Grip::Scale { y }) => {
                frame().spot_at(x, y).filter(|spot| spot.is_on_a_scale()).map(Event::Click)
            }
            _ => None,
        }
    }

    fn press(&mut self, spot: Spot, x: i32, y: i32) -> Option<Event> {
        match spot {
            Spot::Key(press) => return Some(Event::Key(press.into())),
            Spot::Board => {
                *self = Grip::Board { x, y };
                return None;
            }
            _ if spot.is_on_a_scale() => *self = Grip::Scale { y },
            _ => {}
        }
        Some(Event::Click(spot))
    }
}

/// `None` while the way is too short, or too near a diagonal, to be sure of.
fn direction(columns: i32, rows: i32) -> Option<Direction> {
    // A cell is about twice as high as it is wide.
    let (across, down) = (columns.abs(), 2 * rows.abs());
    if across.max(down) < 2 * LEAST_DRAG || 4 * across.min(down) > 3 * across.max(down) {
        return None;
    }
    Some(match across > down {
        true if columns < 0 => Direction::Left,
        true => Direction::Right,
        false if rows < 0 => Direction::Up,
        false => Direction::Down,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_needs_a_clear_direction() {
        assert_eq!(direction(-4, 1), Some(Direction::Left));
        assert_eq!(direction(3, -2), Some(Direction::Up));
        assert_eq!([direction(3, 0), direction(0, 1), direction(10, 5)], [None; 3]);
    }
}
