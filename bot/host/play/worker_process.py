"""The program that a worker runs: slow computer players' questions in, their moves out."""

import os
import pickle
import sys
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from traceback import format_tb
from typing import BinaryIO

from engine.moves import Move


def main() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    questions: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    while True:
        try:
            player, imports, seen, chance = pickle.loads(questions.get())
            for module in imports:
                import_module(module)
            _send(answers, None)  # Its imports are done, so its time starts.
            _send(answers, player(seen, chance))
        except Exception as error:
            # The error's own words could name a card.
            _send(answers, "".join([f"{type(error).__name__}\n", *format_tb(error.__traceback__)]))


def _listen(questions: SimpleQueue[bytes]) -> None:
    """The pipe closes however the bot ends, and that ends the worker even in mid-thought."""
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send(answers: BinaryIO, answer: Move | str | None) -> None:
    answers.write(pickle.dumps(answer))
    answers.flush()


if __name__ == "__main__":
    main()
