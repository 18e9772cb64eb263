"""How many items of a table of votes crowd-kit's methods get right. Prints JSON."""

import json
import sys

import pandas as pd
from crowdkit.aggregation import DawidSkene, MajorityVote

if __name__ == "__main__":
    votes = pd.read_csv(sys.argv[1], sep="\t").rename(
        columns={"item": "task", "tagger": "worker", "vote": "label"}
    )
    gold = votes.groupby("task")["gold"].first()
    methods = {"majority vote": MajorityVote(), "Dawid-Skene": DawidSkene()}
    right = {name: method.fit_predict(votes).reindex(gold.index) == gold for name, method in methods.items()}
    print(json.dumps({name: int(hits.sum()) for name, hits in right.items()}))
