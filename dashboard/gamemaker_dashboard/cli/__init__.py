"""The `gamemaker` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence

import gamemaker as gm
from gamemaker_dashboard.cli import jobs
from gamemaker_dashboard.server.network import HIGHEST_PORT
from gamemaker_dashboard.server.startup import STOPPED

PANEL_PORT = 8474


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"choose a number from 1 to {HIGHEST_PORT}")
    return int(text)


def parser() -> argparse.ArgumentParser:
    file = argparse.ArgumentParser(add_help=False)
    file.add_argument(
        "--db",
        metavar="FILE",
        default=argparse.SUPPRESS,
        help="the games file (default: GAMEMAKER_DB, or one in your data folder)",
    )
    top = argparse.ArgumentParser(
        prog="gamemaker",
        description="Start the control room for a fan Hunger Games.",
        parents=[file],
        allow_abbrev=False,
    )
    top.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a co-host in, with a passcode"
    )
    top.add_argument("--passcode", help="default: GAMEMAKER_PASSCODE, or a new one when needed")
    top.add_argument("--port", type=_port, default=PANEL_PORT, help="the panel's port")
    top.add_argument(
        "--stream-host", default="127.0.0.1", help="0.0.0.0 lets phones on your network watch"
    )
    top.add_argument("--stream-port", type=_port, help="the stream's port (default: the next one)")
    top.add_argument(
        "--player-host", default="127.0.0.1", help="0.0.0.0 lets invited phones on your network in"
    )
    top.add_argument(
        "--player-port", type=_port, help="the site's port (default: the next that is free)"
    )
    top.add_argument("--on-air", metavar="SEASON", help="put this season on the stream")
    top.add_argument("--no-browser", action="store_true", help="do not open the browser")
    top.add_argument(
        "--reuse", action="store_true", help="if a panel is running on this port, open that one"
    )
    top.set_defaults(run=jobs.serve)
    others = top.add_subparsers(title="other jobs", metavar="JOB")

    def job(
        name: str, run: Callable[[argparse.Namespace], None], does: str
    ) -> argparse.ArgumentParser:
        added = others.add_parser(
            name, parents=[file], help=does, description=does, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    serve = job("serve", jobs.serve_the_site, "run the whole site on one port, behind HTTPS")
    serve.add_argument("--host", default=argparse.SUPPRESS, help="where to listen")
    serve.add_argument(
        "--port",
        type=_port,
        default=os.environ.get("PORT") or argparse.SUPPRESS,
        help=f"default: PORT, or {PANEL_PORT}",
    )
    host_link = job("host-link", jobs.host_link, "print a link that signs a host in")
    host_link.add_argument("name", metavar="NAME")
    host_link.add_argument("--revoke", action="store_true", help="sign them out everywhere instead")
    for each in (serve, host_link):
        each.add_argument(
            "--url",
            default=os.environ.get("GAMEMAKER_URL") or os.environ.get("RENDER_EXTERNAL_URL"),
            help="the site's address (default: GAMEMAKER_URL)",
        )
    job("demo", jobs.demo, "add the demo seasons")
    roster = job("roster", jobs.roster, "print a roster as it is read")
    roster.add_argument("file", metavar="FILE")
    roster.add_argument("--encoding", help="the file's encoding, such as cp1250 or mac_roman")
    job("verify", jobs.verify, "recheck a witnessed wheel").add_argument("file", metavar="FILE")
    export = job("export", jobs.export, "save a season as .json, .xlsx or .csv")
    export.add_argument("season", metavar="SEASON")
    export.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    export.add_argument("file", metavar="FILE")
    import_ = job("import", jobs.import_season, "add a season from its .json export")
    import_.add_argument("file", metavar="FILE")
    import_.add_argument("--name", help="another name for it")
    backup = job("backup", jobs.backup, "copy the whole games file")
    backup.add_argument("file", metavar="FILE", nargs="?", help="default: among its backups")
    restore = job("restore", jobs.restore, "mend a damaged file, or put a season back, in public")
    restore.add_argument("file", metavar="BACKUP", nargs="?", help="default: the newest sound one")
    restore.add_argument("season", metavar="SEASON", nargs="?", help="default: all that is damaged")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file an old code page, which would lose most names.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            # A name must not crash a terminal that cannot show it.
            stream.reconfigure(encoding=encoding, errors="backslashreplace", line_buffering=True)
    options, extra = parser().parse_known_args(arguments, argparse.Namespace(db=None))
    if extra:
        parser().error(f"not understood: {' '.join(extra)}. Put quotes round a name with spaces.")
    options.stream_port = options.stream_port or options.port % HIGHEST_PORT + 1
    try:
        options.run(options)
    except gm.GamemakerError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(STOPPED)
    return 0
