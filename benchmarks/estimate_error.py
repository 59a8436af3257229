"""Measure the error of `count_tokens` against real tokenizers. `python benchmarks/estimate_error.py [BANK…]`.

Requires `pip install tokenizers mistral-common llama-models`, and downloads two tokenizers from Hugging Face.
Both counts use the same conversations, so this measures token counting, not differences in a model's steps.
"""

import asyncio
import gettext
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from inputs import write_bank
from llama_models.llama3.tokenizer import Tokenizer as Llama3
from llama_models.llama4.tokenizer import Tokenizer as Llama4
from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer
from shared import print_table
from tokenizers import Tokenizer

from replaydesk.costing.dry_run import DryRunSession, execute_dry_run
from replaydesk.costing.token_profile import TokenProfile
from replaydesk.costing.tokens import count_tokens
from replaydesk.records.agent_spec import AgentSpec
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.loader import load_bank

TokenCounter = Callable[[str], int]
SPEC = AgentSpec(name="any", model="openai:any")
MISTRAL = MistralTokenizer.v3(is_tekken=True)
LOCALE_DIRECTORY = Path("/usr/share/locale")
LOCALES = ("de", "es", "fr", "it", "pt_BR", "nl", "pl", "tr", "ru", "ja", "ko", "zh_CN")


def read_translations(locale: str) -> str:
    """Return the translated sentences of the system's programs, omitting format strings and option lists."""
    sentences = []
    for path in sorted((LOCALE_DIRECTORY / locale).glob("LC_MESSAGES/*.mo")):
        if not path.name.startswith("iso"):  # lists of names
            with path.open("rb") as stream, suppress(UnicodeDecodeError):  # gettext rejects a Latin-1 header
                catalog = gettext.GNUTranslations(stream)._catalog
                sentences += [text for key, text in catalog.items() if len(key) > 45 and text != key]
    return "\n".join(text for text in sentences if not re.search(r"[%{<\t]|--|  ", text))


def load_tokenizers() -> Iterator[tuple[str, TokenCounter]]:
    builtin = {"Llama 3": Llama3.get_instance(), "Llama 4": Llama4.get_instance()}
    for name, tokenizer in (builtin | {"Mistral Tekken": MISTRAL.instruct_tokenizer.tokenizer}).items():
        yield name, lambda text, tokenizer=tokenizer: len(tokenizer.encode(text, bos=False, eos=False))
    for name, hub_name in {"SmolLM2": "HuggingFaceTB/SmolLM2-135M-Instruct", "GPT-2": "openai-community/gpt2"}.items():
        tokenizer = Tokenizer.from_pretrained(hub_name)
        yield name, lambda text, tokenizer=tokenizer: len(tokenizer.encode(text, add_special_tokens=False).ids)


def count_text_tokens(count: TokenCounter, dry_run: DryRunSession) -> int:
    """Return the token count of all prompts in `dry_run`, without a chat template."""
    prompt = total = count(dry_run.system_prompt) + count(to_text(dry_run.tools)) + count(dry_run.first_message)
    for exchange in dry_run.exchanges[:-1]:
        prompt += count(f"{exchange.tool or ''} {exchange.output_text}") + count(exchange.result_text)
        total += prompt
    return total


def count_template_tokens(dry_run: DryRunSession) -> int:
    """Return the token count of all prompts in `dry_run`, including tools, under Mistral's chat template."""
    tools = [{"type": "function", "function": tool} for tool in dry_run.tools]
    messages = [
        {"role": "system", "content": dry_run.system_prompt},
        {"role": "user", "content": dry_run.first_message},
    ]
    prompt_lengths = [len(messages)]
    for number, exchange in enumerate(dry_run.exchanges[:-1]):
        if exchange.tool:
            call = {"id": f"call{number:05}", "function": {"name": exchange.tool, "arguments": exchange.output_text}}
            messages.append({"role": "assistant", "tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": exchange.result_text})
        else:
            messages.append({"role": "assistant", "content": exchange.output_text or "Done."})
            messages.append({"role": "user", "content": exchange.result_text})
        prompt_lengths.append(len(messages))
    requests = (ChatCompletionRequest(messages=messages[:end], tools=tools) for end in prompt_lengths)
    return sum(len(MISTRAL.encode_chat_completion(request).tokens) for request in requests)


def count_estimated_tokens(dry_run: DryRunSession) -> int:
    """Return the number of input tokens that `estimate` prices for `dry_run`."""
    calls = list(TokenProfile.from_dry_run(dry_run).iter_warm_cache_tokens(cache_reads=False, cache_writes=False))
    return sum(call.prompt for call in calls[: len(dry_run.exchanges) or 1])


def format_error(
    estimate: Callable[[DryRunSession], int], reference: Callable[[DryRunSession], int], dry_runs: list[DryRunSession]
) -> str:
    """Format the relative error of `estimate` against `reference`: over all `dry_runs`, and for the worst one."""
    pairs = [(estimate(dry_run), reference(dry_run)) for dry_run in dry_runs]
    worst = max((estimated / actual - 1 for estimated, actual in pairs), key=abs)
    return f"{sum(estimated for estimated, _ in pairs) / sum(actual for _, actual in pairs) - 1:+.1%} ({worst:+.1%})"


def main(names: list[str]) -> None:
    with TemporaryDirectory() as directory:
        write_bank(workload := Path(directory, "bench"), 20)
        banks = [load_bank(name) for name in names or ["support", "regulated", workload]]
    dry_runs_by_bank = [[asyncio.run(execute_dry_run(case, SPEC)) for case in bank.cases] for bank in banks]
    estimate = partial(count_text_tokens, cache(count_tokens))
    counters = dict(load_tokenizers())
    rows = []
    for name, count in counters.items():
        reference = partial(count_text_tokens, cache(count))
        text_errors = (format_error(estimate, reference, runs) for runs in dry_runs_by_bank)
        rows.append([f"{name}, text alone", *text_errors])
    template_errors = (format_error(count_estimated_tokens, count_template_tokens, runs) for runs in dry_runs_by_bank)
    rows.append(["Mistral Tekken, chat template", *template_errors])
    print_table(["Counted by", *(f"{bank.name}, {len(bank.cases)} scenarios" for bank in banks)], rows)
    language_rows = []
    for locale in LOCALES:
        if text := read_translations(locale):
            errors = (f"{count_tokens(text) / count(text) - 1:+.0%}" for count in counters.values())
            language_rows.append([locale, f"{len(text):,}", *errors])
    print_table(["Locale", "Characters", *counters], language_rows)


if __name__ == "__main__":
    main(sys.argv[1:])
