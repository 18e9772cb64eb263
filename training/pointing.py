"""A pointed word as sounds, whichever way it is spelled. `pointing.ts` mirrors `parse_sounds`."""

import re
import unicodedata
from dataclasses import dataclass

SHEVA, HIRIQ, TSERE, QAMATS, HOLAM, QUBUTS = "\u05b0\u05b4\u05b5\u05b8\u05b9\u05bb"
DAGESH, SIN_DOT = "\u05bc\u05c2"

_LETTER = re.compile("([א-ת])([\u0591-\u05c7]*)")
_VOWEL = re.compile("[\u05b0-\u05bb]")
_VARIANTS = str.maketrans("\u05ba\u05c7", HOLAM + QAMATS)


@dataclass
class Sound:
    consonant: str
    dagesh: str
    vowel: str

    def __str__(self) -> str:
        return self.consonant + self.dagesh + self.vowel


def parse_sounds(form: str) -> list[Sound]:
    """Vowel letters fold into the consonant before them, so that אֹכֶל and אוֹכֶל come out the same."""
    letters = _LETTER.findall(unicodedata.normalize("NFD", form).translate(_VARIANTS))
    sounds: list[Sound] = []
    for index, (letter, marks) in enumerate(letters):
        vowel = "".join(_VOWEL.findall(marks)[:1])
        dagesh = DAGESH if DAGESH in marks else ""
        if sounds:
            last = sounds[-1]
            if letter == "ו" and not last.vowel and dagesh + vowel in (HOLAM, DAGESH):
                last.vowel = vowel or QUBUTS
                continue
            if not dagesh + vowel and _is_vowel_letter(letter, last, index == len(letters) - 1):
                continue
        # Writers disagree about the dagesh of a first letter, a vav and a yod.
        reliable = sounds and letter not in "וי"
        sounds.append(
            Sound(letter + (SIN_DOT if SIN_DOT in marks else ""), dagesh if reliable else "", vowel)
        )
    return sounds


def _is_vowel_letter(letter: str, last: Sound, ends_word: bool) -> bool:
    if letter == "ו":
        return last.consonant == "ו" or last.vowel in (HOLAM, QUBUTS)
    if letter == "י":
        return last.vowel == HIRIQ or (not ends_word and (last.consonant == "י" or last.vowel == TSERE))
    return False


def plene_spelling(form: str) -> str:
    """The main rules by which unpointed text adds a vav or a yod to a defectively spelled word."""
    letters = _LETTER.findall(form)
    spelling = ""
    for index, (letter, marks) in enumerate(letters[:-1]):
        following, following_marks = letters[index + 1]
        spelling += letter
        if QUBUTS in marks or (HOLAM in marks and letter != "ו" and following not in "אהו"):
            spelling += "ו"
        elif HIRIQ in marks and DAGESH in following_marks and following != "י" and spelling not in "מה":
            spelling += "י"
        elif index > 0 and letter in "וי" and following not in "וי":
            spelling += letter if _VOWEL.search(marks) and HOLAM not in marks else ""
    return spelling + letters[-1][0]


def is_fully_pointed(form: str) -> bool:
    """Abbreviations and partly pointed words say nothing dependable about a reading."""
    sounds = parse_sounds(form)
    voweled = all(sound.vowel or sound.consonant in "אהוי" for sound in sounds[:-1])
    return voweled and any(sound.vowel for sound in sounds) and not re.search("[\"']", form)
