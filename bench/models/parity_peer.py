"""The references' answers for parity.ts."""

import json
import sys
from pathlib import Path

import encoder_reference
import nakdimon_reference
import torch
from safetensors import safe_open

torch.set_num_threads(1)
question = json.load(sys.stdin)
reach = question["reach"]
with safe_open(Path(question["graph"]) / "calibration.safetensors", "np") as file:
    names = file.keys()
layers = sum(name.endswith("key.mean") for name in names)
encoder = encoder_reference.Reference(Path(question["checkpoint"]), layers)
diacritizer = nakdimon_reference.Reference(question["nakdimon"])

windows = (encoder.window(**context, reach=reach) for context in question["everyContext"])
answer = {
    "windows": [{"ids": ids, "start": start, "end": end} for ids, start, end in windows],
    "vectors": [
        [encoder.vector(*encoder.window(**context, reach=reach)).tolist() for context in contexts]
        for contexts in question["toEncode"]
    ],
    "scores": [
        [diacritizer.scores(**context, forms=word["forms"]) for context in word["contexts"]]
        for word in question["toPoint"]
    ],
}
json.dump(answer, sys.stdout)
