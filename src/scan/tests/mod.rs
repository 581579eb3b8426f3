//! Pictures drawn at test time, in a font that the network was not trained on.

mod camera;
mod screen;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};
use screen::{Entries, Extra, MarkOrder, Ruling, Selection, Style};

use super::digits::Guess;
use super::*;
use crate::random::Random;

const PUZZLE: &[u8] = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &[u8] = b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn uniform(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random.below(1 << 20) as f32 / (1 << 20) as f32
}

struct Truth {
    givens: [Option<Digit>; CELLS],
    digits: [Option<Digit>; CELLS],
    marks: [Digits; CELLS],
}

impl Truth {
    /// A variant needs fewer givens than a classic.
    fn thinned(mut self) -> Self {
        (0..CELLS).step_by(3).for_each(|index| (self.givens[index], self.digits[index]) = (None, None));
        self
    }

    fn printed(random: &mut Random) -> Self {
        let mut truth = Self::played(random);
        (truth.digits, truth.marks) = (truth.givens, [Digits::NONE; CELLS]);
        truth
    }

    /// The one puzzle, with its digits and bands shuffled, and some entries and marks.
    fn played(random: &mut Random) -> Self {
        let mut names: Vec<Digit> = Digits::all(SIZE).iter().collect();
        random.shuffle(&mut names);
        let shift = 27 * random.below(3);
        let digit = |line: &[u8], index: usize| {
            Digit::from_symbol(line[(index + shift) % CELLS].into()).map(|digit| names[digit.index()])
        };
        let givens = std::array::from_fn(|index| digit(PUZZLE, index));
        let digits: [_; CELLS] =
            std::array::from_fn(|index| givens[index].or(digit(SOLUTION, index).filter(|_| random.below(4) == 0)));
        let marks = digits.map(|digit| {
            let count = if digit.is_some() { 0 } else { random.below(6) };
            (0..count).map(|_| names[random.below(SIZE)]).collect()
        });
        Self { givens, digits, marks }
    }
}

fn encode(picture: Picture, format: ImageFormat) -> Vec<u8> {
    let image = RgbImage::from_raw(picture.width as u32, picture.height as u32, picture.rgb).unwrap();
    encode_image(&image.into(), format)
}

