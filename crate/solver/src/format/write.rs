use alloc::{format, string::String, vec, vec::Vec};
use core::fmt;

use super::table::{Goal, Order};
use super::{Format, Misfit};
use crate::grid::ones;
use crate::{Board, Map, Moves, Plane, Size};

impl Format {
    /// Writes `maps` as one file. Only [`Format::Native`] keeps titles.
    ///
    /// ```
    /// use gridescape::Format;
    ///
    /// let map = gridescape::read_one("*.@")?.map;
    /// assert_eq!(Format::Joe.write([&map])?, "1 3\nF.J\n");
    /// assert!(Format::Falling.write([&map]).is_err());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot hold one of the maps.
    pub fn write<'a>(self, maps: impl IntoIterator<Item = &'a Map>) -> Result<String, Misfit> {
        let (mut text, mut count, mut previous) = (String::new(), 0, None);
        for map in maps {
            text += &self.write_case(map, previous)?;
            (count, previous) = (count + 1, Some(map.board.size()));
        }
        if self.has_case_count() {
            text.insert_str(0, &format!("{count}\n"));
        }
        Ok(text)
    }

    /// Writes one case, with no case count. If it follows a case of size `previous`, it starts
    /// with whatever it takes to tell the two apart.
    ///
    /// # Errors
    /// If the format cannot hold the map.
    #[doc(hidden)]
    pub fn write_case(self, map: &Map, previous: Option<Size>) -> Result<String, Misfit> {
        self.check(&map.board)?;
        let mut text = self.header(map, previous);
        text += &self.rows(&map.board);
        Ok(text)
    }

    /// For editors: the lines that take the place of a case's [`lines`](crate::Case::lines). The
    /// title stays, even in a format that has none.
    ///
    /// # Errors
    /// If the format cannot hold the map.
    #[doc(hidden)]
    pub fn rewrite_case(self, map: &Map, follows_another: bool) -> Result<String, Misfit> {
        self.check(&map.board).map(|()| self.titled_case(map, follows_another))
    }

    /// The same for a map that was read in this format, and so may have any size.
    #[doc(hidden)]
    #[must_use]
    pub fn titled_case(self, map: &Map, follows_another: bool) -> String {
        let header = match self.moves() {
            Some(_) => title_line(map) + &self.header(map, None),
            None => settings(map, follows_another),
        };
        header + &self.rows(&map.board)
    }

    fn header(self, map: &Map, previous: Option<Size>) -> String {
        let (spec, size) = (self.spec(), map.board.size());
        match (spec.size_line, previous) {
            (Some(Order::WidthHeight), _) => format!("{} {}\n", size.width(), size.height()),
            (Some(Order::RowsCols), _) => format!("{} {}\n", size.height(), size.width()),
            (None, None) if spec.moves.is_none() => settings(map, false),
            (None, Some(_)) if spec.moves.is_none() => format!("\n{}", settings(map, true)),
            (None, None) => String::new(),
            (None, Some(previous)) if self.judge_allows(previous) && previous == size => {
                "\n".into()
            }
            (None, Some(_)) => "---\n".into(),
        }
    }

    fn rows(self, board: &Board) -> String {
        let (spec, size) = (self.spec(), board.size());
        let symbol =
            |thing| spec.symbols.iter().find(|pair| pair.1 == thing).map_or(b'.', |pair| pair.0);
        let planes = Plane::ALL.into_iter().filter(|&plane| self.symbol(plane.thing()).is_some());
        let planes: Vec<_> = planes.map(|plane| (&board[plane], symbol(plane.thing()))).collect();
        let line = size.width() + 1;
        let mut text = vec![b'.'; line * size.height()];
        for (row, out) in text.chunks_exact_mut(line).enumerate() {
            for &(cells, symbol) in &planes {
                for (out, &word) in out.chunks_mut(64).zip(cells.row(row)) {
                    ones(word).for_each(|bit| out[bit] = symbol);
                }
            }
            out[size.width()] = b'\n';
        }
        if spec.goal != Goal::Corners {
            // An exit may have something on it.
            for cell in board.exits().cells().chain([board.runner]) {
                text[cell.row * line + cell.col] = symbol(board.get(cell));
            }
        }
        String::from_utf8(text).expect("symbols are ASCII")
    }
}

/// A settings line also ends the case before, so a later case always gets one.
fn settings(map: &Map, follows: bool) -> String {
    match map.board.moves {
        Moves::Four if !follows => title_line(map),
        moves => format!("{}moves: {}\n", title_line(map), moves.count()),
    }
}

fn title_line(map: &Map) -> String {
    if map.title.is_empty() { String::new() } else { format!("title: {}\n", map.title.as_str()) }
}

/// As a map in the native format.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\nmoves: {}\n{}", self.moves.count(), Format::Native.rows(self))
    }
}
