//! The command line, and its help.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gridescape::{Difficulty, Format, Size};

const EXAMPLES: &str = "\
Examples:
  gridescape solve input.txt                     what the judge expects
  gridescape solve --json < input.txt            with the route, a line a case
  gridescape convert input.txt --to native       the same maps in another format
  gridescape link input.txt                      a link that opens the map
  gridescape generate --difficulty hard          a new puzzle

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
    /// Print a solvable puzzle
    #[command(
        after_help = "Examples:\n  gridescape generate --difficulty hard | gridescape link\n  gridescape generate --format fire --size 21x15 --seed 7"
    )]
    Generate {
        /// The format, which decides the hazards; native has fire and rocks
        #[arg(long, default_value = "native", value_parser = format(), ignore_case = true)]
        format: Format,
        /// Width and height [default: 15x11, or the judge's 8x8]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Size>,
        /// The same seed gives the same puzzle [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How much the hazards get in the way
        #[arg(long, default_value = "medium", value_parser = difficulty())]
        difficulty: Difficulty,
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

fn size(text: &str) -> Result<Size, &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("expected a width and a height, such as 15x11")?;
    Size::new(width, height).ok_or("a side is 1 to 4,096")
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Difficulty::Easy,
        "medium" => Difficulty::Medium,
        _ => Difficulty::Hard,
    })
}
