"""Condenses the teacher's vectors to the directions most worth learning, and aligns them with the corpus."""

import argparse
from pathlib import Path

import numpy as np
from dataset import Dataset, load_dataset
from network import LESSON_WIDTH
from scipy.sparse import csr_array

#: The same shards however many there are, so that lessons can be added while a run is paused.
SAMPLE_SHARDS = slice(0, 10, 2)
#: Most of a vector says which word it is. What the context adds matters more to a homograph.
IDENTITY_WEIGHT = 0.3


def group_means(vectors: np.ndarray, groups: np.ndarray) -> np.ndarray:
    members = csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))
    return (members @ vectors) / np.maximum(members.sum(axis=1), 1)[:, None]


class Projection:
    def __init__(self, vectors: np.ndarray, spellings: np.ndarray, places: np.ndarray) -> None:
        self.mean, scale = vectors.mean(0), vectors.std(0)
        centred = vectors - self.mean
        contextual = centred - group_means(centred, spellings)[spellings]
        # The teacher also encodes a token's place in the sentence, which is not worth learning.
        self.by_place = group_means(contextual, places)
        centred = (centred - self.by_place[places]) / scale
        contextual = ((contextual - self.by_place[places]) / scale)[np.bincount(spellings)[spellings] >= 5]
        spread = IDENTITY_WEIGHT * np.cov(centred.T) + (1 - IDENTITY_WEIGHT) * np.cov(contextual.T)
        variances, directions = np.linalg.eigh(spread)
        # Half way to white, so that a few strong directions do not take the whole loss.
        matrix = (directions * variances.clip(1e-6) ** -0.25)[:, -LESSON_WIDTH:].astype(np.float32)
        self.matrix = matrix / (centred @ matrix).std() / scale[:, None]

    def __call__(self, vectors: np.ndarray, places: np.ndarray) -> np.ndarray:
        return (vectors - self.mean - self.by_place[places]) @ self.matrix


def sentence_starts(dataset: Dataset) -> dict[str, int]:
    """Where each sentence first occurs in the corpus."""
    words = np.array(dataset.spellings, object)[dataset.tokens]
    spans = zip(dataset.starts[::-1], dataset.lengths[::-1], strict=True)
    return {" ".join(words[start : start + length]): start for start, length in spans}


def read_shard(path: Path, starts: dict[str, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each token's vector, its position in the corpus and its place in its sentence."""
    with np.load(path) as shard:
        sentences = shard["sentences"].tolist()
        lengths = [sentence.count(" ") + 1 for sentence in sentences]
        places = np.concatenate([np.arange(length) for length in lengths])
        positions = np.repeat([starts[sentence] for sentence in sentences], lengths) + places
        return shard["vectors"].astype(np.float32), positions, places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    work = parser.parse_args().work
    dataset = load_dataset(work)
    starts = sentence_starts(dataset)
    paths = sorted((work / "lessons").glob("*.npz"))

    sample = [read_shard(path, starts) for path in paths[SAMPLE_SHARDS]]
    vectors, positions, places = map(np.concatenate, zip(*sample, strict=True))
    project = Projection(vectors, dataset.tokens[positions], places)

    lessons = []
    rows = np.full(len(dataset.tokens), -1, np.int32)
    for path in paths:
        vectors, positions, places = read_shard(path, starts)
        rows[positions] = sum(map(len, lessons)) + np.arange(len(positions))
        lessons.append(project(vectors, places).astype(np.float16))
    np.savez(work / "lessons.npz", vectors=np.concatenate(lessons), rows=rows)
    print(f"{(rows >= 0).sum()} tokens have a lesson")


if __name__ == "__main__":
    main()
