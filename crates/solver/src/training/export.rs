//! Writes a learned network in the form that `network::weights` reads.

use super::calibration::Calibration;
use super::learner::{Learner, Row};
use crate::network::heads::Head;
use crate::network::weights::{HEAD_UNIT, ROW_UNIT};

/// A file of at most `bytes` bytes. The rows that do not fit are those that are both weak and
/// seldom used, going by the `uses` of each in play.
pub(super) fn file(
    learner: &Learner,
    calibration: &Calibration,
    uses: &[u32],
    bytes: usize,
) -> Vec<u8> {
    let width = learner.width;
    let mut file = vec![width as u8];
    for (head, row) in Head::all().zip(&learner.heads) {
        let (bias, weights) = calibration.correct(head, row.weights());
        file.extend(((bias * ROW_UNIT as f32).round() as i16).to_le_bytes());
        for weight in &weights[..width] {
            file.extend(((weight * HEAD_UNIT as f32).round() as i16).to_le_bytes());
        }
    }
    let room = (bytes - file.len() - learner.rows.len().div_ceil(8)) / (1 + width);
    let is_kept = most_important(&learner.rows, uses, room);
    for eight in is_kept.chunks(8) {
        file.push(eight.iter().rev().fold(0, |bits, &is_kept| bits << 1 | u8::from(is_kept)));
    }
    for (row, _) in learner.rows.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept) {
        write_row(&row.weights()[..width], &mut file);
    }
    file
}

/// For each row, whether it is among the `count` that matter most.
fn most_important(rows: &[Row], uses: &[u32], count: usize) -> Vec<bool> {
    let importance = |(row, &uses): (&Row, &u32)| {
        let size: f32 = row.weights().iter().map(|weight| weight * weight).sum();
        size * (uses as f32 + 0.1)
    };
    let importances: Vec<f32> = rows.iter().zip(uses).map(importance).collect();
    let mut sorted = importances.clone();
    sorted.sort_by(|one, other| other.total_cmp(one));
    let first_dropped = sorted.get(count).copied().unwrap_or(0.0);
    importances.into_iter().map(|importance| importance > first_dropped).collect()
}

fn write_row(weights: &[f32], file: &mut Vec<u8>) {
    let weights = weights.iter().map(|weight| weight * ROW_UNIT as f32);
    let largest = weights.clone().fold(0.0, |largest, weight| weight.abs().max(largest));
    let scale = (largest / f32::from(i8::MAX)).ceil().clamp(1.0, u8::MAX.into());
    file.push(scale as u8);
    file.extend(weights.map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
}
