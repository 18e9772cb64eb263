"""Text to tokens. `src-main/models/built-in/tokens.ts` mirrors this file."""

import re

MARKS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"

_MARK = re.compile(f"[{MARKS}]")
_LETTERS = f"(?:[א-ת][{MARKS}]*)+"
_TOKEN = re.compile(f"{_LETTERS}(?:[\"']{_LETTERS})*|[0-9]+(?:[.,:/][0-9]+)*|[A-Za-z]+|\\.+|[!-~₪]")
_PLAIN_PUNCTUATION = str.maketrans("״“”„׳‘’`־–—…", "\"\"\"\"''''---.")


def tokenize(text: str) -> list[str]:
    """Hebrew words (with any points), numbers, Latin words and punctuation. The rest is dropped."""
    return _TOKEN.findall(text.translate(_PLAIN_PUNCTUATION))


def unpointed(word: str) -> str:
    return _MARK.sub("", word)


def is_hebrew(token: str) -> bool:
    return "א" <= token[:1] <= "ת"
