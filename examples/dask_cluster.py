"""Simulate on a Dask cluster. It needs the extra `dask`, and the same twinscribe on every worker.

python examples/dask_cluster.py                      # starts a cluster on this machine
python examples/dask_cluster.py --scheduler ADDRESS  # uses one that is running
"""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack

from distributed import Client, LocalCluster

from twinscribe.bots import GreedyBot, RandomBot, Summary, simulate


def local_cluster() -> LocalCluster:
    """Two workers that only this machine can reach. Games are pure Python, so each has one thread."""
    loopback = "127.0.0.1:0"
    return LocalCluster(  # type: ignore[no-untyped-call]
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even with no dashboard, each process serves health checks over HTTP, so each gets an address.
        worker_dashboard_address=loopback,
        scheduler_kwargs={"dashboard": False, "dashboard_address": loopback},
    )


def simulate_on(client: Client, games: int, out: str | None = None) -> Summary:
    """Dask's executor goes where any other would. `workers` says how many to keep busy."""
    threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
    with client.get_executor(pure=False) as executor:  # type: ignore[no-untyped-call]
        return simulate([GreedyBot, RandomBot], games, executor=executor, workers=max(threads, 1), out=out)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play GreedyBot against RandomBot on a Dask cluster.")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="(default: start a local cluster)")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--out", metavar="FILE", help="a .csv or .jsonl file, written on this machine")
    options = parser.parse_args(arguments)
    with ExitStack() as stack:
        cluster = options.scheduler or stack.enter_context(local_cluster())
        client = stack.enter_context(Client(cluster))  # type: ignore[no-untyped-call]
        print(simulate_on(client, options.games, options.out))


if __name__ == "__main__":
    main()
