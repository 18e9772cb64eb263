"""Krippendorff's alpha and each pair's Cohen's kappa for a table of votes. Prints JSON."""

import json
import math
import sys
import warnings
from itertools import combinations

import krippendorff
import pandas as pd
from sklearn.metrics import cohen_kappa_score


def kappas(table: pd.DataFrame) -> dict[str, float | None]:
    result = {}
    for first, second in combinations(sorted(table.columns), 2):
        shared = table[[first, second]].dropna()
        if len(shared) > 0:
            kappa = cohen_kappa_score(shared[first], shared[second])
            result[f"{first} {second}"] = None if math.isnan(kappa) else kappa
    return result


if __name__ == "__main__":
    # An undefined kappa is expected, and comes with a warning.
    warnings.simplefilter("ignore")
    votes = pd.read_csv(sys.argv[1], sep="\t").pivot(index="item", columns="tagger", values="vote")
    alpha = krippendorff.alpha(votes.T.to_numpy(), level_of_measurement="nominal")
    print(json.dumps({"alpha": alpha, "kappas": kappas(votes)}))
