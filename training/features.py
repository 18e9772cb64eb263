"""The parts whose vectors add up to a token's or a pointed form's. `features.ts` mirrors this file."""

import re

from pointing import SHEVA, parse_sounds
from tokens import is_hebrew

#: Stands before a sentence's first token and after its last.
EDGE = "<>"

_REDUCED_VOWELS = re.compile("[\u05b1-\u05b3]")
_ORDINARY_LETTERS = str.maketrans("ךםןףץ", "כמנפצ", "וי")


def list_token_features(token: str) -> list[str]:
    if not is_hebrew(token):
        return [_shape(token)]
    return [
        f"<{token}>",
        *(f"<{token[:length]}" for length in range(1, min(len(token), 6))),
        # Every ending, so that a word shares one with itself under any prefix.
        *(f"{token[start:]}>" for start in range(len(token))),
        *_list_root_features(token),
        f"#{re.sub('[גדזחטסעפףצץקר]', '_', token)}",
    ]


def list_form_features(form: str) -> list[str]:
    sounds = parse_sounds(form)
    if not sounds:
        return []
    written = [str(sound) for sound in sounds]
    pattern = [f"_{sound.dagesh}{_REDUCED_VOWELS.sub(SHEVA, sound.vowel)}" for sound in sounds]
    first, last = sounds[0].consonant, sounds[-1].consonant
    return [
        f"<{''.join(written)}>",
        *(f"<{''.join(written[:length])}" for length in range(1, min(len(sounds), 5))),
        *(f"{s.consonant}{s.vowel}{''.join(written[i + 1 :])}>" for i, s in enumerate(sounds)),
        *_list_root_features("".join(sound.consonant[0] for sound in sounds)),
        f"#{''.join(pattern)}",
        f"#{first}{''.join(pattern)}{last}",
        *(f"#{first}{''.join(pattern[:length])}-" for length in range(2, min(len(sounds), 4))),
        *(f"#-{''.join(pattern[-length:])}{last}" for length in range(2, min(len(sounds), 4) + 1)),
    ]


def _list_root_features(letters: str) -> list[str]:
    """Runs of three and four letters, vav and yod aside: one of them is usually the root."""
    bare = letters.translate(_ORDINARY_LETTERS)
    return [bare[start : start + size] for size in (3, 4) for start in range(len(bare) - size + 1)]


def _shape(token: str) -> str:
    if token[0].isdigit():
        return token if token == "1" else re.sub("[0-9]", "0", token)[:5]
    if token[0].isalpha():
        return "A"
    return token[:2]
