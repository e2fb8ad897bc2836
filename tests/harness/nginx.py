"""The nginx file that we ship, on loopback."""

import contextlib
import os
import re
import shutil

from tests.harness.proxies import certify, free_port, listening, shipped

_MAIN = """daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
{scratch}
{site}
}}
"""
_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextlib.contextmanager
def nginx(folder, name, address, first, second):
    """Yields its origin. It writes nowhere but in the folder, and logs to error.log there."""
    port = free_port(address)
    replacements = {
        "/etc/letsencrypt/live/hearts.example.org/fullchain.pem": "certificate.pem",
        "/etc/letsencrypt/live/hearts.example.org/privkey.pem": "key.pem",
        "hearts.example.org": name,
        "listen 80;\n    listen [::]:80;": f"listen {address}:{free_port(address)};",
        "listen 443 ssl;\n    listen [::]:443 ssl;": f"listen {address}:{port} ssl;",
        "127.0.0.1:8028": f"127.0.0.1:{first}",
        "127.0.0.1:8029": f"127.0.0.1:{second}",
    }
    site = shipped("nginx.conf", replacements)
    assert set(re.findall(r"listen ([^:;]*)", site)) == {address}
    scratch = "\n".join(f"{kind}_temp_path {kind};" for kind in _SCRATCH)
    (folder / "nginx.conf").write_text(_MAIN.format(scratch=scratch, site=site))
    certify(folder, name)
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or "nginx"
    command = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with listening(command, address, port, folder):
        yield f"https://{name}:{port}"
