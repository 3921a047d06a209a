//! Every interval holds the true value in about 19 runs of 20, and is no wider than that needs.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::balance::stats::Z;
use crate::balance::tally::Tally;
use crate::balance::{Conditions, Estimate, Outcomes, Series, Tallies, Yardstick};
use crate::design::Targets;
use crate::game::Side;
use crate::game::fixture::{game, side};

const SEEDS: u64 = 200;
const GAMES: u64 = 150;

/// Every estimate of a report, by its path.
fn estimates(side: &Side, tally: &Tally) -> BTreeMap<String, Estimate> {
    fn collect(path: String, value: &Value, found: &mut BTreeMap<String, Estimate>) {
        if let [Some(value), Some(low), Some(high)] = ["value", "low", "high"].map(|key| value[key].as_f64()) {
            found.insert(path, Estimate { value, low, high });
        } else if let Some(fields) = value.as_object() {
            fields.iter().for_each(|(key, value)| collect(format!("{path}/{key}"), value, found));
        } else if let Some(items) = value.as_array() {
            items.iter().enumerate().for_each(|(index, value)| collect(format!("{path}/{index}"), value, found));
        }
    }
    let tally = &Tallies { mix: tally.clone(), ..Tallies::default() };
    let plain = Yardstick { scrapyard_capacity: Some(4), ..Yardstick::default() };
    let rising = Yardstick { targets: Targets { rising: Some(true), ..Targets::default() }, ..plain.clone() };
    let all = json!({
        "outcomes": Outcomes::new(side, tally, &plain),
        "rising": rising.measures(side, tally).iter().map(|measure| measure.estimate).collect::<Vec<_>>(),
    });
    let mut found = BTreeMap::new();
    collect(String::new(), &all, &mut found);
    found
}

#[test]
fn every_interval_covers_the_truth_and_is_not_too_wide() {
    // Two tracks win, so that every win is split.
    let tracks = ["R R|R=R|R1 R|R R G", "G G|G2 G|G=G|G G G", "B|B B B|B=B|B6 B"].map(|boxes| (&[1, 2][..], boxes));
    let game = game(4..=4, 20, side(2, &[4, 3, 3, 2], &tracks));
    let side = &game.sides()[0];
    let play = |seed| Series::new(game.table(side, 4), &Conditions { seed, ..Conditions::default() }).play(0..GAMES);
    let tallies: Vec<Tally> = (0..SEEDS).map(|seed| play(seed).unwrap()).collect();
    let mut all = Tally::default();
    tallies.iter().for_each(|tally| all.merge(tally));
    let runs: Vec<_> = tallies.iter().map(|tally| estimates(side, tally)).collect();

    let (truths, mut faults, mut widths_checked) = (estimates(side, &all), Vec::new(), 0);
    for (path, truth) in &truths {
        let seen: Vec<Estimate> = runs.iter().filter_map(|run| run.get(path).copied()).collect();
        let mean = |of: &dyn Fn(&Estimate) -> f64| seen.iter().map(of).sum::<f64>() / seen.len() as f64;
        let covered = mean(&|run| f64::from((run.low..=run.high).contains(&truth.value)));
        let width = mean(&|run| run.high - run.low);
        let needed = 2.0 * Z * mean(&|run| (run.value - truth.value).powi(2)).sqrt();
        // A median moves in whole steps, and the interval of a rare thing is wide to be safe.
        let is_smooth = !path.ends_with("median") && width < truth.value.min((1.0 - truth.value).abs());
        widths_checked += usize::from(is_smooth);
        if covered < 0.89 || is_smooth && width > 1.25 * needed {
            faults.push(format!("{path}: covers {covered:.2}, {:.2} times as wide as needed", width / needed));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(truths.len() > 80 && widths_checked > 45, "{} {widths_checked}", truths.len());
}
