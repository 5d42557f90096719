@rem The npm scripts start with `exec`, so that a signal reaches Node and not just its shell.
@rem Windows has no such command, and finds this file instead.
@%*
