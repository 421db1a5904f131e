use std::io::Write;

use anyhow::Result;
use gridescape::{Format, Link, Map, Opening};

use crate::args::{Base, Input, LOCAL_PAGE};

pub fn run(input: &Input, base: &Base, out: &mut impl Write) -> Result<()> {
    input.for_each_case(|case| Ok(writeln!(out, "{}", base.address(case.map, case.format)?)?))
}

impl Base {
    pub fn address(&self, map: Map, format: Format) -> Result<String> {
        let page = self.url.split('#').next().filter(|page| !page.is_empty()).unwrap_or(LOCAL_PAGE);
        Ok(format!("{page}#{}", Link::new(map, format, Opening::default())?.fragment()))
    }
}
