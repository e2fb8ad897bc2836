"""What running a proxy on loopback takes, whichever it is."""

import contextlib
import datetime
import socket
import subprocess
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.harness.in_process import wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"


def shipped(name, replacements):
    """A file of deploy/, with each of these texts replaced."""
    text = (DEPLOY / name).read_text()
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def free_port(address):
    with socket.create_server((address, 0)) as free:
        return free.getsockname()[1]


@contextlib.contextmanager
def listening(command, address, port, folder, **options):
    def is_up():
        assert process.poll() is None, f"{command[0]} has stopped: {log.read_text()}"
        with socket.socket() as probe:
            return probe.connect_ex((address, port)) == 0

    log = folder / "error.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(command, cwd=folder, stderr=errors, **options) as process,
    ):
        try:
            wait_until(is_up)
            yield
        finally:
            process.kill()


def certify(folder, name):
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
