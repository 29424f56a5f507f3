//! The one table of keys: what each action is bound to, and what each screen offers.

use twenty48_core::Direction;
use twenty48_replay::Format;

use super::action::Action::{self, *};
use super::action::{Scope, When};

const UP: Action = Slide(Direction::Up);
const LEFT: Action = Slide(Direction::Left);
const DOWN: Action = Slide(Direction::Down);
const RIGHT: Action = Slide(Direction::Right);

/// An action, its name in the configuration, and its usual keys.
pub(super) type Usual = (Action, &'static str, &'static [&'static str]);

/// These always have a key: a configuration that takes away the last one is refused.
/// The list must not grow, or a configuration that works today would be refused too.
pub(super) const ESSENTIAL: &[Usual] = &[
    (UP, "up", &["w", "k"]),
    (LEFT, "left", &["a", "h"]),
    (DOWN, "down", &["s", "j"]),
    (RIGHT, "right", &["d", "l"]),
    (Undo, "undo", &["u"]),
    (Hint, "hint", &["i"]),
    (Review, "review", &["r"]),
    (NewGame, "new", &["n"]),
    (Menu, "menu", &["m"]),
    (Help, "help", &["?"]),
    (Quit, "quit", &["q"]),
];

/// These give up a usual key wherever the player has bound it to something else.
pub(super) const YIELDING: &[Usual] = &[
    (Open, "open", &["enter"]),
    (Pick, "pick", &["space"]),
    (Back, "back", &["esc"]),
    (First, "first", &["home", "0"]),
    (Last, "last", &["end", "$"]),
    (PageUp, "page-up", &["pageup"]),
    (PageDown, "page-down", &["pagedown"]),
    (Yes, "yes", &["y"]),
    (No, "no", &["n", "esc"]),
    (Resume, "resume", &["r"]),
    (Export, "export", &["e"]),
    (ExportAs(Format::Text), "export-text", &["t"]),
    (ExportAs(Format::Binary), "export-binary", &["b"]),
    (ExportAs(Format::Verse), "export-verse", &["v"]),
    (ExportAs(Format::Cast), "export-cast", &["c"]),
    (ExportPage, "export-html", &["h"]),
    (Delete, "delete", &["x", "del"]),
    (Pause, "pause", &["space"]),
    (Faster, "faster", &["+", "="]),
    (Slower, "slower", &["-"]),
    (Timing, "timing", &["t"]),
    (GoTo, "go-to", &["g"]),
    (PreviousTile, "previous-tile", &[",", "pageup"]),
    (NextTile, "next-tile", &[".", "pagedown"]),
    (PreviousMistake, "previous-mistake", &["b"]),
    (NextMistake, "next-mistake", &["n"]),
    (PreviousMoment, "previous-moment", &["["]),
    (NextMoment, "next-moment", &["]"]),
    (Practise, "play-from-here", &["p"]),
    (TryAgain, "try-again", &["y"]),
    (CopyBoard, "copy", &["c"]),
    (Retry, "retry", &["t"]),
    (Race, "race", &["v"]),
    (Compare, "compare", &["o"]),
    (CopyReplay, "copy-replay", &["c"]),
    (CopyCard, "copy-card", &["f"]),
];

/// Actions that are told of together.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) actions: &'static [Action],
    pub(super) words: &'static str,
    pub(super) when: Option<When>,
}

const fn offer(actions: &'static [Action], words: &'static str) -> Offer {
    Offer { actions, words, when: None }
}

impl Offer {
    const fn when(self, when: When) -> Offer {
        Offer { when: Some(when), ..self }
    }
}

pub(super) struct ScopeKeys {
    pub(super) scope: Scope,
    /// Every action that works there, with its row of the help. So none goes untold.
    pub(super) help: &'static [&'static [Offer]],
    /// The few that stand at the bottom of the screen.
    pub(super) bar: &'static [Offer],
}

