"""A push service on loopback, which checks each message's signature and decrypts it."""

import base64
import json
import queue
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from twohearts._features.notifications import protocol

CURVE = ec.SECP256R1()


class Received(NamedTuple):
    notification: dict
    headers: dict
    claims: dict
    sender: str


class Device:
    """A browser's subscription. `answers` are the service's next ones: a status and headers."""

    def __init__(self, host):
        self.path = f"/push/{secrets.token_hex(8)}"
        self.answers, self.inbox = [], queue.Queue()
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {
            "endpoint": f"https://{host}{self.path}",
            "expirationTime": None,
            "keys": keys,
        }

    def next(self):
        headers, body = self.inbox.get(timeout=60)
        return Received(json.loads(self._decrypted(body)), headers, *_verified(headers))

    def _decrypted(self, body):
        """By RFC 8291, section 3.4, and not by the library that encrypted it."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        material = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices = {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        for device in self.devices.values():
            device.may_answer.set()
        self.shutdown()
        self.server_close()

    def new_device(self, host="fcm.googleapis.com"):
        device = Device(host)
        self.devices[device.path] = device
        return device

    def stand_in(self, patch):
        """Whatever the rule has let through is then posted here, by the server's own sender."""
        post = protocol.post

        async def post_here(push, seconds):
            return await post(push._replace(url=self.origin + urlsplit(push.url).path), seconds)

        patch.setattr(protocol, "post", post_here)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        status, headers = device.answers.pop(0) if device.answers else (201, {})
        device.inbox.put((dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))))
        device.may_answer.wait()
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)


def _verified(headers):
    """The claims and the sender's key, by RFC 8292."""
    token, sender = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
    key = _public_key(_decoded(sender))
    key.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(_decoded(signed.partition(".")[2])), sender
