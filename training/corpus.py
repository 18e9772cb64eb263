"""Reads the plain and the pointed text into sentences."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tokens import is_hebrew, tokenize, unpointed

MIN_WORDS = 4
MAX_TOKENS = 40


@dataclass(frozen=True)
class Genre:
    paths: tuple[str, ...]
    #: How often its sentences are drawn, relative to the other genres'.
    weight: float
    #: The chance that a word's pointing is right; 0 for plain text.
    trust: float = 0
    #: Spelled without the vowel letters that unpointed text adds.
    defective: bool = False
    #: Verse and hard-wrapped text: a line's end is not a sentence's end.
    wrapped: bool = False


GENRES = {
    "modern": Genre(("pointed-text/modern", "pointed-text/validation"), weight=2, trust=1),
    "wikipedia": Genre(("plain-text/wikipedia-sentences.txt",), weight=1.5),
    "stories": Genre(("pointed-text/shortstoryproject_Dicta",), weight=1, trust=0.7),
    "knesset": Genre(("plain-text/knesset",), weight=0.6),
    "literature": Genre(
        tuple(
            f"pointed-text/{name}"
            for name in ("pre_modern", "shortstoryproject_predotted", "law", "lyrics", "poetry")
        ),
        weight=0.6,
        trust=1,
        defective=True,
        wrapped=True,
    ),
}

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")


def read_sentences(data: Path, genre: Genre) -> list[list[str]]:
    """The genre's distinct sentences as tokens, in a fixed order."""
    sentences: dict[str, list[str]] = {}
    for text in _read_texts(data, genre):
        for line in _SENTENCE_END.split(text.replace("\n", " ") if genre.wrapped else text):
            if "<<" in line:  # The protocols' speaker tags.
                continue
            for tokens in _split_evenly(tokenize(line)):
                if sum(map(is_hebrew, tokens)) >= MIN_WORDS:
                    sentences.setdefault(unpointed(" ".join(tokens)), tokens)
    return list(sentences.values())


def _read_texts(data: Path, genre: Genre) -> Iterator[str]:
    for name in genre.paths:
        root = data / name
        if not root.exists():
            raise FileNotFoundError(root)
        for path in [root] if root.is_file() else sorted(root.rglob("*.txt")):
            yield unicodedata.normalize("NFD", path.read_text(encoding="utf-8", errors="ignore"))


def _split_evenly(tokens: list[str]) -> list[list[str]]:
    parts = -(-len(tokens) // MAX_TOKENS)
    return [tokens[len(tokens) * i // parts : len(tokens) * (i + 1) // parts] for i in range(parts)]
