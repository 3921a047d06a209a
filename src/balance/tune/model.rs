//! Guesses how a side would play from the games of sides like it, so that every game tells of every edit in it.
//!
//! It is a Gaussian process. One part is linear in what the boxes ask for and the workers add, and is shared along a
//! track and across a row. The other takes up what is left, and fades with the number of edits between two sides.

use std::collections::HashMap;

use super::dials::Dial;
use super::menu::{Menu, Picks};
use super::tweak::Knob;

/// How much one die more is expected to move a figure: for its own knob, its track's knobs, and its row's.
const BY_KNOB: f64 = 0.035;
const BY_TRACK: f64 = 0.05;
const BY_ROW: f64 = 0.02;
const OFFSET: f64 = 0.1;
/// The size of what is not linear, and the number of edits over which it fades.
const REST: f64 = 0.065;
const FADE: f64 = 6.0;
/// The variance of a reading from one game.
const NOISE: f64 = 0.2;
/// An edit does much the same at every player count. The rest of its effect has this part of the variance.
const BY_PLAYER_COUNT: f64 = 0.15;
/// A fit takes the cube of this in time, so it keeps the samples that say most about the side at hand.
const MOST_SAMPLES: usize = 256;

struct Sample {
    picks: Picks,
    is_reported: bool,
    games: u64,
    readings: Vec<f64>,
}

pub struct Model {
    /// By knob and pick, `Tweak::traits`.
    traits: Vec<Vec<[f64; 3]>>,
    /// By knob, a trait, the term of the linear part that it adds to, and its weight there.
    terms: Vec<Vec<(usize, usize, f64)>>,
    term_count: usize,
    /// The dials that differ only in their player count.
    families: Vec<Vec<usize>>,
    samples: Vec<Sample>,
}

pub struct Fit {
    origin: Vec<f64>,
    means: Vec<f64>,
    /// Each sample's picks and terms, and its weight in each dial.
    samples: Vec<(Picks, Vec<f64>, Vec<f64>)>,
}

impl Model {
    pub fn new(menu: &Menu, dials: &[Dial]) -> Model {
        let traits: Vec<Vec<_>> =
            menu.knobs.iter().map(|all| all.iter().map(|choice| choice.tweak.traits()).collect()).collect();
        let (mut known, mut terms) = (HashMap::new(), Vec::new());
        for (choices, traits) in menu.knobs.iter().zip(&traits) {
            let knob = choices[0].tweak.knob();
            let (track, row) = match knob {
                Knob::Box { track, stage } => {
                    let below_the_top = menu.start.tracks()[track].height() - 1 - stage;
                    (Knob::Box { track, stage: 0 }, Knob::Box { track: 0, stage: below_the_top })
                }
                Knob::Contribution { track, level } => {
                    (Knob::Contribution { track, level: 0 }, Knob::Contribution { track: 0, level })
                }
                _ => (knob, knob),
            };
            let mut own = Vec::new();
            for index in (0..3).filter(|&index| traits.iter().any(|other| other[index] != traits[0][index])) {
                for (kind, (group, weight)) in
                    [(knob, BY_KNOB), (track, BY_TRACK), (row, BY_ROW)].into_iter().enumerate()
                {
                    let next = known.len();
                    own.push((index, *known.entry((kind, group, index)).or_insert(next), weight));
                }
            }
            terms.push(own);
        }
        let family = |dial: &Dial| (dial.aim, dial.track, dial.is_upper_length);
        let mut order: Vec<usize> = (0..dials.len()).collect();
        order.sort_by_key(|&dial| family(&dials[dial]));
        let families = order.chunk_by(|&a, &b| family(&dials[a]) == family(&dials[b])).map(Vec::from).collect();
        Model { traits, terms, term_count: known.len(), families, samples: Vec::new() }
    }

    /// Fresh games add to those that the picks have had. Reported ones are all of them so far, and replace the last.
    pub fn observe(&mut self, picks: &[u8], is_reported: bool, games: u64, readings: Vec<f64>) {
        match self.samples.iter_mut().find(|known| known.picks == picks && known.is_reported == is_reported) {
            Some(known) => {
                known.games = games + if is_reported { 0 } else { known.games };
                let part = games as f64 / known.games as f64;
                known.readings.iter_mut().zip(readings).for_each(|(known, new)| *known += part * (new - *known));
            }
            None => self.samples.push(Sample { picks: picks.into(), is_reported, games, readings }),
        }
    }

    pub fn games(&self, picks: &[u8]) -> u64 {
        self.samples.iter().filter(|sample| sample.picks == picks).map(|sample| sample.games).sum()
    }

    /// About 1 for a die more or less.
    pub fn step(&self, knob: usize, from: u8, to: u8) -> f64 {
        let (from, to) = (self.traits[knob][usize::from(from)], self.traits[knob][usize::from(to)]);
        0.3 + 0.5 * ((from[0] - to[0]).abs() + (from[1] - to[1]).abs() + (from[2] - to[2]).abs())
    }

    fn distance(&self, ours: &[u8], theirs: &[u8]) -> f64 {
        let differing = ours.iter().zip(theirs).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
        differing.map(|(knob, (&ours, &theirs))| self.step(knob, ours, theirs)).sum()
    }

