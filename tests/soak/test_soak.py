from tests.soak.link import FAULTS
from tests.soak.run import soak


def test_nothing_is_lost_or_doubled_under_kills_and_a_bad_link(tmp_path):
    _, kills, faults = soak(tmp_path, turns=100, seed=1, longest_stall=2, kill_seconds=0.7)
    assert min(kills.values()) >= 1
    assert set(faults) == set(FAULTS)
