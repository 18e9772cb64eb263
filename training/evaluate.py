"""Scores an exported model on a challenge set, by itself: the app's own figures come from `bench/`."""

import argparse
from pathlib import Path

import numpy as np
from reference import Context, Model
from tokens import unpointed

FOLDS = 10
RIDGE = 0.5
HALVES = {"development": slice(0, None, 2), "confirmation": slice(1, None, 2), "all": slice(None)}


def read_homograph(folder: Path) -> tuple[list[str], list[Context], np.ndarray]:
    """Its pointed forms, its distinct sentences with no points, and each sentence's form."""
    paths = sorted(folder.glob("*.txt"))
    labels = {}
    for label, path in enumerate(paths):
        for line in unpointed(path.read_text(encoding="utf-8-sig")).splitlines():
            if line.count("‡") == 2:
                before, _, after = line.split("‡")
                labels[Context(before, folder.name, after)] = label
    return [path.stem for path in paths], list(labels), np.array(list(labels.values()))


def macro_f1(labels: np.ndarray, guesses: np.ndarray) -> float:
    hits = np.bincount(labels, labels == guesses)
    return float(np.mean(2 * hits / (np.bincount(labels) + np.bincount(guesses, minlength=len(hits)))))


def ridge_out_of_fold(vectors: np.ndarray, labels: np.ndarray) -> np.ndarray:
    x = np.column_stack([vectors - vectors.mean(0), np.ones(len(vectors))])
    y = np.eye(labels.max() + 1)[labels]
    gram, moments = x.T @ x + RIDGE * np.eye(x.shape[1]), x.T @ y
    guesses = np.zeros_like(labels)
    for held in np.array_split(np.random.default_rng(0).permutation(len(x)), FOLDS):
        weights = np.linalg.solve(gram - x[held].T @ x[held], moments - x[held].T @ y[held])
        guesses[held] = (x[held] @ weights).argmax(1)
    return guesses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("challenge", type=Path, help="a gold folder")
    parser.add_argument("--half", choices=HALVES, default="development", help="of the homographs")
    args = parser.parse_args()

    model = Model(args.model)
    results = []
    for folder in sorted(path for path in args.challenge.iterdir() if path.is_dir())[HALVES[args.half]]:
        forms, contexts, labels = read_homograph(folder)
        vectors, scores = model.run(contexts, forms)
        guesses = ridge_out_of_fold(vectors, labels), scores.argmax(1), (scores - scores.mean(0)).argmax(1)
        results.append([macro_f1(labels, each) for each in guesses])
    ridge, raw, centred = np.mean(results, axis=0)
    print(f"{len(results)} homographs, macro F1")
    print(f"ridge on the vectors {ridge:.3f}\nhighest score {raw:.3f}\nhighest centred score {centred:.3f}")


if __name__ == "__main__":
    main()
