"""Ten-fold logistic regression, ranked by cleanlab, on the matrix in each subfolder. Prints JSON."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from cleanlab.rank import get_label_quality_scores
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from threadpoolctl import threadpool_limits

# The rows have unit length, for which the default of 1 regularizes far too much.
INVERSE_REGULARIZATION = 30


def classify(folder: Path) -> dict[str, object]:
    starts, columns, labels, folds = (
        np.fromfile(folder / name, np.int32) for name in ("starts", "columns", "labels", "folds")
    )
    matrix = csr_matrix((np.fromfile(folder / "values", np.float32), columns, starts))
    model = LogisticRegression(C=INVERSE_REGULARIZATION, max_iter=1000)
    wall, cpu = time.perf_counter(), time.process_time()
    probabilities = cross_val_predict(
        model, matrix, labels, cv=PredefinedSplit(folds), method="predict_proba"
    )
    return {
        "wall": time.perf_counter() - wall,
        "cpu": time.process_time() - cpu,
        "macroF1": f1_score(labels, probabilities.argmax(axis=1), average="macro"),
        "suspicions": (-get_label_quality_scores(labels, probabilities)).tolist(),
    }


if __name__ == "__main__":
    with threadpool_limits(1):
        print(json.dumps([classify(folder) for folder in sorted(Path(sys.argv[1]).iterdir())]))
