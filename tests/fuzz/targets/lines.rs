//! Any input to `solve --lines`: one JSON line for each line that is not blank, in order.

#![no_main]

use serde_json::Value;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (answers, faults) = snakes_ladders::fuzz::lines(input);
    let answers = String::from_utf8(answers).unwrap();
    let mut answers = answers.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for (index, line) in input.split(|&byte| byte == b'\n').enumerate() {
        if line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii().is_empty() {
            continue;
        }
        let (answer, source) = (answers.next().unwrap(), format!("-:{}", index + 1));
        assert_eq!(answer["source"], source);
        let is_reported = faults.lines().any(|fault| fault.starts_with(&format!("{source}: ")));
        assert_eq!(
            (answer.get("error").is_some(), answer.get("result").is_none()),
            (is_reported, is_reported)
        );
        assert!(!answer["error"]["detail"].to_string().contains("met a bug"));
    }
    assert_eq!(answers.next(), None);
    assert!(faults.lines().all(|fault| fault.starts_with("-:")));
});
