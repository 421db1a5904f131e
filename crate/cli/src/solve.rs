use std::io::Write;

use anyhow::Result;

use crate::args::Input;

pub fn run(input: &Input, json: bool, out: &mut impl Write) -> Result<()> {
    input.for_each_case(|case| {
        let (format, board) = (case.format, &case.map.board);
        if !json {
            return Ok(writeln!(out, "{}", format.answer(board).1)?);
        }
        // Names and digits need no escaping.
        let (seconds, route) = match gridescape::solve(board) {
            Some(route) => (route.seconds().to_string(), format!("\"{route}\"")),
            None => ("null".into(), "null".into()),
        };
        Ok(writeln!(out, r#"{{"format":"{format}","seconds":{seconds},"route":{route}}}"#)?)
    })
}