fn encode_image(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn plain_style() -> Style {
    let style = Style::any(&mut Random::new(0));
    let (ruling, order, entries, selection) = (Ruling::Full, MarkOrder::Telephone, Entries::Coloured, Selection::None);
    Style {
        cell: 50.0,
        is_dark: false,
        has_keypad: false,
        digit_height: 0.55,
        ruling,
        order,
        entries,
        selection,
        ..style
    }
}

fn screenshot(seed: u64) -> (Truth, Picture) {
    let random = &mut Random::new(seed);
    let (truth, style) = (Truth::played(random), Style::any(random));
    let picture = screen::draw(&truth, &style, random);
    (truth, if seed.is_multiple_of(3) { decode::decode(&encode(picture, ImageFormat::Jpeg)).unwrap() } else { picture })
}

fn photograph(seed: u64, extra: Extra) -> (Truth, Picture) {
    let random = &mut Random::new(seed);
    let (truth, Style { family, digit_height, has_keypad, .. }) = (Truth::printed(random), Style::any(random));
    let truth = if extra == Extra::None { truth } else { truth.thinned() };
    let style = Style { family, digit_height, has_keypad, extra, line_strength: 0.8, ..plain_style() };
    let picture = camera::photograph(&screen::draw(&truth, &style, random), random);
    (truth, picture)
}

fn variant(seed: u64, change: impl Fn(Style) -> Style) -> Picture {
    let random = &mut Random::new(seed);
    let style = change(Style { ruling: Ruling::Full, ..Style::any(random) });
    screen::draw(&Truth::played(random), &style, random)
}

/// How a reading compares with the truth, in cells or marks.
#[derive(Debug, Default, PartialEq)]
struct Faults {
    digits: usize,
    unflagged: usize,
    doubts: usize,
    givens: usize,
    marks: usize,
}

fn faults(truth: &Truth, scan: &Scan) -> Faults {
    let mut faults = Faults::default();
    for (cell, reading) in scan.readings() {
        let is_wrong = reading.digit != truth.digits[cell.index()];
        faults.digits += usize::from(is_wrong);
        faults.unflagged += usize::from(is_wrong && !reading.is_doubtful);
        faults.doubts += usize::from(reading.is_doubtful);
        faults.givens += usize::from(reading.is_given != truth.givens[cell.index()].is_some());
        faults.marks += (reading.marks.bits() ^ truth.marks[cell.index()].bits()).count_ones() as usize;
    }
    faults
}

#[test]
fn screenshots_in_many_styles_are_read() {
    for seed in 0..8 {
        let (truth, picture) = screenshot(seed);
        let faults = faults(&truth, &read_picture(&picture).unwrap());
        assert!(faults.digits + faults.doubts + faults.givens == 0 && faults.marks <= 3, "seed {seed}: {faults:?}");
    }
}

#[test]
fn photographs_are_read_any_way_up() {
    for seed in 0..4 {
        let (truth, picture) = photograph(seed, Extra::None);
        assert_eq!(faults(&truth, &read_picture(&picture).unwrap()), Faults::default(), "seed {seed}");
    }
}

#[test]
fn a_wrong_entry_is_kept() {
    let random = &mut Random::new(1);
    let mut truth = Truth::printed(random);
    let open = truth.digits.iter().position(Option::is_none).unwrap();
    truth.digits[open] = truth.givens.into_iter().flatten().next();
    let scan = read_picture(&screen::draw(&truth, &plain_style(), random)).unwrap();
    assert_eq!(faults(&truth, &scan), Faults::default());
}

#[test]
fn the_rules_settle_only_a_doubtful_given() {
    let settled = |chance: f32, is_given: bool| {
        let guess = |options| Guess { options, shape: None, is_given: true, is_handwritten: false };
        let mut guesses: Vec<_> =
            PUZZLE.iter().map(|&symbol| guess(vec![(Digit::from_symbol(symbol.into()), 1.0)])).collect();
        // The first cell is a 5, and a 3 would clash.
        guesses[0] = Guess { is_given, ..guess(vec![(Digit::new(3), chance), (Digit::new(5), 1.0 - chance)]) };
        let reading = settle::settle(&guesses, false)[0];
        (reading.digit.unwrap().value(), reading.is_doubtful)
    };
    assert_eq!(settled(0.6, true), (5, false));
    assert_eq!(settled(0.6, false), (3, true));
    assert_eq!(settled(0.99, true), (3, true));
    assert_eq!(settled(0.9999, true), (3, false));
}

#[test]
fn an_entry_in_another_hand_is_doubtful() {
    let random = &mut Random::new(4);
    let truth = Truth::printed(random);
    let page = screen::draw(&truth, &Style { family: 0, ..plain_style() }, random);
    let open = (30..CELLS).find(|&index| truth.digits[index].is_none()).unwrap();
    let pitch = 50.0;
    let corner = [open % SIZE, open / SIZE].map(|place| (page.width as f32 - 9.0 * pitch) / 2.0 + place as f32 * pitch);
    // A large, leaning 7 in thin ink.
    let written = Picture::from_fn(page.width, page.height, |x, y| {
        let (across, down) = ((x as f32 - corner[0]) / pitch, (y as f32 - corner[1]) / pitch);
        let is_bar = (0.3..0.75).contains(&across) && (down - 0.28 + 0.15 * across).abs() < 0.025;
        let is_stem = (0.16..0.86).contains(&down) && (across - 0.84 + 0.55 * down).abs() < 0.03;
        if is_bar || is_stem { [70.0; 3] } else { page.at(x, y) }
    });
    let scan = read_picture(&camera::photograph(&written, random)).unwrap();
    assert_eq!(scan.doubtful().collect::<Vec<_>>(), [Cell::new(open)]);
    assert!(scan.has_doubt_that_matters() && !scan.reading(Cell::new(open)).is_given);
}

const EXTRAS: [(Extra, ScanError); 6] = [
    (Extra::Cages, ScanError::Cages),
    (Extra::Thermometers, ScanError::Lines),
    (Extra::Arrows, ScanError::Lines),
    (Extra::Diagonals, ScanError::Lines),
    (Extra::Dots, ScanError::Lines),
    (Extra::Regions, ScanError::Regions),
];

#[test]
fn other_puzzles_are_not_passed_off_as_classics() {
    for (extra, error) in EXTRAS {
        assert_eq!(
            read_picture(&variant(2, |style| Style { extra, cell: 60.0, ..style })).err(),
            Some(error),
            "{extra:?}"
        );
    }
    for boxes in [(3, 2), (4, 4)] {
        let size = boxes.0 * boxes.1;
        let picture = variant(2, |style| Style { boxes, cell: 44.0, has_keypad: false, ..style });
        assert_eq!(read_picture(&picture).err(), Some(ScanError::OtherSize { rows: size, columns: size }));
    }
}

#[test]
fn every_format_is_read_and_none_cut_short() {
    let random = &mut Random::new(5);
    let truth = Truth::played(random);
    let png = encode(screen::draw(&truth, &plain_style(), random), ImageFormat::Png);
    let image = image::load_from_memory(&png).unwrap();
    let mut files = vec![png, encode_image(&image.to_rgba16().into(), ImageFormat::Png)];
    files.extend([ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif].map(|format| encode_image(&image, format)));
    for bytes in files {
        assert!(is_picture(&bytes[..12]));
        assert_eq!(faults(&truth, &read(&bytes).unwrap()).digits, 0);
        for length in [0, 3, 12, 30, 200, bytes.len() / 2] {
            assert_eq!(read(&bytes[..length]).err(), Some(ScanError::Damaged), "{length} of {:?}", &bytes[..4]);
        }
    }
    assert!(!is_picture(PUZZLE));
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut bytes = encode(Picture::from_fn(1, 1, |_, _| [0.0; 3]), ImageFormat::Gif);
    bytes[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    assert_eq!(read(&bytes).err(), Some(ScanError::TooLarge));
}

#[test]
fn pictures_of_nothing_have_no_grid() {
    let random = &mut Random::new(7);
    for (width, height) in [(1, 1), (2, 900), (900, 1), (300, 300)] {
        let noise = Picture::from_fn(width, height, |_, _| [uniform(random, 0.0, 255.0); 3]);
        assert_eq!(read_picture(&noise).err(), Some(ScanError::NoGrid));
        assert_eq!(read_picture(&Picture::from_fn(width, height, |_, _| [255.0; 3])).err(), Some(ScanError::NoGrid));
    }
    let squared = Picture::from_fn(600, 600, |x, y| [if x % 20 == 0 || y % 20 == 0 { 0.0 } else { 255.0 }; 3]);
    assert!(matches!(read_picture(&squared), Err(ScanError::OtherSize { .. })));
}

#[test]
#[ignore = "measures, for the manual; PENCILMARK_SEED picks other pictures"]
fn survey() {
    let first: u64 = std::env::var("PENCILMARK_SEED").map_or(5000, |seed| seed.parse().unwrap());
    let printed = |seed| photograph(seed, Extra::None);
    for (name, count, draw) in [("screenshots", 100, &screenshot as &dyn Fn(u64) -> _), ("photographs", 50, &printed)] {
        let (mut exact, mut silent, mut told, mut marks, mut wrong_marks) = (0, 0, 0, 0, 0);
        for seed in first..first + count {
            let (truth, picture) = draw(seed);
            let result = read_picture(&picture).map(|scan| faults(&truth, &scan));
            if result != Ok(Faults::default()) {
                println!("{name} {seed}: {result:?}");
            }
            let Ok(faults) = result else { continue };
            exact += usize::from(faults.digits == 0);
            silent += usize::from(faults.unflagged > 0);
            told += usize::from(faults.givens == 0);
            marks += truth.marks.iter().map(|marks| marks.len()).sum::<usize>();
            wrong_marks += faults.marks;
        }
        println!("{count} {name}: {exact} exact, {silent} wrong with no flag, givens told in {told}");
        println!("{wrong_marks} marks missed or added, of {marks}");
    }
    for (extra, _) in EXTRAS {
        let passed = |draw: &dyn Fn(u64) -> Picture| {
            (first..first + 6).filter(|&seed| read_picture(&draw(seed)).is_ok()).collect::<Vec<_>>()
        };
        let on_screen = passed(&|seed| variant(seed, |style| Style { extra, ..style }));
        println!(
            "{extra:?} passed off: on screen {on_screen:?}, in print {:?}",
            passed(&|seed| photograph(seed, extra).1)
        );
    }
}

/// A drawn photograph of a puzzle, for the README.
pub fn photograph_of(givens: [Option<Digit>; CELLS], seed: u64) -> Vec<u8> {
    let (truth, random) = (Truth { givens, digits: givens, marks: [Digits::NONE; CELLS] }, &mut Random::new(seed));
    let page = screen::draw(&truth, &Style { line_strength: 0.8, has_keypad: false, ..plain_style() }, random);
    encode(camera::photograph(&page, random), ImageFormat::Jpeg)
}
