use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;

use super::*;
use crate::picture::pixels::Pixel;
use crate::tui::harness::{EASY, Harness};

/// A game on a terminal with kitty's protocol.
struct Kitty {
    ui: Harness,
    painter: ImageWriter,
    ticks: Receiver<Message>,
    /// Where each image lies, with its pixels, from the bottom up.
    images: Vec<(Rect, Vec<Pixel>)>,
}

impl Kitty {
    fn new() -> Self {
        let (mut ui, (messages, ticks)) = (Harness::playing(EASY), mpsc::channel());
        ui.show_pictures();
        Self { ui, painter: ImageWriter::start(Protocol::Kitty, messages).unwrap(), ticks, images: Vec::new() }
    }

    fn overlay(&mut self) -> Option<Overlay> {
        self.ui.wait(0).app.take_overlay()
    }

    /// All that is sent until the painter rests.
    fn press(&mut self, keys: &str) -> String {
        self.ui.press(keys);
        let (overlay, mut sent) = (self.overlay(), Vec::new());
        self.painter.show(overlay.clone(), &mut sent).unwrap();
        while self.painter.is_busy {
            self.ticks.recv().unwrap();
            self.painter.show(overlay.clone(), &mut sent).unwrap();
        }
        let sent = String::from_utf8(sent).unwrap();
        if sent.contains(Protocol::Kitty.wipe()) {
            self.images.clear();
        }
        let joined = Regex::new(r"\x1b\\\x1b_Gm=.;").unwrap().replace_all(&sent, "");
        let image = Regex::new(r"\[(\d+);(\d+)H\x1b_Ga=T[^;]*c=(\d+),r=(\d+),m=.;([^\x1b]*)").unwrap();
        for (_, [row, column, width, height, png]) in image.captures_iter(&joined).map(|it| it.extract()) {
            let [row, column, width, height] = [row, column, width, height].map(|it| it.parse::<u16>().unwrap());
            let mut decoder = png::Decoder::new(io::Cursor::new(BASE64_STANDARD.decode(png).unwrap()));
            decoder.set_transformations(png::Transformations::ALPHA);
            let mut reader = decoder.read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut bytes).unwrap();
            self.images.push((Rect::new(column - 1, row - 1, width, height), bytes.as_chunks().0.to_vec()));
        }
        sent
    }

    #[track_caller]
    fn assert_shows_the_board(&mut self) {
        let Overlay { slot, scene, .. } = self.overlay().unwrap();
        let (width, height) = slot.pixels();
        let mut seen = vec![Pixel::default(); width * height];
        for (area, pixels) in &self.images {
            let ((left, top), wide) = (slot.offset(area.as_position()), usize::from(area.width * slot.character.width));
            for (at, &pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                seen[(top + at / wide) * width + left + at % wide] = pixel;
            }
        }
        let wanted = Brush::default().draw(&scene, slot.fit, slot.pixels());
        let is_near = |(a, b): (&Pixel, &Pixel)| a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) < 12);
        assert!(wanted.rows().flatten().zip(&seen).all(is_near));
    }
}

#[test]
fn an_idle_board_is_not_sent_again_until_the_screen_is_cleared() {
    let mut kitty = Kitty::new();
    let first = kitty.press("f");
    kitty.ui.wait(10).shows("0:10");
    assert_eq!(kitty.press(""), "");
    kitty.painter.forget();
    assert_eq!(kitty.press(""), first);
}

#[test]
fn a_move_sends_only_what_it_changes_and_images_do_not_pile_up() {
    let mut kitty = Kitty::new();
    let (whole, moved) = (kitty.press("f").len(), kitty.press("l").len());
    assert!(moved < whole / 2 && kitty.images[1].0.area() < kitty.images[0].0.area() / 2, "{moved} of {whole}");
    for key in ["l", "j"].repeat(MOST_LAYERS) {
        kitty.press(key);
        assert!(kitty.images.len() <= MOST_LAYERS);
    }
    kitty.assert_shows_the_board();
}

#[test]
fn a_dialog_is_not_covered_and_its_place_is_painted_again() {
    let mut kitty = Kitty::new();
    kitty.press("f");
    kitty.press("H");
    let (board, buffer) = (kitty.overlay().unwrap().slot.area, &kitty.ui.buffer);
    let corner = |symbol| buffer.area.positions().find(|&at| buffer[at].symbol() == symbol).unwrap();
    let dialog = Rect::from((corner("╭"), (1, 1).into())).union(Rect::from((corner("╯"), (1, 1).into())));
    assert!(dialog.intersects(board) && !kitty.images.is_empty());
    assert!(kitty.images.iter().all(|(area, _)| !area.intersects(dialog)));
    kitty.press("Esc");
    kitty.assert_shows_the_board();
    kitty.press("Esc");
    assert!(kitty.images.is_empty());
}

#[test]
fn a_frame_for_a_board_that_has_gone_is_dropped() {
    let (mut kitty, mut sent) = (Kitty::new(), Vec::new());
    let overlay = kitty.overlay();
    kitty.painter.show(overlay, &mut sent).unwrap();
    assert_eq!((kitty.press("Esc"), sent), (String::new(), Vec::new()));
}
