"""Spreads a job over processes or a Dask cluster. Answers come back in the order of the seeds."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from importlib import import_module
from itertools import islice

from rules18xx.compiler.problems import Problem, UnreadableError
from rules18xx.playtesting.jobs import Job, Played, WrongReleaseError

Answers = Generator[list[Played], None, None]

_AHEAD_PER_WORKER = 8
_PATIENCE = 10
_MOST_ON_WINDOWS = 61
_RESUME = "run the same command again to go on from the games already played"


def all_cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_this_machine(job: Job, seeds: Sequence[int], workers: int) -> Answers:
    """One worker means this process. More are spawned, which every system can do."""
    workers = min(workers, len(seeds), _MOST_ON_WINDOWS if os.name == "nt" else workers)
    if workers <= 1:
        yield from map(job, seeds)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from _in_order(pool, job, seeds, workers)
    except BrokenExecutor:
        raise _failure("a worker process stopped unexpectedly", _RESUME) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():

        def follow() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=follow, daemon=True).start()


def on_cluster(job: Job, seeds: Sequence[int], address: str) -> Answers:
    """Uses the workers of the Dask scheduler at `address`."""
    try:
        dask = import_module("distributed")
    except ImportError:
        raise _failure("--scheduler needs Dask", "pip install distributed") from None
    try:
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        advice = "give an address such as tcp://127.0.0.1:8786"
        raise _failure(f"no Dask scheduler answers at {address}", advice) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            advice = f"start one with: dask worker {address}"
            raise _failure(f"the scheduler at {address} has no workers", advice) from None
        threads = sum(client.nthreads().values())
        try:
            yield from _in_order(client.get_executor(pure=False), job, seeds, threads)
        except (dask.KilledWorker, CancelledError, OSError):
            raise _failure(f"the cluster at {address} was lost", _RESUME) from None


def _in_order(pool: Executor, job: Job, seeds: Sequence[int], workers: int) -> Answers:
    """Keeps only a few games ahead, so that memory does not grow with their number."""
    waiting = iter(seeds)
    running: deque[Future[list[Played]]] = deque(
        pool.submit(job, seed) for seed in islice(waiting, workers * _AHEAD_PER_WORKER)
    )
    while running:
        try:
            yield running.popleft().result()
        except (WrongReleaseError, ImportError):
            advice = "install the same release on every worker"
            raise _failure("a worker lacks this release of rules18xx", advice) from None
        running.extend(pool.submit(job, seed) for seed in islice(waiting, 1))


def _failure(message: str, advice: str) -> UnreadableError:
    return UnreadableError(Problem("error", "workers", message, help=advice))
