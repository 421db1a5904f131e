//! The part of a run that is about one case, and how its tables and collections lie on that map.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use gridescape::Board;

use super::queues::Queues;
use super::reading::{self, Position, Reading};
use super::tables::Table;

/// The readings that the user has chosen, by name. One that does not fit is passed over.
pub type Corrections = HashMap<String, Reading>;

/// What the page can draw of one case.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Chapter {
    /// From 0.
    pub case: usize,
    /// Its first step.
    pub first: usize,
    /// Its last step.
    pub last: usize,
    /// In the order in which they appear.
    pub tables: Vec<TracedLayer>,
    /// The queues and sets, likewise.
    pub collections: Vec<TracedLayer>,
}

/// A table or a collection that lies on the map.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"), tsify(missing_as_null))]
pub struct TracedLayer {
    /// The variable's.
    pub name: String,
    /// The likeliest way to read it, unless the user has corrected that.
    pub reading: Reading,
    /// The next way to offer, if there are others.
    pub next_reading: Option<Reading>,
    /// The number of its indices, or of an entry's fields.
    pub length: usize,
    /// How many values of a table's third index are followed.
    pub slices: usize,
    /// Whether all that a collection holds is fire.
    pub is_fire: bool,
}

/// A chapter, with what the checks need of it.
pub struct Layout<'a> {
    pub chapter: Chapter,
    pub steps: Range<usize>,
    /// Every table of the chapter that lies on the map, though it may have lost its name to another.
    pub tables: Vec<(&'a Table<'a>, Reading)>,
    /// Where each of its entries is, and how that was read.
    pub places: HashMap<usize, (Position, Reading)>,
}

/// A whole run, before it is laid on any map.
pub struct Run<'a> {
    pub tables: &'a [Table<'a>],
    pub queues: &'a Queues<'a>,
    pub corrections: &'a Corrections,
    /// Whether to read a queue the other way round, where that is nearly as likely.
    pub transposes: bool,
}

