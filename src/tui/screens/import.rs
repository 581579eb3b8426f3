//! Bringing puzzles in: from a picture, pasted, from a file, or typed.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::formats::printable;
use crate::tui::prelude::*;

type Way = (&'static str, &'static str, fn() -> Route);

const WAYS: [Way; 3] = [
    ("Open a file", "puzzles, or a picture of one", || Route::Files),
    ("Type on a board", "copy one from a newspaper", || Route::TypeIn),
    ("Text field", "if pasting does nothing here", || Route::TextEntry),
];
const ADVICE: &str =
    "Or just paste or drop, on any screen: a picture, a line, a grid, pencil marks, a table or a link.";
const MOST_PICTURES: usize = 5;
const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "gif"];

pub struct Import {
    menu: Menu,
    /// The newest first. They stand above the ways.
    pictures: Vec<PathBuf>,
    listing: Option<Job>,
}

/// Where screenshots and photographs land. No test depends on what its user keeps there.
fn usual_folders() -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(".")];
    if let Some(user) = UserDirs::new().filter(|_| !cfg!(test)) {
        let named =
            [(user.picture_dir(), "Pictures"), (user.desktop_dir(), "Desktop"), (user.download_dir(), "Downloads")];
        for (folder, name) in named {
            let folder = folder.map_or_else(|| user.home_dir().join(name), Path::to_owned);
            folders.extend([folder.join("Screenshots"), folder]);
        }
    }
    folders
}

fn newest_pictures(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders: Vec<_> = folders.iter().filter_map(|folder| fs::canonicalize(folder).ok()).collect();
    folders.sort();
    folders.dedup();
    let is_picture =
        |path: &PathBuf| path.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)));
    let dated = |path: PathBuf| Some((Reverse(path.metadata().ok().filter(|it| it.is_file())?.modified().ok()?), path));
    let paths = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let mut pictures: Vec<_> = paths.filter(is_picture).filter_map(dated).collect();
    pictures.sort();
    pictures.into_iter().take(MOST_PICTURES).map(|(_, path)| path).collect()
}

fn name(path: &Path, most: usize) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy(), most)
}

impl Import {
    pub fn new() -> Self {
        Self { menu: Menu::new(WAYS.len()), pictures: Vec::new(), listing: None }
    }

    /// A choice that the player has already made stays where it is.
    fn list(&mut self, pictures: Vec<PathBuf>, _: &mut Context<Self>) {
        let chosen = self.menu.chosen();
        self.menu.set_len(pictures.len() + WAYS.len());
        self.menu.choose(if chosen == 0 { 0 } else { chosen + pictures.len() });
        self.pictures = pictures;
    }
}

impl Screen for Import {
    const KEYS: &Layer = layers::IMPORT;
    const BAR: &[Button] = &bar![Open];

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.listing.is_none() {
            self.listing = Some(cx.spawn(0, |_| newest_pictures(&usual_folders()), Self::list));
        }
    }

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let chosen = self.menu.chosen();
        match (command, self.pictures.get(chosen)) {
            (Command::Open, Some(picture)) => cx.open(Route::ReadFile(picture.clone())),
            (Command::Open, None) => cx.open(WAYS[chosen - self.pictures.len()].2()),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, more) = (canvas.theme, cells(self.pictures.len()));
        let (list, rest) = split_top(widgets::panel("Import", 64, 10 + more, area, canvas), 4 + more);
        self.menu.draw(list, canvas, |index| {
            let (name, about) = match self.pictures.get(index) {
                Some(path) => (name(path, 39), path.parent().map(|folder| name(folder, 11)).unwrap_or_default()),
                None => {
                    let (name, about, _) = WAYS[index - self.pictures.len()];
                    (name.to_owned(), about.to_owned())
                }
            };
            Line::from(vec![Span::styled(format!("{name:16}  "), theme.title), Span::styled(about, theme.dim)])
        });
        widgets::write(ADVICE, theme.dim, rest, canvas);
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_the_newest_pictures_are_listed_and_each_once() {
        let folder = tempfile::TempDir::new().unwrap();
        for (day, name) in (1..).zip(["a.png", "b.gif", "c.webp", "d.jpeg", "e.JPG", "f.png", "g.txt"]) {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_hours(24 * day)).unwrap();
        }
        let folders = [".", ".", "absent"].map(|name| folder.path().join(name));
        let names: Vec<_> = newest_pictures(&folders).iter().map(|path| name(path, 9)).collect();
        assert_eq!(names, ["f.png", "e.JPG", "d.jpeg", "c.webp", "b.gif"]);
    }
}
