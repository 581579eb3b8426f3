//! Sixel for a board. It has a few flat colours and the edges between them, so the commonest make a good palette, and
//! finding them takes a fraction of the time that a photograph's quantiser does.

use std::cmp::Reverse;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use crate::picture::pixels::Image;

pub const COLOURS: usize = 64;
/// The rows of pixels that one line of sixels holds.
const BAND: usize = 6;

type Pixel = [u8; 4];

fn apart(a: Pixel, b: Pixel) -> u32 {
    (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum()
}

/// The palette, and the place in it of each colour of the image.
fn palette(image: &Image) -> (Vec<Pixel>, FxHashMap<Pixel, usize>) {
    let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
    image
        .rows()
        .flat_map(|row| row.chunk_by(Pixel::eq))
        .for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut commonest: Vec<_> = counts.iter().map(|(&pixel, &count)| (Reverse(count), pixel)).collect();
    commonest.sort_unstable();
    let mut palette: Vec<Pixel> = Vec::new();
    // Flat colours are kept as they are. A rare one, such as a single red mark's, goes before more shades of grey.
    for (least_count, least_apart) in [(400, 1), (1, 60 * 60), (1, 24 * 24)] {
        for &(_, pixel) in commonest.iter().filter(|(Reverse(count), _)| *count >= least_count) {
            let room = if least_count > 1 { COLOURS / 2 } else { COLOURS };
            if palette.len() < room && palette.iter().all(|&other| apart(pixel, other) >= least_apart) {
                palette.push(pixel);
            }
        }
    }
    for (&pixel, place) in &mut counts {
        *place = (0..palette.len()).min_by_key(|&at| apart(pixel, palette[at])).unwrap_or(0);
    }
    (palette, counts)
}

pub fn write(image: &Image, out: &mut String) {
    let ((width, height), (palette, places)) = (image.size(), palette(image));
    _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
    for (place, pixel) in palette.iter().enumerate() {
        let [red, green, blue, _] = pixel.map(|level| (u32::from(level) * 100 + 127) / 255);
        _ = write!(out, "#{place};2;{red};{green};{blue}");
    }
    let (rows, mut lines) = (Vec::from_iter(image.rows()), vec![Vec::<u8>::new(); palette.len()]);
    for (index, band) in rows.chunks(BAND).enumerate() {
        for (bit, row) in band.iter().enumerate() {
            let mut start = 0;
            for run in row.chunk_by(Pixel::eq) {
                let (line, end) = (&mut lines[places[&run[0]]], start + run.len());
                line.resize(line.len().max(end), 0);
                line[std::mem::replace(&mut start, end)..end].iter_mut().for_each(|sixel| *sixel |= 1 << bit);
            }
        }
        out.extend((index > 0).then_some('-'));
        for (place, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.is_empty()) {
            _ = write!(out, "#{place}");
            for run in line.chunk_by(u8::eq) {
                let symbol = char::from(b'?' + run[0]);
                if run.len() > 3 {
                    _ = write!(out, "!{}{symbol}", run.len())
                } else {
                    out.extend(run.iter().map(|_| symbol))
                }
            }
            out.push('$');
            line.clear();
        }
    }
    out.push_str("\x1b\\");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::pixels::{Brush, Fit};
    use crate::picture::{Rgb, Scene};

    #[test]
    fn colours_are_sent_band_by_band() {
        let mut scene = Scene::new((0.0, 0.0), (8.0, 7.0), Rgb(0xffffff));
        scene.block((5.0, 0.0), (3.0, 1.0), Rgb(0xff0000));
        let mut out = String::new();
        write(&Brush::default().draw(&scene, Fit::new(scene.corner, 1.0, (0.0, 0.0)), (8, 7)), &mut out);
        assert_eq!(out, "\x1bP0;1q\"1;1;8;7#0;2;100;100;100#1;2;100;0;0#0!5~}}}$#1!5?@@@$-#0!8@$\x1b\\");
    }
}
