//! Dropping a file on a terminal pastes its path: in quotes, with backslashes as for a shell, or as a `file:` address.

use percent_encoding::percent_decode_str;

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