const PLAYING: &[Offer] = &[
    offer(&[UP], "up"),
    offer(&[LEFT], "left"),
    offer(&[DOWN], "down"),
    offer(&[RIGHT], "right"),
    offer(&[Undo], "undo a move (marks the game)").when(When::UndoIsOn),
    offer(&[Undo], "undo (turned off)").when(When::UndoIsOff),
    offer(&[Hint], "hint from the engine (marks the game)"),
    offer(&[Review], "review, once the game is over"),
];
const ANOTHER_GAME: Offer = offer(&[NewGame], "new game");
const ANOTHER_TRY: Offer = offer(&[TryAgain], "try again, in a game from a set board");
const PRACTISING: Offer = offer(&[Practise], "play from the position, as practice");
const STUDYING: &[Offer] = &[
    offer(&[PreviousMoment, NextMoment], "earlier or later key moment"),
    offer(&[PreviousMistake, NextMistake], "earlier or later mistake"),
    offer(&[Hint], "the engine's ratings of the position"),
    offer(&[CopyBoard], "copy the position as a board"),
    PRACTISING,
];
const REVIEWING: &[Offer] = &[
    offer(&[TryAgain], "try the key moments again"),
    offer(&[Pause], "watch the game from the position"),
    offer(&[LEFT, RIGHT], "one step back or on from it"),
    offer(&[First, Last], "the start or the end of the game"),
    offer(&[GoTo], "go to a move number"),
];
const HELP_BACK_AND_LEAVE: &[Offer] =
    &[offer(&[Help], "these keys"), offer(&[Back], "back"), offer(&[Quit, Menu], "leave")];
const SHARING: &[Offer] = &[
    offer(&[CopyReplay], "copy the game as a text replay"),
    offer(&[CopyCard], "copy a card of it, for friends"),
];
const AFTERWARDS: &[Offer] = &[
    offer(&[CopyReplay, CopyCard], "copy the finished game, or a card of it"),
    offer(&[Compare], "compare with the ghost, after a race"),
];
const CHOOSING: &[Offer] = &[
    offer(&[UP, DOWN], "choose"),
    offer(&[PageUp, PageDown], "ten rows up or down"),
    offer(&[First, Last], "the first or the last"),
];
const SPEED: &[Offer] =
    &[offer(&[UP, DOWN], "faster or slower"), offer(&[Faster, Slower], "the same")];
const HELP_AND_QUIT: &[Offer] = &[offer(&[Help], "these keys"), offer(&[Quit], "quit")];
const HELP_AND_LEAVE: &[Offer] =
    &[offer(&[Help], "these keys"), offer(&[Quit, Menu, Back], "leave")];
const FORMATS: &[Offer] = &[
    offer(&[ExportAs(Format::Text)], "text"),
    offer(&[ExportAs(Format::Binary)], "binary"),
    offer(&[ExportAs(Format::Verse)], "verse"),
    offer(&[ExportAs(Format::Cast)], "cast"),
    offer(&[ExportPage], "html"),
];

const MOVE: Offer = offer(&[UP, LEFT, DOWN, RIGHT], "move").when(When::Running);
const REVIEW: Offer = offer(&[Review], "review").when(When::Over);
const UNDO: Offer = offer(&[Undo], "undo").when(When::UndoIsOn);
const HINT: Offer = offer(&[Hint], "hint").when(When::Running);
const RETRY: Offer = offer(&[TryAgain], "try again").when(When::Practising);
const COPY: Offer = offer(&[CopyReplay], "copy").when(When::Over);
const CARD: Offer = offer(&[CopyCard], "card").when(When::Over);
const LEAVE: Offer = offer(&[Quit], "leave");
const NEW: Offer = offer(&[NewGame], "new");
const HELP: Offer = offer(&[Help], "help");
const QUIT: Offer = offer(&[Quit], "quit");
const BACK: Offer = offer(&[Back], "back");

