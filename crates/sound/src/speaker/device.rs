//! An open stream to the default sound device.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    mpsc::{self, Receiver, SyncSender},
};

use cpal::{
    BufferSize, Data, ErrorKind, FromSample, I24, SampleFormat, SizedSample, Stream, StreamConfig, U24,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{
    alsa_log,
    mixer::{MAX_VOICES, Mixer},
};
use crate::Sound;

const IDLE_SECONDS: usize = 5;

pub enum Status {
    Busy,
    Idle,
    Lost,
}

pub struct Device {
    _stream: Stream,
    rate: u32,
    voices: SyncSender<Vec<f32>>,
    sent: usize,
    report: Arc<Report>,
}

/// The state that the stream's callbacks report to the player's thread.
#[derive(Default)]
struct Report {
    /// How many sounds had arrived by the last long silence. It is a count because another sound may be on its way.
    idle_after: AtomicUsize,
    lost: AtomicBool,
}

impl Device {
    /// Opens the default device. `notify` is called, from another thread, when the status may have changed.
    pub fn open(notify: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        // `default_host` is avoided because it panics on a broken ALSA configuration.
        let host = cpal::available_hosts().into_iter().find_map(|id| cpal::host_from_id(id).ok())?;
        let device = host.default_output_device()?;
        let default = device.default_output_config().ok()?;
        let config = default.config();
        // ALSA's default period can be anything from a few frames, which crackle, to a good part of a second.
        let period = cfg!(target_os = "linux").then_some(BufferSize::Fixed(config.sample_rate / 50));
        period.into_iter().chain([BufferSize::Default]).find_map(|buffer_size| {
            Self::start(&device, StreamConfig { buffer_size, ..config }, default.sample_format(), notify.clone())
        })
    }

    fn start(
        device: &cpal::Device,
        config: StreamConfig,
        format: SampleFormat,
        notify: impl Fn() + Clone + Send + 'static,
    ) -> Option<Self> {
        let (rate, write) = (config.sample_rate, writer(format)?);
        let (voices, arrivals) = mpsc::sync_channel(MAX_VOICES);
        let report = Arc::new(Report::default());
        let on_data = data_callback(config, write, arrivals, report.clone(), notify.clone());
        let errors = report.clone();
        let on_error = move |error: cpal::Error| {
            alsa_log::silence_this_thread();
            let plays_on =
                matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
            if !plays_on && !errors.lost.swap(true, Relaxed) {
                notify();
            }
        };
        let stream = device.build_output_stream_raw(config, format, on_data, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, rate, voices, sent: 0, report })
    }

    pub fn play(&mut self, sound: Sound) {
        if self.voices.try_send(sound.samples(self.rate)).is_ok() {
            self.sent += 1;
        }
    }

    pub fn status(&self) -> Status {
        if self.report.lost.load(Relaxed) {
            Status::Lost
        } else if self.report.idle_after.load(Relaxed) == self.sent {
            Status::Idle
        } else {
            Status::Busy
        }
    }
}

/// The callback that fills the device's buffers.
fn data_callback(
    config: StreamConfig,
    write: Writer,
    arrivals: Receiver<Vec<f32>>,
    report: Arc<Report>,
    notify: impl Fn(),
) -> impl FnMut(&mut Data, &cpal::OutputCallbackInfo) {
    let mut mixer = Mixer::new(config.sample_rate);
    let (mut arrived, mut is_log_silenced) = (0, false);
    move |data, _| {
        if !is_log_silenced {
            alsa_log::silence_this_thread();
            is_log_silenced = true;
        }
        for voice in arrivals.try_iter() {
            mixer.add(voice);
            arrived += 1;
        }
        write(data, config.channels.into(), &mut mixer);
        let is_idle = mixer.silent_frames() >= IDLE_SECONDS * config.sample_rate as usize;
        if is_idle && report.idle_after.swap(arrived, Relaxed) != arrived {
            notify();
        }
    }
}

type Writer = fn(&mut Data, usize, &mut Mixer);

fn writer(format: SampleFormat) -> Option<Writer> {
    Some(match format {
        SampleFormat::I8 => write::<i8>,
        SampleFormat::I16 => write::<i16>,
        SampleFormat::I24 => write::<I24>,
        SampleFormat::I32 => write::<i32>,
        SampleFormat::I64 => write::<i64>,
        SampleFormat::U8 => write::<u8>,
        SampleFormat::U16 => write::<u16>,
        SampleFormat::U24 => write::<U24>,
        SampleFormat::U32 => write::<u32>,
        SampleFormat::U64 => write::<u64>,
        SampleFormat::F32 => write::<f32>,
        SampleFormat::F64 => write::<f64>,
        // The other formats are one-bit streams, not samples.
        _ => return None,
    })
}

fn write<T: SizedSample + FromSample<f32>>(data: &mut Data, channels: usize, mixer: &mut Mixer) {
    for frame in data.as_slice_mut::<T>().unwrap_or_default().chunks_mut(channels) {
        // Only the front pair plays, because the other channels may be a subwoofer, or behind the player.
        let (front, others) = frame.split_at_mut(frame.len().min(2));
        front.fill(T::from_sample(mixer.next_sample()));
        others.fill(T::EQUILIBRIUM);
    }
}
