//! The screens. Each turns events into changes of its own state, and that state into a view.
//! None knows another: only this file says which route leads to which.

mod analysis;
mod challenge;
mod club;
mod compare;
mod daily;
mod demo;
mod drill;
mod endgame;
mod endgames;
mod help;
mod import;
mod learn;
mod lesson;
mod menu;
mod my_games;
mod new_game;
mod play;
mod reading;
mod settings;
mod viewer;

use self::analysis::AnalysisScreen;
use self::challenge::ChallengeScreen;
use self::club::{ClubScreen, JoinScreen, RaceScreen};
use self::compare::CompareScreen;
use self::daily::DailyScreen;
use self::demo::DemoScreen;
use self::drill::DrillScreen;
use self::endgame::EndgameScreen;
use self::endgames::EndgamesScreen;
use self::help::HelpScreen;
use self::import::ImportScreen;
use self::learn::LearnScreen;
use self::lesson::LessonScreen;
use self::menu::MenuScreen;
use self::my_games::MyGamesScreen;
use self::new_game::NewGameScreen;
use self::play::PlayScreen;
use self::reading::ReadingScreen;
use self::settings::SettingsScreen;
use self::viewer::ViewerScreen;
use crate::context::Context;
use crate::route::Route;
use crate::screen::Screen;

pub(crate) fn open(route: Route, context: &Context) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(MenuScreen::new(context)),
        Route::NewGame(opening) => Box::new(NewGameScreen::new(opening, context)),
        Route::Play { recorder, warning } => Box::new(PlayScreen::new(*recorder, warning, context)),
        Route::Challenge(replay, file) => Box::new(ChallengeScreen::new(*replay, file, context)),
        Route::Import(paths) => Box::new(ImportScreen::new(paths)),
        Route::Race { recorder, ghost, file } => {
            Box::new(PlayScreen::race(*recorder, ghost, file, context))
        }
        Route::JoinClub => Box::new(JoinScreen::new(context)),
        Route::Club(files) => Box::new(ClubScreen::new(files, context)),
        Route::ClubRace(feed, race) => Box::new(RaceScreen::new(feed, race, context)),
        Route::PlayInClub(recorder, feed, race) => {
            Box::new(PlayScreen::in_club(*recorder, feed, race, context))
        }
        Route::DailyInClub(recorder) => Box::new(PlayScreen::daily_in_club(*recorder, context)),
        Route::Compare(games) => Box::new(CompareScreen::new(&games, context)),
        Route::Daily(tries) => Box::new(DailyScreen::new(tries, context)),
        Route::Learn => Box::new(LearnScreen::new()),
        Route::Lessons => Box::new(LearnScreen::lessons(context)),
        Route::Lesson(index) => Box::new(LessonScreen::new(index)),
        Route::Analysis(start) => Box::new(AnalysisScreen::open(start, context)),
        Route::Endgames => Box::new(EndgamesScreen::new(context)),
        Route::Endgame(training) => Box::new(EndgameScreen::new(*training, context)),
        Route::Drill(drills) => Box::new(DrillScreen::new(drills, context)),
        Route::Demo(setup) => Box::new(DemoScreen::new(setup, context)),
        Route::Watch { replay, file, speed, warning } => Box::new(
            ViewerScreen::new(&replay, speed, warning, context).following(&replay, file, context),
        ),
        Route::Review(replay) => Box::new(ViewerScreen::review(&replay, context)),
        Route::ReadLibrary(then) => Box::new(ReadingScreen::new(then, context)),
        Route::MyGames(files) => Box::new(MyGamesScreen::new(files)),
        Route::Settings => Box::new(SettingsScreen::default()),
        Route::Help(scope) => Box::new(HelpScreen::new(scope, context)),
    }
}
