//! Says why a body is not JSON, in terms of the slip that was probably made.

use crate::api::{Failure, Kind, Problem};

/// The body as text, without a byte order mark.
pub(crate) fn decode(body: &[u8]) -> Result<&str, Failure> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    let cause = match body {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, ..] => {
            "The body is UTF-16 or UTF-32. Save it as UTF-8."
        }
        [0x1f, 0x8b, ..] => "The body is gzipped. Send the header Content-Encoding: gzip with it.",
        _ if body.trim_ascii().is_empty() => {
            "The body is empty. Send JSON, as in curl -d '{\"size\": 30}' or curl -d @board.json."
        }
        _ => {
            let not_utf8 = "This byte is not UTF-8. Save the file as UTF-8.";
            return str::from_utf8(body)
                .map_err(|error| at(&body[..error.valid_up_to()], not_utf8));
        }
    };
    Err(at(&[], cause))
}

pub(super) fn explain(text: &str, error: &serde_json::Error) -> Failure {
    if error.is_eof() {
        let cause = "The body ends too early. Close every bracket and quote, and send all of it.";
        return at(text.as_bytes(), cause);
    }
    let line_start: usize = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    let offset = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let (before, rest) = text.split_at(offset);
    let complaint = complaint(error);
    match likely_slip(before, rest, &complaint) {
        Some(slip) => at(before.as_bytes(), slip),
        None => at(before.as_bytes(), &format!("The parser says: {complaint}. Correct it there.")),
    }
}

/// serde_json's message without its position.
pub(super) fn complaint(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

fn likely_slip(before: &str, rest: &str, complaint: &str) -> Option<&'static str> {
    Some(match rest.chars().next()? {
        _ if complaint.starts_with("control character") => {
            "A string holds a raw line break or tab. Close its quote, or write \\n or \\t."
        }
        _ if complaint.contains("escape") => "A backslash starts a bad escape. Write it as \\\\.",
        '`' => "This is a Markdown code fence. Remove the lines of backticks.",
        '/' | '#' if !before.is_empty() || !rest.trim_end().ends_with(".json") => {
            "This is a comment, which JSON does not allow. Remove it."
        }
        ']' | '}' if before.trim_end().ends_with(',') => "Remove the trailing comma before it.",
        '\'' => "Use double quotes, not single ones. On Windows, send a file with -d @board.json.",
        '\u{2018}'..='\u{201f}' => "This is a curly quote. Use straight double quotes.",
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "This is a typographic dash. Use a plain minus, -.",
        '\u{a0}' | '\u{200b}' | '\u{202f}' | '\u{feff}' => {
            "This is an invisible character, such as a no-break space. Remove it."
        }
        '(' => "Use square brackets for a list, not round ones.",
        _ if complaint == "trailing characters" => {
            "More follows the first value. Send one JSON value; /solve/batch takes many boards."
        }
        _ if complaint == "key must be a string" => "Put the field's name in double quotes.",
        _ if before.len() < 5 && rest.trim_end().ends_with(".json") => {
            "This is a file's name. To send the file, put @ before it: curl -d @board.json."
        }
        'T' | 'F' | 'N' | 'I' if !before.is_empty() => {
            "Write true, false and null in lower case, and text in quotes. JSON has no NaN."
        }
        _ => return None,
    })
}

/// A problem at the place that follows `before`. Columns count characters, as editors do.
fn at(before: &[u8], cause: &str) -> Failure {
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    let in_line = before.iter().rev().take_while(|&&byte| byte != b'\n');
    let column = 1 + in_line.filter(|&&byte| byte & 0xc0 != 0x80).count();
    Problem::new(Kind::MalformedJson, format!("Not JSON at line {line}, column {column}. {cause}"))
        .into()
}
