"""Writes what the app needs to install an encoder: its graph, its layout and its calibration."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from encoder_graph import EncoderGraph
from encoder_reference import Reference
from safetensors import safe_open
from safetensors.numpy import save

SAMPLE = Path(__file__).parents[2] / "db/sample/gold"
CALIBRATED = ("query", "key", "attention.output.dense", "intermediate.dense")


def calibrate(reference: Reference) -> dict[str, np.ndarray]:
    """For the linear layers, the mean of each input channel over the sample corpus, and a gain that shrinks
    the channels which stray furthest from it."""
    linears = {n: m for n, m in reference.model.named_modules() if n.endswith(CALIBRATED)}
    seen: dict[torch.nn.Module, list[torch.Tensor]] = {linear: [] for linear in linears.values()}
    hooks = [
        linear.register_forward_pre_hook(lambda module, args: seen[module].append(args[0][0]))
        for linear in linears.values()
    ]
    for path in sorted(SAMPLE.glob("*/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines()[:5]:
            reference.vector(*reference.window(*line.split("‡"), reach=32))
    for hook in hooks:
        hook.remove()
    calibration = {}
    for name, linear in linears.items():
        inputs = torch.cat(seen[linear])
        mean = inputs.mean(0)
        spread = (inputs - mean).abs().amax(0)
        calibration[f"{name}.mean"] = mean.numpy()
        calibration[f"{name}.gain"] = (spread.median() / spread).clamp(max=1).sqrt().numpy()
    return calibration


def export(checkpoint: Path, layers: int, out: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_text())
    if config["hidden_act"] != "gelu" or config.get("position_embedding_type", "absolute") != "absolute":
        raise ValueError("The graph has exact GELU and absolute positions only.")
    with safe_open(checkpoint / "model.safetensors", "np") as file:
        names = file.keys()
        shapes = {name: file.get_slice(name).get_shape() for name in names}
    calibration = calibrate(Reference(checkpoint, layers))
    graph = EncoderGraph(config, shapes, calibration)
    out.mkdir(parents=True, exist_ok=True)
    (out / "model.onnx").write_bytes(graph.build(layers).SerializeToString())
    (out / "calibration.safetensors").write_bytes(save(calibration, {"layout": json.dumps(graph.layout())}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="holds config.json, tokenizer.json, model.safetensors")
    parser.add_argument("out", type=Path)
    parser.add_argument("--layers", type=int, required=True)
    arguments = parser.parse_args()
    export(arguments.checkpoint, arguments.layers, arguments.out)
