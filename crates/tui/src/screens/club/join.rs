//! Joining a club: its folder, a name, and what will be shared.

use std::path::{Path, PathBuf};

use twenty48_core::Direction;
use twenty48_present::club::{ClubFolder, Membership, is_a_club};
use twenty48_present::config::{ConfigFile, Value};

use crate::context::Context;
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::Frame;
use crate::input::{Event, Press, Spot};
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::pasted::paths::paths_in;
use crate::route::Response;
use crate::screen::Screen;
use crate::text::{KeyLabel, Text, Tone, wrapped};
use crate::view::Sheet;
use crate::widgets::files;
use crate::widgets::text_field::TextField;

const WHAT_IT_IS: &str = "A club is a folder that its members share, on one machine or through a \
    sync tool. A folder that is not there yet starts a new club.";
const WHAT_IS_SHARED: &str = "From today on the folder gets your daily games, your club races and your \
    finished personal bests, with your name and their times. Nothing else is shared.";

const LABELS: [&str; 2] = ["Folder", "Name"];
const LABEL_WIDTH: i32 = 10;
const WIDEST: i32 = 66;

pub(crate) struct JoinScreen {
    /// In the order of [`LABELS`].
    fields: [TextField; 2],
    selected: usize,
    joining: Option<Job<Outcome>>,
    /// In a folder that has no club yet, while the player is asked whether to start one.
    to_found: Option<Membership>,
    note: Option<Text>,
}

enum Outcome {
    Joined(Membership),
    /// The folder may have been mistyped.
    NoClub(Membership),
    /// In words, for the screen.
    Failed(String),
}

impl JoinScreen {
    pub(crate) fn new(context: &Context) -> JoinScreen {
        let settings = &context.settings;
        let folder = TextField::for_a_path(&settings.club.to_string());
        let name = TextField::for_a_name(&settings.player.to_string());
        JoinScreen {
            fields: [folder, name],
            selected: 0,
            joining: None,
            to_found: None,
            note: None,
        }
    }

    fn enter(&mut self, context: &Context) {
        let [folder, name] = &self.fields;
        let folder = typed_folder(folder.text());
        match folder {
            None => self.selected = 0,
            Some(_) if self.selected == 0 => self.selected = 1,
            Some(club) => {
                let membership =
                    Membership { club, name: name.name(), library: context.library.clone() };
                self.start(membership, false, context);
            }
        }
    }

    /// Even a look at the folder may be slow.
    fn start(&mut self, membership: Membership, may_found: bool, context: &Context) {
        let config = context.stores.config.clone();
        self.joining = Some(context.start_job(move |post| {
            post.send(if may_found || is_a_club(&membership.club) {
                join(membership, &config).map_or_else(Outcome::Failed, Outcome::Joined)
            } else {
                Outcome::NoClub(membership)
            });
        }));
    }

    fn question(&self, context: &Context) -> Option<Text> {
        let folder = files::whereabouts(&self.to_found.as_ref()?.club, context);
        let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
        let question = Text::new(Tone::Accent, "No club is in ").then(folder);
        Some(question.and(Tone::Accent, format!(" yet. Start a new one? {keys}")))
    }

    fn row(&self, index: usize, width: i32) -> Text {
        let field = &self.fields[index];
        let (marker, tone, value) = if index == self.selected {
            ("▸", Tone::Selected, field.shown(width - LABEL_WIDTH))
        } else {
            (" ", Tone::Plain, field.text().into())
        };
        let row = Text::new(Tone::Strong, format!("{marker} {:8}", LABELS[index]));
        row.and(tone, value).fitted(width).leading_to(Spot::Row(index))
    }
}

/// As a shell would take it.
fn typed_folder(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    if text.starts_with('~') {
        return ClubFolder::at(Path::new(text)).path();
    }
    std::path::absolute(text).ok()
}

/// The error is in words, for the screen.
fn join(membership: Membership, config: &ConfigFile) -> Result<Membership, String> {
    membership.join().map_err(|trouble| trouble.to_string())?;
    let folder = ClubFolder::at(&membership.club).to_string();
    for (name, value) in [("player", membership.name.to_string()), ("club", folder)] {
        config.set(name, &Value::from(value)).map_err(|error| error.to_string())?;
    }
    Ok(membership)
}

impl Screen for JoinScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if let Some(membership) = self.to_found.take() {
            match context.action(Scope::YesOrNo, event) {
                Some(Action::Yes) => self.start(membership, true, context),
                _ => self.selected = 0,
            }
            return Response::Stay;
        }
        let press = if let Event::Key(key) = event { Some(key.press) } else { None };
        match (event, press) {
            (_, Some(Press::Escape)) => return Response::Pop,
            _ if self.joining.is_some() => {}
            (_, Some(Press::Enter)) => self.enter(context),
            (_, Some(Press::Char('\t') | Press::Arrow(Direction::Up | Direction::Down))) => {
                self.selected = 1 - self.selected;
            }
            (&Event::Click(Spot::Row(row)), _) => self.selected = row,
            (Event::Paste(Some(text)), _) if let Some([path]) = paths_in(text).as_deref() => {
                self.fields[0] = TextField::for_a_path(&path.to_string_lossy());
            }
            _ => {
                let refusal = self.fields[self.selected].take(event).err();
                self.note = refusal.map(|cause| Text::new(Tone::Bad, cause.to_string()));
            }
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let area = body.with_width(body.width.min(WIDEST));
        let mut rows = vec![self.row(0, area.width), self.row(1, area.width)];
        let words = ["", WHAT_IS_SHARED, ""].map(Text::plain);
        rows.extend(wrapped(&words, area.width));
        rows.extend(Text::new(Tone::Faint, WHAT_IT_IS).wrapped(area.width));
        draw_rows(frame, area.with_height(area.height.min(rows.len() as i32)), &rows);
        let waiting = self.joining.as_ref().map(|_| Text::new(Tone::Faint, "Joining..."));
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "Join a club"),
            note: self.question(context).or(self.note.clone()).or(waiting).unwrap_or_default(),
            keys: match self.to_found {
                Some(_) => context.bar(Scope::YesOrNo, &[]),
                None => {
                    KeyLabel::of_field(if self.selected == 0 { "next" } else { "join" }, "back")
                }
            },
            ..Sheet::default()
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, _: &Context) -> Response {
        let Some(outcome) = self.joining.as_ref().and_then(Job::take) else {
            return Response::Stay;
        };
        self.joining = None;
        match outcome {
            Outcome::Joined(membership) => return Response::Joined(membership),
            Outcome::NoClub(membership) => self.to_found = Some(membership),
            Outcome::Failed(cause) => {
                self.note = Some(Text::new(Tone::Bad, format!("Not joined: {cause}.")));
            }
        }
        Response::Stay
    }
}
