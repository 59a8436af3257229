"""Detects a prompt that the server truncated without reporting it."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from replaydesk.records.provider_errors import ProviderError

MIN_TOKENS_PER_WORD = 0.8  # tokenizers do not merge words, except for a few contractions; English averages about 1.3
# Some servers omit cached tokens from the count, so a small count is evidence only against a much longer prompt.
SMALL_TOKEN_COUNT, LONG_PROMPT_WORD_COUNT = 1_024, 8_192
_MIN_SUSPICIOUS_BYTES_PER_TOKEN = 6  # most requests have fewer, and their words need not be counted
_UNSPACED_SCRIPTS = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, kana and Han: 3 characters count as a word
_WORD_PATTERN = rf"[{_UNSPACED_SCRIPTS}]{{1,3}}|[^\s{_UNSPACED_SCRIPTS}]+"  # slow to compile, and rarely needed
_TEXT_KEYS = frozenset({"instructions", "content", "text", "output", "description"})


def reject_truncated_prompt(body: bytes, prompt_tokens: int) -> None:
    """Raise ProviderError if `prompt_tokens` is below any possible token count of the request `body`."""
    if not 0 < prompt_tokens * _MIN_SUSPICIOUS_BYTES_PER_TOKEN < len(body):
        return
    word_count = sum(len(re.findall(_WORD_PATTERN, text)) for text in _iter_prompt_texts(orjson.loads(body)))
    is_conclusive = prompt_tokens >= SMALL_TOKEN_COUNT or word_count >= LONG_PROMPT_WORD_COUNT
    if is_conclusive and prompt_tokens < word_count * MIN_TOKENS_PER_WORD:
        raise ProviderError(
            f"the server truncated the prompt: it counted {prompt_tokens:,} tokens for {word_count:,} words. Raise its "
            "context length (Ollama: OLLAMA_CONTEXT_LENGTH or num_ctx; llama.cpp: --ctx-size; vLLM: --max-model-len)"
        )


def _iter_prompt_texts(request: Any) -> Iterator[str]:
    """Yield the texts of `request` that every chat template renders. Templates may drop a model's earlier output."""
    pending = [("", request)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, str) and key in _TEXT_KEYS:
            yield value
        elif isinstance(value, list):
            pending += ((key, item) for item in value)
        elif isinstance(value, dict) and value.get("role") != "assistant" and value.get("type") != "reasoning":
            pending += value.items()
