//! Share links. The fragment carries the map itself, so it opens in any copy of the page, with no
//! server. `docs/links.md` specifies it byte by byte.

mod bytes;
mod first;
mod second;
mod view;

use alloc::{format, string::String};

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::{Format, Map, Misfit, Second};
pub use view::{Layer, View};

/// Chat apps drop a final `-` or `_`, so every fragment ends in this.
const TAIL: char = 'z';
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// How the page opens a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Opening {
    /// The second that is shown first.
    pub second: Second,
    /// As a puzzle, with the answer hidden.
    pub puzzle: bool,
    /// With the board and its controls alone.
    pub embedded: bool,
}

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum LinkError {
    /// It is not as it was made.
    #[error("this link is cut short or altered; ask for it again")]
    Damaged,
    /// Its version is later than this crate's.
    #[error("this link was made by a newer version of gridescape")]
    Newer,
    /// It claims a map that is too large.
    #[error("this link claims a side over the limit of 4,096 cells")]
    TooLarge,
}

/// A map, its format and how it opens.
///
/// ```
/// use gridescape::{Link, Opening};
///
/// let case = gridescape::read_one("*.@.E")?;
/// let link = Link::new(case.map, case.format, Opening::default())?;
/// let address = format!("https://example.org/#{}", link.fragment());
/// assert_eq!(Link::parse(&address)?, link);
/// assert!(Link::parse(&address[..address.len() - 1]).is_err());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) map: Map,
    pub(crate) format: Format,
    opening: Opening,
    view: View,
}

impl Link {
    /// A link to `map`.
    ///
    /// # Errors
    /// If `format` cannot hold the map. It can hold any that was read in it.
    pub fn new(map: Map, format: Format, opening: Opening) -> Result<Self, Misfit> {
        format.check_rules(&map.board).map(|()| Self {
            map,
            format,
            opening,
            view: View::default(),
        })
    }

    /// The same link, with the page's view.
    #[doc(hidden)]
    #[must_use]
    pub fn with_view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// The page's view.
    #[doc(hidden)]
    #[must_use]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Reads a whole address, or its fragment alone. What is before the `#` does not matter.
    ///
    /// # Errors
    /// If it is not exactly a link that this or an earlier version made.
    pub fn parse(address: &str) -> Result<Self, LinkError> {
        let fragment = address.trim().rsplit('#').next().unwrap_or_default();
        let version = match fragment.as_bytes() {
            [b'm', b'1', ..] => 1,
            [b'm', b'2', ..] => 2,
            [b'm', b'3'..=b'9', ..] => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        let encoded = fragment[2..].strip_suffix(TAIL).ok_or(LinkError::Damaged)?;
        let bytes = Base64UrlUnpadded::decode_vec(encoded).map_err(|_| LinkError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((body, &sum)) if checksum(version, body) == sum => {
                if version == 1 {
                    first::decode(body)
                } else {
                    second::decode(body)
                }
            }
            _ => Err(LinkError::Damaged),
        }
    }

    /// What follows the `#`. It has the oldest version that holds the map, so that the most copies
    /// of the page open it.
    #[must_use]
    pub fn fragment(&self) -> String {
        let (version, mut bytes) = if first::can_hold(self) {
            (1, first::encode(self))
        } else {
            (2, second::encode(self))
        };
        bytes.extend(checksum(version, &bytes));
        format!("m{version}{}{TAIL}", Base64UrlUnpadded::encode_string(&bytes))
    }

    /// The map.
    #[must_use]
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// The format that the map is shown and answered in.
    #[must_use]
    pub const fn format(&self) -> Format {
        self.format
    }

    /// How the page opens it.
    #[must_use]
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// The map as a file in its format, with its title even if the format has none.
    #[must_use]
    pub fn text(&self) -> String {
        let count = if self.format.has_case_count() { "1\n" } else { "" };
        String::from(count) + &self.format.titled_case(&self.map, false)
    }

    /// What looks like a fragment after the last `#` of a line, and where that `#` is.
    pub(crate) fn find(line: &[u8]) -> Option<(usize, &str)> {
        let start = memchr::memrchr(b'#', line)? + 1;
        let is_code = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        let fragment = &line[start..][..line[start..].iter().take_while(is_code).count()];
        let is_likely = fragment.len() > 12 || fragment.len() > 4 && line[..start].contains(&b'/');
        (matches!(fragment, [b'm', b'1'..=b'9', ..]) && is_likely)
            .then(|| Some((start - 1, str::from_utf8(fragment).ok()?)))?
    }
}

/// From version 2 on it covers the version, so that an altered digit cannot pass for another link.
fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    let mut digest = CHECKSUM.digest();
    if version > 1 {
        digest.update(&[version]);
    }
    digest.update(body);
    digest.finalize().to_le_bytes()
}
