"""Runs the lower layers of XLM-RoBERTa over the corpus and keeps one vector for each token."""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from corpus import GENRES, read_sentences
from safetensors import safe_open
from tokenizers import Tokenizer
from tokens import unpointed
from torch import Tensor, nn
from torch.nn import functional

LAYERS = 7
WIDTH = 768
HEADS = 12
SHARD_SENTENCES = 2000
BATCH_PIECES = 512


class Int8Linear(nn.Module):
    """Twice as fast as floats. A few of the teacher's channels and tokens are far larger than the rest and
    would use up the eight bits, so each channel and each token is brought to a common scale first."""

    def __init__(self, linear: nn.Linear, sample: Tensor) -> None:
        super().__init__()
        size = sample.square().mean(0).sqrt()
        self.shrink = (size.median() / size).clamp(max=1) ** 0.75
        self.bias = linear.bias
        scaled = nn.Linear(linear.in_features, linear.out_features, bias=False)
        scaled.weight.copy_(linear.weight / self.shrink)
        scaled.qconfig = torch.ao.quantization.per_channel_dynamic_qconfig
        self.product = torch.ao.nn.quantized.dynamic.Linear.from_float(scaled)

    def forward(self, x: Tensor) -> Tensor:
        x = x * self.shrink
        peak = torch.maximum(x.amax(-1, keepdim=True), -x.amin(-1, keepdim=True))
        return torch.addcmul(self.bias, self.product(x.div_(peak)), peak)


class Teacher(nn.Module):
    """The encoder up to `LAYERS`, for batches of equal length, which need no attention mask."""

    def __init__(self, weights: Path) -> None:
        super().__init__()
        with safe_open(weights, "pt") as file:
            names = file.keys()
            self.tensors = {name.removeprefix("roberta."): file.get_tensor(name) for name in names}
        self.linears = nn.ModuleDict()
        for layer in range(LAYERS):
            at = f"encoder.layer.{layer}"
            self._add(f"qkv{layer}", *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
            self._add(f"mix{layer}", f"{at}.attention.output.dense")
            self._add(f"up{layer}", f"{at}.intermediate.dense")
            self._add(f"down{layer}", f"{at}.output.dense")

    def quantize(self, sample: Tensor) -> None:
        """All but queries, keys and values, whose rounding would cause three quarters of the error."""
        tolerant = {name: linear for name, linear in self.linears.items() if not name.startswith("qkv")}
        inputs: dict[nn.Module, Tensor] = {}
        for linear in tolerant.values():
            linear.register_forward_pre_hook(lambda module, args: inputs.update({module: args[0]}))
        self(sample)
        for name, linear in tolerant.items():
            self.linears[name] = Int8Linear(linear, inputs[linear][:, 1:-1].flatten(0, 1))

    def forward(self, pieces: Tensor) -> Tensor:
        rows, length = pieces.shape
        x = (
            self.tensors["embeddings.word_embeddings.weight"][pieces]
            + self.tensors["embeddings.position_embeddings.weight"][2 : length + 2]
            + self.tensors["embeddings.token_type_embeddings.weight"][0]
        )
        x = self._normalize(x, "embeddings")
        for layer in range(LAYERS):
            qkv = self.linears[f"qkv{layer}"](x).view(rows, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            attended = functional.scaled_dot_product_attention(*qkv).transpose(1, 2).flatten(2)
            x = x + self.linears[f"mix{layer}"](attended)
            x = self._normalize(x, f"encoder.layer.{layer}.attention.output")
            x = x + self.linears[f"down{layer}"](functional.gelu(self.linears[f"up{layer}"](x)))
            x = self._normalize(x, f"encoder.layer.{layer}.output")
        return x

    def _add(self, name: str, *sources: str) -> None:
        weight, bias = (
            torch.cat([self.tensors[f"{s}.{kind}"] for s in sources]) for kind in ("weight", "bias")
        )
        linear = nn.Linear(weight.shape[1], weight.shape[0])
        linear.load_state_dict({"weight": weight, "bias": bias})
        self.linears[name] = linear

    def _normalize(self, x: Tensor, at: str) -> Tensor:
        weight, bias = self.tensors[f"{at}.LayerNorm.weight"], self.tensors[f"{at}.LayerNorm.bias"]
        return functional.layer_norm(x, (WIDTH,), weight, bias)


def most_instructive_first(data: Path) -> list[list[str]]:
    """There is time for only part of the corpus: prefer heavy genres, and sentences with uncommon words."""
    weighted = [
        (genre.weight, unpointed(" ".join(tokens)).split())
        for genre in GENRES.values()
        if not genre.defective
        for tokens in read_sentences(data, genre)
    ]
    counts = Counter(token for _, tokens in weighted for token in tokens)
    worth = [weight * np.mean([max(counts[t], 5) ** -0.3 for t in tokens]) for weight, tokens in weighted]
    noise = np.random.default_rng(0).lognormal(sigma=0.5, size=len(worth))
    return [weighted[index][1] for index in np.argsort(-noise * worth)]


def sample_pieces(tokenizer: Tokenizer, sentences: list[list[str]]) -> Tensor:
    encodings = tokenizer.encode_batch(sentences[:1000], is_pretokenized=True)
    return torch.tensor([encoding.ids for encoding in encodings if len(encoding) == 24])


def token_vectors(teacher: Teacher, tokenizer: Tokenizer, sentences: list[list[str]]) -> np.ndarray:
    """One row for each token of each sentence, in order: the mean of its pieces' vectors."""
    encodings = tokenizer.encode_batch(sentences, is_pretokenized=True)
    starts = np.cumsum([0, *map(len, sentences)])
    sums, counts = torch.zeros(starts[-1], WIDTH), torch.zeros(starts[-1])
    lengths = np.array([len(encoding) for encoding in encodings])
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for batch in np.array_split(alike, -(-len(alike) * length // BATCH_PIECES)):
            vectors = teacher(torch.tensor([encodings[i].ids for i in batch]))[:, 1:-1].flatten(0, 1)
            owners = torch.tensor([starts[i] + word for i in batch for word in encodings[i].word_ids[1:-1]])
            sums.index_add_(0, owners, vectors)
            counts.index_add_(0, owners, torch.ones(len(owners)))
    return (sums / counts.clamp(min=1)[:, None]).half().numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds plain-text and pointed-text")
    parser.add_argument("teacher", type=Path, help="the folder of FacebookAI/xlm-roberta-base")
    parser.add_argument("work", type=Path)
    parser.add_argument("--shards", type=int, nargs=2, metavar=("FIRST", "END"), required=True)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    teacher = Teacher(args.teacher / "model.safetensors")
    tokenizer = Tokenizer.from_file(str(args.teacher / "tokenizer.json"))
    sentences = most_instructive_first(args.data)
    teacher.quantize(sample_pieces(tokenizer, sentences))
    (args.work / "lessons").mkdir(parents=True, exist_ok=True)
    for shard in range(*args.shards):
        path = args.work / "lessons" / f"{shard:03}.npz"
        if path.exists():
            continue
        chosen = sentences[shard * SHARD_SENTENCES : (shard + 1) * SHARD_SENTENCES]
        started = time.process_time()
        vectors = token_vectors(teacher, tokenizer, chosen)
        with path.with_suffix(".part").open("wb") as file:
            np.savez(file, sentences=[" ".join(tokens) for tokens in chosen], vectors=vectors)
        path.with_suffix(".part").rename(path)
        print(f"shard {shard}: {len(vectors)} tokens, {time.process_time() - started:.0f} CPU s", flush=True)


if __name__ == "__main__":
    main()
