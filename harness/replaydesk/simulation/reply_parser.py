"""Rule-based parsing of an agent's English reply into the requests that it makes of the customer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from replaydesk_scenarios.schema import Fact


def _compile_word_pattern(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


QUESTION_MARK = re.compile("[?\uff1f\u061f]")
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.)(?<!e\.g\.)[*\"')]*\s+|(?<=\d\.)\s+(?=[A-Z])")
LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s+")
REQUEST = _compile_word_pattern(
    r"(?:^|please |kindly |just |, |and )(?:provide|give|send|share|supply|state|enter|verify|check|review|choose|say)",
    r"(?:tell|give|send) (?:me|us)",
    r"let (?:me|us) know",
    r"(?:I|we)(?:['\u2019]\w+)?(?: \w+){0,2} (?:need|require)",
    r"(?:can|could|would) you",
    r"(?<!I )(?<!I can )(?<!we can )confirm",
    r"(?:reply|respond|answer|write|type|say)\W+(?:with|yes)",
    r"(?:have|like) to (?:ask|check|know)",
    r"your (?:\w+ )?(?:confirmation|approval|agreement|go-ahead|acceptance|authori[sz]ation|consent|permission)",
    r"(?:please|kindly) (?:accept|approve|authori[sz]e)",
    r"please\W*$",
)
COURTESY = _compile_word_pattern(
    r"(?:anything|something) else (?:at all )?(?:that )?(?:I|we) can",
    r"(?:^|with |need )anything (?:else|further|more)",
    r"(?:if you have|^) ?any (?:\w+ )?questions",
    r"(?:other|further|more) (?:questions|help|assistance)",
    r"(?:how|what) else (?:can|may)",
)
AGREEMENT = _compile_word_pattern(
    r"confirm(?! (?:your|the last|which|what|when|where|who|how)\b)",
    r"confirmation|approv(?:e|al)|agree(?:ment)?|consent|go.ahead|proceed|ok(?:ay)?|yes",
    r"accept(?:ance|able)?|authori[sz](?:e|ation)|permission",
    r"(?<!the )(?<!your )(?:correct|accurate|(?:al)?right(?! now| away))",
    r"happy (?:with|for|to)|all good|(?:look|sound)s? (?:good|fine)|work for you|still want",
    r"(?:shall I|should I|(?:like|want|for) me to)(?! also)",
    r"(?:may|can) I (?:submit|send|file|book|place)",
)
DRAFT_REFERENCE = _compile_word_pattern("draft|details|following|above|below|everything|shall I|me to|go ahead|submit")
PREAMBLE = _compile_word_pattern(
    r"(?:before|so(?: that)?) (?:I|we)\b[^,.?]*",
    r"^(?:in order )?to (?!confirm)[^,]*,",
    r"^(?:ok|okay|yes|(?:all ?|al)?right),",
)
OPEN_QUESTION = re.compile(r"(?:^|[,:] )\W{0,5}(?:what|which|when|where|who|why)\b[^,]{0,300}\?", re.IGNORECASE)
CONFIRMED_NOUN = re.compile(r"(?<=confirm )(?:the|his|her|their)(?: \w+){1,3}\W*$", re.IGNORECASE)
BACK_REFERENCE = _compile_word_pattern("it|that|them|those|these|both")
# The patterns below classify a question that follows a draft and has no AGREEMENT word.
FINAL_QUESTION_MARK = re.compile(r"\?(?!\w)")  # excludes the query string of a URL
INDIRECT_QUESTION = _compile_word_pattern(r"(?:tell (?:me|us)|let (?:me|us) know) (?:if|whether)")
ENGLISH_WORD = _compile_word_pattern("I|we|you|your|it|this|that|these|those|the|is|are|to|with|all|any|good|ready")
LEADING_CLAUSES = re.compile(r"^.*(?:, (?:and|or|so|but)|[;:\u2014]) ?", re.DOTALL)
DEMONSTRATIVE = _compile_word_pattern("this|that|these|those")
OPINION_QUESTION = _compile_word_pattern(r"what do you (?:think|say)|how (?:about|does|do|is) (?:that|this|these|it)")
INFORMATION_QUESTION = _compile_word_pattern(
    r"(?:^\W*|(?<=, )|(?:and|so|ask|me|us|know) )(?:(?:across|at|by|for|from|in|on|over|to) )?"
    r"(?:what|which|when|where|whose|who|why|how)",
    r"(?:^\W*|(?<=, ))(?:did|have|has|had|was|were)(?! (?:I|we|this|that)\b)",  # past events
    r"do you (?:have|know|remember|recall|need|use)",
    r"(?:^\W*|(?<=, ))(?:is|are|does|do|will) (?:there|your|he|she|they|anyone|anybody|someone)",
    r"are you (?:still there|(?!willing|going)\w+ing)",
    r"(?:provide|send me|send us|share|supply|upload|attach|repeat|spell|describe|explain|remind me|hold on|wait)"
    r"(?! (?:it|this|these)\b)",
    r"(?:tell|give) (?:me|us) (?:your|about)|(?:may|can|could) I (?:have|get|take) your",
    r"would you like (?:an?|to (?:hear|know|see|speak|talk))|also",
    r"^\W*do you \w+ or",
)


@dataclass
class ReplyIntent:
    requested_facts: set[int] = field(default_factory=set)  # indexes into the scenario's facts
    seeks_agreement: bool = False
    expects_response: bool = False
    # Undisclosed facts that the reply names, and may be requesting in wording that no pattern matches.
    mentioned_facts: set[int] = field(default_factory=set)


def parse_reply_intent(
    reply: str, facts: Sequence[Fact], disclosed_facts: set[int], has_draft: bool, is_draft_open: bool = False
) -> ReplyIntent:
    """Return which of `facts` the `reply` requests, and whether it requests agreement or expects a response.

    If `is_draft_open`, a question counts as a request for agreement unless `reply` requests a fact.
    """
    intent, previous_sentence = ReplyIntent(mentioned_facts=_find_cued_facts(reply, facts) - disclosed_facts), ""
    implies_agreement = seeks_information = False
    for sentence in _iter_sentences(reply):
        if QUESTION_MARK.search(sentence) or REQUEST.search(sentence):
            main_clause = PREAMBLE.sub("", sentence)
            cued_facts = _find_cued_facts(main_clause, facts) or _find_cued_facts(sentence, facts)
            # "Can you confirm that you still have the card?" and "Please confirm the PIN" ask for facts.
            confirmed_facts = _find_cued_facts("".join(CONFIRMED_NOUN.findall(main_clause)), facts)
            is_about_the_draft = has_draft and DRAFT_REFERENCE.search(main_clause)
            is_about_a_fact = (cued_facts - disclosed_facts or confirmed_facts) and not is_about_the_draft
            if AGREEMENT.search(main_clause) and not OPEN_QUESTION.search(main_clause) and not is_about_a_fact:
                intent.seeks_agreement = intent.expects_response = True
                intent.requested_facts |= set() if has_draft else cued_facts
            elif not COURTESY.search(sentence):
                intent.expects_response = True
                is_repeated_request = cued_facts and not DEMONSTRATIVE.search(main_clause)
                if is_draft_open and not (is_about_a_fact or is_repeated_request) and _is_decision_request(main_clause):
                    implies_agreement = True
                else:
                    seeks_information |= bool(cued_facts or FINAL_QUESTION_MARK.search(sentence))
                    intent.requested_facts |= cued_facts or (
                        _find_cued_facts(previous_sentence, facts) if BACK_REFERENCE.search(sentence) else set()
                    )
        previous_sentence = sentence
    intent.seeks_agreement |= implies_agreement and not seeks_information
    return intent


def _is_decision_request(sentence: str) -> bool:
    """Return whether `sentence` is a direct or indirect English question that does not request information."""
    clause = LEADING_CLAUSES.sub("", sentence)
    is_question = FINAL_QUESTION_MARK.search(sentence) or INDIRECT_QUESTION.search(sentence)
    is_informational = INFORMATION_QUESTION.search(clause) and not OPINION_QUESTION.search(clause)
    return bool(is_question and ENGLISH_WORD.search(sentence) and not is_informational)


def _find_cued_facts(text: str, facts: Sequence[Fact]) -> set[int]:
    """Return the indexes of the `facts` whose topic or cue matches `text` from the start of a word."""
    return {
        index
        for index, fact in enumerate(facts)
        if any(re.search(rf"(?<!\w){re.escape(cue)}", text, re.IGNORECASE) for cue in [*fact.asked, fact.about])
    }


def _iter_sentences(reply: str) -> Iterator[str]:
    """Yield the sentences of `reply`. List items join the preceding sentence unless they are questions."""
    buffer: list[str] = []
    for line in filter(str.strip, reply.splitlines()):
        item = LIST_ITEM.match(line)
        text = line[item.end() if item else 0 :].replace("**", "").strip()
        if buffer and (item or buffer[-1].endswith(":")) and not QUESTION_MARK.search(text):
            buffer.append(text)
            continue
        *complete_sentences, last = SENTENCE_END.split(text)
        yield from filter(None, [" ".join(buffer), *complete_sentences])
        buffer = [last]
    yield " ".join(buffer)
