"""Replays the calls that speed.ts recorded, on one thread, and prints the processor seconds that they took."""

import json
import sys
import time
from base64 import b64decode

import numpy as np
import onnxruntime

question = json.load(sys.stdin)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
options.inter_op_num_threads = 1
session = onnxruntime.InferenceSession(question["graph"], options)
calls = [
    (
        call.get("outputs"),
        {
            x["name"]: np.frombuffer(b64decode(x["base64"]), x["type"]).reshape(x["dims"])
            for x in call["inputs"]
        },
    )
    for call in question["calls"]
]

session.run(*calls[0])
start = time.process_time()
for call in calls:
    session.run(*call)
print(time.process_time() - start)
