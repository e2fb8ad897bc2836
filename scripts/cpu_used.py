"""Run a command on Linux, and print the CPU time of every process that it led to.

`time` leaves out a process that outlives its parent, as the one that starts a browser's tabs does.
"""

import contextlib
import ctypes
import os
import sys
import time

_PR_SET_CHILD_SUBREAPER = 36


def run_and_adopt_orphans(command: list[str]) -> int:
    """The command's exit code."""
    if ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        sys.exit("This system does not let a process adopt orphans.")
    child = os.posix_spawnp(command[0], command, os.environ)
    while (ended := os.wait())[0] != child:
        pass
    time.sleep(1)  # For the last of them to end.
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    return os.waitstatus_to_exitcode(ended[1])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Give a command, as in: python3 scripts/cpu_used.py ./check")
    code, used = run_and_adopt_orphans(sys.argv[1:]), os.times()
    print(f"CPU: {used.children_user + used.children_system:.1f} s", file=sys.stderr)
    sys.exit(code)
