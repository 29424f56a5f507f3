//! The settings that the menu offers. Each takes effect at once, and goes into the configuration.

use twenty48_core::{Board, Direction};
use twenty48_present::Theme;

use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::{Event, Press};
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::settings::{Change, Settings};
use crate::text::{KeyLabel, Text, Tone, fitted};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::name_field::NameField;
use crate::widgets::preview::Preview;
use crate::widgets::{files, list};

/// It shows a theme's colours up to 4096.
const SAMPLE: &str = "2 . . ./4 8 16 ./256 128 64 32/512 1024 2048 4096";

/// The columns of a name that the form has room for.
const NAME_WIDTH: i32 = 21;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Theme,
    Animation,
    Player,
    Undo,
    Hints,
    Mouse,
}

const ROWS: [Row; 6] = [Row::Theme, Row::Animation, Row::Player, Row::Undo, Row::Hints, Row::Mouse];

#[derive(Default)]
pub(super) struct SettingsScreen {
    selected: usize,
    /// The player's name, while it is being typed.
    field: Option<NameField>,
    note: Option<Text>,
}

impl SettingsScreen {
    fn change(&mut self, action: Action, context: &mut Context) {
        let settings = &context.settings;
        let change = match ROWS[self.selected] {
            Row::Theme => {
                let names = Vec::from_iter(Theme::ALL.iter().map(|theme| theme.name));
                Change::Theme(list::turned_among(settings.theme.name, &names, action))
            }
            Row::Animation => Change::Animation(!settings.animation),
            Row::Undo => Change::Undo(!settings.undo),
            Row::Hints => Change::Hints(!settings.hints),
            Row::Mouse => Change::Mouse(!settings.mouse),
            Row::Player => {
                self.field = Some(NameField::holding(settings.player.get().unwrap_or_default()));
                return;
            }
        };
        self.make(change, context);
    }

    fn make(&mut self, change: Change, context: &mut Context) {
        context.settings.apply(&change);
        self.note = Some(match (context.store)(&change) {
            Ok(file) => Text::new(Tone::Good, "Saved in ").then(files::whereabouts(&file, context)),
            Err(cause) => {
                Text::new(Tone::Bad, format!("Not saved, so only until you quit. {cause}"))
            }
        });
    }

    fn type_name(&mut self, mut field: NameField, event: &Event, context: &mut Context) {
        match event {
            Event::Key(key) if key.press == Press::Escape => return,
            Event::Key(key) if key.press == Press::Enter => {
                return self.make(Change::Player(field.name()), context);
            }
            _ => {
                self.note =
                    field.take(event).err().map(|cause| Text::new(Tone::Bad, cause.to_string()))
            }
        }
        self.field = Some(field);
    }

    fn choice(&self, row: Row, settings: &Settings) -> Choice {
        let switch = |is_on: bool| String::from(if is_on { "on" } else { "off" });
        let (name, value, description) = match row {
            Row::Theme => ("Theme", settings.theme.to_string(), describe(&settings.theme)),
            Row::Animation => {
                ("Animation", switch(settings.animation), "Tiles slide; no key ever waits for that")
            }
            Row::Player => {
                ("Player", self.name(settings), "Enter, then type a name for your new games")
            }
            Row::Undo => ("Undo", switch(settings.undo), "An undo marks the game for good"),
            Row::Hints => ("Hints", switch(settings.hints), "A hint marks the game for good"),
            Row::Mouse => {
                ("Mouse", switch(settings.mouse), "Drag and click; off, it selects text instead")
            }
        };
        Choice::of_form(name, value, description.into())
    }

    fn name(&self, settings: &Settings) -> String {
        match (&self.field, settings.player.get()) {
            (Some(field), _) => field.shown(NAME_WIDTH),
            (None, Some(name)) => fitted(name, NAME_WIDTH).trim_end().into(),
            (None, None) => "no name".into(),
        }
    }
}

fn describe(theme: &Theme) -> &'static str {
    match theme.name {
        "paper" => "Warm tiles on a white window",
        "ansi" => "Coloured numbers between bars",
        "classic" => "A plain grid, on which an ending quits",
        _ => "Coloured tiles on your terminal's background",
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if let Some(field) = self.field.take() {
            self.type_name(field, event, context);
            return Response::Stay;
        }
        let forward = Action::Slide(Direction::Right);
        match list::Rows::Form.action(context, Scope::Settings, event, &mut self.selected) {
            Some(Action::Open | Action::Pause) => self.change(forward, context),
            Some(action) if action.is_sideways() => self.change(action, context),
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Settings)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => self.selected = list::moved(self.selected, ROWS.len(), action),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (form, beside) = choices::beside_preview(body_above_note(frame.area()));
        let all = ROWS.map(|row| self.choice(row, &context.settings)).into();
        let description = Choices { all, selected: self.selected }.draw(frame, form);
        if let Some(area) = beside {
            let board: Board = SAMPLE.parse().expect("the sample is a board");
            Preview::of_board(board).draw_in_the_middle(frame, area);
        }
        let keys = match self.field {
            Some(_) => KeyLabel::of_field("keep", "cancel"),
            None => context.bar(Scope::Settings, &[]),
        };
        let title = Text::new(Tone::Accent, "Settings");
        let note = self.note.clone().unwrap_or(description);
        draw_sheet(frame, &Sheet { title, note, keys, ..Sheet::default() });
    }
}
