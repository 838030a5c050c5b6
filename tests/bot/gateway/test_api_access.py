import sys

import pytest
import truststore

from bot.gateway.api_access import connector


@pytest.mark.parametrize(
    ("system", "asks_it"), [("darwin", True), ("win32", True), ("linux", False)]
)
async def test_the_system_checks_certificates_where_python_would_not(monkeypatch, system, asks_it):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        made = connector()
    await made.close()
    assert isinstance(made._ssl, truststore.SSLContext) if asks_it else made._ssl is True
