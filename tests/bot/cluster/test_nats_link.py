"""Each way to log in to a real NATS server, as `ddz doctor` tries it."""

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cluster.doctor import check_nats
from bot.errors import TRY_AGAIN, CannotRun
from bot.runtime.logs import Discreet
from bot.settings import Settings
from tests.support.nats_keys import certificate, credentials
from tests.support.nats_server import NATS_PASSWORD, NatsServer
from tests.support.processes import free_port

pytestmark = pytest.mark.usefixtures("home")


async def refusal(url, **files):
    """None if requests get through."""
    try:
        await check_nats(Settings(nats_url=url, **files))
    except CannotRun as error:
        assert "s3cret" not in str(error)
        return error.status, str(error)
    return None


async def assert_refused(advice, url, **files):
    status, text = await refusal(url, **files)
    assert (status, advice in text) == (2, True), text


async def test_a_password():
    with NatsServer() as nats:
        assert await refusal(nats.url) is None
        await assert_refused("refuses this worker's login", nats.url.replace("n4ts", "wrong"))
    assert (await refusal(nats.url))[0] == TRY_AGAIN


async def test_a_token_and_a_list_of_servers_of_which_one_is_down():
    with NatsServer("authorization { token: s3cret }") as nats:
        urls = [f"nats://s3cret@127.0.0.1:{port}" for port in (free_port(), nats.port)]
        for _ in range(5):  # they are tried in a random order
            assert await refusal(",".join(urls)) is None


async def test_a_credentials_file(home):
    ours, another = home / "ours.creds", home / "another.creds"
    credentials(another)
    with NatsServer(credentials(ours)) as nats:
        url = f"nats://127.0.0.1:{nats.port}"
        assert await refusal(url, nats_credentials=ours) is None
        await assert_refused("refuses this worker's login", url, nats_credentials=another)
        another.write_text("Not credentials.")
        await assert_refused("not a .creds file", url, nats_credentials=another)
        await assert_refused("cannot be read", url, nats_credentials=home / "missing")


async def test_tls_with_a_certificate_on_each_side(home):
    its, ours = certificate(home / "server.pem"), certificate(home / "worker.pem")
    tls = f'tls {{ cert_file: "{its}", key_file: "{its}", ca_file: "{ours}", verify: true }}'
    with NatsServer(tls) as nats:
        url = f"tls://127.0.0.1:{nats.port}"
        assert await refusal(url, nats_ca=its, nats_certificate=ours) is None
        await assert_refused("is not trusted", url, nats_ca=ours, nats_certificate=ours)
        assert "DDZ_NATS_CERTIFICATE" in (await refusal(url, nats_ca=its))[1]


async def test_no_password_goes_to_a_server_that_should_offer_tls_and_does_not():
    with NatsServer() as nats:
        await assert_refused("offers it", nats.url.replace("nats://", "tls://"))


async def test_a_user_needs_only_our_subjects():
    def allowing(*subjects):
        rights = f"{{ publish: {[*subjects]}, subscribe: {[*subjects]} }}"
        user = f'{{ user: ddz, password: "{NATS_PASSWORD}", permissions: {rights} }}'
        return NatsServer(f"authorization {{ users: [{user}] }}")

    with allowing("ddz.>", "_INBOX.>") as nats:
        assert await refusal(nats.url) is None
    with allowing("_INBOX.>") as nats:
        await assert_refused("subscribe to ddz.>", nats.url)


@pytest.mark.parametrize("login", ["ddz:s3cret%2F1", "s3cret%2F1"])
def test_a_login_is_kept_out_of_the_log(login):
    scrub = Discreet(Settings(nats_url=f"nats://a.test,tls://{login}@b.test:4222")).scrub
    assert "s3cret" not in scrub("Sent s3cret%2F1, which is s3cret/1")


@pytest.mark.parametrize(
    ("url", "reason"),
    [("nats://127.0.0.1:1", "cannot share a SQLite file"), ("s3cret@127.0.0.1", "nats://host")],
)
def test_run_refuses_nats_with_sqlite_and_a_url_that_is_none(home, url, reason):
    result = CliRunner().invoke(app, ["run"], env={"DDZ_NATS_URL": url, "DISCORD_TOKEN": "x"})
    assert (result.exit_code, reason in result.output) == (2, True), result.output
    assert "s3cret" not in result.output and not list(home.iterdir())
