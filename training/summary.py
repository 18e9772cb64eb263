"""Fits the last layer, which sums the network's inner layers up in the vector that classifiers get."""

import numpy as np
import torch
from batches import Batches
from condense import group_means
from network import Network
from torch import Tensor, nn

DIMENSIONS = 256
SAMPLE_BATCHES = 80


def fit_summary(network: Network, batches: Batches) -> nn.Linear:
    """Keeps the directions in which one spelling's contexts differ most. It needs no labels."""
    layers, spellings = _sample_layers(network, batches)
    repeated = np.bincount(spellings)[spellings] >= 3
    contextual = (layers - torch.from_numpy(group_means(layers.numpy(), spellings)[spellings]))[repeated]

    views = _views(network)
    joined = torch.cat([view / (contextual @ view.T).var(0).sum().sqrt() for view in views])
    _, directions = torch.linalg.eigh(torch.cov((contextual @ joined.T).T))
    matrix = directions[:, -DIMENSIONS:].flip(1).T @ joined
    matrix /= (contextual @ matrix.T).var(0).sum().sqrt()

    summary = nn.Linear(layers.shape[1], DIMENSIONS).requires_grad_(False)
    summary.load_state_dict({"weight": matrix, "bias": -matrix @ layers.mean(0)})
    return summary


def _views(network: Network) -> list[Tensor]:
    """Linear maps from the states, the slot and the reading side by side; each gets an equal say."""
    widths = [network.to_slot.in_features, network.to_slot.out_features, network.reading_to_form.in_features]
    states, slot, reading = torch.eye(sum(widths)).split(widths)
    query = network.slot_to_form.weight @ slot + network.reading_to_form.weight @ reading
    return [states, slot, query, network.reading_to_lesson.weight @ reading]


def _sample_layers(network: Network, batches: Batches) -> tuple[Tensor, np.ndarray]:
    random = np.random.default_rng(0)
    dataset = batches.dataset
    layers, spellings = [], []
    for _ in range(SAMPLE_BATCHES):
        ids = batches.draw(random).tokens
        sums = torch.from_numpy(dataset.token_bags[ids.ravel()] @ network.token_table.numpy())
        tokens = network.token_norm(sums).unflatten(0, ids.shape)
        states = network.states(tokens)
        slots = network.slot(states)
        hebrew = dataset.priors[ids[1:-1], 0] > 0
        layers.append(torch.cat([states, slots, network.reading(slots, tokens[1:-1])], -1)[hebrew])
        spellings.append(ids[1:-1][hebrew])
    return torch.cat(layers), np.concatenate(spellings)
