use std::io::Write;

use anyhow::{Context, Result};
use gridescape::{Format, Link, Map, Opening};

use crate::args::{Base, Input};

pub fn each(input: &Input, base: &Base, out: &mut impl Write) -> Result<()> {
    input.for_each_case(|case| Ok(writeln!(out, "{}", base.address(case.map, case.format)?)?))
}

pub fn set(input: &Input, base: &Base, out: &mut impl Write) -> Result<()> {
    let mut cases = Vec::new();
    input.for_each_case(|case| {
        cases.push((case.map, case.format));
        Ok(())
    })?;
    let link = Link::to_set(cases, Opening::default()).with_context(|| input.name())?;
    Ok(writeln!(out, "{}", link.address(&base.url))?)
}

impl Base {
    pub fn address(&self, map: Map, format: Format) -> Result<String> {
        Ok(Link::new(map, format, Opening::default())?.address(&self.url))
    }
}
