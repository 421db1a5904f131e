use std::ops::Range;

use gridescape::{Board, Cell, CellSet, Game, Move, Second, Status, Timeline, World};

use super::view::Follow;
use super::{Theme, View};

/// The world at one whole second. The reach is empty unless it is shown.
pub struct Frame {
    key: (Second, bool),
    pub world: World,
    pub reach: CellSet,
}

/// The frames last used. An animation paints many pictures between the same two.
#[derive(Default)]
pub struct Frames(Vec<Frame>);

impl Frames {
    pub fn given(frames: Vec<(World, CellSet)>) -> Self {
        let frame = |(second, (world, reach))| Frame { key: (second, true), world, reach };
        Self((0..).zip(frames).map(frame).collect())
    }

    fn load(&mut self, timeline: &Timeline, seconds: [Second; 2], with_reach: bool) -> [&Frame; 2] {
        let keys = seconds.map(|second| (second, with_reach));
        self.0.retain(|frame| keys.contains(&frame.key));
        let places = keys.map(|key| {
            self.0.iter().position(|frame| frame.key == key).unwrap_or_else(|| {
                let reach = if with_reach {
                    timeline.reach(key.0)
                } else {
                    CellSet::new(timeline.board().size())
                };
                self.0.push(Frame { key, world: timeline.world(key.0), reach });
                self.0.len() - 1
            })
        });
        places.map(|place| &self.0[place])
    }
}

/// One runner's way through the map.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// The cell at each second, as long as it is on the map.
    pub path: &'a [Cell],
    pub moves: &'a [Move],
    pub ending: Status,
}

/// All that one picture shows.
pub struct Scene<'a> {
    pub timeline: &'a Timeline,
    pub board: &'a Board,
    pub view: &'a View,
    pub theme: &'static Theme,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub before: &'a Frame,
    pub after: &'a Frame,
    /// How far the world is from `before` to `after`, from 0 to 1.
    pub progress: f64,
    /// The run that the runner makes.
    pub run: Run<'a>,
    /// The run that is drawn as a line.
    pub route: Option<Run<'a>>,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Game, view: &'a View, frames: &'a mut Frames) -> Self {
        let (timeline, time) = (game.timeline(), view.world_time);
        let [before, after] = frames.load(
            timeline,
            [time as Second, if view.preview { time as Second + 1 } else { time.ceil() as Second }],
            view.show_reach,
        );
        let (rows, cols) = view.window(timeline.board().size());
        let best = || {
            let (moves, ending) = timeline
                .route()
                .map_or((&[][..], Status::Running), |route| (route.moves(), Status::Escaped));
            Run { path: timeline.path(), moves, ending }
        };
        let run = match view.follow {
            Follow::Best => best(),
            Follow::Played => {
                Run { path: game.path(), moves: game.played().moves(), ending: game.state().status }
            }
        };
        let (theme, route) = (Theme::new(view.dark), view.show_route.then(best));
        Self {
            timeline,
            board: timeline.board(),
            view,
            theme,
            rows,
            cols,
            before,
            after,
            progress: time.fract(),
            run,
            route,
        }
    }

    pub fn sees(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }
}
