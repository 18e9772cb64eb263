"""What the app's Nakdimon must match: its makers' own tables and reader of pointed text."""

import os
import unicodedata

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from nakdimon import dataset, hebrew
from scipy.special import log_softmax

REACH = 40
PADDED_LENGTH = 200
MARK_ORDER = {hebrew.DAGESH_LETTER: 0, hebrew.SHIN_YEMANIT: 1, hebrew.SHIN_SMALIT: 1}


class Reference:
    def __init__(self, model: str | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(model, options)

    def scores(self, before: str, target: str, after: str, forms: list[str]) -> list[float]:
        """The forms must have the target's letters."""
        before, after = " ".join(within_reach(before[::-1]))[::-1], " ".join(within_reach(after))
        text = read(before + target + after)
        logits = self.session.run(["N", "D", "S"], {"input": text.normalized})
        vowels, dageshes, dots = (log_softmax(each[0, len(before) :], axis=-1) for each in logits)
        scores = []
        for form in map(read, forms):
            chosen = [(vowels[at], form.niqqud[0, at]) for at in range(len(target))]
            chosen += [(dageshes[at], form.dagesh[0, at]) for at in range(1, len(target))]
            chosen += [(dots[at], form.sin[0, at]) for at in range(len(target)) if form.sin[0, at] > 1]
            scores.append(float(np.sum([row[kind] for row, kind in chosen if kind])))
        return scores


def within_reach(text: str) -> list[str]:
    words = text.split(" ")
    while len(words) > 1 and len(" ".join(words)) > REACH:
        words.pop()
    return words


def read(text: str) -> dataset.Data:
    """Nakdimon wants a letter's dagesh first, then its dot, then its vowel."""
    letters: list[str] = []
    for character in text:
        if unicodedata.combining(character) and letters:
            letters[-1] += character
        else:
            letters.append(character)
    ordered = "".join(
        each[0] + "".join(sorted(each[1:], key=lambda m: MARK_ORDER.get(m, 2))) for each in letters
    )
    return dataset.Data.from_text(hebrew.iterate_dotted_text(ordered), PADDED_LENGTH)
