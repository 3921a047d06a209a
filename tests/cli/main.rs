//! Runs the real program, as its users do.

mod advice;
mod architecture;
mod browser;
mod bundles;
mod docs;
mod files;
mod manners;
mod own_look;
mod pages;
mod pictures;
mod play;
mod printing;
mod project;
mod readers;
mod reference;
mod rules_sheet;
mod simulate;
mod spreadsheets;
mod standalone;
mod tabletop;
mod tune;
mod variants;
mod versions;
mod watch;
