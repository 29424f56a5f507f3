//! The analysis board: any position, to edit, to play from and to ask about. Nothing is recorded.

mod editor;
mod new_tile;
mod tries;

use std::time::Duration;

use twenty48_core::{Board, Direction, Position, Rules};
use twenty48_solver::endgame::Endgame;

use self::editor::{Editing, Editor};
use self::tries::Tries;
use crate::context::Context;
use crate::draw::draw;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::pasted;
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::View;
use crate::widgets::analysed_game::{AnalysedGame, table_figures};
use crate::widgets::{advice, sharing};

pub(super) struct AnalysisScreen {
    analysed: AnalysedGame,
    tries: Tries,
    mode: Mode,
    /// What the last key did, or why it did nothing.
    note: Option<Text>,
}

enum Mode {
    Playing,
    Editing(Editor),
    /// The keys move the tile that has just spawned.
    PlacingTile,
}

impl AnalysisScreen {
    pub(super) fn open(start: Option<(Rules, Board)>, context: &Context) -> AnalysisScreen {
        let usual = context.settings.rules();
        let (rules, board) = start.unwrap_or((usual, Board::empty(usual.size())));
        AnalysisScreen::new(rules, board, context)
    }

    /// On an empty board it begins with editing.
    fn new(rules: Rules, board: Board, context: &Context) -> AnalysisScreen {
        let is_empty = board.top_tile().is_none();
        AnalysisScreen {
            analysed: AnalysedGame::new(rules, board, context),
            tries: Tries::new(&board),
            mode: if is_empty { Mode::Editing(Editor::new(board)) } else { Mode::Playing },
            note: None,
        }
    }

    fn rules(&self) -> Rules {
        self.analysed.game.position().rules()
    }

    /// The chances stay on for the new board.
    fn set_up(&mut self, board: Board, context: &Context) {
        let shows_chances = self.analysed.analyst().is_some();
        *self = AnalysisScreen::new(self.rules(), board, context);
        if shows_chances {
            self.analysed.analyse(None, context);
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Slide(direction) => self.slide(direction, context),
            Action::Undo if self.analysed.game.undo() => self.tries.leave_out(),
            Action::Undo => self.refuse("This is the start."),
            Action::Hint if self.analysed.analyst().is_some() => self.analysed.stop_analysing(),
            Action::Hint => self.analysed.analyse(None, context),
            Action::Endgame => return self.go_to_endgame(context),
            Action::Open => self.mode = Mode::Editing(Editor::new(*self.analysed.board())),
            Action::Switch if self.analysed.game.moves().is_empty() => {
                self.refuse("Move first; then you can place the new tile.");
            }
            Action::Switch => self.mode = Mode::PlacingTile,
            Action::Retry => {
                self.tries.give_up(&self.analysed.game);
                self.analysed.restart(*self.analysed.start().board());
            }
            Action::Copy => self.note = Some(sharing::copy_board(self.analysed.board(), context)),
            Action::Help => return Response::Push(Route::Help(Scope::Analysis)),
            _ if action.leaves() => return Response::Pop,
            _ => {}
        }
        Response::Stay
    }

    fn slide(&mut self, direction: Direction, context: &Context) {
        if self.analysed.slide(direction, context) {
            self.tries.follow(self.analysed.board());
        }
    }

    /// The endgame that has been asked for, while the board belongs to it.
    fn endgame(&self) -> Option<Endgame> {
        self.analysed.analyst()?.endgame.filter(|endgame| endgame.holds(self.analysed.board()))
    }

    fn is_solving_an_endgame(&self) -> bool {
        self.analysed.analyst().is_some_and(|it| it.endgame.is_some() && it.solving().is_some())
    }

    /// The one key solves the endgame, cancels that, or trains an endgame that is solved.
    fn go_to_endgame(&mut self, context: &Context) -> Response {
        let board = *self.analysed.board();
        if self.is_solving_an_endgame() {
            self.analysed.analyse(None, context);
        } else if let Some(endgame) = self.endgame() {
            return Response::Push(Route::endgame_from(endgame, board));
        } else {
            match Endgame::of(&board, self.rules()) {
                Ok(endgame) => self.analysed.analyse(Some(endgame), context),
                Err(cause) => self.refuse(&format!("No endgame here: {cause}.")),
            }
        }
        Response::Stay
    }

