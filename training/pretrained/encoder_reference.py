"""What the app's encoder must match: the makers' tokenizer and Transformers, in 32-bit floats."""

from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoModel, logging

# It would list every layer that is cut off.
logging.set_verbosity_error()


class Reference:
    def __init__(self, checkpoint: Path, layers: int) -> None:
        self.tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
        self.model = AutoModel.from_pretrained(checkpoint, num_hidden_layers=layers, add_pooling_layer=False)

    def window(self, before: str, target: str, after: str, reach: int) -> tuple[list[int], int, int]:
        """The ids to read, and where among them the target starts and ends."""
        encoding = self.tokenizer.encode(before + target + after)
        opening, *ids, closing = encoding.ids
        covering = [
            index
            for index, (start, end) in enumerate(encoding.offsets[1:-1])
            if start < len(before + target) and end > len(before) and encoding.tokens[index + 1] != "▁"
        ]
        start, end = covering[0], covering[-1] + 1
        first = max(0, start - reach)
        return [opening, *ids[first : end + reach], closing], start - first + 1, end - first + 1

    @torch.no_grad()
    def vector(self, ids: list[int], start: int, end: int) -> np.ndarray:
        return self.model(torch.tensor([ids])).last_hidden_state[0, start:end].mean(0).numpy()
