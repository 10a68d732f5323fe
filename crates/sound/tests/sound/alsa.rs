//! The real speaker on made-up ALSA devices. Each test runs itself again in a child process, to give it a
//! configuration of its own and to see all that it prints.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use piecewise_sound::{Effect, Sound, Speaker};

const IN_CHILD: &str = "PIECEWISE_SOUND_TEST_CHILD";
const JOIN: Sound = Sound { effect: Effect::Join, variation: 3, volume: 1.0 };
const RECORDER: &str = r#"pcm.recorder { type file; file "out.raw"; format raw; slave.pcm { type null } }"#;

/// Runs `game` in the child, which must print nothing and leave no thread behind.
fn check(config: &str, game: impl FnOnce(&mut Game)) {
    if env::var_os(IN_CHILD).is_some() {
        let threads_before = threads();
        game(&mut Game { speaker: Speaker::default(), threads_before });
        return wait_until("the speaker's threads end", || threads() == threads_before);
    }
    let home = tempfile::tempdir().unwrap();
    let config_path = home.path().join("alsa.conf");
    fs::write(&config_path, config).unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--quiet", "--nocapture", "--color=never"])
        .current_dir(&home)
        .env(IN_CHILD, "1")
        .env("HOME", home.path())
        .env("ALSA_CONFIG_PATH", config_path)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let stdout = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<_> = stdout.lines().filter(|line| !line.is_empty()).collect();
    assert!(matches!(lines[..], ["running 1 test", ".", last] if last.contains("ok. 1 passed")), "{stdout}");
    assert!(output.status.success());
}

struct Game {
    speaker: Speaker,
    threads_before: usize,
}

impl Game {
    /// Plays a sound, and returns what the device had received when its stream closed.
    fn record(&mut self, sound: Sound) -> Vec<u8> {
        self.speaker.play(sound);
        wait_until("sound arrives", || fs::metadata("out.raw").is_ok_and(|file| file.len() > 0));
        wait_until("the stream closes", || threads() == self.threads_before + 1 && !is_open("out.raw"));
        let bytes = fs::read("out.raw").unwrap();
        fs::remove_file("out.raw").unwrap();
        bytes
    }
}

fn threads() -> usize {
    fs::read_dir("/proc/self/task").unwrap().count()
}

fn is_open(name: &str) -> bool {
    let mut descriptors = fs::read_dir("/proc/self/fd").unwrap().flatten();
    descriptors.any(|descriptor| fs::read_link(descriptor.path()).is_ok_and(|path| path.ends_with(name)))
}

fn wait_until(what: &str, is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(50), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Asserts that a recording holds `sound`. The made-up devices take any configuration, so cpal picks 48 kHz stereo.
fn assert_holds(stereo: &[f32], sound: Sound) {
    let onset = |samples: &[f32]| samples.iter().position(|sample| sample.abs() > 0.05).expect("silence");
    let expected: Vec<_> = sound.samples(48_000).into_iter().flat_map(|sample| [sample; 2]).collect();
    let heard = &stereo[onset(stereo) - onset(&expected)..][..expected.len()];
    assert!(heard.iter().zip(&expected).all(|(heard, expected)| (heard - expected).abs() < 1e-4));
}

fn play_everything(game: &mut Game) {
    for effect in Effect::ALL {
        game.speaker.play(Sound { effect, ..JOIN });
    }
}

#[test]
fn no_device_is_silence() {
    check("", play_everything);
}

#[test]
fn a_broken_configuration_is_silence() {
    check("pcm.default {{", play_everything);
}

#[test]
fn a_device_that_goes_away_is_silence() {
    let config = r#"pcm.default { type file; file "|head -c 1000 >out.raw"; format raw; slave.pcm { type null } }"#;
    check(config, |game| {
        assert_eq!(game.record(JOIN).len(), 1000);
        play_everything(game);
    });
}

#[test]
fn muted_sounds_start_nothing() {
    check("", |game| {
        game.speaker.play(Sound { volume: 0.0, ..JOIN });
        assert_eq!(threads(), game.threads_before);
    });
}

#[test]
fn sounds_arrive_and_an_idle_stream_closes_until_the_next() {
    const { assert!(Speaker::IS_BUILT_IN) };
    check(&format!("{RECORDER} pcm.default recorder"), |game| {
        for sound in [JOIN, Sound { effect: Effect::Crystal, ..JOIN }] {
            let bytes = game.record(sound);
            let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes)).collect();
            assert_holds(&samples, sound);
        }
    });
}

#[test]
fn sounds_arrive_on_a_device_that_takes_only_integers() {
    check(&format!("{RECORDER} pcm.default {{ type linear; slave {{ pcm recorder; format S16_LE }} }}"), |game| {
        let bytes = game.record(JOIN);
        let samples = bytes.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / 32768.0);
        assert_holds(&samples.collect::<Vec<_>>(), JOIN);
    });
}
