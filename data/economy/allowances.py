"""Coins that come from the house: the daily gift, relief, and winnings from computers."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from data import guilds
from data.db.transaction import Tx
from data.economy import accounts, deferred, ledger
from data.economy.accounts import Account
from data.economy.ledger import Reason
from data.guilds import GuildSettings

# A stored day is only ever compared as "today or later", so moving the time zone back
# cannot bring a day round twice.


def next_day(settings: GuildSettings, now: datetime) -> datetime:
    """When the daily gift, relief and the cap next renew."""
    tomorrow = settings.today(now) + timedelta(days=1)
    return datetime.combine(tomorrow, time(), ZoneInfo(settings.time_zone))


async def daily(tx: Tx, guild_id: int, user_id: int, now: datetime) -> int:
    """Give an open account today's coins. Returns how many: 0 if already claimed or turned off."""
    settings = await guilds.settings(tx, guild_id)
    account = await accounts.require(tx, guild_id, user_id)
    today = settings.today(now).toordinal()
    if account.daily_day >= today or not settings.daily_coins:
        return 0
    await accounts.change(tx, account.id, daily_day=today)
    key = f"daily:{account.id}:{today}"
    await ledger.issue(tx, guild_id, key, Reason.DAILY, account.id, settings.daily_coins, now)
    return settings.daily_coins


def _reliefs_used(account: Account, today: int) -> int:
    return int(account.reliefs) if account.relief_day >= today else 0


async def reliefs_left(tx: Tx, guild_id: int, user_id: int, now: datetime) -> int:
    settings = await guilds.settings(tx, guild_id)
    account = await accounts.find(tx, guild_id, user_id)
    used = _reliefs_used(account, settings.today(now).toordinal()) if account else 0
    return max(0, settings.reliefs_per_day - used)


async def relief(tx: Tx, guild_id: int, user_id: int, now: datetime) -> int:
    """Help a person who cannot afford any table, always by enough to sit at one.

    Returns the coins granted: 0 if not due, used up today, or the person is seated.
    """
    settings = await guilds.settings(tx, guild_id)
    account = await accounts.find(tx, guild_id, user_id)
    if account is None or account.balance >= settings.lowest_minimum:
        return 0
    today = max(settings.today(now).toordinal(), account.relief_day)
    used = _reliefs_used(account, today)
    if used >= settings.reliefs_per_day or await deferred.is_seated(tx, user_id, guild_id):
        return 0
    coins: int = max(settings.relief_coins, settings.lowest_minimum - account.balance)
    await accounts.change(tx, account.id, relief_day=today, reliefs=used + 1)
    key = f"relief:{account.id}:{today}:{used}"
    await ledger.issue(tx, guild_id, key, Reason.RELIEF, account.id, coins, now)
    return coins


def computer_net(account: Account, today: int) -> int:
    """What a person has netted from computers today. Losses count, and may be won back."""
    return int(account.computer_net) if account.computer_day >= today else 0


async def cap_left(tx: Tx, guild_id: int, user_id: int, now: datetime) -> int:
    """How much more a person may win from computers today."""
    settings = await guilds.settings(tx, guild_id)
    account = await accounts.find(tx, guild_id, user_id)
    net = computer_net(account, settings.today(now).toordinal()) if account else 0
    return max(0, settings.computer_cap - net)
