from tests.relay.outages import Outages


def test_nothing_is_lost_doubled_or_reordered_by_a_killed_relay_or_a_restarted_database(cluster, fence):
    outages = Outages(cluster, pause=0.02)
    for port in outages.ports:  # They are dialled before they listen.
        fence.allow(port)
    assert outages.run(rounds=1) >= 80
