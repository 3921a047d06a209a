mod notation;
mod properties;
mod rules;
mod winning;
