"""The corpus as arrays."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

MAX_READINGS = 6
NO_LABEL = -1
EDGE_ID = 0


class Vocabulary:
    """Numbers features from 1. Row 0 of a table is padding, and stays zero."""

    def __init__(self, features: list[str]) -> None:
        self.features = features
        self._ids = {feature: row for row, feature in enumerate(features, 1)}

    @property
    def rows(self) -> int:
        return len(self.features) + 1

    def ids(self, bag: list[str]) -> list[int]:
        return [self._ids[feature] for feature in bag if feature in self._ids]

    def matrix(self, bags: Sequence[list[str]]) -> csr_array:
        ids = [self.ids(bag) for bag in bags]
        columns = np.array([i for bag in ids for i in bag], np.int32)
        ends = np.cumsum([0, *map(len, ids)], dtype=np.int32)
        return csr_array((np.ones(len(columns), np.float32), columns, ends), shape=(len(bags), self.rows))


@dataclass
class Dataset:
    spellings: list[str]
    #: By position in the corpus: the spelling's id, and which of its `forms` the text points it as.
    tokens: np.ndarray
    labels: np.ndarray
    #: By sentence.
    lengths: np.ndarray
    genres: np.ndarray
    #: By spelling, `MAX_READINGS` wide: the ids of its pointed forms, and their shares (0 pads).
    forms: np.ndarray
    priors: np.ndarray
    token_vocabulary: Vocabulary
    form_vocabulary: Vocabulary
    #: The features of each spelling, and of each form.
    token_bags: csr_array
    form_bags: csr_array

    @property
    def starts(self) -> np.ndarray:
        return np.cumsum(self.lengths) - self.lengths


def load_dataset(work: Path) -> Dataset:
    return pickle.loads((work / "dataset.pickle").read_bytes())
