//! The rows of a menu or a form. They spread out, and explain themselves, as far as there is room.

use twenty48_core::Direction;

use crate::draw::draw_rows;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Text, Tone, padded, width_of};

/// The choices keep this width, and a preview needs the second.
const WIDTH: i32 = 42;
const NARROWEST_PREVIEW: i32 = 28;
const GAP: i32 = 2;

/// Further apart than this, the choices and their preview would not seem to belong together.
const WIDEST: i32 = 150;

/// A description has one row, so that no choice moves when another changes.
const DESCRIBED_WIDTH: i32 = 54;

const NAME_WIDTH: i32 = 11;
const LEAST_VALUE_WIDTH: i32 = 10;

pub(crate) struct Choice {
    pub(crate) name: &'static str,
    /// In a form, what left and right change.
    pub(crate) value: Option<String>,
    pub(crate) description: String,
    pub(crate) starts_a_group: bool,
    pub(crate) is_ticked: bool,
}

impl Choice {
    pub(crate) fn new(name: &'static str, description: impl Into<String>) -> Choice {
        let description = description.into();
        Choice { name, value: None, description, starts_a_group: false, is_ticked: false }
    }

    pub(crate) fn of_form(name: &'static str, value: String, description: String) -> Choice {
        Choice { value: Some(value), starts_a_group: true, ..Choice::new(name, description) }
    }
}

pub(crate) struct Choices {
    pub(crate) all: Vec<Choice>,
    pub(crate) selected: usize,
}

/// The roomiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spacing {
    /// Described, with a blank row after each.
    Spread,
    Described,
    Grouped,
    Tight,
}

/// The area for the choices, and that for a preview if there is room for one.
pub(crate) fn beside_preview(body: Rect) -> (Rect, Option<Rect>) {
    if body.width < WIDTH + GAP + NARROWEST_PREVIEW {
        return (body.with_width(body.width.min(WIDTH)), None);
    }
    let body = body.with_width(body.width.min(WIDEST));
    let (choices, preview) = body.split_columns((body.width * 48 / 100).max(WIDTH), GAP);
    (choices, Some(preview))
}

impl Choices {
    /// The rows that the choices take of `area`.
    pub(crate) fn height(&self, area: Rect) -> i32 {
        (self.rows(self.spacing(area), area.width).len() as i32).min(area.height)
    }

    /// Draws in the middle of `area`. Returns the selected choice's description, as a note for the
    /// screen, unless that stands among the rows.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) -> Text {
        let spacing = self.spacing(area);
        let rows = self.rows(spacing, area.width);
        let scrolled = (self.selected + 1).saturating_sub(area.height.max(1) as usize);
        draw_rows(frame, area.with_height(self.height(area)), &rows[scrolled..]);
        if spacing <= Spacing::Described {
            return Text::default();
        }
        Text::new(Tone::Faint, &self.all[self.selected].description)
    }

    fn spacing(&self, area: Rect) -> Spacing {
        let fits = |&spacing: &Spacing| {
            let is_wide_enough = spacing > Spacing::Described || area.width >= DESCRIBED_WIDTH;
            is_wide_enough && self.rows(spacing, area.width).len() as i32 <= area.height
        };
        [Spacing::Spread, Spacing::Described, Spacing::Grouped]
            .into_iter()
            .find(fits)
            .unwrap_or(Spacing::Tight)
    }

    fn rows(&self, spacing: Spacing, width: i32) -> Vec<Text> {
        let mut rows = Vec::new();
        for (index, choice) in self.all.iter().enumerate() {
            let is_apart = choice.starts_a_group || spacing == Spacing::Spread;
            if is_apart && index > 0 && spacing != Spacing::Tight {
                rows.push(Text::default());
            }
            rows.push(self.row(index, width));
            if spacing <= Spacing::Described {
                let words = Text::spaces(3).and(Tone::Faint, &choice.description);
                rows.push(words.fitted(width).leading_to(Spot::Row(index)));
            }
        }
        rows
    }

    fn row(&self, index: usize, width: i32) -> Text {
        let choice = &self.all[index];
        let is_selected = index == self.selected;
        let (tone, marker) =
            if is_selected { (Tone::Selected, " ▸ ") } else { (Tone::Strong, "   ") };
        let mut row = Text::new(tone, marker).and(tone, padded(choice.name, NAME_WIDTH));
        if choice.is_ticked {
            row = row.and(if is_selected { tone } else { Tone::Good }, " ✓");
        }
        if let Some(value) = &choice.value {
            let arrow = |symbol, direction| match is_selected {
                true => Text::new(tone, symbol).leading_to(Spot::Arrow(direction)),
                false => Text::spaces(width_of(symbol)),
            };
            let margin = (LEAST_VALUE_WIDTH - width_of(value)).max(0) as usize / 2;
            let value = padded(&format!("{:margin$}{value}", ""), LEAST_VALUE_WIDTH);
            row = row.then(arrow(" ◂ ", Direction::Left));
            row = row.and(if is_selected { tone } else { Tone::Plain }, value);
            row = row.then(arrow(" ▸ ", Direction::Right));
        }
        let rest = " ".repeat((width - row.width()).max(0) as usize);
        row.and(tone, rest).fitted(width).leading_to(Spot::Row(index))
    }
}
