"""BM25 search over `world.articles`, with an in-memory Tantivy index for each distinct list of articles."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text

if TYPE_CHECKING:
    from tantivy import TextAnalyzer

MAX_CACHED_INDEXES = 32
MAX_CACHED_QUERIES = 256
MAX_QUERY_TERMS = 1_000
FIELDS = ("title", "text")

# Keyed by the list's identity, because hashing its content would cost more than a query. The state is copy-on-write,
# so a list never changes, and its index references it, so its id is not reused.
_indexes: dict[int, "_ArticleIndex"] = {}


def search_articles(articles: list[Any], query: str, limit: int) -> list[Json]:
    """Return at most `limit` of the `articles` that share a word stem with `query`, best first."""
    index = _indexes.pop(id(articles), None) or _ArticleIndex(articles)
    _indexes[id(articles)] = index  # reinserted, so that the least recently used index is first
    if len(_indexes) > MAX_CACHED_INDEXES:
        del _indexes[next(iter(_indexes))]
    return list(index.search_articles(query, limit))


class _ArticleIndex:
    def __init__(self, articles: list[Any]) -> None:
        from tantivy import Document, Index, SchemaBuilder

        builder = SchemaBuilder()
        builder.add_integer_field("index", stored=True)
        for name in FIELDS:
            builder.add_text_field(name, tokenizer_name="stems", index_option="freq")
        self._articles, self._schema = articles, builder.build()
        index = Index(self._schema)
        index.config_reader(reload_policy="manual")
        index.register_tokenizer("stems", _build_analyzer())
        writer = index.writer(num_threads=1)  # with one thread, equal scores rank in the order of `articles`
        for position, article in enumerate(articles):
            if isinstance(article, dict):
                text = " ".join(to_text(value) for name, value in article.items() if name != "title")
                writer.add_document(Document(index=position, title=to_text(article.get("title", "")), text=text))
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
        self._searcher = index.searcher()
        # The repeats and mutants of a scenario mostly send the same queries.
        self.search_articles = lru_cache(MAX_CACHED_QUERIES)(self._execute_query)

    def _execute_query(self, query: str, limit: int) -> list[Json]:
        from tantivy import Occur, Query

        terms = list(dict.fromkeys(_build_analyzer().analyze(query)))[:MAX_QUERY_TERMS]
        clauses = [
            (Occur.Should, Query.term_query(self._schema, name, term, "freq")) for term in terms for name in FIELDS
        ]
        hits = self._searcher.search(Query.boolean_query(clauses), limit, count=False).hits
        return [self._articles[self._searcher.doc(address)["index"][0]] for _, address in hits]


@cache
def _build_analyzer() -> "TextAnalyzer":
    from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

    builder = TextAnalyzerBuilder(Tokenizer.simple()).filter(Filter.lowercase()).filter(Filter.stopword("english"))
    return builder.filter(Filter.ascii_fold()).filter(Filter.stemmer("english")).build()
