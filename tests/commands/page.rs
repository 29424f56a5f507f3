//! `export --to html`, as far as it can be checked without a browser. `tests/page` has the rest.

use crate::common::{Home, case, frozen, pick};

/// What stands in the page for checking, as a browser shows it.
fn replay_in(page: &str) -> String {
    let (_, rest) = page.split_once("<pre id=\"replay\" tabindex=\"0\">\n").unwrap();
    let (text, _) = rest.split_once("</pre>").unwrap();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

#[test]
fn a_page_of_over_1000_moves_with_its_review_is_under_100_kb_and_refers_to_nothing() {
    let home = Home::new();
    let game = frozen("standard-win.2048");
    assert!(home.verify(&game)["moves"].as_u64() > Some(1000));
    let run = home.run(&["export", &game, "--to", "html", "--effort", "fast"]);
    assert!(run.out.len() < 100_000 && run.out.contains("<h2>Accuracy "), "{}", run.err);
    for reference in ["src=", "href=", "url(", "@import", "://"] {
        assert!(!run.out.contains(reference), "{reference}");
    }
}

#[test]
fn the_replay_in_a_page_verifies_as_its_file_does_and_brings_no_talk_along() {
    let home = Home::new();
    home.write("named.txt", "seed: 42\nplayer: </pre>{{script}}&lt;\nscore: 1\nkeys: asdwz");
    let verse = home.run(&["export", &frozen("classic-loss.vrs"), "--to", "verse", "--utf8"]).out;
    home.write("chat.txt", format!("my secret is safe here\n\n{verse}\n"));
    let files = [frozen("classic-loss.vrs"), case("verse-wrapped.txt"), case("verse-fenced.txt")];
    let mail = std::fs::read_to_string(case("verse-wrapped-in-mail.txt")).unwrap();
    let mail = mail.replace("private", "secret");
    home.write("quoted.txt", format!("> {}", mail.replace('\n', "\n> ")));
    home.write("mail.txt", mail);
    home.write("rpl1.txt", "a secret\n> REPLAY_v1RPL_B64_UlBMMUQAAgABP/\n> ////8PhCucGRo=\nsecret");
    let written = ["named.txt", "chat.txt", "mail.txt", "quoted.txt", "rpl1.txt"];
    for file in files.iter().map(String::as_str).chain(written) {
        let page = home.run(&["export", file, "--to", "html", "--no-review"]).out;
        assert!(!page.contains("secret"));
        home.write("copied.txt", replay_in(&page));
        let fields = "status score board marks player seed";
        assert_eq!(pick(&home.verify("copied.txt"), fields), pick(&home.verify(file), fields));
        home.write("page.html", page);
        assert_eq!(pick(&home.verify("page.html"), fields), pick(&home.verify(file), fields));
    }
}

#[test]
fn a_page_verifies_with_its_players_name_even_after_a_browser_saved_it() {
    let home = Home::new();
    let name = "Tom & Jerry <3 &&&&&&&&&&&&&&&&&&&& &lt;";
    home.write("game.txt", format!("seed: 42\nplayer: {name}\nkeys: asd"));
    let page = home.run(&["export", "game.txt", "--to", "html", "--no-review"]).out;
    let saved = page.replace("<!doctype html>", "\u{feff}<!DOCTYPE html>");
    for page in [page, saved.replace("\"0\">\ntwenty48", "\"0\">twenty48").replace('\n', "\r\n")] {
        home.write("page.html", page);
        assert_eq!(home.verify("page.html")["player"], name);
    }
}

#[test]
fn a_page_never_overwrites_a_file() {
    let home = Home::new();
    home.write("game.txt", "size: 2x3\nseed: 1\nkeys: asd");
    let args = ["export", "game.txt", "--to", "html", "-o", "game.html"];
    assert_eq!(home.run(&args).code, 0);
    assert!(home.read("game.html").starts_with(b"<!doctype html>"));
    home.write("game.html", "mine");
    home.run(&args).assert_refused("already exists");
    assert_eq!(home.read("game.html"), b"mine");
}
