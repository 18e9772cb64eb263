"""Trains the network for a set time, resuming from the checkpoint if there is one."""

import argparse
import multiprocessing
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from batches import Batches
from dataset import Dataset, load_dataset
from losses import WEIGHTS, batch_losses
from network import Network
from optimizers import BagTable, Muon

DENSE_RATE = 0.01
TOKEN_RATE = 0.08
FORM_RATE = 0.03
FEATURE_DROPOUT = 0.1
#: Adagrad's sums start here, so that one sighting of a rare feature does not move it a full step.
FIRST_SQUARES = 0.05
BATCHES_PER_DENSE_STEP = 4
WARM_UP_STEPS = 20
CHECKPOINT_SECONDS = 120


class Run(torch.nn.Module):
    """All that the workers share and a checkpoint holds. They update it without locks."""

    def __init__(self, dataset: Dataset) -> None:
        super().__init__()
        token_rows, form_rows = dataset.token_vocabulary.rows, dataset.form_vocabulary.rows
        self.network = Network(token_rows, form_rows)
        self.token_squares = torch.nn.Buffer(torch.full([token_rows], FIRST_SQUARES))
        self.form_squares = torch.nn.Buffer(torch.full([form_rows], FIRST_SQUARES))
        self.progress = torch.nn.Buffer(torch.zeros([]))
        self.tokens_seen = torch.nn.Buffer(torch.zeros([], dtype=torch.long))


def work(run: Run, batches: Batches, seed: int) -> None:
    random = np.random.default_rng([seed, int(run.tokens_seen)])
    torch.manual_seed(random.integers(2**31))
    torch.set_flush_denormal(True)
    network = run.network
    tables = (
        BagTable(network.token_table, run.token_squares, TOKEN_RATE, FEATURE_DROPOUT),
        BagTable(network.form_table, run.form_squares, FORM_RATE, FEATURE_DROPOUT),
    )
    dense = Muon(network.parameters(), DENSE_RATE)
    totals: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    step = 0
    while run.progress < 1:
        step += 1
        pace = min(1, step / WARM_UP_STEPS, (1 - float(run.progress)) / 0.7)
        for _ in range(BATCHES_PER_DENSE_STEP):
            batch = batches.draw(random)
            losses = batch_losses(network, tables, batches.dataset, batch, random)
            sum(WEIGHTS[name] * loss for name, loss in losses.items()).backward()
            for table in tables:
                table.step(pace)
            run.tokens_seen += len(batch.labels)
            totals.update({name: loss.item() for name, loss in losses.items()})
            sizes.update(dict.fromkeys(losses, len(batch.labels)))
        dense.step(pace)
        if step % 100 == 0:
            report = ", ".join(f"{name} {totals[name] / sizes[name]:.3f}" for name in sorted(totals))
            print(f"{run.progress:.1%}, {run.tokens_seen} tokens, {time.process_time():.0f} CPU s: {report}")
            totals.clear()
            sizes.clear()


def save(run: Run, path: Path) -> None:
    torch.save(run.state_dict(), path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--minutes", type=float, required=True, help="the time left, by the wall clock")
    parser.add_argument("--workers", type=int, default=2, help="processes, of one thread each")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(0)
    dataset = load_dataset(args.work)
    batches = Batches(dataset, args.work)
    checkpoint = args.work / "checkpoint.pt"
    run = Run(dataset)
    if checkpoint.exists():
        run.load_state_dict(torch.load(checkpoint))
    run.share_memory()

    fork = multiprocessing.get_context("fork")
    workers = [fork.Process(target=work, args=(run, batches, n), daemon=True) for n in range(args.workers)]
    for worker in workers:
        worker.start()
    resumed_at = float(run.progress)
    started = saved = time.monotonic()
    while any(worker.is_alive() for worker in workers):
        if any(worker.exitcode for worker in workers):
            raise SystemExit("A worker failed.")
        time.sleep(1)
        run.progress.fill_(resumed_at + (1 - resumed_at) * (time.monotonic() - started) / (60 * args.minutes))
        if time.monotonic() - saved > CHECKPOINT_SECONDS:
            save(run, checkpoint)
            saved = time.monotonic()
    save(run, checkpoint)


if __name__ == "__main__":
    main()
