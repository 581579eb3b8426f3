//! Makes the weights with which digits are read from pictures. `docs/formats.md` lists the fonts.
//!
//! `cargo run --release --example train_digits -- FONTS assets/digits.bin`

mod fonts;
mod samples;

// The reader's own files, of which the trainer needs only a part.
#[allow(dead_code)]
#[path = "../../src/scan/glyph.rs"]
mod glyph;
#[allow(dead_code)]
#[path = "../../src/scan/network.rs"]
mod network;
#[allow(dead_code)]
#[path = "../../src/scan/plane.rs"]
mod plane;
#[allow(dead_code)]
#[path = "../../src/random.rs"]
mod random;

use std::path::PathBuf;
use std::{env, fs, io};

use glyph::FEATURES;
use network::{HANDWRITTEN, HIDDEN, NO_DIGIT, Network, OUTPUTS, WEIGHT_UNIT};
use plane::add_scaled;
use random::Random;
use samples::{Sample, uniform};

const SEED: u64 = 1;
const SAMPLES: usize = 160_000;
const PASSES: usize = 5;
const RATE: f32 = 0.008;
const TESTS: usize = 10_000;

fn main() -> io::Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [root, output] = &arguments[..] else { return Err(io::Error::other("usage: train_digits FONTS OUTPUT")) };
    let (printed, written) = (fonts::load(root, fonts::PRINTED)?, fonts::load(root, fonts::WRITTEN)?);
    let held_out = fonts::load(root, fonts::HELD_OUT)?;
    let mut random = Random::new(SEED);
    let mut samples: Vec<Sample> = (0..SAMPLES).map(|_| samples::draw(&mut random, &printed, &written)).collect();

    let mut weights = |count: usize| (0..count).map(|_| uniform(&mut random, -0.1, 0.1)).collect();
    let mut network = Network { first: weights((FEATURES + 1) * HIDDEN), second: weights((HIDDEN + 1) * OUTPUTS) };
    for pass in 0..PASSES {
        random.shuffle(&mut samples);
        for (index, sample) in samples.iter().enumerate() {
            let done = (pass * SAMPLES + index) as f32 / (PASSES * SAMPLES) as f32;
            learn(&mut network, sample, RATE * (1.0 - done));
        }
    }
    let stored = |weight: &f32| ((weight / WEIGHT_UNIT).round() as i16).to_le_bytes();
    let bytes: Vec<u8> = network.first.iter().chain(&network.second).flat_map(stored).collect();
    fs::write(output, &bytes)?;

    let network = Network::from_bytes(&bytes);
    let is_right = |sample: &Sample| {
        let outputs = network.outputs(&network.hidden(&sample.features));
        outputs[..=NO_DIGIT].iter().all(|&chance| chance <= outputs[sample.class])
    };
    let right = (0..TESTS).filter(|_| is_right(&samples::draw(&mut random, &held_out, &[]))).count();
    println!(
        "Trained on {} faces. In {} others, {right} of {TESTS} are right.",
        printed.len() + written.len(),
        held_out.len()
    );
    Ok(())
}

/// One step down the gradient of the cross-entropy.
fn learn(network: &mut Network, sample: &Sample, rate: f32) {
    let hidden = network.hidden(&sample.features);
    let mut errors = network.outputs(&hidden);
    errors[sample.class] -= 1.0;
    errors[HANDWRITTEN] = (errors[HANDWRITTEN] - f32::from(u8::from(sample.is_written))) * 0.5;
    // Most samples are soon easy, and teach nothing.
    if errors.iter().all(|error| error.abs() < 0.003) {
        return;
    }
    let mut blame = [0.0; HIDDEN];
    for ((blame, row), &active) in blame.iter_mut().zip(network.second.chunks_exact(OUTPUTS)).zip(&hidden) {
        if active > 0.0 {
            *blame = row.iter().zip(&errors).map(|(weight, error)| weight * error).sum();
        }
    }
    descend(&mut network.second, &hidden, &errors, rate);
    descend(&mut network.first, &sample.features, &blame, rate);
}

fn descend(weights: &mut [f32], inputs: &[f32], errors: &[f32], rate: f32) {
    for (row, &input) in weights.chunks_exact_mut(errors.len()).zip(inputs.iter().chain(&[1.0])) {
        if input != 0.0 {
            add_scaled(row, errors, -rate * input);
        }
    }
}
