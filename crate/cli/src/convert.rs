use std::io::Write;

use anyhow::{Result, anyhow};
use gridescape::Format;

use crate::args::Input;
use crate::tell;

pub fn run(input: &Input, to: Format, out: &mut impl Write) -> Result<()> {
    // A case count comes first, so such a format waits for the last map. Maps are kept as bits.
    let (mut waiting, mut previous) = (Vec::new(), None);
    input.for_each_case(|case| {
        let place = format!("{}:{}:1", input.name(), case.lines.start());
        to.check(&case.map.board)
            .map_err(|misfit| anyhow!("{place}: format {to} cannot hold this map: {misfit}"))?;
        for (name, text) in [("title", case.map.title.as_str()), ("note", case.map.note.as_str())] {
            if !text.is_empty() && to != Format::Native {
                tell(format_args!("{place}: note: format {to} has no {name}, so it is left out"));
            }
        }
        if to.has_case_count() {
            waiting.push(case.map);
        } else {
            out.write_all(to.write_case(&case.map, previous)?.as_bytes())?;
            previous = Some(case.map.board.size());
        }
        Ok(())
    })?;
    if to.has_case_count() {
        writeln!(out, "{}", waiting.len())?;
    }
    waiting.iter().try_for_each(|map| Ok(out.write_all(to.write_case(map, None)?.as_bytes())?))
}
