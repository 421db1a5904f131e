//! The catalogue, the maps and the hunt. No test here starts a process or reads a clock.

mod by_hand;
mod catalogue;
mod checker;
mod faults;
mod hunt;
mod maps;
mod marking;
mod plain;
mod source;
mod speed;
mod support;
mod table;
mod textbook;
