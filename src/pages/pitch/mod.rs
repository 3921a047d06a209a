//! Pages and pictures that show the game to publishers and on the web.

pub mod balance;
pub mod cover;
pub mod round;
pub mod sell_sheet;
pub mod table;
