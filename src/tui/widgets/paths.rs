//! Paths as they are typed and pasted.

use std::path::{PathBuf, is_separator};

use percent_encoding::percent_decode_str;

/// A typed path, in which `~` is the home folder.
pub fn expand(typed: &str) -> PathBuf {
    let in_home = || Some(std::env::home_dir()?.join(typed.strip_prefix("~")?.strip_prefix(is_separator)?));
    in_home().unwrap_or_else(|| PathBuf::from(if typed.is_empty() { "." } else { typed }))
}

/// Dropping a file on a terminal pastes its path: in quotes, with backslashes as for a shell, or as a `file:` address.
pub fn dropped_path(pasted: &str) -> String {
    let text = pasted.trim();
    if let Some(address) = text.strip_prefix("file://") {
        return percent_decode_str(address.trim_start_matches("localhost")).decode_utf8_lossy().into_owned();
    }
    // On Windows a backslash parts the folders.
    let is_escaped = cfg!(not(windows)) && text.contains('\\');
    match is_escaped.then(|| shlex::split(text)).flatten().as_deref() {
        Some([path]) => path.clone(),
        _ => text.trim_matches(['\'', '"']).to_owned(),
    }
}
