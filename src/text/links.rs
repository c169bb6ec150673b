//! Web addresses in a text. An answer may be behind any of them.

use linkify::{LinkFinder, LinkKind};

/// With no scheme, an address must have a path or start with `www.`, or else `answer.txt` were one.
pub(crate) fn web_addresses(text: &str) -> impl Iterator<Item = &str> {
    let may_have_one = memchr::memchr(b'/', text.as_bytes()).is_some() || text.contains("www.");
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    let found = may_have_one.then(|| finder.links(text)).into_iter().flatten();
    found.map(|link| link.as_str()).filter(|link| link.contains('/') || link.starts_with("www."))
}

pub(crate) fn has_web_address(text: &str) -> bool {
    web_addresses(text).next().is_some()
}

#[test]
fn an_address_is_found_with_or_without_its_scheme() {
    let text = "see https://a.example/x, (bit.ly/3x) or www.b.example; not answer.txt, src/a.txt, \
        7.5/10, and/or 1.2.3./4.5.6. or 5.10.2026/27";
    let found = Vec::from_iter(web_addresses(text));
    assert_eq!(found, ["https://a.example/x", "bit.ly/3x", "www.b.example"]);
}
