//! Telling the user's own files from installed software, build output and shared folders.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use super::paths;

const BUILD_OUTPUT: [&str; 5] = ["target", "__pycache__", ".gradle", ".hg", ".jj"];
const LIBRARY_EXTENSIONS: [&str; 6] = ["so", "dylib", "dll", "jar", "a", "node"];
const SYSTEM_FOLDERS: &str = "/bin /sbin /lib /lib64 /etc /dev /proc /sys /nix /System /Library \
    /opt/homebrew /usr/bin /usr/sbin /usr/include /usr/lib /usr/libexec /usr/share /usr/local/bin \
    /usr/local/lib";
/// Only this many packages are checked for links, so that a huge `node_modules` costs little.
const MOST_PACKAGES: usize = 2000;

/// Besides its hidden ones, these folders in a home folder belong to tools.
const TOOL_FOLDERS: [&str; 7] = ["bin", "go", "Library", "perl5", "R", "sdk", "snap"];
/// Folders in which each tool has one of its own, as the user's program may.
const COMMON_TOOL_FOLDERS: [&str; 6] =
    [".cache", ".config", ".local", ".local/share", "Library", "Library/Caches"];

/// The user's home folder.
pub(super) static HOME: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| env::home_dir()?.canonicalize().ok());

static SHARED_FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let fixed = ["/", "/home", "/Users", "/tmp", "/usr", "/var"].map(PathBuf::from);
    let folders = fixed.into_iter().chain([env::temp_dir()]).chain(HOME.clone());
    folders.map(|folder| paths::resolve(&folder)).collect()
});

/// Whether `folder` holds far more than one project, as the home and temporary folders do.
pub(super) fn is_shared(folder: &Path) -> bool {
    SHARED_FOLDERS.iter().any(|shared| shared == folder)
}

/// Whether `path` is in the home folder, among the software, settings and caches of tools.
pub(super) fn is_for_tools(path: &Path) -> bool {
    let Some(home) = &*HOME else { return false };
    path.strip_prefix(home).ok().and_then(|it| it.iter().next()).is_some_and(|name| {
        name.as_encoded_bytes().starts_with(b".")
            || TOOL_FOLDERS.iter().any(|it| name == *it)
            || is_environment(&home.join(name))
    })
}

pub(super) fn holds_many_tools(folder: &Path) -> bool {
    COMMON_TOOL_FOLDERS.iter().any(|name| folder.ends_with(name))
}

/// Whether the file at `path`, with these contents, is a program in machine code or Java bytecode.
pub(super) fn is_compiled(path: &Path, bytes: &[u8]) -> bool {
    const MAGIC_NUMBERS: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    MAGIC_NUMBERS.iter().any(|magic| bytes.starts_with(magic)) && !is_library(path)
}

/// Whether `folder` is one that a tool can fill again.
pub(super) fn is_build_output(folder: &Path) -> bool {
    BUILD_OUTPUT.iter().any(|name| folder.ends_with(name))
        || (folder.join("CACHEDIR.TAG").exists() && !is_environment(folder))
}

/// Whether `folder` is a Python or conda environment.
pub(super) fn is_environment(folder: &Path) -> bool {
    ["pyvenv.cfg", "conda-meta"].iter().any(|marker| folder.join(marker).exists())
}

/// Whether a package manager fills `folder`.
pub(super) fn is_library_folder(folder: &Path) -> bool {
    let is_one_of = |names: &[&str]| names.iter().any(|name| folder.ends_with(name));
    let is_installation = |it: &Path| {
        is_environment(it)
            || (is_for_tools(it) && it.join("bin").is_dir() && it.join("lib").is_dir())
    };
    is_one_of(&["node_modules", "site-packages"])
        || (is_one_of(&["bin", "lib", "lib64"]) && folder.parent().is_some_and(is_installation))
}

/// Whether `folder` is a `node_modules` in which some package may be a link back to the project.
pub(super) fn has_linked_packages(folder: &Path) -> bool {
    fn has_link(folder: &Path) -> bool {
        fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_PACKAGES).any(|entry| {
            let is_scope = entry.file_name().as_encoded_bytes().starts_with(b"@");
            entry.file_type().is_ok_and(|it| it.is_symlink())
                || (is_scope && has_link(&entry.path()))
        })
    }
    folder.ends_with("node_modules") && has_link(folder)
}

pub(super) fn is_library(file: &Path) -> bool {
    LIBRARY_EXTENSIONS.iter().any(|extension| file.extension() == Some(extension.as_ref()))
}

/// Whether `path` belongs to the system or to a package manager, and so is no input or output.
pub(super) fn is_installed(path: &Path) -> bool {
    let is_system = SYSTEM_FOLDERS.split(' ').any(|folder| path.starts_with(folder));
    (is_system && !path.starts_with("/dev/shm")) || path.ancestors().any(is_library_folder)
}

/// Whether `path` is placed like an interpreter, which finds its library from its own location.
pub(super) fn is_tool(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("bin") || folder.ends_with("shims"))
        && path.extension().is_none_or(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_digit))
        && is_executable(path)
}

/// Whether `path` is a file that may be run.
pub(super) fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let is_allowed = rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(not(unix))]
    let is_allowed = path.extension().is_some_and(|extension| extension == "exe");
    is_allowed && path.is_file()
}
