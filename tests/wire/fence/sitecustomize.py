"""Loaded by every process that these tests start: it can reach the stand-in, and nothing else."""

import os
import sys

import uvloop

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


def look_up(loop, host, port, *args, **options):
    """uvloop looks names up in C, where no audit hook can see."""
    sys.audit("socket.getaddrinfo", host, port)
    return super(uvloop.Loop, loop).getaddrinfo(host, port, *args, **options)


sys.addaudithook(fence)
uvloop.Loop.getaddrinfo = look_up
