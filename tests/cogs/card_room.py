"""For tests of coins, boards and admins: seeded games, second servers and altered clicks."""

import discord
from simcord.actors import _component_interaction

from data import accounts, admin, games
from tests.club import Person, control, private_text
from tests.data import helpers


def admin_of(club, guild=None, name="boss"):
    guild = guild or club.guild
    role = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    return Person(club, guild.add_member(club.env.create_user(name), roles=[role]))


def second_server(club):
    """Its channel and its admin, and the club's first player as a member there."""
    guild = club.env.create_guild("Rivals")
    channel = guild.create_text_channel("cards")
    visitor = Person(club, guild.add_member(club.players[0].member.user))
    return channel, admin_of(club, guild, "rival"), visitor


async def said(person, command, channel=None, /, **options):
    where = channel or person.club.channel
    return private_text(await person.member.slash(where, command, **options))


async def press(person, message, custom_id, *values):
    """A click that the message need not offer: a late second press, or an id that was altered."""
    data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": list(values)}
    stored = person.club.env.backend.get_message(message.channel_id, message.id)
    return private_text(await _component_interaction(person.member, stored, data))


async def question(person, command, button, channel=None, /, **options):
    """The message that asks, and the id of its button."""
    asked = (await person.member.slash(channel or person.club.channel, command, **options)).response
    return asked, control(asked, button)["custom_id"]


def attached(club, message):
    return club.env.backend.cdn.get(message.attachments[0].url)


async def set_coins(club, user_id, name, coins):
    guild_id, now = club.guild.id, club.bot.time.now()
    async with club.database.write() as tx:
        gap = coins - await accounts.ensure(tx, guild_id, user_id, name, now)
        if gap:
            move = admin.grant if gap > 0 else admin.take
            await move(tx, guild_id, 1, user_id, abs(gap), club.bot.time.new_id(), now)


async def seed_game(club, people, *changes, practice=False, **outcome):
    """A finished game, with None for a computer. The first seat is the landlord."""
    seats = [person and person.id for person in people]
    now, result = club.bot.time.now(), helpers.result(*changes, **outcome)
    async with club.database.write() as tx:
        game_id = club.bot.time.new_id()
        for person in filter(None, people):
            await accounts.ensure(tx, club.guild.id, person.id, person.name, now)
        players = [games.Participant(seat, None if seat else "easy") for seat in seats]
        where = (game_id, club.guild.id, game_id, club.channel.id)
        await games.begin(tx, *where, helpers.DEAL, players, practice)
        await games.finish(tx, game_id, result, now)
    return game_id
