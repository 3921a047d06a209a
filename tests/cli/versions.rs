//! `keep`, `changes`, and playtests of earlier versions.
