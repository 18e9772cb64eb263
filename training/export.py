"""Writes the checkpoint as the folder that the app loads."""

import argparse
import hashlib
import json
from pathlib import Path

import torch
from batches import Batches
from dataset import load_dataset
from graph import build_graph
from summary import fit_summary
from train import Run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("model", type=Path, help="the folder to write")
    args = parser.parse_args()

    dataset = load_dataset(args.work)
    run = Run(dataset)
    run.load_state_dict(torch.load(args.work / "checkpoint.pt"))
    network = run.network.eval().requires_grad_(False)
    summary = fit_summary(network, Batches(dataset, args.work))

    features = {"tokens": dataset.token_vocabulary.features, "forms": dataset.form_vocabulary.features}
    files = {
        "model.onnx": build_graph(network, summary).SerializeToString(),
        "features.json": json.dumps(features, ensure_ascii=False, separators=(",", ":")).encode(),
    }
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    manifest = {"dimensions": summary.out_features, "sha256": checksums}
    files["manifest.json"] = f"{json.dumps(manifest, indent=2)}\n".encode()
    args.model.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (args.model / name).write_bytes(content)


if __name__ == "__main__":
    main()
