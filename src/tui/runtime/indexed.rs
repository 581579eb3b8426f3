//! A board in a few colours. It has some flat ones and the edges between them, so the commonest make a good palette, and
//! finding them takes a fraction of the time that a photograph's quantiser does.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::picture::pixels::{CLEAR, Image, Pixel};

pub struct Indexed {
    pub size: (usize, usize),
    pub palette: Vec<Pixel>,
    /// Of each pixel in the palette, row by row.
    pub places: Vec<u8>,
}

/// Squared.
fn apart(a: Pixel, b: Pixel) -> u32 {
    if a[3] == b[3] { (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum() } else { u32::MAX }
}

impl Indexed {
    /// With `most` colours, up to 256. The shades of edges lie at least `finest` levels apart.
    pub fn new(image: &Image, most: usize, finest: u32) -> Self {
        let runs = Vec::from_iter(image.rows().flat_map(|row| row.chunk_by(Pixel::eq)).map(|run| (run[0], run.len())));
        let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
        runs.iter().for_each(|&(pixel, length)| *counts.entry(pixel).or_default() += length);
        let mut commonest: Vec<_> = counts.iter().map(|(&pixel, &count)| (Reverse(count), pixel)).collect();
        commonest.sort_unstable();
        let mut palette = Vec::from_iter(counts.contains_key(&CLEAR).then_some(CLEAR));
        // Flat colours are kept as they are. A rare one, such as a single red mark's, goes before more shades of grey.
        for (least_count, least_apart, room) in [(400, 1, most / 2), (1, 60, most), (1, finest, most)] {
            for &(_, pixel) in commonest.iter().filter(|(Reverse(count), _)| *count >= least_count) {
                if palette.len() < room && palette.iter().all(|&other| apart(pixel, other) >= least_apart.pow(2)) {
                    palette.push(pixel);
                }
            }
        }
        let nearest = |pixel| (0..palette.len()).min_by_key(|&at| apart(pixel, palette[at])).unwrap_or(0) as u8;
        let place: FxHashMap<Pixel, u8> = counts.into_keys().map(|pixel| (pixel, nearest(pixel))).collect();
        let mut places = Vec::with_capacity(image.size().0 * image.size().1);
        runs.iter().for_each(|(pixel, length)| places.resize(places.len() + length, place[pixel]));
        Self { size: image.size(), palette, places }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.0 as u32, self.size.1 as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(self.palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue])));
        encoder.set_trns(Vec::from_iter(self.palette.iter().map(|pixel| pixel[3])));
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.places));
        written.expect("memory takes an image of its own size");
        bytes
    }
}
