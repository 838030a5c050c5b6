"""Workers as the database knows them, with no process, no Discord and no NATS."""

import secrets
from dataclasses import replace

import pytest

from data.cluster.leased_database import LeasedDatabase
from data.cluster.membership import Membership, session_name
from data.cluster.session import Session
from data.db import migration
from data.db.connections import Connections
from data.db.target import Target
from tests.support.databases import migrated_template


def server_on(shard, total=2, number=0):
    return (10**9 * total + number * total + shard) << 22


class Member(Membership):
    def __init__(self, url, protocol):
        address = secrets.token_hex(6)
        target = replace(Target.parse(url), session_name=session_name(address))
        self.connections = Connections(target, 20, 30, writers=3)
        super().__init__(self.connections, f"worker {address}", address, protocol)

    async def look(self):
        return await self.renew(warm=True, on_nats=True, tables=0)

    async def hold(self, shard):
        """The database as this worker may then use it."""
        await self.take([shard], (await self.look()).shards)
        roster = await self.look()
        assert roster.leases[shard].worker_id == self.id
        return LeasedDatabase(self.connections, roster.leases[shard], roster.shards)


class Members:
    def __init__(self, url):
        self.url, self.all = url, []
        self.session = Session(Target.parse(url))

    async def new(self, protocol="1", url=None):
        self.all.append(member := Member(url or self.url, protocol))
        await migration.prepare(member.connections, create=True)
        return member

    async def joined(self, shards=2):
        member = await self.new()
        assert await member.join(shards) is None
        return member

    async def silence(self, member, seconds):
        """As if its last renewal had been that much earlier."""
        update = "UPDATE workers SET renewed_at = renewed_at - $2 WHERE id = $1"
        await self.session.value(update, member.id, seconds)

    async def until(self, sql):
        while not await self.session.value(sql):
            pass


@pytest.fixture
async def members(postgres):
    found = Members(postgres.new_database(migrated_template(postgres)))
    yield found
    found.session.close()
    for member in found.all:
        member.close()
        await member.connections.close()
