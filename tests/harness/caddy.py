"""Caddy as an HTTPS proxy on loopback, with all that would call out or listen elsewhere off."""

import contextlib
import datetime
import os
import socket
import subprocess

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.harness.in_process import wait_until

_CADDYFILE = """{{
    admin off
    auto_https off
    skip_install_trust
    ocsp_stapling off
    servers {{
        protocols h1 h2
    }}
}}

https://{name}:{port} {{
    bind {address}
    tls certificate.pem key.pem
    log {{
        output file access.log
    }}
    reverse_proxy 127.0.0.1:{behind}
}}
"""


@contextlib.contextmanager
def caddy(folder, name, address, behind):
    """Yields its origin. It writes nowhere but in the folder, and logs to access.log there."""
    with socket.create_server((address, 0)) as free:
        port = free.getsockname()[1]
    config = _CADDYFILE.format(name=name, address=address, port=port, behind=behind)
    (folder / "Caddyfile").write_text(config)
    _certify(folder, name)
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    command, environment = ["caddy", "run"], homes | {"PATH": os.environ["PATH"]}

    def is_up():
        assert process.poll() is None, "Caddy has stopped"
        with socket.socket() as probe:
            return probe.connect_ex((address, port)) == 0

    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        try:
            wait_until(is_up)
            yield f"https://{name}:{port}"
        finally:
            process.kill()


def _certify(folder, name):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    subject, day = x509.Name.from_rfc4514_string(f"CN={name}"), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "certificate.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
