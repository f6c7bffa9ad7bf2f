"""Spreads a job over processes or a Dask cluster. Answers come back in the order of the seeds."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from itertools import chain, count, islice
from typing import Any, TypeVar

from rules18xx.compiler.problems import Problem, UnreadableError
from rules18xx.engine.frozen import frozen
from rules18xx.playtesting import jobs
from rules18xx.playtesting.jobs import Job, Played, WrongReleaseError

Answers = Generator[list[Played], None, None]
F = TypeVar("F")

_AHEAD_PER_WORKER = 8
_PATIENCE = 10
_MOST_ON_WINDOWS = 61
_RESUME = "run the same command again to go on from the games already played"


def all_cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_this_machine(job: Job, seeds: Iterable[int], workers: int) -> Answers:
    """One worker means this process. More are spawned, which every system can do."""
    most = _MOST_ON_WINDOWS if os.name == "nt" else max(_MOST_ON_WINDOWS, all_cores())
    waiting = iter(seeds)
    first = list(islice(waiting, min(workers, most)))
    seeds, workers = chain(first, waiting), len(first)
    if workers <= 1:
        yield from map(job, seeds)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from _in_order(lambda seed: pool.submit(job, seed), Future.result, seeds, workers)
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


def on_cluster(job: Job, seeds: Iterable[int], address: str) -> Answers:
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
    with _unlogged(), client:
        try:
            yield from _on_workers(client, job, seeds, address)
        except (dask.KilledWorker, CancelledError, OSError):
            raise _failure(f"the cluster at {address} was lost", _RESUME) from None


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask's client logs a traceback for a lost connection, which has its own message here."""
    logger = logging.getLogger("distributed.client")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


@frozen
class _Call:
    """Unpickling this makes the call. So a task is plain bytes to a scheduler, which need not have
    rules18xx, and a worker that lacks it fails in the task and can say so.
    """

    function: Callable[..., object]
    arguments: tuple[object, ...]

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self.function, self.arguments


def _on_workers(client: Any, job: Job, seeds: Iterable[int], address: str) -> Answers:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        advice = f"start one with: dask worker {address}"
        raise _failure(f"the scheduler at {address} has no workers", advice) from None
    packed, turn = pickle.dumps(job), count()

    def submit(seed: int) -> Any:
        task = pickle.dumps(_Call(jobs.play_packed, (jobs.release_digest(), packed, seed)))
        return client.submit(pickle.loads, task, pure=False, priority=-next(turn))

    def collect(future: Any) -> list[Played]:
        games: list[Played] = pickle.loads(_awaited(client, future, address))
        return games

    yield from _in_order(submit, collect, seeds, max(1, sum(client.nthreads().values())))


def _awaited(client: Any, future: Any, address: str) -> Any:
    """A task's result. A game may take any time, but only for as long as there are workers."""
    last_seen = time.monotonic()
    while time.monotonic() - last_seen < _PATIENCE:
        try:
            return future.result(timeout=_PATIENCE / 5)
        except TimeoutError:
            if client.nthreads():
                last_seen = time.monotonic()
        except (WrongReleaseError, ImportError, AttributeError) as error:
            if isinstance(error, AttributeError) and jobs.play_packed.__name__ not in str(error):
                raise
            advice = f"install the same release on every worker, and {_RESUME}"
            raise _failure("a worker lacks this release of rules18xx", advice) from None
    advice = f"start one with `dask worker {address}`, and {_RESUME}"
    raise _failure(f"the scheduler at {address} has lost all its workers", advice)


def _in_order(
    submit: Callable[[int], F],
    collect: Callable[[F], list[Played]],
    seeds: Iterable[int],
    workers: int,
) -> Answers:
    """Keeps only a few games ahead, so that memory does not grow with their number."""
    waiting = iter(seeds)
    running = deque(map(submit, islice(waiting, workers * _AHEAD_PER_WORKER)))
    while running:
        yield collect(running.popleft())
        running.extend(map(submit, islice(waiting, 1)))


def _failure(message: str, advice: str) -> UnreadableError:
    return UnreadableError(Problem("error", "workers", message, help=advice))
