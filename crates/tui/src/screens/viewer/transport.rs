//! Where playback stands, and how it moves with time.

use std::time::Duration;

use twenty48_present::pace;
use twenty48_replay::Playback;

use crate::animation::FRAME_TIME;

/// The last one is as fast as frames come, each leaping a hundredth of the game.
const SPEEDS: [f64; 11] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 256.0, f64::INFINITY];

pub(super) struct Transport {
    pub(super) playback: Playback,
    pub(super) step: usize,
    pub(super) is_playing: bool,
    pub(super) keeps_real_time: bool,
    speed: f64,
    /// Seconds of the game's own time that have passed since `step`.
    waited: f64,
}

impl Transport {
    pub(super) fn new(playback: Playback, speed: f64) -> Transport {
        let keeps_real_time = !playback.clock(playback.last_step()).is_zero();
        // The head start lets the opening position be seen.
        Transport { playback, step: 0, is_playing: true, keeps_real_time, speed, waited: -0.5 }
    }

    /// Pauses at a step.
    pub(super) fn seek(&mut self, step: usize) {
        self.step = step.min(self.playback.last_step());
        self.is_playing = false;
        self.waited = 0.0;
    }

    /// Takes a later state of the game. Whoever was at its end stays at its end.
    pub(super) fn extend(&mut self, playback: Playback) {
        if self.is_at_end() {
            self.step = playback.last_step();
        }
        self.playback = playback;
    }

    pub(super) fn pause(&mut self) {
        self.seek(self.step);
    }

    /// Playing at the end starts again.
    pub(super) fn play_or_pause(&mut self) {
        let plays = !self.is_playing;
        self.seek(if plays && self.is_at_end() { 0 } else { self.step });
        self.is_playing = plays;
    }

    pub(super) fn faster(&mut self) {
        self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(self.speed);
    }

    pub(super) fn slower(&mut self) {
        self.speed = SPEEDS.into_iter().rfind(|&speed| speed < self.speed).unwrap_or(self.speed);
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.step == self.playback.last_step()
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if self.is_playing && self.speed.is_infinite() {
            let leap = (self.playback.last_step() / 100).max(16);
            self.step = (self.step + leap).min(self.playback.last_step());
        } else if self.is_playing {
            self.waited += elapsed.as_secs_f64() * self.speed;
            while !self.is_at_end() && self.waited >= self.next_delay() {
                self.waited -= self.next_delay();
                self.step += 1;
            }
        }
        self.is_playing &= !self.is_at_end();
    }

    pub(super) fn next_step_in(&self) -> Option<Duration> {
        if !self.is_playing {
            return None;
        }
        let seconds = ((self.next_delay() - self.waited) / self.speed).clamp(0.0, 60.0);
        Some(Duration::from_secs_f64(seconds).max(FRAME_TIME))
    }

    fn next_delay(&self) -> f64 {
        let delay = if self.keeps_real_time { self.playback.delay(self.step + 1) } else { None };
        pace(delay).as_secs_f64()
    }

    /// Always of one width, so that the timeline beside it keeps its length.
    pub(super) fn label(&self, is_live: bool) -> String {
        let state = match self.is_playing {
            _ if is_live && self.is_at_end() => "live",
            true => "playing",
            false => "paused",
        };
        let speed = if self.speed.is_finite() { format!("{}x", self.speed) } else { "max".into() };
        let timing = if self.keeps_real_time { "real" } else { "even" };
        format!("{state:7} {speed:>5} {timing}")
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Direction, Key, Rules};
    use twenty48_replay::{Recorder, Setup};

    use super::*;

    /// Four moves, the third after a minute's thought, with the head start used up.
    fn transport(speed: f64) -> Transport {
        let mut recorder = Recorder::new(Setup::seeded(Rules::default(), 42));
        for millis in [0, 1000, 61_000, 61_500] {
            let clock = Some(Duration::from_millis(millis));
            assert!(Direction::ALL.into_iter().any(|d| recorder.press(Key::Slide(d), clock)));
        }
        Transport { waited: 0.0, ..Transport::new(Playback::new(&recorder.finish()), speed) }
    }

    fn steps_after(mut transport: Transport, ticks: [u64; 4]) -> [usize; 4] {
        ticks.map(|millis| {
            transport.tick(Duration::from_millis(millis));
            transport.step
        })
    }

    #[test]
    fn real_timing_shortens_a_long_pause_to_two_seconds() {
        assert_eq!(steps_after(transport(1.0), [990, 20, 1980, 20]), [1, 2, 2, 3]);
        assert_eq!(steps_after(transport(0.25), [3960, 80, 7920, 80]), [1, 2, 2, 3]);
    }

    #[test]
    fn an_even_pace_is_five_steps_a_second() {
        let even = Transport { keeps_real_time: false, ..transport(1.0) };
        assert_eq!(steps_after(even, [190, 20, 200, 9000]), [0, 1, 2, 4]);
    }
}
