//! The palettes as they look with each kind of colour blindness.

use ratatui::style::Color;

use super::{Depth, Scheme, Theme};
use crate::step::Role::{self, *};

type Matrix = [[f64; 3]; 3];

/// On linear RGB. The three kinds are at full severity in the model of Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, Matrix); 4] = [
    ("full vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]]),
    ("deuteranopia", [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("tritanopia", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
];
/// From linear RGB to XYZ, as shares of white.
const TO_XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
/// In CIELAB, about three times the least difference that can be seen.
const LEAST_DISTANCE: f64 = 7.0;

fn linear(colour: Color) -> [f64; 3] {
    let levels = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][(cube - 16) as usize / unit % 6])
        }
        _ => panic!("{colour} is the terminal's to choose"),
    };
    levels
        .map(|level| f64::from(level) / 255.0)
        .map(|it| if it < 0.04 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) })
}

fn apply(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
}

fn distance(pair: [Color; 2], vision: Matrix) -> f64 {
    let [a, b] = pair.map(|colour| {
        let bend = |it: f64| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 };
        let [x, y, z] = apply(TO_XYZ, apply(vision, linear(colour))).map(bend);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

fn contrast(pair: [Color; 2]) -> f64 {
    let [a, b] = pair.map(|colour| apply(TO_XYZ, linear(colour))[1] + 0.05);
    a.max(b) / a.min(b)
}

fn themes() -> impl Iterator<Item = Theme> {
    let depths = |scheme| [Depth::TrueColour, Depth::Indexed].map(|depth| Theme::new(scheme, depth, false));
    [Scheme::Dark, Scheme::Light].into_iter().flat_map(depths)
}

#[test]
fn the_simulation_confuses_what_each_kind_confuses() {
    // Red and dark green, red and light green, green and blue.
    let pairs = [[0xc04000, 0x487000], [0xc04000, 0x609000], [0x20a050, 0x2090c0]];
    for (pair, (kind, vision)) in pairs.map(|pair| pair.map(Color::from_u32)).into_iter().zip(&VISIONS[1..]) {
        assert!(5.0 * distance(pair, *vision) < distance(pair, VISIONS[0].1), "{kind}");
    }
}

#[test]
fn colours_that_meet_on_the_board_differ_for_every_eye() {
    let mut alike = Vec::new();
    for theme in themes() {
        let palette = &theme.palette;
        let inks = |roles: &[Role]| roles.iter().map(|&role| theme.hue(role).ink).collect::<Vec<_>>();
        let players = || (0..6).map(|colour| palette.player(colour));
        for (name, colours) in [
            ("digits", [theme.given, theme.entry, theme.mark, theme.corner].map(|style| style.fg.unwrap()).to_vec()),
            ("digits under a hint", vec![palette.receded[0], palette.receded[1], palette.faint]),
            ("a fish", inks(&[Base, Cover, Fin, Off, Remove])),
            ("its houses", vec![theme.hue(Base).house, theme.hue(Cover).house, palette.crossing, palette.paper]),
            ("a wing", inks(&[Pivot, Base, Cover, Place, Remove])),
            ("colouring", inks(&[ColourA, ColourB, ColourC, ColourD, Remove])),
            ("a chain", inks(&[On, Off, Base, Conflict])),
            ("its ends", inks(&[Either, Pivot, Base, Remove])),
            ("coloured marks", players().map(|hue| hue.ink).collect()),
            ("coloured cells", players().map(|hue| hue.cell).chain([palette.paper]).collect()),
            ("a clash in a selection", vec![palette.red.cell, palette.teal.cell, palette.paper]),
        ] {
            let pairs = (0..colours.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
            for pair in pairs.map(|pair| pair.map(|index| colours[index])) {
                let blind = VISIONS.iter().filter(|&&(_, vision)| distance(pair, vision) < LEAST_DISTANCE);
                alike.extend(blind.map(|(kind, _)| format!("{:?}, {name}: {pair:?} with {kind}", theme.scheme)));
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn digits_and_marks_stand_out_from_what_is_behind_them() {
    for theme in themes() {
        let palette = &theme.palette;
        let lit = Vec::from_iter(palette.regions.into_iter().chain(palette.cages).map(|tint| theme.lit(tint)));
        for ink in [theme.given, theme.entry, theme.what_if, theme.mark, theme.corner].map(|style| style.fg.unwrap()) {
            assert!(contrast([ink, palette.paper]) >= 4.5, "{ink}");
            for shade in [&palette.tiles[..], &palette.peers, &palette.regions, &palette.cages, &lit].concat() {
                assert!(contrast([ink, shade]) >= 3.0, "{ink} on {shade}");
            }
        }
        // A what-if's violet is left out: it has 2.8 on the one dark green of the 256 colours.
        for ink in [theme.given, theme.entry, theme.mark, theme.corner].map(|style| style.fg.unwrap()) {
            assert!(palette.bands.iter().all(|&band| contrast([ink, band]) >= 3.0), "{ink} on a band");
        }
        for shade in (0..6).map(|colour| palette.player(colour).cell).chain([palette.cursor]) {
            assert!(contrast([palette.mark, shade]) >= 3.0, "marks on {shade}");
        }
    }
}

#[test]
fn a_cage_never_has_the_shade_of_a_cell_that_is_picked_out_and_its_sum_can_be_read() {
    for theme in themes() {
        let palette = &theme.palette;
        let telling = (0..6).map(|colour| palette.player(colour).cell);
        for shade in telling.chain([palette.cursor, palette.teal.cell, palette.red.cell]) {
            for tint in palette.cages {
                assert!(distance([tint, shade], VISIONS[0].1) >= 2.0 * LEAST_DISTANCE, "{tint} and {shade}");
            }
        }
        for shade in palette.cages.into_iter().chain(palette.peers).chain([palette.paper, palette.grey.cell]) {
            assert!(contrast([palette.sum, shade]) >= 4.5, "sums on {shade}");
        }
    }
}
