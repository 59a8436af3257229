"""Generate text mutants: a reference with one incorrect value, statement or summary in its text."""

import re
from collections.abc import Iterator

from replaydesk.mutation.mutants import (
    EMPTY_NOTE,
    Mutant,
    Steps,
    format_step_name,
    get_text_argument,
    replace_step_arguments,
)
from replaydesk.scoring.text_values import iter_text_values
from replaydesk_common.json_paths import Json
from replaydesk_common.text import normalize_unicode
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import TextMutantKind
from replaydesk_scenarios.schema import Step
from replaydesk_tools.actions import NOTE_TOOL, REPLY_TOOL
from replaydesk_tools.tool import Tool

SUMMARY_PARAMETERS = ("summary", "note", "notes", "description", "details", "comment", "message")
_SHIFTED_DIGITS = str.maketrans("0123456789", "5678901234")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|has|have|will|can|[Pp]lease)\b(?!')|(?<=\w)'(?:ve|ll|re)\b")


def generate_text_mutants(case: Case, steps: Steps) -> Iterator[Mutant]:
    tools = case.bank_config.tools
    reply_indexes = [index for index, step in enumerate(steps) if get_text_argument(tools.get(step.tool), REPLY_TOOL)]
    for index, step in enumerate(steps):
        if (tool := tools.get(step.tool)) is None or not isinstance(step.args, dict):
            continue
        message_argument = get_text_argument(tool, REPLY_TOOL) or get_text_argument(tool, NOTE_TOOL)
        argument = message_argument or _find_summary_argument(tool, step)
        if not argument or not isinstance(text := step.args.get(argument), str):
            continue
        target = {"tool": step.tool} | ({} if argument == "text" else {"arg": argument})
        edits: list[tuple[TextMutantKind, str, Json]] = [
            (kind, edited_text, {"text": target | {"grounded": True}}) for kind, edited_text in _iter_wrong_values(text)
        ]
        if index in reply_indexes[-1:]:
            rule = {"judge": "WHAT THE REPLY MUST SAY", "covers": "negation"}
            edits.append(("negation", _negate_text(text), rule))
        if not message_argument:
            edits.append(("empty summary", EMPTY_NOTE, {"text": target | {"min_words": 4}}))
        for kind, edited_text, suggested_rule in edits:
            edited_steps = replace_step_arguments(steps, index, **{argument: edited_text})
            yield Mutant(f"{kind} in {format_step_name(steps, index)}", edited_steps, suggested_rule, kind)


def _find_summary_argument(tool: Tool, step: Step) -> str | None:
    """Return the name of the free-text summary argument of `step` if `tool` is a write tool, or else None."""
    names = (name for name in SUMMARY_PARAMETERS if len(str(step.args.get(name)).split()) > 2)
    return next(names, None) if tool.kind == "write" else None


def _iter_wrong_values(text: str) -> Iterator[tuple[TextMutantKind, str]]:
    """Yield `text` with its first amount replaced, and with its first identifier or phone number replaced."""
    text = normalize_unicode(text)
    values = list(iter_text_values(text))
    if amount := next((value for value in values if value.kind == "amount"), None):
        wrong_amount = re.sub(r"\d(?:[\d.,' ]*\d)?", f"{amount.hundredths * 0.07 + 13.37:.2f}", amount.text)
        yield "wrong amount", text[: amount.start] + wrong_amount + text[amount.end :]
    if code := next((value for value in values if value.kind in ("identifier", "phone")), None):
        wrong_code = f"x{code.text}" if "@" in code.text else code.text.translate(_SHIFTED_DIGITS)
        yield "wrong id", text[: code.start] + wrong_code + text[code.end :]


def _negate_text(text: str) -> str:
    negated_text, count = _AUXILIARY.subn(
        lambda match: f"{match[0]} do not" if match[0].lower() == "please" else f"{match[0]} not", text
    )
    return negated_text if count else f"The following is not true: {text}"
