"""The entry point of `gamemaker` and of `python -m gamemaker_dashboard`."""

import sys

from gamemaker_dashboard.server.startup import importing


def main() -> int:
    try:
        with importing():
            from gamemaker_dashboard import cli
    except KeyboardInterrupt:
        return 130
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
