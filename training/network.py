"""The network. `graph.py` writes the same computation as an ONNX graph."""

import torch
from torch import Tensor, nn
from torch.nn import functional

TOKEN_WIDTH = 128
FORM_WIDTH = 128
STATE_WIDTH = 320
SLOT_WIDTH = 512
READING_WIDTH = 384
LESSON_WIDTH = 192
DROPOUT = 0.1


class Network(nn.Module):
    """One LSTM reads up to a word and another back to it; neither sees the word itself.

    So every word of a sentence is a masked word in the same pass, and at inference each token is read once.
    """

    def __init__(self, token_rows: int, form_rows: int) -> None:
        super().__init__()
        self.token_table = nn.Buffer(torch.randn(token_rows, TOKEN_WIDTH) * 0.03)
        self.form_table = nn.Buffer(torch.zeros(form_rows, FORM_WIDTH))
        self.token_table[0] = 0
        self.token_norm = nn.LayerNorm(TOKEN_WIDTH, eps=1e-3)
        self.before = nn.LSTM(TOKEN_WIDTH, STATE_WIDTH)
        self.after = nn.LSTM(TOKEN_WIDTH, STATE_WIDTH)
        self.state_norm = nn.LayerNorm(2 * STATE_WIDTH)
        self.to_slot = nn.Linear(2 * STATE_WIDTH, SLOT_WIDTH)
        self.slot_to_reading = nn.Linear(SLOT_WIDTH, READING_WIDTH)
        self.token_to_reading = nn.Linear(TOKEN_WIDTH, READING_WIDTH)
        self.token_to_gate = nn.Linear(TOKEN_WIDTH, READING_WIDTH)
        self.slot_to_form = nn.Linear(SLOT_WIDTH, FORM_WIDTH)
        self.reading_to_form = nn.Linear(READING_WIDTH, FORM_WIDTH)
        self.reading_to_lesson = nn.Linear(READING_WIDTH, LESSON_WIDTH)
        self.token_to_lesson = nn.Linear(TOKEN_WIDTH, LESSON_WIDTH)

    def states(self, tokens: Tensor) -> Tensor:
        """Both sides of each place, from (length, sentences, width) tokens that include both edges."""
        tokens = functional.dropout(tokens, DROPOUT, self.training)
        before, _ = self.before(tokens[:-2])
        after, _ = self.after(tokens[2:].flip(0))
        return self.state_norm(torch.cat([before, after.flip(0)], -1))

    def slot(self, states: Tensor) -> Tensor:
        """What could stand between the two sides."""
        return functional.relu(self.to_slot(states))

    def reading(self, slot: Tensor, token: Tensor) -> Tensor:
        """What the token means in its slot."""
        mixed = functional.relu(self.slot_to_reading(slot) + self.token_to_reading(token))
        return mixed * torch.sigmoid(self.token_to_gate(token))
