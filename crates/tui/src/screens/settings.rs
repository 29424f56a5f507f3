//! The settings that the menu offers. Each takes effect at once, and goes into the configuration.

use twenty48_core::{Board, Direction};
use twenty48_present::Theme;
use twenty48_present::config::{Settings, Value};

use self::Kind::Switch;
use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::{Event, Press};
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{KeyLabel, Text, Tone, fitted};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::preview::Preview;
use crate::widgets::text_field::TextField;
use crate::widgets::{files, list};

/// It shows a theme's colours up to 4096.
const SAMPLE: &str = "2 . . ./4 8 16 ./256 128 64 32/512 1024 2048 4096";

/// The columns of a name that the form has room for.
const NAME_WIDTH: i32 = 21;

/// Restart gets the first of these that is free.
const RESTART_KEYS: [&str; 4] = ["backspace", "del", "x", "z"];

struct Row {
    /// In the configuration.
    name: &'static str,
    label: &'static str,
    kind: Kind,
}

enum Kind {
    /// Whether it is on, and its description.
    Switch(fn(&Settings) -> bool, &'static str),
    Theme,
    Player,
    /// It is on while it has a key.
    Restart,
}

const fn row(name: &'static str, label: &'static str, kind: Kind) -> Row {
    Row { name, label, kind }
}

const ROWS: &[Row] = &[
    row("theme", "Theme", Kind::Theme),
    row(
        "animation",
        "Animation",
        Switch(|it| it.animation, "Tiles slide; no key ever waits for that"),
    ),
    row("player", "Player", Kind::Player),
    row("undo", "Undo", Switch(|it| it.undo, "An undo marks the game for good")),
    row("hints", "Hints", Switch(|it| it.hints, "A hint marks the game for good")),
    row("mouse", "Mouse", Switch(|it| it.mouse, "Drag and click; off, it selects text instead")),
    row("keys.restart", "Restart", Kind::Restart),
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    selected: usize,
    /// The player's name, while it is being typed.
    field: Option<TextField>,
    note: Option<Text>,
}

impl SettingsScreen {
    fn change(&mut self, action: Action, context: &mut Context) {
        let settings = &context.settings;
        let value = match ROWS[self.selected].kind {
            Switch(is_on, _) => Value::from(!is_on(settings)),
            Kind::Theme => {
                let names = Vec::from_iter(Theme::ALL.iter().map(|theme| theme.name));
                Value::from(list::turned_among(settings.theme.name, &names, action))
            }
            Kind::Player => {
                self.field = Some(TextField::for_a_name(settings.player.get().unwrap_or_default()));
                return;
            }
            Kind::Restart if restart_key(settings).is_some() => Value::Array(Default::default()),
            Kind::Restart => {
                let free = settings.keymap.free_key(Action::Restart, &RESTART_KEYS);
                Value::from_iter([free.unwrap_or(RESTART_KEYS[0])])
            }
        };
        self.set(&value, context);
    }

    fn set(&mut self, value: &Value, context: &mut Context) {
        let name = ROWS[self.selected].name;
        if let Err(line) = context.settings.set(name, value) {
            self.note = Some(Text::new(Tone::Bad, line.flaw.to_string()));
            return;
        }
        let file = &context.stores.config;
        self.note = Some(match file.set(name, value) {
            Ok(()) => {
                Text::new(Tone::Good, "Saved in ").then(files::whereabouts(&file.path, context))
            }
            Err(cause) => {
                Text::new(Tone::Bad, format!("Not saved, so only until you quit. {cause}"))
            }
        });
    }

    fn type_name(&mut self, mut field: TextField, event: &Event, context: &mut Context) {
        match event {
            Event::Key(key) if key.press == Press::Escape => return,
            Event::Key(key) if key.press == Press::Enter => {
                return self.set(&Value::from(field.name().to_string()), context);
            }
            _ => {
                self.note =
                    field.take(event).err().map(|cause| Text::new(Tone::Bad, cause.to_string()))
            }
        }
        self.field = Some(field);
    }

    fn choice(&self, row: &Row, settings: &Settings) -> Choice {
        let (value, description) = match row.kind {
            Switch(is_on, description) => {
                (String::from(if is_on(settings) { "on" } else { "off" }), description)
            }
            Kind::Theme => (settings.theme.to_string(), settings.theme.description),
            Kind::Player => (self.name(settings), "Enter, then type a name for your new games"),
            Kind::Restart => (
                restart_key(settings).map_or("off".into(), |key| format!("on, with {key}")),
                "One key starts a new game, without a question",
            ),
        };
        Choice::of_form(row.label, value, description.into())
    }

    fn name(&self, settings: &Settings) -> String {
        match (&self.field, settings.player.get()) {
            (Some(field), _) => field.shown(NAME_WIDTH),
            (None, Some(name)) => fitted(name, NAME_WIDTH).trim_end().into(),
            (None, None) => "no name".into(),
        }
    }
}

fn restart_key(settings: &Settings) -> Option<String> {
    settings.keymap.first_key(Scope::Play, Action::Restart)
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
        let all = ROWS.iter().map(|row| self.choice(row, &context.settings)).collect();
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
