use std::io::Write;

use anyhow::{Context, Result};
use gridescape::{Format, Link, Map, Opening};

use crate::args::{Base, Input, LOCAL_PAGE};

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
    Ok(writeln!(out, "{}", base.address_of(&link))?)
}

impl Base {
    pub fn address(&self, map: Map, format: Format) -> Result<String> {
        Ok(self.address_of(&Link::new(map, format, Opening::default())?))
    }

    fn address_of(&self, link: &Link) -> String {
        let page = self.url.split('#').next().filter(|page| !page.is_empty()).unwrap_or(LOCAL_PAGE);
        format!("{page}#{}", link.fragment())
    }
}
