"""What a command printed."""


def said(result):
    """All of a successful command's output, however it was wrapped."""
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def complaint(result):
    """The one line with which a command failed."""
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line
