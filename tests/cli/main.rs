//! Runs the real program, as its users do.

mod bundles;
mod docs;
mod manners;
mod own_look;
mod pages;
mod printing;
mod project;
mod readers;
mod simulate;
mod watch;
