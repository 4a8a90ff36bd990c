import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import gamemaker as gm
from gamemaker_dashboard.web.player.group_commit import GroupCommit
from tests.unit.players.orders import buy, report


def posted_together(season, *sendings):
    async def post():
        box = GroupCommit(season)
        return await asyncio.gather(*map(box.post, sendings), return_exceptions=True)

    # After a browser test, Playwright's loop still holds the main thread.
    with ThreadPoolExecutor() as pool:
        return [type(each) for each in pool.submit(asyncio.run, post()).result()]


def sending(season, name, *orders):
    return partial(season.player(name).send, orders)


def test_a_refusal_touches_none_of_the_orders_that_are_saved_with_it(season):
    eating = [sending(season, name, report(ate=True)) for name in "ABD"]
    greedy = sending(season, "C", report(ate=True), buy("food"))
    answers = posted_together(season, *eating[:2], greedy, eating[2])
    assert answers == [type(None), type(None), gm.RuleError, type(None)]
    assert [season.tribute(name).ate for name in "ABCD"] == [True, True, None, True]


def test_after_a_failed_write_exactly_what_was_confirmed_is_saved(season):
    def full_disk():
        raise gm.StorageError("The disk is full.")

    eating = [sending(season, name, report(ate=True)) for name in "ABC"]
    answers = posted_together(season, *eating[:2], full_disk, eating[2])
    confirmed = [answers[at] is type(None) for at in (0, 1, 3)]
    assert confirmed == [bool(season.tribute(name).ate) for name in "ABC"] == [True, False, True]
