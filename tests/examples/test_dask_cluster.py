import pytest

from tests.bots.simulation.players import SMALL, Faulty
from twinscribe.bots import BotError, GreedyBot, RandomBot, simulate

distributed = pytest.importorskip("distributed", reason="needs the extra `dask`")

from examples import dask_cluster  # noqa: E402

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster():
    with dask_cluster.local_cluster() as started:
        yield started


def test_the_cluster_listens_on_loopback_alone(cluster):
    psutil = pytest.importorskip("psutil")
    processes = [psutil.Process(worker.pid) for worker in cluster.workers.values()]
    listening = {each.laddr.ip for p in processes for each in p.net_connections() if each.status == "LISTEN"}
    assert listening == {"127.0.0.1"}
    assert {spec["options"]["dashboard_address"] for spec in cluster.worker_spec.values()} == {"127.0.0.1:0"}
    assert cluster.scheduler_address.startswith("tcp://127.0.0.1:")
    assert {each.getsockname()[0] for each in cluster.scheduler.http_server._sockets.values()} == {
        "127.0.0.1"
    }


def test_a_cluster_gives_what_one_process_gives(cluster, tmp_path, capsys):
    far, near = tmp_path / "far.csv", tmp_path / "near.csv"
    dask_cluster.main(["--scheduler", cluster.scheduler_address, "--games", "4", "--out", str(far)])
    assert capsys.readouterr().out == f"{simulate([GreedyBot, RandomBot], 4, workers=1, out=near)}\n"
    assert far.read_bytes() == near.read_bytes()


def test_a_failing_bot_is_reported_from_a_cluster(cluster):
    with distributed.Client(cluster) as client, pytest.raises(BotError, match="no idea") as caught:
        simulate([Faulty()], 4, pack=SMALL, executor=client.get_executor())
    assert caught.value.record.seed == caught.value.seed
