from gamemaker_dashboard.web.player import rush


def test_a_version_lags_only_while_orders_arrive_and_never_for_long(monkeypatch):
    now, orders = [100.0], rush.Rush()
    monkeypatch.setattr(rush.time, "monotonic", lambda: now[0])
    version = orders.outwaited(lambda: str(now[0]))
    assert version() == "100.0"
    with orders.an_order():
        now[0] = 101.0
        assert version() == "100.0"
        now[0] = 102.5
        assert version() == "102.5"
    now[0] = 102.55
    assert version() == "102.5"
    now[0] = 103.0
    assert version() == "103.0"
