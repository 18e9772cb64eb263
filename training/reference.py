"""Runs an exported model in Python. The app's inference is tested against this."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from dataset import Vocabulary
from features import EDGE, list_form_features, list_token_features
from tokens import is_hebrew, tokenize, unpointed

#: Tokens read on each side of the target.
REACH = 20
BATCH_SIZE = 64


class Context(NamedTuple):
    before: str
    target: str
    after: str


class Window(NamedTuple):
    """Each side runs from its edge towards the target."""

    before: list[str]
    target: str
    after: list[str]


def to_window(context: Context) -> Window:
    before, after = tokenize(unpointed(context.before)), tokenize(unpointed(context.after))
    prefix = before.pop() if is_hebrew(unpointed(context.before)[-1:]) else ""
    target = prefix + "".join(tokenize(unpointed(context.target)))
    return Window([EDGE, *before[-REACH:]], target or EDGE, [EDGE, *reversed(after[:REACH])])


class Model:
    def __init__(self, folder: Path) -> None:
        features = json.loads((folder / "features.json").read_bytes())
        self.tokens, self.forms = Vocabulary(features["tokens"]), Vocabulary(features["forms"])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(folder / "model.onnx", options)

    def run(self, contexts: Sequence[Context], forms: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each context's vector, and its score for each pointed form."""
        windows = [to_window(context) for context in contexts]
        form_bags = _padded([self.forms.ids(list_form_features(form)) for form in forms])
        batches = _batches_by_length(windows)
        outputs = [
            self.session.run(None, self._inputs([windows[i] for i in batch]) | {"form_features": form_bags})
            for batch in batches
        ]
        restore = np.argsort(np.concatenate(batches))
        vectors, scores = (np.concatenate(parts)[restore] for parts in zip(*outputs, strict=True))
        return vectors, scores

    def _inputs(self, windows: list[Window]) -> dict[str, np.ndarray]:
        rows: dict[str, int] = {}

        def number(tokens: list[str]) -> list[int]:
            return [rows.setdefault(token, len(rows)) for token in tokens]

        return {
            "before": _padded([number(window.before) for window in windows]).T.copy(),
            "before_lengths": np.array([len(window.before) for window in windows], np.int32),
            "after": _padded([number(window.after) for window in windows]).T.copy(),
            "after_lengths": np.array([len(window.after) for window in windows], np.int32),
            "targets": np.array(number([window.target for window in windows]), np.int32),
            "token_features": _padded([self.tokens.ids(list_token_features(token)) for token in rows]),
        }


def _batches_by_length(windows: list[Window]) -> list[list[int]]:
    """Strips that are alike before the target, cut into batches that are also alike after it."""
    order = sorted(range(len(windows)), key=lambda i: len(windows[i].before))
    strips = _chunks(order, BATCH_SIZE * int(np.ceil((len(order) / BATCH_SIZE) ** 0.5)))
    return [
        batch
        for strip in strips
        for batch in _chunks(sorted(strip, key=lambda i: len(windows[i].after)), BATCH_SIZE)
    ]


def _chunks(items: list[int], size: int) -> list[list[int]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _padded(rows: list[list[int]]) -> np.ndarray:
    width = max(1, *map(len, rows))
    return np.array([row + [0] * (width - len(row)) for row in rows], np.int32)
