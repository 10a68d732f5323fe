//! Runs the examples in `docs/command-line.md`.
//!
//! In a `console` block, a line that starts with `$ ` is a command for `sh`, and the lines after it are its messages
//! and output. There, `…` stands for any text. All commands run in order, in one folder that holds a `photo.png`.

use std::process::Command;

use piecewise_tests::{Ran, Server, User};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

const PAGE: &str = include_str!("../../../docs/command-line.md");

struct Example {
    command: String,
    output: String,
}

fn console_blocks(page: &str) -> Vec<String> {
    let (mut events, mut blocks) = (Parser::new(page), Vec::new());
    while let Some(event) = events.next() {
        if matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if &*language == "console") {
            let inside = events.by_ref().take_while(|event| *event != Event::End(TagEnd::CodeBlock));
            let text = |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None };
            blocks.push(inside.filter_map(text).collect());
        }
    }
    blocks
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for block in console_blocks(PAGE) {
        assert!(block.starts_with("$ "), "this block does not start with a command:\n{block}");
        for line in block.lines() {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command: command.into(), output: String::new() }),
                None => examples.last_mut().unwrap().output.extend([line, "\n"]),
            }
        }
    }
    assert!(!examples.is_empty(), "the page has no examples");
    examples
}

pub fn matches(expected: &str, output: &str) -> bool {
    match expected.split_once('…') {
        None => expected == output,
        Some((start, rest)) => output
            .strip_prefix(start)
            .is_some_and(|tail| (0..=tail.len()).filter_map(|at| tail.get(at..)).any(|tail| matches(rest, tail))),
    }
}

/// A shell in the user's folder and environment, which finds the programs by name and stops at a failure.
fn shell(user: &User, line: &str) -> Command {
    let (program, mut shell) = (user.command("piecewise-cli", &[]), Command::new("sh"));
    for (name, value) in program.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    let programs = std::path::Path::new(program.get_program()).parent().unwrap();
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    shell.env("PIECEWISE_SITE", user.stand_in_site());
    shell.current_dir(user.path("")).args(["-ec", &format!("exec 2>&1; {line}")]);
    shell
}

/// Every whole command that starts with these words, as `--help` lists them.
fn commands(user: &User, words: &[&str]) -> Vec<String> {
    let help = user.cli(&[words, &["--help"]].concat()).text();
    let Some((_, list)) = help.split_once("Commands:\n") else { return vec![words.join(" ")] };
    let names = list.lines().map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names.flat_map(|name| commands(user, &[words, &[name]].concat())).collect()
}

#[test]
fn the_examples_print_what_the_page_shows() {
    let user = User::default();
    let server = Server::start(&user, "server", &[]);
    for Example { command, output: expected } in examples() {
        let ran = Ran::of(shell(&user, &command).env("SERVER", server.url()).env("KEY", server.key()), b"");
        let output = String::from_utf8_lossy(&ran.output);
        assert_eq!(ran.code, Some(0), "$ {command}\n{output}");
        assert!(matches(&expected, &output), "$ {command}\n{output}\nbut the page shows:\n{expected}");
    }
}

#[test]
fn every_command_has_an_example() {
    let (examples, commands) = (examples(), commands(&User::default(), &[]));
    assert!(commands.contains(&"jigsaw new".into()), "--help was misread as {commands:?}");
    for command in commands {
        let call = format!("piecewise-cli {command}");
        assert!(examples.iter().any(|example| example.command.contains(&call)), "{call} has no example");
    }
}

#[test]
fn only_an_ellipsis_stands_for_other_text() {
    assert!(matches("a…c\n…\nz\n", "abc\nd\ne\nz\n"));
    for (expected, output) in [("a\n", "a\nb\n"), ("a…c", "abd"), ("a…c", "bac"), ("a...", "abcd"), ("", "a")] {
        assert!(!matches(expected, output), "{expected} matches {output}");
    }
}
