//! The command line, and its help.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gridescape::Format;

const EXAMPLES: &str = "\
Examples:
  gridescape solve input.txt                     what the judge expects
  gridescape solve --json < input.txt            with the route, a line a case
  gridescape convert input.txt --to native       the same maps in another format
  gridescape link input.txt                      a link that opens the map

Exit status: 0 answered (no way out is an answer), 2 bad input or usage.";

/// Solves escapes from a grid where fire spreads and rocks fall.
#[derive(Parser)]
#[command(name = "gridescape", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print what the judge expects for each case
    #[command(after_help = "Examples:
  gridescape solve input.txt
  gridescape solve --format 5427 < input.txt
  echo '*.@.E' | gridescape solve --json")]
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print {"format", "seconds", "route"} for each case instead
        #[arg(long)]
        json: bool,
    },
    /// Write the maps in another format
    #[command(after_help = "Example:\n  gridescape convert input.txt --to joe-cases")]
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format to write
        #[arg(long, value_name = "FORMAT", value_parser = format(), ignore_case = true)]
        to: Format,
    },
    /// Print a share link for each case
    #[command(
        after_help = "Example:\n  gridescape link input.txt --base https://example.org/gridescape/"
    )]
    Link {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        base: Base,
    },
}

#[derive(clap::Args)]
pub struct Input {
    /// A file, a share link, or - for standard input
    #[arg(value_name = "INPUT", default_value = "-")]
    pub source: OsString,
    /// The input's format or problem number; detected if not given
    #[arg(long, value_parser = format(), ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(clap::Args)]
pub struct Base {
    /// The address of the playground that links open in
    #[arg(long = "base", env = "GRIDESCAPE_URL", default_value = "http://127.0.0.1:5427/")]
    pub url: String,
}

fn format() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL
        .iter()
        .map(|format| PossibleValue::new(format.name()).aliases(format.aliases()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}
