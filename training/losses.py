"""What the network learns from one batch. Each loss is a sum over tokens."""

import numpy as np
import torch
from batches import Batch
from dataset import NO_LABEL, Dataset
from network import Network
from optimizers import BagTable
from torch import Tensor
from torch.nn import functional

WEIGHTS = {"cloze": 1.0, "reading": 2.0, "lesson": 12.0}
#: A reading is weighted by its share to this power's negative: half way to balancing a word's readings.
BALANCE = 0.5
IMPOSSIBLE = -1e4


def batch_losses(
    network: Network,
    tables: tuple[BagTable, BagTable],
    dataset: Dataset,
    batch: Batch,
    random: np.random.Generator,
) -> dict[str, Tensor]:
    token_table, form_table = tables
    spellings, where = np.unique(batch.tokens, return_inverse=True)
    vectors = network.token_norm(token_table.look_up(dataset.token_bags[spellings], random))
    tokens = functional.embedding(torch.from_numpy(where), vectors)

    hebrew = np.flatnonzero(dataset.priors[batch.tokens[1:-1].ravel(), 0])
    slots = network.slot(_rows(network.states(tokens).flatten(0, 1), hebrew))
    targets = _rows(tokens[1:-1].flatten(0, 1), hebrew)
    words, labels = batch.tokens[1:-1].ravel()[hebrew], batch.labels[hebrew]

    form_ids, candidates = np.unique(dataset.forms[words], return_inverse=True)
    forms = form_table.look_up(dataset.form_bags[form_ids], random)
    priors = dataset.priors[words]
    evidence = _label_likelihood(labels, priors, batch.trust)
    queries = network.slot_to_form(slots)
    losses = {"cloze": _cloze_loss(queries @ forms.T, candidates, priors, evidence)}

    ambiguous = np.flatnonzero((labels != NO_LABEL) & (priors[:, 1] > 0))
    if batch.lessons is None:
        readings = network.reading(_rows(slots, ambiguous), _rows(targets, ambiguous))
    else:
        readings = network.reading(slots, targets)
        guesses = network.reading_to_lesson(readings) + network.token_to_lesson(targets)
        lessons = torch.from_numpy(batch.lessons[hebrew]).float()
        losses["lesson"] = functional.mse_loss(guesses, lessons, reduction="sum") / lessons.shape[1]
        readings = _rows(readings, ambiguous)
    if len(ambiguous):
        queries = _rows(queries, ambiguous) + network.reading_to_form(readings)
        scores = (queries @ forms.T).gather(1, torch.from_numpy(candidates[ambiguous]))
        losses["reading"] = _reading_loss(scores, labels[ambiguous], priors[ambiguous], evidence[ambiguous])
    return losses


def _label_likelihood(labels: np.ndarray, priors: np.ndarray, trust: float) -> np.ndarray:
    """The chance of the text's pointing under each true reading: an untrusted one follows the prior."""
    chosen = labels[:, None] == np.arange(priors.shape[1])
    likelihood = trust * chosen + (1 - trust) * (priors * chosen).sum(1, keepdims=True)
    return np.where(labels[:, None] == NO_LABEL, 1, likelihood)


def _cloze_loss(scores: Tensor, candidates: np.ndarray, priors: np.ndarray, evidence: np.ndarray) -> Tensor:
    """Picks each slot's form among all the forms in the batch; in plain text, any reading of its spelling.

    The forms' frequencies are added in, so a score is left to learn log p(form | context) / p(form).
    """
    frequency = np.bincount(candidates.ravel(), priors.ravel(), scores.shape[1])
    chances = (scores + _log(frequency)).log_softmax(1).gather(1, torch.from_numpy(candidates))
    return -(chances + _log(evidence * priors / frequency[candidates].clip(1e-9))).logsumexp(1).sum()


def _reading_loss(scores: Tensor, labels: np.ndarray, priors: np.ndarray, evidence: np.ndarray) -> Tensor:
    """Picks the text's pointing among the readings of the same spelling."""
    chances = (scores + _log(priors ** (1 - BALANCE))).log_softmax(1)
    weights = priors[np.arange(len(labels)), labels] ** -BALANCE
    return -((chances + _log(evidence)).logsumexp(1) * torch.from_numpy(weights)).sum()


def _log(values: np.ndarray) -> Tensor:
    return torch.from_numpy(values).float().log().clamp(min=IMPOSSIBLE)


def _rows(matrix: Tensor, rows: np.ndarray) -> Tensor:
    return matrix.index_select(0, torch.from_numpy(rows))
