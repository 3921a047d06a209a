mod brute_force;
mod links;
mod properties;
mod rules;
mod variants;
mod winning;
