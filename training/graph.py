"""The network as an ONNX graph with 8-bit weights, which reads only up to the target from each side.

Weights are widened to floats once, when a session starts. Activations are never quantized, so a sentence's
result does not depend on what shares its batch.
"""

import onnx
import torch
from network import STATE_WIDTH, Network
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

INPUTS = {
    "token_features": ["tokens", "token_bag"],
    "before": ["before_steps", "batch"],
    "before_lengths": ["batch"],
    "after": ["after_steps", "batch"],
    "after_lengths": ["batch"],
    "targets": ["batch"],
    "form_features": ["forms", "form_bag"],
}


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str, name: str = "", **attributes: float) -> str:
        name = name or f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, values: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(values.numpy(), f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def weights(self, matrix: Tensor, rows: str = "") -> str:
        """A matrix stored with one scale a row; or just the given rows, so that a table is never widened."""
        scales = matrix.abs().amax(-1, keepdim=True).clamp(min=1e-8) / 127
        parts = [self.constant((matrix / scales).round().to(torch.int8)), self.constant(scales)]
        levels, steps = [self.op("Gather", part, rows) for part in parts] if rows else parts
        return self.op("Mul", self.op("Cast", levels, to=TensorProto.FLOAT), steps)

    def bag(self, table: Tensor, features: str) -> str:
        return self.op(
            "ReduceSum", self.weights(table, features), self.constant(torch.tensor([1])), keepdims=0
        )

    def linear(self, layer: nn.Linear, x: str, name: str = "") -> str:
        return self.op("Gemm", x, self.weights(layer.weight), self.constant(layer.bias), transB=1, name=name)

    def normalize(self, layer: nn.LayerNorm, x: str) -> str:
        scale, shift = self.constant(layer.weight), self.constant(layer.bias)
        return self.op("LayerNormalization", x, scale, shift, epsilon=layer.eps)

    def last_state(self, lstm: nn.LSTM, x: str, lengths: str) -> str:
        def in_onnx_order(gates: Tensor) -> Tensor:
            entry, forget, cell, output = gates.chunk(4)
            return torch.cat([entry, output, forget, cell])[None]

        matrices = [self.weights(in_onnx_order(w)) for w in (lstm.weight_ih_l0, lstm.weight_hh_l0)]
        bias = self.constant(torch.cat([in_onnx_order(lstm.bias_ih_l0), in_onnx_order(lstm.bias_hh_l0)], 1))
        state = f"state{len(self.nodes)}"
        inputs = [x, *matrices, bias, lengths]
        self.nodes.append(helper.make_node("LSTM", inputs, ["", state], hidden_size=STATE_WIDTH))
        return self.op("Squeeze", state, self.constant(torch.tensor([0])))


def build_graph(network: Network, summary: nn.Linear) -> onnx.ModelProto:
    g = Graph()
    tokens = g.normalize(network.token_norm, g.bag(network.token_table, "token_features"))
    before = g.last_state(network.before, g.op("Gather", tokens, "before"), "before_lengths")
    after = g.last_state(network.after, g.op("Gather", tokens, "after"), "after_lengths")
    states = g.normalize(network.state_norm, g.op("Concat", before, after, axis=1))
    slot = g.op("Relu", g.linear(network.to_slot, states))

    target = g.op("Gather", tokens, "targets")
    mixed = g.op("Add", g.linear(network.slot_to_reading, slot), g.linear(network.token_to_reading, target))
    reading = g.op("Mul", g.op("Relu", mixed), g.op("Sigmoid", g.linear(network.token_to_gate, target)))

    query = g.op("Add", g.linear(network.slot_to_form, slot), g.linear(network.reading_to_form, reading))
    g.op("Gemm", query, g.bag(network.form_table, "form_features"), transB=1, name="scores")
    g.linear(summary, g.op("Concat", states, slot, reading, axis=1), name="vectors")

    inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, shape) for name, shape in INPUTS.items()]
    outputs = [
        helper.make_tensor_value_info("vectors", TensorProto.FLOAT, ["batch", summary.out_features]),
        helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["batch", "forms"]),
    ]
    graph = helper.make_graph(g.nodes, "magiah", inputs, outputs, g.constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model)
    return model
