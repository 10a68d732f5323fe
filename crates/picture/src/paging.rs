//! Takes the page faults of a large, fresh buffer off the thread that fills it.
//!
//! The system maps each page at its first write, which is a third of the time that a large photo takes to decode.

use std::sync::mpsc;
use std::thread;

const PAGE_BYTES: usize = 4096;
/// The smallest buffer for which a second thread saves more than it costs to start.
const WORTHWHILE_BYTES: usize = 2 << 20;

/// Hands a zeroed buffer to `fill` band by band, in order, while a second thread maps the bands ahead.
/// Where there are no threads, as in a browser, nothing is mapped ahead.
pub(crate) fn fill_in_bands<E>(
    zeroed: &mut [u8],
    band_bytes: usize,
    mut fill: impl FnMut(&mut [u8]) -> Result<(), E>,
) -> Result<(), E> {
    if zeroed.len() >= WORTHWHILE_BYTES && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
        let bands = zeroed.chunks_mut(band_bytes);
        let filled = thread::scope(|scope| {
            let (sender, mapped) = mpsc::channel();
            let map_ahead = move || {
                for band in bands {
                    band.iter_mut().step_by(PAGE_BYTES).for_each(|byte| *byte = 0);
                    if sender.send(band).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, map_ahead).ok()?;
            Some(mapped.into_iter().try_for_each(&mut fill))
        });
        if let Some(result) = filled {
            return result;
        }
    }
    zeroed.chunks_mut(band_bytes).try_for_each(fill)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_come_in_order_until_one_fails() {
        for band_bytes in [100, WORTHWHILE_BYTES / 2] {
            let mut buffer = vec![0; 4 * band_bytes + 1];
            let mut count = 0;
            let result = fill_in_bands(&mut buffer, band_bytes, |band| {
                count += 1;
                band.fill(count);
                if count < 3 { Ok(()) } else { Err("stop") }
            });
            assert_eq!(result, Err("stop"));
            buffer.dedup();
            assert_eq!(buffer, [1, 2, 3, 0]);
        }
    }
}
