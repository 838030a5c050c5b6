from inspect import getmembers, isclass, signature

from bot.gateway.sharing import Destination
from cogs import wiring
from cogs.interactions.controls import control_id
from cogs.interactions.destinations import destination

ID, USER = 2**40, {"id": "7"}
ONLY_IN_A_CHANNEL = {"tournament-cancel"}


def click(*parts, **event):
    return destination("INTERACTION_CREATE", {"data": {"custom_id": control_id(*parts)}, **event})


def test_each_control_of_a_table_tournament_or_server_names_it_first():
    """Or else a click on it in a DM would stay with shard 0."""
    owners, misplaced = {"table_id", "tournament_id", "guild_id"}, set()
    for _, cog in getmembers(wiring, isclass):
        for _, handler in getmembers(cog, lambda each: hasattr(each, "route")):
            arguments = list(signature(handler).parameters)[2:]
            if owners.intersection(arguments) and arguments[0] not in owners:
                misplaced.add(handler.route[0])
    assert misplaced == ONLY_IN_A_CHANNEL


def test_a_click_is_sent_on_from_a_dm_and_from_a_server_only_if_it_is_about_the_person():
    in_server = {"guild_id": "1", "member": {"user": USER}}
    assert click("act", ID, user=USER) == Destination(ID)
    assert click("review", ID, ID, user=USER) == Destination(ID, required=False)
    assert click("rules", 3, user=USER) is click("act", ID, **in_server) is None
    assert click("erase", ID, 1, **in_server) == Destination(7, is_person=True)
