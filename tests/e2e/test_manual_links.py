"""Resolves every relative link and anchor in the manual, with GitHub's rules for heading anchors."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL_PAGES = sorted(ROOT.glob("docs/**/*.md"))


def parse_page(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def collect_anchors(page):
    tokens, anchors, slug_counts = parse_page(page), set(), Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(child.content for child in tokens[index + 1].children)
            slug = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            anchors.add(f"{slug}-{slug_counts[slug]}" if slug_counts[slug] else slug)
            slug_counts[slug] += 1
    return anchors


def iter_relative_links(page):
    """Yield the target path and the anchor, which may be empty, of each relative link and image."""
    for child in (child for token in parse_page(page) for child in token.children or ()):
        if (target := child.attrs.get("href") or child.attrs.get("src")) and not (url := urlsplit(target)).scheme:
            yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *MANUAL_PAGES], ids=lambda page: page.stem)
def test_relative_links_resolve(page):
    broken_links = [
        f"{path}#{anchor}"
        for path, anchor in iter_relative_links(page)
        if not path.exists() or (anchor and anchor not in collect_anchors(path))
    ]
    assert broken_links == []


def test_readme_links_to_every_page():
    assert set(MANUAL_PAGES) - {path for path, _ in iter_relative_links(README)} == set()
