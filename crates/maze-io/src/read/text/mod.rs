//! Reads text by proposing, verifying and choosing. Each stage knows only those before it:
//!
//! 1. [`lines`] decodes the bytes.
//! 2. [`cut`] parts the lines into blocks, and sets titles and [`numbers`] aside.
//! 3. [`layout`] finds the tiles in a block's rows, and [`code`] finds them in source code. Both pack them into a
//!    [`table`] of bits. The forms in [`announced`] say what they are.
//! 4. [`meaning`] proposes a wall, accounts for every other symbol, and takes the reading only if no other is as
//!    good. Otherwise it refuses, with options that give each.

mod alphabet;
mod announced;
mod code;
mod conventions;
mod cut;
mod layout;
mod lines;
mod meaning;
mod numbers;
mod plain;
mod rooms;
mod table;

pub(super) use self::{
    conventions::{end_named, has_word},
    lines::{decoded, visible},
};

use std::{collections::VecDeque, io::Read};

use self::{
    announced::{movingai, pyamaze::RoomList, record},
    code::Code,
    cut::{Cutter, Kind},
    layout::{Clues, Packer},
    lines::{Line, MAX_TEXT_BYTES},
};
use super::{Entry, Found, Problem, ReadError, ReadOptions};
use crate::{Format, InputFormat};

pub struct TextReader<R> {
    cutter: Cutter<R>,
    options: ReadOptions,
    /// A long list of flat mazes, while its lines are still coming.
    flat_list: Option<Packer>,
    ready: VecDeque<Result<Entry, ReadError>>,
    /// Whether the last maze was in `#` and `.`, so that the next is likely to be.
    was_plain: bool,
    has_read_any: bool,
    is_finished: bool,
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.is_finished {
            if let Err(error) = self.advance() {
                self.ready.push_back(Err(error));
                self.is_finished = true;
            }
        }
        self.has_read_any = true;
        self.ready.pop_front()
    }
}

impl<R: Read> TextReader<R> {
    pub fn new(input: R, options: ReadOptions) -> Self {
        let cutter = Cutter::new(input, &options);
        Self {
            cutter,
            options,
            flat_list: None,
            ready: VecDeque::new(),
            was_plain: false,
            has_read_any: false,
            is_finished: false,
        }
    }

    /// Reads a little further. An error here is one that the input cannot be read past.
    fn advance(&mut self) -> Result<(), ReadError> {
        if let Some(packer) = self.flat_list.take() {
            return self.read_rows(packer);
        }
        if self.was_plain
            && let Some(lines) = self.cutter.lines_after_block()
            && let (number, text) = lines.buffered()
            && let Some((found, bytes, count)) = plain::read(text, number)
        {
            lines.skip(bytes, count);
            self.ready.push_back(Entry::Tiles(found).with_places(&self.options));
            return Ok(());
        }
        match self.cutter.next_block()? {
            Some((first, Kind::Tiles)) => {
                let numbers = &self.cutter.numbers;
                let mut packer = Packer::new(Clues {
                    has_ruler: numbers.has_ruler,
                    is_one_row: numbers.promise_one_row(),
                    ..Clues::of(&self.options)
                });
                packer.push(first);
                self.read_rows(packer)
            }
            Some((first, Kind::Map)) => self.read_map(&first),
            Some((first, Kind::RoomList)) => self.read_room_list(&first),
            Some((first, kind)) => self.read_code(first, kind),
            None => {
                self.is_finished = true;
                match self.cutter.numbers.above.first() {
                    Some(size)
                        if numbers::on_line(&size.text).is_some_and(|it| it.len() == 2 && it != [0, 0]) =>
                    {
                        Err(Problem::LoneHeader.at(size.excerpt()))
                    }
                    _ if self.has_read_any => Ok(()),
                    _ => Err(if self.cutter.has_seen_text { Problem::NoMaze } else { Problem::Empty }.into()),
                }
            }
        }
    }

    /// Packs rows until their block ends, or until one proves to be a maze of its own.
    fn read_rows(&mut self, mut packer: Packer) -> Result<(), ReadError> {
        while !packer.has_flat_mazes() {
            self.pack_familiar_rows(&mut packer)?;
            let Some(row) = self.cutter.next_row(packer.head())? else {
                let tables = if packer.is_ornament() { Vec::new() } else { packer.finish() };
                self.interpret(tables);
                let is_plain = |found: &Found| {
                    found.sheet.style == Format::Grid.into() && found.sheet.letters.is_empty()
                };
                self.was_plain = self.options.says_nothing_of_characters()
                    && matches!(self.ready.back(), Some(Ok(Entry::Tiles(found))) if is_plain(found));
                return Ok(());
            };
            packer.clues.are_rows_apart = self.cutter.is_spaced_out();
            packer.push(row);
            packer.check_limits()?;
        }
        self.interpret(std::mem::take(&mut packer.tables));
        self.flat_list = Some(packer);
        Ok(())
    }

