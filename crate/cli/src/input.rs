//! Streams the cases of a file, a link or standard input.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use gridescape::{Case, Link, ReadErrorKind, Reader};

use crate::args::Input;
use crate::tell;

const CHUNK_BYTES: usize = 64 << 10;

impl Input {
    /// The name that messages give the input.
    pub fn name(&self) -> String {
        if self.source == "-" {
            return "<stdin>".into();
        }
        if self.link().is_some() {
            return "<link>".into();
        }
        self.source.to_string_lossy().replace(char::is_control, "?")
    }

    /// Calls `handle` on each case as it is read, and prints its notes.
    pub fn for_each_case(&self, mut handle: impl FnMut(Case) -> Result<()>) -> Result<()> {
        let (name, mut stream) = (self.name(), self.open()?);
        let failure = Cell::new(None);
        let chunks = std::iter::from_fn(|| {
            next_chunk(&mut stream).map_err(|error| failure.set(Some(error))).ok()?
        });
        for case in Reader::from_chunks(chunks).with_format(self.format) {
            // A failed read looks like the end of the text, so its last case cannot be trusted.
            if let Some(error) = failure.take() {
                bail!("{name}: cannot read it: {error}");
            }
            let case = case.map_err(|error| anyhow!("{name}:{error}"))?;
            case.notes.iter().for_each(|note| tell(format_args!("{name}:{note}")));
            handle(case)?;
        }
        Ok(())
    }

    /// The argument, if it is a link: it has a fragment, and is no file.
    fn link(&self) -> Option<&str> {
        let is_link = |text: &&str| text.contains("://") || text.contains('#');
        self.source.to_str().filter(is_link).filter(|_| !Path::new(&self.source).exists())
    }

    fn open(&self) -> Result<Box<dyn Read>> {
        if self.source == "-" {
            return Ok(Box::new(io::stdin().lock()));
        }
        if let Some(address) = self.link() {
            // Chat apps put a link into brackets, or end its sentence.
            let address = address.trim_end_matches(['.', ',', '>', ')']);
            if !address.contains('#') {
                bail!(
                    "{}:1:1: this address holds no map; expected a # and more after it",
                    self.name()
                );
            }
            Link::parse(address).map_err(|cause| anyhow!("{}:1:1: {cause}", self.name()))?;
            return Ok(Box::new(io::Cursor::new(address.to_owned())));
        }
        let file =
            File::open(&self.source).with_context(|| format!("{}: cannot open it", self.name()))?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > Reader::MAX_BYTES as u64) {
            bail!("{}:{}", self.name(), ReadErrorKind::InputLimit.at(1, 1));
        }
        Ok(Box::new(file))
    }
}

fn next_chunk(stream: &mut dyn Read) -> io::Result<Option<Vec<u8>>> {
    let mut chunk = Vec::with_capacity(CHUNK_BYTES);
    let length = stream.take(CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
    Ok((length > 0).then_some(chunk))
}
