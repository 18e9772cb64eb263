"""A BERT-family encoder as an ONNX graph whose weights lie in a file that the app writes at install."""

from collections.abc import Mapping
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

WEIGHTS = "weights.bin"
ALIGNMENT = 64
CONTRIB = "com.microsoft"
GELU_MINIMUM = -0.17


class Rounded(NamedTuple):
    """Bytes that stand for `(values - zero) * step * peak`."""

    values: str
    step: str
    zero: str
    peak: str
    calibration: str | None


class EncoderGraph:
    """`shapes` are those of the checkpoint's tensors, and `calibration` comes from `export.calibrate`."""

    def __init__(
        self,
        config: Mapping[str, Any],
        shapes: Mapping[str, list[int]],
        calibration: Mapping[str, np.ndarray],
    ) -> None:
        self.config = config
        self.shapes = shapes
        self.calibration = calibration
        self.nodes: list[NodeProto] = []
        self.initializers: list[TensorProto] = []
        self.copies: list[dict[str, Any]] = []
        self.linears: list[dict[str, Any]] = []
        self.size = 0

    def build(self, layers: int) -> ModelProto:
        """Takes windows of one length, so there is no padding to mask. The last layer is computed only for
        the targets' pieces."""
        width = self.config["hidden_size"]
        x = self.embed("words")
        for layer in range(layers - 1):
            x = self.layer(layer, x, x)
        targets = self.op("GatherND", x, "targets", batch_dims=1)
        x = self.layer(layers - 1, targets, x)
        self.nodes.append(helper.make_node("ReduceMean", [x], ["vectors"], axes=[1], keepdims=0))
        inputs = [
            helper.make_tensor_value_info("words", TensorProto.FLOAT, ["batch", "length", width]),
            helper.make_tensor_value_info("targets", TensorProto.INT64, ["batch", "pieces", 1]),
        ]
        output = helper.make_tensor_value_info("vectors", TensorProto.FLOAT, ["batch", width])
        graph = helper.make_graph(self.nodes, "encoder", inputs, [output], self.initializers)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def layout(self) -> dict[str, Any]:
        """Tells the app which of the checkpoint's tensors goes where."""
        words = self.source("embeddings.word_embeddings.weight")
        return {"bytes": self.size, "words": words, "copies": self.copies, "linears": self.linears}

    def embed(self, words: str) -> str:
        is_roberta = "roberta" in self.config["model_type"]
        first = self.constant([self.config["pad_token_id"] + 1 if is_roberta else 0], np.int64)
        end = self.op("Add", first, self.op("Shape", words, start=1, end=2))
        positions = self.op("Slice", self.copy("embeddings.position_embeddings.weight"), first, end)
        segment = self.op(
            "Gather", self.copy("embeddings.token_type_embeddings.weight"), self.constant(0, np.int64)
        )
        return self.normalize("embeddings", words, self.op("Add", positions, segment))

    def layer(self, number: int, x: str, context: str) -> str:
        at = f"encoder.layer.{number}"
        rounded_context = self.quantize(f"{at}.attention.self.key", context)
        rounded_x = rounded_context if x == context else self.quantize(f"{at}.attention.self.query", x)
        attended = self.op(
            "MultiHeadAttention",
            self.linear(f"{at}.attention.self.query", rounded_x),
            self.linear(f"{at}.attention.self.key", rounded_context),
            self.linear(f"{at}.attention.self.value", rounded_context),
            num_heads=self.config["num_attention_heads"],
            domain=CONTRIB,
        )
        x = self.normalize(f"{at}.attention.output", x, self.dense(f"{at}.attention.output.dense", attended))
        inner = self.op("Gelu", self.dense(f"{at}.intermediate.dense", x), domain=CONTRIB)
        return self.normalize(f"{at}.output", x, self.linear(f"{at}.output.dense", self.quantize_gelu(inner)))

    def dense(self, name: str, x: str) -> str:
        return self.linear(name, self.quantize(name, x))

    def quantize(self, name: str, x: str) -> Rounded:
        """A few channels are far larger than the rest and would use up the eight bits, so they are centred
        and shrunk first. The app folds that into the weights and the bias."""
        mean, gain = (self.constant(self.calibration[f"{name}.{part}"]) for part in ("mean", "gain"))
        x = self.op("Mul", self.op("Sub", x, mean), gain)
        return self.round(x, self.op("Abs", x), least_peak=1e-6, zero=128, calibration=name)

    def quantize_gelu(self, x: str) -> Rounded:
        """GELU is mostly near zero, which must stay exact, and never falls far below it."""
        zero = 20
        return self.round(x, x, least_peak=-GELU_MINIMUM * (255 - zero) / zero, zero=zero, calibration=None)

    def round(self, x: str, sizes: str, least_peak: float, zero: int, calibration: str | None) -> Rounded:
        """Each piece gets its own scale, which keeps it independent of its batch."""
        peak = self.op("Max", self.op("ReduceMax", sizes, axes=[-1]), self.constant(least_peak))
        step, offset = self.constant(1 / (255 - zero)), self.constant(zero, np.uint8)
        values = self.op("QuantizeLinear", self.op("Mul", x, self.op("Reciprocal", peak)), step, offset)
        return Rounded(values, step, offset, peak, calibration)

    def linear(self, name: str, x: Rounded) -> str:
        source = self.source(f"{name}.weight")
        outputs, inputs = self.shapes[source]
        entry = {"source": source.removesuffix(".weight"), "calibration": x.calibration}
        self.linears.append(entry)
        weights = self.external(entry, "weights", TensorProto.INT8, [inputs, outputs])
        scales = self.external(entry, "scales", TensorProto.FLOAT, [outputs])
        bias = self.external(entry, "bias", TensorProto.FLOAT, [outputs])
        product = self.op("MatMulIntegerToFloat", x.values, weights, x.step, scales, x.zero, domain=CONTRIB)
        return self.op("Add", self.op("Mul", product, x.peak), bias)

    def normalize(self, at: str, x: str, addend: str) -> str:
        gain, bias = self.copy(f"{at}.LayerNorm.weight"), self.copy(f"{at}.LayerNorm.bias")
        total = self.op("Add", x, addend)
        return self.op("LayerNormalization", total, gain, bias, epsilon=self.config["layer_norm_eps"])

    def source(self, name: str) -> str:
        """Checkpoints put their architecture's name in front, and old ones say gamma and beta."""
        old = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta")
        (found,) = (source for source in self.shapes if source.endswith((name, old)))
        return found

    def copy(self, name: str) -> str:
        self.copies.append({"source": self.source(name)})
        return self.external(self.copies[-1], "offset", TensorProto.FLOAT, self.shapes[self.source(name)])

    def external(self, entry: dict[str, Any], key: str, kind: int, shape: list[int]) -> str:
        """Reserves room in the weights file, and notes its offset in the layout's entry."""
        length = prod(shape) * helper.tensor_dtype_to_np_dtype(kind).itemsize
        tensor = TensorProto(name=f"w{len(self.initializers)}", data_type=kind, dims=shape)
        tensor.data_location = TensorProto.EXTERNAL
        for field, value in {"location": WEIGHTS, "offset": self.size, "length": length}.items():
            tensor.external_data.add(key=field, value=str(value))
        self.initializers.append(tensor)
        entry[key] = self.size
        self.size += length + -length % ALIGNMENT
        return tensor.name

    def constant(self, value: ArrayLike, dtype: type = np.float32) -> str:
        self.initializers.append(
            numpy_helper.from_array(np.array(value, dtype), f"c{len(self.initializers)}")
        )
        return self.initializers[-1].name

    def op(self, kind: str, *inputs: str, **attributes: object) -> str:
        self.nodes.append(helper.make_node(kind, inputs, [f"n{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]
