use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridescape::Format;
use gridescape_mistakes::Pack;

pub fn run(
    format: Format,
    folder: &Path,
    seed: u64,
    count: usize,
    out: &mut impl Write,
) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    let files: Vec<_> = Pack::new(format, seed, count).files().collect();
    let manifest = fs::read_to_string(folder.join(Pack::MANIFEST)).unwrap_or_default();
    let earlier_pack = Pack::files_listed_in(&manifest);
    for (name, _) in &files {
        let path = folder.join(name);
        ensure!(
            !path.exists() || earlier_pack.contains(name),
            "{} is in the way, and is not from an earlier pack. Choose another folder.",
            path.display()
        );
    }
    for path in earlier_pack.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
        fs::remove_file(&path).with_context(|| cannot_write(&path))?;
    }
    for (name, text) in &files {
        let path = folder.join(name);
        fs::write(&path, text).with_context(|| cannot_write(&path))?;
    }
    let tests = if count == 1 { "test" } else { "tests" };
    Ok(writeln!(
        out,
        "Wrote {count} {tests}. {} says what each is for.",
        folder.join(Pack::MANIFEST).display()
    )?)
}