impl<'a> Run<'a> {
    /// Tables are read by their shape and contents, then queues with the help of the tables, and
    /// then the tables again with the help of the queues.
    pub fn lay_out(&self, case: usize, board: &Board, steps: Range<usize>) -> Layout<'a> {
        let (first, last) = (steps.start, steps.end - 1);
        let chapter = Chapter { case, first, last, tables: Vec::new(), collections: Vec::new() };
        let mut layout = Layout { chapter, steps, tables: Vec::new(), places: HashMap::new() };
        self.place_tables(board, &mut layout);
        self.place_collections(board, &mut layout);
        self.place_tables(board, &mut layout);
        layout
    }

    /// The layer of the first of `names`, which follows a correction to any of them.
    fn choose(&self, names: &[&str], readings: &[Reading], length: usize) -> Option<TracedLayer> {
        let corrected = names.iter().find_map(|&name| self.corrections.get(name));
        let place = readings.iter().position(|it| Some(it) == corrected).unwrap_or(0);
        Some(TracedLayer {
            name: names[0].to_owned(),
            reading: *readings.get(place)?,
            next_reading: (readings.len() > 1).then(|| readings[(place + 1) % readings.len()]),
            length,
            slices: 0,
            is_fire: false,
        })
    }

    fn place_tables(&self, board: &Board, layout: &mut Layout<'a>) {
        let Layout { chapter, steps, places, .. } = &*layout;
        let mut queued: HashMap<usize, Vec<Position>> = HashMap::new();
        for (&entry, &(at, _)) in places {
            let entry = &self.queues.entries[entry];
            let takes = entry.visits.iter().map(|&visit| self.queues.visits[visit].steps.start);
            takes.chain([entry.step]).for_each(|step| queued.entry(step).or_default().push(at));
        }
        let mut tables = Vec::new();
        let mut layers: Vec<(usize, TracedLayer)> = Vec::new();
        let is_collection = |name| chapter.collections.iter().any(|it| it.name == name);
        for table in self.tables.iter().filter(|it| it.lives_in(steps) && !is_collection(it.name)) {
            let readings = reading::of_table(board, table, steps, &queued);
            let Some(mut layer) = self.choose(&[table.name], &readings, table.shape.len()) else {
                continue;
            };
            let Reading { row, col, .. } = layer.reading;
            let third = (0..table.kept.len()).find(|place| ![row, col].contains(place));
            layer.slices = third.map_or(0, |place| table.kept[place]);
            tables.push((table, layer.reading));
            // Of the tables that have had one name, the most used speaks for it.
            let writes = table.writes_in(steps).len();
            match layers.iter_mut().find(|it| it.1.name == table.name) {
                Some(known) if known.0 <= writes => *known = (writes, layer),
                Some(_) => {}
                None => layers.push((writes, layer)),
            }
        }
        layout.tables = tables;
        layout.chapter.tables = layers.into_iter().map(|pair| pair.1).collect();
    }

    fn place_collections(&self, board: &Board, layout: &mut Layout<'a>) {
        let (queues, steps) = (self.queues, &layout.steps);
        let mut marked: HashMap<usize, Vec<Position>> = HashMap::new();
        for (table, reading) in layout.tables.iter().filter(|it| !queues.names.contains(&it.0.name))
        {
            for write in table.writes_in(steps) {
                marked.entry(write.step).or_default().extend(reading.of_index(write.index));
            }
        }
        let is_padded = layout.tables.iter().any(|it| it.1.offset > 0);
        let names = queues.names.iter().filter(|name| !self.is_map(board, name, layout));
        for &name in names.collect::<Vec<_>>() {
            let entries =
                (0..queues.entries.len()).filter(|&it| steps.contains(&queues.entries[it].step));
            let holders = |entry: usize| &queues.entries[entry].holders;
            let own: Vec<_> = entries.clone().filter(|&it| holders(it).contains(&name)).collect();
            // Collections that pass entries to each other are read alike.
            let mut related = vec![name];
            related.extend(
                queues
                    .names
                    .iter()
                    .filter(|other| own.iter().any(|&it| holders(it).contains(other))),
            );
            // Two functions may each have a queue of this name, with entries of its own kind.
            let length = |entry: usize| queues.entries[entry].numbers.len();
            let mut lengths: Vec<_> =
                own.iter().map(|&it| length(it)).collect::<BTreeSet<_>>().into_iter().collect();
            lengths.sort_by_key(|&wanted| own.iter().filter(|&&it| length(it) == wanted).count());
            let mut shown = None;
            for wanted in lengths {
                let is_alike = |&it: &usize| {
                    length(it) == wanted && related.iter().any(|name| holders(it).contains(name))
                };
                let alike: Vec<_> = entries.clone().filter(is_alike).collect();
                let (mut readings, is_in_doubt) =
                    reading::of_collection(board, queues, &alike, &marked, is_padded);
                if is_in_doubt && self.transposes {
                    readings.swap(0, 1);
                }
                let Some(layer) = self.choose(&related, &readings, wanted) else { continue };
                for entry in alike.into_iter().filter(|&it| holders(it)[0] == name) {
                    let at = layer.reading.of_entry(queues.entries[entry].numbers);
                    layout.places.extend(at.map(|at| (entry, (at, layer.reading))));
                }
                shown = Some(layer);
            }
            layout.chapter.collections.extend(shown);
        }
    }

    /// Whether a list of short lists is a map that is never written to.
    fn is_map(&self, board: &Board, name: &str, layout: &Layout) -> bool {
        let size = board.size();
        let has_shape =
            |table: &Table| table.name == name && table.shape == [size.height(), size.width()];
        let mut visits =
            self.queues.visits.iter().filter(|it| self.queues.entries[it.entry].holders[0] == name);
        layout.tables.iter().any(|it| has_shape(it.0))
            && visits.all(|visit| !visit.is_pop && visit.children.is_empty())
    }
}
