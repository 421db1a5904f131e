//! `gridescape-bindgen MODULE FOLDER NAME` does what `wasm-bindgen --target web` does. That command
//! also has a test runner and an HTTP stack, which take minutes to compile.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: gridescape-bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(false).generate(folder)?)
}
