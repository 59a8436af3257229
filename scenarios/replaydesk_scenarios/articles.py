"""Load knowledge base articles from a directory of Markdown files."""

import re
from pathlib import Path

from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import read_text

_FRONT_MATTER_PATTERN = re.compile(r"\A---\n(.*?)\n---(?:\n|\Z)", re.DOTALL)
_TITLE_FIELD_PATTERN = re.compile(r"^title:[ \t]*(.+)", re.MULTILINE)
_HEADING_PATTERN = re.compile(r"\A#+ +(.+)")


def list_article_paths(directory: Path) -> list[Path]:
    """Return the Markdown files under `directory`, relative to it and sorted, except hidden files."""
    if not directory.is_dir():
        raise InputError(f"{directory}: no such directory of Markdown articles.")
    paths = (path.relative_to(directory) for path in directory.rglob("*") if path.is_file())
    article_paths = sorted(
        path
        for path in paths
        if path.suffix.lower() in (".md", ".markdown", ".mdx") and not any(part[0] == "." for part in path.parts)
    )
    if not article_paths:
        raise InputError(f"{directory}: the directory contains no Markdown articles (*.md).")
    return article_paths


def load_articles(directory: Path) -> list[Json]:
    """Return an article for each file in `directory`.

    Its title is the front matter's, its opening heading, or its file name.
    """
    articles = []
    for path in list_article_paths(directory):
        text, title = read_text(directory / path), ""
        if front_matter := _FRONT_MATTER_PATTERN.match(text):
            text = text[front_matter.end() :]
            title = match[1].strip("\"' ") if (match := _TITLE_FIELD_PATTERN.search(front_matter[1])) else ""
        text = text.strip()
        if not title and (heading := _HEADING_PATTERN.match(text)):
            title, text = heading[1].strip(), text[heading.end() :].strip()
        articles.append({"id": path.with_suffix("").as_posix(), "title": title or path.stem, "text": text})
    return articles
