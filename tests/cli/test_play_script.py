"""Which Python ./play takes."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts/environment.sh"
# It answers questions as another Python would, and makes no environment.
PRETENDER = """#!{python}
import platform, sys
if sys.argv[1] == "-m":
    print("chose 3.{minor}")
else:
    platform.system, platform.machine = lambda: "Darwin", lambda: "{machine}"
    sys.version_info = (3, {minor}, 0)
    exec(sys.argv[2])
"""


@pytest.mark.parametrize(
    ("machine", "minors", "said"),
    [
        ("arm64", (10, 14, 13), "chose 3.14"),
        ("x86_64", (10, 14, 13), "chose 3.13"),
        ("x86_64", (14,), "on an Intel Mac no later than 3.13"),
    ],
)
def test_a_mac_gets_a_python_that_numba_has_a_wheel_for(tmp_path, machine, minors, said):
    for minor in minors:
        path = tmp_path / f"python3.{minor}"
        path.write_text(PRETENDER.format(python=sys.executable, machine=machine, minor=minor))
        path.chmod(0o755)
    pythons = " ".join(f"./python3.{minor}" for minor in minors)
    command = ["sh", "-c", f'root=. PYTHON="{pythons}"; . "{SCRIPT}"; ensure_venv']
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert said in run.stdout + run.stderr and (run.returncode == 0) == said.startswith("chose")
