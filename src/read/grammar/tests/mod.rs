mod damage;
mod examples;
mod fast_paths;
mod layout;
