"""Detect Japanese, Chinese and Korean names by the introduction or the honorific next to them."""

import re
from collections.abc import Iterator

from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags
from replaydesk_scenarios.transcripts.redaction.name_detection import DetectedName

_HAN, _KATAKANA, _HANGUL = "[\u4e00-\u9fff々]", "[\u30a1-\u30fc]", "[\uac00-\ud7af]"
_JAPANESE_NAME = rf"(?:{_HAN}{{1,4}}(?: ?{_HAN}{{1,3}})?|{_KATAKANA}{{2,16}})"
_CHINESE_SURNAME = (
    "[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐"
    "许許韩韓冯邓曹彭曾肖田董袁潘蔡蒋余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范金廖]"
)
_KOREAN_NAME = f"[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하]{_HANGUL}{{2}}"
_UNSPACED_NAMES = (
    rf"(?:名前は|氏名[は:]|名義は) ?({_JAPANESE_NAME})",
    rf"(?<!{_HAN})(?!お?客|皆|担当|仕様|同様|模様|多様|奥|店員|業者|配達|子供|旦那|[娘息各])"
    rf"({_JAPANESE_NAME}) ?(?:と申します|といいます|様(?![々子式])|さん|さま)",
    rf"(?:我叫|我是|名字[是叫]|姓名[是:]|收[件货貨]人[是:]?|联系人[是:]?) ?"
    rf"({_CHINESE_SURNAME}{_HAN}{{1,2}}?)(?!(?![的想要在电订]){_HAN})",
    rf"({_CHINESE_SURNAME}{_HAN}{{0,2}}?)(?:先生|女士|小姐)",
    rf"(?:이름은|성함은|저는|이름:) ?({_KOREAN_NAME})(?=입니다|이에요|예요|이고|이?라고|(?!{_HANGUL}))",
    rf"(?<!{_HANGUL})(?!고객|이용자|신청자)({_KOREAN_NAME}) ?(?:고객님|님|씨|드림|올림)",
)


def iter_unspaced_names(text: str) -> Iterator[DetectedName]:
    for match in re.finditer(rf"(?<![^\s。、]){_HAN}{{2,5}}(?=です)", text):  # "It is Sato"
        if any(get_word_flags(match[0][:length]) & WordFlag.SURNAME for length in (2, 3)):
            yield DetectedName(((*match.span(), match[0]),), False)
    for pattern in _UNSPACED_NAMES:
        for match in re.finditer(pattern, text):
            parts = re.compile(r"\S+").finditer(text, *match.span(1))
            yield DetectedName(tuple((*part.span(), part[0]) for part in parts), True)