    fn terms_of(&self, picks: &[u8], origin: &[f64]) -> Vec<f64> {
        let mut values: Vec<f64> = origin.iter().map(|value| -value).collect();
        for ((terms, traits), &pick) in self.terms.iter().zip(&self.traits).zip(picks) {
            terms.iter().for_each(|&(index, term, weight)| values[term] += weight * traits[usize::from(pick)][index]);
        }
        values
    }

    fn covariance(&self, ours: (&[u8], &[f64]), theirs: (&[u8], &[f64])) -> f64 {
        OFFSET * OFFSET + dot(ours.1, theirs.1) + REST * REST * (-self.distance(ours.0, theirs.0) / FADE).exp()
    }

    /// It is best near `center`. There must be a sample.
    pub fn fit(&self, center: &[u8]) -> Fit {
        let remoteness =
            |sample: &Sample| (1.0 + self.distance(&sample.picks, center)) / (sample.games as f64).sqrt().sqrt();
        let mut kept: Vec<(f64, &Sample)> = self.samples.iter().map(|sample| (remoteness(sample), sample)).collect();
        kept.sort_by(|a, b| a.0.total_cmp(&b.0));
        let kept: Vec<&Sample> = kept.into_iter().take(MOST_SAMPLES).map(|(_, sample)| sample).collect();
        let origin = self.terms_of(center, &vec![0.0; self.term_count]);
        let terms: Vec<Vec<f64>> = kept.iter().map(|sample| self.terms_of(&sample.picks, &origin)).collect();
        let point = |index: usize| (&kept[index].picks[..], &terms[index][..]);
        let covariances: Vec<Vec<f64>> = (0..kept.len())
            .map(|row| (0..=row).map(|other| self.covariance(point(row), point(other))).collect())
            .collect();
        let factor = |scale: f64| cholesky(&covariances, |row| scale * (NOISE / kept[row].games as f64 + 1e-5));
        let counts = self.families.iter().map(Vec::len).max().unwrap_or(1);
        let (in_common, apart) = (factor(1.0 / counts as f64), factor(1.0 / BY_PLAYER_COUNT));

        let means = kept[0].readings.clone();
        let mut weights = vec![vec![0.0; means.len()]; kept.len()];
        for family in &self.families {
            let off = |sample: &Sample, dial: usize| sample.readings[dial] - means[dial];
            let mean_off =
                |sample: &&Sample| family.iter().map(|&dial| off(sample, dial)).sum::<f64>() / family.len() as f64;
            let common: Vec<f64> = kept.iter().map(mean_off).collect();
            let common_weights = solve(&in_common, common.clone());
            for &dial in family {
                let own = solve(
                    &apart,
                    kept.iter().zip(&common).map(|(sample, common)| off(sample, dial) - common).collect(),
                );
                weights
                    .iter_mut()
                    .zip(own)
                    .zip(&common_weights)
                    .for_each(|((weights, own), common)| weights[dial] = own + common);
            }
        }
        let samples = kept
            .iter()
            .zip(terms)
            .zip(weights)
            .map(|((sample, terms), weights)| (sample.picks.clone(), terms, weights));
        Fit { origin, means, samples: samples.collect() }
    }

    /// A reading for each dial.
    pub fn guess(&self, fit: &Fit, picks: &[u8]) -> Vec<f64> {
        let (terms, mut readings) = (self.terms_of(picks, &fit.origin), fit.means.clone());
        for (other, other_terms, weights) in &fit.samples {
            let covariance = self.covariance((picks, &terms), (other, other_terms));
            readings.iter_mut().zip(weights).for_each(|(reading, weight)| *reading += covariance * weight);
        }
        readings
    }
}

/// In four running sums, which a processor adds at once.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b[..a.len()].as_chunks::<4>());
    let sums = a
        .iter()
        .zip(b)
        .fold([0.0; 4], |[w, x, y, z], (a, b)| [w + a[0] * b[0], x + a[1] * b[1], y + a[2] * b[2], z + a[3] * b[3]]);
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// The factor of a symmetric matrix with `noise` added to its diagonal. Both are given by their lower triangles.
fn cholesky(matrix: &[Vec<f64>], noise: impl Fn(usize) -> f64) -> Vec<Vec<f64>> {
    let mut factor: Vec<Vec<f64>> = Vec::new();
    for (index, given) in matrix.iter().enumerate() {
        let mut row = Vec::with_capacity(index + 1);
        for (column, above) in factor.iter().enumerate() {
            row.push((given[column] - dot(&row, above)) / above[column]);
        }
        row.push((given[index] + noise(index) - dot(&row, &row)).max(1e-12).sqrt());
        factor.push(row);
    }
    factor
}

fn solve(factor: &[Vec<f64>], mut values: Vec<f64>) -> Vec<f64> {
    for (index, row) in factor.iter().enumerate() {
        values[index] = (values[index] - dot(&values[..index], row)) / row[index];
    }
    for (index, row) in factor.iter().enumerate().rev() {
        let value = values[index] / row[index];
        values[index] = value;
        values[..index].iter_mut().zip(row).for_each(|(earlier, entry)| *earlier -= value * entry);
    }
    values
}
