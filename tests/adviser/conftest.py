import pytest

from zerotable.signalzero.adviser import dealer, solver


@pytest.fixture(params=["as shipped", "lattice", "remainders first"])
def method(request, monkeypatch):
    """Small rolls never need the means that hard ones do, so each is also forced on them."""
    if request.param == "lattice":
        monkeypatch.setattr(solver, "QUICK_STEPS", -1)
    elif request.param == "remainders first":
        monkeypatch.setattr(dealer, "_EASY", 0)
    return request.param
