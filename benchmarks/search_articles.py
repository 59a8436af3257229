"""Measure `search_knowledge` on generated Markdown articles. `python benchmarks/search_articles.py [ARTICLES…]`.

Exit non-zero if the 99th percentile of a query's CPU time reaches 5 ms at up to 10,000 articles.
"""

import asyncio
import random
import string
import sys
import time
from itertools import accumulate
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from shared import print_table

from replaydesk_scenarios.case import Case
from replaydesk_scenarios.loader import load_bank

MAX_QUERY_MILLISECONDS, TARGET_ARTICLE_COUNT = 5, 10_000
VOCABULARY_SIZE, ARTICLE_WORDS, QUERY_WORDS, QUERY_COUNT = 30_000, 300, 12, 1_000
GENERATOR = random.Random(0)
VOCABULARY = ["".join(GENERATOR.choices(string.ascii_lowercase, k=7)) for _ in range(VOCABULARY_SIZE)]
ZIPF_WEIGHTS = list(accumulate(1 / rank for rank in range(1, VOCABULARY_SIZE + 1)))


def generate_text(word_count: int) -> str:
    return " ".join(GENERATOR.choices(VOCABULARY, cum_weights=ZIPF_WEIGHTS, k=word_count))


def write_bank(directory: Path, article_count: int) -> None:
    (directory / "articles").mkdir()
    for index in range(article_count):
        (directory / f"articles/{index}.md").write_text(f"# {generate_text(6)}\n\n{generate_text(ARTICLE_WORDS)}\n")
    check = "{id: replies, role: outcome, call: {tool: send_reply}}"
    (directory / "bank.yaml").write_text(f"world: {{articles: articles}}\nchecks: [{check}]\n")
    for index in range(100):
        (directory / f"{index}.yaml").write_text(f"id: s{index}\nconversation: [{{from: customer, text: Hello}}]\n")


async def measure_query(case: Case) -> float:
    """Return the CPU milliseconds of one search in a new attempt."""
    environment, args = case.create_tool_environment(), {"query": generate_text(QUERY_WORDS)}
    start_time = time.process_time()
    result = await environment.call_tool(case.bank_config.tools["search_knowledge"], args)
    milliseconds = (time.process_time() - start_time) * 1000
    if not result.value.get("articles"):
        sys.exit(f"Expected articles for {args}, got {result.value}.")
    return milliseconds


async def main(article_counts: list[int]) -> None:
    rows, is_too_slow = [], False
    for article_count in article_counts:
        with TemporaryDirectory() as directory:
            write_bank(Path(directory), article_count)
            start_time = time.process_time()
            cases = load_bank(directory).cases
            load_seconds = time.process_time() - start_time
        first, *others = [await measure_query(cases[index % len(cases)]) for index in range(QUERY_COUNT + 1)]
        percentile = quantiles(others, n=100)[-1]
        is_too_slow |= article_count <= TARGET_ARTICLE_COUNT and percentile >= MAX_QUERY_MILLISECONDS
        times = [f"{load_seconds:.2f} s", f"{first / 1000:.2f} s", f"{median(others):.2f} ms", f"{percentile:.2f} ms"]
        rows.append([f"{article_count:,}", *times])
    print_table(["Articles", "Loading the bank", "Indexing", "Median query", "99th percentile"], rows)
    sys.exit(f"A query took {MAX_QUERY_MILLISECONDS} ms or more." if is_too_slow else 0)


if __name__ == "__main__":
    asyncio.run(main([int(count) for count in sys.argv[1:]] or [1_000, TARGET_ARTICLE_COUNT]))
