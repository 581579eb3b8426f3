//! An image as sixels.

use std::fmt::Write;

use super::indexed::Indexed;
use crate::picture::pixels::Image;

pub const COLOURS: usize = 64;
/// The rows of pixels that one line of sixels holds.
const BAND: usize = 6;

pub fn write(image: &Image, out: &mut String) {
    let Indexed { size: (width, height), palette, places } = Indexed::new(image, COLOURS, 24);
    _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
    for (place, pixel) in palette.iter().enumerate() {
        let [red, green, blue, _] = pixel.map(|level| (u32::from(level) * 100 + 127) / 255);
        _ = write!(out, "#{place};2;{red};{green};{blue}");
    }
    let mut lines = vec![Vec::<u8>::new(); palette.len()];
    for (index, band) in places.chunks(BAND * width).enumerate() {
        // The commonest colour goes under the whole band, which takes far less than to leave holes in it.
        lines[0].resize(width, (1 << (band.len() / width)) - 1);
        for (bit, row) in band.chunks(width).enumerate() {
            for (x, &place) in row.iter().enumerate().filter(|(_, place)| **place > 0) {
                let line = &mut lines[usize::from(place)];
                line.resize(line.len().max(x + 1), 0);
                line[x] |= 1 << bit;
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
        assert_eq!(out, "\x1bP0;1q\"1;1;8;7#0;2;100;100;100#1;2;100;0;0#0!8~$#1!5?@@@$-#0!8@$\x1b\\");
    }
}
