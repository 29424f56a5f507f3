//! The screens that the viewer leads to: a lesson, a drill, the analysis board and an endgame.

use twenty48_solver::endgame::{Endgame, NoEndgame};

use super::{Page, ViewerScreen};
use crate::lessons;
use crate::route::{Drills, Puzzle, Response, Route};

impl ViewerScreen {
    /// The index of the lesson for the mistake on show. On the summary, the habit comes first.
    pub(super) fn lesson(&self) -> Option<usize> {
        let habits = self.review.done()?.habits.recurring();
        if let Some(habit) = habits.first().filter(|_| self.page != Page::Mistake) {
            return lessons::for_habit(habit.kind);
        }
        let (_, mistake) =
            self.review.mistake_at(&self.transport.playback, self.step_in_focus())?;
        lessons::for_mistake(mistake)
    }

    pub(super) fn open_lesson(&mut self) -> Response {
        let Some(index) = self.lesson() else {
            self.refuse("No lesson is about this.");
            return Response::Stay;
        };
        Response::Push(Route::Lesson(index))
    }

    pub(super) fn retry(&mut self) -> Response {
        let Some(review) = self.review.done() else { return Response::Stay };
        let puzzles = Puzzle::all(self.transport.playback.game(), review.key_moments());
        if puzzles.is_empty() {
            self.refuse("This game has no key moment.");
            return Response::Stay;
        }
        Response::Push(Route::Drill(Drills::Retry(Box::new(self.game.clone()), puzzles)))
    }

    pub(super) fn analyse(&mut self) -> Response {
        self.transport.pause();
        let position = self.position();
        if position.board().is_over() {
            self.refuse("No move is left here; step back first.");
            return Response::Stay;
        }
        Response::Push(Route::analysis(&position))
    }

    pub(super) fn train(&mut self) -> Response {
        self.transport.pause();
        match self.endgame() {
            _ if self.page == Page::Goals => self.show_endgames(),
            Err(_) if self.page == Page::Summary => self.show_endgames(),
            Ok(endgame) => {
                return Response::Push(Route::endgame_from(endgame, *self.position().board()));
            }
            Err(cause) => self.refuse(format!("No endgame here: {cause}.")),
        }
        Response::Stay
    }

    /// That of the position in focus.
    pub(super) fn endgame(&self) -> Result<Endgame, NoEndgame> {
        if self.page == Page::Endgames {
            return Ok(self.endgames()[self.selected_row].endgame);
        }
        let position = self.position();
        Endgame::of(position.board(), position.rules())
    }
}
