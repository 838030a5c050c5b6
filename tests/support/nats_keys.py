"""Throwaway certificates and credentials for a NATS server."""

import base64
import json
import os
import subprocess

import nkeys

_NO_LIMITS = {"subs": -1, "data": -1, "payload": -1}


def certificate(path):
    """For 127.0.0.1, and its own authority. One file holds it and its key."""
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout -"
    command += f" -subj /CN={path.stem} -addext subjectAltName=IP:127.0.0.1"
    path.write_bytes(subprocess.run(command.split(), capture_output=True, check=True).stdout)
    return path


def _base64(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=")


def _jwt(issuer, subject, kind, **nats):
    header = {"typ": "JWT", "alg": "ed25519-nkey"}
    claims = {"iss": issuer.public_key.decode(), "sub": subject.public_key.decode(), "iat": 1}
    claims["nats"] = {"type": kind, "version": 2, **nats}
    signed = b".".join(_base64(json.dumps(part).encode()) for part in (header, claims))
    return (signed + b"." + _base64(issuer.sign(signed))).decode()


def credentials(path):
    """Writes a user's .creds file, and returns the configuration of a server that accepts it."""
    kinds = (nkeys.PREFIX_BYTE_OPERATOR, nkeys.PREFIX_BYTE_ACCOUNT, nkeys.PREFIX_BYTE_USER)
    operator, account, user = (nkeys.from_seed(nkeys.encode_seed(os.urandom(32), k)) for k in kinds)
    path.write_text(
        f"-----BEGIN NATS USER JWT-----\n{_jwt(account, user, 'user', **_NO_LIMITS)}\n"
        "------END NATS USER JWT------\n\n"
        f"-----BEGIN USER NKEY SEED-----\n{user.seed.decode()}\n------END USER NKEY SEED------\n"
    )
    account_jwt = _jwt(operator, account, "account", limits=_NO_LIMITS | {"conn": -1})
    return (
        f"operator: {_jwt(operator, operator, 'operator')}\nresolver: MEMORY\n"
        f"resolver_preload: {{ {account.public_key.decode()}: {account_jwt} }}"
    )
