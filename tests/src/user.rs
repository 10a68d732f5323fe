use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::info::Info;
use crate::photo::photo;

/// Someone with an empty home folder, and a `photo.png` in it.
pub struct User {
    folder: TempDir,
}

/// How a program ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub output: Vec<u8>,
    pub messages: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let ended = std::thread::scope(|scope| {
            // A program may end without reading.
            scope.spawn(move || drop(pipe.write_all(input)));
            child.wait_with_output().unwrap()
        });
        Self {
            code: ended.status.code(),
            output: ended.stdout,
            messages: String::from_utf8_lossy(&ended.stderr).into(),
        }
    }

    /// The output of a program that must have succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.messages);
        String::from_utf8(self.output).unwrap()
    }

    #[track_caller]
    pub fn assert_one_line_error(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.messages.lines().count()), (Some(code), 1), "{}", self.messages);
        assert!(self.messages.contains(cause), "{} does not say {cause}", self.messages);
    }
}

impl Default for User {
    fn default() -> Self {
        let user = Self { folder: TempDir::new().unwrap() };
        fs::write(user.path("photo.png"), photo().to_png()).unwrap();
        user
    }
}

impl User {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let test = std::env::current_exe().unwrap();
        let program = test.ancestors().nth(2).unwrap().join(program).with_extension(std::env::consts::EXE_EXTENSION);
        assert!(program.exists(), "{} is not built; run cargo xtask test", program.display());
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("PIECEWISE_HOME", self.path("piecewise")).env("HOME", self.folder.path());
        command.env("LANGUAGE", "en").env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("XDG_RUNTIME_DIR");
        // The cache is shared between tests, so that a software driver compiles each shader once.
        command.env("MESA_SHADER_CACHE_DIR", test.with_file_name("shader-cache"));
        command
    }

    /// Makes a folder that passes for a built site. Its gifts hold their greeting on one line, and their game on the next.
    pub fn stand_in_site(&self) -> PathBuf {
        fs::create_dir_all(self.path("site/app-1")).unwrap();
        fs::write(self.path("site/index.html"), r#"<script src="app-1/start.js">"#).unwrap();
        fs::write(self.path("site/app-1/gift.html"), "{{greeting}}\n{{game}}").unwrap();
        self.path("site")
    }

    pub fn cli(&self, arguments: &[&str]) -> Ran {
        self.cli_with_input(arguments, b"")
    }

    pub fn cli_with_input(&self, arguments: &[&str], input: &[u8]) -> Ran {
        Ran::of(&mut self.command("piecewise-cli", arguments), input)
    }

    pub fn info(&self, game: &Path) -> Info {
        serde_json::from_str(&self.cli(&["info", game.to_str().unwrap(), "--json"]).text()).unwrap()
    }

    pub fn games(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("piecewise/games")).into_iter().flatten().map(|entry| entry.unwrap().path());
        files.filter(|path| path.extension().is_some_and(|extension| extension == "piecewise")).collect()
    }

    /// Waits until the one saved game is as `is_wanted`.
    #[track_caller]
    pub fn game_when(&self, what: &str, is_wanted: impl Fn(&Info) -> bool) -> Info {
        crate::wait_for(what, || self.games().first().map(|game| self.info(game)).filter(&is_wanted))
    }
}
