import pytest

import gamemaker as gm
from gamemaker.host.sign_ins import people
from gamemaker.store.sign_ins import SignIns

SITE, DAY = "https://games.example.org", 24 * 3600


@pytest.fixture(params=["on disk", "in memory"])
def sign_ins(request, tmp_path):
    return SignIns(tmp_path / "games.db" if request.param == "on disk" else None)


def link(sign_ins, name, made_by=""):
    return sign_ins.make_link(name, SITE, made_by).rpartition("/")[2]


def signed_in(sign_ins, name):
    return sign_ins.holding(sign_ins.use_link(link(sign_ins, name), "iPhone"), "sign-in")


def test_a_link_lasts_seven_days_and_its_sign_in_thirty(sign_ins, clock):
    early, late = link(sign_ins, "Effie"), link(sign_ins, "Cinna")
    clock[0] += 7 * DAY - 1
    key = sign_ins.use_link(early, "")
    assert sign_ins.use_link(early, "") is None
    assert sign_ins.use_link(key, "") is None
    clock[0] += 1
    assert sign_ins.use_link(late, "") is None
    clock[0] += 30 * DAY - 2
    assert sign_ins.holding(key, "sign-in").name == "Effie"
    clock[0] += 1
    assert (sign_ins.holding(key, "sign-in"), sign_ins.has_a_host(SITE)) == (None, False)


def test_the_last_host_stays_even_if_a_link_is_waiting(sign_ins):
    effie, cinna = signed_in(sign_ins, "Effie"), signed_in(sign_ins, "Cinna")
    link(sign_ins, "Portia")
    with pytest.raises(gm.RuleError, match="no host signed in"):
        sign_ins.revoke(effie.id, cinna.id, keeping_one_at=SITE)
    sign_ins.revoke(cinna.id, keeping_one_at=SITE)
    with pytest.raises(gm.RuleError, match="no host signed in"):
        sign_ins.revoke(effie.id, keeping_one_at=SITE)
    assert [each.name for each in sign_ins.all()] == ["Effie", "Portia"]


def test_someone_who_is_revoked_keeps_no_spare_link(sign_ins):
    seneca = signed_in(sign_ins, "Seneca")
    spare = link(sign_ins, "Not Seneca", seneca.id)
    sign_ins.revoke(seneca.id)
    assert sign_ins.use_link(spare, "") is None


def test_nobody_makes_a_link_in_the_name_of_a_host_whom_they_did_not_let_in(sign_ins):
    effie = signed_in(sign_ins, "Effie")
    key = sign_ins.use_link(link(sign_ins, "Seneca", effie.id), "")
    seneca = sign_ins.holding(key, "sign-in")
    for taken in "effie", "The schedule":
        with pytest.raises(gm.RuleError, match="Choose another name"):
            link(sign_ins, taken, seneca.id)
    for maker in effie, seneca:
        link(sign_ins, "Seneca", maker.id)
    assert [len(each.admissions) for each in people(sign_ins.all())] == [1, 3]


def test_hosts_at_an_old_address_are_none_at_the_new_one(sign_ins):
    signed_in(sign_ins, "Effie")
    assert (sign_ins.has_a_host(SITE), sign_ins.has_a_host("https://new.example")) == (True, False)


def test_one_name_is_one_person_and_those_without_one_are_apart(sign_ins):
    for name in "Effie", "effie":
        signed_in(sign_ins, name)
        sign_ins.use_passcode("")
    assert [len(each.admissions) for each in people(sign_ins.all())] == [2, 1, 1]


def test_a_damaged_file_admits_nobody_and_says_what_to_do(tmp_path):
    sign_ins = SignIns(tmp_path / "games.db")
    key = link(sign_ins, "Effie")
    sign_ins.path.write_bytes(b"not a database" * 100)
    with pytest.raises(gm.StorageError, match="delete it"):
        sign_ins.holding(key, "link")
