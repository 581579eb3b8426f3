//! The fonts, and their characters as pictures.

use std::path::Path;
use std::{fs, io};

use ab_glyph::{Font, FontRef};

use crate::plane::Plane;

/// Folders under Debian's `/usr/share/fonts`.
pub const PRINTED: &[&str] = &[
    "opentype/cantarell",
    "opentype/comic-neue",
    "opentype/inter",
    "opentype/league-spartan",
    "opentype/urw-base35",
    "truetype/crosextra",
    "truetype/firacode",
    "truetype/freefont",
    "truetype/lato",
    "truetype/liberation2",
    "truetype/manrope",
    "truetype/open-sans",
    "truetype/paratype",
    "truetype/quicksand",
    "truetype/roboto",
];
pub const WRITTEN: &[&str] = &["opentype/bwht", "truetype/breip", "truetype/fifthhorseman", "truetype/humor-sans"];
/// Never trained on. The reader's own tests draw with DejaVu.
pub const HELD_OUT: &[&str] = &["opentype/cabin", "truetype/clear-sans", "truetype/dejavu", "truetype/karla"];

/// Symbols, and cuts that no puzzle is set in.
const SKIPPED: &[&str] = &["D050000L", "Symbols", "Z003", "Hairline", "Black", "Heavy"];
/// The digits, and then characters that must not pass for one.
pub const CHARACTERS: &str = "1234567890ACDEFHKMNPRUVWXYaemnx+?#";
/// The side of a character's picture. A character is half as high.
pub const SIDE: usize = 96;

pub struct Face {
    pub characters: Vec<Plane>,
    pub is_italic: bool,
}

pub fn load(root: &Path, folders: &[&str]) -> io::Result<Vec<Face>> {
    let mut paths = Vec::new();
    for folder in folders {
        list(&root.join(folder), &mut paths).map_err(|error| io::Error::other(format!("{folder}: {error}")))?;
    }
    paths.sort();
    let mut faces = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = fs::read(&path)?;
        let Ok(font) = FontRef::try_from_slice(&bytes) else { continue };
        if !SKIPPED.iter().any(|word| name.contains(word))
            && let Some(characters) = CHARACTERS.chars().map(|character| draw(&font, character)).collect()
        {
            faces.push(Face { characters, is_italic: name.contains("Ita") || name.contains("Oblique") });
        }
    }
    Ok(faces)
}

fn list(folder: &Path, paths: &mut Vec<std::path::PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_type()? {
            kind if kind.is_dir() => list(&entry.path(), paths)?,
            kind if kind.is_file() => paths.push(entry.path()),
            _ => {}
        }
    }
    Ok(())
}

fn draw(font: &FontRef, character: char) -> Option<Plane> {
    let outline = |scale: f32| font.outline_glyph(font.glyph_id(character).with_scale(scale));
    let outline = outline(400.0 * (SIDE / 2) as f32 / outline(400.0)?.px_bounds().height())?;
    let bounds = outline.px_bounds();
    let [left, top] = [bounds.width(), bounds.height()].map(|length| SIDE.saturating_sub(length as usize) / 2);
    let mut plane = Plane::from_fn(SIDE, SIDE, |_, _| 0.0);
    outline.draw(|x, y, cover| {
        let (x, y) = (left + x as usize, top + y as usize);
        if x < SIDE - 1 && y < SIDE - 1 {
            plane.values[y * SIDE + x] = cover;
        }
    });
    // A soft edge lets a change of level make the strokes thicker or thinner.
    Some(plane.blurred(1.0))
}
