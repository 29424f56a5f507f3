//! The panel of an ending: a heading, the score, what it comes to, and what can follow.

use twenty48_present::grouped;

use super::sheet::{draw_large_number, draw_rows};
use super::write::centre;
use super::{digits, draw_ribbon};
use crate::frame::{Frame, Rect};
use crate::text::{KeyLabel, Text, Tone, wrapped};
use crate::view::{Panel, View};

pub(super) const NARROWEST: i32 = 20;
pub(super) const WIDEST: i32 = 38;
const LOWEST: i32 = 8;

/// The rows that large digits take beyond small ones, with a blank one above them.
const LARGE_DIGITS: i32 = 3;

/// The keys are the first to go where rows are short, since the key bar has them too.
fn draw(frame: &mut Frame, area: Rect, panel: &Panel) {
    let caption = panel.caption.wrapped(area.width);
    let mut rows = vec![Text::default()];
    rows.extend(wrapped(&panel.rows, area.width));
    let keys = wrapped(&Vec::from_iter(panel.keys.iter().map(KeyLabel::text)), area.width);
    let mut spare = area.height - 2 - (caption.len() + rows.len()) as i32;
    if spare > keys.len() as i32 {
        spare -= keys.len() as i32 + 1;
        rows.extend((rows.len() > 1).then(Text::default));
        rows.extend(keys);
    }

    draw_ribbon(frame, area.row(0), panel.banner);
    let has_large_digits = frame.is_fine()
        && spare >= LARGE_DIGITS
        && digits::three_rows(&panel.score.to_string(), area.width).is_some();
    let mut y = 1;
    if has_large_digits {
        draw_large_number(frame, area.split_rows(2).1, panel.score);
        y += LARGE_DIGITS + i32::from(spare > LARGE_DIGITS + 2);
    } else {
        y += i32::from(spare > 0);
        centre(frame, area.row(y), &Text::new(Tone::Strong, grouped(panel.score)));
    }
    for text in &caption {
        y += 1;
        centre(frame, area.row(y), text);
    }
    draw_rows(frame, area.split_rows(y + 1).1, &rows);
}

/// Draws the view's panel in `area`, or for want of one adds its brief to the notes. Returns
/// whether it was drawn.
pub(super) fn draw_or_abridge(frame: &mut Frame, area: Option<Rect>, view: &mut View) -> bool {
    let Some(panel) = &view.panel else { return false };
    let Some(area) = area.filter(|area| area.width >= NARROWEST && area.height >= LOWEST) else {
        view.notes.push(panel.brief.clone());
        return false;
    };
    draw(frame, Rect { width: area.width.min(WIDEST), ..area }, panel);
    if panel.is_final {
        view.banner = None;
    }
    true
}
