"""Loaded by every process that these tests start: it can reach the stand-in, and nothing else."""

import os
import sys

ALLOWED = ("127.0.0.1", int(os.environ["FENCE_PORT"]))


def fence(event, args):
    if event == "socket.getaddrinfo":
        address = args[:2]
    elif event in ("socket.connect", "socket.sendto"):
        address = args[1]
    else:
        return
    if address != ALLOWED:
        print(f"Fenced off: {address}", file=sys.stderr, flush=True)
        os._exit(99)


sys.addaudithook(fence)