    fn edit(&mut self, mut editor: Editor, event: &Event, context: &Context) -> Response {
        match editor.take(event) {
            Editing::GoesOn(note) => {
                self.note = note;
                self.mode = Mode::Editing(editor);
            }
            Editing::HelpWanted => {
                self.mode = Mode::Editing(editor);
                return Response::Push(Route::Help(Scope::Editor));
            }
            Editing::Done(board) if board != *self.analysed.board() => self.set_up(board, context),
            Editing::Cancelled if self.analysed.board().top_tile().is_none() => {
                return Response::Pop;
            }
            Editing::Done(_) | Editing::Cancelled => {}
        }
        Response::Stay
    }

    fn place_tile(&mut self, event: &Event, context: &Context) -> Response {
        let action = context.action(Scope::NewTile, event);
        if new_tile::change(&mut self.analysed.game, event, action) {
            self.tries.leave_out();
        }
        if !matches!(action, Some(Action::Open | Action::Switch | Action::Back | Action::Quit)) {
            self.mode = Mode::PlacingTile;
        }
        match action {
            Some(Action::Help) => Response::Push(Route::Help(Scope::NewTile)),
            _ => Response::Stay,
        }
    }

    fn refuse(&mut self, reason: &str) {
        self.note = Some(Text::new(Tone::Accent, reason));
    }

    fn notes(&self, context: &Context) -> Vec<Text> {
        let board = self.analysed.board();
        let mut notes = Vec::from_iter(self.note.clone());
        notes.extend(self.tries.verdict(&self.analysed.game));
        let Some(analyst) = self.analysed.analyst().filter(|_| !board.is_over()) else {
            return notes;
        };
        if let Some(bar) = analyst.solving() {
            let cancel = if analyst.endgame.is_some() { Action::Endgame } else { Action::Hint };
            let key = context.settings.keymap.first_key(Scope::Analysis, cancel);
            notes.push(bar);
            notes.extend(
                key.map(|key| Text::new(Tone::Faint, format!("Only once; {key} cancels."))),
            );
        } else if let Some(opinion) = self.analysed.opinion(board) {
            let mut engine = advice::rows(&opinion.engine);
            engine.splice(1..1, opinion.table.map(|table| table_figures(&table, context)));
            notes.extend(engine);
        }
        notes
    }

    fn state(&self) -> Vec<When> {
        let board = self.analysed.board();
        let mut state = vec![if board.is_over() { When::Over } else { When::Running }];
        if self.endgame().is_some() {
            state.extend((!self.is_solving_an_endgame()).then_some(When::Solved));
        } else if Endgame::of(board, self.rules()).is_ok() {
            state.push(When::AtAnEndgame);
        }
        state
    }
}

impl Screen for AnalysisScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if self.analysed.takes(event, context) {
            return Response::Stay;
        }
        match (std::mem::replace(&mut self.mode, Mode::Playing), event) {
            (Mode::Editing(editor), _) => return self.edit(editor, event, context),
            (_, Event::Paste(text)) => match pasted::board(text.as_deref()) {
                Ok(board) => self.set_up(board, context),
                Err(note) => self.note = Some(note),
            },
            (Mode::PlacingTile, _) => return self.place_tile(event, context),
            (Mode::Playing, _) => {
                if let Some(action) = context.action(Scope::Analysis, event) {
                    return self.act(action, context);
                }
            }
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        if let Mode::Editing(editor) = &self.mode {
            let position = Position::set(self.rules(), editor.board, None);
            let view = View {
                about: format!("Analysis board  {}", position.rules()),
                cursor: Some(editor.cursor),
                notes: self.note.iter().cloned().chain(editor.notes()).collect(),
                keys: Editor::keys(),
                ..View::of(&position)
            };
            return draw(frame, view);
        }
        let mut view = self.analysed.view(self.analysed.game.position(), context.now);
        view.about = format!("Analysis board  {}  {}", self.rules(), self.tries.tally());
        view.notes = self.notes(context);
        view.keys = context.bar(Scope::Analysis, &self.state());
        if matches!(self.mode, Mode::PlacingTile) {
            view.cursor = view.spawned;
            view.keys = context.bar(Scope::NewTile, &[]);
        }
        draw(frame, view);
        self.analysed.door.draw(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        self.analysed.tick(&[*self.analysed.board()], context.now);
        Response::Stay
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        self.analysed.patience()
    }
}