pub(super) const SCOPES: &[ScopeKeys] = &[
    ScopeKeys {
        scope: Scope::Menu,
        help: &[CHOOSING, &[offer(&[Open, Pick], "open"), ANOTHER_GAME], HELP_AND_QUIT],
        bar: &[offer(&[UP, DOWN], "choose"), offer(&[Open], "open"), QUIT],
    },
    ScopeKeys {
        scope: Scope::NewGame,
        help: &[
            CHOOSING,
            &[offer(&[LEFT, RIGHT], "change"), offer(&[Open, Pick], "start")],
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose"),
            offer(&[LEFT, RIGHT], "change"),
            HELP,
            offer(&[Open], "start"),
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Play,
        help: &[
            PLAYING,
            AFTERWARDS,
            &[ANOTHER_TRY, ANOTHER_GAME, offer(&[Menu], "main menu")],
            HELP_AND_QUIT,
        ],
        bar: &[
            MOVE,
            RETRY,
            offer(&[Compare], "compare").when(When::Raced),
            REVIEW,
            COPY,
            CARD,
            UNDO,
            HINT,
            NEW,
            offer(&[Menu], "menu"),
            HELP,
            QUIT,
        ],
    },
    ScopeKeys {
        scope: Scope::Practice,
        help: &[
            PLAYING,
            &[
                AFTERWARDS[0],
                offer(&[TryAgain], "try again, with new spawns"),
                ANOTHER_GAME,
                offer(&[Menu, Back], "back"),
            ],
            HELP_AND_QUIT,
        ],
        bar: &[MOVE, RETRY, REVIEW, UNDO, HINT, offer(&[Menu], "back"), NEW, HELP, QUIT],
    },
    // The keys of the game go on working, and count as a no.
    ScopeKeys {
        scope: Scope::NewGameQuestion,
        help: &[
            &[
                offer(&[Yes, Open], "yes"),
                offer(&[No], "no"),
                offer(&[Retry], "the same game again"),
                offer(&[Menu], "main menu"),
            ],
            PLAYING,
            HELP_AND_QUIT,
        ],
        bar: &[],
    },
    ScopeKeys {
        scope: Scope::Ending,
        help: &[PLAYING, AFTERWARDS, &[ANOTHER_TRY]],
        bar: &[offer(&[Review], "review"), UNDO, RETRY],
    },
    ScopeKeys {
        scope: Scope::Demo,
        help: &[
            &[offer(&[Pause], "pause or go on")],
            SPEED,
            &[offer(&[Review], "review, once the game is over")],
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "speed").when(When::Running),
            offer(&[UP, DOWN], "speed").when(When::Paused),
            HELP,
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "go on").when(When::Paused),
            REVIEW,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Viewer,
        help: &[
            &[offer(&[Pause], "play or pause"), offer(&[LEFT, RIGHT], "one step back or on")],
            SPEED,
            &[
                offer(&[Timing], "the player's timing, or an even pace"),
                offer(&[First, Last], "start or end"),
                offer(&[GoTo], "go to a move number"),
                offer(&[PreviousTile, NextTile], "previous or next new top tile"),
                offer(&[Review], "review: accuracy, luck and the key moments"),
                offer(&[Open], "at a mistake, show what was better"),
            ],
            STUDYING,
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[Open], "show").when(When::AtALesson),
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "play").when(When::Paused),
            offer(&[LEFT, RIGHT], "step"),
            offer(&[UP, DOWN], "speed").when(When::Running),
            offer(&[Review], "review"),
            offer(&[Hint], "rate"),
            offer(&[Practise], "practise"),
            offer(&[CopyBoard], "copy"),
            HELP,
            LEAVE,
        ],
    },
    ScopeKeys {
        scope: Scope::Summary,
        help: &[
            &[offer(&[UP, DOWN], "choose a key moment"), offer(&[Open], "show it")],
            STUDYING,
            REVIEWING,
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose").when(When::AtALesson),
            offer(&[Open], "show").when(When::AtALesson),
            offer(&[TryAgain], "try again").when(When::AtALesson),
            offer(&[PreviousMistake, NextMistake], "mistakes"),
            offer(&[Pause], "watch"),
            offer(&[Practise], "practise"),
            HELP,
            LEAVE,
        ],
    },
    ScopeKeys {
        scope: Scope::Lesson,
        help: &[
            &[offer(&[UP, DOWN], "the key moments, by rank"), offer(&[Review], "the summary")],
            STUDYING,
            REVIEWING,
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "moments"),
            offer(&[PreviousMistake, NextMistake], "mistakes"),
            offer(&[LEFT, RIGHT], "step"),
            offer(&[Practise], "practise"),
            offer(&[Hint], "rate"),
            offer(&[CopyBoard], "copy"),
            offer(&[TryAgain], "try again"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Drill,
        help: &[
            &[
                offer(&[UP], "up"),
                offer(&[LEFT], "left"),
                offer(&[DOWN], "down"),
                offer(&[RIGHT], "right"),
                offer(&[Open, Pick], "the next position, after an answer"),
                PRACTISING,
            ],
            HELP_AND_LEAVE,
        ],
        bar: &[
            MOVE,
            offer(&[Open], "next").when(When::AtALesson),
            offer(&[Open], "another round").when(When::Over),
            offer(&[Practise], "practise").when(When::AtALesson),
            HELP,
            LEAVE,
        ],
    },
    ScopeKeys {
        scope: Scope::Challenge,
        help: &[CHOOSING, &[offer(&[Open, Pick], "open"), offer(&[Quit, Menu, Back], "leave")]],
        bar: &[offer(&[UP, DOWN], "choose"), offer(&[Open], "open"), BACK],
    },
    ScopeKeys {
        scope: Scope::Compare,
        help: &[
            &[offer(&[Pause], "play or pause"), offer(&[LEFT, RIGHT], "one move back or on")],
            SPEED,
            &[
                offer(&[PageUp, PageDown], "25 moves back or on"),
                offer(&[First, Last], "start or end"),
                offer(&[GoTo], "go to a move number"),
                offer(&[Open], "go to the move where the games parted (P)"),
            ],
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "play").when(When::Paused),
            offer(&[LEFT, RIGHT], "step"),
            offer(&[Open], "where they parted").when(When::Parted),
            offer(&[UP, DOWN], "speed"),
            HELP,
            LEAVE,
        ],
    },
    ScopeKeys {
        scope: Scope::Daily,
        help: &[
            CHOOSING,
            &[
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[Open], "play the first try, go on with it, or watch it"),
                offer(&[Retry], "play the day's game again, as a retry"),
            ],
            SHARING,
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[Open], "play").when(When::Unplayed),
            offer(&[Open], "go on").when(When::Paused),
            offer(&[Open], "watch").when(When::Over),
            offer(&[Retry], "retry").when(When::Over),
            COPY,
            CARD,
            offer(&[LEFT, RIGHT], "rules").when(When::Tabbed),
            HELP,
            BACK,
        ],
    },
    ScopeKeys { scope: Scope::Reading, help: &[&[offer(&[Quit, Menu, Back], "leave")]], bar: &[] },
    ScopeKeys {
        scope: Scope::Games,
        help: &[
            CHOOSING,
            &[
                offer(&[Open], "watch the game"),
                offer(&[Resume], "go on with it"),
                offer(&[Export], "export it to the current folder"),
                offer(&[Delete], "delete it, after asking"),
                offer(&[Race], "race it: its seed, with it as a ghost"),
                offer(&[Compare], "compare it with another, chosen next"),
            ],
            SHARING,
            HELP_AND_LEAVE,
        ],
        bar: &[
            offer(&[Open], "watch"),
            offer(&[Resume], "resume"),
            offer(&[Race], "race"),
            offer(&[Compare], "compare"),
            offer(&[CopyReplay], "copy"),
            offer(&[Export], "export"),
            offer(&[Delete], "delete"),
            offer(&[CopyCard], "card"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::YesOrNo,
        help: &[&[offer(&[Yes], "yes"), offer(&[No, Quit, Menu], "no")]],
        bar: &[],
    },
    ScopeKeys {
        scope: Scope::FormatQuestion,
        help: &[FORMATS, &[offer(&[Quit, Menu, Back], "leave")]],
        bar: FORMATS,
    },
    ScopeKeys {
        scope: Scope::Scores,
        help: &[
            CHOOSING,
            &[offer(&[LEFT, RIGHT], "another table"), offer(&[Open], "watch the game")],
            HELP_AND_LEAVE,
        ],
        bar: &[offer(&[LEFT, RIGHT], "table"), HELP, offer(&[Open], "watch"), BACK],
    },
    ScopeKeys {
        scope: Scope::Statistics,
        help: &[
            &[
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[Pick], "count assisted games and quick restarts, or not"),
            ],
            HELP_AND_LEAVE,
        ],
        bar: &[offer(&[LEFT, RIGHT], "rules"), offer(&[Pick], "which games"), HELP, BACK],
    },
    ScopeKeys {
        scope: Scope::Help,
        help: &[&[offer(&[UP, DOWN], "scroll")]],
        bar: &[offer(&[UP, DOWN], "scroll").when(When::Scrolling)],
    },
];

impl ScopeKeys {
    pub(super) fn offers(&self) -> impl Iterator<Item = &'static Offer> + use<> {
        self.help.iter().copied().flatten()
    }

    pub(super) fn has(&self, action: Action) -> bool {
        self.offers().any(|offer| offer.actions.contains(&action))
    }
}

/// Whether some screen has both actions, so that they cannot share a key.
pub(super) fn meet(one: Action, other: Action) -> bool {
    SCOPES.iter().any(|scope| scope.has(one) && scope.has(other))
}
