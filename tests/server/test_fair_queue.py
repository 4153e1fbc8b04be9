import pytest

from parlour.server.fair_queue import FairQueue

pytestmark = pytest.mark.anyio


def order_of_service(queue, addresses):
    """Each turn is given up as soon as all have joined and it is the oldest that is served."""
    turns, order = [(address, queue.join(address)) for address in addresses], ""
    while turns:
        address, turn = next(each for each in turns if each[1].done())
        turns.remove((address, turn))
        queue.leave(address, turn)
        order += address
    return order


async def test_addresses_take_turns_however_many_one_has_asked_for():
    assert order_of_service(FairQueue(1), "aaaabbc") == "aabcaba"


async def test_a_free_place_goes_to_the_address_that_holds_fewest():
    queue = FairQueue(2)
    first, _, third, other = (queue.join(address) for address in "aaab")
    queue.leave("a", first)
    assert (third.done(), other.done()) == (False, True)


async def test_an_address_with_all_its_places_waits_while_others_are_served():
    queue = FairQueue(3, places_per_address=1)
    turns = [queue.join(address) for address in "aab"]
    assert [turn.done() for turn in turns] == [True, False, True]
    queue.leave("a", turns[0])
    assert turns[1].done()


async def test_a_turn_that_is_given_up_or_cancelled_while_it_waits_takes_no_place():
    queue = FairQueue(1)
    served, given_up, cancelled, last = (queue.join(address) for address in "abcd")
    queue.leave("b", given_up)
    assert not cancelled.done()
    cancelled.cancel()
    queue.leave("a", served)
    queue.leave("c", cancelled)
    assert (last.done(), queue.is_anyone_waiting) == (True, False)


async def test_addresses_share_the_places_equally():
    queue = FairQueue(2)
    for address in "aaaaaaaab":
        queue.join(address)
    assert (queue.share_of("a"), queue.share_of("b")) == (1 / 8, 1)
