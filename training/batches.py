"""Draws batches of sentences that share a genre and a length."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from corpus import GENRES
from dataset import EDGE_ID, Dataset

BATCH_TOKENS = 800
TAUGHT_WEIGHT = 1.7


@dataclass
class Batch:
    #: Spelling ids, (length + 2, sentences), with an edge at both ends.
    tokens: np.ndarray
    #: By token, edges aside, in the order of `tokens[1:-1].ravel()`.
    labels: np.ndarray
    lessons: np.ndarray | None
    trust: float


class Batches:
    """One length needs no padding. One genre keeps the genre from telling a word from its rivals."""

    def __init__(self, dataset: Dataset, work: Path) -> None:
        self.dataset = dataset
        with np.load(work / "lessons.npz") as lessons:
            self.lessons, self.lesson_rows = lessons["vectors"], lessons["rows"]
        groups: defaultdict[tuple[str, int, bool], list[int]] = defaultdict(list)
        for genre, length, start in zip(dataset.genres, dataset.lengths, dataset.starts, strict=True):
            groups[genre, length, self.lesson_rows[start] >= 0].append(start)
        self.groups = [(*key, np.array(starts)) for key, starts in groups.items()]
        weights = [
            GENRES[genre].weight * (TAUGHT_WEIGHT if taught else 1) * length * len(starts)
            for genre, length, taught, starts in self.groups
        ]
        self.chances = np.array(weights) / sum(weights)

    def draw(self, random: np.random.Generator) -> Batch:
        genre, length, taught, starts = self.groups[random.choice(len(self.groups), p=self.chances)]
        chosen = random.choice(starts, min(BATCH_TOKENS // length, len(starts)), replace=False)
        positions = np.arange(length)[:, None] + chosen
        return Batch(
            tokens=np.pad(self.dataset.tokens[positions], ((1, 1), (0, 0)), constant_values=EDGE_ID),
            labels=self.dataset.labels[positions.ravel()],
            lessons=self.lessons[self.lesson_rows[positions.ravel()]] if taught else None,
            trust=GENRES[genre].trust,
        )
