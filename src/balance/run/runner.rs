//! Shares the games out among threads, and gathers them in order.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::series::Series;
use crate::balance::tally::Tally;
use crate::game::Foul;

/// The games that a thread plays before it reports. Logged games are held until then, so fewer.
const BATCH: u64 = 250;
const LOGGED_BATCH: u64 = 8;
/// The batches that a thread may be ahead of the slowest.
const LEAD: usize = 4;

/// Why a run gave no report.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error("the simulation was canceled")]
    Canceled,
    #[error("the log cannot be written: {0}")]
    Log(io::Error),
    #[error("a thread cannot be started: {0}")]
    NoThread(io::Error),
    #[error("a bot broke the rules ({0:?}), which is a bug in diceworks")]
    Foul(Foul),
}

/// Plays the same number of games of any series.
pub struct Runner<'a> {
    pub games: u64,
    /// With one, no thread is started.
    pub threads: usize,
    pub cancel: &'a AtomicBool,
    /// Hears how many more games have been played.
    pub progress: &'a dyn Fn(u64),
}

/// Where games are written, numbered on through all the series.
pub struct Logbook<'a> {
    pub writer: &'a mut dyn Write,
    pub games: u64,
}

impl Runner<'_> {
    pub fn play(&self, series: &Series, log: Option<&mut Logbook>) -> Result<Tally, Halt> {
        self.gather(series, log, &|_| false)
    }

    /// Stops early once the games so far are `enough`.
    pub fn play_until(&self, series: &Series, enough: &dyn Fn(&Tally) -> bool) -> Result<Tally, Halt> {
        self.gather(series, None, enough)
    }

    fn gather(
        &self,
        series: &Series,
        mut log: Option<&mut Logbook>,
        enough: &dyn Fn(&Tally) -> bool,
    ) -> Result<Tally, Halt> {
        let (games, first_logged) = (self.games, log.as_ref().map(|log| log.games + 1));
        let size = if log.is_some() { LOGGED_BATCH } else { BATCH };
        let batches = games.div_ceil(size);
        let play = |batch: u64| {
            let (mut lines, games) = (Vec::new(), batch * size..games.min((batch + 1).saturating_mul(size)));
            let tally = series.play_and_log(games, first_logged.map(|first| (&mut lines, first)))?;
            Ok((tally, lines))
        };
        let mut add_up = |played: &mut dyn Iterator<Item = Result<(Tally, Vec<u8>), Foul>>| {
            let mut total = Tally::default();
            for batch in played {
                let (tally, lines) = batch.map_err(Halt::Foul)?;
                total.merge(&tally);
                (self.progress)(tally.games());
                if let Some(log) = &mut log {
                    log.writer.write_all(&lines).map_err(Halt::Log)?;
                    log.games += tally.games();
                }
                if self.cancel.load(Ordering::Relaxed) {
                    return Err(Halt::Canceled);
                }
                if enough(&total) {
                    break;
                }
            }
            Ok(total)
        };
        let threads = (self.threads as u64).min(batches);
        if threads <= 1 {
            return add_up(&mut (0..batches).map(play));
        }
        // Threads take the batches in rotation, so reading from them in rotation keeps the order.
        thread::scope(|scope| {
            let mut receivers = Vec::new();
            for first in 0..threads {
                let (sender, receiver) = mpsc::sync_channel(LEAD);
                let mine = (first..batches).step_by(threads as usize);
                let work = move || mine.map(play).try_for_each(|batch| sender.send(batch).ok());
                thread::Builder::new().spawn_scoped(scope, work).map_err(Halt::NoThread)?;
                receivers.push(receiver);
            }
            add_up(&mut receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()))
        })
    }
}
