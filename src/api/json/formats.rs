//! Recognises a body that is written in another format than JSON.

/// The format that a body is plainly in, judging by its start.
pub(super) fn other_format(start: &str) -> Option<&'static str> {
    let is_remark =
        |line: &str| line.is_empty() || line.starts_with(['#', ';']) || line.starts_with("//");
    let mut lines = start.lines().map(str::trim).filter(|line| !is_remark(line));
    let (first, second) = (lines.next()?, lines.next().unwrap_or_default());
    let has_key = |line: &str, mark: &str| {
        line.split_once(mark).is_some_and(|(key, _)| is_name(key.trim_end()))
    };
    let is_section = first.starts_with('[') && is_name(first.trim_matches(['[', ']']));
    let is_heading = first
        .split([',', ';', '\t', ' '])
        .all(|word| word.is_empty() || is_name(word.trim_matches('"').trim_end_matches(':')));
    Some(if first.starts_with('<') && first.contains('>') {
        "XML or HTML"
    } else if is_row(first) && (is_row(second) || first.parse::<f64>().is_err()) {
        "rows of numbers"
    } else if has_key(first, "=") || is_section && has_key(second, "=") {
        "key=value lines"
    } else if ["---", "- ", "%YAML"].iter().any(|mark| first.starts_with(mark))
        || has_key(&format!("{first} "), ": ")
    {
        "YAML"
    } else if is_heading
        && (is_row(second)
            || second
                .split_once([',', ';', '\t'])
                .is_some_and(|(kind, cells)| is_name(kind) && is_row(cells)))
    {
        "rows of numbers"
    } else {
        return None;
    })
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
}

fn is_row(line: &str) -> bool {
    line.contains(|letter: char| letter.is_ascii_digit())
        && line.chars().all(|letter| letter.is_ascii_digit() || " \t,;-".contains(letter))
}
