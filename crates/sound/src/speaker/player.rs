//! The thread that synthesises sounds, and decides when the device is opened and closed.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{
    alsa_log,
    device::{Device, Status},
};
use crate::Sound;

/// The least time between tries at a missing or failing device.
const RETRY: Duration = Duration::from_secs(5);
/// A sound that has waited this long behind a slow device is dropped, as it no longer matches anything on screen.
const STALE: Duration = Duration::from_millis(300);
/// The device is closed after this long without a sound, because a stalled one never reports that it is idle.
const STALL_TIMEOUT: Duration = Duration::from_secs(10);

enum Message {
    Play(Sound, Instant),
    StatusChanged,
    Stop,
}

enum State {
    Closed,
    Open { device: Device, since: Instant },
    Failed { since: Instant },
}

pub struct Player(Sender<Message>);

impl Player {
    pub const IS_BUILT_IN: bool = true;

    pub fn start() -> Self {
        let (sender, messages) = mpsc::channel();
        let own_sender = sender.clone();
        // Without the thread every message is dropped, which is silence.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || run(&messages, &own_sender));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.0.send(Message::Play(sound, Instant::now()));
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // The thread is not joined, because a device that hangs must not hold up the game.
        let _ = self.0.send(Message::Stop);
    }
}

fn run(messages: &Receiver<Message>, sender: &Sender<Message>) {
    let mut state = State::Closed;
    loop {
        let message = match state {
            State::Open { .. } => messages.recv_timeout(STALL_TIMEOUT),
            State::Closed | State::Failed { .. } => messages.recv().map_err(RecvTimeoutError::from),
        };
        alsa_log::silence_this_thread();
        state = match message {
            Ok(Message::Play(sound, asked)) => state.checked().play(sound, asked, sender),
            Ok(Message::StatusChanged) => state.checked(),
            Err(RecvTimeoutError::Timeout) => State::Closed,
            Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

impl State {
    fn checked(self) -> Self {
        match &self {
            Self::Open { device, since } => match device.status() {
                Status::Busy => self,
                Status::Idle => Self::Closed,
                // The wait counts from the opening, so that unplugging headphones moves on to the next device at once.
                Status::Lost => Self::Failed { since: *since }.checked(),
            },
            Self::Failed { since } if since.elapsed() >= RETRY => Self::Closed,
            Self::Failed { .. } | Self::Closed => self,
        }
    }

    fn play(mut self, sound: Sound, asked: Instant, sender: &Sender<Message>) -> Self {
        match &mut self {
            Self::Closed => {
                let sender = sender.clone();
                let Some(mut device) = Device::open(move || _ = sender.send(Message::StatusChanged)) else {
                    return Self::Failed { since: Instant::now() };
                };
                device.play(sound);
                return Self::Open { device, since: Instant::now() };
            }
            Self::Open { device, .. } if asked.elapsed() < STALE => device.play(sound),
            Self::Open { .. } | Self::Failed { .. } => {}
        }
        self
    }
}
