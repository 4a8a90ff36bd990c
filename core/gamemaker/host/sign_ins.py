"""The hosts who can sign in, as Settings lists them."""

from collections.abc import Iterable
from typing import NamedTuple

from gamemaker.common.text import name_key
from gamemaker.store.sign_ins import KEY_LENGTH as KEY_LENGTH
from gamemaker.store.sign_ins import LINK_DAYS as LINK_DAYS
from gamemaker.store.sign_ins import SIGN_IN_DAYS as SIGN_IN_DAYS
from gamemaker.store.sign_ins import Admission as Admission
from gamemaker.store.sign_ins import SignIns as SignIns


class Person(NamedTuple):
    name: str
    admissions: list[Admission]


def people(admissions: Iterable[Admission]) -> list[Person]:
    """Those of one name are one person. Each that has no name stands alone."""
    found: dict[str, Person] = {}
    for each in admissions:
        person = found.setdefault(name_key(each.name) or each.id, Person(each.name, []))
        person.admissions.append(each)
    return list(found.values())
