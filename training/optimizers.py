"""Optimizers whose steps cost little beside the network's own work on one CPU core."""

from collections.abc import Iterable

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn


class BagTable:
    """Sums rows of a table, and trains just those rows, by Adagrad with one rate a row."""

    def __init__(self, table: Tensor, squares: Tensor, rate: float, dropout: float) -> None:
        self.table, self.squares, self.rate, self.dropout = table, squares, rate, dropout

    def look_up(self, bags: csr_array, random: np.random.Generator) -> Tensor:
        sizes = np.diff(bags.indptr)
        kept = (random.random(bags.nnz) >= self.dropout) | np.repeat(sizes == 1, sizes)
        weights = kept.astype(np.float32) / np.float32(1 - self.dropout)
        rows, columns = np.unique(bags.indices, return_inverse=True)
        self._rows = torch.from_numpy(rows).long()
        self._bags = csr_array((weights, columns, bags.indptr), shape=(len(sizes), len(rows)))
        sums = csr_array((weights, bags.indices, bags.indptr), shape=bags.shape) @ self.table.numpy()
        self._sums = torch.from_numpy(sums).requires_grad_()
        return self._sums

    def step(self, pace: float) -> None:
        """Applies the gradient of the last `look_up`."""
        gradient = torch.from_numpy(self._bags.T @ self._sums.grad.numpy())
        squares = self.squares[self._rows] + gradient.norm(dim=1).square() / gradient.shape[1]
        self.squares[self._rows] = squares
        gradient *= (-self.rate * pace * squares.rsqrt())[:, None]
        self.table.index_add_(0, self._rows, gradient)


class Muon:
    """Momentum, orthogonalized for matrices (Jordan and others, 2024); Adam for the vectors."""

    MOMENTUM = 0.9
    DECAY = 0.03

    def __init__(self, parameters: Iterable[nn.Parameter], rate: float) -> None:
        self.parameters = list(parameters)
        self.rate = rate
        self.momenta = {p: torch.zeros_like(p) for p in self.parameters if p.dim() == 2}
        self.adam = torch.optim.Adam([p for p in self.parameters if p.dim() == 1], betas=(0.9, 0.98))

    @torch.no_grad()
    def step(self, pace: float) -> None:
        for matrix, momentum in self.momenta.items():
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - self.MOMENTUM)
                update = _orthogonalize(matrix.grad.lerp_(momentum, self.MOMENTUM))
                tallness = max(1, matrix.shape[0] / matrix.shape[1]) ** 0.5
                matrix.sub_(update.mul_(tallness).add_(matrix, alpha=self.DECAY), alpha=self.rate * pace)
        self.adam.param_groups[0]["lr"] = self.rate * pace / 5
        self.adam.step()
        for parameter in self.parameters:
            parameter.grad = None


def _orthogonalize(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalize(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