    fn pack_familiar_rows(&mut self, packer: &mut Packer) -> Result<(), ReadError> {
        if let Some(lines) = self.cutter.unseen_lines().filter(|_| packer.is_packing()) {
            while lines.peek()?.is_some_and(|(_, line)| packer.push_familiar(line)) {
                lines.advance();
            }
        }
        Ok(())
    }

    fn interpret(&mut self, tables: Vec<Result<table::Table, ReadError>>) {
        let read = |table: table::Table| {
            let coordinates = self.cutter.numbers.account_for(table.size, &self.options);
            // A row of the wrong length also makes the size wrong, and is the better thing to say.
            let coordinates = coordinates.or_else(|error| table.check_widths().and(Err(error)))?;
            meaning::read(&table, coordinates.as_ref(), &self.options)
        };
        self.ready.extend(tables.into_iter().map(|table| read(table?).map(Entry::Tiles)));
    }

    fn read_code(&mut self, first: Line, kind: Kind) -> Result<(), ReadError> {
        let mut code = Code::new(&first, kind, Clues::of(&self.options));
        let (mut held, mut bytes) = (vec![first], 0);
        // A record on one line is by far the commonest code, and needs no lexing.
        let mut records =
            held[0].text.trim_start().starts_with("{\"").then(|| record::read(&held, false)).flatten();
        if records.is_none() {
            code.push(&held[0], kind)?;
            while let Some((line, kind)) =
                self.cutter.next_line_if(|line, kind| code.goes_on_to(line, kind))?
            {
                code.push(&line, kind)?;
                bytes += line.text.len() as u64;
                if bytes > 4 * MAX_TEXT_BYTES {
                    return Err(Problem::TextTooLong.on_line(line.number));
                }
                // Only JSON's text is kept, since it may prove to be our records.
                held.extend((code.is_json() || held.len() < 4).then_some(line));
            }
            records = code.is_json().then(|| record::read(&held, true)).flatten();
        }
        let keys = (records.is_none() && code.is_json()).then(|| record::foreign_keys(&held)).flatten();
        drop(held);
        let options = &self.options;
        if let Some(records) = records {
            self.ready.extend(records.into_iter().map(|entry| entry?.with_places(options)));
        } else {
            let (tables, coordinates) = code.finish();
            let keys = keys.filter(|_| tables.len() == 1).unwrap_or_default();
            self.ready.extend(tables.into_iter().map(|table| {
                let mut found = meaning::read(&table?, coordinates.as_ref(), options)?;
                found.sheet.keys = keys.clone();
                Ok(Entry::Tiles(found))
            }));
        }
        Ok(())
    }

    fn read_map(&mut self, first: &Line) -> Result<(), ReadError> {
        let mut packer = Packer::new(Clues { format: Some(InputFormat::Grid), ..Clues::default() });
        let mut header = Vec::new();
        while let Some((line, _)) =
            self.cutter.next_line_if(|_, kind| !matches!(kind, Kind::Blank | Kind::Map))?
        {
            if header.len() < movingai::HEADER_LINES {
                header.push(line);
            } else {
                packer.push(line);
                packer.check_limits()?;
                self.pack_familiar_rows(&mut packer)?;
            }
        }
        let table = packer.finish().pop().unwrap_or_else(|| Err(Problem::LoneHeader.at(first.excerpt())));
        self.ready.push_back(
            movingai::size(first, &header)
                .and_then(|size| movingai::read(first, size, &table?, &self.options))
                .map(Entry::Tiles),
        );
        Ok(())
    }

    fn read_room_list(&mut self, header: &Line) -> Result<(), ReadError> {
        let mut rooms = RoomList::default();
        // Python's CSV writer leaves an empty line after each row on Windows.
        while let Some((line, kind)) =
            self.cutter.next_line_if(|line, kind| kind == Kind::Blank || line.text.contains('('))?
        {
            if kind != Kind::Blank {
                rooms.push(&line)?;
            }
        }
        self.ready
            .push_back(rooms.finish(header).and_then(|found| Entry::Tiles(found).with_places(&self.options)));
        Ok(())
    }
}
