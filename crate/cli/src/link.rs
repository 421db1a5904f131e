use std::io::Write;

use anyhow::{Context, Result};
use gridescape::{Deflater, Format, Link, Map, Opening};

use crate::args::{Base, Input};

pub fn each(input: &Input, base: &Base, out: &mut impl Write) -> Result<()> {
    let mut deflater = Deflater::default();
    input.for_each_case(|case| {
        let link = Link::new(case.map, case.format, Opening::default())?;
        Ok(writeln!(out, "{}", link.address(&base.url, &mut deflater))?)
    })
}

pub fn set(input: &Input, base: &Base, out: &mut impl Write) -> Result<()> {
    let mut cases = Vec::new();
    input.for_each_case(|case| {
        cases.push((case.map, case.format));
        Ok(())
    })?;
    let link = Link::to_set(cases, Opening::default()).with_context(|| input.name())?;
    Ok(writeln!(out, "{}", link.address(&base.url, &mut Deflater::default()))?)
}

impl Base {
    pub fn address(&self, map: Map, format: Format) -> Result<String> {
        Ok(Link::new(map, format, Opening::default())?.address(&self.url, &mut Deflater::default()))
    }
}
