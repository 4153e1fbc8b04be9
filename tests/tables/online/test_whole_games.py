from tests.tables.online.house import MATE, chess, finish, ludo, play


def test_two_people_and_a_bot_play_ludo_to_its_end():
    house = finish(ludo("quick-game", bots=["green"]))
    assert house.view["result"]["standings"][0]["finished"] == 2
    assert house.room.wake_at is None
    assert house.reopened().update() == house.room.update()


def test_two_people_draft_and_play_chess_to_mate():
    house = play(chess(seconds=60, increment=1), MATE)
    assert house.view["ending"]["headline"] == "Checkmate — White wins"
    assert (house.lobby["phase"], house.room.wake_at) == ("over", None)
    assert house.reopened().update() == house.room.update()
