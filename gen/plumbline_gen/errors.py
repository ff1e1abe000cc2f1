"""What the user can put right."""


class BadInput(Exception):
    """The message names the cause. The exit status is 2, and nothing is printed but this."""
