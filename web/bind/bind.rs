//! `wasm-bindgen`'s command would have to be installed, at the very version in `Cargo.lock`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &paths[..] else { return Err("usage: bind MODULE FOLDER".into()) };
    let mut binder = wasm_bindgen_cli_support::Bindgen::new();
    binder.input_path(module).out_name("core").typescript(true).remove_name_section(true);
    Ok(binder.web(true)?.omit_default_module_path(true).generate(folder)?)
}
