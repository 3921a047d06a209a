//! A save for Tabletop Simulator.
